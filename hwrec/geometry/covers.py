"""Proposes covers: sets of pieces that lie close enough together to be one symbol. Lengths are in letter heights."""

from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.divisions import shortfalls_of
from hwrec.geometry.trace import Trace
from hwrec.kernels import allocating, ascending, inner, kernel
from hwrec.ratios.gate import UNITS, respond_in_lanes
from hwrec.ratios.perceptron import Perceptron
from hwrec.ratios.setting import (
    ABREAST,
    AROUND,
    BLOCK,
    DISTANCES,
    DOT_WINDOW,
    HAS_DOT,
    INK_INSIDE,
    MOST_INK,
    NO_PIECES,
    SETTING,
    TALLEST,
    WIDEST,
    WIDTH,
    WINDOW,
    Nearby,
    Tally,
    describe_cover,
    describe_dots,
    describe_surroundings,
    mark_pieces,
    measure_distances,
    with_last_piece,
)

_VECTOR = 16  # lanes are weighed in whole vectors, since the odd ones would take as long as all the rest
_MOST_STROKES, _MOST_FRAGMENTS = (7, 7), (16, 2)  # pieces in a cover, and pieces that it skips: of strokes; of a cloud
_SPAN = 31  # pieces from a cover's first, dots included: with a dot to either side, it has to fit the bits of a mask
_MOST_GAP = 0.55  # from one piece of a symbol to the next, across
_MOST_TRIED, _MOST_KEPT = 600, 48  # covers for each first piece: bounds on the time that a tangle takes
_GATE, _CLOUD_GATE = -7.5, -6.5  # nats of Q/P* on the setting alone, under which a cover is dropped
# Nats. A division is worth the gate's log-odds, and this much for each letter height of ink in its covers.
_INK_NATS, _MOST_SHORTFALL = 4.0, 11.0
_LIKELY = -5.0  # log-odds from which a cover is kept anyway: a mark has too little ink to weigh in a division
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
    """The covers that begin with one piece, and that the gate has let through."""

    masks: Ints  # of usable pieces, from that one
    settings: Floats
    costs: Floats
    # The rest is scratch.
    stack: Ints  # the cover at hand
    tallies: Floats  # of each start of that
    apart: Floats
    block: np.ndarray  # one BLOCK record: covers that wait for the gate
    units: Floats  # of the gate
    outputs: Floats


@kernel
def whole_cover(trace: Trace, pieces: np.ndarray) -> Covers:
    """All the ink as one cover."""
    starts, members = np.empty(2, np.int64), np.empty(len(pieces), np.int64)
    starts[0], starts[1] = 0, len(pieces)
    for p in range(len(pieces)):
        members[p] = p
    nearby, apart = Nearby(pieces, members, np.empty((len(pieces), DISTANCES))), np.empty(len(pieces))
    measure_distances(trace.samples, trace.cuts, nearby)
    tally, blocks, settings = NO_PIECES, np.empty(1, BLOCK), np.empty((1, SETTING), np.float32)
    for p in range(len(pieces)):
        tally = with_last_piece(nearby, members[: p + 1], tally, (apart, apart))
    describe_cover(pieces[0], len(pieces), tally, blocks[0], 0)
    blocks[0].others[0] = 0
    describe_surroundings(nearby, 0, blocks[0], 1)
    for i in range(SETTING):
        settings[0, i] = blocks[0].settings[i, 0]
    return Covers(starts, members, settings)


@kernel
def propose_covers(trace: Trace, pieces: np.ndarray, is_cloud: bool, gate: Perceptron, prunes: bool) -> Covers:
    """Those that the gate lets through or, if it is absent, the most compact.

    If it `prunes`, only those of them that lie on a division of the row which the gate finds nearly as good as any.
    """
    usable, total = np.empty(len(pieces), np.int64), 0
    for p in range(len(pieces)):
        piece, usable[total] = pieces[p], p
        fits = _fits(piece.x1 - piece.x0, piece.y1 - piece.y0, piece.ink)
        total += fits and not piece.is_rule and (is_cloud or not piece.is_dot)
    nearby = Nearby(pieces, usable[:total], np.empty((total, DISTANCES)))
    measure_distances(trace.samples, trace.cuts, nearby)
    room = 2 * _MOST_KEPT * total + 2 * len(pieces)
    starts, members = np.empty(room + 1, np.int64), np.empty(room * 8 + len(pieces), np.int64)
    covers, odds = Covers(starts, members, np.empty((room, SETTING), np.float32)), np.empty(room)
    trials = _Trials(
        np.empty(_MOST_TRIED, np.int64),
        np.empty((_MOST_TRIED, SETTING), np.float32),
        np.empty(_MOST_TRIED),
        np.empty(WINDOW, np.int64),
        np.empty((WINDOW + 1, len(NO_PIECES))),
        np.empty((WINDOW + 1, WINDOW)),
        np.zeros(1, BLOCK),
        np.empty(UNITS, np.float32),
        np.empty((2, ABREAST), np.float32),
    )
    starts[0] = kept = 0
    for first in range(total):
        best = ascending(trials.costs, _try_from(first, nearby, is_cloud, gate, trials))[:_MOST_KEPT]
        kept = _keep(first, nearby, not is_cloud, trials, best, (covers, odds), kept)
    end = kept if is_cloud else _keep_dots(pieces, covers, kept)
    shortfalls = np.zeros(end)
    if prunes and len(gate.sizes):
        found = shortfalls_of(starts, members, odds[:kept], _INK_NATS, pieces, _MOST_SHORTFALL)
        for k in range(kept):
            shortfalls[k] = found[k] if odds[k] < _LIKELY else 0.0
    return _near_best(covers, shortfalls)


@allocating
def _near_best(covers: Covers, shortfalls: Floats) -> Covers:
    """In arrays of their own size, since a page keeps those of all its rows."""
    count = size = 0
    for k in range(len(shortfalls)):
        if shortfalls[k] < _MOST_SHORTFALL:
            count, size = count + 1, size + covers.starts[k + 1] - covers.starts[k]
    starts, members = np.empty(count + 1, np.int64), np.empty(size, np.int64)
    settings = np.empty((count, SETTING), np.float32)
    starts[0] = count = size = 0
    for k in range(len(shortfalls)):
        if shortfalls[k] < _MOST_SHORTFALL:
            for m in range(covers.starts[k], covers.starts[k + 1]):
                members[size], size = covers.members[m], size + 1
            for i in range(SETTING):
                settings[count, i] = covers.settings[k, i]
            starts[count + 1], count = size, count + 1
    return Covers(starts, members, settings)


@inner
def _fits(width: float, height: float, ink: float) -> bool:
    return width <= WIDEST and height <= TALLEST and ink <= MOST_INK


@inner
def _try_from(first: int, nearby: Nearby, is_cloud: bool, gate: Perceptron, trials: _Trials) -> int:
    """Searches depth first, and returns how many trials passed."""
    most_pieces, most_skipped = _MOST_FRAGMENTS if is_cloud else _MOST_STROKES
    stack, tallies, apart, block = trials.stack, trials.tallies, trials.apart, trials.block[0]
    stack[0], depth, waiting, found = first, 1, 0, 0
    while depth > 0 and found < _MOST_TRIED:
        cover, before = stack[:depth], _tally_in(tallies[depth - 1]) if depth > 1 else NO_PIECES
        tally = with_last_piece(nearby, cover, before, (apart[depth - 1], apart[depth]))
        for i in range(len(tally)):
            tallies[depth, i] = tally[i]
        fits = _fits(tally[2] - tally[0], tally[3] - tally[1], tally[4])
        if fits:
            describe_cover(nearby.pieces[nearby.usable[first]], depth, tally, block, waiting)
            mark_pieces(cover, block, waiting)
            waiting += 1
        following = stack[depth - 1] + 1
        depth -= not fits or depth == most_pieces
        while depth > 0:
            following = _next_piece(nearby, stack[:depth], tallies[depth, 2], following, most_skipped)
            if following >= 0:
                stack[depth], depth = following, depth + 1
                break
            depth -= 1
            following = stack[depth] + 1
        if waiting == ABREAST or not depth:
            describe_surroundings(nearby, first, block, _padded(waiting))
            found, waiting = _let_through(waiting, _CLOUD_GATE if is_cloud else _GATE, gate, trials, found), 0
    return found


@inner
def _tally_in(row: Floats) -> Tally:
    return row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7], row[8]


@inner
def _padded(lanes: int) -> int:
    return -(-lanes // _VECTOR) * _VECTOR


@inner
def _next_piece(nearby: Nearby, cover: Ints, right: float, start: int, most_skipped: int) -> int:
    """The first piece from `start` on that may be added to a cover, which reaches to `right`; or -1."""
    pieces, usable, _ = nearby
    for piece in range(start, min(len(usable), cover[0] + min(WINDOW, len(cover) + most_skipped + 1))):
        if pieces[usable[piece]].x0 <= right + _MOST_GAP:
            return piece if usable[piece] - usable[cover[0]] < _SPAN else -1
    return -1


@inner
def _let_through(waiting: int, least: float, gate: Perceptron, trials: _Trials, found: int) -> int:
    """Adds to the trials those of the block that pass, as a lone piece always does. Returns how many there are then."""
    block, settings, outputs = trials.block[0], trials.block[0].settings, trials.outputs
    if len(gate.sizes):
        respond_in_lanes(gate, settings, waiting, trials.units, outputs)
    for k in range(waiting):
        cost = outputs[0, k] - outputs[1, k] if len(gate.sizes) else settings[WIDTH, k] + settings[INK_INSIDE, k]
        if (cost < -least or not found) and found < _MOST_TRIED:
            trials.costs[found], trials.masks[found] = cost, block.own[k] >> AROUND
            for i in range(SETTING):
                trials.settings[found, i] = settings[i, k]
            found += 1
    return found


@inner
def _keep(
    first: int, nearby: Nearby, adds_dots: bool, trials: _Trials, best: Ints, into: tuple[Covers, Floats], kept: int
) -> int:
    """Appends the best trials, each also with a dot that may be its own. Returns how many covers there are then."""
    (starts, members, settings), odds = into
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
            settings[kept, HAS_DOT], odds[kept] = with_dot, -trials.costs[trial]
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
