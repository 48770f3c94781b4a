"""Draws strokes with their colours and widths."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from hwrec.arrays import Floats
from hwrec.export.pdf.syntax import FARTHEST, spelled
from hwrec.ink.erasing import remnants
from hwrec.ink.look import mapped
from hwrec.ink.paint import Paint, Painting

PLAIN_WIDTH = 1.1  # points, where the file gives none
_THINNEST = 0.2  # points
_STEPS_IN_A_POINT = 50  # places are whole numbers of these, which are short to write
_WIDTH_STEP = 1.15  # the ratio between the widths that pressure can give
_CAPS = {"butt": 0, "square": 2}
_ROUND = 1


class Pen:
    def __init__(self) -> None:
        self.states: dict[str, dict[str, Any]] = {}  # the page's ExtGState resources
        self.extremes: list[Floats] = []  # corners of all that was drawn

    def draw(self, painting: Painting, to_page: Floats, can_multiply: bool = True) -> Iterator[str]:
        """On dark paper, a marker that multiplies would vanish."""
        ink, origins = remnants(painting.ink, painting.erasers, painting.is_shown)
        if not len(ink.points):
            return
        points = mapped(ink.points, to_page).clip(-FARTHEST, FARTHEST)
        self.extremes += [points.min(axis=0), points.max(axis=0)]
        places = np.rint(points * _STEPS_IN_A_POINT).astype(np.int64)
        unit, last = abs(to_page[0, 0]) * _STEPS_IN_A_POINT, None
        yield f"q {1 / _STEPS_IN_A_POINT} 0 0 {1 / _STEPS_IN_A_POINT} 0 0 cm 1 j\n"
        for (start, end), origin in zip(pairwise(ink.starts.tolist()), origins.tolist(), strict=True):
            paint, widths = painting.paints[origin], painting.widths[origin] if painting.widths else None
            if paint != last:
                yield self._dip(last := paint, unit, can_multiply)
            if end > start:
                yield from _stroke(places[start:end], paint, widths, unit)
        yield "Q\n"

    def _dip(self, paint: Paint, unit: float, can_multiply: bool) -> str:
        blend = "/Multiply" if paint.is_marker and can_multiply else "/Normal"
        opacity, fill = round(min(paint.opacity, 1.0), 2), round(paint.fill * min(paint.opacity, 1.0), 2)
        name = f"{blend}{opacity}-{fill}"
        self.states[name] = {"/BM": blend, "/CA": opacity, "/ca": fill}
        colour, dashes = spelled(paint.colour), spelled(unit * length for length in paint.dashes)
        return f"{name} gs {colour} RG {colour} rg {_CAPS.get(paint.cap, _ROUND)} J [{dashes}] 0 d\n"


def _stroke(places: Floats, paint: Paint, widths: Floats | None, unit: float) -> Iterator[str]:
    if len(places) == 1:
        places = np.repeat(places, 2, axis=0)  # a round cap makes a dot of it
    if paint.fill:
        yield f"{_path(places)} f\n"
    if widths is None or not len(widths) or not np.isfinite(widths).all():
        runs = [(places, paint.width)]
    elif len(widths) != len(places) or paint.opacity < 1 or paint.dashes:  # runs would darken where they meet
        runs = [(places, float(widths.mean()))]
    else:
        runs = list(_runs(places, widths))
    for run, width in runs:
        steps = width * unit if width >= 0 else PLAIN_WIDTH * _STEPS_IN_A_POINT
        yield f"{min(max(steps, _THINNEST * _STEPS_IN_A_POINT), FARTHEST):.0f} w {_path(run)} S\n"


def _runs(places: Floats, widths: Floats) -> Iterator[tuple[Floats, float]]:
    """Stretches of about one width."""
    grades = np.rint(np.log(widths[:-1].clip(min=np.finfo(float).tiny)) / np.log(_WIDTH_STEP))
    for start, end in pairwise([0, *(np.flatnonzero(np.diff(grades)) + 1).tolist(), len(grades)]):
        yield places[start : end + 1], float(widths[start:end].mean())


def _path(places: Floats) -> str:
    return ("%d %d m" + " %d %d l" * (len(places) - 1)) % tuple(places.ravel().tolist())
