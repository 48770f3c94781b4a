"""Finds accents that were read as something else: as a part of their letter, or as punctuation beside it."""

import numpy as np

from hwrec.arrays import Ints
from hwrec.kernels import inner
from hwrec.reading.confidence.nearness import (
    CLOUD_TOUCH,
    ON_THE_LINE,
    STEM,
    TOUCH,
    RowInk,
    distance,
    lies_flat,
    may_be_dot,
)
from hwrec.reading.confidence.records import Omission

# Shares of the height of a letter with its accent.
_DEEPEST = 0.36  # that the accent takes
_LEAST_RISE = 0.06  # from the rest of the letter to the middle of the accent


@inner
def misread_accent(mark: np.record, letter: np.record) -> int:
    """A mark that stands right over or under a letter is no punctuation."""
    if mark.is_mark and not letter.is_mark and letter.left < (mark.left + mark.right) / 2 < letter.right:
        if mark.y1 < letter.y0 + TOUCH:
            return Omission.MARK_OVER.value
        if mark.y0 > letter.y1 - TOUCH and mark.y1 > letter.y1 + ON_THE_LINE:
            return Omission.MARK_UNDER.value
    return Omission.NONE.value


@inner
def body_of(ink: RowInk, cover: Ints, letter: np.record, is_over: bool) -> int:
    """If some of a letter's pieces lie like an accent, a bit for the place in its cover of each other piece; else 0."""
    if letter.is_mark or not 1 < len(cover) < 63:
        return 0
    piece = ink.pieces[cover[0]]
    for p in cover:
        piece = ink.pieces[p] if _depths(ink.pieces[p], letter, is_over) < _depths(piece, letter, is_over) else piece
    deep = _depths(piece, letter, is_over)[1]
    body, marks, start, left, right = 0, 0, 1.0, np.inf, -np.inf
    for k in range(len(cover)):
        other = ink.pieces[cover[k]]
        outer, inmost = _depths(other, letter, is_over)
        if inmost > _DEEPEST or outer > max(deep / 2, _LEAST_RISE):
            body, start, left, right = body | 1 << k, min(start, outer), min(left, other.left), max(right, other.right)
        else:
            marks += 1
    if not deep < _DEEPEST or piece.joints or start - deep / 2 < _LEAST_RISE:
        return 0
    width, height, is_bar = piece.x1 - piece.x0, piece.y1 - piece.y0, lies_flat(piece)
    is_stem = right - left < STEM * (1 - start) * (letter.y1 - letter.y0)
    if (is_bar and (is_stem or not is_over)) or (is_stem and marks == 1 and may_be_dot(piece, 1 - start)):
        return 0  # a floating serif or foot, or a dot
    may_touch = height > max(ON_THE_LINE, width / 2) and not ink.is_cloud  # as a cedilla does, or a hasty acute
    for k in range(0 if may_touch else len(cover)):
        if body >> k & 1 and distance(ink, piece, ink.pieces[cover[k]]) < (CLOUD_TOUCH if ink.is_cloud else TOUCH):
            return 0
    return body


@inner
def _depths(piece: np.record, letter: np.record, is_over: bool) -> tuple[float, float]:
    """Where a piece begins and ends, in shares of the letter's height from its top or from its bottom."""
    height = letter.y1 - letter.y0
    top, bottom = (piece.y0 - letter.y0) / height, (piece.y1 - letter.y0) / height
    return (top, bottom) if is_over else (1 - bottom, 1 - top)
