"""How pieces of a row lie to each other and to its letters. Lengths are in letter heights."""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import inner

TOUCH, CLOUD_TOUCH = 0.05, 0.12  # ink that comes this near is one figure
ON_THE_LINE = 0.15  # from the top or the bottom of the row
THIN = 0.25  # of a line's length, across it
SPECK = 0.2  # the most that a hasty dot measures
STEM = 0.4  # of its height: a letter that is hardly more than a stem
BAR = 0.4  # of its length, across it, for a short and hasty one
_BLOT, _CURLED = 0.32, 1.6  # the most that a dot measures if it is scribbled, and its ink for each unit of that


class RowInk(NamedTuple):
    samples: Floats
    cuts: np.ndarray
    pieces: np.ndarray
    cover_starts: Ints
    cover_members: Ints
    cover_settings: Floats
    is_cloud: bool


@inner
def lies_flat(piece: np.record) -> bool:
    return piece.y1 - piece.y0 < BAR * (piece.x1 - piece.x0) and piece.x1 - piece.x0 > SPECK


@inner
def may_be_dot(piece: np.record, letter_height: float) -> bool:
    """Many dot a capital that is a bare stem, as they would the small letter: with a speck, a blot or a tick."""
    width, height = piece.x1 - piece.x0, piece.y1 - piece.y0
    is_slanting_line = piece.ink < _CURLED * max(width, height) and width > BAR * height
    return max(width, height) < (SPECK if is_slanting_line else _BLOT) * letter_height


@inner
def distance(ink: RowInk, piece: np.record, other: np.record) -> float:
    samples, cuts, least = ink.samples, ink.cuts, np.inf
    for s in range(cuts[piece.first].sample, cuts[piece.last].sample + 1):
        for t in range(cuts[other.first].sample, cuts[other.last].sample + 1):
            least = min(least, (samples[s, 0] - samples[t, 0]) ** 2 + (samples[s, 1] - samples[t, 1]) ** 2)
    return math.sqrt(least)


@inner
def nearest_letter(letters: np.ndarray, chain: Ints, x: float) -> int:
    """Its place in the chain. `x` has the row's slant taken out."""
    low, high = 0, len(chain)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if letters[chain[middle]].right < x else (low, middle)
    best, least = 0, (np.inf, np.inf)
    for place in range(max(low - 2, 0), min(low + 2, len(chain))):
        letter = letters[chain[place]]
        apart = max(letter.left - x, x - letter.right, 0.0), abs(letter.left + letter.right - 2 * x)
        if apart < least:
            best, least = place, apart
    return best
