"""Excalidraw scenes and libraries. Only `freedraw` elements are ink; each library item is a drawing."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.build import coordinate, ink_from_strokes
from hwrec.ink.paint import WHITE, Colour, Paint, colour_of, visible_ink
from hwrec.ink.places import placed
from hwrec.ink.readers.native import Drawing
from hwrec.ink.sample import Ink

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
        yield _ink(elements, paper), {}


def has_ink(elements: Any) -> bool:
    return isinstance(elements, list) and any(map(_is_ink, elements))


def _is_ink(element: Any) -> bool:
    return isinstance(element, dict) and element.get("type") == "freedraw" and not element.get("isDeleted")


def _paint(element: dict[str, Any], paper: Colour | None) -> Paint:
    colour, alpha = colour_of(element.get("strokeColor"))
    opacity = 1.0 if element.get("opacity") is None else coordinate(element["opacity"], "opacity") / 100
    width = coordinate(element.get("strokeWidth") or 1, "strokeWidth") * _PIXELS_IN_A_STROKE_WIDTH
    return Paint(colour, alpha * opacity, width, paper)


def _ink(elements: list[Any], paper: Colour | None) -> Ink:
    drawn = {number: element for number, element in enumerate(elements, 1) if _is_ink(element)}
    ink = ink_from_strokes([element.get("points", []) for element in drawn.values()])
    paints = []
    for (number, element), points in zip(drawn.items(), ink.strokes, strict=True):
        try:
            _place(points, *(coordinate(element.get(key, 0), key) for key in ("x", "y", "angle")))
            paints.append(_paint(element, paper))
        except InkError as error:
            raise placed(f"element {number}", error) from None
    return visible_ink(ink_from_strokes(ink.strokes), paints)  # checks them again where they now lie


def _place(points: Floats, x: float, y: float, angle: float) -> None:
    if angle and len(points):
        centre = (points.min(axis=0) + points.max(axis=0)) / 2
        cos, sin = np.cos(angle), np.sin(angle)
        points[:] = (points - centre) @ np.array([[cos, sin], [-sin, cos]]) + centre
    points += (x, y)
