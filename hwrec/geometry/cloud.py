"""Finds paths in bare points, by nearness and good continuation."""

import math

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.paths import Paths, follow_pen
from hwrec.kernels import ascending, inner, kernel

_NEAREST = 6  # neighbours that a point may link to
_MOST_SCANNED = 1000  # points of a band to either side in x: bounds the search in a blot
_GRAIN = 0.055  # letter heights: points nearer than this are one place, which merges retraced ink
_REACH_IN_SPACINGS = 3.2  # the longest linelet
_SPACING_NEIGHBOUR, _SPACING_RANK = 1, 0.75  # the spacing is this quantile of the distances to this neighbour, from 0
_BLOB_NEIGHBOUR, _BLOB_RANK = 3, 0.9  # the same for blobs, which have to bridge a letter's widest steps
_BLOB_SPACINGS, _BLOB_HEIGHTS = 1.6, 0.2  # the radius of a blob: at first, and at least once a height is known
_HEIGHT_RANK = 0.7  # the quantile of the blobs' heights, point by point, that is the letter height
_MOST_PASSES, _SURE_PASSES = 6.0, 2.8  # of ink along a blob: in one row at most, and in no two rows
_SHRINKING, _MOST_SHRINKINGS = 0.75, 4  # of the radius
_ROUNDS = 14  # of linking
_LAST_COST, _ROUND_SHARE = 1.25, 0.85  # reaches that a linelet may cost in the last round; a round's share of the next
_TURN_COST = 1.2  # lengths of a linelet, for each right angle that it makes
_LONE_TURN = 0.15  # in place of 1 - cos at a lone point, so that chains grow before new ones start


def follow_nearness(points: Floats, reach: float, is_one_letter: bool) -> tuple[Paths, float]:
    """Paths through a cloud, and a first estimate of its letter height. `reach` bounds a linelet, in letter heights."""
    order = np.lexsort((points[:, 1], points[:, 0]))
    unit = follow_pen(points[order], np.array([0, len(points)]))
    # Sorted again, since rounding may have made neighbours in x equal.
    again = np.lexsort((unit.nodes[:, 1], unit.nodes[:, 0]))
    nodes, source = unit.nodes[again], order[unit.source[again]]
    height = 1.0 if is_one_letter else _letter_height(nodes)

    place = _merge(nodes, _GRAIN * height)
    counts = np.bincount(place)
    places = np.stack([np.bincount(place, nodes[:, axis]) / counts for axis in range(2)], axis=1)
    by_x = np.argsort(places[:, 0], kind="stable")
    places, place = places[by_x], np.argsort(by_x)[place]
    neighbours, distances = _nearest(places)
    spacing = _spacing(distances, _SPACING_NEIGHBOUR, _SPACING_RANK)
    chain, starts = _link(places, neighbours, distances, min(_REACH_IN_SPACINGS * spacing, reach * height))

    rank = np.argsort(chain)[place]
    along = np.argsort(rank, kind="stable")
    return Paths(places[place[along]], np.searchsorted(rank[along], starts), source[along], unit.frame), height


def _spacing(distances: Floats, nth: int, share: float) -> float:
    column = np.sort(distances[:, nth])
    return min(float(column[int(share * (len(column) - 1))]), 1.0)


def _letter_height(nodes: Floats) -> float:
    """The usual height of a blob, where blobs are joined at a radius that follows the sampling."""
    places = nodes[np.unique(_merge(nodes, 1e-9), return_index=True)[1]]
    radius = _BLOB_SPACINGS * _spacing(_nearest(places)[1], _BLOB_NEIGHBOUR, _BLOB_RANK)
    height, passes = _usual_blob(places, radius)
    is_page = radius * (_merge(places, radius).max() + 1) > _MOST_PASSES
    most = _SURE_PASSES if is_page else _MOST_PASSES
    for _ in range(_MOST_SHRINKINGS):
        if passes < most:
            break
        radius *= _SHRINKING  # the points lie as far apart as the lines of a page do
        height, passes = _usual_blob(places, radius)
    if _BLOB_HEIGHTS * height > radius:
        wider, passes = _usual_blob(places, _BLOB_HEIGHTS * height)
        height = wider if passes < most else height
    return height or 1.0


def _usual_blob(places: Floats, radius: float) -> tuple[float, float]:
    """Its height; and how often the ink of any blob would reach along it, which tells rows that have run together."""
    blob = _blobs(places, radius)
    low, high = np.full(places.shape, np.inf), np.full(places.shape, -np.inf)
    for axis in range(2):
        np.minimum.at(low[:, axis], blob, places[:, axis])
        np.maximum.at(high[:, axis], blob, places[:, axis])
    sides, usual = (high - low)[blob], int(_HEIGHT_RANK * (len(places) - 1))
    inks = radius * np.bincount(blob[np.unique(_merge(places, radius), return_index=True)[1]], minlength=len(blob))
    passes = inks[blob] / (sides.max(axis=1) + radius)
    return float(np.sort(sides[:, 1])[usual]), float(np.sort(passes)[usual])


@inner
def _root(parents: Ints, item: int) -> int:
    while parents[item] != item:
        parents[item] = parents[parents[item]]
        item = parents[item]
    return item


@inner
def _band(y: float, height: float) -> int:
    """Points lie in level bands, so that a search along x meets only those near in y. The outermost are empty."""
    return int(y / height) + 1


@kernel
def _blobs(points: Floats, radius: float) -> Ints:
    height = max(radius, 1 / len(points))
    parents, earlier = np.empty(len(points), np.int64), np.empty(len(points), np.int64)
    latest = np.full(_band(1.0, height) + 2, -1)
    for i in range(len(points)):
        parents[i], own = i, _band(points[i, 1], height)
        for band in range(own - 1, own + 2):
            j = latest[band]
            for _ in range(_MOST_SCANNED):
                if j < 0 or points[i, 0] - points[j, 0] > radius:
                    break
                if (points[i, 0] - points[j, 0]) ** 2 + (points[i, 1] - points[j, 1]) ** 2 <= radius**2:
                    parents[_root(parents, i)] = _root(parents, j)
                j = earlier[j]
        earlier[i], latest[own] = latest[own], i
    for i in range(len(points)):
        parents[i] = _root(parents, i)
    return parents


@kernel
def _merge(points: Floats, radius: float) -> Ints:
    """For points sorted by x, the number of the nearest earlier seed within `radius`; any other becomes a seed."""
    height, count = max(radius, 1 / len(points)), 0
    place, earlier = np.empty(len(points), np.int64), np.empty(len(points), np.int64)
    latest = np.full(_band(1.0, height) + 2, -1)
    for i in range(len(points)):
        place[i], least, own = count, radius**2, _band(points[i, 1], height)
        for band in range(own - 1, own + 2):
            seed = latest[band]
            while seed >= 0 and points[i, 0] - points[seed, 0] <= radius:
                apart = (points[i, 0] - points[seed, 0]) ** 2 + (points[i, 1] - points[seed, 1]) ** 2
                if apart < least or (apart == least and place[i] < place[seed]):
                    place[i], least = place[seed], apart
                seed = earlier[seed]
        if place[i] == count:
            earlier[i], latest[own], count = latest[own], i, count + 1
    return place


@kernel
def _nearest(points: Floats) -> tuple[Ints, Floats]:
    """For points sorted by x, their nearest neighbours and the distances, which are infinite where there is none."""
    count, height = len(points), 1 / math.sqrt(len(points))
    neighbours, distances = np.empty((count, _NEAREST), np.int64), np.full((count, _NEAREST), np.inf)
    # To the left and to the right: the next point of a point's band, and that of each band from the point in hand.
    onward, heads = np.empty((2, count), np.int64), np.full((2, _band(1.0, height) + 1), -1)
    for i in range(count - 1, -1, -1):
        own = _band(points[i, 1], height)
        onward[1, i], heads[1, own] = heads[1, own], i
    for i in range(count):
        own = _band(points[i, 1], height)
        heads[1, own] = onward[1, i]
        for k in range(_NEAREST):
            neighbours[i, k] = i
        for step in range(2 * heads.shape[1]):
            away = (step + 1) // 2
            band = own + (away if step % 2 else -away)
            if (away - 1) * height >= distances[i, _NEAREST - 1]:
                break
            for side in range(2 if 0 <= band < heads.shape[1] else 0):
                _offer(points, i, heads[side, band], onward[side], neighbours[i], distances[i])
        onward[0, i], heads[0, own] = heads[0, own], i
    return neighbours, distances


@inner
def _offer(points: Floats, i: int, j: int, onward: Ints, neighbours: Ints, distances: Floats) -> None:
    """Sorts in among a point's nearest neighbours those that follow from `j` on."""
    for _ in range(_MOST_SCANNED):
        if j < 0 or abs(points[i, 0] - points[j, 0]) > distances[_NEAREST - 1]:
            break
        distance = math.sqrt((points[i, 0] - points[j, 0]) ** 2 + (points[i, 1] - points[j, 1]) ** 2)
        k = _NEAREST - 1
        if _is_nearer(i, j, distance, neighbours[k], distances[k]):
            while k > 0 and _is_nearer(i, j, distance, neighbours[k - 1], distances[k - 1]):
                neighbours[k], distances[k] = neighbours[k - 1], distances[k - 1]
                k -= 1
            neighbours[k], distances[k] = j, distance
        j = onward[j]


@inner
def _is_nearer(i: int, one: int, distance: float, other: int, other_distance: float) -> bool:
    """Ties are common on a coarse tablet. They go to the point that is nearer in order, as stored models expect."""
    if distance == other_distance:
        return abs(4 * (one - i) + 1) < abs(4 * (other - i) + 1)
    return distance < other_distance


@kernel
def _link(points: Floats, neighbours: Ints, distances: Floats, reach: float) -> tuple[Ints, Ints]:
    """Chains of points: the points in order, and where each chain starts.

    Linelets are taken cheapest first. One costs its length, and more where it turns from those that it joins.
    """
    count = len(points)
    lengths = np.empty(count * _NEAREST)
    for edge in range(len(lengths)):
        lengths[edge] = distances[edge // _NEAREST, edge % _NEAREST]
    edges = ascending(lengths, len(lengths))
    links, parents = np.empty((count, 2), np.int64), np.empty(count, np.int64)
    for i in range(count):
        links[i, 0], links[i, 1], parents[i] = -1, -1, i
    for round_ in range(_ROUNDS):
        allowed = _LAST_COST * reach * _ROUND_SHARE ** (_ROUNDS - 1 - round_)
        for edge in edges:
            if lengths[edge] > min(allowed, reach):
                break
            i, j = edge // _NEAREST, neighbours[edge // _NEAREST, edge % _NEAREST]
            if links[i, 1] >= 0 or links[j, 1] >= 0 or _root(parents, i) == _root(parents, j):
                continue
            turns = _turn(points, links, i, j) + _turn(points, links, j, i)
            if lengths[edge] * (1 + _TURN_COST * turns) <= allowed:
                links[i, int(links[i, 0] >= 0)], links[j, int(links[j, 0] >= 0)] = j, i
                parents[_root(parents, i)] = _root(parents, j)

    chain, starts = np.empty(count, np.int64), np.empty(count + 1, np.int64)
    starts[0] = placed = chains = 0
    for end in range(count):
        if links[end, 1] < 0 and parents[end] >= 0:
            before, here = -1, end
            while here >= 0:
                chain[placed], parents[here], placed = here, -1, placed + 1
                before, here = here, links[here, 1] if links[here, 0] == before else links[here, 0]
            chains += 1
            starts[chains] = placed
    return chain, starts[: chains + 1]


@inner
def _turn(points: Floats, links: Ints, end: int, to: int) -> float:
    """1 - cos of the turn that a chain would take from its end to another point; a lone point counts a little."""
    before = links[end, 0]
    if before < 0:
        return _LONE_TURN
    ux, uy = points[end, 0] - points[before, 0], points[end, 1] - points[before, 1]
    vx, vy = points[to, 0] - points[end, 0], points[to, 1] - points[end, 1]
    return 1 - (ux * vx + uy * vy) / math.sqrt((ux * ux + uy * uy) * (vx * vx + vy * vy) + 1e-60)
