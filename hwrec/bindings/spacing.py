"""The binding values between neighbouring symbols: how they line up, and whether a word ends between them."""

import math
from typing import Final

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import ascending, inner, kernel

LINK_VALUES: Final = ("advance", "baseline", "height", "slant")
_ADVANCE = LINK_VALUES.index("advance")
GAP_VALUES = 8
# Their places. WIDER, BULKIER and FURTHER are a gap's excess over the usual, between boxes, bulks and centres;
# UNUSUAL is that excess in the row's own spread.
BIAS, WIDER, BULKIER, FURTHER, IN_BOXES, PLAIN, UNUSUAL, ROW_LENGTH = range(GAP_VALUES)
_MANY_GAPS = 14.0  # from which a row tells all that it can of its writer
_FREEDOM = 3.0  # of the Student distributions on link values: real rows have outliers that a Gaussian would refuse
CORE = 1.4  # frame units from a letter's centroid to the edge of its bulk

# `usual` is the writer's own letter gap: between boxes, between bulks, and between centres; then how much the first two
# vary, and the number of gaps in the row.
Usual = tuple[float, float, float, float, float]
_BOX, _BULK, _CENTRES, _SPREAD, _COUNT = range(5)  # a plain tuple is the quickest to pass in and out of a kernel
UNKNOWN_GAPS: Usual = (0.0, 0.0, 0.0, 0.0, -1.0)
_NO_GAPS: Usual = (0.2, 0.2, 0.9, 0.1, 0.0)  # a common hand's, for a row that has none
_LETTER_GAP_RANK, _RANK_ROUNDING = 0.45, 0.3  # the quantile; it rounds down more often than up

# Fitted models rely on all of these. Lengths are in letter heights.
_HEIGHT_PAD = 0.05  # so that flat symbols have a ratio of heights
_LEAST_EXCESS, _MOST_EXCESS, _MOST_PLAIN = -0.5, 1.5, 0.4  # beyond these, a gap tells no more
_BOXED_FROM, _BOXED_RATE = 0.25, 4  # the usual gap from which a row may be in boxes, and how quickly that grows sure
_LEAST_SPREAD = 0.15  # added to the row's own
_LEAST_UNUSUAL, _MOST_UNUSUAL = -2.0, 6.0  # spreads
_WORD_GAPS = 6  # between the letters of a row whose length tells nothing


@inner
def _gaps(left: np.record, right: np.record) -> tuple[float, float, float]:
    return right.left - left.right, right.x - left.x - CORE * (left.unit + right.unit), right.x - left.x


@kernel
def usual_gaps(letters: np.ndarray, chain: Ints) -> Usual:
    """From a first reading. Word gaps are the fewer and the wider, so a low quantile is a letter gap."""
    gaps, count = np.empty((3, len(chain))), 0
    for k in range(1, len(chain)):
        if not (letters[chain[k - 1]].is_mark or letters[chain[k]].is_mark):
            left, right = letters[chain[k - 1]], letters[chain[k]]
            gaps[_BOX, count], gaps[_BULK, count], gaps[_CENTRES, count] = _gaps(left, right)
            count += 1
    if count == 0:
        return _NO_GAPS
    rank = int(_LETTER_GAP_RANK * (count - 1) + _RANK_ROUNDING)
    box, bulk = gaps[_BOX, ascending(gaps[_BOX], count)[rank]], gaps[_BULK, ascending(gaps[_BULK], count)[rank]]
    narrower = 0.0  # word gaps do not reach this side of the quantile
    for k in range(count):
        narrower += max(box + bulk - gaps[_BOX, k] - gaps[_BULK, k], 0.0) / count
    return box, bulk, gaps[_CENTRES, ascending(gaps[_CENTRES], count)[rank]], narrower, float(count)


@inner
def link_values(
    left: np.record, anchor: np.record, right: np.record, usual: Usual
) -> tuple[float, float, float, float]:
    """LINK_VALUES. `anchor` is the last symbol that is not a mark; a mark has no line of its own to keep."""
    advance = right.left - left.right - usual[_BOX] if usual[_COUNT] >= 0 else min(right.left - left.right, 0.0) / 2
    if right.is_mark or anchor.is_mark:
        return advance, 0.0, 0.0, 0.0
    height = math.log((right.y1 - right.y0 + _HEIGHT_PAD) / (anchor.y1 - anchor.y0 + _HEIGHT_PAD))
    return advance, right.y1 - anchor.y1, height, right.slant - anchor.slant


@inner
def link_cost(values: tuple[float, float, float, float], distribution: Floats, may_part: bool) -> float:
    """Bits under the best link. Where words may part, a wide gap is priced by `gap_values` instead."""
    cost = 0.0
    for k in range(len(values)):
        z = (values[k] - distribution[k, 0]) / distribution[k, 1]
        if not (k == _ADVANCE and z > 0 and may_part):
            cost += (_FREEDOM + 1) / 2 * math.log2(1 + z * z / _FREEDOM)
    return cost


@inner
def gap_values(left: np.record, right: np.record, usual: Usual) -> tuple[float, ...]:
    """What the log-odds of a word gap is linear in. Gaps count in letter heights, and for less where all are wide."""
    box, bulk, centres = _gaps(left, right)
    scale = 1 / (1 + max(usual[_BOX], 0.0))
    wider, bulkier = (box - usual[_BOX]) * scale, (bulk - usual[_BULK]) * scale
    further = (centres - usual[_CENTRES]) * scale
    # In boxes, a narrow letter has wide gaps beside it, but its centre keeps the pitch.
    in_boxes = min(max(usual[_BOX] - _BOXED_FROM, 0.0) * _BOXED_RATE, 1.0) * min(further - wider, 0.0)
    spreads = (wider + bulkier) / (usual[_SPREAD] + _LEAST_SPREAD)
    unusual = min(max(spreads, _LEAST_UNUSUAL), _MOST_UNUSUAL) * min(usual[_COUNT] / _MANY_GAPS, 1.0)
    length = math.log(min(max(usual[_COUNT], 1.0), _MANY_GAPS) / _WORD_GAPS)  # a long row is seldom one word
    return (
        1.0,
        min(wider, _MOST_EXCESS),
        min(bulkier, _MOST_EXCESS),
        min(max(further, _LEAST_EXCESS), _MOST_EXCESS),
        in_boxes,
        min(box, _MOST_PLAIN),
        unusual,
        length,
    )
