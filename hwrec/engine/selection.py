"""Restartable greedy selection: Composition Systems, section 2, the second step."""

import random
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Protocol, TypeVar


class Selectable(Protocol):
    """What selection needs to know of an object in the chart."""

    @property
    def cover(self) -> int:
        """The ink that it covers, one bit for each primitive or piece."""

    @property
    def saving(self) -> float:
        """Bits saved against leaving that ink out of it."""

    @property
    def ink(self) -> float:
        """How much ink it covers."""


C = TypeVar("C", bound=Selectable)
_Stake = tuple[int, float, int]  # a cover, a saving and a place: quicker to read than a candidate


def select(candidates: Sequence[C], restarts: int, seed: int) -> list[C]:
    """Objects with disjoint covers and the largest total saving that `restarts` greedy passes find.

    A pass takes objects by saving per unit of ink, since by total saving large mediocre objects crowd out
    small good ones. Each restart begins from another first object: the second from the one that saves most,
    later ones from a random one, keeping what they can of the best pass so far.
    """
    ranked = sorted([c for c in candidates if c.saving > 0], key=lambda c: -c.saving / c.ink)
    stakes = [(c.cover, c.saving, place) for place, c in enumerate(ranked)]
    best, best_saving = _pass(stakes)
    if len(best) < len(stakes):
        by_saving = sorted(stakes, key=itemgetter(1), reverse=True)
        for first in _firsts(len(stakes), restarts - 1, seed):
            chosen, saving = _pass([by_saving[first], *best, *stakes])
            if saving > best_saving:
                best, best_saving = chosen, saving
    return [ranked[place] for _, _, place in best]


@lru_cache(maxsize=1024)  # seeding a generator takes longer than all the passes over a word
def _firsts(count: int, restarts: int, seed: int) -> list[int]:
    return [0, *random.Random(seed).sample(range(1, count), min(restarts - 1, count - 1))] if restarts else []


def _pass(order: list[_Stake]) -> tuple[list[_Stake], float]:
    chosen, covered, saving = [], 0, 0.0
    for stake in order:
        if not stake[0] & covered:
            chosen.append(stake)
            covered |= stake[0]
            saving += stake[1]
    return chosen, saving
