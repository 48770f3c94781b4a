"""Puts ink into a canonical place, size, direction and order."""

from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import ascending, inner, kernel

# Rounding to this lattice makes shifted or scaled copies of the same ink equal to the last bit.
_LATTICE = float(2**24)


class Paths(NamedTuple):
    """Chains of neighbouring points, within the unit square. Only stray points lie outside it."""

    nodes: Floats  # (n, 2), one for each input point
    starts: Ints  # (paths + 1,); no path is empty
    source: Ints  # (n,), the input point of each node
    frame: tuple[float, float, float]  # an input point is node * frame[2] + frame[:2]


def follow_pen(points: Floats, starts: Ints) -> Paths:
    """Each stroke as a path."""
    return Paths(*canonical_paths(points, starts))


def distances_along(nodes: Floats) -> Floats:
    return np.append(0.0, np.hypot(*np.diff(nodes, axis=0).T).cumsum())


@inner
def lies_between(nodes: Floats, before: int, i: int, after: int, slack: float) -> bool:
    """Whether a node is on the straight way between two others, as an interpolated point is."""
    ux, uy = nodes[i, 0] - nodes[before, 0], nodes[i, 1] - nodes[before, 1]
    vx, vy = nodes[after, 0] - nodes[i, 0], nodes[after, 1] - nodes[i, 1]
    return ux * vx + uy * vy >= 0 and (ux * vy - uy * vx) ** 2 <= slack**2 * ((ux + vx) ** 2 + (uy + vy) ** 2)


@kernel
def canonical_paths(points: Floats, starts: Ints) -> tuple[Floats, Ints, Ints, tuple[float, float, float]]:
    count = len(points)
    x0 = y0 = np.inf
    x1 = y1 = -np.inf
    for i in range(count):
        x0, x1 = min(x0, points[i, 0]), max(x1, points[i, 0])
        y0, y1 = min(y0, points[i, 1]), max(y1, points[i, 1])
    half = max(x1 / 2 - x0 / 2, y1 / 2 - y0 / 2)  # halved so that no finite input overflows
    if half < 1e-300:
        half = 0.5
    unit = np.empty((count, 2))
    for i in range(count):
        unit[i, 0] = np.rint((points[i, 0] / 2 - x0 / 2) / half * _LATTICE) / _LATTICE
        unit[i, 1] = np.rint((points[i, 1] / 2 - y0 / 2) / half * _LATTICE) / _LATTICE

    strokes = len(starts) - 1
    keys = np.empty(strokes)
    directions = np.empty(strokes, np.int64)
    for stroke in range(strokes):
        first, last = starts[stroke], starts[stroke + 1] - 1
        i, j = first, last
        while i < j and unit[i, 0] == unit[j, 0] and unit[i, 1] == unit[j, 1]:
            i, j = i + 1, j - 1
        backward = i < j and (unit[j, 0] < unit[i, 0] or (unit[j, 0] == unit[i, 0] and unit[j, 1] < unit[i, 1]))
        directions[stroke] = -1 if backward else 1
        # Any key will do that depends on the stroke alone; sums on the lattice are exact in either direction.
        sum_x = sum_y = 0.0
        for i in range(first, last + 1):
            sum_x, sum_y = sum_x + unit[i, 0], sum_y + unit[i, 1]
        keys[stroke] = (sum_x + sum_y / 1021) / max(last + 1 - first, 1) + (last - first) * 1e-10

    nodes = np.empty((count, 2))
    source = np.empty(count, np.int64)
    path_starts = np.empty(strokes + 1, np.int64)
    path_starts[0] = node = paths = 0
    for stroke in ascending(keys, strokes):
        length = starts[stroke + 1] - starts[stroke]
        i = starts[stroke] if directions[stroke] > 0 else starts[stroke + 1] - 1
        for _ in range(length):
            nodes[node, 0], nodes[node, 1], source[node] = unit[i, 0], unit[i, 1], i
            node, i = node + 1, i + directions[stroke]
        if length:
            paths += 1
            path_starts[paths] = node
    return nodes, path_starts[: paths + 1], source, (x0, y0, 2 * half)
