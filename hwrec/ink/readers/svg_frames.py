"""Where an SVG element's coordinates lie in the drawing: transforms and viewports."""

import math
import re
from functools import lru_cache
from xml.etree.ElementTree import Element

import numpy as np
from svgelements import Matrix

from hwrec.arrays import Floats
from hwrec.ink.build import split_words
from hwrec.ink.readers.svg_shapes import FONT_SIZE, PIXELS_IN_AN_INCH, Size, length
from hwrec.ink.readers.svg_style import Style

Box = tuple[float, float, float, float]  # x, y, width and height

IDENTITY = np.eye(3)
TRANSFORMS = ("translate", "rotate", "scale", "transform")
UNKNOWN_SIZE = (100.0, 100.0)  # so that a percentage is at least a number
_ALIGNMENTS = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}
_PLACES = {"left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"}
# CSS's spellings of flat transforms that svgelements does not know.
_RESPELLINGS = {
    re.compile(r"(translate|scale)3d\(([^,()]*+,[^,()]*+),[^()]*+\)"): r"\1(\2)",
    re.compile(r"rotatez\("): "rotate(",
    re.compile(r"skew\((?=[^,()]*+\))"): "skewx(",
}


def transform(element: Element, style: Style, reference: Box) -> Floats:
    """Its own transform, as a 3 by 3 matrix. Percentages and the origin refer to `reference`."""
    steps = [f"{name}({','.join(style.values[name].split()[:2])})" for name in TRANSFORMS[:3] if _is_set(style, name)]
    matrix = _parsed(" ".join([*steps, style.get("transform") or element.get("transform", "")]), reference[2:])
    if "transform-origin" not in style.values and "transform-box" not in style.values:
        return matrix
    words = [*style.get("transform-origin", "0 0").split(), "center"][:2]
    if words[0] in ("top", "bottom") or words[1] in ("left", "right"):
        words.reverse()
    x, y = (length(_PLACES.get(word, word), reference[2 + axis]) for axis, word in enumerate(words))
    if is_about_own_box(style):
        x, y = x + reference[0], y + reference[1]
    return shift(x, y) @ matrix @ shift(-x, -y)


def is_about_own_box(style: Style) -> bool:
    return style.get("transform-box", "view-box") != "view-box"


def shift(x: float, y: float) -> Floats:
    return np.array([[1.0, 0.0, x], [0.0, 1.0, y], [0.0, 0.0, 1.0]])


def view_box(element: Element) -> Box | None:
    try:
        x, y, width, height = map(float, split_words(element.get("viewBox", "")))
    except ValueError:
        return None  # a browser passes over it too
    return (x, y, width, height) if min(width, height) > 0 else None


def viewport(element: Element, use: Element | None, outer: Size) -> tuple[Box, Floats, Size]:
    """Of an `<svg>` or `<symbol>`: the box that it fills, the matrix for its contents, and its size in their units."""
    x, y = (length(element.get(name, "0"), side) for name, side in zip("xy", outer, strict=True))
    given = element.attrib if use is None else element.attrib | use.attrib
    width, height = (
        length(given.get(name, "auto").replace("auto", "100%"), side)
        for name, side in zip(("width", "height"), outer, strict=True)
    )
    if (box := view_box(element)) is None:
        return (x, y, width, height), shift(x, y), (width, height)
    aspect = element.get("preserveAspectRatio", "")
    scales = [width / box[2], height / box[3]]
    if "none" not in aspect:
        scales = [max(scales) if "slice" in aspect else min(scales)] * 2
    align = re.search("x(Min|Mid|Max)Y(Min|Mid|Max)", aspect)
    across, down = (_ALIGNMENTS[word] for word in (align.groups() if align else ("Mid", "Mid")))
    corner = shift(x + across * (width - box[2] * scales[0]), y + down * (height - box[3] * scales[1]))
    return (x, y, width, height), corner @ np.diag([*scales, 1.0]) @ shift(-box[0], -box[1]), box[2:]


def root_viewport(root: Element) -> tuple[Floats, Size | None]:
    """The matrix for its contents, which keeps their unit of x, and its size in their units if it says."""
    box = view_box(root)
    sides = [root.get(name, "").strip() for name in ("width", "height")]
    if not all(re.fullmatch(r"[\d.]*[1-9][\d.]*(px|pt|pc|mm|cm|in|em)?", side[:40]) for side in sides):
        return IDENTITY, box and box[2:]
    width, height = (length(side, 0.0) for side in sides)
    if box and "none" in root.get("preserveAspectRatio", ""):
        return np.diag([1.0, height / box[3] * box[2] / width, 1.0]), box[2:]
    return IDENTITY, box[2:] if box else (width, height)


def mapped(points: Floats, matrix: Floats) -> Floats:
    return points if matrix is IDENTITY else points @ matrix[:2, :2].T + matrix[:2, 2]


def magnification(matrix: Floats) -> float:
    return math.sqrt(abs(matrix[0, 0] * matrix[1, 1] - matrix[0, 1] * matrix[1, 0]))


def _is_set(style: Style, name: str) -> bool:
    return style.get(name, "none") != "none"


@lru_cache(maxsize=256)
def _parsed(text: str, size: Size) -> Floats:
    for pattern, spelling in _RESPELLINGS.items():
        text = pattern.sub(spelling, text)
    m = Matrix(text, ppi=PIXELS_IN_AN_INCH, width=size[0], height=size[1], font_size=FONT_SIZE)
    return np.array([[m.a, m.c, m.e], [m.b, m.d, m.f], [0, 0, 1]], dtype=np.float64)
