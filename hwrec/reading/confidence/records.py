"""What the kernels of this package take and fill in."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Ints

MOST_LEAD = 20.0  # bits; a rival that is further behind counts as this far


class Omission(IntEnum):
    """Ink near a letter that the text leaves out. Of several, the last is told."""

    NONE = 0
    MARK_BEFORE = 1
    MARK_AFTER = 2
    MARK_UNDER = 3
    MARK_OVER = 4
    LETTER_SIZED = 5
    STROKE_WITHIN = 6


# One for each letter that was read.
DOUBT = np.dtype(
    [
        ("confidence", "f8"),
        ("rival", "i8"),  # the best other symbol in its place, or -1
        ("lead", "f8"),  # bits, over that
        ("gap", "f8"),  # the probability that the space before it, or the lack of one, is wrong
        ("shape", "f8"),  # its shape ratio, without the grammar's price
        ("overlap", "f8"),  # how far another piece lies within its width
        ("loose", "f8"),  # the ink nearest to it that is in no letter
        ("leftover", "f8"),  # letter-sized loose ink that shares its width
        ("omission", "i8"),
        ("dots", "i8"),  # over it
        ("unused", "f8"),  # its ink that is in none of its parts
        ("body", "i8"),  # a bit for each of its pieces but those that lie like an accent; 0 if none does
        ("suspected", "i8"),  # an omission that the shape term has yet to bear out
        ("is_cut", "?"),  # out of a longer path
        ("is_listed", "?"),  # its word
    ],
    align=True,
)
# `familiar` is the probability that a word is written in the grammar's symbols at all.
WORD = np.dtype([("confidence", "f8"), ("familiar", "f8"), ("omission", "i8")])
# One for each symbol of the grammar. `output` is its column of the shape ratios, or -1.
SYMBOL_USE = np.dtype([("output", "i8"), ("is_allowed", "?"), ("is_digit", "?")], align=True)


class Chain(NamedTuple):
    """The letters that were read in a row."""

    letters: Ints  # their numbers in the chart, in reading order
    starts: Ints  # (words + 1,)
