"""Parses XML safely into a tree without namespaces."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from hwrec.errors import InkError
from hwrec.ink.limits import MAX_XML_TAGS, check_limit, check_nesting, check_size
from hwrec.ink.places import placed


class _PlainTreeBuilder:
    """Drops namespaces, which programs use or omit at will, and bounds the depth."""

    def __init__(self) -> None:
        self.tree = TreeBuilder()
        self._depth = 0

    def start(self, tag: str, attributes: dict[str, str]) -> Element:
        self._depth += 1
        check_nesting(self._depth)
        if "}" in "".join(attributes):  # a plain name wins, as href does over xlink:href
            plain = {name: value for name, value in attributes.items() if "}" not in name}
            attributes = {_local(name): value for name, value in attributes.items()} | plain
        return self.tree.start(_local(tag), attributes)

    def end(self, tag: str) -> Element:
        self._depth -= 1
        return self.tree.end(tag)


class _PageCutter(_PlainTreeBuilder):
    """Takes each page off the tree when it ends, and counts what the tree holds."""

    def __init__(self, page: str, roots: tuple[str, ...]) -> None:
        super().__init__()
        self.pages: list[Element] = []
        self.tags = self.size = 0
        self._page, self._roots = page, roots
        self._root: Element | None = None

    def start(self, tag: str, attributes: dict[str, str]) -> Element:
        element = super().start(tag, attributes)
        if self._depth == 1 and element.tag in self._roots:
            self._root = element
        return element

    def end(self, tag: str) -> Element:
        element = super().end(tag)
        if element.tag == self._page:
            self.pages.append(element)
            if self._depth == 1 and self._root is not None:
                self._root.clear()
                self.tags = self.size = 0
        return element


def parse_xml(data: bytes) -> Element:
    if not data or data.isspace():
        raise InkError("the file is empty")
    check_limit(data.count(b"<"), MAX_XML_TAGS, "XML tags")
    parser = _parser(_PlainTreeBuilder())
    with _reporting_damage():
        parser.feed(data.lstrip())
        return parser.close()


def stream_pages(chunks: Iterable[bytes], page: str, roots: tuple[str, ...]) -> Iterator[Element]:
    """Each element with the tag `page` as soon as it is whole. The limits of a file hold for each."""
    builder = _PageCutter(page, roots)
    parser, has_begun = _parser(builder), False
    for chunk in chunks:
        builder.size += len(chunk)
        builder.tags += chunk.count(b"<")
        check_size(builder.size)
        check_limit(builder.tags, MAX_XML_TAGS, "XML tags")
        chunk = chunk if has_begun else chunk.lstrip()
        has_begun |= bool(chunk)
        try:
            with _reporting_damage():
                parser.feed(chunk)
        finally:  # what came before the damage is still read
            yield from builder.pages
            builder.pages.clear()
    if not has_begun:
        raise InkError("the file is empty")
    with _reporting_damage():
        expect_root(parser.close(), *roots)
    yield from builder.pages


def _parser(builder: _PlainTreeBuilder) -> DefusedXMLParser:
    parser = DefusedXMLParser(target=builder.tree)
    # Expat calls the builder itself, since ElementTree's layer between them doubles the time.
    expat = parser.parser
    expat.ordered_attributes = False
    expat.StartElementHandler, expat.EndElementHandler = builder.start, builder.end
    return parser


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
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
