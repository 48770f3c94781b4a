"""Proposes covers: sets of pieces that lie close enough together to be one symbol."""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import ascending, inner, kernel
from hwrec.ratios.perceptron import respond

MOST_PIECES = 16
SETTING = 17  # numbers that tell how a cover lies in its row and among the other pieces
JOINTS, ENCLOSED = 7, 15  # the places among them of its cut ends, and of how far another piece lies within its width
WIDEST, TALLEST, MOST_INK = 2.6, 2.6, 11.0  # of a symbol, in letter heights
_WINDOW = 20  # pieces, from a cover's first
_SPAN = 62  # the same with dots: a cover has to fit the bits of a mask
_MOST_GAP = 0.55  # letter heights from one piece of a symbol to the next, across
_MOST_TRIED, _MOST_KEPT = 600, 48  # covers for each first piece: bounds on the time that a tangle takes
_GATE, _CLOUD_GATE = -7.5, -6.5  # nats of Q/P* on the setting alone, under which a cover is dropped
_FAR = 0.8
_COLON_LOWEST, _COLON_HIGHEST, _COLON_LEAN = 0.15, 1.1, 0.7  # letter heights from dot to dot, and across for each down


class Covers(NamedTuple):
    """Cover k is the pieces members[starts[k]:starts[k + 1]]."""

    starts: Ints
    members: Ints
    settings: Floats  # (covers, SETTING)


@kernel
def propose_covers(
    samples: Floats, cuts: np.ndarray, pieces: np.ndarray, is_cloud: bool, whole: bool, sizes: Ints, weights: Floats
) -> tuple[Ints, Ints, Floats]:
    """Returns starts and members, cover k being the pieces members[starts[k]:starts[k + 1]], and their settings.

    With `whole`, the one cover is all the ink. `sizes` and `weights` are the gate, a perceptron that may be absent.
    """
    count = len(pieces)
    usable, total = np.empty(count, np.int64), 0
    for p in range(count):
        piece = pieces[p]
        fits = piece.x1 - piece.x0 <= WIDEST and piece.y1 - piece.y0 <= TALLEST and piece.ink <= MOST_INK
        if whole or (fits and not piece.is_rule and (is_cloud or not piece.is_dot)):
            usable[total], total = p, total + 1
    near = np.empty((total, _WINDOW))
    _distances(samples, cuts, pieces, usable, total, near)
    capacity = 1 if whole else 2 * _MOST_KEPT * total + 2 * count
    starts, members = np.empty(capacity + 1, np.int64), np.empty(capacity * 8 + count, np.int64)
    settings = np.empty((capacity, SETTING), np.float32)
    stack, tried = np.empty(max(total, MOST_PIECES), np.int64), np.empty((_MOST_TRIED, SETTING), np.float32)
    masks, costs = np.empty(_MOST_TRIED, np.int64), np.empty(_MOST_TRIED)
    values, spare, active = np.empty(128, np.float32), np.empty(128, np.float32), np.empty(128, np.int64)
    starts[0] = kept = 0
    if whole:
        for k in range(total):
            stack[k] = members[k] = k
        _setting(pieces, usable, total, near, stack, total, settings[0])
        starts[1] = total
        return starts, members[:total], settings

    most_pieces, most_skipped = (MOST_PIECES, 2) if is_cloud else (7, 7)
    for first in range(total):
        stack[0], depth, found = first, 1, 0
        while found < _MOST_TRIED:
            _setting(pieces, usable, total, near, stack, depth, tried[found])
            fits = tried[found, 0] <= WIDEST and tried[found, 1] <= TALLEST and tried[found, 4] * 4 <= MOST_INK
            if fits:
                costs[found] = tried[found, 0] + tried[found, 9]  # without a gate, the compact ones first
                if len(sizes):
                    for i in range(SETTING):
                        values[i] = tried[found, i]
                    respond(sizes, weights, values, spare, active)
                    costs[found] = values[0] - values[1]
                masks[found] = 0
                for k in range(depth):
                    masks[found] |= 1 << (stack[k] - first)
                found += depth == 1 or costs[found] < -(_CLOUD_GATE if is_cloud else _GATE)
            following = stack[depth - 1] + 1
            if not fits or depth == most_pieces:
                depth -= 1
            while depth > 0:
                right = -np.inf
                for k in range(depth):
                    right = max(right, pieces[usable[stack[k]]].x1)
                limit = min(total, first + _WINDOW, first + depth + most_skipped + 1)
                while following < limit and pieces[usable[following]].x0 > right + _MOST_GAP:
                    following += 1
                if following < limit and usable[following] - usable[first] < _SPAN // 2:
                    break
                depth -= 1
                following = stack[depth] + 1
            if depth == 0:
                break
            stack[depth], depth = following, depth + 1

        for option in ascending(costs, found)[:_MOST_KEPT]:
            dot = -1 if is_cloud else _dot_beside(pieces, usable, first, masks[option])
            for with_dot in range(1 + (dot >= 0)):
                end = starts[kept]
                for k in range(_WINDOW):
                    if masks[option] >> k & 1:
                        members[end], end = usable[first + k], end + 1
                if with_dot:
                    members[end], end = dot, end + 1
                for i in range(SETTING):
                    settings[kept, i] = tried[option, i]
                settings[kept, 6] = with_dot
                starts[kept + 1], kept = end, kept + 1

    for p in range(count):
        if pieces[p].is_dot and not is_cloud:
            under = _dot_under(pieces, p)
            for size in range(1, 2 + (under >= 0)):
                lowest = under if size == 2 else p
                _dot_setting(pieces, p, lowest, settings[kept])
                members[starts[kept]], members[starts[kept] + size - 1] = p, lowest
                starts[kept + 1], kept = starts[kept] + size, kept + 1
    return starts[: kept + 1], members[: starts[kept]], settings[:kept]


@inner
def _distances(samples: Floats, cuts: np.ndarray, pieces: np.ndarray, usable: Ints, total: int, near: Floats) -> None:
    """near[i, d] is how near the ink of usable piece i comes to that of usable piece i + d."""
    for i in range(total):
        one = pieces[usable[i]]
        for d in range(1, min(_WINDOW, total - i)):
            other = pieces[usable[i + d]]
            least = _FAR**2
            if max(other.x0 - one.x1, one.x0 - other.x1) < _FAR and max(one.ink, other.ink) <= MOST_INK:
                for s in range(cuts[one.first].sample, cuts[one.last].sample + 1, 2):
                    for t in range(cuts[other.first].sample, cuts[other.last].sample + 1, 2):
                        least = min(least, (samples[s, 0] - samples[t, 0]) ** 2 + (samples[s, 1] - samples[t, 1]) ** 2)
            near[i, d] = math.sqrt(least)


@inner
def _setting(pieces: np.ndarray, usable: Ints, total: int, near: Floats, stack: Ints, depth: int, out: Floats) -> None:
    x0 = y0 = np.inf
    x1 = y1 = -np.inf
    ink = middle = gap = loosest = tall = 0.0
    joints = 0
    for k in range(depth):
        piece = pieces[usable[stack[k]]]
        if k:
            gap = max(gap, piece.x0 - x1)
        x0, x1, y0, y1 = min(x0, piece.x0), max(x1, piece.x1), min(y0, piece.y0), max(y1, piece.y1)
        ink, middle, joints = ink + piece.ink, middle + piece.middle / depth, joints + piece.joints
        tall += piece.y1 - piece.y0 > 0.65
        closest = _FAR if depth > 1 else 0.0
        for other in range(max(k - _WINDOW, 0), min(k + _WINDOW, depth)):
            low, apart = min(stack[k], stack[other]), abs(stack[k] - stack[other])
            if 0 < apart < _WINDOW:
                closest = min(closest, near[low, apart])
            if piece.joints and pieces[usable[stack[other]]].first == piece.last:
                joints -= 2
        loosest = max(loosest, closest)
    left = right = outside = _FAR
    inside = crowd = enclosed = 0.0
    k = 0
    for i in range(max(stack[0] - 6, 0), min(stack[depth - 1] + 7, total)):
        if k < depth and stack[k] == i:
            k += 1
            continue
        piece = pieces[usable[i]]
        if piece.x0 + piece.x1 < x0 + x1:
            left = min(left, x0 - piece.x1)
        else:
            right = min(right, piece.x0 - x1)
        width = piece.x1 - piece.x0 + 0.1
        share = max(min(x1, piece.x1) - max(x0, piece.x0) + 0.1, 0.0) / width
        inside, enclosed = inside + share * piece.ink, max(enclosed, share)
        crowd += max(min(x1 + 1, piece.x1) - max(x0 - 1, piece.x0) + 0.1, 0.0) / width * piece.ink
        if share > 0 or min(left, right) < _FAR:
            for m in range(depth):
                if abs(stack[m] - i) < _WINDOW:
                    outside = min(outside, near[min(stack[m], i), abs(stack[m] - i)])
    size = pieces[usable[stack[0]]].size
    out[0], out[1], out[2], out[3] = x1 - x0, y1 - y0, (y0 - middle) / size + 0.5, (y1 - middle) / size - 0.5
    out[4], out[5], out[6], out[7] = ink / 4, min(depth, 8) / 3, 0.0, min(joints, 3) / 2
    out[8], out[9], out[10], out[11] = 3 * gap, math.sqrt(inside / 2), max(left, -1.0), max(right, -1.0)
    out[12], out[13] = 2 * loosest, 2 * outside
    out[14], out[15] = min((crowd + ink) / (x1 - x0 + 2) / 4, 3.0), enclosed
    out[16] = 4 * pieces[usable[stack[0]]].slant


@inner
def _dot_under(pieces: np.ndarray, p: int) -> int:
    """The nearest dot that lies under this one as in a colon, or -1."""
    best, least = -1, _COLON_HIGHEST
    for other in range(max(p - 4, 0), min(p + 5, len(pieces))):
        across, down = abs(pieces[other].x0 - pieces[p].x0), pieces[other].y0 - pieces[p].y0
        if pieces[other].is_dot and _COLON_LOWEST < down < least and across < _COLON_LEAN * down:
            best, least = other, down
    return best


@inner
def _dot_setting(pieces: np.ndarray, p: int, lowest: int, out: Floats) -> None:
    """Of one dot, or of two if `lowest` is another."""
    dot, bottom = pieces[p], pieces[lowest].y1
    left = right = _FAR
    strays = 0
    for piece in pieces[max(p - 8, 0) : p + 9]:
        if piece.is_dot:
            strays += abs(piece.y1 - piece.middle - 0.5 * piece.size) > 0.25
        elif piece.x1 - piece.x0 <= WIDEST and piece.x0 + piece.x1 < dot.x0 + dot.x1:
            left = min(left, dot.x0 - piece.x1)
        elif piece.x1 - piece.x0 <= WIDEST:
            right = min(right, piece.x0 - dot.x1)
    for i in range(SETTING):
        out[i] = 0.0
    out[0], out[1], out[6] = dot.x1 - dot.x0, bottom - dot.y0, 1.0
    out[2], out[3] = (dot.y0 - dot.middle) / dot.size + 0.5, (bottom - dot.middle) / dot.size - 0.5
    out[10], out[11], out[14] = max(left, -1.0), max(right, -1.0), strays / 2


@inner
def _dot_beside(pieces: np.ndarray, usable: Ints, first: int, mask: int) -> int:
    """The nearest dot over or under a narrow cover, or -1."""
    x0 = y0 = np.inf
    x1 = y1 = -np.inf
    for k in range(_WINDOW):
        if mask >> k & 1:
            piece = pieces[usable[first + k]]
            x0, x1, y0, y1 = min(x0, piece.x0), max(x1, piece.x1), min(y0, piece.y0), max(y1, piece.y1)
    best, least = -1, 0.75
    for p in range(max(usable[first] - 8, 0), min(usable[first] + 9, len(pieces))):
        dot = pieces[p]
        if dot.is_dot and x1 - x0 < 1.0:
            across, upright = max(x0 - dot.x1, dot.x0 - x1, 0.0), max(y0 - dot.y1, dot.y0 - y1)
            if upright > 0.02 and 1.5 * across + upright < least:
                best, least = p, 1.5 * across + upright
    return best
