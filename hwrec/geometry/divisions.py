"""Tells which covers lie on a competitive division of a row, so that costly terms are spent on those alone.

A division is a set of disjoint covers. They are searched in a forward and a backward pass over a lattice, whose states
are the pieces ahead that are taken already.
"""

from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import IMPOSSIBLE, allocating, inner

# What can be done at a piece: to begin a cover, or to leave it loose. `next` is another offer there, or -1.
_OFFER = np.dtype([("taken", "i8"), ("next", "i8"), ("saving", "f8")])
_STATE = np.dtype([("taken", "i8"), ("before", "f8"), ("after", "f8")])  # the most that is saved up to it, and from it
_MOVE = np.dtype([("start", "i8"), ("end", "i8"), ("offer", "i8"), ("saving", "f8")])
_MOST_STATES, _MOST_MOVES = 128, 512  # at one piece
_BEAM = 1.6  # margins behind the best state at a piece: a state that lags may yet gain on it
_SLOTS = 251  # a prime, so that masks are spread over them


class _Lattice(NamedTuple):
    offers: np.ndarray  # one for each cover, and then one for each piece
    states: np.ndarray
    moves: np.ndarray
    slots: Ints  # the last state with each hash
    shortfalls: Floats  # by offer


@allocating
def shortfalls_of(
    starts: Ints, members: Ints, savings: Floats, per_ink: float, pieces: np.ndarray, margin: float
) -> Floats:
    """For each cover, how much less the best division with it saves than the best of all; roughly, past `margin`.

    A cover saves its `savings`, and `per_ink` for each letter height of its ink.
    """
    count = len(savings) + len(pieces)
    lattice = _Lattice(
        np.empty(count, _OFFER),
        np.empty(len(pieces) * _MOST_STATES + 1, _STATE),
        np.empty(len(pieces) * _MOST_MOVES, _MOVE),
        np.zeros(_SLOTS, np.int64),
        np.empty(count),
    )
    _make_offers(starts, members, savings, per_ink, pieces, lattice.offers)
    _search(len(savings), _BEAM * margin, lattice)
    return lattice.shortfalls


@inner
def _make_offers(
    starts: Ints, members: Ints, savings: Floats, per_ink: float, pieces: np.ndarray, offers: np.ndarray
) -> None:
    """Each piece is charged the most that a cover saves on it, so that states compare whatever they have taken."""
    loose = offers[len(savings) :]
    for p in range(len(loose)):
        loose[p].taken, loose[p].next, loose[p].saving = 1, -1, 0.0
    for k in range(len(savings)):
        ink = 1e-9
        for m in range(starts[k], starts[k + 1]):
            ink += pieces[members[m]].ink
        offers[k].saving = savings[k] + per_ink * ink
        for m in range(starts[k], starts[k + 1]):
            share = offers[k].saving * pieces[members[m]].ink / ink
            loose[members[m]].saving = min(loose[members[m]].saving, -share)
    for k in range(len(savings) - 1, -1, -1):
        first, taken, saving = len(pieces), 0, offers[k].saving
        for m in range(starts[k], starts[k + 1]):
            first = min(first, members[m])
        for m in range(starts[k], starts[k + 1]):
            taken, saving = taken | 1 << (members[m] - first), saving + loose[members[m]].saving
        offers[k].taken, offers[k].next, offers[k].saving, loose[first].next = taken, loose[first].next, saving, k


@inner
def _search(covers: int, beam: float, lattice: _Lattice) -> None:
    offers, states, moves, _, shortfalls = lattice
    for k in range(len(offers)):
        shortfalls[k] = np.inf
    states[0].taken, states[0].before, states[0].after = 0, 0.0, IMPOSSIBLE
    low, high, made = 0, 1, 0
    for loose in range(covers, len(offers)):
        end, made = _advance(loose, (low, high), made, beam, lattice)
        low, high = high, end
    states[low].after = 0.0
    for m in range(made - 1, -1, -1):
        move = moves[m]
        start, after = states[move.start], move.saving + states[move.end].after
        start.after = max(start.after, after)
        shortfalls[move.offer] = min(shortfalls[move.offer], states[low].before - start.before - after)


@inner
def _advance(loose: int, live: tuple[int, int], made: int, beam: float, lattice: _Lattice) -> tuple[int, int]:
    """Takes the live states past the piece whose own offer is `loose`. Returns where the states and the moves end."""
    (offers, states, moves, slots, shortfalls), (low, high) = lattice, live
    end, most_moves, bar = high, made + _MOST_MOVES, IMPOSSIBLE
    for s in range(low, high):
        bar = max(bar, states[s].before - beam)
    for s in range(low, high):
        state, k = states[s], loose if states[s].before >= bar else -1
        while k >= 0:
            offer, is_passed = offers[k], state.taken & 1
            saving, taken = 0.0 if is_passed else offer.saving, (state.taken | offer.taken) >> 1
            if k == loose or (not state.taken & offer.taken and state.before + saving > bar - beam):
                t = slots[taken % _SLOTS]
                is_new = t < high or states[t].taken != taken
                if end > high and (made >= most_moves or (is_new and end - high == _MOST_STATES)):
                    shortfalls[k] = 0.0  # there is no room to tell
                else:
                    if is_new:
                        slots[taken % _SLOTS], t, end = end, end, end + 1
                        states[t].taken, states[t].before, states[t].after = taken, IMPOSSIBLE, IMPOSSIBLE
                    states[t].before = max(states[t].before, state.before + saving)
                    moves[made].start, moves[made].end, moves[made].offer, moves[made].saving = s, t, k, saving
                    made += 1
            k = -1 if is_passed else offer.next
    return end, made
