"""Shares a page's writing out among the boxes. It goes by rows, so that what spills over stays with its field."""

from itertools import pairwise

import numpy as np
import shapely

from hwrec.arrays import Floats, Ints
from hwrec.forms.corrections import find_struck
from hwrec.forms.marks import Marks, gaps_between

NOBODY = -1
_LEAST_HEIGHT = 1e-6  # of a letter, in boxes

# In letter heights.
_ROW_GAP = 1.2  # the widest within a row
_TALLEST = 2.5  # of a mark that holds a row together
_DOT, _DOT_REACH = 0.5, 0.6  # the size of a dot or an accent, and how far it lies from its letter
_WORD_REACH = 2.0  # to a further word that is in no box
_CORRECTION_REACH = (3.0, 1.2)  # across and down
_LEVEL = 0.5  # of the lower of two marks' heights, which they share if they are in one row
# What speaks for a gap as the border between two fields' writing.
_FOR_WIDTH = (-2.0, 0.4, 0.7), (-2.0, 0.4, 1.2)  # at these widths: it leaps between a letter gap and a word gap
_FOR_GUTTER = 0.25  # for lying between the boxes
_PER_HEIGHT, _PER_BOX = 0.15, 1.0  # against lying within a box, for each letter height and for its whole width
_CLEAR = 0.1  # the lead over any other gap that leaves no doubt
_NO_GUTTER = 0.05  # that boxes which touch are taken to have


class Shares:
    def __init__(self, marks: Marks, members: Ints, boxes: Floats) -> None:
        self.marks, self.boxes = marks, boxes
        self.height = marks.letter_height(members)
        if len(boxes):  # the ink may be only dashes, or only a drawing
            room = np.median(boxes[:, 3] - boxes[:, 1])
            self.height = float(np.clip(self.height, _LEAST_HEIGHT * room, room))
        self.owners = np.full(len(marks.boxes), NOBODY)
        self.disputes: dict[int, int] = {}  # a box, and one whose writing runs into its own
        self.spills: dict[int, int] = {}  # a box, and one whose writing is taken to spill into it
        self.rows = rows_of(marks, members, self.height)
        loose = [row for row in self.rows if not self._share(row)]
        for row in sorted(loose, key=lambda row: marks.boxes[row, 0].min()):
            self._attach(row)
        for box in range(len(boxes)):
            self._find_correction(box, loose)

    def of(self, box: int) -> Ints:
        return np.flatnonzero(self.owners == box)

    def _share(self, row: Ints) -> bool:
        """Whether its middle line passes through any box."""
        marks, boxes = self.marks, self.boxes
        row = row[np.argsort(marks.centres[row, 0], kind="stable")]
        xs, level = marks.centres[row, 0], np.average(marks.centres[row, 1], weights=marks.heights[row] + 1e-30)
        passed = np.flatnonzero((boxes[:, 1] <= level) & (level <= boxes[:, 3]))
        passed = passed[xs.searchsorted(boxes[passed, 2], "right") > xs.searchsorted(boxes[passed, 0])]
        passed = passed[np.argsort(boxes[passed, 0] + boxes[passed, 2])].tolist()
        if not passed:
            return False
        self.owners[row], start = passed[0], 0
        for left, right in pairwise(passed):
            cut, is_clear = self._border(row[start:], boxes[left], boxes[right])
            self.owners[row[(start := start + cut) :]] = right
            if not is_clear:
                self.disputes |= {left: right, right: left}
        for box in passed:
            owners = self.owners[row[(boxes[box, 0] <= xs) & (xs <= boxes[box, 2])]]
            if len(others := owners[owners != box]):
                self.spills[box] = int(others[0])
        return True

    def _border(self, row: Ints, left: Floats, right: Floats) -> tuple[int, bool]:
        """How many of a row's marks belong to the left box, and whether that is clear."""
        own, reach = self.marks.boxes[row], _ROW_GAP * self.height
        if not len(row):
            return 0, True
        starts, ends = np.maximum.accumulate(own[:, 2]), np.minimum.accumulate(own[::-1, 0])[::-1]
        starts, ends = np.append(ends[0] - reach, starts), np.append(ends, starts[-1] + reach)
        middle, half = (left[2] + right[0]) / 2, max(right[0] - left[2], _NO_GUTTER * self.height) / 2
        in_gutter = (np.minimum(ends, middle + half) - np.maximum(starts, middle - half)).clip(0) / (2 * half)
        in_left, in_right = (left[2] - ends).clip(0), (starts - right[0]).clip(0)
        merits = np.interp((ends - starts) / self.height, *_FOR_WIDTH) + _FOR_GUTTER * in_gutter
        merits -= _PER_HEIGHT * (in_left + in_right) / self.height
        merits -= _PER_BOX * (in_left / (left[2] - left[0]) + in_right / (right[2] - right[0]))
        second, best = np.argsort(merits, kind="stable")[-2:]
        return int(best), bool(merits[best] - merits[second] > _CLEAR)

    def _attach(self, row: Ints) -> None:
        """To the writing that it goes on from, or else to a box that it reaches into."""
        around, owned = self.marks.box_around(row), np.flatnonzero(self.owners != NOBODY)
        across, down = gaps_between(self.marks.boxes[owned], around)
        if around[3] - around[1] < _DOT * self.height:
            distances, reach = np.maximum(across, down), _DOT_REACH
        else:
            distances, reach = np.where(-down > _LEVEL * self.height, across, np.inf), _WORD_REACH
        if distances.min(initial=np.inf) < reach * self.height:
            self.owners[row] = self.owners[owned[distances.argmin()]]
        elif len(self.boxes) and around[3] - around[1] < _TALLEST * self.height:
            across, down = gaps_between(self.boxes, around)
            shared = (-across).clip(0) * (-down).clip(0)
            self.owners[row] = shared.argmax() if shared.any() else NOBODY

    def _find_correction(self, box: int, loose: list[Ints]) -> None:
        """There is seldom room for one in the box, so a struck value takes the nearest row that others can spare."""
        struck = find_struck(self.marks, own := self.of(box))
        if not len(own) or len(struck.strikes) + len(struck.writing) < len(own):
            return
        around, offers = self.marks.box_around(struck.writing), []
        for row in self.rows:
            owner = self.owners[row[0]]
            is_spare = any(row is other for other in loose) or np.count_nonzero(self.owners == owner) > len(row)
            if is_spare and (self.owners[row] != box).all() and self.marks.heights[row].max() > _DOT * self.height:
                gaps = np.divide(gaps_between(self.marks.box_around(row), around), _CORRECTION_REACH)
                offers.append((gaps.max() / self.height, row))
        distance, row = min(offers, key=lambda offer: offer[0], default=(np.inf, own))
        if distance < 1:
            self.owners[row] = box


def rows_of(marks: Marks, members: Ints, height: float) -> list[Ints]:
    """Marks that stand side by side, with the dots over them."""
    own, heights = marks.boxes[members], marks.heights[members]
    grown = own + np.multiply((-_ROW_GAP, -_DOT, _ROW_GAP, _DOT), height)
    one, other = shapely.STRtree(np.asarray(shapely.box(*own.T))).query(shapely.box(*grown.T))
    across, down = gaps_between(own[one], own[other])
    is_level = (-down >= _LEVEL * np.minimum(heights[one], heights[other])) & (heights[one] < _TALLEST * height)
    is_level &= (heights[other] < _TALLEST * height) & (np.maximum(heights[one], heights[other]) > _DOT * height)
    links = np.column_stack([one, other])[is_level].tolist()
    # A low mark that is level with nothing joins the nearest letter, and so never joins two rows.
    is_lone = ~np.isin(one, one[is_level]) & (heights[one] <= _DOT * height) & (heights[other] > _DOT * height)
    distances = np.hypot(across.clip(0), down.clip(0))
    by_distance = np.flatnonzero(is_lone)[np.argsort(-distances[is_lone], kind="stable")]
    links += dict(zip(one[by_distance].tolist(), other[by_distance].tolist(), strict=True)).items()
    groups = {k: [k] for k in range(len(members))}
    for pair in links:
        smaller, larger = sorted((groups[k] for k in pair), key=len)
        if smaller is not larger:
            larger += smaller
            groups |= dict.fromkeys(smaller, larger)
    return [members[group] for group in {id(group): group for group in groups.values()}.values()]
