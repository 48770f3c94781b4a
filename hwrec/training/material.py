"""What training scenes are made of, and in what shares."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.grammar.model import Model
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Ink
from hwrec.reading.options import Options
from hwrec.reading.page.pages import read_page
from hwrec.reading.row_reader import RowReader
from hwrec.training.distortion import add_clutter, scribble, stray_mark, turned_over, vary_letters, vary_scenes
from hwrec.training.scenes import Scenes, collect, join, lay_out
from hwrec.training.synthesis import choose_form, draw_form

CHANCE = -1  # in place of a label
_OVERLAPPING, _CLUTTERED = 0.3, 0.15  # shares of rows
_TANGLED_CLOUDS = 0.2  # of those shares: tangled clouds cost the most to train on, and teach the least
_DRAWN = 40  # synthetic samples of each symbol that has no real ones
_DRAWN_TEMPERATURE = 0.7
_REPLAYED = 0.6  # their share of the letters, when adapting
_MARKS, _FOREIGN = 0.05, 0.04  # shares of all letters
TURNED_ONE_IN = 6  # letters, to look for foreign ink among
_FOREIGN_MISFIT = 30.0  # bits, which few real letters reach

Scene = tuple[Ink, Ints, Ints, bool]  # as Scenes gives them, and whether it is told to be one letter


@dataclass(slots=True)
class Material:
    letters: Scenes
    chances: Floats  # of drawing each of them
    words: Scenes
    outputs: int  # labels from here on mark replayed ink, which the base itself labels
    is_mark: Flags  # by label
    in_rows: Floats | float = 1.0  # a factor on `chances`, for the letters of synthetic rows

    def draw(self, count: int, chances: Floats, strength: float, rng: np.random.Generator) -> Scenes:
        return vary_letters(
            self.letters.take(rng.choice(len(chances), count, p=chances / chances.sum())), strength, rng
        )

    def scenes(self, letters: int, strength: float, is_cloud: bool, rng: np.random.Generator) -> Iterator[Scene]:
        """About so many letters: a third alone, the rest in real words and in synthetic rows."""
        tangled = _TANGLED_CLOUDS if is_cloud else 1.0
        in_words = min(letters // 4, 4 * len(self.words.labels))
        alone = self.chances * ~self.is_mark[self.letters.labels]
        for scene in vary_scenes(self.draw(letters // 3, alone, strength, rng), rng) if alone.any() else ():
            yield *scene, True
        nothing = np.zeros(0, int)
        for k in range(letters // 50):
            points = scribble(rng) if k % 6 > 1 else stray_mark(rng)
            yield Ink(points, np.array([0, len(points)])), np.full(len(points), -1), nothing, k % 4 > 1
        lengths = rng.integers(1, 11, (letters - letters // 3 - in_words) * 2 // 11)
        drawn = self.draw(lengths.sum(), self.chances * self.in_rows, strength, rng)
        rows = lay_out(drawn, lengths, self.is_mark, tangled * _OVERLAPPING, rng)
        for ink, letter, labels in vary_scenes(rows, rng):
            if not self.is_mark[labels].all():
                yield (
                    *(add_clutter(ink, letter, rng) if rng.random() < tangled * _CLUTTERED else (ink, letter)),
                    labels,
                    False,
                )
        if in_words:
            words = self.words.take(
                rng.integers(len(self.words), size=in_words * len(self.words) // len(self.words.labels) + 1)
            )
            for scene in vary_scenes(vary_letters(words, 0.75 * strength, rng), rng):
                yield *scene, False


def drawn_symbols(
    base: Model, known: Sequence[str], labels: Sequence[str], is_mark: Flags, rng: np.random.Generator
) -> Scenes:
    """Ink drawn from the base's rules: marks, and for replay the symbols that its shape term has `known`."""
    drawn = []
    for symbol, label in enumerate(base.symbols):
        if label in labels and (label in known or is_mark[labels.index(label)]):
            number = len(labels) + is_mark[labels.index(label)] if label in known else labels.index(label)
            for _ in range(_DRAWN):
                strokes = draw_form(base, choose_form(base, symbol, rng), rng, _DRAWN_TEMPERATURE)
                ink = ink_from_strokes([stroke - (0, 0.5) for stroke in strokes])
                drawn.append((ink, np.zeros(len(ink.points), int), np.array([number])))
    return collect(drawn, rescales=False)


def foreign_letters(letters: Scenes, count: int, model: Model, rng: np.random.Generator) -> Scenes:
    """Ink that is like writing but is no symbol: of so many real letters turned over, those that no rule then fits."""
    turned = turned_over(letters.take(rng.permutation(len(letters))[:count]), rng)
    reader = RowReader(model, Options(expect="letter"))
    rows = (read_page(ink, reader).rows[0] for ink, _, _ in turned)
    fits = [bool(row.words) and row.chart.letters["misfit"].min() < _FOREIGN_MISFIT for row in rows]
    foreign = turned.take(np.flatnonzero(~np.array(fits, bool)))
    return replace(foreign, labels=np.full(len(foreign), CHANCE))


def mix(letters: Scenes, words: Scenes, drawn: Scenes, foreign: Scenes, is_mark: Flags) -> Material:
    # A real mark has lost its size and level by being taken alone, so it counts only within its word.
    letters = letters.take(np.flatnonzero(~is_mark[letters.labels]))
    outputs, is_mark = len(is_mark), np.append(is_mark, [False, True, False])  # replayed letters and marks; CHANCE
    chances = 1 / np.sqrt(np.bincount(letters.labels)[letters.labels])  # between equal symbols and equal samples
    marks = is_mark[drawn.labels]
    shares = np.where(marks, _MARKS, _REPLAYED / (1 - _REPLAYED)) / np.bincount(marks, minlength=2)[marks.astype(int)]
    chances = np.concatenate([chances / chances.sum(), shares, np.full(len(foreign), _FOREIGN / max(len(foreign), 1))])
    return Material(join([letters, drawn, foreign]), chances, words, outputs, is_mark)
