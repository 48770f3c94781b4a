"""Learns the layout rules of one symbol: seeds from samples' shortest descriptions, then Viterbi EM."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.bindings.layout.records import Search
from hwrec.bindings.row_chart import RowChart, curve_chart
from hwrec.bindings.run import ARC, DOT, FITS, LINE, describe, sample_at
from hwrec.grammar.constituents import makers
from hwrec.grammar.fitted import Fitted, FittedForm, rule_key
from hwrec.grammar.grammar import Grammar
from hwrec.grammar.model import Model, symbol_groups
from hwrec.grammar.schema import Layout, Meet, Part, Terms
from hwrec.grammar.tables import curve_kinds, default_covariance, drawn_form, form_table, meet_rules, meet_table
from hwrec.ink.sample import Ink
from hwrec.kernels import as_objects, as_python
from hwrec.ratios.perceptron import ABSENT
from hwrec.ratios.shape import frame_of
from hwrec.reading.page.pages import lay_rows
from hwrec.training.junctions import find_junctions
from hwrec.training.synthesis import in_proportion

MOST_FORMS = 16  # of a symbol, for each training
_MOST_PARTS = 6
_SHORTEST_PART = 0.2  # letter heights
_SEEDS, _SEED_JUDGES = 70, 500
_PRIOR_SAMPLES = 8.0  # the weight of the default spread in a fitted one
_FITTED_SPREAD = 0.085
_WORST = -45.0  # bits: a sample that fits worse counts as this, so that one wrong label cannot claim a form
_POOR = 0.0  # bits
_NEW_FORM_BITS = 12.0  # what a new form must save over all the samples
_STRAIGHT = 0.16  # a slot whose middle lies nearer its chord than this share of it is a line
_ANY = "?"  # the label under which forms are matched


@dataclass(slots=True)
class Form:
    rule: Layout
    numbers: FittedForm
    is_frozen: bool = False  # fitted already
    is_learned: bool = False


def letter_chart_of(ink: Ink, model: Model) -> RowChart:
    """A chart of one letter, ready for matching without the shape term."""
    paths, rows = lay_rows(ink, model, "letter", False)
    chart = curve_chart(ink, paths, rows[0], model, False)
    chart.covers = chart.propose(ABSENT, whole=True)
    chart.shapes = np.zeros((len(chart.covers.settings), 0), np.float32)
    return chart


class FormLearner:
    def __init__(self, grammar: Grammar, fitted: Fitted, rng: np.random.Generator) -> None:
        given = grammar.terms
        terms = Terms(
            spread=given.spread,
            missing=given.missing,
            absorbed=given.absorbed,
            ink=0,
            label=given.placement,
            placement=given.placement,
        )
        # Tables are built from it hundreds of times, and need only its curves and junctions.
        below = tuple(d for d in grammar.declared if not isinstance(d.rule, Layout))
        self.grammar, self.fitted, self.rng = replace(grammar, terms=terms, declared=below), fitted, rng
        self.only_refuse = bool(given.context)  # under that term rules decide little, so few more are worth their time
        self.layouts = symbol_groups(grammar, Fitted())
        self.makers, self.kinds, self.sorts = makers(grammar.declared), curve_kinds(grammar), grammar.sorts
        self.curve_labels = {kind: label for label, kind in self.kinds.items()}
        self.meet_labels = [label for label, _ in meet_rules(grammar)]
        self.meetings: dict[int, list[tuple[Floats, Floats]]] = {}  # pairs of lines, by junction rule
        self.parts: list[Floats] = []  # binding values of matched parts

    def teach(self, text: str, charts: Sequence[RowChart]) -> list[tuple[str, Layout]]:
        """Fits the numbers of the rules that read as `text`, and returns the further rules that are called for."""
        sorts, declared = self.sorts, self.layouts.get(text, [])
        # A name such as "line" or "word" is a label already.
        label = declared[0][0] if declared else f"{text}-symbol" if text in sorts else text
        rules = [rule for own, rule in declared if own == label and rule.fused_as(own, sorts)]
        forms = self.declared(label, rules)
        if self.only_refuse and charts and forms and all(form.is_frozen for form in forms):
            fits = self._match(forms, charts)[0].max(axis=1)
            charts = [chart for chart, fit in zip(charts, fits, strict=True) if fit < _POOR]
        for form in (forms := self._learn(forms, charts) if charts else forms):
            if form.is_learned:
                form.rule.band, form.rule.reads = rules[0].band if rules else None, None if [*text] == [label] else text
            self.fitted.forms[rule_key(label, form.rule)] = form.numbers
        return [(label, form.rule) for form in forms if form.is_learned]

    def declared(self, label: str, rules: Sequence[Layout]) -> list[Form]:
        known = [self.fitted.forms.get(rule_key(label, rule)) for rule in rules]
        return [
            Form(
                rule, numbers or drawn_form(rule, self.makers, self.grammar.terms, 1 / len(rules)), numbers is not None
            )
            for rule, numbers in zip(rules, known, strict=True)
        ]

    def _learn(self, forms: list[Form], charts: Sequence[RowChart]) -> list[Form]:
        """`forms` with their numbers fitted, and the further forms that the samples call for."""
        forms = self._refit(forms, charts) if forms else forms
        for rounds in (2, 2):
            forms = forms + self._seeds(forms, charts)
            for _ in range(rounds):
                forms = self._refit(forms, charts) if forms else forms
        if not forms:
            return []
        forms = self._refit(forms, charts, declares=True)
        forms = self._refit(forms, charts, records=True)
        taken = {form.rule.name for form in forms if not form.is_learned}
        names = (name for number in count(1) if (name := f"learned-{number}") not in taken)
        for form in sorted(forms, key=lambda form: -form.numbers.share):
            if form.is_learned:
                form.rule.name = next(names)
        return forms

    def _match(self, forms: Sequence[Form], charts: Sequence[RowChart]) -> tuple[Floats, Floats]:
        """Savings (samples, forms), and binding values (samples, forms, slots, 6)."""
        numbers = {rule_key(_ANY, form.rule): form.numbers for form in forms}
        table = form_table([[(_ANY, form.rule)] for form in forms], self.grammar, replace(self.fitted, forms=numbers))
        savings = np.full((len(charts), len(forms)), _WORST)
        values = np.full((len(charts), len(forms), 8, 6), np.nan, np.float32)
        search = Search(np.ones(len(forms), bool), np.inf, _WORST, keeps_values=True)
        for k, chart in enumerate(charts):
            letters, _, bound = chart.compose(chart.covers, chart.shapes, table, search)
            savings[k, letters["symbol"]], values[k, letters["symbol"]] = letters["saving"], bound
        return savings, values

    def _refit(
        self, forms: list[Form], charts: Sequence[RowChart], declares: bool = False, records: bool = False
    ) -> list[Form]:
        savings, values = self._match(forms, charts)
        best = np.where(savings.max(axis=1) > _WORST, savings.argmax(axis=1), -1)
        # Forms that are fitted already stand for as many samples as the new ones can outweigh only in part.
        total = len(charts) + len(forms) / 2 + 12 * any(form.is_frozen for form in forms)
        refitted = []
        for k, form in enumerate(forms):
            members = values[best == k, k, : len(form.numbers.means)]
            if form.is_frozen:
                refitted.append(form)
            elif not form.is_learned or len(members) > len(charts) // 200:
                numbers = _estimate(form, members, (len(members) + 0.5) / total, self.grammar.terms)
                form = replace(form, numbers=numbers)
                whole = members[~np.isnan(members).any(axis=(1, 2))][:24]
                if records:
                    self._record(form, whole)
                if form.is_learned and declares:
                    form = self._with_junctions(form, whole)
                refitted.append(form)
        return refitted

    def _seeds(self, forms: list[Form], charts: Sequence[RowChart]) -> list[Form]:
        """Samples' own descriptions, taken one by one while they shorten the description of all the samples."""
        judges = [charts[k] for k in self.rng.permutation(len(charts))[:_SEED_JUDGES]]
        best = self._match(forms, judges)[0].max(axis=1) if forms else np.full(len(judges), _WORST)
        worst_first = np.argsort(best + self.rng.normal(0, 15, len(best)))[:_SEEDS]
        seeds = [seed for k in worst_first if (seed := self._seed(judges[k], f"seed-{len(forms)}-{k}"))]
        if not seeds:
            return []
        savings = self._match(seeds, judges)[0]
        chosen: list[Form] = []
        room = MOST_FORMS - sum(not form.is_frozen for form in forms)
        while len(chosen) < (room if any(form.is_learned for form in forms) else (2 * room + 2) // 3):
            gains = np.maximum(savings - best[:, None], 0)
            # Among many samples, what a seed saves on its own sample shows nothing.
            gains = gains.sum(axis=0) - gains.max(axis=0) * (len(judges) > 30)
            if gains.max() < _NEW_FORM_BITS:
                break
            chosen.append(seeds[gains.argmax()])
            best = np.maximum(best, savings[:, gains.argmax()])
        return chosen

    def _seed(self, chart: RowChart, name: str) -> Form | None:
        samples, cuts, _, step = chart.trace
        rows = [
            row for piece in chart.pieces for row in describe(chart.curves, piece["first"], piece["last"])[1].tolist()
        ]
        curves = [(int(cuts[a]["sample"]), int(cuts[b]["sample"]), kind) for a, b, number, kind in rows if number >= 0]
        curves = [
            (a, b, kind)
            for a, b, kind in curves
            if (b - a) * step > _SHORTEST_PART or (kind == DOT and len(curves) < 4)
        ]
        curves = sorted(curves, key=lambda curve: curve[0] - curve[1])[:_MOST_PARTS]
        if not curves:
            return None
        x, y, unit_x, unit_y, _ = as_python(frame_of)(
            samples, as_objects(cuts), as_objects(chart.pieces), chart.covers.members
        )
        places = [[as_python(sample_at)(samples, place) for place in (a, (a + b) / 2, b)] for a, b, _ in curves]
        means = ((np.array(places) - (x, y)) / (unit_x, unit_y)).reshape(-1, 6)
        numbers = FittedForm(0.15, means, np.tile(default_covariance(_FITTED_SPREAD), (len(means), 1, 1)))
        return Form(self._rule(name, means, np.array([kind for _, _, kind in curves]), []), numbers, is_learned=True)

    def _rule(self, name: str, means: Floats, kinds: Ints, junctions: list[tuple[int, int, int]]) -> Layout:
        """The junctions' lines come first in `means`."""
        curves = in_proportion(means).round(2)
        parts = [(self.meet_labels[rule], curves[2 * k : 2 * k + 2, ::2]) for k, (rule, _, _) in enumerate(junctions)]
        for curve, kind in list(zip(curves, kinds, strict=True))[2 * len(junctions) :]:
            parts.append(
                (
                    self.curve_labels[kind],
                    curve[1:2] if kind % FITS == DOT else curve[::2] if kind % FITS == LINE else curve,
                )
            )
        named = {
            f"part-{k}": Part(choice=label, at=[(x, y) for x, y in at.reshape(-1, 2).tolist()])
            for k, (label, at) in enumerate(parts, 1)
        }
        return Layout(name=name, parts=named)

    def _with_junctions(self, form: Form, members: Floats) -> Form:
        """Writes a learned form again from its fitted means, with the junctions that its samples show."""
        means = form.numbers.means
        kinds = np.array([self.kinds[part.label] for part in form.rule.parts.values()])
        start, middle, end = means.reshape(-1, 3, 2).transpose(1, 0, 2)
        is_straight = (
            np.linalg.norm(middle - (start + end) / 2, axis=1) < _STRAIGHT * np.linalg.norm(end - start, axis=1) / 2
        )
        kinds[(kinds == ARC) & is_straight & (LINE in self.curve_labels)] = LINE
        drawn = [in_proportion(member) for member in (members if len(members) else [means])]
        junctions = find_junctions(drawn, np.flatnonzero(kinds == LINE).tolist(), meet_table(self.grammar, self.fitted))
        order = [slot for _, a, b in junctions for slot in (a, b)]
        order += [slot for slot in range(len(kinds)) if slot not in order]
        numbers = FittedForm(form.numbers.share, means[order], form.numbers.covariances[order])
        return replace(form, rule=self._rule(form.rule.name, numbers.means, kinds[order], junctions), numbers=numbers)

    def _record(self, form: Form, members: Floats) -> None:
        self.parts += list(members)
        slot = 0
        for part in form.rule.parts.values():
            if isinstance(self.makers[part.label], Meet):
                pairs = self.meetings.setdefault(self.meet_labels.index(part.label), [])
                pairs += [(curves[slot], curves[slot + 1]) for curves in map(in_proportion, members)]
                slot += 1
            slot += 1


def _estimate(form: Form, members: Floats, share: float, terms: Terms) -> FittedForm:
    """Means and covariances of each slot, shrunk toward the last means and the default spread."""
    is_there = ~np.isnan(members)
    counts = is_there[:, :, 0].sum(axis=0)
    means = (np.where(is_there, members, 0).sum(axis=0) + form.numbers.means) / (counts[:, None] + 1)
    offsets = np.where(is_there, members - means, 0)
    prior = _PRIOR_SAMPLES + 0.12 * counts[:, None, None]
    spread = default_covariance(_FITTED_SPREAD if len(members) > 3 else form.rule.spread or terms.spread)
    covariances = (np.einsum("nsi,nsj->sij", offsets, offsets) + prior * spread) / (counts[:, None, None] + prior)
    return FittedForm(share, means, covariances)
