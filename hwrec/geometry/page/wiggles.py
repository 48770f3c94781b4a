"""Tells paths that wind as joined writing does from those that are drawn."""

import math

import numpy as np

from hwrec.arrays import Flags, Places

_WIGGLY = 1.6  # whole turns, to either hand: more than a frame or an arrow has, and less than a joined word


def are_wiggly(outlines: Places) -> Flags:
    steps = np.diff(outlines[:, ::2], axis=1)
    return abs(np.angle(steps[:, 1:] * steps[:, :-1].conj())).sum(axis=1) > _WIGGLY * math.tau
