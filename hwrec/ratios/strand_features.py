"""What the `context` term is told of each strand: its own shape, the ink around it, its course and its place."""

import math

import numpy as np

from hwrec.arrays import Floats
from hwrec.geometry.strands import Strands
from hwrec.kernels import allocating, inner, kernel

_DIRECTIONS = 4
_OWN_CELLS, _AROUND_CELLS = 5, 8
_HEADINGS, _BEYOND = 6, (2, 5)  # places along a strand; samples past each of its ends
_REACH = 2.2  # units to either side that the map of the surroundings shows
_FOCUS_X, _FOCUS_Y = 1.1, 1.5  # units from its centre at which that map has a quarter of its resolution
_MOST_NEIGHBOURS = 24  # strands to either side; more are a tangle

FEATURES = {
    "own directions": _OWN_CELLS**2 * _DIRECTIONS,
    "directions and ends around": _AROUND_CELLS**2 * (_DIRECTIONS + 1),
    "headings": 2 * (_HEADINGS + 2 * len(_BEYOND)),
    "size, place and gaps": 24,
}
SIGNATURE = "; ".join(f"{name} {count}" for name, count in FEATURES.items())
_AROUND, _COURSE, _PLACE, FEATURE_COUNT = np.cumsum(list(FEATURES.values())).tolist()


def strand_features(row: Strands) -> Floats:
    """(strands, FEATURE_COUNT)."""
    return _features(row.samples, row.strands, row.slant)


@kernel
def _features(samples: Floats, strands: np.ndarray, slant: float) -> Floats:
    features = np.zeros((len(strands), FEATURE_COUNT), np.float32)
    steps = _steps(samples)
    for k in range(len(strands)):
        values = features[k]
        _map_own(steps, strands[k], values[:_AROUND])
        for near in range(max(k - _MOST_NEIGHBOURS, 0), min(k + _MOST_NEIGHBOURS + 1, len(strands))):
            if strands[near].x0 < strands[k].x + _REACH and strands[near].x1 > strands[k].x - _REACH:
                _map_around(samples, steps, strands[k], strands[near], values[_AROUND:_COURSE])
        for i in range(_COURSE):
            values[i] = math.sqrt(values[i])
        _course(samples, strands, strands[k], values[_COURSE:_PLACE])
        _place(samples, strands, k, slant, values[_PLACE:])
    return features


@allocating
def _steps(samples: Floats) -> Floats:
    """(samples, 4): x, y, length and direction (0 to _DIRECTIONS) of the step to each sample from the one before."""
    steps = np.zeros((len(samples), 4))
    for s in range(1, len(samples)):
        dx, dy = samples[s, 0] - samples[s - 1, 0], samples[s, 1] - samples[s - 1, 1]
        steps[s, 0], steps[s, 1], steps[s, 2] = samples[s, 0] - dx / 2, samples[s, 1] - dy / 2, math.hypot(dx, dy)
        steps[s, 3] = (math.atan2(dy, dx) / math.pi + 1) * _DIRECTIONS
    return steps


@inner
def _add(cells: Floats, size: int, plane: int, u: float, v: float, mass: float) -> None:
    """Shares a mass among the four cells around (u, v), each of which runs from -1 to 1."""
    across, down = (min(max(u, -1.0), 1.0) + 1) * (size - 1) / 2, (min(max(v, -1.0), 1.0) + 1) * (size - 1) / 2
    column, row = min(int(across), size - 2), min(int(down), size - 2)
    right, lower, cell = across - column, down - row, (plane * size + row) * size + column
    cells[cell] += mass * (1 - right) * (1 - lower)
    cells[cell + 1] += mass * right * (1 - lower)
    cells[cell + size] += mass * (1 - right) * lower
    cells[cell + size + 1] += mass * right * lower


@inner
def _add_directed(cells: Floats, size: int, direction: float, u: float, v: float, mass: float) -> None:
    plane = int(direction)
    _add(cells, size, plane % _DIRECTIONS, u, v, mass * (plane + 1 - direction))
    _add(cells, size, (plane + 1) % _DIRECTIONS, u, v, mass * (direction - plane))


@inner
def _map_own(steps: Floats, strand: np.record, cells: Floats) -> None:
    width, height = strand.x1 - strand.x0, strand.y1 - strand.y0
    half_x, half_y = max(width, 0.5 * height, 0.3) / 2, max(height, 0.5 * width, 0.3) / 2
    for s in range(strand.first + 1, strand.last + 1):
        u = (steps[s, 0] - (strand.x0 + strand.x1) / 2) / half_x
        v = (steps[s, 1] - (strand.y0 + strand.y1) / 2) / half_y
        _add_directed(cells, _OWN_CELLS, steps[s, 3], u, v, 6 * steps[s, 2] / (half_x + half_y))


@inner
def _seen_from(strand: np.record, x: float, y: float) -> tuple[float, float, float]:
    """A point's place in the map around a strand, and how much it counts. The map's centre leans to the middle line."""
    dx, dy = x - strand.x, y - 0.6 * strand.y
    u, v = dx / (abs(dx) + _FOCUS_X) * (1 + _FOCUS_X / _REACH), dy / (abs(dy) + _FOCUS_Y) * 1.55
    return u, v, max(1 - abs(dx) / _REACH, 0.0)


@inner
def _map_around(samples: Floats, steps: Floats, strand: np.record, near: np.record, cells: Floats) -> None:
    for s in range(near.first + 1, near.last + 1):
        u, v, weight = _seen_from(strand, steps[s, 0], steps[s, 1])
        _add_directed(cells, _AROUND_CELLS, steps[s, 3], u, v, 6 * weight * steps[s, 2])
    for s, onward in ((near.first, near.before), (near.last, near.after)):
        if onward < 0:
            u, v, weight = _seen_from(strand, samples[s, 0], samples[s, 1])
            _add(cells, _AROUND_CELLS, _DIRECTIONS, u, v, 1.5 * weight)


@inner
def _heading(samples: Floats, start: int, end: int, values: Floats, place: int) -> None:
    dx, dy = samples[end, 0] - samples[start, 0], samples[end, 1] - samples[start, 1]
    length = math.hypot(dx, dy) + 0.02
    values[2 * place], values[2 * place + 1] = dx / length, dy / length


@inner
def _course(samples: Floats, strands: np.ndarray, strand: np.record, values: Floats) -> None:
    span = strand.last - strand.first
    for k in range(_HEADINGS):
        start = strand.first + span * k // _HEADINGS
        _heading(samples, start, max(strand.first + span * (k + 1) // _HEADINGS, start + 1), values, k)
    earliest = strands[strand.before].first if strand.before >= 0 else strand.first
    latest = strands[strand.after].last if strand.after >= 0 else strand.last
    for k in range(len(_BEYOND)):
        _heading(samples, max(strand.first - _BEYOND[k], earliest), strand.first, values, _HEADINGS + 2 * k)
        _heading(samples, strand.last, min(strand.last + _BEYOND[k], latest), values, _HEADINGS + 2 * k + 1)


@inner
def _place(samples: Floats, strands: np.ndarray, k: int, slant: float, values: Floats) -> None:
    strand, left, right = strands[k], strands[max(k - 1, 0)], strands[min(k + 1, len(strands) - 1)]
    # The clear width to either side, between all the ink before it and all the ink after.
    end_before, start_after = strand.x0 - 4.0, strand.x1 + 4.0
    for near in range(max(k - 6, 0), k):
        end_before = max(end_before, strands[near].x1)
    for near in range(k + 1, min(k + 7, len(strands))):
        start_after = min(start_after, strands[near].x0)
    gap_before, gap_after = min(strand.x0, start_after) - end_before, start_after - max(strand.x1, end_before)
    measures = (
        strand.y,
        strand.y0,
        strand.y1,
        2 * (strand.x1 - strand.x0),
        strand.y1 - strand.y0,
        math.log(strand.ink + 0.1),
        3 * (samples[strand.first, 0] - strand.x),
        3 * (samples[strand.last, 0] - strand.x),
        samples[strand.first, 1],
        samples[strand.last, 1],
        3 * (strand.x - left.x),
        3 * (right.x - strand.x),
        2 * gap_before,
        2 * gap_after,
        math.tanh(6 * gap_before),
        math.tanh(6 * gap_after),
        2.0 * (strand.before < 0),
        2.0 * (strand.after < 0),
        strands[strand.before].x - strand.x if strand.before >= 0 else 0.0,
        strands[strand.after].x - strand.x if strand.after >= 0 else 0.0,
        2.0 * (k == 0),
        2.0 * (k == len(strands) - 1),
        3 * slant,
        math.log(min(len(strands), 60) / 12),
    )
    for i in range(len(measures)):
        values[i] = 1.5 * math.asinh(measures[i])
