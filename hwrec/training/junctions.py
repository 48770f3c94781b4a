"""Fits the junction rules, and finds the junctions in a learned form."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

import numpy as np

from hwrec.arrays import Floats
from hwrec.bindings.meet import VALUES, meeting
from hwrec.bindings.row_chart import RowChart
from hwrec.bindings.run import LINE
from hwrec.grammar.fitted import Fitted, rule_key
from hwrec.grammar.grammar import Grammar
from hwrec.grammar.tables import meet_rules
from hwrec.kernels import IMPOSSIBLE, as_objects

_LEAST_MEETINGS = 200  # to fit a junction's distribution
_CHANCE_PAIRS = 4000
_LEAST_SPREADS = (0.06, 8.0, 0.06)
_HOLDS_FOR = 0.93  # of a form's samples, for two of its lines to be declared a junction


def find_junctions(members: Sequence[Floats], lines: Sequence[int], meets: np.ndarray) -> list[tuple[int, int, int]]:
    """(meet rule, first slot, second slot) for disjoint pairs of `lines` that meet in nearly all `members`."""
    found, mean = [], np.mean(members, axis=0)
    for number, rule in enumerate(as_objects(meets)):
        for a, b in permutations(lines, 2) if rule.first_at_end != rule.second_at_end else combinations(lines, 2):
            if meeting(rule, mean[a], mean[b])[0] < -1:
                continue
            energies = np.array([meeting(rule, member[a], member[b])[0] for member in members])
            if np.mean(energies > IMPOSSIBLE) >= _HOLDS_FOR:
                found.append((np.median(energies), number, a, b))
    chosen: list[tuple[int, int, int]] = []
    for _, number, a, b in sorted(found, reverse=True):
        if not any({a, b} & set(other[1:]) for other in chosen):
            chosen.append((number, a, b))
    return chosen


def fit_junctions(
    grammar: Grammar,
    fitted: Fitted,
    meets: np.ndarray,
    meetings: dict[int, list[tuple[Floats, Floats]]],
    charts: Sequence[RowChart],
    rng: np.random.Generator,
) -> None:
    """Q from the lines that met in matched forms, and P* from pairs of lines drawn at random from the same charts."""
    pairs = list(_chance_pairs(charts, rng))
    for number, (label, declared) in enumerate(meet_rules(grammar)):
        if rule_key(label, declared) in fitted.numbers or len(meetings.get(number, ())) < _LEAST_MEETINGS:
            continue
        rule = as_objects(meets)[number]
        composed, chance = (np.array([meeting(rule, *pair)[1] for pair in side]) for side in (meetings[number], pairs))
        numbers = []
        for k in range(len(VALUES)):
            mean, spread = composed[:, k].mean(), max(composed[:, k].std(), _LEAST_SPREADS[k])
            # The width of a uniform distribution that is as dense as chance is here.
            width = 3 * spread / max(np.mean(abs(chance[:, k] - mean) < 1.5 * spread), 1 / len(chance))
            numbers += [float(mean), float(spread), float(width)]
        fitted.numbers[rule_key(label, declared)] = numbers


def _chance_pairs(charts: Sequence[RowChart], rng: np.random.Generator) -> Iterator[tuple[Floats, Floats]]:
    def line() -> Floats:
        chart = charts[int(rng.integers(len(charts)))]
        curve = int(np.argmax((chart.curves.savings[:, LINE] > IMPOSSIBLE) * rng.random(len(chart.curves.ends))))
        first = chart.curves.firsts.searchsorted(curve, side="right") - 1
        ends = chart.trace.cuts["sample"][[first, first, chart.curves.ends[curve]]]
        return chart.trace.samples[ends] - chart.trace.samples.mean(axis=0)

    for _ in range(_CHANCE_PAIRS if charts else 0):
        yield line(), line()


def chance_of_curves(values: Floats) -> float:
    """log2 P* of a part's place: the mean density of sampled parts, of any form, under one Gaussian fitted to them."""
    both_ways = np.concatenate([values, values.reshape(-1, 3, 2)[:, ::-1].reshape(-1, 6)])
    return float(-(np.linalg.slogdet(np.cov(both_ways.T))[1] + 6 * math.log(2 * math.pi * math.e)) / (2 * math.log(2)))
