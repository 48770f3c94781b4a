"""The points along one SVG shape, in its own coordinates."""

import re
from xml.etree.ElementTree import Element

import numpy as np
from svgelements import Arc, Close, Ellipse, Length, Line, Move, Path

from hwrec.arrays import Floats
from hwrec.ink.build import split_words, table_from_words
from hwrec.ink.limits import MAX_POINTS, check_point_count

SHAPES = ("path", "polyline", "polygon", "line", "circle", "ellipse")
_NUMBER = re.compile(r"\d+\.?\d*|\.\d+")
_ALONG_CURVE = np.linspace(0, 1, 9)[1:]
_ALONG_ARC = np.linspace(0, 1, 25)[1:]


def check_path_sizes(parent: Element) -> None:
    """Following a path is slow, so the fewest points that its text can give are counted first."""
    text = " ".join(path.get("d", "") for path in parent.iter("path")).lower()
    numbers = _NUMBER.subn("", text, count=2 * MAX_POINTS + 2)[1]
    on_curves = len(_ALONG_CURVE) * sum(map(text.count, "cqst")) + len(_ALONG_ARC) * text.count("a")
    check_point_count(max(numbers // 2, on_curves, sum(map(text.count, "mlhvz"))))


def subpaths(shape: Element) -> list[Floats]:
    if shape.tag == "line":
        return [np.array([lengths(shape, "x1", "y1"), lengths(shape, "x2", "y2")])]
    if shape.tag in ("circle", "ellipse"):
        radii = ("r", "r") if shape.tag == "circle" else ("rx", "ry")
        return _flattened(Ellipse(*lengths(shape, "cx", "cy", *radii)).segments())
    if shape.tag == "path":
        return _flattened(Path(shape.get("d", "")))
    # A minus sign is separator enough, unless it belongs to an exponent.
    text = shape.get("points", "").lower().replace("-", " -").replace("e -", "e-")
    points = table_from_words(split_words(text))
    return [np.concatenate([points, points[:1]]) if shape.tag == "polygon" else points]


def centre(shape: Element) -> Floats:
    return np.array([lengths(shape, "cx", "cy")])


def lengths(element: Element, *names: str) -> list[float]:
    return [_length(element.get(name, "0")) for name in names]


def _length(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return float(Length(text).value(ppi=96, relative_length=100, font_size=16))


def _flattened(path: Path) -> list[Floats]:
    paths: list[list[tuple[float, float]]] = []
    count = 0
    for segment in path:
        if isinstance(segment, Move) or not paths:
            paths.append([])
        if isinstance(segment, Move | Line | Close):
            points = [(segment.end.x, segment.end.y)]
        else:
            points = [(x, y) for x, y in segment.npoint(_ALONG_ARC if isinstance(segment, Arc) else _ALONG_CURVE)]
        paths[-1] += points
        check_point_count(count := count + len(points))
    return [np.array(points, dtype=np.float64) for points in paths if len(points) > 1]  # a lone move draws nothing
