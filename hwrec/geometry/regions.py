"""Cuts a page into rows of writing, which are then read independently."""

import math
from bisect import bisect
from dataclasses import dataclass

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.geometry.paths import Paths
from hwrec.geometry.row import measure_extents

_REACH = 2.5  # letter heights from a path to its neighbour in a row
_FEW = 64  # paths, of which every pair is compared
_MOST_NEIGHBOURS = 300  # for each path on average: denser ink is a tangle, with no rows to find
_NEAR_ROWS = 16  # above and below a chain, that it may belong to
_ROW_REACH = 1.25  # letter heights from a row's middle line to a path of its own


@dataclass(slots=True)
class _Band:
    """A row as it is gathered: its tall paths, and the line through their centres."""

    members: Ints
    x0: float
    x1: float
    x: float
    y: float
    slope: float
    height: float


def find_rows(paths: Paths, members: Ints, extents: np.ndarray, least_height: float) -> list[Ints]:
    """The paths of each row, from the top down. Paths that are near no row are left out."""
    heights = extents["y1"] - extents["y0"]
    upright = np.sort(heights[~extents["is_flat"]])
    if not len(upright) or upright[-1] == 0:
        return [members]
    usual = max(float(upright[np.searchsorted(np.cumsum(upright), upright.sum() / 2)]), least_height)
    tall = extents[heights > 0.2 * usual]
    if not len(tall) or tall["y1"].max() - tall["y0"].min() < 1.6 * usual:
        return [members]

    bands = _chains(extents, usual, least_height)
    moments = np.array([(band.x1 - band.x0) ** 3 for band in bands]) + 1e-30
    slope = float(np.average([band.slope for band in bands], weights=moments)) if bands else 0.0
    if abs(slope) > 0.05:
        extents = measure_extents(paths.nodes, paths.starts, members, math.atan(slope))
        bands = _chains(extents, usual, least_height)
    if not bands:
        return [members]
    rows = _merge(bands, extents)
    tallest = max(row.height for row in rows if len(row.members) * 4 >= len(rows[0].members))
    # A few small strokes by themselves are stray marks, not a line of small writing.
    rows = [row for row in rows if row.height > tallest * (0.08 if len(row.members) > 2 else 0.35)]
    rows.sort(key=lambda row: row.y)

    x, y = _centres(extents)
    nearest, least = np.full(len(extents), -1), np.full(len(extents), _ROW_REACH)
    by_level = np.argsort(y, kind="stable")
    levels = y[by_level]
    for k, row in enumerate(rows):
        reach = _ROW_REACH * row.height + abs(row.slope) * (row.x1 - row.x0 + 2 * _ROW_REACH * row.height)
        near = by_level[slice(*levels.searchsorted([row.y - reach, row.y + reach]))]
        beyond = np.maximum(row.x0 - extents["x1"][near], extents["x0"][near] - row.x1) / 2
        distance = np.maximum(abs(y[near] - row.y - row.slope * (x[near] - row.x)), beyond) / row.height
        nearest[near[distance < least[near]]] = k
        least[near] = np.minimum(least[near], distance)
        nearest[row.members], least[row.members] = k, -1
    order = np.argsort(nearest, kind="stable")
    return np.split(members[order], nearest[order].searchsorted(np.arange(len(rows))))[1:]


def _centres(extents: np.ndarray) -> tuple[Floats, Floats]:
    return (extents["x0"] + extents["x1"]) / 2, (extents["y0"] + extents["y1"]) / 2


def neighbours(extents: np.ndarray, across: Floats, down: Floats) -> Ints | None:
    """(2, pairs): each path with at least those that lie so near it. None for a tangle."""
    count = len(extents)
    if count <= _FEW:
        return np.indices((count, count)).reshape(2, -1)
    import shapely  # slow to import, and a word does not need it

    x0, y0, x1, y1 = (extents[side] for side in ("x0", "y0", "x1", "y1"))
    tree = shapely.STRtree(shapely.box(x0, y0, x1, y1))
    reaches = shapely.box(x0 - across, y0 - down, x1 + across, y1 + down)
    found, total = [], 0
    for first in range(0, count, _FEW):
        found.append(tree.query(reaches[first : first + _FEW]) + np.array([[first], [0]]))
        total += found[-1].shape[1]
        if total > _MOST_NEIGHBOURS * min(count, first + _MOST_NEIGHBOURS * _FEW):
            return None
    return np.concatenate(found, axis=1)


def _chains(extents: np.ndarray, usual: float, least_height: float) -> list[_Band]:
    """Chains of tall paths, each linked to the nearest one of like height and level on either side."""
    heights, (x, y) = extents["y1"] - extents["y0"], _centres(extents)
    pairs = neighbours(extents, _REACH * heights, heights / 2)
    if pairs is None:
        return []
    i, j = pairs
    gap = np.maximum(extents["x0"][j] - extents["x1"][i], extents["x0"][i] - extents["x1"][j])
    rise, is_flat = abs(y[i] - y[j]), extents["is_flat"]
    dwarfs = (heights[i] >= 1.8 * heights[j]) & (gap < 1.5 * heights[i]) & (rise < 0.9 * heights[i]) & ~is_flat[i]
    # A bracket or a drawing stands beside many letters; a large letter, only beside a few strokes of its own.
    beside = np.bincount(i[dwarfs & (heights[j] > 0.5 * usual)], minlength=len(extents))
    is_giant = (heights > 2.2 * usual) & (beside >= 6)
    is_tall: Flags = ~is_flat & ~is_giant & (heights > max(0.4 * least_height, 0.03 * usual))
    is_tall[j[dwarfs & ~is_giant[i]]] = False

    lesser, greater = np.minimum(heights[i], heights[j]), np.maximum(heights[i], heights[j])
    level = is_tall[i] & is_tall[j] & (i != j) & (rise < greater / 2 + 0.05 * lesser) & (gap < _REACH * lesser)
    i, j, cost = i[level], j[level], (np.maximum(gap, 0) + 3 * rise)[level]
    order = np.lexsort((j, cost))
    best = order[np.unique((2 * i + (x[j] > x[i]))[order], return_index=True)[1]]
    chain = connected(len(extents), i[best], j[best])
    tall = np.flatnonzero(is_tall)[np.argsort(chain[is_tall], kind="stable")]
    return [_band(group, extents) for group in np.split(tall, np.flatnonzero(np.diff(chain[tall])) + 1) if len(group)]


def connected(count: int, one: Ints, other: Ints) -> Ints:
    """For each of `count` items, a number that it shares with all that the links from `one` to `other` lead to."""
    i, j = np.append(one, other), np.append(other, one)
    group = np.arange(count)
    while (group[i] != group[j]).any():
        np.minimum.at(group, group[i], group[j])
        group = group[group]
    return group


def _band(members: Ints, extents: np.ndarray) -> _Band:
    own = extents[members]
    (x, y), heights = _centres(own), np.sort(own["y1"] - own["y0"])
    height, mean_x, mean_y = float(heights[len(heights) * 2 // 3]), float(x.mean()), float(y.mean())
    slope = float((x - mean_x) @ y / ((x - mean_x) @ (x - mean_x) + 3 * height**2))
    return _Band(members, float(own["x0"].min()), float(own["x1"].max()), mean_x, mean_y, slope, height)


def _merge(bands: list[_Band], extents: np.ndarray) -> list[_Band]:
    """Joins chains that lie on one line, however far apart, the longest first."""
    rows: list[_Band] = []
    levels: list[tuple[float, int]] = []  # of each row's first chain, in order
    for band in sorted(bands, key=lambda band: -len(band.members) * band.height):
        place = bisect(levels, (band.y, 0))
        near = levels[max(place - _NEAR_ROWS, 0) : place + _NEAR_ROWS]
        cost, k = min(((_distance(rows[k], band), k) for _, k in near), default=(1.0, 0))
        if cost < 1:
            rows[k] = _band(np.append(rows[k].members, band.members), extents)
        else:
            levels.insert(place, (band.y, len(rows)))
            rows.append(band)
    return rows


def _distance(row: _Band, band: _Band) -> float:
    """Under 1 if the band belongs to the row."""
    between = (max(row.x0, band.x0) + min(row.x1, band.x1)) / 2
    across = max(row.x0, band.x0) - min(row.x1, band.x1)
    rise = abs(row.y + row.slope * (between - row.x) - band.y - band.slope * (between - band.x))
    height = max(row.height, band.height)
    if across < 0.3 * height and len(band.members) <= 2 and len(row.members) <= 3:
        return rise / (0.62 * (row.height + band.height))  # the upper and lower strokes of one letter
    if len(band.members) <= 2 and across < height:
        return rise / (0.85 * height)
    return rise / (0.6 * height + 0.03 * min(max(across, 0), 10 * height))
