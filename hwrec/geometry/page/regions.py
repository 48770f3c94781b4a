"""Cuts a page into rows of writing, which are then read independently."""

import math
from bisect import bisect
from dataclasses import dataclass

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.geometry.page.cores import core_extents
from hwrec.geometry.paths import Paths
from hwrec.geometry.row import measure_extents

_REACH = 2.5  # letter heights from a path to its neighbour in a row
_FEW = 64  # paths, of which every pair is compared
_MOST_NEIGHBOURS = 300  # for each path on average: denser ink is a tangle, with no rows to find
_NEAR_ROWS = 16  # above and below a chain, that it may belong to
_ROW_REACH = 1.25  # letter heights from a row's middle line to a path of its own
_ONE_ROW, _SPECK = 1.6, 0.2  # usual heights: ink no taller than the first is one row, paths under the second aside
_LEAST_SLOPE = 0.05  # from which chains are sought again, in the levelled ink
_FULL_ROW_ONE_IN = 4  # a row sets the page's letter height if it has one path for so many of the longest row's
_LEAST_ROW, _LEAST_SHORT_ROW = 0.08, 0.35  # of that height
_SHORT = 2  # paths: a chain of no more may be a part of one letter

# A path dwarfs one that it is so many times as tall as, within this gap and rise in its own heights.
_DWARFING, _DWARFING_GAP, _DWARFING_RISE = 1.8, 1.5, 0.9
_GIANT, _LETTER = 2.2, 0.5  # usual heights, from which a path may be a giant, and counts as a letter beside one
_BESIDE_GIANT = 6  # letters
_RULING, _BESIDE_RULING = 5.0, 2  # likewise, for a line so tall, also against its width, that two joined words will do
_TALL_OF_LEAST, _TALL_OF_USUAL = 0.4, 0.03  # of those two heights: a lower path joins no chain
_LEVEL_SLACK = 0.05  # of the lesser path's height, by which its centre may lie outside the greater path
_RISE_COST = 3  # of a link, against 1 for as much gap
_HEIGHT_RANK = 2 / 3  # the quantile of its paths' heights that is a chain's letter height
_LEVEL_PRIOR = 3  # squared letter heights of level run, which keep a short chain from tilting

# In letter heights: the rise within which a chain belongs to a row.
_RISE, _SHORT_RISE = 0.6, 0.85
_DRIFT, _DRIFT_REACH = 0.03, 10  # more rise for each letter height between them, up to so many
_STACKED_RISE, _STACKED_GAP = 0.62, 0.3  # the strokes of one letter: their rise, of both heights together, and gap
_LETTER_PATHS = 3  # a row of no more may be one letter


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


def find_rows(
    paths: Paths, members: Ints, extents: np.ndarray, least_height: float, by_cores: bool = False
) -> list[Ints]:
    """The paths of each row, from the top down. Paths that are near no row are left out.

    `by_cores` is for writing with ascenders and descenders.
    """
    extents = core_extents(paths, members, extents) if by_cores else extents
    heights = extents["y1"] - extents["y0"]
    upright = np.sort(heights[~extents["is_flat"]])
    if not len(upright) or upright[-1] == 0:
        return [members]
    # A joined word may be one path, so one ruling could outweigh several.
    weights = np.minimum(upright, _GIANT * upright[-min(2, len(upright))]) if by_cores else upright
    usual = max(float(upright[np.searchsorted(np.cumsum(weights), weights.sum() / 2)]), least_height)
    tall = extents[heights > _SPECK * usual]
    if not len(tall) or tall["y1"].max() - tall["y0"].min() < _ONE_ROW * usual:
        return [members]

    bands = _chains(extents, usual, least_height)
    moments = np.array([(band.x1 - band.x0) ** 3 for band in bands]) + 1e-30
    slope = float(np.average([band.slope for band in bands], weights=moments)) if bands else 0.0
    if abs(slope) > _LEAST_SLOPE and not by_cores:
        extents = measure_extents(paths.nodes, paths.starts, members, math.atan(slope))
        bands = _chains(extents, usual, least_height)
    if not bands:
        return [members]
    rows = _merge(bands, extents, by_cores)
    tallest = max(row.height for row in rows if len(row.members) * _FULL_ROW_ONE_IN >= len(rows[0].members))
    # A few small strokes by themselves are stray marks, not a line of small writing.
    rows = [
        row for row in rows if row.height > tallest * (_LEAST_ROW if len(row.members) > _SHORT else _LEAST_SHORT_ROW)
    ]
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


def touching(extents: np.ndarray, slack: Floats) -> Ints:
    """(2, pairs): each path with those whose boxes lie within its slack. In a tangle, each with the first."""
    pairs = neighbours(extents, slack, slack)
    if pairs is None:
        return np.array([np.arange(len(extents)), np.zeros(len(extents), int)])
    one, other = pairs
    gaps = [
        np.maximum(extents[low][one] - extents[high][other], extents[low][other] - extents[high][one])
        for low, high in (("x0", "x1"), ("y0", "y1"))
    ]
    return pairs[:, np.maximum(*gaps) <= slack[one]]


def _chains(extents: np.ndarray, usual: float, least_height: float) -> list[_Band]:
    """Chains of tall paths, each linked to the nearest one of like height and level on either side."""
    heights, (x, y) = extents["y1"] - extents["y0"], _centres(extents)
    pairs = neighbours(extents, _REACH * heights, heights / 2)
    if pairs is None:
        return []
    i, j = pairs
    gap = np.maximum(extents["x0"][j] - extents["x1"][i], extents["x0"][i] - extents["x1"][j])
    rise, is_flat = abs(y[i] - y[j]), extents["is_flat"]
    is_near = (gap < _DWARFING_GAP * heights[i]) & (rise < _DWARFING_RISE * heights[i])
    dwarfs = (heights[i] >= _DWARFING * heights[j]) & is_near & ~is_flat[i]
    # A bracket or a drawing stands beside many letters; a large letter, only beside a few strokes of its own.
    beside = np.bincount(i[dwarfs & (heights[j] > _LETTER * usual)], minlength=len(extents))
    is_giant = (heights > _GIANT * usual) & (beside >= _BESIDE_GIANT)
    is_giant |= (heights > _RULING * np.maximum(usual, extents["x1"] - extents["x0"])) & (beside >= _BESIDE_RULING)
    is_tall: Flags = ~is_flat & ~is_giant & (heights > max(_TALL_OF_LEAST * least_height, _TALL_OF_USUAL * usual))
    is_tall[j[dwarfs & ~is_giant[i]]] = False

    lesser, greater = np.minimum(heights[i], heights[j]), np.maximum(heights[i], heights[j])
    level = is_tall[i] & is_tall[j] & (i != j) & (rise < greater / 2 + _LEVEL_SLACK * lesser) & (gap < _REACH * lesser)
    i, j, cost = i[level], j[level], (np.maximum(gap, 0) + _RISE_COST * rise)[level]
    order = np.lexsort((j, cost))
    best = order[np.unique((2 * i + (x[j] > x[i]))[order], return_index=True)[1]]
    chain = connected(len(extents), i[best], j[best])
    tall = np.flatnonzero(is_tall)
    return [_band(tall[group], extents) for group in groups_of(chain[tall])]


def connected(count: int, one: Ints, other: Ints) -> Ints:
    """For each of `count` items, a number that it shares with all that the links from `one` to `other` lead to."""
    i, j = np.append(one, other), np.append(other, one)
    group = np.arange(count)
    while (group[i] != group[j]).any():
        np.minimum.at(group, group[i], group[j])
        group = group[group]
    return group


def groups_of(numbers: Ints) -> list[Ints]:
    """The places of the items that share each number."""
    order = np.argsort(numbers, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(numbers[order])) + 1) if len(order) else []


def _band(members: Ints, extents: np.ndarray) -> _Band:
    own = extents[members]
    (x, y), heights = _centres(own), np.sort(own["y1"] - own["y0"])
    height, mean_x, mean_y = float(heights[int(len(heights) * _HEIGHT_RANK)]), float(x.mean()), float(y.mean())
    slope = float((x - mean_x) @ y / ((x - mean_x) @ (x - mean_x) + _LEVEL_PRIOR * height**2))
    return _Band(members, float(own["x0"].min()), float(own["x1"].max()), mean_x, mean_y, slope, height)


def _merge(bands: list[_Band], extents: np.ndarray, by_cores: bool) -> list[_Band]:
    """Joins chains that lie on one line, however far apart, the longest first."""
    rows: list[_Band] = []
    levels: list[tuple[float, int]] = []  # of each row's first chain, in order
    for band in sorted(bands, key=lambda band: -len(band.members) * band.height):
        place = bisect(levels, (band.y, 0))
        near = levels[max(place - _NEAR_ROWS, 0) : place + _NEAR_ROWS]
        cost, k = min(((_distance(rows[k], band, by_cores), k) for _, k in near), default=(1.0, 0))
        if cost < 1:
            rows[k] = _band(np.append(rows[k].members, band.members), extents)
        else:
            levels.insert(place, (band.y, len(rows)))
            rows.append(band)
    return rows


def _distance(row: _Band, band: _Band, by_cores: bool) -> float:
    """Under 1 if the band belongs to the row."""
    between = (max(row.x0, band.x0) + min(row.x1, band.x1)) / 2
    across = max(row.x0, band.x0) - min(row.x1, band.x1)
    rise = abs(row.y + row.slope * (between - row.x) - band.y - band.slope * (between - band.x))
    height = max(row.height, band.height)
    is_stacked = across < _STACKED_GAP * height and not by_cores
    if is_stacked and len(band.members) <= _SHORT and len(row.members) <= _LETTER_PATHS:
        return rise / (_STACKED_RISE * (row.height + band.height))  # the upper and lower strokes of one letter
    if len(band.members) <= _SHORT and across < height:
        return rise / (_SHORT_RISE * height)
    return rise / (_RISE * height + _DRIFT * min(max(across, 0), _DRIFT_REACH * height))
