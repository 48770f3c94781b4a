"""Turns rules and their fitted numbers into the tables that the kernels read."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.bindings.layout_records import FORM, PRICES, SLOT
from hwrec.bindings.meet import MEET, VALUES, meeting
from hwrec.bindings.run import ARC, DOT, KIND, LINE, MOST_SEGMENTS
from hwrec.geometry.trace import STEP
from hwrec.grammar.constituents import makers
from hwrec.grammar.fitted import Fitted, FittedForm, rule_key
from hwrec.grammar.grammar import Grammar
from hwrec.grammar.outline import arc_points, part_curves
from hwrec.grammar.schema import Layout, Meet, Neighbours, Rule, Run, Speck, Terms
from hwrec.kernels import IMPOSSIBLE, as_objects, as_python
from hwrec.ratios.shape import DOT_WEIGHT, frame_units

SIZE_IN_UNITS = 3.3  # a letter's height in the units of its frame
_CHANCE_CURVE = -10.5  # log2 P* of a curve's place, until training has sampled it
_CHANCE_MEET = (1.0, 120.0, 0.5)  # widths of the chance distribution of gap, angle and offset, likewise


class Forms(NamedTuple):
    """Layout rules, grouped by symbol. These are arguments of compose_symbols."""

    form_starts: Ints
    forms: np.ndarray
    slots: np.ndarray
    gaussians: Floats
    meets: np.ndarray
    prices: np.ndarray  # for strokes, and for clouds


def kind_of(rule: Rule) -> int:
    """The kind of the curves that a rule makes, or that it joins."""
    if isinstance(rule, Run) and rule.fit == "circular":
        return ARC
    return DOT if isinstance(rule, Speck) else LINE


def link_bits(grammar: Grammar) -> float:
    return next((rule.saves + math.log2(rule.prior) for _, rule in grammar.rules(Neighbours)), 0.0)


def kind_table(grammar: Grammar) -> np.ndarray:
    kinds = np.array([(IMPOSSIBLE, 0, -1, 1, 0)] * 3, KIND)
    link = link_bits(grammar)
    for _, speck in grammar.rules(Speck):
        kinds[DOT] = (math.log2(speck.prior) - link, 0, speck.size, 1, 1)
    for _, run in grammar.rules(Run):
        joins = grammar.primitive not in run.parts
        segments = MOST_SEGMENTS if joins else max(kinds[kind_of(run)]["segments"], 1)
        bend = math.tan(math.radians(min(run.turn, 350)) / 4)
        kinds[kind_of(run)] = (math.log2(run.prior) - link, bend, run.wobble, run.spread, segments)
    return kinds


def meet_rules(grammar: Grammar) -> list[tuple[str, Meet]]:
    return sorted(grammar.rules(Meet), key=lambda declared: declared[0])


def meet_table(grammar: Grammar, fitted: Fitted) -> np.ndarray:
    rows = []
    for label, rule in meet_rules(grammar):
        numbers = fitted.numbers.get(rule_key(label, rule))
        peak, fields = math.log2(rule.prior), []
        for k, value in enumerate(VALUES):
            mean, spread, chance = 0.0, math.inf, _CHANCE_MEET[k]
            if value in rule.distribution:
                mean, spread, chance = numbers[3 * k : 3 * k + 3] if numbers else (*rule.distribution[value], chance)
                peak += math.log2(chance / (spread * math.sqrt(2 * math.pi)))
            fields += [*rule.support.get(value, (-math.inf, math.inf)), mean, spread]
        rows.append((rule.touch[0] == "end", rule.touch[1] == "end", peak, *fields))
    return np.array(rows, MEET)


def rule_curves(rule: Layout, kinds: dict[str, Rule]) -> Floats:
    """(slots, 3, 2), in the rule's own units."""
    return np.concatenate([part_curves(part, kinds[part.label]) for part in rule.parts.values()])


def drawn_form(rule: Layout, kinds: dict[str, Rule], terms: Terms, share: float) -> FittedForm:
    """The distribution of a rule as it is written: its own drawing for the means, and default spreads."""
    curves = rule_curves(rule, kinds)
    traces = np.array([arc_points(start, middle, end, 24) for start, middle, end in curves])
    size = np.ptp(traces, axis=(0, 1)).max()
    means = np.zeros((len(curves), 6))
    if size:
        lengths = np.linalg.norm(np.diff(traces, axis=1), axis=2).sum(axis=1) / size
        weights = np.repeat(np.maximum(lengths, DOT_WEIGHT * STEP), 24)
        points = traces.reshape(-1, 2) / size
        centre = np.average(points, axis=0, weights=weights)
        units = as_python(frame_units)(*np.average((points - centre) ** 2, axis=0, weights=weights))
        means = ((curves / size - centre) / units).reshape(-1, 6)
    return FittedForm(share, means, np.tile(default_covariance(rule.spread or terms.spread), (len(curves), 1, 1)))


def default_covariance(spread: float) -> Floats:
    """A curve's middle moves with its ends, and a little by itself."""
    points = np.array([[1, 0.5, 0], [0.5, 0.85, 0.5], [0, 0.5, 1]])
    return np.kron(points, np.eye(2)) * (spread * SIZE_IN_UNITS) ** 2


def form_table(groups: Sequence[Sequence[tuple[str, Layout]]], grammar: Grammar, fitted: Fitted) -> Forms:
    """`groups` holds the rules of each symbol. Those that the shape term knows must come first in it."""
    kinds, meets = makers(grammar.declared), meet_table(grammar, fitted)
    meet_labels = [label for label, _ in meet_rules(grammar)]
    meet_objects = as_objects(meets)
    outputs = {label: k for k, label in enumerate(fitted.shape_labels if grammar.terms.shape else [])}
    slots: list[tuple[int, int, int, float, bool]] = []
    forms, distributions = [], []
    for group in groups:
        for label, rule in group:
            known = fitted.forms.get(rule_key(label, rule))
            form = known or drawn_form(rule, kinds, grammar.terms, 1 / len(group))
            first_slot, given = len(slots), 0.0
            for part in rule.parts.values():
                if isinstance(kinds[part.label], Meet):
                    first = meet_labels.index(part.label)
                    slots += [(LINE, first, first + meet_labels.count(part.label), 0, False), (LINE, 0, 0, 0, False)]
                    given -= _implied(meet_objects[first], part_curves(part, kinds[part.label]))
                else:
                    slots.append((kind_of(kinds[part.label]), 0, 0, 0, kind_of(kinds[part.label]) != DOT))
            output = outputs.get(label, -1) if known else -1
            prior = math.log2(form.share * rule.prior)
            forms.append(
                (first_slot, len(slots) - first_slot, output, prior, given, *(rule.band or (0, 1)), bool(rule.band))
            )
            distributions.append(form)

    means = np.concatenate([np.zeros((0, 6)), *(form.means for form in distributions)])
    covariances = np.concatenate([np.zeros((0, 6, 6)), *(form.covariances for form in distributions)])
    whitening = np.linalg.inv(np.linalg.cholesky(covariances))
    slot_table = np.array(slots, SLOT)
    chance = fitted.numbers.get("chance", [_CHANCE_CURVE])[0]
    slot_table["peak"] = np.log2(np.diagonal(whitening, axis1=1, axis2=2) / math.sqrt(2 * math.pi)).sum(axis=1) - chance
    gaussians = np.concatenate([whitening, np.einsum("sij,sj->si", whitening, means)[:, None]], axis=1)
    prices = np.array([tuple(getattr(grammar.terms, name) for name in PRICES.names or ())] * 2, PRICES)
    prices["parts"][1] = grammar.terms.cloud_parts if outputs and grammar.terms.cloud_parts else grammar.terms.parts
    starts = np.cumsum([0, *map(len, groups)])
    return Forms(starts, np.array(forms, FORM), slot_table, gaussians.astype(np.float32), meets, prices)


def _implied(rule: np.record, lines: Floats) -> float:
    """What a junction saves where a rule draws it. The layout, given the junction, saves that much less."""
    return max(meeting(rule, lines[0], lines[1])[0], 0.0) - 1.5  # real junctions fall that short of drawn ones
