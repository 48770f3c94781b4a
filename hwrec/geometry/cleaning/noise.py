"""Smooths sensor noise, which shows as a bend one way at one point and the other way at the next.

Only bends across the pen's way count: along it, they are the uneven pace at which a device reports a sound stroke.
And only a path's vertices do, so that repeating or interpolating points hides nothing.
"""

import math

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.paths import Paths, distances_along, lies_between
from hwrec.geometry.sketch import Sketch
from hwrec.kernels import ascending, kernel

# Of the usual size. Coarse tablets are read well with more noise than a pen that it turns back at every other point.
_LEAST_NOISE, _LEAST_DENSE_NOISE = 0.008, 0.002
_DENSE = 0.2  # of the steps, that turn back
_MOST_NOISE = 0.08  # more is a zigzag that was meant
_LEAST_BENDS = 24  # from which noise can be told
_MEDIAN_PRODUCT = 1.34  # of successive bends, negated, in variances of the noise
_SURENESS = 2.0  # standard errors by which more than half of the bends must show it
_WINDOW = 2.9  # deviations of the noise between the means of the nodes before and after, where smoothing stops
_MOST_NEIGHBOURS = 64  # to either side
_IN_LINE = 1e-5  # of the usual size: a node so near the straight way is no vertex


def without_noise(paths: Paths, sketch: Sketch) -> Paths:
    noise = measure_noise(paths.nodes, paths.starts, sketch.usual)
    if not 0 < noise < _MOST_NOISE * sketch.usual:
        return paths
    places, vertices, starts = find_vertices(paths.nodes, paths.starts, sketch.usual)
    smooth, along = _smoothed(vertices, starts, _WINDOW * noise), distances_along(paths.nodes)
    return paths._replace(nodes=np.stack([np.interp(along, along[places], axis) for axis in smooth.T], axis=1))


@kernel
def find_vertices(nodes: Floats, starts: Ints, usual: float) -> tuple[Ints, Floats, Ints]:
    """The nodes at which paths end or bend: their numbers, their places, and where each path's begin."""
    numbers, own_starts, count = np.empty(len(nodes), np.int64), np.empty(len(starts), np.int64), 0
    for p in range(len(starts) - 1):
        own_starts[p], numbers[count], count = count, starts[p], count + 1
        for i in range(starts[p] + 1, starts[p + 1]):
            is_last = i + 1 == starts[p + 1]
            if is_last or not lies_between(nodes, numbers[count - 1], i, i + 1, _IN_LINE * usual):
                numbers[count], count = i, count + 1
    own_starts[len(starts) - 1], vertices = count, np.empty((count, 2))
    for k in range(count):
        vertices[k, 0], vertices[k, 1] = nodes[numbers[k], 0], nodes[numbers[k], 1]
    return numbers[:count], vertices, own_starts


@kernel
def measure_noise(nodes: Floats, starts: Ints, usual: float) -> float:
    """Its standard deviation, or 0 if that does no harm. Corners are few, so a median overlooks them."""
    _, nodes, starts = find_vertices(nodes, starts, usual)
    variances, count, reversals, large, large_if_dense = np.empty(len(nodes)), 0, 0, 0, 0
    for p in range(len(starts) - 1):
        for i in range(starts[p] + 1, starts[p + 1] - 2):
            ux, uy = nodes[i, 0] - nodes[i - 1, 0], nodes[i, 1] - nodes[i - 1, 1]
            vx, vy = nodes[i + 1, 0] - nodes[i, 0], nodes[i + 1, 1] - nodes[i, 1]
            wx, wy = nodes[i + 2, 0] - nodes[i + 1, 0], nodes[i + 2, 1] - nodes[i + 1, 1]
            x, y = ux + vx + wx, uy + vy + wy
            bends = ((vx - ux) * y - (vy - uy) * x) * ((vx - wx) * y - (vy - wy) * x) / (x * x + y * y + 1e-60)
            variances[count], reversals = bends / _MEDIAN_PRODUCT, reversals + (ux * vx + uy * vy < 0)
            is_stair = ux * uy == 0 or vx * vy == 0  # of a coarse tablet, which does no harm
            large += variances[count] > (usual * _LEAST_NOISE) ** 2 and not is_stair
            large_if_dense += variances[count] > (usual * _LEAST_DENSE_NOISE) ** 2
            count += 1
    large = large_if_dense if reversals > _DENSE * count else large
    if count < _LEAST_BENDS or large <= (count + _SURENESS * math.sqrt(count)) / 2:
        return 0.0
    return math.sqrt(variances[ascending(variances, count)[count // 2]])


@kernel
def _smoothed(nodes: Floats, starts: Ints, window: float) -> Floats:
    """Each node as the mean of its neighbours: many where the pen is slow, and few where it is fast."""
    smooth = np.empty((len(nodes), 2))
    for p in range(len(starts) - 1):
        first, last = starts[p], starts[p + 1] - 1
        for i in range(first, last + 1):
            sum_x, sum_y = nodes[i, 0], nodes[i, 1]
            x, y, weight, across, down = sum_x, sum_y, 1.0, 0.0, 0.0
            for away in range(1, _MOST_NEIGHBOURS + 1):
                before, after = max(i - away, first), min(i + away, last)
                across, down = across + nodes[after, 0] - nodes[before, 0], down + nodes[after, 1] - nodes[before, 1]
                if across**2 + down**2 > (2 * window * away) ** 2:
                    break
                # Summing the running sums weighs near neighbours most.
                sum_x, sum_y = sum_x + nodes[before, 0] + nodes[after, 0], sum_y + nodes[before, 1] + nodes[after, 1]
                x, y, weight = x + sum_x, y + sum_y, weight + 2 * away + 1
            smooth[i, 0], smooth[i, 1] = x / weight, y / weight
    return smooth
