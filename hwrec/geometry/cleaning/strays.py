"""Finds the points that a digitizer reported far from the pen, such as its origin."""

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.geometry.sketch import USUAL_RANK
from hwrec.kernels import kernel

_LEAP, _STEP_RANK = 8.0, 0.7  # a leap is so many times as long as this quantile of the pen's steps
_MOST_MOVES = 2  # of the pen within a run of strays
_LEAST_MOVES = 5  # in a stroke. Sparser ink was typed or drawn by a program, and has long steps anyway
# How far a stray lies, in usual sizes. A step out and back is less like writing than a step at a stroke's end is.
_SPIKE, _TAIL, _ABSURD = 1.5, 3.0, 12.0
_SPECK = 0.1  # usual sizes


def find_strays(points: Floats, starts: Ints) -> Ints:
    """The numbers of the stray points. Leaps part strokes into runs, and a stray is a run that goes nowhere."""
    if not may_have_strays(points, starts):
        return starts[:0]
    points = points / 4  # so that no distance overflows
    steps = np.append(0.0, abs(np.diff(points, axis=0)).max(axis=1))
    is_start = np.isin(np.arange(len(points)), starts)
    steps[is_start] = 0.0
    firsts = np.flatnonzero(is_start | (steps / _LEAP > np.quantile(steps[steps > 0], _STEP_RANK)))
    lows, highs = np.minimum.reduceat(points, firsts), np.maximum.reduceat(points, firsts)
    sizes, counts = (highs - lows).max(axis=1), np.diff(firsts, append=len(points))
    moves = np.add.reduceat(steps > 0, firsts) - ~is_start[firsts]
    if not sizes.any():
        return starts[:0]
    usual = np.quantile(sizes[sizes > 0], USUAL_RANK, method="higher")

    is_speck = (sizes <= _SPECK * usual) & (moves <= _MOST_MOVES)
    outside = np.maximum(lows[~is_speck].min(axis=0) - highs, lows - highs[~is_speck].max(axis=0)).max(axis=1)

    stroke, heads = np.cumsum(is_start[firsts]) - 1, np.flatnonzero(is_start[firsts])
    leaps = np.array([steps[firsts], np.append(steps[firsts[1:]], 0.0)])  # into each run and out of it, or 0
    is_inside = leaps.all(axis=0)
    leap = np.where(is_inside, leaps.min(axis=0), leaps.max(axis=0))
    reach = np.where(is_inside, _SPIKE, np.where(outside > usual, _TAIL, _ABSURD))
    if len(heads) == 1:  # a lone stem with a small hook has nothing else to be measured against
        reach = np.where(is_inside, _TAIL, _ABSURD)
    reach[(np.add.reduceat(moves, heads)[stroke] < _LEAST_MOVES) & (outside / _TAIL < usual)] = _ABSURD
    is_far = leap / reach > np.maximum(np.maximum.reduceat(sizes, heads)[stroke], usual)
    worth = moves * len(points) + counts
    is_body = worth == np.maximum.reduceat(worth, heads)[stroke]
    body_low = np.minimum.reduceat(np.where(is_body[:, None], lows, np.inf), heads)[stroke]
    body_high = np.maximum.reduceat(np.where(is_body[:, None], highs, -np.inf), heads)[stroke]
    # The few points between a stray and a stroke's end have leapt too, but back to the stroke.
    is_away = np.maximum(body_low - highs, lows - body_high).max(axis=1) > _SPIKE * usual
    is_stray = is_far & is_away & (moves <= _MOST_MOVES)
    # A dot and a stray look like a line, unless the same stray is known from another stroke.
    is_stray |= is_speck & _is_among(lows, lows[is_stray])
    is_stray |= is_speck & (leap == 0) & (outside / (_TAIL if moves.sum() >= _LEAST_MOVES else _ABSURD) > usual)
    return np.flatnonzero(is_stray.repeat(counts))


def _is_among(places: Floats, known: Floats) -> Flags:
    return np.isin(places @ (1, 1j), known @ (1, 1j))


@kernel
def may_have_strays(points: Floats, starts: Ints) -> bool:
    """Whether a few steps are far longer than the rest, or a stroke that goes nowhere lies far from the others."""
    longest, farthest = 0.0, 0.0
    x0 = y0 = np.inf
    x1 = y1 = -np.inf
    steps, is_speck = np.empty(len(points)), np.empty(len(starts) - 1, np.bool_)
    count = 0
    for k in range(len(starts) - 1):
        before = count
        for i in range(starts[k] + 1, starts[k + 1]):
            steps[count] = max(abs(points[i, 0] - points[i - 1, 0]), abs(points[i, 1] - points[i - 1, 1]))
            longest, count = max(longest, steps[count]), count + (steps[count] > 0)
        is_speck[k] = count - before <= _MOST_MOVES and starts[k] < starts[k + 1]
        for i in range(starts[k], starts[k + 1] if count > before else 0):
            if not is_speck[k] or steps[before] > _SPECK * longest:
                x0, x1, y0, y1 = (
                    min(x0, points[i, 0]),
                    max(x1, points[i, 0]),
                    min(y0, points[i, 1]),
                    max(y1, points[i, 1]),
                )
    for k in range(len(starts) - 1):
        if is_speck[k]:
            x, y = points[starts[k], 0], points[starts[k], 1]
            farthest = max(farthest, x0 - x, x - x1, y0 - y, y - y1)
    short, ink = 0, 0.0
    for step in steps[:count]:
        if step <= longest / _LEAP:
            short, ink = short + 1, ink + step
    has_leap = short >= _STEP_RANK * count and longest > ink / len(starts) / 2
    return count > 0 and (has_leap or farthest > min(x1 - x0, y1 - y0))
