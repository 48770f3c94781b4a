"""Parses XML safely into a tree without namespaces."""

from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from hwrec.errors import InkError
from hwrec.ink.limits import MAX_XML_TAGS, check_limit, check_nesting
from hwrec.ink.places import placed


class _PlainTreeBuilder(TreeBuilder):
    """Drops namespaces, which programs use or omit at will, and bounds the depth."""

    depth = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.depth += 1
        check_nesting(self.depth)
        return super().start(_local(tag), {_local(name): value for name, value in attributes.items()})

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(_local(tag))


def parse_xml(data: bytes) -> Element:
    check_limit(data.count(b"<"), MAX_XML_TAGS, "XML tags")
    parser = DefusedXMLParser(target=_PlainTreeBuilder())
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
