"""Sets a row of ordinary handwriting level and upright, with its middle line at y = 0 and its x-height near 1."""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import allocating, inner, kernel

_SLOPE_PRIOR = 12.0  # times the variance in y, added to that in x: a short word's own shape is no slope
_SLANT_PRIOR = 3.0  # units of upright ink, so that a lone stroke keeps its lean
_FLAT_WEIGHT = 0.3  # of level ink against upright ink: bars and strikes say little of the letters' height
_SPREADS = 1.15  # units in the spread of y between its 15th and 85th percentiles
_WANDER = 5.0  # units along the row within which the middle line is steady
_GRAINS_IN_DEVIATION, _MOST_GRAINS = 3.0, 200_000
_BINS, _BINNED_DEVIATIONS = 96, 4.0


class Upright(NamedTuple):
    nodes: Floats  # (n, 2): those of the row's paths, one path after another
    starts: Ints  # (members + 1,)
    unit: float  # in the units of the ink that was given
    slant: float  # that was taken out; positive leans right


def set_upright(nodes: Floats, starts: Ints, members: Ints, angle: float = 0.0) -> Upright:
    """`angle` is the direction in which the row is known to run, roughly."""
    return Upright(*_set_upright(nodes, starts, members, angle))


@kernel
def _set_upright(given: Floats, given_starts: Ints, members: Ints, angle: float) -> tuple[Floats, Ints, float, float]:
    starts = np.zeros(len(members) + 1, np.int64)
    for m in range(len(members)):
        starts[m + 1] = starts[m] + given_starts[members[m] + 1] - given_starts[members[m]]
    nodes, cos, sin = np.empty((starts[-1], 2)), math.cos(angle), math.sin(angle)
    for m in range(len(members)):
        for i in range(starts[m], starts[m + 1]):
            x, y = given[given_starts[members[m]] + i - starts[m]]
            nodes[i, 0], nodes[i, 1] = cos * x + sin * y, cos * y - sin * x

    deviation = _level(nodes, starts)
    least = max(_flat_length(nodes, starts), 1e-9)
    grains = _grains(nodes, starts, max(deviation, least / 2) / _GRAINS_IN_DEVIATION)
    for _ in range(2):
        middle, spread = _middle_and_spread(grains, max(deviation, least))
        _follow_middle(nodes, grains, middle, max(spread, least))
    middle, spread = _middle_and_spread(grains, max(deviation, least))
    unit = max(spread, least)

    lean, upright = 0.0, _SLANT_PRIOR * unit
    for _, _, dx, dy in grains:
        if abs(dx) < 1.2 * abs(dy):
            lean, upright = lean - (dx if dy > 0 else -dx), upright + abs(dy)
    for i in range(len(nodes)):
        nodes[i, 1] = (nodes[i, 1] - middle) / unit
        nodes[i, 0] = nodes[i, 0] / unit + lean / upright * nodes[i, 1]
    return nodes, starts, unit, lean / upright


@inner
def _weight(dx: float, dy: float) -> float:
    return abs(dy) + _FLAT_WEIGHT * abs(dx)


@inner
def _level(nodes: Floats, starts: Ints) -> float:
    """Centres the nodes and turns their slope away. Returns the standard deviation of y about the sloping line."""
    total, sx, sy, sxx, sxy, syy, within = 1e-30, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0
    for path in range(len(starts) - 1):
        total_before, sy_before, syy_before = total, sy, syy
        for i in range(starts[path] + 1, starts[path + 1]):
            dx, dy = nodes[i, 0] - nodes[i - 1, 0], nodes[i, 1] - nodes[i - 1, 1]
            x, y, w = nodes[i, 0] - dx / 2, nodes[i, 1] - dy / 2, _weight(dx, dy)
            total, sx, sy = total + w, sx + w * x, sy + w * y
            sxx, sxy = sxx + w * (x * x + dx * dx / 12), sxy + w * (x * y + dx * dy / 12)
            syy += w * (y * y + dy * dy / 12)
        within += syy - syy_before - (sy - sy_before) ** 2 / max(total - total_before, 1e-30)
    x0, y0 = (sx / total, sy / total) if total > 1e-20 else (nodes[0, 0], nodes[0, 1])
    sxx, sxy, syy = sxx - sx * x0, sxy - sx * y0, syy - sy * y0
    about = max(syy - sxy * sxy / max(sxx, 1e-30), 0.0)
    slope = sxy / max(sxx + _SLOPE_PRIOR * max(about, within), 1e-30)
    cos, sin = math.cos(math.atan(slope)), math.sin(math.atan(slope))
    for i in range(len(nodes)):
        x, y = nodes[i, 0] - x0, nodes[i, 1] - y0
        nodes[i, 0], nodes[i, 1] = cos * x + sin * y, cos * y - sin * x
    return math.sqrt(max(syy - 2 * slope * sxy + slope * slope * sxx, 0.0) / total)


@inner
def _flat_length(nodes: Floats, starts: Ints) -> float:
    """A unit for a row of nothing but dashes or dots, which has no height. Near 0 for any other."""
    least, reach = np.inf, 0.0
    for path in range(len(starts) - 1):
        length = 0.0
        for i in range(starts[path] + 1, starts[path + 1]):
            length += abs(nodes[i, 0] - nodes[i - 1, 0]) - 2 * abs(nodes[i, 1] - nodes[i - 1, 1])
        least, reach = min(least, length), max(reach, abs(nodes[starts[path], 0]), abs(nodes[starts[path], 1]))
    return max(least / 2, reach / 500)


@allocating
def _grains(nodes: Floats, starts: Ints, step: float) -> Floats:
    """(grains, 4): x, y, dx and dy of even steps along the paths, so that the sampling rate does not count."""
    length = 0.0
    for path in range(len(starts) - 1):
        for i in range(starts[path] + 1, starts[path + 1]):
            length += math.hypot(nodes[i, 0] - nodes[i - 1, 0], nodes[i, 1] - nodes[i - 1, 1])
    step = max(step, length / _MOST_GRAINS)
    grains, count = np.empty((int(length / step) + 2 * len(starts), 4)), 0
    points, nearest = np.empty((len(grains), 2)), np.empty(len(grains), np.int64)
    for path in range(len(starts) - 1):
        for s in range(1, resample(nodes, starts[path], starts[path + 1], step, points, nearest, 0)):
            for axis in range(2):
                grains[count, axis] = (points[s, axis] + points[s - 1, axis]) / 2
                grains[count, axis + 2] = points[s, axis] - points[s - 1, axis]
            count += 1
    return grains[:count]


@inner
def resample(nodes: Floats, start: int, end: int, step: float, points: Floats, nearest: Ints, at: int) -> int:
    """Writes two or more even points of nodes[start:end], and the node nearest each, from `at`. Returns their end."""
    length = 0.0
    for i in range(start + 1, end):
        length += math.hypot(nodes[i, 0] - nodes[i - 1, 0], nodes[i, 1] - nodes[i - 1, 1])
    steps = max(int(length / step + 0.5), 1)
    before, after, passed, span = start, start, 0.0, 0.0
    for s in range(steps + 1):
        place = length * s / steps
        while after < end - 1 and passed + span < place:
            before, after, passed = after, after + 1, passed + span
            span = math.hypot(nodes[after, 0] - nodes[before, 0], nodes[after, 1] - nodes[before, 1])
        t = min((place - passed) / max(span, 1e-30), 1.0)
        for axis in range(2):
            points[at + s, axis] = nodes[before, axis] * (1 - t) + nodes[after, axis] * t
        nearest[at + s] = before if t < 0.5 else after
    nearest[at], nearest[at + steps] = start, end - 1
    return at + steps + 1


@allocating
def _middle_and_spread(grains: Floats, deviation: float) -> tuple[float, float]:
    masses, width, total = np.zeros(_BINS + 1), 2 * _BINNED_DEVIATIONS * deviation / _BINS, 0.0
    for _, y, dx, dy in grains:
        place = min(max(y / width + _BINS / 2, 0.0), _BINS - 1e-9)
        masses[int(place)] += _weight(dx, dy) * (1 - place % 1)
        masses[int(place) + 1] += _weight(dx, dy) * (place % 1)
        total += _weight(dx, dy)
    if total == 0:
        return 0.0, 0.0
    spread = _percentile(masses, 0.85 * total) - _percentile(masses, 0.15 * total)
    return (_percentile(masses, 0.5 * total) - _BINS / 2) * width, _SPREADS * spread * width


@inner
def _percentile(masses: Floats, left: float) -> float:
    for k in range(len(masses)):
        if masses[k] >= left:
            return k - 0.5 + left / masses[k]
        left -= masses[k]
    return float(len(masses))


@allocating
def _follow_middle(nodes: Floats, grains: Floats, middle: float, unit: float) -> None:
    """Shifts nodes and grains up or down by how far the ink around them lies from `middle`."""
    left, right = np.inf, -np.inf
    for x, _ in nodes:
        left, right = min(left, x), max(right, x)
    width = max(unit, (right - left) / _MOST_GRAINS)
    count = int((right - left) / width) + 2
    sums, masses, shifts = np.zeros(count), np.zeros(count), np.empty(count)
    for x, y, dx, dy in grains:
        k = int((x - left) / width + 0.5)
        # Clipped, so that ascenders and descenders do not pull.
        sums[k] += _weight(dx, dy) * min(max(y - middle, -0.8 * unit), 0.8 * unit)
        masses[k] += _weight(dx, dy)
    for k in range(count):
        total, mass = 0.0, unit
        for near in range(max(k - int(3 * _WANDER), 0), min(k + int(3 * _WANDER) + 1, count)):
            nearness = math.exp(-0.5 * ((near - k) / _WANDER) ** 2)
            total, mass = total + nearness * sums[near], mass + nearness * masses[near]
        shifts[k] = total / mass
    for points in (nodes, grains):
        for i in range(len(points)):
            place = max((points[i, 0] - left) / width, 0.0)
            k = min(int(place), count - 2)
            points[i, 1] -= shifts[k] + (shifts[k + 1] - shifts[k]) * (place - k)
