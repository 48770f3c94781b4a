"""Fits a grammar to labelled samples: from nothing, or on top of what a base grammar has fitted already."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from hwrec.grammar.fitted import Fitted
from hwrec.grammar.grammar import Declared, Grammar
from hwrec.grammar.model import TAUGHT_OUTPUTS, Model, build_model
from hwrec.grammar.schema import Layout
from hwrec.grammar.tables import meet_table
from hwrec.ink.sample import Sample
from hwrec.language.spelling import MARK
from hwrec.markup import counted
from hwrec.ratios.detail import LAYER_NAMES
from hwrec.ratios.perceptron import Perceptron
from hwrec.reading.recognizer import Recognizer
from hwrec.system.processes import worker_pool
from hwrec.training.calibration import calibrate
from hwrec.training.context.adapting import adapt, can_spell
from hwrec.training.context.letters import LetterStore
from hwrec.training.corpus import Aligner, Alignment, Segmented, lines_of, segment_by_gaps, split, symbols_in
from hwrec.training.forms import FormLearner, letter_chart_of
from hwrec.training.junctions import chance_of_curves, fit_junctions
from hwrec.training.material import TURNED_ONE_IN, drawn_symbols, foreign_letters, mix
from hwrec.training.ratios import fit_ratios
from hwrec.training.scenes import Scenes, collect
from hwrec.training.sifting import Skipped, unmatched, unplaced
from hwrec.training.strings import fit_strings

_LARGE = 3000  # letters, from which a data set can fit everything and spare the samples that are held out
_MOST_FOR_FORMS = 1100  # samples of one symbol
_FIRST_EFFORT = 0.15  # of a whole fit, for the model that only aligns words
_DRAFT_EFFORT = 0.06


@dataclass(slots=True)
class Trained:
    model: Model
    fitted: Fitted
    learned: list[tuple[str, Layout]]
    skipped: list[Skipped]  # samples whose letters could not be placed
    trials: list[tuple[Sample, str]] = field(default_factory=list)  # those held out, and how each was then read


Report = Callable[[str], None]


def train(
    base: Model, fitted: Fitted, samples: Sequence[Sample], names: set[str], seed: int, report: Report
) -> Trained:
    """Every sample has strokes and a label. A small set is fitted twice: to measure the error, and then in full."""
    kept, held = split(samples, names)
    with threadpool_limits(1):  # matrices this small gain nothing from threads, and one thread is repeatable
        if base.context:
            trials = _tried(_adapt(base, fitted, kept, names, seed, report), held, report) if held else []
            return replace(_adapt(base, fitted, samples, names, seed, report), trials=trials)
        trainer = _Trainer(base, fitted, kept, names, seed, report)
        trained = trainer.run(with_clouds=trainer.is_large or not held)
        if held:
            if trainer.is_large:
                trained.fitted.numbers |= calibrate(trained.model, held, trainer.rng, kept)
            trials = _tried(trained, held, report)
            if not trainer.is_large:
                trained = _Trainer(base, fitted, samples, names, seed, report).run(with_clouds=True)
            trained.trials = trials
    return trained


def draft(base: Model, samples: Sequence[Sample], seed: int, report: Report) -> Trained:
    """On all the samples, with shape terms that are only good enough to place letters."""
    return _Trainer(base, Fitted(), samples, set(), seed, report).run(with_clouds=True, shape_effort=_DRAFT_EFFORT)


def _adapt(
    base: Model, given: Fitted, samples: Sequence[Sample], names: set[str], seed: int, report: Report
) -> Trained:
    """Under the context term, which places the letters of words by itself."""
    rng, fitted = np.random.default_rng(seed), replace(given, forms=dict(given.forms))
    report(f"fitting the context term to {counted(len(samples), 'sample')}")
    spelled = adapt(base, fitted, samples, names, rng)
    assert fitted.context and given.context
    _note_taught(fitted, range(len(given.context.symbols), len(fitted.context.symbols)))
    store = LetterStore(base, fitted.context)
    # A word that is placed too unsurely to teach rules has still taught the term.
    is_used = [store.add(one) or can_spell(fitted.context, one) for one in spelled]
    skipped = [Skipped(one, unmatched(one)) for one, used in zip(samples, is_used, strict=True) if not used]
    learned = store.learn(fitted, rng)
    return Trained(build_model(_with_rules(base.grammar, learned), fitted, base.words), fitted, learned, skipped)


def _note_taught(fitted: Fitted, outputs: range) -> None:
    fitted.numbers = fitted.numbers | {TAUGHT_OUTPUTS: sorted({*fitted.numbers.get(TAUGHT_OUTPUTS, []), *outputs})}


def _with_rules(base: Grammar, learned: Sequence[tuple[str, Layout]]) -> Grammar:
    return replace(
        base, declared=base.declared + tuple(Declared(label, rule, Path(), 0, True) for label, rule in learned)
    )


def _tried(trained: Trained, held: Sequence[Sample], report: Report) -> list[tuple[Sample, str]]:
    report(f"measuring on {counted(len(held), 'held-out sample')}")
    recognizer = Recognizer(trained.model)
    return [(sample, recognizer.recognize(sample.ink).text) for sample in held]


class _Trainer:
    def __init__(
        self, base: Model, fitted: Fitted, samples: Sequence[Sample], names: set[str], seed: int, report: Report
    ) -> None:
        self.base, self.base_fitted, self.report = base.grammar, fitted, report
        self.lines = [(sample, line) for sample in samples for line in lines_of(sample, base)]
        self.rng = np.random.default_rng(seed)
        self.base_model = self.model = base
        self.fitted = copy.deepcopy(fitted)
        self.learned: list[tuple[str, Layout]] = []
        spelled = [symbol for sample in samples for symbol in symbols_in(sample, names)]
        self.is_large, self.is_adapting = len(spelled) >= _LARGE, "shape" in fitted.perceptrons
        marks = [s for s, kind in zip(self.model.symbols, self.model.symbol_table["kind"], strict=True) if kind == MARK]
        self.labels = list(dict.fromkeys([*fitted.shape_labels, *sorted(set(spelled)), *marks]))
        self.is_mark = np.isin(self.labels, marks)
        self.alignments: list[Alignment] = []

    def run(self, with_clouds: bool, shape_effort: float = 1.0) -> Trained:
        found = self._segmented(aligns=self.is_adapting)
        has_words = any(len(symbols_in(line, self.labels)) > 1 for _, line in self.lines)
        if has_words and not (self.is_adapting and all(found)):
            self.report("fitting a first model, to place the letters of words")
            self._fit(list(filter(None, found)), _FIRST_EFFORT, _FIRST_EFFORT * shape_effort, with_clouds=False)
            found = self._segmented(aligns=True)
        self._fit(list(filter(None, found)), 1.0, shape_effort, with_clouds)
        if self.is_large:
            self._segmented(aligns=True)
            fit_strings(self.alignments, self.fitted.numbers)
        used = {id(sample) for (sample, _), one in zip(self.lines, found, strict=True) if one}
        skipped = {id(sample): self._skipped(sample) for sample, _ in self.lines if id(sample) not in used}
        return Trained(self.model, self.fitted, self.learned, list(skipped.values()))

    def _skipped(self, sample: Sample) -> Skipped:
        unknown = [one for one in dict.fromkeys(symbols_in(sample, self.labels)) if one not in self.model.symbols]
        return Skipped(sample, unplaced(unknown) if unknown else unmatched(sample))

    def _segmented(self, aligns: bool) -> list[Segmented | None]:
        """One for each line."""
        aligner, found = Aligner(self.model), []
        self.alignments = []
        for _, line in self.lines:
            alignment = aligner.align(line, self.labels) if aligns and len(symbols_in(line, self.labels)) > 1 else None
            self.alignments += [alignment] if alignment else []
            found.append(alignment.segmented if alignment else segment_by_gaps(line, self.labels))
        return found

    def _fit(self, segmented: Sequence[Segmented], effort: float, shape_effort: float, with_clouds: bool) -> None:
        letters, words = collect(segmented).letters(), collect([one for one in segmented if len(one.labels) > 1])
        if not len(letters):
            return
        self.report(f"learning rules from {len(letters):,} letters")
        self._fit_forms(letters, effort)
        if not self.base.terms.shape:
            return
        self.report("fitting the shape term")
        drawn = drawn_symbols(self.base_model, self.base_fitted.shape_labels, self.labels, self.is_mark, self.rng)
        turned = len(letters) // TURNED_ONE_IN if self.is_large and not self.is_adapting else 0
        material = mix(letters, words, drawn, foreign_letters(letters, turned, self.model, self.rng), self.is_mark)
        large = len(letters) if self.is_large else 0
        fit = partial(fit_ratios, self.base_model, material, large, shape_effort)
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
        if not self.is_large:
            _note_taught(self.fitted, range(len(self.base_fitted.shape_labels), len(self.labels)))
        detail = {name: layer for name, layer in self.fitted.perceptrons.items() if name in LAYER_NAMES}
        self.fitted.perceptrons = detail | {name: (one.sizes.tolist(), one.weights) for name, one in found.items()}
        self._rebuild()

    def _fit_forms(self, letters: Scenes, effort: float) -> None:
        self.fitted.forms, self.learned = dict(self.base_fitted.forms), []
        learner, sampled = FormLearner(self.base, self.fitted, self.rng), []
        for number, label in enumerate(self.labels):
            own = self.rng.permutation(np.flatnonzero(letters.labels == number))[: int(_MOST_FOR_FORMS * effort)]
            charts = [letter_chart_of(ink, self.model) for ink, _, _ in letters.take(own)]
            if charts or self.is_mark[number]:
                self.learned += learner.teach(label, [] if self.is_mark[number] else charts)
            sampled += charts[:20]
        if self.is_large and not self.is_adapting:
            self.fitted.numbers["chance"] = [chance_of_curves(np.concatenate(learner.parts))]
            fit_junctions(
                self.base, self.fitted, meet_table(self.base, self.fitted), learner.meetings, sampled, self.rng
            )
        self.fitted.shape_labels, self.fitted.perceptrons = self.base_fitted.shape_labels, self.base_fitted.perceptrons
        self._rebuild()

    def _rebuild(self) -> None:
        self.model = build_model(_with_rules(self.base, self.learned), self.fitted, self.base_model.words)
