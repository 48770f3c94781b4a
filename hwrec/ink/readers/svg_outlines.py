"""Judges whether the filled shapes of an SVG file are its writing, which cannot be read from them."""

import math
from xml.etree.ElementTree import Element

import numpy as np

from hwrec.arrays import Floats
from hwrec.ink.paint import TRANSLUCENT, lightness
from hwrec.ink.readers.svg_shapes import MALFORMED, Size, malformed, subpaths
from hwrec.ink.readers.svg_style import Coat

# A pen's outline is long and thin. A disc has a roundness of 1, a stroke ten times as long as it is wide 0.26.
_MOST_ROUNDNESS = 0.3
_PEN_STROKES_TO_AN_OUTLINE = 4  # among more, thin outlines are taken for a logo or an icon
_SOLIDS_TO_A_PEN_STROKE = 3  # so many are the writing of a broad pen
_MOST_MEASURED = 40
_PALE = 0.6  # lightness, of a highlighter's outline


class Outlines:
    def __init__(self) -> None:
        self._shapes: dict[Element, Size] = {}
        self._is_any = False

    def add(self, element: Element, size: Size, fill: Coat, is_reused: bool) -> None:
        """Typeset letters are reused, and a highlighter is translucent and pale: neither is writing beside a pen's."""
        self._is_any = True
        if not is_reused and (fill[1] > TRANSLUCENT or lightness(fill[0]) < _PALE):
            self._shapes[element] = size

    def are_writing(self, pen_strokes: int) -> bool:
        """`pen_strokes` does not count dots and ruled lines."""
        if not pen_strokes:
            return self._is_any
        shapes = list(self._shapes.items())
        if len(shapes) >= _SOLIDS_TO_A_PEN_STROKE * pen_strokes:
            return True
        measured = shapes[:: 1 + len(shapes) // _MOST_MEASURED]
        thin = sum(_thin_parts(*shape) for shape in measured) * len(shapes) / max(len(measured), 1)
        return thin * _PEN_STROKES_TO_AN_OUTLINE >= pen_strokes


def is_outline(paths: list[Floats]) -> bool:
    """Whether they go round a thin area, each back to its start, though none says that it is closed."""
    return all(len(path) > 3 and (path[0] == path[-1]).all() for path in paths) and _is_thin(paths)


def _thin_parts(element: Element, size: Size) -> int:
    try:
        rings = [ring for ring in subpaths(element, size) if len(ring)]
    except MALFORMED:
        raise malformed(element) from None
    return len(rings) * _is_thin(rings)


def _is_thin(rings: list[Floats]) -> bool:
    """Taken together: an O is two round ones."""
    area, perimeter = np.sum([(0.0, 0.0), *map(_area_and_perimeter, rings)], axis=0)
    return bool(0 < 4 * math.pi * abs(area) * len(rings) < _MOST_ROUNDNESS * perimeter**2)


def _area_and_perimeter(ring: Floats) -> tuple[float, float]:
    steps = np.roll(ring, -1, axis=0) - ring
    return float(np.sum(ring[:, 0] * steps[:, 1] - ring[:, 1] * steps[:, 0]) / 2), float(np.hypot(*steps.T).sum())
