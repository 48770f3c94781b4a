"""Finds the core of the line that each path is written on: the band of the x-height, where the ink is densest.

Ascenders and descenders may reach into the next line, but cores lie apart, like rows of capitals.
"""

import math

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.paths import Paths
from hwrec.geometry.strands import find_turns
from hwrec.kernels import inner, kernel

_SWING = 0.1  # of a path's height: a shorter way back does not end a rise or a fall
_USUAL_SHARE = 0.4  # of the upright ink, that lies in rises and falls shorter than the x-height
_TALL_RANK, _MOST_WEIGHT = 0.75, 1.5  # none counts for more than so many of this quantile, lest a drawing outweigh all
# In x-heights.
_SPREAD_ACROSS, _SPREAD_DOWN = 3.5, 0.55  # of the density
_HALF_CORE = 0.9
_LEAST_SIZE = 0.8  # of the usual x-height: smaller ink is marks
_TALLEST, _LONGEST_BAR, _FARTHEST = 7.5, 4.0, 2.2  # of a path that has a core, and from that core
_DOT_DROP = 0.25  # dots and bars stand further over their line than commas do under theirs
_MARK_CLIMB = 0.9  # of a path, up and down, under which it is a mark or a part of a letter
_SLACK = 0.4
_CLIMBS = 6
_MOST_NEAR = 3000  # rises and falls to either side in level; more are a tangle


def core_extents(paths: Paths, members: Ints, extents: np.ndarray) -> np.ndarray:
    """`extents`, with the top and bottom of its core for each path that could be writing."""
    legs = _legs(paths.nodes, paths.starts, members, extents)
    heights = np.sort(legs[:, 2])
    if not heights[-1] > 0:
        return extents
    weights = np.minimum(heights, _MOST_WEIGHT * heights[int(_TALL_RANK * len(heights))] or np.inf)
    usual = heights[np.searchsorted(np.cumsum(weights), _USUAL_SHARE * weights.sum())]
    cores = extents.copy()
    _settle(legs[legs[:, 1].argsort(kind="stable")], usual, cores)
    return cores


@kernel
def _legs(nodes: Floats, starts: Ints, members: Ints, extents: np.ndarray) -> Floats:
    """(legs, 4): the middle x and y, the height and the member of each rise and fall. Every path has one at least."""
    capacity = 0
    for path in members:
        capacity += starts[path + 1] - starts[path]
    legs, turns, count = np.empty((capacity, 4)), np.empty(capacity, np.int64), 0
    for m in range(len(members)):
        first, least = starts[members[m]], _SWING * (extents[m].y1 - extents[m].y0)
        for last in turns[: find_turns(nodes, first, starts[members[m] + 1] - 1, least, turns)]:
            legs[count, 0], legs[count, 1] = (
                (nodes[first, 0] + nodes[last, 0]) / 2,
                (nodes[first, 1] + nodes[last, 1]) / 2,
            )
            legs[count, 2], legs[count, 3] = abs(nodes[last, 1] - nodes[first, 1]), m
            first, count = last, count + 1
    return legs[:count]


@kernel
def _settle(legs: Floats, usual: float, extents: np.ndarray) -> None:
    """Each path climbs from its own middle to the ridge of the density of legs, which are in the order of their y."""
    sums, tallest = np.zeros((len(extents), 3)), np.zeros(len(extents))
    for _, y, height, member in legs:
        weight = _likeness(height, usual) + 1e-6
        sums[int(member), 0], sums[int(member), 1] = sums[int(member), 0] + weight * y, sums[int(member), 1] + weight
        sums[int(member), 2] += height
        tallest[int(member)] = max(tallest[int(member)], height)
    for m in range(len(extents)):
        box, own = extents[m], sums[m, 0] / sums[m, 1]
        size = max(_x_height_near(legs, box, own, max(usual, tallest[m] / 2)), _LEAST_SIZE * usual)
        if box.y1 - box.y0 > _TALLEST * size or (box.is_flat and box.x1 - box.x0 > _LONGEST_BAR * size):
            continue
        is_mark = tallest[m] < size / 2 or sums[m, 2] < _MARK_CLIMB * size
        start = own + _DOT_DROP * size * is_mark
        # A tail or a tall stem would make a ridge of its own, so one that crosses that of other paths goes there.
        y = _ridge(legs, box, start, size, m) if box.x1 - box.x0 < _LONGEST_BAR * size else np.inf
        if not box.y0 - _SLACK * size < y < box.y1 + _SLACK * size:
            y = _ridge(legs, box, start, size, -1)
        if abs(y - own) < _FARTHEST * size:
            box.y0, box.y1, box.is_flat = y - _HALF_CORE * size, y + _HALF_CORE * size, False
            if is_mark:  # it belongs to a line, but does not make one
                box.y0, box.y1 = y - 0.01 * size, y + 0.01 * size


@inner
def _likeness(height: float, size: float) -> float:
    return (min(height, size) / max(height, size)) ** 2


@inner
def _between(legs: Floats, y: float, reach: float) -> tuple[int, int]:
    """Those whose level is so near."""
    low, high = 0, len(legs)
    while low < high:
        low, high = ((low + high) // 2 + 1, high) if legs[(low + high) // 2, 1] < y else (low, (low + high) // 2)
    while low > max(high - _MOST_NEAR, 0) and legs[low - 1, 1] > y - reach:
        low -= 1
    end = min(high + _MOST_NEAR, len(legs))
    while high < end and legs[high, 1] < y + reach:
        high += 1
    return low, high


@inner
def _across(box: np.record, x: float, size: float) -> float:
    return max(box.x0 - x, x - box.x1, 0.0) / (_SPREAD_ACROSS * size)


@inner
def _x_height_near(legs: Floats, box: np.record, y: float, rough: float) -> float:
    """A heading has its own."""
    total, logs = rough, rough * math.log(rough)
    first, end = _between(legs, y, 1.5 * rough)
    for x, _, height, _ in legs[first:end]:
        if _across(box, x, rough) < 2 and height > 0:
            total, logs = total + min(height, rough), logs + min(height, rough) * math.log(height)
    return math.exp(logs / total)


@inner
def _ridge(legs: Floats, box: np.record, y: float, size: float, without: int) -> float:
    """Where mean shift leads from `y`, without the legs of one member. Infinite where no ink is near."""
    for _climb in range(_CLIMBS):
        total = moment = 0.0
        first, end = _between(legs, y, _FARTHEST * size)
        for x, level, height, member in legs[first:end]:
            across, down = _across(box, x, size), (level - y) / (_SPREAD_DOWN * size)
            if across < 3 and member != without:
                weight = _likeness(height, size) * math.exp(-(across**2 + down**2) / 2)
                total, moment = total + weight, moment + weight * level
        if total == 0:
            return np.inf
        y = moment / total
    return y
