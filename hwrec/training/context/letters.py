"""Finds the letters of labelled samples with the `context` term, and learns layout rules from them."""

from collections import defaultdict
from collections.abc import Iterator
from copy import copy

import numpy as np

from hwrec.bindings.row_chart import RowChart, curve_chart
from hwrec.evaluation.alignment import without_spaces
from hwrec.geometry.covers import Covers
from hwrec.grammar.fitted import Fitted
from hwrec.grammar.model import Model
from hwrec.grammar.schema import Layout
from hwrec.ink.sample import Sample
from hwrec.ratios.context import IN_ACCENT, IN_LETTER, STRAY, Term
from hwrec.ratios.setting import SETTING
from hwrec.reading.page.pages import lay_rows
from hwrec.training.context.sums import Labelled, batch_of, judge
from hwrec.training.corpus import label_of
from hwrec.training.forms import FormLearner, letter_chart_of

_MOST_FOR_FORMS = 320  # samples of one symbol
_LONE_SHARE = 0.25  # of those, where there are more than enough
_SURE_LOSS = 2.5  # nats a letter, under which an alignment is trusted


class LetterStore:
    """Charts whose one cover is a letter, by label."""

    def __init__(self, model: Model, term: Term) -> None:
        self.model, self.term = model, term
        self.lone: dict[str, list[RowChart]] = defaultdict(list)
        self.in_rows: dict[str, list[RowChart]] = defaultdict(list)

    def wants(self, sample: Sample) -> bool:
        label = label_of(sample)
        store = self.lone if len(label) == 1 else self.in_rows
        return any(len(store[char]) < _MOST_FOR_FORMS for char in without_spaces(label))

    def add(self, sample: Sample) -> bool:
        """False if the ink cannot be read as its label."""
        label = label_of(sample)
        if len(label) == 1 and (label in self.term.symbols + self.term.accents or not self.term.knows(label)):
            self.lone[label].append(letter_chart_of(sample.ink, self.model))
            return True
        found = list(placed_letters(sample, self.model, self.term))
        for name, chart, pieces in found:
            if len(self.in_rows[name]) < _MOST_FOR_FORMS and chart.pieces["ink"][pieces].any():
                self.in_rows[name].append(_cut_out(chart, pieces))
        return bool(found)

    def learn(self, fitted: Fitted, rng: np.random.Generator) -> list[tuple[str, Layout]]:
        """Fits the numbers of `fitted.forms`, and returns the further rules that the letters call for."""
        learner, learned = FormLearner(self.model.grammar, fitted, rng), []
        texts = {stand_in: text for text, stand_in in fitted.stand_ins.items()}
        for char in self.term.symbols + self.term.accents:
            in_rows, lone = self.in_rows[char], self.lone[char]
            charts = in_rows + lone[: max(_MOST_FOR_FORMS - len(in_rows), int(_LONE_SHARE * _MOST_FOR_FORMS))]
            learned += learner.teach(texts.get(char, char), charts)
        return learned


def placed_letters(sample: Sample, model: Model, term: Term) -> Iterator[tuple[str, RowChart, np.ndarray]]:
    """The label, row and pieces of each letter and each accent; none if the term is unsure of them."""
    if not term.knows(text := label_of(sample)):
        return
    paths, laid = lay_rows(sample.ink, model, "text" if " " in text else "word", False)
    charts = [curve_chart(sample.ink, paths, row, model, False) for row in laid]
    rows = [chart.cut_strands() for chart in charts]
    roles = [np.full(len(row.strands), IN_LETTER) for row in rows]
    batch = batch_of([Labelled(rows, roles, text)], term.symbols, term.accents)
    outputs, shares = judge(batch, term.weights)
    if not shares.losses[0] < _SURE_LOSS * len(batch.letters):
        return
    row_starts = np.flatnonzero(batch.opens_row)
    for letter, run in zip(batch.letters, shares.places, strict=True):
        strands = np.arange(batch.inputs.firsts[run], batch.inputs.lasts[run] + 1)
        row = batch.inputs.row_of[strands[0]] - 1
        cases = [letter["symbol"], *[letter["other_case"]] * int(letter["other_case"] >= 0)]
        symbol = max(cases, key=shares.spelled[run].__getitem__)
        roles, pieces = outputs.roles[strands].argmax(axis=1), strands - row_starts[row]
        yield term.symbols[symbol], charts[row], pieces[(roles != IN_ACCENT) & (roles != STRAY)]
        if accent := letter["accent"] - len(term.symbols):
            yield term.accents[accent - 1], charts[row], pieces[roles == IN_ACCENT]


def _cut_out(row: RowChart, pieces: np.ndarray) -> RowChart:
    """A chart of some pieces alone, with those that follow each other on a path made one."""
    chart, own = copy(row), row.pieces[pieces]
    own = own[own["first"] < own["last"]]
    is_joint = np.zeros(len(row.trace.cuts), bool)
    is_joint[np.setxor1d(own["first"], own["last"])] = True
    is_joint[row.trace.path_cuts[:-1]] = is_joint[row.trace.path_cuts[1:] - 1] = False
    chart.cut(is_joint)
    chart.pieces = chart.pieces[np.isin(chart.pieces["first"], own["first"])]
    count = len(chart.pieces)
    chart.covers = Covers(np.array([0, count]), np.arange(count), np.zeros((1, SETTING), np.float32))
    chart.shapes = np.zeros((1, 0), np.float32)
    return chart
