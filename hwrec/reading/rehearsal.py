"""Ink that calls every kernel, so that the run which compiles some of them compiles them all.

A test fails when a kernel is missed: add the ink that calls it here.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from hwrec.arrays import Floats
from hwrec.bindings.figures.closeups import letter_records
from hwrec.ink.build import ink_from_strokes
from hwrec.reading.page.pages import read_page
from hwrec.reading.result import Result
from hwrec.reading.row_reader import RowReader

_POINTS_PER_STROKE = 24
_OPTIONS: tuple[dict[str, Any], ...] = (
    {},
    {"expect": "letter"},
    {"pattern": "AAA"},
    {"ignore_strokes": True},
    {"ignore_strokes": True, "expect": "letter"},
)


def rehearse(recognize: Callable[..., Result], reader: RowReader) -> None:
    for strokes in _scenes():
        for options in _OPTIONS:
            result = recognize(strokes, top=2, **options)
            _ = result.letters, result.objects  # each is computed when it is asked for
    # Only a grammar with symbols of its own looks at ink in close-up.
    letter_records(read_page(ink_from_strokes(next(_scenes())), reader).rows[0].chart, reader.model, [[0]])


def _scenes() -> Iterator[list[Floats]]:
    """In heights of the writing."""
    angles = np.linspace(0, 2 * np.pi, _POINTS_PER_STROKE)
    ring = np.stack([0.4 + 0.4 * np.cos(angles), 0.5 + 0.5 * np.sin(angles)], axis=1)
    word = [_through(0, 0, 0.8, 0), _through(0.4, 0, 0.4, 1), np.add(ring, (1, 0)), _through(2, 0, 2.4, 1, 2.8, 0)]
    page = [np.add(stroke, (x, y)) for x in (0, 4) for y in (0, 2) for stroke in word]
    strike = _through(-0.3, 0.5, 3.1, 0.55)
    frame = _through(-1, -1, 8, -1, 8, 4, -1, 4, -1, -1)
    yield word
    yield [*page, strike, frame]
    yield [stroke + np.random.default_rng(0).normal(0, 0.02, stroke.shape) for stroke in word]


def _through(*coordinates: float) -> Floats:
    corners = np.reshape(coordinates, (-1, 2))
    return np.linspace(corners[:-1], corners[1:], _POINTS_PER_STROKE, axis=1).reshape(-1, 2)
