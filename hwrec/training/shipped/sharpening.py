"""Fits each rule's binding values against its rivals, by the extended Baum-Welch update of its Gaussians.

Viterbi EM makes a rule describe its own samples. This moves it away from the other symbols' samples that it also fits.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from hwrec.bindings.layout.records import MOST_SLOTS, Search
from hwrec.grammar.fitted import Fitted, FittedForm, rule_key
from hwrec.grammar.grammar import Grammar
from hwrec.grammar.model import Model, build_model
from hwrec.grammar.schema import Terms
from hwrec.ink.sample import Ink
from hwrec.language.spelling import index_words
from hwrec.training.forms import letter_chart_of
from hwrec.training.shipped.lessons import Lessons

_ROUNDS, _ROUND = 18, 16_000  # and letters in each
_BOLD_ROUNDS = 7  # later steps shrink, so that the chance of one round's samples averages out
_STRENGTH = 0.5  # of distortion
_MARGIN, _FLOOR = 14.0, -70.0  # bits: behind the best, and in all, at which a match is still sought
_SHARPNESS = 0.22  # bits of odds between two symbols, for each bit that their parts differ by
_DAMPING, _LEAST_DAMPING = 2.0, 12.0  # the old Gaussian's weight: for each sample that it wrongly takes, and at least
_OWN_WEIGHT = 0.03  # of a sample that is read rightly already, which keeps a rule true to its own
_HOPELESS = 0.1  # the chance of its own symbol, under which a sample counts for less
_VALUES = 6


def sharpen(
    grammar: Grammar, fitted: Fitted, lessons: Lessons, rng: np.random.Generator, report: Callable[[str], None]
) -> None:
    """Changes `fitted.forms`. A digit's only rivals are digits, since O and 0 have the one shape."""
    alone = replace(grammar, terms=Terms(missing=grammar.terms.missing, absorbed=grammar.terms.absorbed))
    for done in range(_ROUNDS):
        model = build_model(alone, fitted, index_words({}))
        scenes, moments = lessons.lone(_ROUND, _STRENGTH, rng), _Moments(model)
        wrong = np.mean([moments.add(ink, model.symbols.index(lessons.labels[own[0]])) for ink, _, own in scenes])
        report(f"fitting rules against their rivals: round {done + 1} of {_ROUNDS}, {wrong:.1%} wrong")
        for number, (label, rule) in enumerate(model.layouts):
            if (key := rule_key(label, rule)) in fitted.forms and not rule.band:
                fitted.forms[key] = moments.refitted(number, fitted.forms[key], max(done / _BOLD_ROUNDS, 1) ** 2)


class _Moments:
    """For each slot of each form, weighted sums of the outer products of (1, binding value)."""

    def __init__(self, model: Model) -> None:
        self.model, forms = model, len(model.layouts)
        self.sums, self.taken = np.zeros((forms, MOST_SLOTS, _VALUES + 1, _VALUES + 1)), np.zeros(forms)
        self.counts, self.symbols = np.zeros(forms), np.arange(len(model.symbols))
        self.kinds = model.symbol_table["kind"]

    def add(self, ink: Ink, symbol: int) -> bool:
        """Returns whether another symbol fits it best."""
        chart, is_own = letter_chart_of(ink, self.model), self.symbols == symbol
        own, _, own_values = chart.compose(chart.covers, chart.shapes, self.model.forms, Search(is_own, np.inf, _FLOOR))
        if not len(own):
            return True
        search = Search((self.kinds == self.kinds[symbol]) & ~is_own, _MARGIN, own["saving"][0] - 2 * _MARGIN)
        others, _, values = chart.compose(chart.covers, chart.shapes, self.model.forms, search)
        forms, savings = (np.append(own[name], others[name]) for name in ("form", "saving"))
        chances = np.exp2(_SHARPNESS * (savings - savings.max()))
        chances /= chances.sum()
        weights = (np.arange(len(forms)) == 0) * (1 + _OWN_WEIGHT) - chances
        weights *= min(chances[0] / _HOPELESS, 1.0)  # it is more likely mislabelled than hard
        values = np.concatenate([own_values, values])
        points = np.nan_to_num(np.concatenate([1 + 0 * values[..., :1], values], axis=2))
        self.sums[forms] += weights[:, None, None, None] * points[..., None] * points[..., None, :]
        self.counts[forms] += weights
        self.taken[forms[1:]] -= weights[1:]
        return bool(savings.argmax())

    def refitted(self, number: int, old: FittedForm, caution: float) -> FittedForm:
        sums = self.sums[number, : len(old.means)]
        damping = caution * (_LEAST_DAMPING + _DAMPING * self.taken[number])
        squares = old.covariances + old.means[:, :, None] * old.means[:, None]
        while True:
            counts = sums[:, 0, :1] + damping
            means = (sums[:, 0, 1:] + damping * old.means) / counts
            covariances = (sums[:, 1:, 1:] + damping * squares) / counts[..., None] - means[:, :, None] * means[:, None]
            if np.linalg.eigvalsh(covariances - old.covariances / 2).min() > 0:
                return FittedForm(old.share * (1 + self.counts[number] / damping), means, covariances)
            damping *= 2
