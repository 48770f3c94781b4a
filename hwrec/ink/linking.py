"""Finds the strokes in a run of points whose file says nothing of strokes."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from hwrec.arrays import Flags, Floats
from hwrec.ink.build import ink_from_points
from hwrec.ink.sample import Ink

# In random order a step is as long as the distance between any two points; along a pen's path it is far shorter.
RANDOM_ORDER_RATIO = 0.6
FEWEST_TO_JUDGE_ORDER = 8
# A pen changes speed gradually, so a lift is a step well beyond the steps beside it, and beyond the usual one.
# The factors find most pen lifts in real letters and words while seldom cutting a stroke.
JUMP_OVER_NEIGHBOURS = 3.5
JUMP_OVER_UPPER_QUARTILE = 1.5
SURE_JUMP_OVER_UPPER_QUARTILE = 8.0  # whatever is beside it, as on the way to a lone dot and back


def ink_from_run(run: Iterable[Any]) -> Ink:
    """Strokes that end where the pen jumps, or a cloud if the points are in no order."""
    ink = ink_from_points(run)
    steps = np.hypot(*np.diff(ink.points, axis=0).T)
    moves = np.flatnonzero(steps)  # a resting pen repeats its point
    if len(moves) >= FEWEST_TO_JUDGE_ORDER and _is_shuffled(ink.points, steps[moves]):
        return ink
    lifts = moves[_jumps(steps[moves])] + 1 if len(moves) else moves
    return Ink(ink.points, np.unique([0, *lifts, len(ink.points)]).astype(np.int64))


def _is_shuffled(points: Floats, steps: Floats) -> bool:
    shuffled = np.random.default_rng(0).permutation(np.tile(points, (1 + 500 // len(points), 1)))
    chance_steps = np.hypot(*np.diff(shuffled, axis=0).T)
    return bool(np.median(steps) > RANDOM_ORDER_RATIO * np.median(chance_steps))


def _jumps(steps: Floats) -> Flags:
    padded = np.pad(steps, 1, mode="reflect")
    beside = (padded[:-2] + padded[2:]) / 2
    usual = np.quantile(steps, 0.75, method="lower")
    is_sudden = (steps > JUMP_OVER_NEIGHBOURS * beside) & (steps > JUMP_OVER_UPPER_QUARTILE * usual)
    return is_sudden | (steps > SURE_JUMP_OVER_UPPER_QUARTILE * usual)
