"""Restartable greedy selection: Composition Systems, section 2, the second step."""

import random
from collections.abc import Sequence
from functools import lru_cache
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


def select(candidates: Sequence[C], restarts: int, seed: int) -> list[C]:
    """Objects with disjoint covers and the largest total saving that `restarts` greedy passes find.

    A pass takes objects by saving per unit of ink, since by total saving large mediocre objects crowd out
    small good ones. Each restart begins from another first object: the second from the one that saves most,
    later ones from a random one, keeping what they can of the best pass so far.
    """
    ranked = sorted([c for c in candidates if c.saving > 0], key=lambda c: -c.saving / c.ink)
    best, best_saving = _pass(ranked)
    if len(best) == len(ranked):
        return best
    by_saving = sorted(ranked, key=lambda c: -c.saving)
    for first in _firsts(len(ranked), restarts - 1, seed):
        chosen, saving = _pass([by_saving[first], *best, *ranked])
        if saving > best_saving:
            best, best_saving = chosen, saving
    return best


@lru_cache(maxsize=1024)  # seeding a generator takes longer than all the passes over a word
def _firsts(count: int, restarts: int, seed: int) -> list[int]:
    return [0, *random.Random(seed).sample(range(1, count), min(restarts - 1, count - 1))] if restarts else []


def _pass(order: Sequence[C]) -> tuple[list[C], float]:
    chosen, covered, saving = [], 0, 0.0
    for candidate in order:
        if not candidate.cover & covered:
            chosen.append(candidate)
            covered |= candidate.cover
            saving += candidate.saving
    return chosen, saving
