"""The binding values between neighbouring symbols: how they line up, and whether a word ends between them."""

import math
from typing import Final

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import ascending, inner, kernel

LINK_VALUES: Final = ("advance", "baseline", "height", "slant")
GAP_VALUES = 8
WIDER, UNUSUAL = 1, 6  # the places among them of a gap's excess over the usual: plain, and in the row's own spread
_MANY_GAPS = 14.0  # from which a row tells all that it can of its writer
_FREEDOM = 3.0  # of the Student distributions on link values: real rows have outliers that a Gaussian would refuse
CORE = 1.4  # frame units from a letter's centroid to the edge of its bulk

# `usual` is the writer's own letter gap: between boxes, between bulks, and between centres; then how much the first two
# vary, and the number of gaps in the row.
Usual = tuple[float, float, float, float, float]
UNKNOWN_GAPS: Usual = (0.0, 0.0, 0.0, 0.0, -1.0)


@inner
def _gaps(left: np.record, right: np.record) -> tuple[float, float, float]:
    return right.left - left.right, right.x - left.x - CORE * (left.unit + right.unit), right.x - left.x


@kernel
def usual_gaps(letters: np.ndarray, chain: Ints) -> Usual:
    """From a first reading. Word gaps are the fewer and the wider, so a low quantile is a letter gap."""
    gaps, count = np.empty((3, len(chain))), 0
    for k in range(1, len(chain)):
        if not (letters[chain[k - 1]].is_mark or letters[chain[k]].is_mark):
            gaps[0, count], gaps[1, count], gaps[2, count] = _gaps(letters[chain[k - 1]], letters[chain[k]])
            count += 1
    if count == 0:
        return 0.2, 0.2, 0.9, 0.1, 0.0
    rank = int(0.45 * (count - 1) + 0.3)
    box, bulk = gaps[0, ascending(gaps[0], count)[rank]], gaps[1, ascending(gaps[1], count)[rank]]
    narrower = 0.0  # word gaps do not reach this side of the quantile
    for k in range(count):
        narrower += max(box + bulk - gaps[0, k] - gaps[1, k], 0.0) / count
    return box, bulk, gaps[2, ascending(gaps[2], count)[rank]], narrower, float(count)


@inner
def link_values(
    left: np.record, anchor: np.record, right: np.record, usual: Usual
) -> tuple[float, float, float, float]:
    """LINK_VALUES. `anchor` is the last symbol that is not a mark; a mark has no line of its own to keep."""
    advance = right.left - left.right - usual[0] if usual[4] >= 0 else min(right.left - left.right, 0.0) / 2
    if right.is_mark or anchor.is_mark:
        return advance, 0.0, 0.0, 0.0
    height = math.log((right.y1 - right.y0 + 0.05) / (anchor.y1 - anchor.y0 + 0.05))
    return advance, right.y1 - anchor.y1, height, right.slant - anchor.slant


@inner
def link_cost(values: tuple[float, float, float, float], distribution: Floats, may_part: bool) -> float:
    """Bits under the best link. Where words may part, a wide gap is priced by `gap_values` instead."""
    cost = 0.0
    for k in range(4):
        z = (values[k] - distribution[k, 0]) / distribution[k, 1]
        if not (k == 0 and z > 0 and may_part):
            cost += (_FREEDOM + 1) / 2 * math.log2(1 + z * z / _FREEDOM)
    return cost


@inner
def gap_values(left: np.record, right: np.record, usual: Usual) -> tuple[float, ...]:
    """What the log-odds of a word gap is linear in. Gaps count in letter heights, and for less where all are wide."""
    box, bulk, centres = _gaps(left, right)
    scale = 1 / (1 + max(usual[0], 0.0))
    wider, bulkier, further = (box - usual[0]) * scale, (bulk - usual[1]) * scale, (centres - usual[2]) * scale
    # In boxes, a narrow letter has wide gaps beside it, but its centre keeps the pitch.
    in_boxes = min(max(usual[0] - 0.25, 0.0) * 4, 1.0) * min(further - wider, 0.0)
    unusual = min(max((wider + bulkier) / (usual[3] + 0.15), -2.0), 6.0) * min(usual[4] / _MANY_GAPS, 1.0)
    length = math.log(min(max(usual[4], 1.0), _MANY_GAPS) / 6)  # a long row is seldom one word
    return (
        1.0,
        min(wider, 1.5),
        min(bulkier, 1.5),
        min(max(further, -0.5), 1.5),
        in_boxes,
        min(box, 0.4),
        unusual,
        length,
    )
