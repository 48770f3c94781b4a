"""A cover's setting: how it lies in its row and among the other pieces. Lengths are in letter heights.

These are inputs of the stored perceptrons, so their order and scales are a part of format 1.
"""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import inner

(
    WIDTH,
    HEIGHT,
    TOP,  # from the row's top line
    BOTTOM,  # from its baseline
    INK,  # over INK_SCALE
    PIECES,
    HAS_DOT,
    JOINTS,  # ends of it that are in the midst of a path
    WIDEST_GAP,  # between its own pieces, across
    INK_INSIDE,  # of other pieces, within its width
    ROOM_LEFT,
    ROOM_RIGHT,
    LOOSEST,  # the furthest that one of its pieces is from the rest
    NEAREST_OTHER,  # piece
    CROWDING,  # ink about it; for a dot, how many others are astray
    ENCLOSED,  # the most of another piece that lies within its width
    SLANT,
) = range(SETTING := 17)
# Only on covers of the context term: bits; the log-odds of a space before it; and bits towards its being foreign.
WORTH, SPACE, STRANGE = range(SETTING, RUN_SETTING := SETTING + 3)

INK_SCALE = 4
WIDEST, TALLEST, MOST_INK = 2.6, 2.6, 11.0  # of a symbol
WINDOW = 20  # pieces, from a cover's first
DISTANCES = 2 * WINDOW + 1
DOT_WINDOW = 8  # pieces to either side

_FAR = 0.8  # distances are not measured beyond this
_AROUND = 6  # pieces to either side that count as a cover's neighbours
_PEN = 0.1  # added to widths, so that an upright line has one
_OFF_THE_LINE = 0.25


class Nearby(NamedTuple):
    """The pieces that may be in a cover. A cover is given as places among these."""

    pieces: np.ndarray
    usable: Ints
    distances: Floats  # [i, WINDOW + d]: between the ink of usable pieces i and i + d. It is DISTANCES wide


@inner
def measure_distances(samples: Floats, cuts: np.ndarray, nearby: Nearby) -> None:
    pieces, usable, distances = nearby
    for i in range(len(usable)):
        for d in range(DISTANCES):
            distances[i, d] = _FAR  # from itself too, so that it is never its own nearest
    for i in range(len(usable)):
        one = pieces[usable[i]]
        for d in range(1, min(WINDOW, len(usable) - i)):
            other = pieces[usable[i + d]]
            least = _FAR**2
            if max(other.x0 - one.x1, one.x0 - other.x1) < _FAR and max(one.ink, other.ink) <= MOST_INK:
                for s in range(cuts[one.first].sample, cuts[one.last].sample + 1, 2):
                    x, y = samples[s, 0], samples[s, 1]
                    if max(other.x0 - x, x - other.x1, other.y0 - y, y - other.y1, 0.0) ** 2 < least:
                        for t in range(cuts[other.first].sample, cuts[other.last].sample + 1, 2):
                            least = min(least, (x - samples[t, 0]) ** 2 + (y - samples[t, 1]) ** 2)
            distances[i, WINDOW + d] = distances[i + d, WINDOW - d] = math.sqrt(least)


@inner
def _distance_to(distances: Floats, piece: int, cover: Ints) -> float:
    """From a piece to the nearest other one of a cover."""
    least, own = _FAR, distances[np.uint64(piece)]
    for member in cover:
        least = min(least, own[min(np.uint64(WINDOW + member - piece), np.uint64(2 * WINDOW))])
    return least


@inner
def describe_cover(nearby: Nearby, cover: Ints, out: Floats) -> tuple[float, float, float]:
    """Fills in what the cover's own pieces tell. Returns its left, its right and its ink."""
    pieces, usable, distances = nearby
    x0 = y0 = np.inf
    x1 = y1 = -np.inf
    ink = middle = gap = loosest = 0.0
    joints, count = 0, len(cover)
    for k in range(count):
        piece = pieces[usable[cover[k]]]
        if k:
            gap = max(gap, piece.x0 - x1)
        x0, x1, y0, y1 = min(x0, piece.x0), max(x1, piece.x1), min(y0, piece.y0), max(y1, piece.y1)
        ink, middle, joints = ink + piece.ink, middle + piece.middle, joints + piece.joints
        if piece.joints:
            for other in cover[max(k - WINDOW, 0) : k + WINDOW]:
                joints -= 2 * (pieces[usable[other]].first == piece.last)
        if count > 1:
            loosest = max(loosest, _distance_to(distances, cover[k], cover[max(k - WINDOW, 0) : k + WINDOW]))
    first, middle = pieces[usable[cover[0]]], middle / count
    out[WIDTH], out[HEIGHT], out[INK], out[SLANT] = x1 - x0, y1 - y0, ink / INK_SCALE, 4 * first.slant
    out[TOP], out[BOTTOM] = (y0 - middle) / first.size + 0.5, (y1 - middle) / first.size - 0.5
    out[PIECES], out[HAS_DOT], out[JOINTS] = min(count, 8) / 3, 0.0, min(joints, 3) / 2
    out[WIDEST_GAP], out[LOOSEST] = 3 * gap, 2 * loosest
    return x0, x1, ink


@inner
def describe_surroundings(nearby: Nearby, cover: Ints, own: tuple[float, float, float], out: Floats) -> None:
    """Fills in the rest. `own` is what `describe_cover` returned."""
    (pieces, usable, distances), (x0, x1, ink) = nearby, own
    left = right = nearest = _FAR
    inside = crowd = enclosed = 0.0
    k = 0
    for i in range(max(cover[0] - _AROUND, 0), min(cover[len(cover) - 1] + _AROUND + 1, len(usable))):
        if k < len(cover) and cover[k] == i:
            k += 1
            continue
        piece = pieces[usable[i]]
        is_left = piece.x0 + piece.x1 < x0 + x1
        left, right = min(left, x0 - piece.x1 if is_left else _FAR), min(right, _FAR if is_left else piece.x0 - x1)
        per_width = 1 / (piece.x1 - piece.x0 + _PEN)
        share = max(min(x1, piece.x1) - max(x0, piece.x0) + _PEN, 0.0) * per_width
        inside, enclosed = inside + share * piece.ink, max(enclosed, share)
        crowd += max(min(x1 + 1, piece.x1) - max(x0 - 1, piece.x0) + _PEN, 0.0) * per_width * piece.ink
        if share > 0 or min(left, right) < _FAR:
            nearest = min(nearest, _distance_to(distances, i, cover))
    out[INK_INSIDE], out[ROOM_LEFT], out[ROOM_RIGHT] = math.sqrt(inside / 2), max(left, -1.0), max(right, -1.0)
    out[NEAREST_OTHER], out[ENCLOSED] = 2 * nearest, enclosed
    out[CROWDING] = min((crowd + ink) / (x1 - x0 + 2) / INK_SCALE, 3.0)


@inner
def describe_dots(pieces: np.ndarray, top: int, lowest: int, out: Floats) -> None:
    """The setting of one dot, or of two if `lowest` is another."""
    dot, bottom = pieces[top], pieces[lowest].y1
    left = right = _FAR
    strays = 0
    for piece in pieces[max(top - DOT_WINDOW, 0) : top + DOT_WINDOW + 1]:
        if piece.is_dot:
            strays += abs(piece.y1 - piece.middle - 0.5 * piece.size) > _OFF_THE_LINE
        elif piece.x1 - piece.x0 <= WIDEST and piece.x0 + piece.x1 < dot.x0 + dot.x1:
            left = min(left, dot.x0 - piece.x1)
        elif piece.x1 - piece.x0 <= WIDEST:
            right = min(right, piece.x0 - dot.x1)
    for i in range(SETTING):
        out[i] = 0.0
    out[WIDTH], out[HEIGHT], out[HAS_DOT] = dot.x1 - dot.x0, bottom - dot.y0, 1.0
    out[TOP], out[BOTTOM] = (dot.y0 - dot.middle) / dot.size + 0.5, (bottom - dot.middle) / dot.size - 0.5
    out[ROOM_LEFT], out[ROOM_RIGHT], out[CROWDING] = max(left, -1.0), max(right, -1.0), strays / 2
