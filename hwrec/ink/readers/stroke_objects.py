"""Strokes that are JSON objects, as signature_pad, MyScript and Azure's Ink Recognizer save them."""

import math
from typing import Any

import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.build import coordinate, ink_from_strokes, split_words, table_from_words
from hwrec.ink.erasing import Eraser
from hwrec.ink.paint import Paint, Painting, colour_of, visible_ink
from hwrec.ink.places import within
from hwrec.ink.sample import Ink

# signature_pad's own defaults. Its widths are radii.
_NIB = {"minWidth": 0.5, "maxWidth": 2.5, "dotSize": 0.0, "velocityFilterWeight": 0.7}


def ink_from_any_strokes(strokes: Any) -> Ink:
    """Strokes that are lists of points, or objects that hold their points or their coordinates."""
    if not isinstance(strokes, list) or dict not in map(type, strokes):
        return ink_from_strokes(strokes)
    ink = ink_from_strokes([_points_of(stroke, number) for number, stroke in enumerate(strokes, 1)])
    groups = [stroke if isinstance(stroke, dict) else {} for stroke in strokes]
    colours = [str(group.get("penColor", group.get("color"))) for group in groups]
    if len(set(colours)) == 1 and not any(map(_is_eraser, groups)):
        ink.painting = Painting(Ink(ink.points, ink.starts), [Paint(*colour_of(colours[0]))] * len(groups))
        return ink
    paints, erasers = [], []
    for number, (group, colour, points) in enumerate(zip(groups, colours, ink.strokes, strict=True)):
        with within(f"stroke {number + 1}"):
            nib = {key: coordinate(group.get(key) or default, key) for key, default in _NIB.items()}
            if _is_eraser(group):
                erasers.append(Eraser(points, _radii(group, points, nib), range(number)))
                paints.append(Paint(opacity=0.0))
            else:
                paints.append(Paint(*colour_of(colour), 2 * nib["maxWidth"]))
    return visible_ink(ink, paints, erasers)


def zipped(xs: Any, ys: Any) -> list[tuple[Any, Any]]:
    if not isinstance(xs, list) or not isinstance(ys, list):
        raise InkError("expected a list of x and a list of y")
    if len(xs) != len(ys):
        raise InkError(f"{len(xs)} values of x but {len(ys)} of y")
    return list(zip(xs, ys, strict=True))


def _points_of(stroke: Any, number: int) -> Any:
    if not isinstance(stroke, dict):
        return stroke
    fields = {key.lower(): value for key, value in stroke.items()}
    points = fields.get("points", fields.get("pointers"))
    if not isinstance(points, str | None):
        return points
    with within(f"stroke {number}"):
        return zipped(fields.get("x"), fields.get("y")) if points is None else table_from_words(split_words(points))


def _is_eraser(group: dict[str, Any]) -> bool:
    return group.get("compositeOperation") == "destination-out" or str(group.get("pointerType")).lower() == "eraser"


def _radii(group: dict[str, Any], points: Floats, nib: dict[str, float]) -> float | Floats:
    """signature_pad narrows its nib as the pen gains speed."""
    if "compositeOperation" not in group:
        return 0.0  # MyScript does not store its eraser's size
    if len(points) < 2:
        return nib["dotSize"] or (nib["minWidth"] + nib["maxWidth"]) / 2
    given = group.get("points")
    if not isinstance(given, list) or not all(isinstance(point, dict) and point.get("time") for point in given[1:]):
        return nib["maxWidth"]
    times = [coordinate(point.get("time") or 0, "time") if isinstance(point, dict) else 0.0 for point in given]
    radii, speed, weight = [nib["maxWidth"]], 0.0, min(max(nib["velocityFilterWeight"], 0.0), 1.0)
    for step, pause in zip(np.diff(points, axis=0).tolist(), np.diff(times).tolist(), strict=True):
        speed = weight * (math.hypot(*step) / pause if pause > 0 else 0.0) + (1 - weight) * speed
        radii.append(max(nib["minWidth"], nib["maxWidth"] / (speed + 1)))
    return np.array(radii)
