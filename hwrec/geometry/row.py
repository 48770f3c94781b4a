"""Estimates the slope, height and middle line of one row of writing, from the ink alone."""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.paths import Paths
from hwrec.kernels import allocating, ascending, kernel

EXTENT = np.dtype([("x0", "f8"), ("y0", "f8"), ("x1", "f8"), ("y1", "f8"), ("is_flat", "?")], align=True)

_NEIGHBOURS = 10  # paths to either side that may be in the same letter or its neighbours
_LEAST_SLOPE = 0.035  # below two degrees a row is taken as level
_MOST_SLOPE = 0.45  # some 24 degrees
_FLAT_HEIGHTS, _FLAT_CLIMBS = 2.2, 1.2  # a bar is wider than so many of its heights, and of its travel up and down
_FLAT_WEIGHT = 1e-4  # bars tell the letter height only where there is nothing else
_ROUGH_RANK, _HEIGHT_RANK = 0.55, 0.5  # weighted quantiles: of the paths' heights, and then of the letters'
_LEVEL_PRIOR = 1.5  # squared letter heights of level run, which keep rows of one or two letters level
_GUIDE_PATHS = 2 * _NEIGHBOURS  # to either side, that a path's guides are taken from
_GUIDE_REACH = 2  # letter heights along the row, at which a path counts half towards another's guides

# In rough letter heights: when a path counts towards the height of the letter that another is in.
_LEAST_COLUMN = 0.7  # the width within which they lie above each other
_STACKED_GAP = 0.35  # between them
_SPECK, _LONGEST_BAR = 0.15, 2  # smaller paths and longer bars count towards none


class Row(NamedTuple):
    """Paths that are read together. Row coordinates are level, and in letter heights."""

    members: Ints  # paths
    angle: float
    height: float  # of a letter, in the paths' units
    guides: Floats  # (members, 2): the middle line and the letter height near each path, in row coordinates


def letter_row(paths: Paths, members: Ints, angle: float = 0.0) -> Row:
    """Paths that are known to be one letter."""
    return Row(members, angle, *whole_guides(paths.nodes, paths.starts, members, angle))


def text_row(paths: Paths, members: Ints, least_height: float = 0.0) -> Row:
    """`least_height` is what the letter height is known to reach, where paths are only fragments of letters."""
    height, slope, guides = _guides(measure_extents(paths.nodes, paths.starts, members, 0.0), least_height)
    if abs(slope) < _LEAST_SLOPE:
        return Row(members, 0.0, height, guides)
    angle = math.atan(max(-_MOST_SLOPE, min(_MOST_SLOPE, slope)))
    height, _, guides = _guides(measure_extents(paths.nodes, paths.starts, members, angle), least_height)
    return Row(members, angle, height, guides)


@kernel
def measure_extents(nodes: Floats, starts: Ints, members: Ints, angle: float) -> np.ndarray:
    """The box of each path once the ink is turned back by `angle`, and whether the path is a bar or a rule."""
    cos, sin = math.cos(angle), math.sin(angle)
    extents = np.empty(len(members), EXTENT)
    for m in range(len(members)):
        x0 = y0 = np.inf
        x1 = y1 = -np.inf
        last_y = climb = 0.0
        for i in range(starts[members[m]], starts[members[m] + 1]):
            x, y = cos * nodes[i, 0] + sin * nodes[i, 1], cos * nodes[i, 1] - sin * nodes[i, 0]
            if i > starts[members[m]]:
                climb += abs(y - last_y)
            x0, x1, y0, y1, last_y = min(x0, x), max(x1, x), min(y0, y), max(y1, y), y
        box = extents[m]
        box.x0, box.y0, box.x1, box.y1 = x0, y0, x1, y1
        box.is_flat = x1 - x0 > _FLAT_HEIGHTS * (y1 - y0) and x1 - x0 > _FLAT_CLIMBS * climb
    return extents


@kernel
def whole_guides(nodes: Floats, starts: Ints, members: Ints, angle: float) -> tuple[float, Floats]:
    extents = measure_extents(nodes, starts, members, angle)
    x0 = y0 = np.inf
    x1 = y1 = -np.inf
    for box in extents:
        x0, x1, y0, y1 = min(x0, box.x0), max(x1, box.x1), min(y0, box.y0), max(y1, box.y1)
    height = max(y1 - y0, (x1 - x0) / 2, 1e-9)
    guides = np.empty((len(extents), 2))
    for m in range(len(extents)):
        guides[m, 0], guides[m, 1] = (y0 + y1) / 2 / height, 1.0
    return height, guides


@allocating
def _quantile(values: Floats, weights: Floats, share: float) -> float:
    total = 0.0
    for weight in weights:
        total += weight
    left = share * total
    for i in ascending(values, len(values)):
        left -= weights[i]
        if left <= 0:
            return values[i]
    return values[0]


@kernel
def _guides(extents: np.ndarray, least_height: float) -> tuple[float, float, Floats]:
    """Letter height, slope, and Row.guides."""
    count = len(extents)
    xs, heights, weights, middles = np.empty(count), np.empty(count), np.empty(count), np.empty(count)
    for m in range(count):
        box = extents[m]
        xs[m] = (box.x0 + box.x1) / 2
        heights[m] = max(box.y1 - box.y0, (box.x1 - box.x0) / 2 if box.is_flat else 0.0, 1e-9)
        weights[m] = heights[m] * (_FLAT_WEIGHT if box.is_flat else 1.0)
    rough = max(_quantile(heights, weights, _ROUGH_RANK), least_height)

    # A letter may be several short paths, so each path takes the height of the ink above and below it too.
    order = ascending(xs, count)
    for rank in range(count):
        m = order[rank]
        box = extents[m]
        top, bottom = box.y0, box.y1
        for near in range(max(rank - _NEIGHBOURS, 0), min(rank + _NEIGHBOURS + 1, count)):
            other = extents[order[near]]
            width = other.x1 - other.x0
            if (
                abs(xs[order[near]] - xs[m]) < max(width, box.x1 - box.x0, _LEAST_COLUMN * rough) / 2
                and (least_height > 0 or max(width, other.y1 - other.y0) > _SPECK * rough)
                and (width < _LONGEST_BAR * rough or not other.is_flat)
                and max(other.y0 - box.y1, box.y0 - other.y1) < _STACKED_GAP * rough
            ):
                top, bottom = min(top, other.y0), max(bottom, other.y1)
        weights[m] = min(weights[m], rough) ** 2
        heights[m], middles[m] = max(bottom - top, heights[m]), (top + bottom) / 2
    height = max(_quantile(heights, weights, _HEIGHT_RANK), least_height)

    total = mean_x = mean_y = 0.0
    for m in range(count):
        weights[m] /= rough**2
        total, mean_x, mean_y = total + weights[m], mean_x + weights[m] * xs[m], mean_y + weights[m] * middles[m]
    rise, run = 0.0, _LEVEL_PRIOR * height**2
    for m in range(count):
        rise += weights[m] * (xs[m] - mean_x / total) * (middles[m] - mean_y / total)
        run += weights[m] * (xs[m] - mean_x / total) ** 2

    guides = np.empty((count, 2))
    for rank in range(count):
        m = order[rank]
        mass = 1e-9
        middle, size = mass * mean_y / total, mass * height
        for near in range(max(rank - _GUIDE_PATHS, 0), min(rank + _GUIDE_PATHS + 1, count)):
            other = order[near]
            weight = weights[other] / (1 + ((xs[other] - xs[m]) / (_GUIDE_REACH * height)) ** 2)
            mass, middle, size = mass + weight, middle + weight * middles[other], size + weight * heights[other]
        guides[m, 0], guides[m, 1] = middle / mass / height, size / mass / height
    return height, rise / run, guides
