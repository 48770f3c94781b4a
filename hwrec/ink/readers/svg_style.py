"""How an SVG element is painted: what is declared for it, and what it inherits."""

import re
from functools import cached_property, lru_cache

from hwrec.ink.limits import check_limit
from hwrec.ink.paint import BLACK, TRANSLUCENT, Colour, colour_of, parse_colour

Declaration = tuple[str, str]  # a property and its value
Coat = tuple[Colour, float]  # a colour and its opacity

MAX_VARIABLES = 1_000
_INHERITED = ("fill", "stroke", "color", "fill-opacity", "stroke-opacity", "stroke-width", "visibility")
PROPERTIES = frozenset(
    (
        *_INHERITED,
        *("display", "opacity", "mix-blend-mode", "vector-effect", "background", "background-color"),
        *("transform", "transform-origin", "transform-box", "translate", "rotate", "scale"),
        *("clip-path", "mask", "mask-type", "overflow"),
    )
)
_INITIAL = {"fill": "black", "stroke": "none"}
_VARIABLE = re.compile(r"var\(\s*+(--[\w-]++)\s*+(?:,((?:[^()]|\([^()]*+\))*+))?\)")
_MOST_SUBSTITUTIONS = 10
_LONGEST_VALUE = 1_000
_NUMBER = r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:e[-+]?\d++)?"
_FRACTION = re.compile(f"{_NUMBER}%?")
_VALID = {"stroke-width": re.compile(f"{_NUMBER}(%|[a-z]{{0,3}})"), "visibility": re.compile("visible|hidden|collapse")}
_VALID |= dict.fromkeys(("opacity", "fill-opacity", "stroke-opacity"), _FRACTION)


class Style:
    """Computed values. A property that nothing sets is absent."""

    def __init__(self, values: dict[str, str], variables: dict[str, str], opacity: float) -> None:
        self.values, self.variables = values, variables
        self.get = values.get
        self.opacity = opacity  # with that of every group around it

    @cached_property
    def stroke(self) -> Coat | None:
        return self.coat("stroke", self.get("stroke", "none"))

    @cached_property
    def fill(self) -> Coat | None:
        """None also where nothing is said, which a browser fills in black."""
        return self.coat("fill", self.get("fill", "none"))

    @cached_property
    def background(self) -> Colour | None:
        coat = parse_colour(self.get("background-color") or self.get("background") or "transparent")
        return coat[0] if coat and coat[1] > TRANSLUCENT else None

    def coat(self, name: str, value: str) -> Coat | None:
        if value == "none":
            return None
        if value.startswith("url("):  # a gradient or a pattern, which may have holes
            colour, alpha = BLACK, 1.0 if name == "stroke" else TRANSLUCENT
        else:
            colour, alpha = colour_of(self.get("color") if value == "currentcolor" else value)
        return colour, alpha * _fraction(self.get(f"{name}-opacity", "1")) * self.opacity


UNSTYLED = Style({}, {}, 1.0)


@lru_cache(maxsize=1024)
def cascaded(parent: Style, declarations: tuple[Declaration, ...]) -> Style:
    """Later declarations win, but those that a browser would find invalid."""
    variables = parent.variables
    if own := {name: value.strip() for name, value in declarations if name.startswith("--")}:
        check_limit(len(variables := variables | own), MAX_VARIABLES, "CSS variables")
    values = {name: parent.values[name] for name in _INHERITED if name in parent.values}
    for name, given in declarations:
        if name in own:
            continue
        value = (_substituted(given, variables) if "var(" in given else given).strip()
        value = value if "url(" in value else value.lower()
        if (
            value == "inherit"
            or (name, value) == ("color", "currentcolor")
            or (value == "unset" and name in _INHERITED)
        ):
            value = parent.get(name, "revert")
        if value in ("initial", "unset", "revert"):
            values.pop(name, None)
            values |= {name: _INITIAL[name]} if value == "initial" and name in _INITIAL else {}
        elif _is_valid(name, value):
            values[name] = value
        elif name == "stroke":  # some exporters misspell the pen's colour
            values.setdefault(name, "black")
    opacity = parent.opacity * _fraction(values.get("opacity", "1"))
    if values.get("mix-blend-mode", "normal") != "normal":  # what lies under it shows through
        opacity = min(opacity, TRANSLUCENT)
    return Style(values, variables, opacity)


def _substituted(value: str, variables: dict[str, str]) -> str:
    for _ in range(_MOST_SUBSTITUTIONS):
        if len(value) > _LONGEST_VALUE:
            break
        value = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or "unset")[:_LONGEST_VALUE], value)
        if "var(" not in value:
            return value
    return "unset"


def _is_valid(name: str, value: str) -> bool:
    if name in ("fill", "stroke", "color"):
        return value in ("none", "currentcolor") or value.startswith("url(") or parse_colour(value) is not None
    return bool(_VALID[name].fullmatch(value) if name in _VALID else value)


def _fraction(text: str) -> float:
    return min(max(float(text[:-1]) / 100 if text.endswith("%") else float(text), 0.0), 1.0)
