"""The curves that a rule's parts describe."""

import cmath
import math

import numpy as np

from hwrec.arrays import Floats
from hwrec.grammar.schema import Meet, Part, Rule


def part_curves(part: Part, kind: Rule) -> Floats:
    """Start, middle and end of each curve in a part, (curves, 3, 2). `kind` is a rule that makes the part's label."""
    at = np.array(part.at, float)
    if isinstance(kind, Meet):
        lines = [at[:2], at[-2:]]
    elif len(at) == 3:
        return at[None]
    else:
        lines = [at[[0, -1]]]
    return np.array([[start, (start + end) / 2, end] for start, end in lines])


def arc_points(start: Floats, middle: Floats, end: Floats, count: int) -> Floats:
    """`count` points along the arc through three points, (count, 2); a straight line if they are in line."""
    a, m, b = (complex(*point) for point in (start, middle, end))
    first, second = m - a, b - m
    # The two chords of an arc differ in direction by half of its turn, which they share in proportion.
    half_turn = cmath.phase(second * first.conjugate())
    share = abs(first) / (abs(first) + abs(second)) if first or second else 0.5
    points = []
    for k in range(count):
        along = k / (count - 1)
        origin, chord, begun, part = (a, first, 0.0, share) if along <= share else (m, second, share, 1 - share)
        t, turn = (along - begun) / max(part, 1e-9), half_turn * part
        reach = math.sin(turn * t) / math.sin(turn) if 1e-6 < abs(turn) < 3 else t
        point = origin + chord * cmath.rect(reach, turn * (t - 1))
        points.append((point.real, point.imag))
    return np.array(points)
