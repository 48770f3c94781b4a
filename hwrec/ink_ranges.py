"""Maps covers back to the input as it was given."""

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.ink.sample import Ink
from hwrec.result import Box, PointRange


def point_ranges(ink: Ink, indices: Ints) -> list[PointRange]:
    """The points at `indices` of `ink.points`, as inclusive ranges within strokes."""
    indices = np.sort(indices)
    strokes = ink.starts.searchsorted(indices, side="right") - 1
    ranges: list[PointRange] = []
    for stroke, place in zip(strokes.tolist(), (indices - ink.starts[strokes]).tolist(), strict=True):
        if ranges and ranges[-1][0] == stroke and ranges[-1][2] == place - 1:
            ranges[-1] = (stroke, ranges[-1][1], place)
        else:
            ranges.append((stroke, place, place))
    return ranges


def box_of(points: Floats) -> Box:
    return (*points.min(axis=0).tolist(), *points.max(axis=0).tolist())


def box_around(boxes: list[Box]) -> Box:
    x0, y0, x1, y1 = zip(*boxes, strict=True)
    return min(x0), min(y0), max(x1), max(y1)
