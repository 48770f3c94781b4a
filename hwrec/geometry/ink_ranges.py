"""Maps covers back to the input as it was given."""

from collections.abc import Sequence

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.engine.nodes import Box, PointRange
from hwrec.ink.sample import Ink
from hwrec.kernels import kernel


def point_ranges(ink: Ink, indices: Ints) -> list[PointRange]:
    """The points at `indices` of `ink.points`, as inclusive ranges within strokes."""
    return locate(ink, indices)[1] if len(indices) else []


def locate(ink: Ink, indices: Ints) -> tuple[Box, list[PointRange]]:
    """The same after their box, for at least one point."""
    box, ranges = _locate(ink.points, ink.starts, np.sort(indices))
    return box, list(map(tuple, ranges.tolist()))


@kernel
def _locate(points: Floats, starts: Ints, indices: Ints) -> tuple[Box, Ints]:
    x0 = y0 = np.inf
    x1 = y1 = -np.inf
    ranges, count, stroke, last = np.empty((len(indices), 3), np.int64), 0, 0, -2
    for i in indices:
        x0, y0, x1, y1 = min(x0, points[i, 0]), min(y0, points[i, 1]), max(x1, points[i, 0]), max(y1, points[i, 1])
        if i > last + 1 or i >= starts[stroke + 1]:
            end = len(starts) - 1
            while end - stroke > 1:
                middle = (stroke + end) // 2
                stroke, end = (middle, end) if starts[middle] <= i else (stroke, middle)
            ranges[count, 0], ranges[count, 1], count = stroke, i - starts[stroke], count + 1
        ranges[count - 1, 2], last = i - starts[stroke], i
    return (x0, y0, x1, y1), ranges[:count]


def indices_of(ink: Ink, ranges: Sequence[PointRange]) -> Ints:
    spans = (np.arange(first, last + 1) + ink.starts[stroke] for stroke, first, last in ranges)
    return np.concatenate([np.zeros(0, np.int64), *spans])


def box_of(points: Floats) -> Box:
    xs, ys = points.T.tolist()  # quicker than NumPy on the few points of a curve
    return min(xs), min(ys), max(xs), max(ys)
