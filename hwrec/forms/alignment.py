"""Finds how a page lay against its form file: a sheet slips and turns on a clipboard, and a printer shrinks it."""

import cmath
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints, Places
from hwrec.forms.marks import Marks, gaps_between
from hwrec.forms.sharing import rows_of

_REACH, _STEPS = 1.2, 25  # of the usual box's height, either way; and the shifts that are tried on each axis
_TURNS, _STEEPEST = np.radians([-1.5, 0, 1.5]), np.radians(15)  # from the slope of the writing; and that slope
_SCALES = (0.88, 0.94, 1.06, 1.12)
_NEXT_ROW = 0.8  # of that height, from which two shifts put the ink in other boxes
_SPARSELY, _MOST_PLACES = 8, 4000  # one in so many places of an outline stands for it
_FEWEST_BOXES, _FEWEST_TO_TURN = 3, 5  # with ink in them: less may as well be a note beside the boxes
# Shares of the marks.
_MOSTLY, _CLEARLY, _AS_WELL = 0.8, 0.12, 0.03  # in boxes once shifted; more than unshifted; and fewer, for a rival
_PER_HEIGHT, _WITHIN_A_FIT = 0.15, 0.02  # the price of a shift: in choosing the rows of boxes, and then the place
_NEARLY_ALL = 0.92  # in boxes once turned or scaled, since more would fit so by chance
_TO_TURN, _PER_RADIAN = 0.03, 0.3  # the price of a turn or a scale: of any, and by its size


class Pose(NamedTuple):
    """A place on the form lies on the page at `factor * place + offset`."""

    factor: complex = 1
    offset: complex = 0
    is_clear: bool = True  # no other puts the ink in the boxes as well

    def to_form(self, marks: Marks) -> Marks:
        return marks if self[:2] == (1, 0) else marks.mapped(1 / self.factor, -self.offset / self.factor)

    def to_page(self, boxes: Floats) -> Floats:
        """The box around each."""
        corners = self.factor * (boxes[:, [0, 0, 2, 2]] + 1j * boxes[:, [1, 3, 1, 3]]) + self.offset
        x, y = corners.real, corners.imag
        return np.column_stack([x.min(axis=1), y.min(axis=1), x.max(axis=1), y.max(axis=1)])


class _Fit(NamedTuple):
    pose: Pose
    held: float  # the share of the ink that is in boxes
    merit: float
    filled: int  # boxes


def find_pose(marks: Marks, boxes: Floats) -> Pose:
    """Just as the form says, unless that leaves much of the ink outside the boxes."""
    height = float(np.median(boxes[:, 3] - boxes[:, 1]))
    is_writing = marks.heights < _REACH * height  # rather than a drawn box, or a line down the page
    is_writing &= marks.widths < np.median(boxes[:, 2] - boxes[:, 0])
    points = marks.outlines[is_writing, _SPARSELY // 2 :: _SPARSELY].reshape(-1, 2)
    if not len(points) or (unmoved := _held(points, boxes, np.zeros(1)).sum()) > 1 - _CLEARLY:
        return Pose()
    places = points[:: len(points) // _MOST_PLACES + 1] @ (1, 1j)
    best = shifted = _fit(places, boxes, height, 1)
    turns = np.exp(1j * (_slope_of(marks, np.flatnonzero(is_writing)) + _TURNS))
    for factors in (turns, _SCALES) if best.held < 1 - _TO_TURN else ():
        fits = [_fit(places, boxes, height, best.pose.factor * factor) for factor in factors]
        best = max([best, *(fit for fit in fits if fit.filled >= _FEWEST_TO_TURN)], key=lambda fit: fit.merit)
    for fit, least in ((best, _NEARLY_ALL), (shifted, _MOSTLY)):
        if fit.held > max(least, unmoved + _CLEARLY) and fit.filled >= _FEWEST_BOXES:
            return fit.pose
    return Pose()


def _slope_of(marks: Marks, members: Ints) -> float:
    """The angle that the rows of writing have in common."""
    rows = rows_of(marks, members, marks.letter_height(members))
    x, y = np.concatenate([marks.centres[row] - marks.centres[row].mean(axis=0) for row in rows]).T
    return float(np.clip(np.arctan2(x @ y, x @ x), -_STEEPEST, _STEEPEST))


def _fit(places: Places, boxes: Floats, height: float, factor: complex) -> _Fit:
    """The best shift of a form that is turned and scaled about its middle."""
    middle = complex(*(boxes[:, :2].min(axis=0) + boxes[:, 2:].max(axis=0)) / 2)
    places, steps = (places - middle) / factor + middle, np.linspace(-_REACH, _REACH, _STEPS)
    shares = _held(np.column_stack([places.real, places.imag]), boxes, steps * height)
    held, shifts = shares.sum(axis=0), steps[:, None] + 1j * steps
    merits = held - _PER_HEIGHT * abs(shifts)
    is_same_fit = abs((shifts - shifts.flat[merits.argmax()]).imag) < _NEXT_ROW
    within = np.where(is_same_fit, held - _WITHIN_A_FIT * abs(shifts), -np.inf)
    best, price = within.argmax(), _TO_TURN * (factor != 1) + _PER_RADIAN * abs(cmath.log(factor))
    offset = factor * shifts.flat[best] * height + (1 - factor) * middle
    pose = Pose(factor, offset, merits[~is_same_fit].max() < merits.max() - _AS_WELL)
    filled = int(np.count_nonzero(shares.reshape(len(boxes), -1)[:, best]))
    return _Fit(pose, held.flat[best], within.max() - price, filled)


def _held(places: Floats, boxes: Floats, shifts: Floats) -> Floats:
    """(boxes, across, down): the share of the places that each box holds, when it is shifted so."""
    shares, spots = np.zeros((len(boxes), len(shifts), len(shifts))), np.hstack([places, places])
    for k, box in enumerate(boxes):
        near = places[np.maximum(*gaps_between(spots, box)) <= shifts.max()] - shifts[:, None, None]
        across, down = np.moveaxis((box[:2] <= near) & (near <= box[2:]), -1, 0).astype(float)
        shares[k] = across @ down.T / len(places)
    return shares
