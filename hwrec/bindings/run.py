"""The `run` and `speck` bindings: every stretch between two cuts that a line or an arc fits, and dots.

A curve of n points saves what n - 1 linelet links save, less its label and its misfit, however it was grown. The
links' share is the same in every interpretation of a path, so the tables here hold the rest and trees add it back.
"""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.trace import Trace
from hwrec.kernels import IMPOSSIBLE, allocating, inner, kernel

# Each label of a curve is a kind, and kind % FITS is one of these. A grammar's first labels have just these numbers.
LINE, ARC, DOT = range(FITS := 3)
BARE = -200.0  # bits for a segment that no rule makes a curve of

# One for each rule. `bend` is the sagitta over half the chord; for a dot, `wobble` bounds its size.
KIND = np.dtype(
    [("kind", "i8"), ("fit", "i8"), ("base", "f8"), ("bend", "f8"), ("wobble", "f8"), ("spread", "f8")], align=True
)

# The bend; the mean squared distance from a line and from an arc, at the quarter points; and that arc's length.
Fit = tuple[float, float, float, float]

MOST_SEGMENTS = 48
_LOOKS_PER_HEIGHT = 3.0  # independent observations of misfit along one letter height of ink
_MISSES = 3  # cuts in a row at which nothing fits end the growth of a curve
_MOST_DETOUR, _DETOUR_SLACK = (
    1.4,
    0.08,
)  # ink may be so many times as long as its arc, and this much more


class Curves(NamedTuple):
    """Sorted by the cut that they start from."""

    firsts: Ints  # (cuts + 1,): curves firsts[c]:firsts[c + 1] start at cut c
    ends: Ints  # the cut that each ends at
    savings: Floats  # (curves, kinds)
    rules: Ints  # (curves, kinds): the row of the kind table that gave each saving


@inner
def sample_at(samples: Floats, place: float) -> tuple[float, float]:
    low = int(place)
    high, t = min(low + 1, len(samples) - 1), place - low
    return samples[low, 0] * (1 - t) + samples[high, 0] * t, samples[low, 1] * (1 - t) + samples[high, 1] * t


@allocating
def grow_curves(trace: Trace, kinds: np.ndarray) -> Curves:
    capacity, columns = 1, FITS
    for path in range(len(trace.path_cuts) - 1):
        size = trace.path_cuts[path + 1] - trace.path_cuts[path]
        capacity += size * min(size // 2, MOST_SEGMENTS)
    for kind in kinds:
        columns = max(columns, kind.kind + 1)
    firsts, ends = np.empty(len(trace.cuts) + 1, np.int64), np.empty(capacity, np.int64)
    savings, rules = np.empty((capacity, columns)), np.empty((capacity, columns), np.int16)
    count = firsts[len(trace.cuts)] = _grow(trace, kinds, Curves(firsts, ends, savings, rules))
    return Curves(firsts, ends[:count], savings[:count], rules[:count])


@inner
def _grow(trace: Trace, kinds: np.ndarray, into: Curves) -> int:
    (samples, cuts, path_cuts, step), (firsts, ends, savings, rules), count = trace, into, 0
    for path in range(len(path_cuts) - 1):
        first, last = path_cuts[path], path_cuts[path + 1] - 1
        reach = _reach(samples, cuts[first].sample, cuts[last].sample)
        is_speck = _as_speck(reach, kinds, savings[count], rules[count])
        for a in range(first, last + 1):
            firsts[a], misses = count, 0
            if is_speck:
                ends[count], count = last, count + (a == first)
                continue
            for b in range(a + 1, min(last, a + MOST_SEGMENTS) + 1):
                fit, length = fit_of(samples, cuts[a].sample, cuts[b].sample), (cuts[b].sample - cuts[a].sample) * step
                if _as_run(fit, length, b == a + 1, kinds, savings[count], rules[count]):
                    ends[count], count, misses = b, count + 1, 0
                else:
                    misses += 1
                    if misses == _MISSES:
                        break
    return count


@inner
def _as_speck(reach: float, kinds: np.ndarray, savings: Floats, rules: Ints) -> bool:
    """Fills in the savings of a whole path as a dot. False if it is too large for any rule."""
    is_made = False
    for column in range(len(savings)):
        savings[column] = IMPOSSIBLE
    for rule in range(len(kinds)):
        kind = kinds[rule]
        if kind.fit == DOT and reach <= kind.wobble and kind.base > savings[kind.kind]:
            savings[kind.kind], rules[kind.kind], is_made = kind.base, rule, True
    return is_made


@inner
def _as_run(fit: Fit, length: float, is_segment: bool, kinds: np.ndarray, savings: Floats, rules: Ints) -> bool:
    """Fills in the savings of the ink between two cuts. False if no rule fits it; any fits a single segment."""
    (bend, off_line, off_arc, span), is_made = fit, False
    # Ink that doubles back can pass through the right quarter points; its length gives it away.
    if not is_segment and length > _MOST_DETOUR * span + _DETOUR_SLACK:
        return False
    for column in range(len(savings)):
        savings[column] = IMPOSSIBLE
    for rule in range(len(kinds)):
        kind = kinds[rule]
        wobble2 = off_line if kind.fit == LINE else off_arc
        if kind.fit != DOT and (is_segment or (abs(bend) <= kind.bend and wobble2 <= kind.wobble**2)):
            saving, is_made = kind.base - misfit(kind, wobble2, length), True
            if saving > savings[kind.kind]:
                savings[kind.kind], rules[kind.kind] = saving, rule
    return is_made


@inner
def misfit(kind: np.record, wobble2: float, length: float) -> float:
    return _LOOKS_PER_HEIGHT * length * wobble2 / kind.spread**2 / (2 * math.log(2))


@inner
def _reach(samples: Floats, first: int, last: int) -> float:
    x0 = x1 = samples[first, 0]
    y0 = y1 = samples[first, 1]
    for s in range(first, last + 1):
        x0, x1, y0, y1 = min(x0, samples[s, 0]), max(x1, samples[s, 0]), min(y0, samples[s, 1]), max(y1, samples[s, 1])
    return max(x1 - x0, y1 - y0)


@inner
def fit_of(samples: Floats, first: int, last: int) -> Fit:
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
    return bend, off_line / 3, off_arc / 3, (left + right) * (1 + 2.7 * lift * lift)


@kernel
def describe(curves: Curves, first: int, last: int) -> tuple[float, Ints]:
    """The shortest description of the ink between two cuts by curves alone.

    Returns its saving and its curves in order, each as (first cut, last cut, curve, kind); a bare segment has curve -1.
    """
    (firsts, ends, savings, _), size = curves, last - first
    best, steps = np.empty(size + 1), np.empty((size + 1, 3), np.int64)
    best[size] = 0.0
    for a in range(size - 1, -1, -1):
        best[a] = best[a + 1] + BARE
        steps[a, 0], steps[a, 1], steps[a, 2] = a + 1, -1, LINE
        for curve in range(firsts[first + a], firsts[first + a + 1]):
            b = ends[curve] - first
            if b > size:
                break
            for kind in range(savings.shape[1]):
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
