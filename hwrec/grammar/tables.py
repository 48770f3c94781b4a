"""Turns rules and their fitted numbers into the tables that the kernels read."""

import math
from collections.abc import Sequence
from typing import get_args

import numpy as np
from msgspec.structs import asdict

from hwrec.arrays import Floats
from hwrec.bindings.layout.records import BAR_GAP, BAR_WIDTH, FOLD, FORM, PRICES, SLOT, Forms
from hwrec.bindings.meet import MEET, meeting
from hwrec.bindings.run import ARC, DOT, FITS, KIND, LINE
from hwrec.geometry.trace import STEP
from hwrec.grammar.constituents import makers
from hwrec.grammar.fitted import Fitted, FittedForm, rule_key
from hwrec.grammar.grammar import Declared, Grammar
from hwrec.grammar.outline import arc_points, part_curves
from hwrec.grammar.schema import Layout, Meet, MeetValue, Neighbours, Rule, Run, Sort, Speck, Terms
from hwrec.kernels import as_objects, as_python
from hwrec.ratios.shape import DOT_WEIGHT, frame_units

SIZE_IN_UNITS = 3.3  # a letter's height in the units of its frame
_CHANCE_CURVE = -10.5  # log2 P* of a curve's place, until training has sampled it
_CHANCE_MEET = (1.0, 120.0, 0.5)  # widths of the chance distribution of gap, angle and offset, likewise
_MOST_TURN = 350  # degrees: a whole circle has no chord
_OUTLINE_POINTS = 24  # along each curve of a drawing, to find its frame
_MIDDLE_WITH_END, _MIDDLE_VARIANCE = 0.5, 0.85  # of an end's variance: a middle's covariance with it, and its own
_JUNCTION_SHORTFALL = 1.5  # bits by which real junctions fall short of drawn ones
_FITS = {Sort.LINE: LINE, Sort.ARC: ARC, Sort.DOT: DOT}


def curve_kinds(grammar: Grammar) -> dict[str, int]:
    """The kind of each label of a curve: its column in Curves.savings."""
    labels = {fit: [label for label, own in grammar.sorts.items() if own is sort] for sort, fit in _FITS.items()}
    return {label: FITS * k + fit for fit, own in labels.items() for k, label in enumerate(own)}


def curve_rules(grammar: Grammar) -> list[Declared]:
    """The rules of curves. One that only joins what another grows on the same terms adds no object, and is left out."""
    rules = [d for d in grammar.declared if isinstance(d.rule, Run | Speck)]
    distinct: dict[tuple[object, ...], Declared] = {}
    for d in sorted(rules, key=lambda d: grammar.primitive not in d.rule.constituents()[-1]):
        terms = {key: value for key, value in asdict(d.rule).items() if key not in ("name", "parts")}
        distinct.setdefault((d.label, *terms.values()), d)
    return list(distinct.values())


def link_bits(grammar: Grammar) -> float:
    return next((rule.saves + math.log2(rule.prior) for _, rule in grammar.rules(Neighbours)), 0.0)


def kind_table(grammar: Grammar) -> np.ndarray:
    kinds, link, rows = curve_kinds(grammar), link_bits(grammar), []
    for d in curve_rules(grammar):
        common = kinds[d.label], kinds[d.label] % FITS, math.log2(d.rule.prior) - link
        if isinstance(d.rule, Run):
            bend = math.tan(math.radians(min(d.rule.turn, _MOST_TURN)) / 4)
            rows.append((*common, bend, d.rule.wobble, d.rule.spread))
        elif isinstance(d.rule, Speck):
            rows.append((*common, 0, d.rule.size, 1))
    return np.array(rows, KIND)


def meet_rules(grammar: Grammar) -> list[tuple[str, Meet]]:
    return sorted(grammar.rules(Meet), key=lambda declared: declared[0])


def meet_table(grammar: Grammar, fitted: Fitted) -> np.ndarray:
    rows = []
    for label, rule in meet_rules(grammar):
        numbers = fitted.numbers.get(rule_key(label, rule))
        peak, fields = math.log2(rule.prior), []
        for k, value in enumerate(get_args(MeetValue)):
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
    traces = np.array([arc_points(start, middle, end, _OUTLINE_POINTS) for start, middle, end in curves])
    size = np.ptp(traces, axis=(0, 1)).max()
    means = np.zeros((len(curves), 6))
    if size:
        lengths = np.linalg.norm(np.diff(traces, axis=1), axis=2).sum(axis=1) / size
        weights = np.repeat(np.maximum(lengths, DOT_WEIGHT * STEP), _OUTLINE_POINTS)
        points = traces.reshape(-1, 2) / size
        centre = np.average(points, axis=0, weights=weights)
        units = as_python(frame_units)(*np.average((points - centre) ** 2, axis=0, weights=weights))
        means = ((curves / size - centre) / units).reshape(-1, 6)
    return FittedForm(share, means, np.tile(default_covariance(rule.spread or terms.spread), (len(curves), 1, 1)))


def default_covariance(spread: float) -> Floats:
    """A curve's middle moves with its ends, and a little by itself."""
    shared = _MIDDLE_WITH_END
    points = np.array([[1, shared, 0], [shared, _MIDDLE_VARIANCE, shared], [0, shared, 1]])
    return np.kron(points, np.eye(2)) * (spread * SIZE_IN_UNITS) ** 2


def form_table(groups: Sequence[Sequence[tuple[str, Layout]]], grammar: Grammar, fitted: Fitted) -> Forms:
    """`groups` holds the rules of each symbol. Those that the shape term knows must come first in it."""
    kinds, meets = makers(grammar.declared), meet_table(grammar, fitted)
    meet_labels = [label for label, _ in meet_rules(grammar)]
    meet_objects, columns, sorts = as_objects(meets), curve_kinds(grammar), grammar.sorts
    outputs = {label: k for k, label in enumerate(_outputs(grammar.terms, fitted))}
    slots: list[tuple[int, int, int, float, bool]] = []
    forms: list[tuple[object, ...]] = []
    distributions = []
    for group in groups:
        for label, rule in group:
            band = *(rule.band or (0, 1)), bool(rule.band)
            if not rule.fused_as(label, sorts):
                forms.append((len(slots), 0, -1, math.log2(rule.prior / len(group)), 0.0, *band, False))
                continue
            known = fitted.forms.get(rule_key(label, rule))
            form = known or drawn_form(rule, kinds, grammar.terms, 1 / len(group))
            first_slot, given = len(slots), 0.0
            for part in rule.parts.values():
                if isinstance(maker := kinds[part.label], Meet):
                    first, line = meet_labels.index(part.label), columns[maker.constituents()[0][0]]
                    slots += [(line, first, first + meet_labels.count(part.label), 0, False), (line, 0, 0, 0, False)]
                    given -= _implied(meet_objects[first], part_curves(part, maker))
                else:
                    slots.append((columns[part.label], 0, 0, 0, columns[part.label] % FITS != DOT))
            text = rule.text(label)
            output = outputs.get(fitted.stand_ins.get(text, text), outputs.get(label, -1)) if known else -1
            prior = math.log2(form.share * rule.prior)
            # Training may learn bare bars from samples that lost a stroke. They count only as a symbol's usual form.
            is_bars = all(_is_bars(rule_curves(one, kinds)) for one in (rule, group[0][1] if known else rule))
            is_bars = is_bars or bool(grammar.terms.context)  # that term has seen whether bars belong together
            looks = *band, is_bars
            forms.append((first_slot, len(slots) - first_slot, output, prior, given, *looks))
            distributions.append(form)

    means = np.concatenate([np.zeros((0, 6)), *(form.means for form in distributions)]) @ FOLD.T
    covariances = np.concatenate([np.zeros((0, 6, 6)), *(form.covariances for form in distributions)])
    whitening = np.linalg.inv(np.linalg.cholesky(FOLD @ covariances @ FOLD.T))
    slot_table = np.array(slots, SLOT)
    chance = fitted.numbers.get("chance", [_CHANCE_CURVE])[0]
    slot_table["peak"] = np.log2(abs(np.linalg.det(whitening @ FOLD / math.sqrt(2 * math.pi)))) - chance
    gaussians = np.concatenate([whitening, np.einsum("sij,sj->si", whitening, means)[:, None]], axis=1)
    prices = np.array([tuple(getattr(grammar.terms, name) for name in PRICES.names or ())] * 2, PRICES)
    prices["shape"] = grammar.terms.learned
    prices["parts"][1] = grammar.terms.cloud_parts if outputs and grammar.terms.cloud_parts else grammar.terms.parts
    starts = np.cumsum([0, *map(len, groups)])
    return Forms(starts, np.array(forms, FORM), slot_table, gaussians.astype(np.float32), meets, prices)


def _outputs(terms: Terms, fitted: Fitted) -> Sequence[str]:
    """The texts of the symbols that the learned term knows."""
    if terms.context:
        return fitted.context.symbols + fitted.context.accents if fitted.context else ""
    return fitted.shape_labels if terms.shape else []


def _is_bars(curves: Floats) -> bool:
    """Whether curves are drawn upright and apart."""
    curves = curves[curves[:, 1, 0].argsort()]
    low, high = curves.min(axis=1), curves.max(axis=1)
    (width, tall), gaps = (high - low).T, low[1:, 0] - high[:-1, 0]
    return bool(len(gaps) and (width < BAR_WIDTH * tall).all() and gaps.min() > BAR_GAP * np.ptp(curves[..., 1]))


def _implied(rule: np.record, lines: Floats) -> float:
    """What a junction saves where a rule draws it. The layout, given the junction, saves that much less."""
    return max(meeting(rule, lines[0], lines[1])[0], 0.0) - _JUNCTION_SHORTFALL
