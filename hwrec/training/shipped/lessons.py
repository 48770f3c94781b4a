"""The scenes that the shipped shape terms are fitted on: real symbols, words and numbers, and ink that is none."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.bindings.row_chart import some_covers
from hwrec.grammar.model import Model
from hwrec.ink.sample import Sample
from hwrec.training.corpus import Aligner, label_of, segment_by_gaps
from hwrec.training.distortion import vary_letters, vary_scenes
from hwrec.training.examples import CHANCE_KEPT, Labelled, labelled_covers
from hwrec.training.material import CHANCE, TURNED_ONE_IN, Material, Scene, foreign_letters
from hwrec.training.ratios import STRENGTH
from hwrec.training.scenes import Scenes, collect, join, lay_out
from hwrec.training.shipped.mark_scenes import FIGURE, Place, cut_spirals, figures, placed, places_of, with_accents
from hwrec.training.shipped.strangers import strangers

# Of the symbols that stand alone or in synthetic rows.
_SHARES = {"plain": 0.6, "cut out": 0.21, "marks": 0.09, "foreign": 0.05, "turned": 0.025, "strange": 0.025}
_CUT_OUT_IN_ROWS = 0.35  # of their share: script capitals seldom stand among block ones
_STRENGTHS = (1.0, 1.5)  # of distortion
# Further symbols or scenes, for each of those.
_IN_NUMBERS, _MARKS_ALONE, _ACCENTED_ROWS, _FIGURES, _SPIRALS = 0.12, 0.02, 0.006, 0.015, 0.004
_FURTHER_ALONE = {False: 0.1, True: 0.6}  # by is_cloud: a row of bare points gives far more examples than a letter
_SIGN_PLACES = [Place(size, 0.0) for size in (0.6, 0.9, 1.1)]  # of a sign that has no rule to give its band
_TOLD_BY_SHAPE = 0.4  # letter heights: a smaller mark is nothing when it stands alone
_PLACINGS = 3  # of each real mark
_DIGIT_EXCESS, _MARK_EXCESS = 0.5, 1.5  # bits


class Lessons:
    def __init__(
        self,
        model: Model,
        samples: Sequence[Sample],
        cut_out: Sequence[Sample],
        labels: list[str],
        rng: np.random.Generator,
    ) -> None:
        """`model` places the symbols of words. Those `labels` that it has no rule for are foreign."""
        self.model, is_foreign = model, ~np.isin(labels, model.symbols)
        places = [
            _SIGN_PLACES if outside and not label.isalpha() else places_of(model, label)
            for label, outside in zip(labels, is_foreign, strict=True)
        ]
        is_mark = np.array([bool(own) for own in places])
        self._is_digit, self._is_mark = np.char.isdigit(labels), is_mark & ~is_foreign
        samples = [sample for sample in samples if set(label_of(sample)).issubset([" ", *labels])]
        aligner = Aligner(model)
        aligned = [aligner.align(sample, labels) for sample in samples if len(label_of(sample)) > 1]
        rows = [alignment.segmented for alignment in aligned if alignment]
        words = collect([row for row in rows if not self._is_digit[row.labels].any()])
        self.numbers = collect([row for row in rows if self._is_digit[row.labels].any()])

        symbols = join([_lone_symbols(samples, labels), self.numbers.letters(), words.letters()])
        marks = symbols.take(np.flatnonzero(is_mark[symbols.labels]))
        letters = symbols.take(np.flatnonzero(~is_mark[symbols.labels]))
        real = join([letters, *(placed(marks, places, rng) for _ in range(_PLACINGS))])
        is_plain = ~(is_foreign | is_mark)[real.labels]
        plain = real.take(np.flatnonzero(is_plain))
        kinds = {
            "plain": plain,
            "cut out": _lone_symbols(cut_out, labels),
            "marks": real.take(np.flatnonzero(self._is_mark[real.labels])),
            "foreign": real.take(np.flatnonzero(is_foreign[real.labels])),
            "turned": foreign_letters(plain, len(plain) // TURNED_ONE_IN, model, rng),
            "strange": strangers(samples, len(plain) // TURNED_ONE_IN, rng),
        }
        chances = np.concatenate([_SHARES[kind] * _evened(own.labels) for kind, own in kinds.items()])
        is_mark = np.append(is_mark, False)  # for CHANCE
        in_rows = np.concatenate(
            [np.full(len(own), _CUT_OUT_IN_ROWS if kind == "cut out" else 1.0) for kind, own in kinds.items()]
        )
        self._material = Material(join(list(kinds.values())), chances, words, len(labels), is_mark, in_rows)
        self._is_plain = np.append(~(is_foreign | is_mark[:-1]), False)[self._material.letters.labels]
        is_shapely = np.array([any(place.size > _TOLD_BY_SHAPE for place in own) for own in places])
        self._marks_alone = marks.take(np.flatnonzero(is_shapely[marks.labels]))

    def covers(self, letters: int, is_cloud: bool, rng: np.random.Generator) -> Iterator[Labelled]:
        """Those of so many freshly distorted letters."""
        gate = self.model.perceptron("gate", is_cloud)
        yield from labelled_covers(self._scenes(letters, is_cloud, rng), self.model, is_cloud, gate, rng)
        beside = figures(self._rows(1 + int(_FIGURES * letters), rng), rng)
        for chart, covers, found in labelled_covers(beside, self.model, is_cloud, gate, rng):
            yield chart, some_covers(covers, found == FIGURE), np.full(np.count_nonzero(found == FIGURE), CHANCE)

    def excess(self, is_cloud: bool) -> Floats:
        """For chance and each label, the nats by which it is commoner here than among the covers of real text."""
        for_labels = math.log(2) * (_DIGIT_EXCESS * self._is_digit + _MARK_EXCESS * self._is_mark)
        return np.append(math.log(CHANCE_KEPT[is_cloud]), for_labels)

    def _lone(self, count: int, rng: np.random.Generator) -> Scenes:
        """Letters and digits that have rules."""
        return vary_scenes(self._material.draw(count, self._material.chances * self._is_plain, STRENGTH, rng), rng)

    def _scenes(self, letters: int, is_cloud: bool, rng: np.random.Generator) -> Iterator[Scene]:
        yield from self._material.scenes(letters, rng.uniform(*_STRENGTHS), is_cloud, rng)
        for scene in self._lone(int(_FURTHER_ALONE[is_cloud] * letters), rng):
            yield *scene, True
        count = 1 + int(_IN_NUMBERS * letters * len(self.numbers) / len(self.numbers.labels))
        numbers = self.numbers.take(rng.integers(len(self.numbers), size=count))
        for scene in vary_scenes(vary_letters(numbers, 0.6 * STRENGTH, rng), rng):
            yield *scene, False
        alone = self._marks_alone.take(rng.integers(len(self._marks_alone), size=1 + int(_MARKS_ALONE * letters)))
        for scene in vary_scenes(vary_letters(alone, STRENGTH, rng), rng):
            yield *scene, True
        yield from with_accents(self._rows(1 + int(_ACCENTED_ROWS * letters), rng), rng)
        yield from cut_spirals(int(_SPIRALS * letters), rng)

    def _rows(self, count: int, rng: np.random.Generator) -> Scenes:
        lengths = rng.integers(2, 7, count)
        drawn = self._material.draw(lengths.sum(), self._material.chances * self._is_plain, STRENGTH, rng)
        return vary_scenes(lay_out(drawn, lengths, self._material.is_mark, 0.0, rng), rng)


def _lone_symbols(samples: Sequence[Sample], labels: list[str]) -> Scenes:
    lone = [segment_by_gaps(sample, labels) for sample in samples if label_of(sample) in labels]
    return collect([one for one in lone if one]).letters()


def _evened(labels: Ints) -> Floats:
    """Chances that add up to 1, between equal symbols and equal samples."""
    chances = 1 / np.sqrt(np.bincount(labels - CHANCE)[labels - CHANCE])
    return chances / (chances.sum() or 1.0)
