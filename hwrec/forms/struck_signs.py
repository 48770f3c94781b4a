"""Finds single signs that are crossed out. Many letters have a bar or a slash of their own, so it is never sure."""

from collections.abc import Callable, Iterator

import numpy as np
import shapely

from hwrec.arrays import Floats, Ints
from hwrec.forms.marks import Marks, gaps_between
from hwrec.geometry.page.layers import are_plain, are_straight
from hwrec.geometry.page.regions import connected, groups_of

_IN_ONE_SIGN, _MOST_MARKS = 0.6, 7  # of the narrower of two marks, that they share; and marks
_TO_AND_FRO = 1.1  # of a sign's height, that one of its marks travels sideways
_LEAST_HEIGHT, _NARROWEST, _WIDEST = 0.6, 0.35, 1.3  # of a sign, in letter heights
_OVERHANG, _OFF_MIDDLE = 0.03, 0.2  # of a sign's height: of a strike at both ends, and from its middle to the sign's
_FULL_HEIGHT, _FAR_OVERHANG, _TOUCHING = 0.75, 0.1, 0.1  # likewise, for a sign of straight strokes
_CLEAR = 0.22  # letter heights around a struck stem
_BENT = 1.15  # of the diagonal of its box, that a stroke is long
_PASSES, _SCRIBBLED = 5.0, 0.75  # of a scribble's ink over its size; and of the sign's width and height that it covers


def find_struck_signs(marks: Marks, members: Ints, is_own: Callable[[int], bool]) -> tuple[Ints, Ints]:
    """The strikes, and the writing under them. `is_own` says if the reading speaks for a line as a sign's own."""
    height, strikes, writing = marks.letter_height(members), members[:0], members[:0]
    for sign in _signs(marks, members):
        own = [mark for mark in sign.tolist() if _is_strike(marks, mark, sign, height)]
        own = own or [mark for mark in _cross_lines(marks, sign, members, height) if not is_own(mark)]
        if 0 < len(own) < len(sign):
            strikes, writing = np.append(strikes, own), np.append(writing, np.setdiff1d(sign, own))
    return strikes, writing


def _signs(marks: Marks, members: Ints) -> list[Ints]:
    """Sets of several marks that lie upon each other."""
    own = marks.boxes[members]
    one, other = shapely.STRtree(boxes := np.asarray(shapely.box(*own.T))).query(boxes)
    across, _ = gaps_between(own[one], own[other])
    is_upon = -across >= _IN_ONE_SIGN * np.minimum(marks.widths[members[one]], marks.widths[members[other]])
    groups = groups_of(connected(len(members), one[is_upon], other[is_upon]))
    return [members[group] for group in groups if 1 < len(group) <= _MOST_MARKS]


def _is_strike(marks: Marks, mark: int, sign: Ints, height: float) -> bool:
    """A scribble all over the sign, or a line through its middle that stands out on both sides."""
    box, rest = marks.boxes[mark], sign[sign != mark]
    if marks.lengths[mark] > _PASSES * max(marks.widths[mark], marks.heights[mark]):
        under = marks.box_around(rest)
        is_over = -np.array(gaps_between(box, under)) > _SCRIBBLED * (under[2:] - under[:2])
        is_busier = marks.lengths[mark] > marks.lengths[rest].max()
        return bool(is_over.all() and is_busier and _is_sign_sized(under, height, 0.0))
    is_straight = are_straight(marks.sheet, rest)
    if not are_straight(marks.sheet, np.array([mark]))[0] or is_straight.all():
        return False
    under, is_bar = marks.box_around(rest[~is_straight]), marks.heights[mark] < marks.widths[mark] / 2
    if not is_bar and are_plain(marks.sheet, rest).all() and len(rest) == 1:
        return False  # a nought may be slashed
    is_through = _runs_through(marks, mark, under, _OVERHANG)
    return is_through and _is_sign_sized(under, height, _NARROWEST) and _is_broad(marks, rest)


def _cross_lines(marks: Marks, sign: Ints, members: Ints, height: float) -> Iterator[int]:
    """Lines through a sign of straight strokes. They stand out further than its own bar, and are not what holds it."""
    for mark in sign[are_straight(marks.sheet, sign)].tolist():
        rest, is_bar = sign[sign != mark], marks.heights[mark] < marks.widths[mark] / 2
        under = marks.box_around(rest)
        is_whole = under[3] - under[1] > _FULL_HEIGHT * height and _is_sign_sized(under, height, 0.0)
        if is_whole and _runs_through(marks, mark, under, _FAR_OVERHANG) and (is_bar or _is_bent(marks, rest)):
            # A bare stem and a bar may be half of a letter whose other strokes do not quite meet them.
            clear = (_TOUCHING if _is_sign_sized(under, height, _NARROWEST) else _CLEAR) * height
            is_alone = not shapely.dwithin(
                _lines(marks, sign)[:, None], _lines(marks, np.setdiff1d(members, sign)), clear
            ).any()
            if is_alone and _hang_together(marks, rest, height):
                yield mark


def _runs_through(marks: Marks, mark: int, under: Floats, overhang: float) -> bool:
    box, tall = marks.boxes[mark], under[3] - under[1]
    is_through = abs(marks.centres[mark, 1] - (under[1] + under[3]) / 2) < _OFF_MIDDLE * tall
    return bool(is_through and min(under[0] - box[0], box[2] - under[2]) > overhang * tall)


def _is_bent(marks: Marks, sign: Ints) -> bool:
    """Whether it is more than the other half of a cross, or a nought that may be slashed."""
    span = np.hypot(*(marks.box_around(sign).reshape(2, 2).T @ (-1, 1)))
    return len(sign) > 1 or bool(marks.lengths[sign[0]] > _BENT * span and not are_plain(marks.sheet, sign)[0])


def _hang_together(marks: Marks, sign: Ints, height: float) -> bool:
    lines = _lines(marks, sign)
    return not np.ptp(connected(len(sign), *np.nonzero(shapely.dwithin(lines[:, None], lines, _TOUCHING * height))))


def _lines(marks: Marks, members: Ints) -> np.ndarray:
    return np.asarray(shapely.linestrings(marks.outlines[members]))


def _is_sign_sized(box: Floats, height: float, narrowest: float) -> bool:
    return bool(box[3] - box[1] > _LEAST_HEIGHT * height and narrowest * height <= box[2] - box[0] < _WIDEST * height)


def _is_broad(marks: Marks, sign: Ints) -> bool:
    """Whether it goes to and fro, as the stem that a letter's own bar crosses does not."""
    sideways = abs(np.diff(marks.outlines[sign, :, 0])).sum(axis=1).max()
    return bool(sideways > _TO_AND_FRO * np.ptp(marks.boxes[sign][:, 1::2]))
