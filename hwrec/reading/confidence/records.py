"""What the kernels of this package take and fill in."""

from enum import IntEnum
from typing import Final, NamedTuple

import numpy as np

from hwrec.arrays import Ints

MOST_LEAD = 20.0  # bits; a rival that is further behind counts as this far

# The numbers that confidence is a logistic function of. A model stores a weight for each, in this order.
LETTER_EVIDENCE: Final = (
    "constant",
    "lead",
    "lead squared",
    "shape",
    "misfit",
    "leftover",
    "is cloud",
    "is cut",
    "overlap",
    "overlap times shape",
    "is listed",
)
WORD_EVIDENCE: Final = (
    "constant",
    "odds",  # the log-odds that its letters and gaps are all right, if they err independently
    "gap doubt",
    "mean shape",
    "poor shape",  # the mean of what its letters' shape ratios lack of a plain one
    "least shape",
    "most foreign",
    "mean foreign",
    "cut share",
    "overlap",
    "worst misfit",
    "worst unused",
    "unevenness",  # the spread of its letters' log heights
    "loose",
    "posts",  # the share of its letters that are bare stems, as the posts of a comb are, past a usual few
    "shortness",  # one over its length
    "is listed",
    "digit share",
    "is mixed",  # of digits and letters, with no pattern that asks for it
    "is lone letter",  # all that its row holds
    "is cloud",
)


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
        ("evidence", "f8", len(LETTER_EVIDENCE)),
        ("rival", "i8"),  # the best other symbol in its place, or -1
        ("lead", "f8"),  # bits, over that
        ("gap", "f8"),  # the probability that the space before it, or the lack of one, is wrong
        ("ratio", "f8"),  # of its shape, without the grammar's price
        ("foreign", "f8"),  # how near to that, or how far past it, a foreign symbol comes; or its cover's STRANGE
        ("overlap", "f8"),  # how far another piece lies within its width
        ("loose", "f8"),  # the ink nearest to it that is in no letter
        ("leftover", "f8"),  # letter-sized loose ink that shares its width
        ("unused", "f8"),  # its own ink that is in none of its parts
        ("omission", "i8"),
        ("suspected", "i8"),  # an omission that the shape term has yet to bear out
        ("body", "i8"),  # a bit for each of its pieces but those that lie like an accent; 0 if none does
        ("dots", "i8"),  # over it
        ("is_mark", "?"),
        ("is_cut", "?"),  # out of a longer path
        ("is_listed", "?"),  # its word
    ],
    align=True,
)
WORD = np.dtype(
    [
        ("confidence", "f8"),
        ("evidence", "f8", len(WORD_EVIDENCE)),
        ("familiar", "f8"),  # the probability that it is written in the grammar's symbols at all
        ("omission", "i8"),
    ]
)
# What a grammar and its options fix.
SCALES = np.dtype(
    [
        ("confidence", "f8", len(LETTER_EVIDENCE)),  # log-odds that a letter is right
        ("familiar", "f8", len(WORD_EVIDENCE)),
        ("latin", "f8", len(WORD_EVIDENCE)),  # likewise, by the context term's own account
        ("right", "f8", len(WORD_EVIDENCE)),  # and that a familiar word is right
        ("shape_price", "f8"),
        ("gap_price", "f8"),
        ("unused_prices", "f8", 2),  # in strokes, and in a cloud
        ("has_pattern", "?"),
    ],
    align=True,
)
# One for each symbol of the grammar. `output` is its column of the shape ratios, or -1. `twin` differs from it only in
# size: the grammar settles which of the two is read, so that choice is no doubt.
SYMBOL_USE = np.dtype([("output", "i8"), ("twin", "i8"), ("is_allowed", "?"), ("is_digit", "?")], align=True)
# One for each column of the shape ratios.
OUTPUT_USE = np.dtype([("is_barred", "?"), ("is_foreign", "?")])


class Chain(NamedTuple):
    """The letters that were read in a row."""

    letters: Ints  # their numbers in the chart, in reading order
    symbols: Ints
    starts: Ints  # (words + 1,)
