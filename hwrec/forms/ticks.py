"""Tick boxes, in which any mark counts."""

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.forms.marks import Marks, gaps_between
from hwrec.forms.values import Value
from hwrec.reading.result import BLANK, Verdict

TICKED = "x"

# In sides of the box.
_LARGEST = 3.5  # a tick
_SPECK, _SMALL = 0.08, 0.3  # ink that counts for nothing, and that may be a slip of the pen
_SCRIBBLE = 8.0  # of ink

_INSIDE, _WELL_INSIDE = 0.12, 0.3  # of a mark's length


def share_inside(outlines: Floats, box: Floats) -> Floats:
    return ((box[:2] <= outlines) & (outlines <= box[2:])).all(axis=2).mean(axis=1)


def claims(marks: Marks, members: Ints, box: Floats) -> Floats:
    """How far each of the members is a mark in this box or a ring around it: 0 if it is neither."""
    own, centre, side = marks.boxes[members], (box[:2] + box[2:]) / 2, np.sqrt(np.prod(box[2:] - box[:2]))
    is_near = np.maximum(*gaps_between(own, box)) <= 0
    is_near &= np.maximum(marks.widths[members], marks.heights[members]) < _LARGEST * side
    shares = np.zeros(len(members))
    shares[is_near] = share_inside(marks.outlines[members[is_near]], box)
    is_around = is_near & ((own[:, :2] < centre) & (centre < own[:, 2:])).all(axis=1)
    return np.where(shares > _INSIDE, shares, is_around * _INSIDE)


def tick_value(marks: Marks, members: Ints, box: Floats) -> Value:
    side = np.sqrt(np.prod(box[2:] - box[:2]))
    around = marks.box_around(members) if len(members) else np.zeros(4)
    size = (around[2:] - around[:2]).max() / side
    if size < _SPECK:
        return Value("", BLANK, [], [])
    value = Value(TICKED, Verdict("ok", 1.0), [], [])
    if size < _SMALL:
        value.doubt("the mark is very small")
    elif marks.lengths[members].sum() > _SCRIBBLE * side * max(size, 1.0):
        value.doubt("the box is scribbled in, which may cancel it")
    elif share_inside(marks.outlines[members], box).max() < _WELL_INSIDE:
        value.doubt("the mark lies mostly outside the box")
    return value
