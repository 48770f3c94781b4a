"""Whose each mark on a form is: the form's own, a tick box's, a field's or nobody's."""

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.forms.alignment import find_pose
from hwrec.forms.marks import Marks, gaps_between
from hwrec.forms.ruling import find_ruling
from hwrec.forms.sharing import NOBODY, Shares
from hwrec.forms.ticks import claims, share_inside
from hwrec.geometry.page.regions import groups_of

# In letter heights.
_SPECK = 0.3  # ink that is no writing by itself
_NEAR = 0.7  # from a box to ink that may be its own
_BESIDE = 0.35  # from a tick to the writing that it may be a part of

_INSIDE, _MANY_CUT, _FEWEST_CUT = 0.9, 0.35, 2  # of a field's marks; of the filled fields; and fields
_MOST_OUTSIDE = 20  # rows that are told apart


class FilledPage:
    """Boxes go by their numbers: those of the fields, and then those that are ignored.

    `marks` lie as they would on the form, and `written` as they do on the page.
    """

    def __init__(self, marks: Marks, boxes: Floats, are_ticks: list[bool]) -> None:
        self.written, self.boxes = marks, _flipped(boxes, marks)
        self.pose = find_pose(marks, self.boxes)
        self.marks = marks = self.pose.to_form(marks)
        self.owners = np.full(len(marks.boxes), NOBODY)
        members = np.flatnonzero(~find_ruling(marks, self.boxes[: len(are_ticks)]))
        ticks, texts = np.flatnonzero(are_ticks).tolist(), np.flatnonzero(np.logical_not(are_ticks))
        self._claim(members, ticks, range(len(are_ticks), len(boxes)))
        shares = Shares(marks, members[self.owners[members] == NOBODY], self.boxes[texts])
        self.height, writing = shares.height, np.flatnonzero(shares.owners != NOBODY)
        self.owners[writing] = texts[shares.owners[writing]]
        self.disputes, self.spills = (
            {int(texts[one]): int(texts[other]) for one, other in pairs.items()}
            for pairs in (shares.disputes, shares.spills)
        )
        for tick in ticks:
            self._dispute(tick, writing)
        rows = [row for row in shares.rows if self.owners[row[0]] == NOBODY and self.is_visible(row)]
        self._loose = marks.boxes[np.concatenate([members[:0], *rows])]
        self.outside = sorted(rows, key=lambda row: marks.box_around(row)[1])
        if len(rows) > _MOST_OUTSIDE:
            self.outside[_MOST_OUTSIDE - 1 :] = [np.concatenate(self.outside[_MOST_OUTSIDE - 1 :])]

    @property
    def page_boxes(self) -> Floats:
        """In the input's own units."""
        return _flipped(self.pose.to_page(self.boxes), self.marks)

    @property
    def is_cut_by_boxes(self) -> bool:
        """Whether the writing of many fields lies across their edges."""
        owned = np.flatnonzero(self.owners != NOBODY)
        own, centres = self.boxes[self.owners[owned]], self.marks.centres[owned]
        is_inside = ((own[:, :2] <= centres) & (centres <= own[:, 2:])).all(axis=1)
        are_cut = [is_inside[group].mean() < _INSIDE for group in groups_of(self.owners[owned])]
        return sum(are_cut) >= max(_MANY_CUT * len(are_cut), _FEWEST_CUT)

    def of(self, box: int) -> Ints:
        return np.flatnonzero(self.owners == box)

    def has_ink_near(self, box: int) -> bool:
        return bool((np.maximum(*gaps_between(self._loose, self.boxes[box])) < _NEAR * self.height).any())

    def is_visible(self, members: Ints) -> bool:
        around = self.marks.box_around(members) if len(members) else np.zeros(4)
        return bool((around[2:] - around[:2]).max() > _SPECK * self.height)

    def _claim(self, members: Ints, ticks: list[int], ignored: range) -> None:
        """These boxes take single marks, not rows."""
        strongest = np.zeros(len(members))
        for box in ticks:
            own = claims(self.marks, members, self.boxes[box])
            self.owners[members[own > strongest]], strongest = box, np.maximum(own, strongest)
        for box in ignored:
            self.owners[members[share_inside(self.marks.centres[members, None], self.boxes[box]) > strongest]] = box

    def _dispute(self, tick: int, writing: Ints) -> None:
        if len(own := self.of(tick)):
            across, down = gaps_between(self.marks.boxes[writing], self.marks.box_around(own))
            for other in set(self.owners[writing[(across < _BESIDE * self.height) & (down < 0)]].tolist()):
                self.disputes |= {tick: other, other: tick}


def _flipped(boxes: Floats, marks: Marks) -> Floats:
    """Where the ink's y was negated, so is theirs."""
    return boxes[:, [0, 3, 2, 1]] * (1, -1, 1, -1) if marks.ink.is_mirrored else boxes
