"""The curves that a rule's parts describe."""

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
    half_turn = float(np.angle(second * first.conjugate()))
    share = abs(first) / (abs(first) + abs(second)) if first or second else 0.5
    along = np.linspace(0, 1, count)
    halves = [
        (a, first, along / max(share, 1e-9), share),
        (m, second, (along - share) / max(1 - share, 1e-9), 1 - share),
    ]
    before, after = (
        origin + chord * t * np.exp(1j * half_turn * part * (t - 1)) * _chord_ratio(half_turn * part, t)
        for origin, chord, t, part in halves
    )
    points = np.where(along <= share, before, after)
    return np.stack([points.real, points.imag], axis=1)


def _chord_ratio(half_turn: float, t: Floats) -> Floats:
    return np.sinc(half_turn * t / np.pi) / np.sinc(half_turn / np.pi)
