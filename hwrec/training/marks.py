"""The second stage of the shipped model: fits marks and digits on real ink, and leaves the letters as they are.

The shape term gains a few units in each hidden layer. Only those and the outputs for marks, digits and foreign symbols
are trained, so a letter's ratio stays the same, except on figures that a veto has learned to be no symbol.
"""

import copy
import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import click
import numpy as np
from threadpoolctl import threadpool_limits

from hwrec.arrays import Flags, Floats
from hwrec.grammar.fitted import Fitted, rule_key, save_fitted
from hwrec.grammar.grammar import Grammar
from hwrec.grammar.loading import load_grammar
from hwrec.grammar.model import Model, build_model, symbol_groups
from hwrec.grammar.overrides import fitted_for, statements
from hwrec.ink.reading import read_ink
from hwrec.ink.sample import Sample
from hwrec.language.spelling import MARK
from hwrec.ratios.perceptron import Perceptron
from hwrec.training.corpus import Aligner, label_of, segment_by_gaps, split
from hwrec.training.descent import BATCH, Descent, activations, certain, softmax
from hwrec.training.distortion import vary_letters, vary_scenes
from hwrec.training.examples import CHANCE_KEPT, examples_of
from hwrec.training.forms import FormLearner
from hwrec.training.grafts import grown, vetoing
from hwrec.training.mark_scenes import FIGURE, Place, cut_spirals, figures, placed, places_of, with_accents
from hwrec.training.material import CHANCE, Material, Scene
from hwrec.training.ratios import STRENGTH
from hwrec.training.scenes import Scenes, collect, join, lay_out

_ADDED_UNITS = 24
_ROUNDS, _ROUND, _ROUNDS_KEPT = {False: 14, True: 4}, 12_000, 6  # by is_cloud; letters in a round
_FIRST_EFFORT = 0.35  # for the model that only places the marks of real numbers
_PASSES, _RATE = 3.0, 2e-3
_MARKS, _FOREIGN = 0.2, 0.1  # shares of the symbols in synthetic rows
_IN_NUMBERS, _ALONE, _ACCENTED_ROWS, _FIGURES = 0.35, 0.04, 0.02, 0.03  # further letters or scenes for each of those
_DIGIT_EXCESS, _MARK_EXCESS = 1.5, 2.7  # bits taken off afterwards, since these scenes hold more of both than text does
_SIGN_PLACES = [Place(size, 0.0) for size in (0.6, 0.9, 1.1)]  # of a sign that has no rule to give its band
_TOLD_BY_SHAPE = 0.4  # letter heights: a smaller mark is nothing when it stands alone
_PLACINGS = 3  # of each real mark


@dataclass(slots=True)
class _Lessons:
    familiar: Material  # scenes like those of the first stage, with real marks among them
    plain: Material  # its letters and digits only
    numbers: Scenes  # real rows that hold digits
    alone: Scenes  # marks and signs that are told by their shape
    has_rule: Flags  # by label
    is_digit: Flags

    def novel(self, letters: int, rng: np.random.Generator) -> Iterator[Scene]:
        """Scenes of kinds that the first stage did not see."""
        count = int(_IN_NUMBERS * letters * len(self.numbers) / len(self.numbers.labels))
        numbers = self.numbers.take(rng.integers(len(self.numbers), size=count))
        for scene in vary_scenes(vary_letters(numbers, 0.6 * STRENGTH, rng), rng):
            yield *scene, False
        alone = self.alone.take(rng.integers(len(self.alone), size=int(_ALONE * letters)))
        for scene in vary_scenes(vary_letters(alone, STRENGTH, rng), rng):
            yield *scene, True
        yield from with_accents(self.rows(int(_ACCENTED_ROWS * letters), rng), rng)

    def rows(self, count: int, rng: np.random.Generator) -> Scenes:
        lengths = rng.integers(2, 7, count)
        drawn = self.plain.draw(lengths.sum(), self.plain.chances, STRENGTH, rng)
        return vary_scenes(lay_out(drawn, lengths, self.plain.is_mark, 0.0, rng), rng)


def fit_marks(
    grammar: Grammar,
    fitted: Fitted,
    samples: Sequence[Sample],
    foreign: str,
    seed: int,
    report: Callable[[str], None],
    effort: float = 1.0,
) -> Fitted:
    """`fitted` has a shape term. Each of `foreign` gets an output but no rule, so that it lowers confidence only."""
    model, rng = build_model(grammar, fitted), np.random.default_rng(seed)
    marks = [symbol for symbol, kind in zip(model.symbols, model.symbol_table["kind"], strict=True) if kind == MARK]
    result = copy.deepcopy(fitted)
    result.shape_labels = list(dict.fromkeys([*fitted.shape_labels, *marks, *foreign]))
    learner, groups = FormLearner(grammar, Fitted(), rng), symbol_groups(grammar, Fitted())
    for mark in marks:
        forms = learner.declared(mark, [rule for _, rule in groups[mark]])
        result.forms |= {rule_key(mark, form.rule): form.numbers for form in forms}
    samples, placing = split(samples)[0], model
    with threadpool_limits(1):
        for share, names in ((_FIRST_EFFORT, ["shape"]), (1.0, ["shape", "cloud-shape"])):
            report("placing the symbols of words and numbers")
            lessons = _lessons(placing, samples, result.shape_labels, rng)
            result.perceptrons = {name: one for name, one in fitted.perceptrons.items() if name.endswith("gate")}
            for name in filter(fitted.perceptrons.__contains__, names):
                report(f"fitting the {name} term to marks")
                shape = _fit_shape(model, lessons, name != "shape", share * effort, rng)
                result.perceptrons[name] = shape.sizes.tolist(), shape.weights
            placing = build_model(grammar, result, model.words)
    return result


def _lessons(model: Model, samples: Sequence[Sample], labels: list[str], rng: np.random.Generator) -> _Lessons:
    is_foreign = ~np.isin(labels, model.symbols)
    places = [
        _SIGN_PLACES if outside and not label.isalpha() else places_of(model, label)
        for label, outside in zip(labels, is_foreign, strict=True)
    ]
    is_mark = np.array([bool(own) for own in places])
    samples = [sample for sample in samples if set(label_of(sample)).issubset([" ", *labels])]
    aligner = Aligner(model)
    aligned = [aligner.align(sample, labels) for sample in samples if len(label_of(sample)) > 1]
    rows = [alignment.segmented for alignment in aligned if alignment]
    is_digit = np.char.isdigit(labels)
    words = collect([row for row in rows if not is_digit[row.labels].any()])
    numbers = collect([row for row in rows if is_digit[row.labels].any()])

    lone = [segment_by_gaps(sample, labels) for sample in samples if len(label_of(sample)) == 1]
    symbols = join([collect([one for one in lone if one]).letters(), numbers.letters()])
    real_marks = symbols.take(np.flatnonzero(is_mark[symbols.labels]))
    letters = symbols.take(np.flatnonzero(~is_mark[symbols.labels]))
    symbols = join([letters, *(placed(real_marks, places, rng) for _ in range(_PLACINGS))])
    kinds = np.where(is_foreign, 2, is_mark)[symbols.labels]
    chances = 1 / np.sqrt(np.bincount(symbols.labels)[symbols.labels])
    chances *= np.array([1 - _MARKS - _FOREIGN, _MARKS, _FOREIGN])[kinds] / np.bincount(kinds, chances)[kinds]
    familiar = Material(symbols, chances, words, len(labels), is_mark)
    is_shapely = np.array([any(place.size > _TOLD_BY_SHAPE for place in own) for own in places])
    alone = real_marks.take(np.flatnonzero(is_shapely[real_marks.labels]))
    return _Lessons(familiar, replace(familiar, chances=chances * (kinds == 0)), numbers, alone, ~is_foreign, is_digit)


def _fit_shape(model: Model, lessons: _Lessons, is_cloud: bool, effort: float, rng: np.random.Generator) -> Perceptron:
    """In familiar scenes, a letter's or a chance cover's target is what the first stage answers, marks aside."""
    gate, teacher = model.perceptron("gate", is_cloud), model.perceptron("shape", is_cloud)
    is_mark = lessons.has_rule & lessons.familiar.is_mark
    is_plain = lessons.has_rule & ~is_mark
    shape, free = grown(teacher, _ADDED_UNITS, is_plain & ~lessons.is_digit, rng)
    outputs, is_taught = int(shape.sizes[-1]), np.append(True, is_plain)
    thinning = math.log(CHANCE_KEPT[is_cloud])
    shape.layers()[-1][-1, 0] += thinning
    rounds, letters = math.ceil(_ROUNDS[is_cloud] * effort), max(int(_ROUND * effort), 200)
    steps = int(_PASSES * 3 * letters / BATCH)
    descent = Descent(shape, rounds * steps, _RATE, free)
    kept: deque[tuple[Floats, Floats]] = deque(maxlen=_ROUNDS_KEPT)
    symbols = []
    for _ in range(rounds):
        scenes = lessons.familiar.scenes(letters, STRENGTH, is_cloud, rng)
        inputs, labels = examples_of(scenes, model, is_cloud, gate, False, rng)
        targets, is_known = certain(labels + 1, outputs), is_taught[labels + 1]
        answers = activations(teacher.layers(), inputs[is_known])[-1]
        answers[:, 0] += thinning
        answers = np.pad(answers, ((0, 0), (0, outputs - answers.shape[1])))
        targets[is_known] = softmax(np.where(is_taught, answers, -np.inf))
        symbols.append(inputs[np.append(lessons.has_rule, False)[labels]])
        novel, labels = examples_of(lessons.novel(letters, rng), model, is_cloud, gate, False, rng)
        symbols.append(novel[np.append(lessons.has_rule, False)[labels]])
        kept.append((np.vstack([inputs, novel]), np.vstack([targets, certain(labels - CHANCE, outputs)])))
        inputs, targets = map(np.concatenate, zip(*kept, strict=True))
        descent.run(inputs, targets, steps, rng)
    shape.layers()[-1][-1, 0] -= thinning
    shape.layers()[-1][-1, 1:] -= math.log(2) * (_DIGIT_EXCESS * lessons.is_digit + _MARK_EXCESS * is_mark)
    vetoed = _figures(model, lessons, is_cloud, int(_FIGURES * letters * rounds), rng)
    inputs = np.concatenate([vetoed, *symbols])
    return vetoing(shape, inputs, np.arange(len(inputs)) < len(vetoed), rng)


def _figures(model: Model, lessons: _Lessons, is_cloud: bool, count: int, rng: np.random.Generator) -> Floats:
    """Inputs of the shape term on covers that are to be vetoed."""
    gate = model.perceptron("gate", is_cloud)
    inputs, labels = examples_of(figures(lessons.rows(count, rng), rng), model, is_cloud, gate, False, rng)
    pieces = examples_of(cut_spirals(count, rng), model, is_cloud, gate, False, rng)[0]
    return np.vstack([inputs[labels == FIGURE], pieces])


@click.command()
@click.argument("paths", metavar="DATASET...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--grammar", required=True, help="The result of the first stage.")
@click.option("--foreign", default="", help="Symbols with no rule that the shape term is to know.")
@click.option("--seed", type=click.IntRange(min=0), default=0)
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), help="The fitted numbers, as .npz.")
def main(paths: tuple[Path, ...], grammar: str, foreign: str, seed: int, output: Path) -> None:
    """Fit the marks of a trained grammar to labelled marks, numbers, letters and words."""
    base = load_grammar(grammar)
    samples = [sample for path in paths for sample in read_ink(path) if label_of(sample) and len(sample.ink.points)]
    fitted = fit_marks(base, fitted_for(base), samples, foreign, seed, click.echo)
    fitted.stated = statements(base)
    save_fitted(fitted, output)


if __name__ == "__main__":
    main()
