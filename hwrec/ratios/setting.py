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
AROUND = 6  # pieces to either side that count as a cover's neighbours
DOT_WINDOW = 8  # pieces to either side

_FAR = 0.8  # distances are not measured beyond this
_PEN = 0.1  # added to widths, so that an upright line has one
_OFF_THE_LINE = 0.25

# Of some pieces: their box and ink, the sum of their middle lines, WIDEST_GAP, LOOSEST and JOINTS.
Tally = tuple[float, float, float, float, float, float, float, float, float]
NO_PIECES: Tally = (np.inf, np.inf, -np.inf, -np.inf, 0.0, 0.0, 0.0, 0.0, 0.0)

# Covers side by side, so that vector instructions describe many at once. Those of a tangle are hundreds for each piece.
# `own` and `others` have a bit for each usable piece, from AROUND before the first.
ABREAST = 64
BLOCK = np.dtype(
    [(name, "f8", ABREAST) for name in ("x0", "x1", "ink", "left", "right", "nearest", "inside", "crowd", "enclosed")]
    + [("own", "i8", ABREAST), ("others", "i8", ABREAST), ("settings", "f4", (SETTING, ABREAST))]
)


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
def with_last_piece(nearby: Nearby, cover: Ints, before: Tally, apart: tuple[Floats, Floats]) -> Tally:
    """From the tally of a cover's other pieces. `apart` is how far each lies from the rest, and room for that anew."""
    (pieces, usable, distances), (x0, y0, x1, y1, ink, middle, gap, _, joints) = nearby, before
    (were_apart, are_apart), last = apart, len(cover) - 1
    piece, own, loosest = pieces[usable[cover[last]]], _FAR, 0.0
    for k in range(last):
        other, distance = pieces[usable[cover[k]]], distances[cover[k], WINDOW + min(cover[last] - cover[k], WINDOW)]
        are_apart[k], own = min(were_apart[k], distance), min(own, distance)
        loosest = max(loosest, are_apart[k])
        joints -= 2 * ((other.first == piece.last) + (other.last == piece.first)) * (piece.joints > 0)
    are_apart[last] = own
    if last:
        gap, loosest = max(gap, piece.x0 - x1), max(loosest, own)
    x0, y0, x1, y1 = min(x0, piece.x0), min(y0, piece.y0), max(x1, piece.x1), max(y1, piece.y1)
    return x0, y0, x1, y1, ink + piece.ink, middle + piece.middle, gap, loosest, joints + piece.joints


@inner
def describe_cover(first: np.record, count: int, tally: Tally, block: np.record, lane: int) -> None:
    """Fills in what a cover's own pieces tell, from the first of them, their number and their tally."""
    x0, y0, x1, y1, ink, middles, gap, loosest, joints = tally
    out, middle = block.settings, middles / count
    block.x0[lane], block.x1[lane], block.ink[lane] = x0, x1, ink
    out[WIDTH, lane], out[HEIGHT, lane], out[INK, lane] = x1 - x0, y1 - y0, ink / INK_SCALE
    out[TOP, lane], out[BOTTOM, lane] = (y0 - middle) / first.size + 0.5, (y1 - middle) / first.size - 0.5
    out[PIECES, lane], out[HAS_DOT, lane], out[JOINTS, lane] = min(count, 8) / 3, 0.0, min(joints, 3) / 2
    out[WIDEST_GAP, lane], out[LOOSEST, lane], out[SLANT, lane] = 3 * gap, 2 * loosest, 4 * first.slant


@inner
def mark_pieces(cover: Ints, block: np.record, lane: int) -> None:
    """Notes a cover's own pieces, and the others around it."""
    own, origin = 0, cover[0] - AROUND
    for member in cover:
        own |= 1 << (member - origin)
    block.own[lane], block.others[lane] = own, (2 << (cover[len(cover) - 1] + AROUND - origin)) - 1 - own


@inner
def describe_surroundings(nearby: Nearby, first: int, block: np.record, lanes: int) -> None:
    """Fills in the rest, for covers that all begin with the usable piece `first`."""
    out, x0, x1, around = block.settings, block.x0, block.x1, 0
    left, right, nearest, inside, crowd = block.left, block.right, block.nearest, block.inside, block.crowd
    others, enclosed = block.others, block.enclosed
    for k in range(lanes):
        left[k] = right[k] = nearest[k] = _FAR
        inside[k] = crowd[k] = enclosed[k] = 0.0
        around |= others[k]
    for i in range(max(first - AROUND, 0), min(first + WINDOW + AROUND, len(nearby.usable))):
        piece, bit = nearby.pieces[nearby.usable[i]], 1 << (i - first + AROUND)
        if not around & bit:
            continue
        start, end, ink, per_width = piece.x0, piece.x1, piece.ink, 1 / (piece.x1 - piece.x0 + _PEN)
        for k in range(lanes):
            is_other, is_left = others[k] & bit != 0, start + end < x0[k] + x1[k]
            room_left, room_right = x0[k] - end, start - x1[k]
            left[k] = min(left[k], room_left if is_other & is_left else _FAR)
            right[k] = min(right[k], room_right if is_other > is_left else _FAR)
            share = max(min(x1[k], end) - max(x0[k], start) + _PEN, 0.0) * per_width * is_other
            inside[k], enclosed[k] = inside[k] + share * ink, max(enclosed[k], share)
            crowd[k] += max(min(x1[k] + 1, end) - max(x0[k] - 1, start) + _PEN, 0.0) * per_width * is_other * ink
        _note_nearness(nearby.distances[i], i - first, block, lanes)
    for k in range(lanes):
        out[INK_INSIDE, k], out[NEAREST_OTHER, k] = math.sqrt(inside[k] / 2), 2 * nearest[k]
        out[ROOM_LEFT, k], out[ROOM_RIGHT, k], out[ENCLOSED, k] = max(left[k], -1.0), max(right[k], -1.0), enclosed[k]
        out[CROWDING, k] = min((crowd[k] + block.ink[k]) / (x1[k] - x0[k] + 2) / INK_SCALE, 3.0)


@inner
def _note_nearness(distances: Floats, place: int, block: np.record, lanes: int) -> None:
    """Of one piece, which is `place` after the first of the covers, to those that it is not in."""
    own, others, nearest, bit = block.own, block.others, block.nearest, 1 << (place + AROUND)
    for member in range(max(place - WINDOW, 0), min(place + WINDOW, WINDOW)):
        distance, member_bit = distances[WINDOW + member - place], 1 << (member + AROUND)
        for k in range(lanes if distance < _FAR else 0):
            nearest[k] = min(nearest[k], distance if (others[k] & bit != 0) & (own[k] & member_bit != 0) else _FAR)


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
