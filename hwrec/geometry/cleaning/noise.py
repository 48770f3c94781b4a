"""Smooths sensor noise, which shows as a bend one way at one point and the other way at the next.

Only bends across the pen's way count: along it, they are the uneven pace at which a device reports a sound stroke.
"""

import math

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.paths import Paths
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


def without_noise(paths: Paths, sketch: Sketch) -> Paths:
    noise = measure_noise(paths.nodes, paths.starts, sketch.usual)
    if not 0 < noise < _MOST_NOISE * sketch.usual:
        return paths
    return paths._replace(nodes=_smoothed(paths.nodes, paths.starts, _WINDOW * noise))


@kernel
def measure_noise(nodes: Floats, starts: Ints, usual: float) -> float:
    """Its standard deviation, or 0 if that does no harm. Corners are few, so a median overlooks them."""
    variances, count, reversals = np.empty(len(nodes)), 0, 0
    for p in range(len(starts) - 1):
        for i in range(starts[p] + 1, starts[p + 1] - 2):
            ux, uy = nodes[i, 0] - nodes[i - 1, 0], nodes[i, 1] - nodes[i - 1, 1]
            vx, vy = nodes[i + 1, 0] - nodes[i, 0], nodes[i + 1, 1] - nodes[i, 1]
            wx, wy = nodes[i + 2, 0] - nodes[i + 1, 0], nodes[i + 2, 1] - nodes[i + 1, 1]
            x, y = ux + vx + wx, uy + vy + wy
            bends = ((vx - ux) * y - (vy - uy) * x) * ((vx - wx) * y - (vy - wy) * x) / (x * x + y * y + 1e-60)
            variances[count], count, reversals = bends / _MEDIAN_PRODUCT, count + 1, reversals + (ux * vx + uy * vy < 0)
    least, large = (usual * (_LEAST_DENSE_NOISE if reversals > _DENSE * count else _LEAST_NOISE)) ** 2, 0
    for variance in variances[:count]:
        large += variance > least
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
