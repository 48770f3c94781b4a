"""Finds how far a page lay from where its form file says, as a sheet does on a clipboard."""

from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats
from hwrec.forms.marks import Marks, gaps_between

_REACH, _STEPS = 1.2, 25  # of the usual box's height, either way; and the shifts that are tried on each axis
_NEXT_ROW = 0.8  # of that height, from which two shifts put the ink in other boxes
_SPARSELY = 8  # one in so many places of an outline stands for it
_FEWEST_BOXES = 3  # with ink in them: less may as well be a note beside the boxes
# Shares of the marks.
_MOSTLY, _CLEARLY, _AS_WELL = 0.8, 0.12, 0.03  # in boxes once shifted; more than unshifted; and fewer, for a rival
_PER_HEIGHT, _WITHIN_A_FIT = 0.15, 0.02  # the price of a shift: in choosing the rows of boxes, and then the place


class Shift(NamedTuple):
    offset: Floats  # from the form's boxes to the page's
    is_clear: bool = True  # no other puts the ink in the boxes as well


def find_shift(marks: Marks, boxes: Floats) -> Shift:
    """None at all, unless that leaves much of the ink outside the boxes."""
    height, none = float(np.median(boxes[:, 3] - boxes[:, 1])), Shift(np.zeros(2))
    steps = np.linspace(-_REACH, _REACH, _STEPS)
    is_writing = marks.heights < _REACH * height  # rather than a drawn box, or a line down the page
    is_writing &= marks.widths < np.median(boxes[:, 2] - boxes[:, 0])
    places = marks.outlines[is_writing, _SPARSELY // 2 :: _SPARSELY].reshape(-1, 2)
    if not len(places) or _held(places, boxes, np.zeros(1)).sum() > 1 - _CLEARLY:
        return none
    shares = _held(places, boxes, steps * height)
    held, shifts = shares.sum(axis=0), steps[:, None] + 1j * steps
    merits = held - _PER_HEIGHT * abs(shifts)
    is_same_fit = abs((shifts - shifts.flat[merits.argmax()]).imag) < _NEXT_ROW
    best = np.where(is_same_fit, held - _WITHIN_A_FIT * abs(shifts), -np.inf).argmax()
    is_telling = held.flat[best] > max(_MOSTLY, held[_STEPS // 2, _STEPS // 2] + _CLEARLY)
    if not is_telling or np.count_nonzero(shares.reshape(len(boxes), -1)[:, best]) < _FEWEST_BOXES:
        return none
    offset = shifts.flat[best] * height
    return Shift(np.array([offset.real, offset.imag]), merits[~is_same_fit].max() < merits.max() - _AS_WELL)


def _held(places: Floats, boxes: Floats, shifts: Floats) -> Floats:
    """(boxes, across, down): the share of the places that each box holds, when it is shifted so."""
    shares, spots = np.zeros((len(boxes), len(shifts), len(shifts))), np.hstack([places, places])
    for k, box in enumerate(boxes):
        near = places[np.maximum(*gaps_between(spots, box)) <= shifts.max()] - shifts[:, None, None]
        across, down = np.moveaxis((box[:2] <= near) & (near <= box[2:]), -1, 0).astype(float)
        shares[k] = across @ down.T / len(places)
    return shares
