"""Parses XML safely into a tree without namespaces."""

from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from hwrec.errors import InkError
from hwrec.ink.limits import MAX_XML_TAGS, check_limit, check_nesting
from hwrec.ink.places import placed


class _PlainTreeBuilder:
    """Drops namespaces, which programs use or omit at will, and bounds the depth."""

    def __init__(self) -> None:
        self.tree = TreeBuilder()
        self._depth = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        check_nesting(self._depth)
        if "}" in "".join(attributes):  # a plain name wins, as href does over xlink:href
            plain = {name: value for name, value in attributes.items() if "}" not in name}
            attributes = {_local(name): value for name, value in attributes.items()} | plain
        self.tree.start(_local(tag), attributes)

    def end(self, tag: str) -> None:
        self._depth -= 1
        self.tree.end(tag)


def parse_xml(data: bytes) -> Element:
    if not data or data.isspace():
        raise InkError("the file is empty")
    check_limit(data.count(b"<"), MAX_XML_TAGS, "XML tags")
    builder = _PlainTreeBuilder()
    parser = DefusedXMLParser(target=builder.tree)
    # Expat calls the builder itself, since ElementTree's layer between them doubles the time.
    expat = parser.parser
    expat.ordered_attributes = False
    expat.StartElementHandler, expat.EndElementHandler = builder.start, builder.end
    try:
        parser.feed(data.lstrip())
        return parser.close()
    except ParseError as error:
        raise placed(f"line {error.position[0]}", f"broken XML ({ErrorString(error.code)})") from None
    except DefusedXmlException:
        raise InkError("declares XML entities, which are not expanded; save it without them") from None
    except (LookupError, ValueError) as error:
        raise InkError(f"XML in an encoding that cannot be read ({error}); save it as UTF-8") from None


def expect_root(root: Element, *tags: str) -> Element:
    """The first element with one of `tags`: the root itself, unless other XML wraps it."""
    for element in root.iter():
        if element.tag in tags:
            return element
    raise InkError(f"expected <{tags[0]}>, found <{root.tag}>; name the format with --from")


def _local(name: str) -> str:
    return name.rpartition("}")[2]
