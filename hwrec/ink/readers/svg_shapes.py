"""The points along one SVG shape, in its own coordinates."""

import math
import re
from xml.etree.ElementTree import Element

import numpy as np
from svgelements import Arc, Close, Ellipse, Length, Line, Move, Path

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.build import split_words, table_from_words
from hwrec.ink.limits import MAX_POINTS, check_point_count
from hwrec.ink.places import placed
from hwrec.markup import quoted

Size = tuple[float, float]  # of the viewport, which percentages refer to

SHAPES = ("path", "polyline", "polygon", "line", "circle", "ellipse", "rect", "image")
PIXELS_IN_AN_INCH = 96
FONT_SIZE = 16
# What the libraries raise on malformed numbers, paths, transforms and styles.
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
_PAIR = r"-?\d++(?:\.\d++)?+(?:[\s,]++|(?=-))-?\d++(?:\.\d++)?+"
_POLYLINE = re.compile(rf"\s*+M\s*+{_PAIR}\s*+([Ll])\s*+{_PAIR}(?:(?:\s*+\1\s*+|[\s,]++|(?=-)){_PAIR})*+\s*+")
_CURVE = re.compile("[acqst]", re.IGNORECASE)
_LONGEST_RECTANGLE = 200  # characters
_NUMBER = re.compile(r"\d+\.?\d*|\.\d+")
_ALONG_CURVE = np.linspace(0, 1, 9)[1:]
_ALONG_ARC = np.linspace(0, 1, 25)[1:]


def check_path_sizes(parent: Element) -> None:
    """Following a path is slow, so the fewest points that its text can give are counted first."""
    text = " ".join(path.get("d", "") for path in parent.iter("path")).lower()
    numbers = _NUMBER.subn("", text, count=2 * MAX_POINTS + 2)[1]
    on_curves = len(_ALONG_CURVE) * sum(map(text.count, "cqst")) + len(_ALONG_ARC) * text.count("a")
    check_point_count(max(numbers // 2, on_curves, sum(map(text.count, "mlhvz"))))


def malformed(element: Element) -> InkError:
    name = f" id={quoted(element.attrib['id'])}" if "id" in element.attrib else ""
    return placed(f"<{element.tag}{name}>", "malformed coordinates, transform or style")


def subpaths(shape: Element, size: Size) -> list[Floats]:
    if shape.tag == "line":
        return [np.array([lengths(shape, size, "x1", "y1"), lengths(shape, size, "x2", "y2")])]
    if shape.tag in ("circle", "ellipse"):
        return _flattened(Ellipse(*lengths(shape, size, "cx", "cy"), *radii(shape, size)).segments())
    if shape.tag in ("rect", "image"):
        return [corners(*lengths(shape, size, "x", "y", "width", "height"))]
    if shape.tag == "path":
        text = shape.get("d", "")
        if plain := _POLYLINE.fullmatch(text):  # the commonest kind, which svgelements takes ten times as long over
            points = table_from_words(split_words(text.replace("M", " ").replace(plain[1], " ").replace("-", " -")))
            return [points if plain[1] == "L" else points.cumsum(axis=0)]
        return _flattened(Path(text))
    # A minus sign is separator enough, unless it belongs to an exponent.
    text = shape.get("points", "").lower().replace("-", " -").replace("e -", "e-")
    points = table_from_words(split_words(text))
    return [np.concatenate([points, points[:1]]) if shape.tag == "polygon" else points]


def is_closed(shape: Element) -> bool:
    return shape.tag == "polygon" or "z" in shape.get("d", "").lower()


def rectangle(shape: Element, size: Size) -> Floats | None:
    """Its four corners, if it is a rectangle by name or by its path."""
    text = shape.get("d", shape.get("points", ""))
    if len(text) > _LONGEST_RECTANGLE or _CURVE.search(text):
        return None
    paths = subpaths(shape, size)
    if len(paths) != 1 or len(paths[0]) < 4 or (paths[0][4:] != paths[0][0]).any():
        return None
    box = paths[0][:4]
    is_upright = ((box == np.roll(box, 1, axis=0)).sum(axis=1) == 1).all() and (box[0] != box[2]).all()
    return box if is_upright and np.isfinite(box).all() else None


def corners(x: float, y: float, width: float, height: float) -> Floats:
    return np.array([[x, y], [x + width, y], [x + width, y + height], [x, y + height]])


def centre(shape: Element, size: Size) -> Floats:
    return np.array([lengths(shape, size, "cx", "cy")])


def radii(shape: Element, size: Size) -> list[float]:
    if shape.tag == "circle":
        return [length(shape.get("r", "0"), diagonal(size))] * 2
    given = [name for name in ("rx", "ry") if shape.get(name, "auto") != "auto"] or ["none"]
    return lengths(shape, size, given[0], given[-1])


def diagonal(size: Size) -> float:
    """What a percentage refers to where a length has no direction."""
    return math.hypot(*size) / math.sqrt(2)


def lengths(element: Element, size: Size, *names: str) -> list[float]:
    return [length(element.get(name, "0"), size["y" in name or name == "height"]) for name in names]


def length(text: str, whole: float) -> float:
    try:
        return float(text.removesuffix("px"))
    except ValueError:
        return float(Length(text).value(ppi=PIXELS_IN_AN_INCH, relative_length=whole, font_size=FONT_SIZE))


def _flattened(path: Path) -> list[Floats]:
    paths: list[list[tuple[float, float]]] = []
    count = 0
    for segment in path:
        if isinstance(segment, Move) or not paths:
            paths.append([])
        if isinstance(segment, Move | Line | Close):
            points = [(segment.end.x, segment.end.y)]
        else:
            points = np.asarray(segment.npoint(_ALONG_ARC if isinstance(segment, Arc) else _ALONG_CURVE)).tolist()
        paths[-1] += points
        check_point_count(count := count + len(points))
    # A lone move draws nothing.
    return [np.array(points, dtype=np.float64) if len(points) > 1 else np.empty((0, 2)) for points in paths]
