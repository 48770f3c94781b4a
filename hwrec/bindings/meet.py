"""The `meet` binding: two lines that form an L, an angle, a T or a crossing."""

import math
from typing import Final

import numpy as np

from hwrec.arrays import Floats
from hwrec.kernels import IMPOSSIBLE, as_python, inner

VALUES: Final = ("gap", "angle", "offset")

# `peak` is the energy at the means. The other fields hold a number for each of VALUES.
MEET = np.dtype(
    [("first_at_end", "?"), ("second_at_end", "?"), ("peak", "f8")]
    + [(f"{value}_{field}", "f8") for value in VALUES for field in ("low", "high", "mean", "spread")],
    align=True,
)

Line = tuple[float, float, float, float]


@inner
def meet_values(a: Line, b: Line, a_at_end: bool, b_at_end: bool) -> tuple[float, float, float, float, float]:
    """Gap, angle and offset, and where the lines meet."""
    if b_at_end and not a_at_end:
        a, b, a_at_end, b_at_end = b, a, True, False
    ux, uy, vx, vy = a[2] - a[0], a[3] - a[1], b[2] - b[0], b[3] - b[1]
    a_length, b_length = math.sqrt(ux * ux + uy * uy) + 1e-9, math.sqrt(vx * vx + vy * vy) + 1e-9
    cos = (ux * vx + uy * vy) / (a_length * b_length)
    gap, on_a, on_b, x, y = np.inf, 0.0, 0.0, 0.0, 0.0
    for choice in range(4 if b_at_end else 2 if a_at_end else 1):
        s = float(choice % 2)
        if not a_at_end:
            s = ((b[0] - a[0]) * vy - (b[1] - a[1]) * vx) / (ux * vy - uy * vx + 1e-12)
            s = min(max(s, 0.0), 1.0)
        px, py = a[0] + s * ux, a[1] + s * uy
        t = float(choice // 2) if b_at_end else min(max(((px - b[0]) * vx + (py - b[1]) * vy) / b_length**2, 0.0), 1.0)
        distance = math.sqrt((b[0] + t * vx - px) ** 2 + (b[1] + t * vy - py) ** 2)
        if distance < gap:
            gap, on_a, on_b, x, y = distance, s, t, (px + b[0] + t * vx) / 2, (py + b[1] + t * vy) / 2
    if b_at_end:
        cos, offset = (cos if on_a == on_b else -cos), 0.0
    else:
        cos, offset = abs(cos), max(abs(on_b - 0.5), 0.0 if a_at_end else abs(on_a - 0.5))
    return 2 * gap / (a_length + b_length), math.degrees(math.acos(min(max(cos, -1.0), 1.0))), offset, x, y


@inner
def meet_energy(rule: np.record, gap: float, angle: float, offset: float) -> float:
    """log2 Q(l) + log2 Q_l(B) / P*(B): Composition Systems, section 4.2.1. IMPOSSIBLE outside the support."""
    if not (
        rule.gap_low <= gap <= rule.gap_high
        and rule.angle_low <= angle <= rule.angle_high
        and rule.offset_low <= offset <= rule.offset_high
    ):
        return IMPOSSIBLE
    squares = ((gap - rule.gap_mean) / rule.gap_spread) ** 2 + ((angle - rule.angle_mean) / rule.angle_spread) ** 2
    return rule.peak - (squares + ((offset - rule.offset_mean) / rule.offset_spread) ** 2) / (2 * math.log(2))


def meeting(rule: np.record, one: Floats, other: Floats) -> tuple[float, tuple[float, ...]]:
    """For Python callers: the energy and `meet_values` of two lines, each given as points from end to end."""
    a, b = ((*line[0].tolist(), *line[-1].tolist()) for line in (one, other))
    values = as_python(meet_values)(a, b, rule.first_at_end, rule.second_at_end)
    return float(as_python(meet_energy)(rule, *values[:3])), values
