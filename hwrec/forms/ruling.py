"""Finds the ink that draws the form itself: boxes, lines along them, and combs."""

import numpy as np

from hwrec.arrays import Flags, Floats
from hwrec.forms.marks import Marks, gaps_between
from hwrec.forms.values import combs_of

# Of a box's shorter side.
_ALONG, _HUG, _CLOSED = 0.2, 0.09, 0.3  # from a line to an edge; from a path to its own box; between its ends
_SAG = 0.01  # of its longer side, more for each of the first two
_MOST_OF_SIDE, _MOST_OF_BOX, _MOST_OF_PATH = 0.85, 0.7, 0.9
_ELONGATED = 2.0  # times its height: no letter spans so wide a box


def find_ruling(marks: Marks, boxes: Floats) -> Flags:
    is_ruling = np.zeros(len(marks.boxes), bool)
    is_ruling[combs_of(marks)] = True
    for box in boxes:
        width, height = size = box[2:] - box[:2]
        slack = _ALONG * size.min() + _SAG * size.max()
        across, down = gaps_between(marks.boxes, box)
        near = np.flatnonzero((across < slack) & (down < slack))
        spans, own = np.stack([-across[near] / width, -down[near] / height]), marks.boxes[near]
        is_rule = (spans[0] > _MOST_OF_SIDE) & _is_along(own[:, 1::2], box[1::2], slack)
        is_ruling[near[is_rule]] = True
        if is_rule.any():  # or else it is the stem of a letter
            is_ruling[near[(spans[1] > _MOST_OF_SIDE) & _is_along(own[:, ::2], box[::2], slack)]] = True
        for mark in near[spans.min(axis=0) > _MOST_OF_BOX]:
            outline = marks.outlines[mark]
            is_closed = np.hypot(*(outline[0] - outline[-1])) < _CLOSED * size.min()
            is_ruling[mark] |= (is_closed or width > _ELONGATED * height) and _is_square(outline, marks.boxes[mark])
    return is_ruling


def _is_along(extents: Floats, edges: Floats, slack: float) -> Flags:
    """Whether both ends of each extent are near one of the edges."""
    return (abs(extents[:, :, None] - edges).max(axis=1) < slack).any(axis=1)


def _is_square(outline: Floats, box: Floats) -> bool:
    size = box[2:] - box[:2]
    inside = np.minimum(outline - box[:2], box[2:] - outline).min(axis=1)
    return bool((inside < _HUG * size.min() + _SAG * size.max()).mean() > _MOST_OF_PATH)
