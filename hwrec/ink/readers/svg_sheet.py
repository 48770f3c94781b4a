"""The CSS of an SVG file: which declarations apply to an element, weakest first."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from hwrec.errors import InkError
from hwrec.ink.limits import check_limit, check_nesting
from hwrec.ink.readers.svg_shapes import Size, length
from hwrec.ink.readers.svg_style import PROPERTIES, Declaration

MAX_CSS_CHARACTERS = 2_000_000  # without embedded fonts and pictures
MAX_SELECTORS = 20_000
MAX_MATCHING_STEPS = 10_000_000  # a selector tried on an element, or a look at one of the element's relatives

_EMBEDDED = re.compile(r"data:[\w/+.;=-]{0,100},[\w+/=\s%]++")
_NEEDS_TOKENIZING = re.compile(r"""["'\\{}!]|/\*|url\(""")
_MEDIA_FEATURE = re.compile(r"\(\s*+(min-|max-|)([\w-]++)\s*+(?::\s*+([\w.]++)\s*+)?\)")


class Block(NamedTuple):
    normal: tuple[Declaration, ...] = ()
    important: tuple[Declaration, ...] = ()


class StyleSheet:
    """As for a screen in a light theme, with nothing hovered over."""

    def __init__(self, root: Element, size: Size) -> None:
        self._size = size
        self._characters = self._selectors = self._steps = 0
        self._matcher = _Matcher(self._spend)
        self._inline = lru_cache(maxsize=1024)(self._inline_block)
        for sheet in root.iter("style"):
            if sheet.get("type", "").lower() in ("", "text/css") and self._fits(sheet.get("media", "")):
                text = self._counted(_EMBEDDED.sub("", "".join(sheet.itertext())))
                self._add(tinycss2.parse_stylesheet(text, True, True), False, 0)
        self._matched: dict[Element, list[Block]] = {}
        for node in _node_type(self._spend).from_xml_root(root).iter_subtree() if self._selectors else ():
            if matches := [match[3] for match in self._matcher.match(node) if match[2] is None]:
                self._spend(sum(len(block.normal) + len(block.important) for _, block in matches))
                in_order = sorted(matches, key=lambda match: not match[0])
                self._matched[node.etree_element] = [block for _, block in in_order]

    def declarations(self, element: Element) -> tuple[Declaration, ...]:
        # The transform attribute differs from one element to the next, so it is not made a part of their style.
        found = [item for item in element.items() if item[0] in PROPERTIES and item[0] != "transform"]
        blocks = self._matched.get(element, [])
        if "style" in element.attrib:
            blocks = [*blocks, self._inline(element.attrib["style"])]
        for block in blocks:
            found += block.normal
        for block in blocks:
            found += block.important
        return tuple(found)

    def _add(self, rules: Iterable[Any], is_layered: bool, depth: int) -> None:
        """Rules in a cascade layer yield to all that are in none."""
        check_nesting(depth)
        for rule in rules:
            if rule.type == "qualified-rule" and any(block := _block(rule.content)):
                for selector in _compiled(rule.prelude):
                    self._selectors += 1
                    check_limit(self._selectors, MAX_SELECTORS, "CSS selectors")
                    self._matcher.add_selector(selector, (is_layered, block))
            elif rule.type == "at-rule" and rule.content and self._applies(rule):
                inner = tinycss2.parse_rule_list(rule.content, True, True)
                self._add(inner, is_layered or rule.lower_at_keyword == "layer", depth + 1)

    def _applies(self, rule: Any) -> bool:
        condition = tinycss2.serialize(rule.prelude).strip().lower()
        if rule.lower_at_keyword == "media":
            return self._fits(condition)
        return rule.lower_at_keyword == "layer" or (rule.lower_at_keyword == "supports" and condition[:3] != "not")

    def _fits(self, media: str) -> bool:
        for query in media.lower().split(","):
            words = set(_MEDIA_FEATURE.sub(" ", query).split())
            fits = words <= {"all", "screen", "only", "and", "not"}
            if (fits and all(self._has(*feature) for feature in _MEDIA_FEATURE.findall(query))) != ("not" in words):
                return True
        return False

    def _has(self, bound: str, feature: str, value: str) -> bool:
        if bound and feature in ("width", "height"):
            return (self._size[feature == "height"] >= length(value, 0.0)) == (bound == "min-")
        return value in ("light", "no-preference", "landscape" if self._size[0] > self._size[1] else "portrait")

    def _inline_block(self, text: str) -> Block:
        if _NEEDS_TOKENIZING.search(text):
            return _block(self._counted(_EMBEDDED.sub("", text)))
        # Exporters give each of many thousand pieces a style of its own, which tokenizing would take too long over.
        pairs = (declaration.partition(":") for declaration in text.split(";"))
        return Block(tuple((name, value) for given, _, value in pairs if (name := _property(given.strip()))))

    def _counted(self, text: str) -> str:
        self._characters += len(text)
        check_limit(self._characters, MAX_CSS_CHARACTERS, "characters of CSS")
        return text

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_MATCHING_STEPS:
            raise InkError(f"its CSS takes more than {MAX_MATCHING_STEPS:,} steps to apply; save it with inline styles")


def _property(name: str) -> str | None:
    return name if name.startswith("--") else name.lower() if name.lower() in PROPERTIES else None


def _block(content: Any) -> Block:
    normal: list[Declaration] = []
    important: list[Declaration] = []
    for item in tinycss2.parse_blocks_contents(content, True, True):
        if item.type == "declaration" and (name := _property(item.name)):
            value = tinycss2.serialize(token for token in item.value if token.type != "comment")
            (important if item.important else normal).append((name, value))
    return Block(tuple(normal), tuple(important))


def _compiled(prelude: Any) -> list[Any]:
    try:
        return cssselect2.compile_selector_list(prelude)
    except (cssselect2.SelectorError, SyntaxError, NotImplementedError):
        return []  # a browser drops the rule too


class _Matcher(cssselect2.Matcher):
    def __init__(self, spend: Callable[[int], None]) -> None:
        super().__init__()
        self._spend = spend

    def add_relevant_selectors(self, element: Any, selectors: list[Any], relevant_selectors: list[Any]) -> None:
        self._spend(len(selectors))
        super().add_relevant_selectors(element, selectors, relevant_selectors)


def _node_type(spend: Callable[[int], None]) -> Any:
    """cssselect2's view of an element, counting each look at its relatives, since selectors can look without end."""

    class Siblings(list[Element]):
        def __getitem__(self, index: Any) -> Any:
            spend(len(found := super().__getitem__(index)))
            return found

    class Node(cssselect2.ElementWrapper):
        @property
        def ancestors(self) -> Iterator[Any]:
            return self._chain("parent")

        @property
        def previous_siblings(self) -> Iterator[Any]:
            return self._chain("previous")

        @cached_property
        def etree_children(self) -> Siblings:
            return Siblings(self.etree_element)

        def iter_children(self) -> Iterator[Any]:
            spend(len(self.etree_element))
            return super().iter_children()

        def _chain(self, link: str) -> Iterator[Any]:
            node = self
            while (node := getattr(node, link)) is not None:
                spend(1)
                yield node

    return Node
