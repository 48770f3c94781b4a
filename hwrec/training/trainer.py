"""Fits a grammar to labelled samples: from nothing, or on top of what a base grammar has fitted already."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from hwrec.bindings.row_chart import RowChart, curve_chart
from hwrec.errors import TrainingError
from hwrec.evaluation.alignment import edit_distance, normalized, without_spaces
from hwrec.grammar.fitted import Fitted, rule_key
from hwrec.grammar.grammar import Declared, Grammar
from hwrec.grammar.model import Model, build_model
from hwrec.grammar.schema import Layout
from hwrec.grammar.tables import meet_table
from hwrec.ink.sample import Ink, Sample
from hwrec.language.spelling import MARK
from hwrec.markup import quoted
from hwrec.ratios.perceptron import Perceptron
from hwrec.reading.page.pages import lay_rows
from hwrec.reading.recognizer import Recognizer
from hwrec.system.processes import worker_pool
from hwrec.training.calibration import calibrate
from hwrec.training.context.adapting import adapted
from hwrec.training.context.letters import LetterStore
from hwrec.training.corpus import Aligner, Alignment, Segmented, label_of, segment_by_gaps, split
from hwrec.training.forms import FormLearner, letter_chart
from hwrec.training.junctions import chance_of_curves, fit_junctions
from hwrec.training.material import drawn_symbols, foreign_letters, mix
from hwrec.training.ratios import fit_ratios
from hwrec.training.scenes import Scenes, collect
from hwrec.training.strings import fit_strings

_NOTHING_READ = "no sample could be read as its label. Check the labels, or give some letters by themselves"
_LARGE = 3000  # letters, from which a data set can fit everything and spare the samples that are held out
_MOST_FOR_FORMS = 1100  # samples of one symbol
_TURNED_ONE_IN = 6  # letters, to look for foreign ink among
_FIRST_EFFORT = 0.15  # of a whole fit, for the model that only aligns words


@dataclass(slots=True)
class Trained:
    model: Model
    fitted: Fitted
    learned: list[tuple[str, Layout]]
    unaligned: int  # samples whose letters could not be placed
    held_out: int = 0
    held_out_error: float | None = None


def train(
    base: Grammar, fitted: Fitted, samples: Sequence[Sample], seed: int, report: Callable[[str], None]
) -> Trained:
    """Every sample has strokes and a label. A small set is fitted twice: to measure the error, and then in full."""
    kept, held = split(samples)
    with threadpool_limits(1):  # matrices this small gain nothing from threads, and one thread is repeatable
        if base.terms.context and fitted.context:
            error = _error(_adapt(base, fitted, kept, seed, report).model, held) if held else None
            return replace(_adapt(base, fitted, samples, seed, report), held_out=len(held), held_out_error=error)
        trainer = _Trainer(base, fitted, kept, seed, report)
        trained = trainer.run(with_clouds=trainer.is_large or not held)
        if held:
            report(f"measuring on {len(held):,} samples that were held out")
            if trainer.is_large:
                trained.fitted.numbers |= calibrate(trained.model, held, trainer.rng, kept)
            error = _error(trained.model, held)
            if not trainer.is_large:
                trained = _Trainer(base, fitted, samples, seed, report).run(with_clouds=True)
            trained.held_out, trained.held_out_error = len(held), error
    return trained


def _adapt(
    base: Grammar, given: Fitted, samples: Sequence[Sample], seed: int, report: Callable[[str], None]
) -> Trained:
    """Under the context term, which places the letters of words by itself."""
    assert given.context
    rng, model = np.random.default_rng(seed), build_model(base, given)
    report(f"fitting the context term to {len(samples):,} samples")
    term = adapted(model, given.context, samples, rng)
    fitted, store = replace(given, forms=dict(given.forms), context=term), LetterStore(model, term)
    unaligned = sum(not store.add(sample) for sample in samples)
    if unaligned == len(samples):
        raise TrainingError(_NOTHING_READ)
    learned = store.learn(fitted, rng)
    return Trained(build_model(_with_rules(base, learned), fitted, model.words), fitted, learned, unaligned)


def _with_rules(base: Grammar, learned: Sequence[tuple[str, Layout]]) -> Grammar:
    return replace(
        base, declared=base.declared + tuple(Declared(label, rule, Path(), 0, True) for label, rule in learned)
    )


def _error(model: Model, samples: Sequence[Sample]) -> float:
    recognizer, errors = Recognizer(model), 0
    for sample in samples:
        text = recognizer.recognize(sample.ink, expect="letter" if len(label_of(sample)) == 1 else "text").text
        errors += edit_distance(label_of(sample), normalized(text))
    return errors / sum(len(label_of(sample)) for sample in samples)


class _Trainer:
    def __init__(
        self, base: Grammar, fitted: Fitted, samples: Sequence[Sample], seed: int, report: Callable[[str], None]
    ) -> None:
        self.base, self.base_fitted, self.samples, self.report = base, fitted, samples, report
        self.rng = np.random.default_rng(seed)
        self.base_model = self.model = build_model(base, fitted)
        self.fitted = copy.deepcopy(fitted)
        self.learned: list[tuple[str, Layout]] = []
        spelled = "".join(without_spaces(label_of(sample)) for sample in samples)
        self.is_large, self.is_adapting = len(spelled) >= _LARGE, "shape" in fitted.perceptrons
        marks = [s for s, kind in zip(self.model.symbols, self.model.symbol_table["kind"], strict=True) if kind == MARK]
        self.labels = list(dict.fromkeys([*fitted.shape_labels, *sorted(set(spelled)), *marks]))
        self.is_mark = np.isin(self.labels, marks)
        self.alignments: list[Alignment] = []

    def run(self, with_clouds: bool) -> Trained:
        words = [sample for sample in self.samples if len(label_of(sample)) > 1]
        segmented = self._segmented(aligns=self.is_adapting)
        if words and not (self.is_adapting and len(segmented) == len(self.samples)):
            self.report("fitting a first model, to place the letters of words")
            self._fit(segmented, effort=_FIRST_EFFORT, with_clouds=False)
            segmented = self._segmented(aligns=True)
        placed = {self.labels[label] for one in segmented for label in one.labels}
        if unplaced := sorted(set("".join(map(label_of, self.samples))) - placed - {" ", *self.base_model.symbols}):
            raise TrainingError(
                f"could not tell which ink is {quoted(''.join(unplaced))}. Give a few samples of each by itself"
            )
        if not segmented:
            raise TrainingError(_NOTHING_READ)
        self._fit(segmented, effort=1.0, with_clouds=with_clouds)
        if self.is_large:
            self._segmented(aligns=True)
            fit_strings(self.alignments, self.fitted.numbers)
        return Trained(self.model, self.fitted, self.learned, len(self.samples) - len(segmented))

    def _segmented(self, aligns: bool) -> list[Segmented]:
        aligner, found = Aligner(self.model), []
        self.alignments = []
        for sample in self.samples:
            alignment = aligner.align(sample, self.labels) if aligns and len(label_of(sample)) > 1 else None
            self.alignments += [alignment] if alignment else []
            found.append(alignment.segmented if alignment else segment_by_gaps(sample, self.labels))
        return [one for one in found if one]

    def _fit(self, segmented: Sequence[Segmented], effort: float, with_clouds: bool) -> None:
        letters, words = collect(segmented).letters(), collect([one for one in segmented if len(one.labels) > 1])
        if not len(letters):
            return
        self.report(f"learning rules from {len(letters):,} letters")
        self._fit_forms(letters, effort)
        if not self.base.terms.shape:
            return
        self.report("fitting the shape term")
        drawn = drawn_symbols(self.base_model, self.base_fitted.shape_labels, self.labels, self.is_mark, self.rng)
        turned = len(letters) // _TURNED_ONE_IN if self.is_large and not self.is_adapting else 0
        material = mix(letters, words, drawn, foreign_letters(letters, turned, self.model, self.rng), self.is_mark)
        large = len(letters) if self.is_large else 0
        fit = partial(fit_ratios, self.base_model, material, large, effort)
        for_strokes = partial(fit, False, self.rng.spawn(1)[0])
        for_clouds: Callable[[], dict[str, Perceptron]] = dict
        if with_clouds:
            for_clouds = partial(fit, True, self.rng.spawn(1)[0])
        if self.is_large and with_clouds:
            with worker_pool(1, "spawn") as pool:
                elsewhere = pool.submit(for_clouds)
                found = for_strokes() | elsewhere.result()
        else:
            found = for_strokes() | for_clouds()
        self.fitted.shape_labels = self.labels
        self.fitted.perceptrons = {name: (one.sizes.tolist(), one.weights) for name, one in found.items()}
        self._rebuild()

    def _fit_forms(self, letters: Scenes, effort: float) -> None:
        self.fitted.forms, self.learned = dict(self.base_fitted.forms), []
        learner, sampled, sorts = FormLearner(self.base, self.fitted, self.rng), [], self.base.sorts
        for number, label in enumerate(self.labels):
            own = self.rng.permutation(np.flatnonzero(letters.labels == number))[: int(_MOST_FOR_FORMS * effort)]
            charts = [self._chart(ink) for ink, _, _ in letters.take(own)]
            rules = [rule for other, rule in self.base.rules(Layout) if other == label and rule.fused_as(other, sorts)]
            forms = learner.declared(label, rules)
            if charts and not self.is_mark[number]:
                forms = learner.learn(label, forms, charts)
            if charts or self.is_mark[number]:
                self.fitted.forms |= {rule_key(label, form.rule): form.numbers for form in forms}
            self.learned += [(label, form.rule) for form in forms if form.is_learned]
            sampled += charts[:20]
        if self.is_large and not self.is_adapting:
            self.fitted.numbers["chance"] = [chance_of_curves(np.concatenate(learner.parts))]
            fit_junctions(
                self.base, self.fitted, meet_table(self.base, self.fitted), learner.meetings, sampled, self.rng
            )
        self.fitted.shape_labels, self.fitted.perceptrons = self.base_fitted.shape_labels, self.base_fitted.perceptrons
        self._rebuild()

    def _chart(self, ink: Ink) -> RowChart:
        paths, rows = lay_rows(ink, self.model, "letter", False)
        return letter_chart(curve_chart(ink, paths, rows[0], self.model, False))

    def _rebuild(self) -> None:
        self.model = build_model(_with_rules(self.base, self.learned), self.fitted, self.base_model.words)
