"""How an SVG element is painted: its attributes, simple style sheet rules and what it inherits."""

import re
from collections import defaultdict
from functools import lru_cache
from xml.etree.ElementTree import Element

from svgelements import Color

Style = dict[str, str]

_PROPERTIES = ("fill", "stroke", "opacity", "stroke-opacity", "display", "visibility")
_HIGHLIGHTER_OPACITY = 0.5
_GREY_SPREAD = 40  # of 255, between the strongest and weakest of red, green and blue


class StyleSheet:
    """The rules whose selector is one tag, class or id, as drawing programs write them."""

    def __init__(self, root: Element) -> None:
        self._rules: defaultdict[str, Style] = defaultdict(dict)
        for sheet in root.iter("style"):
            for rule in re.sub(r"/\*.*?(\*/|$)", "", sheet.text or "", flags=re.DOTALL).split("}"):
                selectors, _, declarations = rule.partition("{")
                for selector in selectors.split(","):
                    self._rules[selector.strip()] |= _declared(declarations)

    def style(self, element: Element, inherited: Style) -> Style:
        own = {name: element.attrib[name].strip().lower() for name in _PROPERTIES if name in element.attrib}
        classes = [f".{name}" for name in element.get("class", "").split()]
        for selector in (element.tag, *classes, f"#{element.get('id')}"):
            own |= self._rules.get(selector, {})
        own |= _declared(element.get("style", ""))
        return inherited | {name: value for name, value in own.items() if value != "inherit"}


def is_painted(style: Style, paint: str) -> bool:
    return style.get(paint, "none") not in ("none", "transparent")


def is_white(style: Style) -> bool:
    return is_painted(style, "stroke") and _colour(style["stroke"])[:3] == (255, 255, 255)


def is_highlighter_or_invisible(style: Style) -> bool:
    """A faint grey stroke is a pencil; a faint coloured one is a highlighter."""
    *channels, alpha = _colour(style.get("stroke", "black"))
    opacity = alpha / 255 * _fraction(style.get("opacity", "1")) * _fraction(style.get("stroke-opacity", "1"))
    return opacity == 0 or (opacity <= _HIGHLIGHTER_OPACITY and max(channels) - min(channels) > _GREY_SPREAD)


def _declared(text: str) -> Style:
    pairs = (declaration.lower().partition(":") for declaration in text.split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs if name.strip() in _PROPERTIES}


@lru_cache(maxsize=256)
def _colour(text: str) -> tuple[int, int, int, int]:
    colour = Color(text)
    return (0, 0, 0, 255) if colour.value is None else (colour.red, colour.green, colour.blue, colour.alpha)


def _fraction(text: str) -> float:
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)
