"""A rough, even copy of each path, on which whole paths are compared cheaply."""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.paths import Paths
from hwrec.kernels import ascending, kernel

USUAL_RANK = 0.75  # the usual size is this quantile of the paths' sizes: bars lie under it, and drawings over
_MOST_MEDIANS = 2.0  # of the sizes, since a short word may have a quarter of its paths in rules
SEGMENTS = 48  # of an outline; it divides evenly into the passes of a stroke that is gone over again
_ALL_PAIRS = 48  # places, up to which sorting them costs more than it saves
_MOST_SCANNED = 24  # neighbours of a place in each of two bands: bounds the work in a tangle


class Sketch(NamedTuple):
    outlines: Floats  # (paths, SEGMENTS + 1, 2), evenly spaced along each path
    lengths: Floats
    sizes: Floats  # the longer side of each path's box
    usual: float  # size, which is about a letter's height however the ink is turned


def sketch_of(paths: Paths) -> Sketch:
    return Sketch(*sketch_paths(paths.nodes, paths.starts))


@kernel
def sketch_paths(nodes: Floats, starts: Ints) -> tuple[Floats, Floats, Floats, float]:
    count = len(starts) - 1
    outlines, lengths, sizes = np.empty((count, SEGMENTS + 1, 2)), np.empty(count), np.empty(count)
    along, dots = np.empty(len(nodes)), 0
    for p in range(count):
        i, last = starts[p], starts[p + 1] - 1
        x0 = x1 = nodes[i, 0]
        y0 = y1 = nodes[i, 1]
        along[i] = 0.0
        for j in range(i + 1, last + 1):
            x, y = nodes[j, 0], nodes[j, 1]
            along[j] = along[j - 1] + math.sqrt((x - nodes[j - 1, 0]) ** 2 + (y - nodes[j - 1, 1]) ** 2)
            x0, x1, y0, y1 = min(x0, x), max(x1, x), min(y0, y), max(y1, y)
        lengths[p], sizes[p] = along[last], max(x1 - x0, y1 - y0)
        dots += sizes[p] == 0
        for s in range(SEGMENTS + 1):
            place = lengths[p] * (s / SEGMENTS)
            while i < last - 1 and along[i + 1] < place:
                i += 1
            j = min(i + 1, last)
            t = (place - along[i]) / max(along[j] - along[i], 1e-30)
            for axis in range(2):
                outlines[p, s, axis] = nodes[i, axis] + t * (nodes[j, axis] - nodes[i, axis])
    order = ascending(sizes, count)
    median = sizes[order[min(dots + (count - dots) // 2, count - 1)]]
    usual = sizes[order[min(dots + int(USUAL_RANK * (count - dots)), count - 1)]]
    return outlines, lengths, sizes, max(min(usual, _MOST_MEDIANS * median), 1e-9)


@kernel
def near_pairs(places: Floats, reach: float) -> Ints:
    """(pairs, 2): places in the unit square that lie within `reach` of each other both across and down."""
    count = len(places)
    keys = np.empty(count)  # bands as high as the reach, laid end to end
    band = 2 + 2 * reach
    for i in range(count):
        keys[i] = places[i, 0] + (band * math.floor(places[i, 1] / reach) if count > _ALL_PAIRS else 0.0)
    order = ascending(keys, count)
    pairs, found, below = np.empty((count * min(count, 2 * _MOST_SCANNED), 2), np.int64), 0, 0
    for rank in range(count):
        i = order[rank]
        while below < count and keys[order[below]] < keys[i] + band - reach:
            below += 1
        for first, limit in ((rank + 1, keys[i] + reach), (below, keys[i] + band + reach)):
            for other in range(first, min(first + _MOST_SCANNED, count)):
                j = order[other]
                if keys[j] > limit:
                    break
                if abs(places[i, 1] - places[j, 1]) <= reach:
                    pairs[found, 0], pairs[found, 1], found = i, j, found + 1
    return pairs[:found]
