"""Excalidraw scenes and libraries. Only `freedraw` elements are ink; each library item is a drawing."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.build import coordinate, ink_from_points, ink_from_strokes
from hwrec.ink.paint import WHITE, Colour, Paint, colour_of, visible_ink
from hwrec.ink.places import within
from hwrec.ink.readers.native import Drawing

_PIXELS_IN_A_STROKE_WIDTH = 4.25  # of a freedraw element


def drawings(record: Any) -> Iterator[Drawing]:
    items = record.get("libraryItems", record.get("library")) if isinstance(record, dict) else None
    state = record.get("appState") if isinstance(record, dict) else None
    colour, opacity = colour_of(state.get("viewBackgroundColor", "#ffffff")) if isinstance(state, dict) else (WHITE, 0)
    paper = colour if opacity else None
    for item in items if isinstance(items, list) else [record]:
        elements = item.get("elements") if isinstance(item, dict) else item
        if not isinstance(elements, list):
            raise InkError('expected a list of Excalidraw "elements"')
        strokes, paints = [], []
        for number, element in enumerate(elements, 1):
            if _is_ink(element):
                with within(f"element {number}"):
                    strokes.append(_stroke(element))
                    paints.append(_paint(element, paper))
        yield visible_ink(ink_from_strokes(strokes), paints), {}


def has_ink(elements: Any) -> bool:
    return isinstance(elements, list) and any(map(_is_ink, elements))


def _is_ink(element: Any) -> bool:
    return isinstance(element, dict) and element.get("type") == "freedraw" and not element.get("isDeleted")


def _paint(element: dict[str, Any], paper: Colour | None) -> Paint:
    colour, alpha = colour_of(element.get("strokeColor"))
    opacity = 1.0 if element.get("opacity") is None else coordinate(element["opacity"], "opacity") / 100
    width = coordinate(element.get("strokeWidth") or 1, "strokeWidth") * _PIXELS_IN_A_STROKE_WIDTH
    return Paint(colour, alpha * opacity, width, paper)


def _stroke(element: dict[str, Any]) -> Floats:
    points = ink_from_points(element.get("points", [])).points
    x, y, angle = (coordinate(element.get(key, 0), key) for key in ("x", "y", "angle"))
    if angle and len(points):
        centre = (points.min(axis=0) + points.max(axis=0)) / 2
        cos, sin = np.cos(angle), np.sin(angle)
        points = (points - centre) @ np.array([[cos, sin], [-sin, cos]]) + centre
    return points + np.array([x, y])
