"""Finds ink in a row that the text does not account for. Lengths are in letter heights."""

import numpy as np

from hwrec.arrays import Flags, Ints
from hwrec.kernels import inner
from hwrec.ratios.setting import MOST_INK, TALLEST, WORTH
from hwrec.reading.confidence.accents import body_of, misread_accent
from hwrec.reading.confidence.nearness import (
    CLOUD_TOUCH,
    ON_THE_LINE,
    SPECK,
    STEM,
    THIN,
    TOUCH,
    RowInk,
    distance,
    may_be_dot,
    nearest_letter,
)
from hwrec.reading.confidence.records import Omission

LETTER_SIZED = 0.35  # of loose ink that may be part of a letter
_WHOLE_LETTER, _JOINED_LETTER = 0.9, 1.8  # of ink: more than a second go at a stroke, and more than a flourish
_SPARE_STROKE = 0.45  # of ink that a letter has no part for
_FAR_ACROSS, _FAR_UPRIGHT = 1.0, 0.7  # from a letter to a small mark that has nothing to do with it
_LONGEST_SIGN, _TALLEST_SIGN = 2.5, 1.8  # a longer line is a rule or a margin line
_BOUNCE = 0.14  # from a stroke to a speck that the pen left as it landed
_CLEARANCE = 0.1  # from a letter to the middle of its accent
_TAP = 0.08  # the most that such a speck measures, where it is far from the stroke
_POINT_SHARE = 0.2  # of the ink of a letter that has swallowed it, at most: the stem of an i is more
_DOT_ASTRAY = 0.45  # from a stem to its own dot, across


@inner
def find_omissions(
    ink: RowInk, letters: np.ndarray, read: Ints, uses: np.ndarray, is_taken: Flags, doubts: np.ndarray
) -> None:
    """Fills in `omission`, `dots`, `loose`, `leftover`, `body` and `suspected`, and marks the pieces in `is_taken`."""
    for place in range(len(read)):
        letter, doubt = letters[read[place]], doubts[place]
        cover = ink.cover_members[ink.cover_starts[letter.cover] : ink.cover_starts[letter.cover + 1]]
        for p in cover:
            is_taken[p] = True
            doubt.dots += ink.pieces[p].is_dot and ink.pieces[p].y0 <= letter.y0
        if ink.cover_settings.shape[1] > WORTH:  # the context term has told its accents, dots and joins from its body
            if not (letter.is_mark or ink.is_cloud):
                doubt.omission = _swallowed_point(ink, cover, letter, ink.pieces[cover[0]].middle + ON_THE_LINE)
            continue
        if doubt.unused > _SPARE_STROKE and len(cover) > 1 and not (ink.is_cloud or letter.is_mark):
            doubt.suspected = Omission.STROKE_WITHIN.value
        for cause in (Omission.MARK_UNDER.value, Omission.MARK_OVER.value):
            body = body_of(ink, cover, letter, cause == Omission.MARK_OVER.value)
            if body:
                doubt.body, doubt.suspected = body, cause
        if uses[letter.symbol].is_digit and not ink.is_cloud:
            doubt.omission = _swallowed_point(ink, cover, letter, letter.y0 + 2 * ON_THE_LINE)
        for near in read[max(place - 2, 0) : place + 3]:
            doubt.omission = max(doubt.omission, misread_accent(letters[near], letter))
    for p in range(len(ink.pieces)):
        if not is_taken[p] and ink.pieces[p].first < ink.pieces[p].last:
            _note_loose(ink, ink.pieces[p], letters, read, uses, doubts)


@inner
def _swallowed_point(ink: RowInk, cover: Ints, letter: np.record, level: float) -> int:
    """It has no speck of its own that stands apart below a level, but its cover may have taken the point beside it."""
    for p in cover[: len(cover) if len(cover) > 1 else 0]:
        piece, apart = ink.pieces[p], np.inf
        if piece.ink < min(LETTER_SIZED, _POINT_SHARE * letter.ink) and piece.y0 > level:
            for other in cover:
                apart = apart if other == p else min(apart, distance(ink, piece, ink.pieces[other]))
            if apart > _CLEARANCE:
                return _beside(piece, letter)
    return Omission.NONE.value


@inner
def _beside(piece: np.record, letter: np.record) -> int:
    is_before = piece.left + piece.right < letter.left + letter.right
    return Omission.MARK_BEFORE.value if is_before else Omission.MARK_AFTER.value


@inner
def _note_loose(
    ink: RowInk, piece: np.record, letters: np.ndarray, read: Ints, uses: np.ndarray, doubts: np.ndarray
) -> None:
    place = nearest_letter(letters, read, (piece.left + piece.right) / 2)
    letter, doubt = letters[read[place]], doubts[place]
    first, end = max(place - 1, 0), min(place + 2, len(read))
    is_in_number = False
    for near in range(first, end):
        other = letters[read[near]]
        is_in_number = is_in_number or uses[other.symbol].is_digit
        if piece.ink > LETTER_SIZED and not piece.is_rule and _across(piece, other) < _CLEARANCE:
            doubts[near].leftover += piece.ink
        if _is_dot_of(piece, other) and (near == place or _is_speck(piece)):
            doubts[near].dots += 1
            doubts[near].omission = max(doubts[near].omission, Omission.MARK_OVER.value * (doubts[near].dots > 1))
            return
    if _is_ornament(piece, letter):
        return
    apart = np.inf
    for near in read[first:end]:
        apart = min(apart, _apart(ink, piece, letters[near]))
    is_apart = apart > (CLOUD_TOUCH if ink.is_cloud else TOUCH)
    omission = _omission(piece, letter, is_apart)
    if is_apart and _is_speck(piece) and piece.y0 < letter.y0 + ON_THE_LINE and _across(piece, letter) < _CLEARANCE:
        doubt.dots += 1
        omission = Omission.MARK_OVER.value if doubt.dots > 1 else omission  # a pair may sit low, beside an apex
    if omission <= Omission.MARK_AFTER.value and _is_bounce(piece, letter, apart, is_in_number):
        omission = Omission.NONE.value
    doubt.loose, doubt.omission = doubt.loose + piece.ink, max(doubt.omission, omission)


@inner
def _across(piece: np.record, letter: np.record) -> float:
    return max(letter.x0 - piece.x1, piece.x0 - letter.x1)


@inner
def _is_speck(piece: np.record) -> bool:
    return max(piece.x1 - piece.x0, piece.y1 - piece.y0) < SPECK


@inner
def _apart(ink: RowInk, piece: np.record, letter: np.record) -> float:
    """From a piece to a letter's ink, where that is little."""
    apart = 0.0 if piece.joints else np.inf
    if piece.ink < MOST_INK and _across(piece, letter) < SPECK:
        for p in ink.cover_members[ink.cover_starts[letter.cover] : ink.cover_starts[letter.cover + 1]]:
            apart = min(apart, distance(ink, piece, ink.pieces[p]))
    return apart


@inner
def _is_dot_of(piece: np.record, letter: np.record) -> bool:
    is_stem = letter.right - letter.left < STEM * (letter.y1 - letter.y0) and not letter.is_mark
    return is_stem and may_be_dot(piece, 1.0) and piece.y1 < letter.y0 + TOUCH and _across(piece, letter) < _DOT_ASTRAY


@inner
def _is_ornament(piece: np.record, letter: np.record) -> bool:
    """An underline, a rule, a margin line, a ring, a drawing or a far speck: ink that is no part of any text."""
    width, height, level = piece.x1 - piece.x0, piece.y1 - piece.y0, (piece.y0 + piece.y1) / 2 - piece.middle
    if piece.ink <= LETTER_SIZED:
        return _across(piece, letter) > _FAR_ACROSS or abs(level) - piece.size / 2 > _FAR_UPRIGHT
    if height > TALLEST or (height > _TALLEST_SIGN and width < THIN * height):
        return True
    if height < THIN * width and not piece.joints:
        spans_letter = min(piece.x1, letter.x1) - max(piece.x0, letter.x0) > max(
            letter.x1 - letter.x0 - SPECK, LETTER_SIZED
        )
        return width > _LONGEST_SIGN or (level > piece.size / 2 - ON_THE_LINE and (width > 1 or spans_letter))
    margin = min(letter.x0 - piece.x0, letter.y0 - piece.y0, piece.x1 - letter.x1, piece.y1 - letter.y1)
    return margin > ON_THE_LINE and not letter.is_mark and not piece.joints


@inner
def _omission(piece: np.record, letter: np.record, is_apart: bool) -> int:
    """What a loose piece may be to its nearest letter."""
    x, y = (piece.left + piece.right) / 2, (piece.y0 + piece.y1) / 2
    is_in_line = letter.left - ON_THE_LINE < x < letter.right + ON_THE_LINE
    if is_in_line and piece.y1 - piece.y0 < _WHOLE_LETTER and not piece.joints:
        if y < letter.y0 - _CLEARANCE:
            return Omission.MARK_OVER.value
        if y > letter.y1 + _CLEARANCE:
            return Omission.MARK_UNDER.value
    if piece.ink > (_JOINED_LETTER if piece.joints else _WHOLE_LETTER):
        return Omission.LETTER_SIZED.value
    return _beside(piece, letter) if is_apart else Omission.NONE.value


@inner
def _is_bounce(piece: np.record, letter: np.record, apart: float, is_in_number: bool) -> bool:
    """Whether a piece in or beside a letter is a slip of the pen, since it stands where no sign would."""
    x, y = (piece.left + piece.right) / 2, (piece.y0 + piece.y1) / 2
    is_within = letter.left < x < letter.right and y > letter.y0 and piece.ink < LETTER_SIZED and not letter.is_mark
    is_low = piece.y1 > letter.y1 - 2 * ON_THE_LINE or letter.is_mark
    if is_in_number:  # a point may stand under a digit's overhang
        return not is_low and (is_within or (_is_speck(piece) and apart < _BOUNCE))
    is_tap = max(piece.x1 - piece.x0, piece.y1 - piece.y0) < _TAP
    return is_within or (_is_speck(piece) and apart < _BOUNCE) or (is_tap and not is_low)
