"""Finds what is crossed out in a value by its geometry, since a struck text fits no pattern beside its correction."""

from typing import NamedTuple

import numpy as np

from hwrec.arrays import Ints
from hwrec.forms.marks import Marks, gaps_between
from hwrec.geometry.page.aside import Aside
from hwrec.geometry.page.doodles import find_doodles
from hwrec.geometry.page.layers import are_straight

# In heights of the letters that are crossed.
_NARROWEST, _WORD_WIDE = 0.85, 1.6  # a strike; and one that is longer than any bar
_OVERHANG, _ALONE, _TOUCHING = 0.1, 0.4, 0.3  # of a shorter strike past its letter; to the next word; within a word
_SHORT = 0.8  # of a strike that is not asked to have ink under it
_OFF_MIDDLE, _OF_ROW = 0.25, 0.7  # from their middle to that of a strike, and to that of any ink of theirs

_TO_AND_FRO = 0.3  # of its travel sideways: a path that rises and falls no more may strike, however often it turns
_LETTER_SIZED = 0.6  # of the value's letter height
_SPANNED, _FILLED = 0.75, 0.6  # of the struck ink's width that a strike covers, and the other way round


class Struck(NamedTuple):
    strikes: Ints
    writing: Ints  # under them
    is_plain: bool  # no strike is so short that it could be a letter's own bar


def find_struck(marks: Marks, members: Ints) -> Struck:
    nothing = Struck(members[:0], members[:0], True)
    if len(members) < 2:
        return nothing
    sheet, height, heights = marks.sheet, marks.letter_height(members), marks.heights[members]
    sideways, upright = abs(np.diff(marks.outlines[members], axis=1)).sum(axis=1).T
    is_line = are_straight(sheet, members) | (upright < _TO_AND_FRO * sideways)
    lines = members[is_line & (marks.widths[members] > np.maximum(_NARROWEST * _LETTER_SIZED * height, heights))]
    doodles = find_doodles(sheet.paths, sheet.sketch.outlines, members, sheet.extents(members, 0.0))
    scratches = members[[k for k, kind in doodles.items() if kind is Aside.SCRATCH]]
    letters = np.setdiff1d(members, np.append(lines, scratches))
    strikes, writing, is_plain = [], members[:0], True
    for path in np.union1d(scratches, lines).tolist():
        band, is_scratch = _crossed_band(marks, path, letters, height), path in scratches
        if not band:
            continue
        top, bottom = band
        row = members[abs(marks.centres[members, 1] - (top + bottom) / 2) < _OF_ROW * (bottom - top)]
        under = _under(marks, path, row, letters)
        # A joined word swings like a scratch, but has only its bars and dots under it.
        if not len(under) or (is_scratch and are_straight(sheet, under).all()):
            continue
        if is_scratch or _strikes(
            marks, path, np.intersect1d(under, letters), np.setdiff1d(row, [*under, path]), bottom - top
        ):
            strikes.append(path)
            writing = np.union1d(writing, under)
            is_plain &= is_scratch or marks.widths[path] > _WORD_WIDE * (bottom - top)
    writing = np.setdiff1d(writing, strikes).astype(int)
    if not is_plain and len(strikes) + len(writing) == len(members):
        return nothing  # with no correction, it is taken for a bar
    return Struck(np.array(strikes, int), writing, bool(is_plain))


def _crossed_band(marks: Marks, path: int, letters: Ints, usual: float) -> tuple[float, float] | None:
    """The top and bottom of the letters through whose middle a path runs, if it does."""
    y, reach, own = marks.centres[path, 1], _OFF_MIDDLE * usual, marks.boxes[letters]
    is_crossed = (gaps_between(own, marks.boxes[path])[0] <= 0) & (own[:, 1] < y + reach) & (y - reach < own[:, 3])
    crossed = own[is_crossed & (marks.heights[letters] > _LETTER_SIZED * usual)]
    if not len(crossed):
        return None
    top, bottom = np.median(crossed[:, 1::2], axis=0).tolist()
    return (top, bottom) if abs(y - (top + bottom) / 2) < _OFF_MIDDLE * (bottom - top) else None


def _under(marks: Marks, path: int, row: Ints, letters: Ints) -> Ints:
    """With what is left of a letter that the path only reaches into."""
    reach = marks.widths[path] / 2 + _OVERHANG * marks.letter_height(row)
    inside = np.intersect1d(row[abs(marks.centres[row, 0] - marks.centres[path, 0]) < reach], letters)
    if not len(inside):
        return inside
    left, _, right, _ = marks.box_around(np.append(inside, path))
    return row[(left <= marks.centres[row, 0]) & (marks.centres[row, 0] <= right) & (row != path)]


def _strikes(marks: Marks, line: int, under: Ints, beside: Ints, height: float) -> bool:
    """Rather than being a bar of one letter or two."""
    box, width, (left, _, right, _) = marks.boxes[line], marks.widths[line], marks.box_around(under)
    if width < max(_NARROWEST * height, _SPANNED * (right - left)) or right - left < _FILLED * (
        width - _SHORT * height
    ):
        return False
    gaps, is_before = gaps_between(marks.boxes[beside], box)[0], marks.centres[beside, 0] < left
    before, after = (gaps[side].min(initial=np.inf) / height for side in (is_before, ~is_before))
    if width > _WORD_WIDE * height:
        return bool(max(before, after) > _TOUCHING)
    return bool(min(left - box[0], box[2] - right) > _OVERHANG * height and min(before, after) > _ALONE)
