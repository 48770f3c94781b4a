"""Excalidraw scenes and libraries. Only `freedraw` elements are ink; each library item is a drawing."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.build import coordinate, ink_from_points, ink_from_strokes
from hwrec.ink.places import within
from hwrec.ink.readers.native import Drawing


def drawings(record: Any) -> Iterator[Drawing]:
    items = record.get("libraryItems", record.get("library")) if isinstance(record, dict) else None
    for item in items if isinstance(items, list) else [record]:
        elements = item.get("elements") if isinstance(item, dict) else item
        if not isinstance(elements, list):
            raise InkError('expected a list of Excalidraw "elements"')
        strokes = [_stroke(element, number) for number, element in enumerate(elements, 1) if _is_ink(element)]
        yield ink_from_strokes(strokes), {}


def has_ink(elements: Any) -> bool:
    return isinstance(elements, list) and any(map(_is_ink, elements))


def _is_ink(element: Any) -> bool:
    return isinstance(element, dict) and element.get("type") == "freedraw" and not element.get("isDeleted")


def _stroke(element: dict[str, Any], number: int) -> Floats:
    with within(f"element {number}"):
        points = ink_from_points(element.get("points", [])).points
        x, y, angle = (coordinate(element.get(key, 0), key) for key in ("x", "y", "angle"))
    if angle and len(points):
        centre = (points.min(axis=0) + points.max(axis=0)) / 2
        cos, sin = np.cos(angle), np.sin(angle)
        points = (points - centre) @ np.array([[cos, sin], [-sin, cos]]) + centre
    return points + np.array([x, y])
