"""Proposes covers: sets of pieces that lie close enough together to be one symbol. Lengths are in letter heights."""

from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.trace import Trace
from hwrec.kernels import ascending, inner, kernel
from hwrec.ratios.perceptron import Perceptron, respond
from hwrec.ratios.setting import (
    DISTANCES,
    DOT_WINDOW,
    HAS_DOT,
    HEIGHT,
    INK,
    INK_INSIDE,
    INK_SCALE,
    MOST_INK,
    SETTING,
    TALLEST,
    WIDEST,
    WIDTH,
    WINDOW,
    Nearby,
    describe_cover,
    describe_dots,
    describe_surroundings,
    measure_distances,
)

WIDEST_GATE = 128  # units in a layer
_MOST_STROKES, _MOST_FRAGMENTS = (7, 7), (16, 2)  # pieces in a cover, and pieces that it skips: of strokes; of a cloud
_SPAN = 31  # pieces from a cover's first, dots included: with a dot to either side, it has to fit the bits of a mask
_MOST_GAP = 0.55  # from one piece of a symbol to the next, across
_MOST_TRIED, _MOST_KEPT = 600, 48  # covers for each first piece: bounds on the time that a tangle takes
_GATE, _CLOUD_GATE = -7.5, -6.5  # nats of Q/P* on the setting alone, under which a cover is dropped
_COLON_LOWEST, _COLON_HIGHEST, _COLON_LEAN = 0.15, 1.1, 0.7  # from dot to dot, and across for each down
_COLON_WINDOW = 4  # pieces to either side
_WIDEST_DOTTED, _DOT_CLEARANCE, _DOT_REACH = 1.0, 0.02, 0.75
_DOT_ASTRAY = 1.5  # how much more a dot's distance counts across than upright


class Covers(NamedTuple):
    """Cover k is the pieces members[starts[k]:starts[k + 1]]."""

    starts: Ints
    members: Ints
    settings: Floats  # (covers, SETTING)


class _Trials(NamedTuple):
    """The covers that begin with one piece."""

    masks: Ints  # of usable pieces, from that one
    settings: Floats
    costs: Floats
    stack: Ints  # scratch: the cover at hand
    layers: tuple[Floats, Floats, Ints]  # scratch for the gate


@kernel
def whole_cover(trace: Trace, pieces: np.ndarray) -> Covers:
    """All the ink as one cover."""
    starts, members, settings = (
        np.empty(2, np.int64),
        np.empty(len(pieces), np.int64),
        np.empty((1, SETTING), np.float32),
    )
    starts[0], starts[1] = 0, len(pieces)
    for p in range(len(pieces)):
        members[p] = p
    nearby = Nearby(pieces, members, np.empty((len(pieces), DISTANCES)))
    measure_distances(trace.samples, trace.cuts, nearby)
    describe_surroundings(nearby, members, describe_cover(nearby, members, settings[0]), settings[0])
    return Covers(starts, members, settings)


@kernel
def propose_covers(trace: Trace, pieces: np.ndarray, is_cloud: bool, gate: Perceptron) -> Covers:
    """Those that the gate lets through or, if it is absent, the most compact."""
    usable, total = np.empty(len(pieces), np.int64), 0
    for p, piece in enumerate(pieces):
        fits = piece.x1 - piece.x0 <= WIDEST and piece.y1 - piece.y0 <= TALLEST and piece.ink <= MOST_INK
        usable[total] = p
        total += fits and not piece.is_rule and (is_cloud or not piece.is_dot)
    nearby = Nearby(pieces, usable[:total], np.empty((total, DISTANCES)))
    measure_distances(trace.samples, trace.cuts, nearby)
    room = 2 * _MOST_KEPT * total + 2 * len(pieces)
    starts, members = np.empty(room + 1, np.int64), np.empty(room * 8 + len(pieces), np.int64)
    covers = Covers(starts, members, np.empty((room, SETTING), np.float32))
    trials = _Trials(
        np.empty(_MOST_TRIED, np.int64),
        np.empty((_MOST_TRIED, SETTING), np.float32),
        np.empty(_MOST_TRIED),
        np.empty(WINDOW, np.int64),
        (np.empty(WIDEST_GATE, np.float32), np.empty(WIDEST_GATE, np.float32), np.empty(WIDEST_GATE, np.int64)),
    )
    starts[0] = kept = 0
    for first in range(total):
        best = ascending(trials.costs, _try_from(first, nearby, is_cloud, gate, trials))[:_MOST_KEPT]
        kept = _keep(first, nearby, not is_cloud, trials, best, covers, kept)
    kept = kept if is_cloud else _keep_dots(pieces, covers, kept)
    return Covers(starts[: kept + 1], members[: starts[kept]], covers.settings[:kept])


@inner
def _try_from(first: int, nearby: Nearby, is_cloud: bool, gate: Perceptron, trials: _Trials) -> int:
    """Searches depth first, and returns how many trials passed."""
    most_pieces, most_skipped = _MOST_FRAGMENTS if is_cloud else _MOST_STROKES
    stack, depth, found = trials.stack, 1, 0
    stack[0] = first
    while depth > 0 and found < _MOST_TRIED:
        cover, setting = stack[:depth], trials.settings[found]
        own = describe_cover(nearby, cover, setting)
        fits = setting[WIDTH] <= WIDEST and setting[HEIGHT] <= TALLEST and setting[INK] * INK_SCALE <= MOST_INK
        if fits:
            describe_surroundings(nearby, cover, own, setting)
            trials.costs[found], trials.masks[found] = _cost(setting, gate, trials.layers), 0
            for member in cover:
                trials.masks[found] |= 1 << (member - first)
            found += depth == 1 or trials.costs[found] < -(_CLOUD_GATE if is_cloud else _GATE)
        following = stack[depth - 1] + 1
        depth -= not fits or depth == most_pieces
        while depth > 0:
            following = _next_piece(nearby, stack[:depth], following, most_skipped)
            if following >= 0:
                stack[depth], depth = following, depth + 1
                break
            depth -= 1
            following = stack[depth] + 1
    return found


@inner
def _next_piece(nearby: Nearby, cover: Ints, start: int, most_skipped: int) -> int:
    """The first piece from `start` on that may be added to a cover, or -1."""
    pieces, usable, right = nearby.pieces, nearby.usable, -np.inf
    for member in cover:
        right = max(right, pieces[usable[member]].x1)
    for piece in range(start, min(len(usable), cover[0] + min(WINDOW, len(cover) + most_skipped + 1))):
        if pieces[usable[piece]].x0 <= right + _MOST_GAP:
            return piece if usable[piece] - usable[cover[0]] < _SPAN else -1
    return -1


@inner
def _cost(setting: Floats, gate: Perceptron, layers: tuple[Floats, Floats, Ints]) -> float:
    if not len(gate.sizes):
        return setting[WIDTH] + setting[INK_INSIDE]
    values, spare, active = layers
    for i in range(SETTING):
        values[i] = setting[i]
    respond(gate.sizes, gate.weights, values, spare, active)
    return values[0] - values[1]


@inner
def _keep(first: int, nearby: Nearby, adds_dots: bool, trials: _Trials, best: Ints, into: Covers, kept: int) -> int:
    """Appends the best trials, each also with a dot that may be its own. Returns how many covers there are then."""
    starts, members, settings = into
    for trial in best:
        dot = _dot_beside(nearby, first, trials.masks[trial]) if adds_dots else -1
        for with_dot in range(1 + (dot >= 0)):
            end = starts[kept]
            for k in range(WINDOW):
                if trials.masks[trial] >> k & 1:
                    members[end], end = nearby.usable[first + k], end + 1
            if with_dot:
                members[end], end = dot, end + 1
            for i in range(SETTING):
                settings[kept, i] = trials.settings[trial, i]
            settings[kept, HAS_DOT] = with_dot
            starts[kept + 1], kept = end, kept + 1
    return kept


@inner
def _keep_dots(pieces: np.ndarray, into: Covers, kept: int) -> int:
    """Likewise each dot alone, and with one under it."""
    starts, members, settings = into
    for p in range(len(pieces)):
        if pieces[p].is_dot:
            under = _dot_under(pieces, p)
            for size in range(1, 2 + (under >= 0)):
                lowest = under if size == 2 else p
                describe_dots(pieces, p, lowest, settings[kept])
                members[starts[kept]], members[starts[kept] + size - 1] = p, lowest
                starts[kept + 1], kept = starts[kept] + size, kept + 1
    return kept


@inner
def _dot_under(pieces: np.ndarray, p: int) -> int:
    """The nearest dot that lies under this one as in a colon, or -1."""
    best, least = -1, _COLON_HIGHEST
    for other in range(max(p - _COLON_WINDOW, 0), min(p + _COLON_WINDOW + 1, len(pieces))):
        across, down = abs(pieces[other].x0 - pieces[p].x0), pieces[other].y0 - pieces[p].y0
        if pieces[other].is_dot and _COLON_LOWEST < down < least and across < _COLON_LEAN * down:
            best, least = other, down
    return best


@inner
def _dot_beside(nearby: Nearby, first: int, mask: int) -> int:
    """The nearest dot over or under a narrow cover, or -1."""
    pieces, usable, _ = nearby
    x0 = y0 = np.inf
    x1 = y1 = -np.inf
    for k in range(WINDOW):
        if mask >> k & 1:
            piece = pieces[usable[first + k]]
            x0, x1, y0, y1 = min(x0, piece.x0), max(x1, piece.x1), min(y0, piece.y0), max(y1, piece.y1)
    best, least = -1, _DOT_REACH
    for p in range(max(usable[first] - DOT_WINDOW, 0), min(usable[first] + DOT_WINDOW + 1, len(pieces))):
        dot = pieces[p]
        if dot.is_dot and x1 - x0 < _WIDEST_DOTTED:
            across, upright = max(x0 - dot.x1, dot.x0 - x1, 0.0), max(y0 - dot.y1, dot.y0 - y1)
            if upright > _DOT_CLEARANCE and _DOT_ASTRAY * across + upright < least:
                best, least = p, _DOT_ASTRAY * across + upright
    return best
