"""The `run` and `speck` bindings: every stretch between two cuts that a line or an arc fits, and dots.

A curve of n points saves what n - 1 linelet links save, less its label and its misfit, however it was grown. The
links' share is the same in every interpretation of a path, so the tables here hold the rest and trees add it back.
"""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.trace import Trace
from hwrec.kernels import IMPOSSIBLE, inner, kernel

LINE, ARC, DOT = 0, 1, 2
BARE = -200.0  # bits for a segment that no rule makes a curve of

# One for each of LINE, ARC and DOT. `bend` is the sagitta over half the chord; for a dot, `wobble` bounds its size.
KIND = np.dtype([("base", "f8"), ("bend", "f8"), ("wobble", "f8"), ("spread", "f8"), ("segments", "i8")], align=True)

MOST_SEGMENTS = 48
_LOOKS_PER_HEIGHT = 3.0  # independent observations of misfit along one letter height of ink
_MISSES = 3  # cuts in a row at which nothing fits end the growth of a curve


class Curves(NamedTuple):
    """Sorted by the cut that they start from."""

    firsts: Ints  # (cuts + 1,): curves firsts[c]:firsts[c + 1] start at cut c
    ends: Ints  # the cut that each ends at
    savings: Floats  # (curves, 3) as a line, an arc and a dot


def grow_curves(trace: Trace, kinds: np.ndarray) -> Curves:
    return Curves(*_grow(trace.samples, trace.cuts, trace.path_cuts, trace.step, kinds))


@inner
def sample_at(samples: Floats, place: float) -> tuple[float, float]:
    low = int(place)
    high, t = min(low + 1, len(samples) - 1), place - low
    return samples[low, 0] * (1 - t) + samples[high, 0] * t, samples[low, 1] * (1 - t) + samples[high, 1] * t


@kernel
def _grow(
    samples: Floats, cuts: np.ndarray, path_cuts: Ints, step: float, kinds: np.ndarray
) -> tuple[Ints, Ints, Floats]:
    capacity = 0
    for path in range(len(path_cuts) - 1):
        size = path_cuts[path + 1] - path_cuts[path]
        capacity += size * min(size // 2, MOST_SEGMENTS)
    firsts, ends = np.empty(len(cuts) + 1, np.int64), np.empty(capacity, np.int64)
    savings = np.empty((capacity, 3))
    count = 0
    for path in range(len(path_cuts) - 1):
        last = path_cuts[path + 1] - 1
        is_speck = _reach(samples, cuts[path_cuts[path]].sample, cuts[last].sample) <= kinds[DOT].wobble
        for a in range(path_cuts[path], last + 1):
            firsts[a] = count
            if is_speck:
                if a == path_cuts[path]:
                    savings[count, LINE] = savings[count, ARC] = IMPOSSIBLE
                    savings[count, DOT], ends[count] = kinds[DOT].base, last
                    count += 1
                continue
            misses = 0
            for b in range(a + 1, min(last, a + MOST_SEGMENTS) + 1):
                line, arc = _fit(samples, cuts[a].sample, cuts[b].sample, step, kinds, b - a)
                if max(line, arc) > IMPOSSIBLE:
                    savings[count, LINE], savings[count, ARC], savings[count, DOT] = line, arc, IMPOSSIBLE
                    ends[count] = b
                    count, misses = count + 1, 0
                else:
                    misses += 1
                    if misses == _MISSES:
                        break
    firsts[len(cuts)] = count
    return firsts, ends[:count], savings[:count]


@inner
def _reach(samples: Floats, first: int, last: int) -> float:
    x0 = x1 = samples[first, 0]
    y0 = y1 = samples[first, 1]
    for s in range(first, last + 1):
        x0, x1, y0, y1 = min(x0, samples[s, 0]), max(x1, samples[s, 0]), min(y0, samples[s, 1]), max(y1, samples[s, 1])
    return max(x1 - x0, y1 - y0)


@inner
def _fit(samples: Floats, first: int, last: int, step: float, kinds: np.ndarray, segments: int) -> tuple[float, float]:
    """Savings as a line and as an arc, judged at the quarter points."""
    span = last - first
    ax, ay, bx, by = samples[first, 0], samples[first, 1], samples[last, 0], samples[last, 1]
    px, py = sample_at(samples, first + span / 4)
    mx, my = sample_at(samples, first + span / 2)
    qx, qy = sample_at(samples, last - span / 4)
    dx, dy = bx - ax, by - ay
    chord2 = max(dx * dx + dy * dy, 1e-12)
    ox, oy = mx - ax - dx / 2, my - ay - dy / 2
    bend = 2 * (dx * oy - dy * ox) / chord2
    off_line = ox * ox + oy * oy + (px - ax - dx / 4) ** 2 + (py - ay - dy / 4) ** 2
    off_line += (qx - bx + dx / 4) ** 2 + (qy - by + dy / 4) ** 2
    # Each half of an arc bends by the half-angle formula.
    lift = bend / (1 + math.sqrt(1 + bend * bend)) / 2
    ux, uy, vx, vy = mx - ax, my - ay, bx - mx, by - my
    left, right = math.sqrt(ux * ux + uy * uy), math.sqrt(vx * vx + vy * vy)
    off_arc = (px - ax - ux / 2 + lift * uy) ** 2 + (py - ay - uy / 2 - lift * ux) ** 2 + (left - right) ** 2 / 4
    off_arc += (qx - mx - vx / 2 + lift * vy) ** 2 + (qy - my - vy / 2 - lift * vx) ** 2
    length = span * step
    # Ink that doubles back can pass through the right quarter points; its length gives it away.
    if segments > 1 and length > 1.4 * (left + right) * (1 + 2.7 * lift * lift) + 0.08:
        return IMPOSSIBLE, IMPOSSIBLE
    line = arc = IMPOSSIBLE
    for k in range(2):
        kind, wobble2 = kinds[k], (off_line if k == LINE else off_arc) / 3
        if segments <= kind.segments and (segments == 1 or (abs(bend) <= kind.bend and wobble2 <= kind.wobble**2)):
            saving = kind.base - _LOOKS_PER_HEIGHT * length * wobble2 / kind.spread**2 / (2 * math.log(2))
            line, arc = (saving, arc) if k == LINE else (line, saving)
    return line, arc


@kernel
def describe(firsts: Ints, ends: Ints, savings: Floats, first: int, last: int) -> tuple[float, Ints]:
    """The shortest description of the ink between two cuts by curves alone.

    Returns its saving and its curves in order, each as (first cut, last cut, curve, kind); a bare segment has curve -1.
    """
    size = last - first
    best, steps = np.empty(size + 1), np.empty((size + 1, 3), np.int64)
    best[size] = 0.0
    for a in range(size - 1, -1, -1):
        best[a] = best[a + 1] + BARE
        steps[a, 0], steps[a, 1], steps[a, 2] = a + 1, -1, LINE
        for curve in range(firsts[first + a], firsts[first + a + 1]):
            b = ends[curve] - first
            if b > size:
                break
            for kind in range(3):
                if best[b] + savings[curve, kind] > best[a]:
                    best[a] = best[b] + savings[curve, kind]
                    steps[a, 0], steps[a, 1], steps[a, 2] = b, curve, kind
    chosen = np.empty((size, 4), np.int64)
    a = count = 0
    while a < size:
        chosen[count, 0], chosen[count, 1] = first + a, first + steps[a, 0]
        chosen[count, 2], chosen[count, 3] = steps[a, 1], steps[a, 2]
        a, count = steps[a, 0], count + 1
    return best[0], chosen[:count]
