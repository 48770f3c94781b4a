"""Maps covers back to the input as it was given."""

from collections.abc import Sequence

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.engine.nodes import Box, PointRange
from hwrec.ink.sample import Ink


def point_ranges(ink: Ink, indices: Ints) -> list[PointRange]:
    """The points at `indices` of `ink.points`, as inclusive ranges within strokes."""
    indices = np.sort(indices)
    if not len(indices):
        return []
    first, last = int(indices[0]), int(indices[-1])
    spans = [(first, last)]
    if last - first >= len(indices):
        breaks = np.flatnonzero(indices[1:] - indices[:-1] > 1)
        spans = list(zip([first, *indices[breaks + 1].tolist()], [*indices[breaks].tolist(), last], strict=True))
    ranges = []
    for first, last in spans:
        while first <= last:
            stroke = int(ink.starts.searchsorted(first, side="right")) - 1
            start, end = ink.starts[stroke : stroke + 2].tolist()
            ranges.append((stroke, first - start, min(last, end - 1) - start))
            first = end
    return ranges


def indices_of(ink: Ink, ranges: Sequence[PointRange]) -> Ints:
    spans = (np.arange(first, last + 1) + ink.starts[stroke] for stroke, first, last in ranges)
    return np.concatenate([np.zeros(0, np.int64), *spans])


def box_of(points: Floats) -> Box:
    xs, ys = points.T.tolist()  # quicker than NumPy on the few points of a curve
    return min(xs), min(ys), max(xs), max(ys)
