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
from hwrec.kernels import IMPOSSIBLE, kernel
from hwrec.ratios.context import FOREIGN, IN_ACCENT, STRAY, Term, Weighed
from hwrec.ratios.run_sums import share_out, sums_ahead
from hwrec.ratios.setting import JOINTS, SPACE, WORTH

UNWANTED = 2 * IMPOSSIBLE  # a ratio that no search reaches

_BITS = 1 / math.log(2)  # in a nat
_BOUNDARY_SHARE = 0.15  # of a symbol's chance at a place, that a choice of its boundaries must have to be matched
_LEAST_WRITING = 1e-3  # the chance that a strand is not foreign
_SOME, _SURELY_ONE = 0.5, 0.9  # expected numbers of letters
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
    return Outputs(is_allowed, *np.array(pairs, int).reshape(-1, 2).T)


def strangeness(weighed: Weighed) -> Floats:
    """Bits against each strand being upright Latin writing at all."""
    return -np.log2(np.maximum(1 - np.exp(weighed.roles[:, FOREIGN]), _LEAST_WRITING))


class RunChances:
    """How likely each run is to be each symbol, among the readings of a row that keep to the allowed ones."""

    def __init__(self, weighed: Weighed, pieces: np.ndarray, outputs: Outputs) -> None:
        """`pieces` has one for each strand."""
        is_allowed = outputs.is_allowed
        self.weighed, self.runs, self.pieces, self.is_allowed = weighed, weighed.runs, pieces, is_allowed
        energies = weighed.energies if is_allowed.all() else np.where(is_allowed, weighed.energies, IMPOSSIBLE)
        peaks = energies.max(axis=1)
        odds = np.exp(np.maximum(energies - peaks[:, None], -40))
        sums = odds.sum(axis=1)
        self.totals = (peaks + np.log(sums)).astype(float)
        self.ahead, shares = sums_ahead(self.totals, self.runs), np.empty(len(sums), np.float32)
        share_out(self.totals, self.ahead, self.runs, shares)
        self.chances = odds * (shares / sums)[:, None]
        if self._cannot_tell_case(outputs):
            for values in (weighed.energies, self.chances):
                both = values[:, outputs.capitals], values[:, outputs.smalls]
                values[:, outputs.capitals], values[:, outputs.smalls] = np.maximum(*both), np.minimum(*both)
        self.strangeness = np.append(0, strangeness(weighed).cumsum())
        self.chance_bits = math.log2(len(is_allowed))

    def _cannot_tell_case(self, outputs: Outputs) -> bool:
        """Whether the row is printed in letters of one size whose two cases are alike."""
        counts = self.chances.sum(axis=0)
        letters, capitals, smalls = counts.sum(), counts[outputs.capitals].sum(), counts[outputs.smalls].sum()
        is_alike = letters - capitals - smalls < _SOME or letters < 1 + _SOME
        is_printed = letters < self.pieces["member"].max() + 1 + _SOME
        return bool(is_alike and min(capitals, smalls) < _SURELY_ONE and is_printed)

    def in_row(self, margin: float) -> Proposal:
        """A symbol is wanted on a run where its chance is within `margin` bits of 1."""
        runs, presence = self.runs, _presence(self.chances, self.runs.starts, self.runs.ends)
        firsts = np.repeat(np.arange(len(self.pieces)), np.diff(runs.starts))
        chosen, is_wanted, sureness = _competitive(self.chances, presence, firsts, runs.ends, 2**-margin)
        firsts, ends = firsts[chosen], runs.ends[chosen]
        worths = self.totals[chosen] * _BITS - np.log2(sureness) - self.chance_bits
        shifts = worths + self.strangeness[ends] - self.strangeness[firsts]
        proposal = self._proposal(
            chosen, firsts, ends, self.weighed.energies[chosen] * _BITS - shifts[:, None], is_wanted
        )
        proposal.covers.settings[:, WORTH], proposal.covers.settings[:, SPACE] = worths, self.weighed.spaces[chosen]
        return proposal

    def as_one_symbol(self, margin: float) -> Proposal:
        """One cover of all the ink. A symbol is wanted within `margin` bits of the best."""
        peaks = self.weighed.energies.max(axis=0)
        energies = peaks + np.log(np.exp(self.weighed.energies - peaks).sum(axis=0))
        ratios = (energies[None] - self.ahead[0]) * _BITS + self.chance_bits - self.strangeness[-1]
        is_wanted = self.is_allowed & (ratios > ratios.max(where=self.is_allowed, initial=IMPOSSIBLE) - margin)
        best, ends = self.totals.argmax(keepdims=True), np.array([len(self.pieces)])
        return self._proposal(best, np.zeros(1, np.int64), ends, ratios, is_wanted)

    def _proposal(self, runs: Ints, firsts: Ints, ends: Ints, ratios: Floats, is_wanted: Flags) -> Proposal:
        """`ratios` are of the symbols with whatever accent."""
        accents, roles = self.weighed.accents[runs] * _BITS, self.weighed.roles
        bare, is_accent = np.maximum(accents[:, :1], _LEAST_BARE), roles[:, IN_ACCENT] > _ACCENT
        both = np.full((2, len(runs), ratios.shape[1] + accents.shape[1] - 1), UNWANTED, np.float32)
        both[0, :, : ratios.shape[1]] = ratios = ratios + bare
        both[1, :, : ratios.shape[1]][is_wanted] = ratios[is_wanted]
        covers = _covers(self.pieces, firsts, ends, is_accent | (roles[:, STRAY] > _STRAY))
        return Proposal(covers, both[0], both[1], Accents(accents[:, 1:] - bare, firsts, ends, is_accent))


@kernel
def _presence(chances: Floats, starts: Ints, ends: Ints) -> Floats:
    """(strands, symbols): the chance that a strand is in each symbol."""
    presence = np.zeros((len(starts) - 1, chances.shape[1]), np.float32)
    for first in range(len(starts) - 1):
        for run in range(starts[first], starts[first + 1]):
            for strand in range(first, ends[run]):
                for symbol in range(chances.shape[1]):
                    presence[strand, symbol] += chances[run, symbol]
    return presence


@kernel
def _competitive(
    chances: Floats, presence: Floats, firsts: Ints, ends: Ints, least: float
) -> tuple[Ints, Flags, Floats]:
    """The runs that are wanted as some symbol; as which; and the chance of those in the middle of each."""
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
def _covers(pieces: np.ndarray, firsts: Ints, ends: Ints, is_other: Flags) -> Covers:
    """A run leaves out its accent and the strays that cross it, unless it has nothing else."""
    size = 0
    for k in range(len(firsts)):
        size += ends[k] - firsts[k]
    starts, members, count = np.zeros(len(firsts) + 1, np.int64), np.empty(size, np.int64), 0
    settings = np.zeros((len(firsts), SPACE + 1), np.float32)
    for k in range(len(firsts)):
        for takes_others in (False, True):
            for p in range(firsts[k], ends[k] if count == starts[k] else 0):
                if takes_others or not is_other[p]:
                    members[count], count = p, count + 1
        starts[k + 1] = count
        for p in members[starts[k] : count]:
            settings[k, JOINTS] += pieces[p].joints
            for other in members[starts[k] : count]:
                settings[k, JOINTS] -= 2 * (other != p and pieces[other].first == pieces[p].last > pieces[p].first)
    return Covers(starts, members[:count], settings)
