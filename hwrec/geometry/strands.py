"""Strands: a row's paths cut at every top and bottom, and sorted from left to right.

However letters are joined, and in whatever order they were written, each is then nearly a run of strands.
"""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.upright import resample, set_upright
from hwrec.kernels import allocating, ascending, inner, kernel

STEP = 0.12  # units of the upright row between samples
_TURN = 0.18  # units that a path must come back by, for a top or a bottom
_WIDEST = 1.1  # units; bars and joins are divided, so that each letter has its share
_DOWNWARD = 0.6  # a path runs from the end that is first in x + _DOWNWARD * y, as most pens do
_MOST_SAMPLES = 150_000  # some 4,000 letters; longer ink is sampled more coarsely, so that a scribble stays cheap

STRAND = np.dtype(
    [
        ("member", "i8"),  # its path's place in the row
        ("first", "i8"),  # samples
        ("last", "i8"),
        ("first_node", "i8"),  # in the paths that were given; the lesser
        ("last_node", "i8"),
        ("before", "i8"),  # the strands next to it on its path, or -1
        ("after", "i8"),
        *((name, "f8") for name in ("x", "y", "x0", "y0", "x1", "y1", "ink")),
    ],
    align=True,
)


class Strands(NamedTuple):
    samples: Floats  # (samples, 2), in the upright row
    strands: np.ndarray  # of STRAND
    slant: float


def cut_strands(nodes: Floats, starts: Ints, members: Ints, angle: float = 0.0) -> Strands:
    upright = set_upright(nodes, starts, members, angle)
    samples, strands = _cut_strands(upright.nodes, upright.starts, starts[members])
    return Strands(samples, strands, upright.slant)


@kernel
def _cut_strands(nodes: Floats, starts: Ints, origins: Ints) -> tuple[Floats, np.ndarray]:
    length = 0.0
    for path in range(len(origins)):
        for i in range(starts[path] + 1, starts[path + 1]):
            length += math.hypot(nodes[i, 0] - nodes[i - 1, 0], nodes[i, 1] - nodes[i - 1, 1])
    step = max(STEP, length / _MOST_SAMPLES)
    capacity = int(length / step) + 3 * len(origins)
    samples, nearest, cuts = np.empty((capacity, 2)), np.empty(capacity, np.int64), np.empty(capacity, np.int64)
    found, count, end = np.empty(capacity, STRAND), 0, 0
    for path in range(len(origins)):
        start, end = end, resample(nodes, starts[path], starts[path + 1], step, samples, nearest, end)
        _direct(samples, nearest, start, end - 1)
        first, path_first = start, count
        for turn in cuts[: find_turns(samples, start, end - 1, _TURN, cuts)]:
            _measure(samples, first, turn, found[count])
            span, parts = turn - first, min(int((found[count].x1 - found[count].x0) / _WIDEST) + 1, turn - first)
            for part in range(parts):
                strand = found[count]
                _measure(samples, first + span * part // parts, first + span * (part + 1) // parts, strand)
                ends, shift = (nearest[strand.first], nearest[strand.last]), origins[path] - starts[path]
                strand.member, strand.first_node, strand.last_node = path, min(ends) + shift, max(ends) + shift
                strand.before, strand.after = count - 1, count + 1
                count += 1
            first = turn
        found[path_first].before = found[count - 1].after = -1
    return samples[:end], _from_left_to_right(found[:count])


@inner
def _direct(samples: Floats, nearest: Ints, first: int, last: int) -> None:
    if samples[last, 0] - samples[first, 0] + _DOWNWARD * (samples[last, 1] - samples[first, 1]) < 0:
        for k in range((last - first + 1) // 2):
            i, j = first + k, last - k
            nearest[i], nearest[j] = nearest[j], nearest[i]
            for axis in range(2):
                samples[i, axis], samples[j, axis] = samples[j, axis], samples[i, axis]


@inner
def find_turns(samples: Floats, first: int, last: int, least: float, turns: Ints) -> int:
    """Writes the tops and bottoms that a path comes back from by `least`, and then its end. Returns their number."""
    count, heading, top, bottom = 0, 0, first, first
    for s in range(first + 1, last + 1):
        y = samples[s, 1]
        top, bottom = s if y < samples[top, 1] else top, s if y > samples[bottom, 1] else bottom
        if heading >= 0 and y < samples[bottom, 1] - least:
            turns[count], count, heading, top = bottom, count + (heading != 0), -1, s
        elif heading <= 0 and y > samples[top, 1] + least:
            turns[count], count, heading, bottom = top, count + (heading != 0), 1, s
    turns[count] = last
    return count + 1


@inner
def _measure(samples: Floats, first: int, last: int, strand: np.record) -> None:
    strand.first, strand.last = first, last
    strand.x = strand.y = strand.ink = 0.0
    strand.x0 = strand.y0 = np.inf
    strand.x1 = strand.y1 = -np.inf
    for s in range(first, last + 1):
        x, y = samples[s, 0], samples[s, 1]
        strand.x, strand.y = strand.x + x / (last + 1 - first), strand.y + y / (last + 1 - first)
        strand.x0, strand.x1 = min(strand.x0, x), max(strand.x1, x)
        strand.y0, strand.y1 = min(strand.y0, y), max(strand.y1, y)
        if s > first:
            strand.ink += math.hypot(x - samples[s - 1, 0], y - samples[s - 1, 1])


@allocating
def _from_left_to_right(found: np.ndarray) -> np.ndarray:
    xs, places, strands = np.empty(len(found)), np.empty(len(found), np.int64), np.empty(len(found), STRAND)
    for k in range(len(found)):
        xs[k] = found[k].x
    order = ascending(xs, len(found))
    for place in range(len(found)):
        places[order[place]], strands[place] = place, found[order[place]]
    for place in range(len(found)):
        strand = strands[place]
        strand.before = places[strand.before] if strand.before >= 0 else -1
        strand.after = places[strand.after] if strand.after >= 0 else -1
    return strands
