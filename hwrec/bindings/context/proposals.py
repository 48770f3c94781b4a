"""Covers that the `context` term proposes: the runs of strands that lie on a competitive reading of a row.

A run's energy as a symbol is told in two shares, which add up to what the term gave. Its ratio says how much likelier
than chance the symbol is there, on the scale of a shape ratio. Its worth is the rest, the same for every symbol.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.geometry.covers import Covers
from hwrec.kernels import IMPOSSIBLE, allocating, inner, kernel
from hwrec.ratios.context import FOREIGN, IN_ACCENT, NEGLIGIBLE, STRAY, Term, Weighed
from hwrec.ratios.run_sums import Runs, share_out, sums_ahead
from hwrec.ratios.setting import JOINTS, RUN_SETTING, SPACE, STRANGE, WORTH

UNWANTED = 2 * IMPOSSIBLE  # a ratio that no search reaches

_BITS = 1 / math.log(2)  # in a nat
_BOUNDARY_SHARE = 0.15  # of a symbol's chance at a place, that a choice of its boundaries must have to be matched
_LIVE_SHARE = 0.03  # of the least chance that is wanted: a run with less, by its best symbol, is weighed no further
_LEAST_WRITING = 1e-3  # the chance that a strand is not foreign
_USUAL_FOREIGN = 2**-12  # the chance that a strand is, in plain Latin writing
_SOME = 0.5  # an expected number of letters
_BOTH_CASES = 2.0  # bits: alone, O stands for o too, and so outweighs 0, which spelling favours
_A_BAR, _ONE_SIZE = 0.4, 0.72  # of the tallest path: a lower one is no letter, and one so high is of its size
_LEAST_BARE = -13.0  # bits, of a letter having no accent: the ones that it may have were only ever drawn
_STRAY, _ACCENT = math.log(0.5), math.log(0.3)  # from which chance a strand is taken to have that role


class Accents(NamedTuple):
    """What the term says of them, for each cover."""

    odds: Floats  # (covers, accents): bits, against none
    firsts: Ints  # of its run
    ends: Ints
    is_accent: Flags  # by piece


class Proposal(NamedTuple):
    covers: Covers
    ratios: Floats  # (covers, symbols and accents), in bits
    wanted: Floats  # the same, but UNWANTED where a symbol is not worth matching
    accents: Accents


class Outputs(NamedTuple):
    """Of the term."""

    is_allowed: Flags
    capitals: Ints  # allowed ones that differ only in size from their small letters
    smalls: Ints


def outputs_for(term: Term, allowed: Iterable[int], alike: str) -> Outputs:
    """If none is allowed, all are: the term still proposes covers for symbols that it does not know."""
    is_allowed = np.isin(np.arange(len(term.symbols)), list(allowed))
    is_allowed |= not is_allowed.any()
    pairs = [(term.symbols.find(char), term.symbols.find(char.lower())) for char in alike]
    pairs = [pair for pair in pairs if min(pair) >= 0 and is_allowed[list(pair)].all()]
    return Outputs(is_allowed, *np.array(pairs, int).reshape(-1, 2).T.copy())


def strangeness(weighed: Weighed) -> Floats:
    """Bits against each strand being upright Latin writing at all."""
    return -np.log2(np.maximum(1 - np.exp(weighed.roles[:, FOREIGN]), _LEAST_WRITING))


class Chances(NamedTuple):
    """Among the readings of a row that keep to the allowed symbols."""

    totals: Floats  # (runs,): nats, as any of those
    whole: float  # nats, of all the readings together
    live: Ints  # the runs that some likely reading takes
    chances: Floats  # (live, symbols)


class RunChances:
    """How likely each run is to be each symbol."""

    def __init__(self, weighed: Weighed, pieces: np.ndarray, outputs: Outputs, margin: float) -> None:
        """`pieces` has one for each strand. A symbol is wanted within `margin` bits of being sure, or of the best."""
        self.weighed, self.pieces, self.is_allowed, self.margin = weighed, pieces, outputs.is_allowed, margin
        energies, self.lone_capitals = weighed.energies, outputs.capitals[:0]
        self.found = Chances(*_chances(energies, outputs.is_allowed, weighed.runs, _LIVE_SHARE * 2**-margin))
        if _cannot_tell_case(self.found.chances, pieces, outputs.capitals, outputs.smalls):
            for values in (energies, self.found.chances):
                both = values[:, outputs.capitals], values[:, outputs.smalls]
                values[:, outputs.capitals], values[:, outputs.smalls] = np.maximum(*both), np.minimum(*both)
            self.lone_capitals = outputs.capitals if self.found.chances.sum() < 1 + _SOME else self.lone_capitals
        self.strangeness = np.zeros(len(pieces) + 1)
        strangeness(weighed).cumsum(out=self.strangeness[1:])
        self.chance_bits = math.log2(len(self.is_allowed))

    def in_row(self) -> Proposal:
        runs, (totals, _, live, chances) = self.weighed.runs, self.found
        firsts, ends = runs.starts.searchsorted(live, "right") - 1, runs.ends[live]
        kept, is_wanted, sureness = _competitive(chances, firsts, ends, len(self.pieces), 2**-self.margin)
        chosen, firsts, ends = live[kept], firsts[kept], ends[kept]
        worths = totals[chosen] * _BITS - np.log2(sureness) - self.chance_bits
        shifts = worths + self.strangeness[ends] - self.strangeness[firsts]
        ratios = self.weighed.energies[chosen] * _BITS - shifts[:, None]
        if len(self.lone_capitals):
            ratios[:, self.lone_capitals] += _BOTH_CASES
        proposal = self._proposal(chosen, firsts, ends, ratios, is_wanted)
        proposal.covers.settings[:, WORTH], proposal.covers.settings[:, SPACE] = worths, self.weighed.spaces[chosen]
        return proposal

    def as_one_symbol(self) -> Proposal:
        """One cover of all the ink."""
        peaks = self.weighed.energies.max(axis=0)
        energies = peaks + np.log(np.exp(self.weighed.energies - peaks).sum(axis=0))
        ratios = energies[None] * _BITS + (self.chance_bits - self.found.whole * _BITS - self.strangeness[-1])
        is_wanted = self.is_allowed & (ratios > ratios.max(where=self.is_allowed, initial=IMPOSSIBLE) - self.margin)
        best, ends = self.found.totals.argmax(0, keepdims=True), np.array([len(self.pieces)])
        return self._proposal(best, np.zeros(1, np.int64), ends, ratios, is_wanted)

    def _proposal(self, runs: Ints, firsts: Ints, ends: Ints, ratios: Floats, is_wanted: Flags) -> Proposal:
        """`ratios` are of the symbols with whatever accent."""
        bare, wanted, odds = _apart_from_accents(ratios, is_wanted, self.weighed.accents[runs])
        is_accent = self.weighed.roles[:, IN_ACCENT] > _ACCENT
        is_other = is_accent | (self.weighed.roles[:, STRAY] > _STRAY)
        covers = _covers(self.pieces, firsts, ends, is_other, self.weighed.roles)
        return Proposal(covers, bare, wanted, Accents(odds, firsts, ends, is_accent))


@kernel
def _chances(energies: Floats, is_allowed: Flags, runs: Runs, least: float) -> tuple[Floats, float, Ints, Floats]:
    """The fields of Chances. A run is live if the readings by best symbols alone give it a `least` share."""
    totals, shares = np.empty(len(energies)), np.empty(len(energies), np.float32)
    _peaks(energies, is_allowed, totals)
    share_out(totals, sums_ahead(totals, runs), runs, shares)
    live, count = np.empty(len(energies), np.int64), 0
    for run in range(len(energies)):
        live[count], count = run, count + (shares[run] > least)
    chances, sums = np.zeros((count, len(is_allowed)), np.float32), np.zeros(count)
    for k in range(count):
        own, peak = energies[live[k]], np.float32(totals[live[k]])
        for symbol in range(len(own)):
            if is_allowed[symbol] and own[symbol] > peak - NEGLIGIBLE:
                chances[k, symbol] = math.exp(own[symbol] - peak)
                sums[k] += chances[k, symbol]
        totals[live[k]] += math.log(sums[k])
    ahead = sums_ahead(totals, runs)
    share_out(totals, ahead, runs, shares)
    for k in range(count):
        scale = np.float32(shares[live[k]] / sums[k])
        for symbol in range(len(is_allowed)):
            chances[k, symbol] *= scale
    return totals, ahead[0], live[:count], chances


@inner
def _peaks(energies: Floats, is_allowed: Flags, peaks: Floats) -> None:
    for run in range(len(peaks)):
        peaks[run] = IMPOSSIBLE
    for symbol in range(len(is_allowed)):  # run by run, each maximum would wait for its last comparison
        for run in range(len(peaks) if is_allowed[symbol] else 0):
            peaks[run] = max(peaks[run], energies[run, symbol])


@kernel
def _cannot_tell_case(chances: Floats, pieces: np.ndarray, capitals: Ints, smalls: Ints) -> bool:
    """Whether the row is printed in letters of one size whose two cases are alike."""
    counts, letters, alike, paths = np.zeros(chances.shape[1]), 0.0, 0.0, 0
    for k in range(len(chances)):
        for symbol in range(len(counts)):
            counts[symbol] += chances[k, symbol]
    for count in counts:
        letters += count
    for k in range(len(capitals)):
        alike += counts[capitals[k]] + counts[smalls[k]]
    for piece in pieces:
        paths = max(paths, piece.member + 1)
    is_printed = letters < paths + _SOME
    return is_printed and (letters < 1 + _SOME or (letters - alike < _SOME and _is_one_size(pieces, paths)))


@allocating
def _is_one_size(pieces: np.ndarray, paths: int) -> bool:
    tops, heights, tallest = np.full(paths, np.inf), np.zeros(paths), 0.0
    for piece in pieces:
        tops[piece.member] = min(tops[piece.member], piece.y0)
    for piece in pieces:
        heights[piece.member] = max(heights[piece.member], piece.y1 - tops[piece.member])
        tallest = max(tallest, heights[piece.member])
    is_one_size = True
    for height in heights:
        is_one_size = is_one_size and not _A_BAR * tallest < height < _ONE_SIZE * tallest
    return is_one_size


@kernel
def _competitive(chances: Floats, firsts: Ints, ends: Ints, strands: int, least: float) -> tuple[Ints, Flags, Floats]:
    """The runs that are wanted as some symbol; as which; and the chance of those in the middle of each."""
    presence = np.zeros((strands, chances.shape[1]), np.float32)  # the chance that a strand is in each symbol
    for run in range(len(ends)):
        for strand in range(firsts[run], ends[run]):
            there, own = presence[strand], chances[run]
            for symbol in range(len(own)):
                there[symbol] += own[symbol]
    chosen, is_wanted, sureness = np.empty(len(ends), np.int64), np.empty(chances.shape, np.bool_), np.empty(len(ends))
    count = 0
    for run in range(len(ends)):
        there, best, total = presence[(firsts[run] + ends[run] - 1) // 2], -1, 0.0
        for symbol in range(chances.shape[1]):
            chance = chances[run, symbol]
            is_wanted[count, symbol], total = chance > max(least, _BOUNDARY_SHARE * there[symbol]), total + chance
            if is_wanted[count, symbol] and (best < 0 or chance > chances[run, best]):
                best = symbol
        if best >= 0:
            chosen[count], sureness[count], count = run, min(there[best] * total / chances[run, best], 1.0), count + 1
    return chosen[:count], is_wanted[:count], sureness[:count]


@kernel
def _apart_from_accents(ratios: Floats, is_wanted: Flags, accents: Floats) -> tuple[Floats, Floats, Floats]:
    """Proposal.ratios and .wanted, and Accents.odds. `accents` are log-chances in nats, of none first."""
    (covers, symbols), marks = ratios.shape, accents.shape[1] - 1
    bare, wanted = np.empty((covers, symbols + marks), np.float32), np.empty((covers, symbols + marks), np.float32)
    odds = np.empty((covers, marks), np.float32)
    for k in range(covers):
        none = max(accents[k, 0] * _BITS, _LEAST_BARE)
        for symbol in range(symbols):
            bare[k, symbol] = ratios[k, symbol] + none
            wanted[k, symbol] = bare[k, symbol] if is_wanted[k, symbol] else UNWANTED
        for mark in range(marks):
            bare[k, symbols + mark] = wanted[k, symbols + mark] = UNWANTED
            odds[k, mark] = accents[k, 1 + mark] * _BITS - none
    return bare, wanted, odds


@kernel
def _covers(pieces: np.ndarray, firsts: Ints, ends: Ints, is_other: Flags, roles: Floats) -> Covers:
    """A run leaves out its accent and the strays that cross it, unless it has nothing else."""
    size = 0
    for k in range(len(firsts)):
        size += ends[k] - firsts[k]
    starts, members, count = np.zeros(len(firsts) + 1, np.int64), np.empty(size, np.int64), 0
    settings = np.zeros((len(firsts), RUN_SETTING), np.float32)
    for k in range(len(firsts)):
        for takes_others in (False, True):
            for p in range(firsts[k], ends[k] if count == starts[k] else 0):
                if takes_others or not is_other[p]:
                    members[count], count = p, count + 1
        starts[k + 1] = count
        foreign = 0.0
        for p in members[starts[k] : count]:
            foreign += math.exp(roles[p, FOREIGN]) / (count - starts[k])
            settings[k, JOINTS] += pieces[p].joints
            for other in members[starts[k] : count]:
                settings[k, JOINTS] -= 2 * (other != p and pieces[other].first == pieces[p].last > pieces[p].first)
        settings[k, STRANGE] = math.log(max(foreign / _USUAL_FOREIGN, 1.0)) * _BITS
    return Covers(starts, members[:count], settings)
