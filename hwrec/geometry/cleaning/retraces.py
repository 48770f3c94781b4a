"""Folds ink that goes over other ink again into it. The folded points stay, on the nodes that they shadow."""

import math

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.paths import Paths, distances_along
from hwrec.geometry.sketch import SEGMENTS, Sketch, near_pairs
from hwrec.kernels import inner, kernel

# The drift between two passes is their mean distance, in usual sizes. Straight ones lie side by side in many letters,
# so theirs counts for more.
_STRAIGHT_DRIFT = 2.0
_STRAIGHT = 1.25  # length over size
_SURE_DRIFT, _LIKELY_DRIFT, _WIDEST_DRIFT = 0.06, 0.12, 0.3
_HABIT = 0.3  # likely retraces for each path, from which the writer is known to go over strokes
_FURTHER_PASS = 1.8  # times the drift of a path's nearest pass, within which another is a pass too
_SHIFT = 0.35  # usual sizes between the like places of two passes
_TANGLE = 3  # twins for each path: with more, any stroke shadows some other
_WORD_WIDE, _WINDING = 1.6, 1.7  # of a joined word: its width over its height, and its length over its width
_HATCHING = 5  # strokes in most groups of twins: with more they are shading, and no habit of the writer
_MOST_PASSES = 4  # in one stroke


def without_return_passes(paths: Paths, sketch: Sketch) -> Paths:
    """For strokes that go back and forth, or round and round."""
    passes = count_passes(*sketch)
    if not len(passes):
        return paths
    rows = []
    for p, count in enumerate(passes.tolist()):
        own = np.arange(*paths.starts[p : p + 2])
        if count > 1:
            along = distances_along(paths.nodes[own])
            is_first = along <= along[-1] / count * (1 + 1 / SEGMENTS)
            rows.append(_folded(paths.nodes, own[is_first], own[~is_first]))
        else:
            rows.append((paths.nodes[own], own))
    return _assembled(paths, rows)


def without_second_strokes(paths: Paths, sketch: Sketch) -> Paths:
    """For strokes that are drawn again."""
    if len(sketch.sizes) == 1:
        return paths
    pairs, drifts = find_twins(*sketch)
    if not 0 < len(drifts) <= _TANGLE * len(sketch.sizes):
        return paths
    groups = {p: [p] for p in range(len(sketch.sizes))}
    nearest: dict[int, float] = {}
    for drift, (a, b) in sorted(zip(drifts.tolist(), pairs.tolist(), strict=True)):
        least = min(nearest.get(a, drift), nearest.get(b, drift))
        if groups[a] is not groups[b] and drift <= max(_FURTHER_PASS * least, _LIKELY_DRIFT):
            nearest[a], nearest[b] = nearest.get(a, drift), nearest.get(b, drift)
            both = sorted(groups[a] + groups[b])
            groups.update(dict.fromkeys(both, both))
    passes = np.array([len(group) for group in groups.values() if len(group) > 1])
    if np.median(passes) > _HATCHING:
        return paths
    centres, rows = sketch.outlines.mean(axis=1), []
    for group in (group for p, group in groups.items() if p == group[0]):
        host, *guests = (np.arange(*paths.starts[p : p + 2]) for p in group)
        nodes, order = _folded(paths.nodes, host, np.concatenate(guests)) if guests else (paths.nodes[host], host)
        rows.append((nodes + (centres[group].mean(axis=0) - centres[group[0]] if guests else 0.0), order))
    return _assembled(paths, rows)


def _folded(nodes: Floats, host: Ints, guests: Ints) -> tuple[Floats, Ints]:
    """The places and the numbers of the host's nodes, with each guest beside a near one."""
    along = distances_along(nodes[host])
    seats = np.minimum(np.searchsorted(along, np.linspace(0, along[-1], SEGMENTS + 1)), len(host) - 1)
    nearest = seats[((nodes[guests, None] - nodes[host[seats]]) ** 2).sum(axis=2).argmin(axis=1)]
    places = np.append(np.arange(len(host)), nearest)
    order = np.argsort(places, kind="stable")
    return nodes[host[places[order]]], np.append(host, guests)[order]


def _assembled(paths: Paths, rows: list[tuple[Floats, Ints]]) -> Paths:
    nodes, orders = zip(*rows, strict=True)
    return Paths(
        np.concatenate(nodes), np.cumsum([0, *map(len, orders)]), paths.source[np.concatenate(orders)], paths.frame
    )


@kernel
def count_passes(outlines: Floats, lengths: Floats, sizes: Floats, usual: float) -> Ints:
    """How often each path goes its own way; or nothing, if each does so once."""
    passes, drifts, likely = np.empty(len(sizes), np.int64), np.empty(len(sizes)), 0
    for p in range(len(sizes)):
        passes[p], drifts[p], unit, outline = 1, np.inf, _unit(usual, sizes[p]), outlines[p]
        for count in range(2, _MOST_PASSES + 1):
            span, drift = SEGMENTS // count, 0.0 if lengths[p] > 0.85 * count * sizes[p] else np.inf
            for first in range(span, SEGMENTS, span):
                if drift < np.inf and _apart(outline, span // 2, outline, first + span // 2) < _SHIFT * unit:
                    drift = max(drift, _drift(outline[: span + 1], outline[first : first + span + 1]) / unit)
                else:
                    drift = np.inf
            drift *= _STRAIGHT_DRIFT if lengths[p] < _STRAIGHT * count * sizes[p] else 1.0
            if drift < drifts[p] or drift < _LIKELY_DRIFT:
                passes[p], drifts[p] = count, drift
        likely += drifts[p] < _LIKELY_DRIFT
    widest, found = _WIDEST_DRIFT if likely > max(2 * _HABIT * len(sizes), 1) else _SURE_DRIFT, 0
    for p in range(len(sizes)):
        passes[p] = passes[p] if drifts[p] < widest else 1
        found += passes[p] > 1
    return passes[: len(passes) if found else 0]


@kernel
def find_twins(outlines: Floats, lengths: Floats, sizes: Floats, usual: float) -> tuple[Ints, Floats]:
    """Pairs of paths that may be passes of one stroke, and their drifts."""
    centres = np.zeros((len(sizes), 2))
    for p in range(len(sizes)):
        for s in range(2, SEGMENTS, 4):
            for axis in range(2):
                centres[p, axis] += outlines[p, s, axis] / (SEGMENTS // 4)
    pairs = near_pairs(centres, _WIDEST_DRIFT * usual)
    drifts, likely = np.empty(len(pairs)), 0
    for k in range(len(pairs)):
        a, b = pairs[k, 0], pairs[k, 1]
        size, drifts[k] = max(sizes[a], sizes[b]), np.inf
        unit = _unit(usual, size)
        if abs(sizes[a] - sizes[b]) < 0.25 * size + 0.03 * usual:
            is_straight = min(lengths[a], lengths[b]) < _STRAIGHT * size
            drifts[k] = _drift(outlines[a][::3], outlines[b][::3]) / unit * (_STRAIGHT_DRIFT if is_straight else 1.0)
            height = max(_word_height(outlines[a], lengths[a]), _word_height(outlines[b], lengths[b]))
            if height:  # for its length, a joined word lies near to whatever strikes it
                drifts[k] = _lag(outlines[a], outlines[b]) / height
            likely += drifts[k] < _LIKELY_DRIFT
    widest, kept = _WIDEST_DRIFT if likely > max(_HABIT * len(sizes) / 2, 1) else _SURE_DRIFT, 0
    for k in range(len(pairs)):
        if drifts[k] < widest:
            pairs[kept, 0], pairs[kept, 1], drifts[kept], kept = pairs[k, 0], pairs[k, 1], drifts[k], kept + 1
    return pairs[:kept], drifts[:kept]


@inner
def _unit(usual: float, size: float) -> float:
    """The letter height to judge a path by: the usual one, unless it is of much smaller or larger writing."""
    return max(min(usual, 3 * size), size / 2, 1e-30)


@inner
def _word_height(outline: Floats, length: float) -> float:
    """How far across it a path reaches if it is long and winding, or else 0."""
    chord = _apart(outline, 0, outline, SEGMENTS) + 1e-30
    dx, dy = (outline[SEGMENTS, 0] - outline[0, 0]) / chord, (outline[SEGMENTS, 1] - outline[0, 1]) / chord
    low = high = 0.0
    for s in range(1, SEGMENTS):
        across = (outline[s, 1] - outline[0, 1]) * dx - (outline[s, 0] - outline[0, 0]) * dy
        low, high = min(low, across), max(high, across)
    return high - low if chord > _WORD_WIDE * (high - low) and length > _WINDING * chord else 0.0


@inner
def _lag(one: Floats, other: Floats) -> float:
    """The mean distance between the like places of two outlines, whichever way they run."""
    along = against = 0.0
    for s in range(SEGMENTS + 1):
        along, against = along + _apart(one, s, other, s), against + _apart(one, s, other, SEGMENTS - s)
    return min(along, against) / (SEGMENTS + 1)


@inner
def _apart(one: Floats, i: int, other: Floats, j: int) -> float:
    return math.sqrt((one[i, 0] - other[j, 0]) ** 2 + (one[i, 1] - other[j, 1]) ** 2)


@inner
def _drift(one: Floats, other: Floats) -> float:
    return max(_distance(one, other), _distance(other, one))


@inner
def _distance(points: Floats, line: Floats) -> float:
    """The root mean square distance from points to a polyline."""
    total = 0.0
    for i in range(len(points)):
        least = np.inf
        for j in range(len(line) - 1):
            x, y = points[i, 0] - line[j, 0], points[i, 1] - line[j, 1]
            dx, dy = line[j + 1, 0] - line[j, 0], line[j + 1, 1] - line[j, 1]
            t = min(max((x * dx + y * dy) / (dx * dx + dy * dy + 1e-60), 0.0), 1.0)
            least = min(least, (x - t * dx) ** 2 + (y - t * dy) ** 2)
        total += least
    return math.sqrt(total / len(points))
