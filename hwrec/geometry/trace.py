"""Resamples the paths of a row evenly, and chooses the cuts at which curves may begin and end."""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.paths import Paths, lies_between
from hwrec.geometry.row import Row
from hwrec.kernels import inner, kernel

STEP = 0.04  # letter heights between samples
_SAMPLES_BETWEEN_CUTS = 3.6
_TURN_REACH = 2  # samples to either side, over which a turn is measured
_CORNER = 0.75  # radians of such a turn
_IN_LINE, _LONG_STRAIGHT = 0.002, 7.0  # steps: from a straight way, and along one
_MOST_SAMPLES = 300_000  # some 4,000 letters; longer ink is sampled more coarsely, so that a scribble stays cheap

# `node` is the first node after the cut; `turn` is in radians; `gap` is the distance between the nodes around it.
CUT = np.dtype([("sample", "i8"), ("node", "i8"), ("turn", "f8"), ("gap", "f8")], align=True)


class Trace(NamedTuple):
    samples: Floats  # (samples, 2) in row coordinates
    cuts: np.ndarray  # of CUT. A path's first and last cuts are its ends; each segment between two cuts has a node
    path_cuts: Ints  # (members + 1,)
    step: float


def trace_row(paths: Paths, row: Row, is_cloud: bool = False) -> Trace:
    """Points that a stroke repeats or interpolates change nothing. In a cloud, every point may end a letter."""
    return Trace(*trace_paths(paths.nodes, paths.starts, row.members, (row.angle, row.height), not is_cloud))


@kernel
def trace_paths(
    nodes: Floats, starts: Ints, members: Ints, frame: tuple[float, float], straightens: bool
) -> tuple[Floats, np.ndarray, Ints, float]:
    (angle, height), length, longest = frame, 0.0, 0
    for path in members:
        longest = max(longest, starts[path + 1] - starts[path])
        for i in range(starts[path] + 1, starts[path + 1]):
            length += _apart(nodes, i, i - 1)
    step = max(STEP * height, length / _MOST_SAMPLES)
    capacity = int(length / step) + 3 * len(members)
    samples, nearest, turns = np.empty((capacity, 2)), np.empty(capacity, np.int64), np.empty(capacity)
    cuts, path_cuts = np.empty(capacity, CUT), np.empty(len(members) + 1, np.int64)
    kept, along = np.empty(longest, np.int64), np.empty(longest)
    cos, sin = math.cos(angle) / height, math.sin(angle) / height
    first = path_cuts[0] = 0
    for m in range(len(members)):
        start, end = starts[members[m]], starts[members[m] + 1]
        count = _thin(nodes, (start, end), step, straightens, kept, along)
        last = first + max(int(along[count - 1] / step + 0.5), 1)
        _resample(
            nodes, kept[:count], along, (cos, sin), straightens, samples[first : last + 1], nearest[first : last + 1]
        )
        nearest[first], nearest[last] = start, end
        _smooth(samples, first, last)
        path_cuts[m + 1] = _cut(samples, nearest, turns, first, last, cuts, path_cuts[m])
        for c in range(path_cuts[m] + 1, path_cuts[m + 1] - 1):
            cuts[c].gap = _apart(nodes, cuts[c].node, cuts[c].node - 1) / height
        first = last + 1
    return samples[:first], cuts[: path_cuts[len(members)]], path_cuts, step / height


@inner
def _apart(nodes: Floats, i: int, j: int) -> float:
    return math.sqrt((nodes[i, 0] - nodes[j, 0]) ** 2 + (nodes[i, 1] - nodes[j, 1]) ** 2)


@inner
def _thin(nodes: Floats, path: tuple[int, int], step: float, straightens: bool, kept: Ints, along: Floats) -> int:
    """Fills in the nodes of a path that are kept, and the length up to each. Returns their number."""
    start, end = path
    kept[0], along[0], count, vertex, i = start, 0.0, 1, start, start + 1
    while i < end:
        after = i + 1
        while straightens and after < end and nodes[after, 0] == nodes[i, 0] and nodes[after, 1] == nodes[i, 1]:
            after += 1
        if after == end or not (straightens and lies_between(nodes, vertex, i, after, _IN_LINE * step)):
            vertex, distance = i, _apart(nodes, i, kept[count - 1])
            if distance > step / 2 or after == end:  # nearer nodes add jitter and no shape
                kept[count], along[count] = i, along[count - 1] + distance
                count += 1
        i = after
    return count


@inner
def _resample(
    nodes: Floats,
    kept: Ints,
    along: Floats,
    turn: tuple[float, float],
    straightened: bool,
    samples: Floats,
    nearest: Ints,
) -> None:
    """Fills `samples` evenly along the kept nodes, in row coordinates, and `nearest` with the node nearest each."""
    (cos, sin), count, steps, k = turn, len(kept), len(samples) - 1, 0
    for s in range(steps + 1):
        place = along[count - 1] * s / steps
        while k < count - 2 and along[k + 1] < place:
            k += 1
        after = min(k + 1, count - 1)
        t = (place - along[k]) / max(along[after] - along[k], 1e-30)
        x = nodes[kept[k], 0] * (1 - t) + nodes[kept[after], 0] * t
        y = nodes[kept[k], 1] * (1 - t) + nodes[kept[after], 1] * t
        samples[s, 0], samples[s, 1] = cos * x + sin * y, cos * y - sin * x
        # Only a long straight way is cut at the nodes that were left out, so that those seldom matter.
        is_long = straightened and (along[after] - along[k]) * steps > _LONG_STRAIGHT * along[count - 1]
        nearest[s] = kept[k] + int((t if is_long else t >= 0.5) * (kept[after] - kept[k]) + 0.5)


@inner
def _smooth(samples: Floats, first: int, last: int) -> None:
    """A binomial filter over one path, whose ends stay."""
    for axis in range(2):
        before = samples[first, axis]
        for s in range(first + 1, last):
            here = samples[s, axis]
            samples[s, axis], before = (before + 2 * here + samples[s + 1, axis]) / 4, here


@inner
def _cut(samples: Floats, nearest: Ints, turns: Floats, first: int, last: int, cuts: np.ndarray, count: int) -> int:
    """Appends one path's cuts: its ends, its corners, and even steps between those."""
    for s in range(first, last + 1):
        before, after = max(s - _TURN_REACH, first), min(s + _TURN_REACH, last)
        ux, uy = samples[s, 0] - samples[before, 0], samples[s, 1] - samples[before, 1]
        vx, vy = samples[after, 0] - samples[s, 0], samples[after, 1] - samples[s, 1]
        norm = math.sqrt((ux * ux + uy * uy) * (vx * vx + vy * vy))
        # The chord between the two directions stands for the angle: it is cheaper, and in the same order.
        turns[s - first] = math.sqrt(max(2 - 2 * (ux * vx + uy * vy) / norm, 0.0)) if norm > 0 else 0.0
    cuts[count].sample, cuts[count].node, cuts[count].turn, cuts[count].gap = first, nearest[first], 0.0, 0.0
    count += 1
    previous = first
    for s in range(first + 1, last + 1):
        here = s - first
        if s < last and not (
            turns[here] > _CORNER
            and turns[here - 1] < turns[here] >= turns[here + 1]
            and s - previous > 1
            and nearest[previous] < nearest[s]
        ):
            continue
        segments = max(int((s - previous) / _SAMPLES_BETWEEN_CUTS + 0.5), 1)
        for k in range(1, segments + 1):
            at = previous + ((s - previous) * k + segments // 2) // segments
            if k == segments or cuts[count - 1].node < nearest[at] < nearest[s]:
                cut = cuts[count]
                cut.sample, cut.node, cut.turn, cut.gap = at, nearest[at], turns[at - first], 0.0
                count += 1
        previous = s
    return count
