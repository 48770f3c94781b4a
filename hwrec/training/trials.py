"""What confidence is calibrated on, and in what shares: real samples, synthetic rows, and ink that is foreign."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hwrec.evaluation.alignment import without_spaces
from hwrec.grammar.model import Model
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Sample
from hwrec.language.spelling import MARK
from hwrec.reading.options import Options
from hwrec.training.corpus import label_of
from hwrec.training.scenes import collect, lay_out
from hwrec.training.shapes import draw_shape

_MOST_OF_A_KIND = 1800  # samples
_SHAPES = 300
_AS_CLOUDS, _AS_COMBS = 5, 8  # one in so many
_LONGEST_ROW, _OVERLAPPING = 8, 0.2
_WORDS_IN_LINE, _COMMONEST = 3, 2000  # a lone letter is a word if it is among so many of the list
_LETTER_GAPS, _SPACES, _UNSTEADY = (0.08, 0.4), (0.45, 1.1), 0.06  # letter heights
_NO_SYMBOL = "\ufffd"

Hand = dict[str, list[Sample]]  # one writer's lone symbols


class Trial(NamedTuple):
    samples: list[Sample]
    options: Options
    share: float  # of all the words that a user brings
    is_foreign: bool = False


class Trials:
    def __init__(self, model: Model, held: Sequence[Sample], fitted_on: Sequence[Sample], rng: np.random.Generator):
        self.rng, known = rng, set(model.symbols)
        # A mark by itself has lost the size and level that tell it.
        marks = {symbol for symbol, kind in zip(model.symbols, model.symbol_table["kind"], strict=True) if kind == MARK}

        def of_kind(samples: Sequence[Sample], is_lone: bool, is_known: bool) -> list[Sample]:
            labels = (without_spaces(label_of(sample)) for sample in samples)
            return [
                sample
                for sample, label in zip(samples, labels, strict=True)
                if label and label not in marks and (len(label) == 1, known.issuperset(label)) == (is_lone, is_known)
            ]

        self.lone, self.strings = of_kind(held, True, True), of_kind(held, False, True)
        self.foreign_lone, self.foreign_strings = (self._some(of_kind(held, lone, False)) for lone in (True, False))
        self.has_foreign = bool(self.foreign_strings)
        self.fitted_strings = self._some(of_kind(fitted_on, False, True))
        self.shapes = [Sample(ink_from_strokes(draw_shape(rng)), "", label=_NO_SYMBOL) for _ in range(_SHAPES)]
        self.hands: dict[str | None, Hand] = {}
        for sample in self.lone:
            self.hands.setdefault(sample.writer, {}).setdefault(label_of(sample), []).append(sample)
        words = model.words.text.tobytes().decode("utf-32-le").split("\0")
        listed = zip(words, np.sqrt(np.diff(model.words.masses)), strict=False)  # so that a few words are not all
        self.listed = {word: weight for word, weight in listed if len(word) <= _LONGEST_ROW}
        self.commonest = set(sorted(self.listed, key=self.listed.__getitem__)[-_COMMONEST:])
        self.by_hand = [self._spell(hand) for hand in self.hands.values()]
        self.spelled = [letters for words in self.by_hand for letters in words]
        self.rows = self._laid_out(self.spelled)

    def letter_strings(self) -> list[Sample]:
        """Real words alone give too few errors to fit on."""
        return self.strings + self.rows

    def for_lone_letters(self) -> list[Trial]:
        options = Options("letter")
        return [
            Trial(self.lone, options, 0.85),
            Trial(self.lone[::_AS_CLOUDS], Options("letter", ignore_strokes=True), 0.12),
            Trial(self.foreign_lone, options, 0.025, is_foreign=True),
            Trial(self.foreign_lone[::_AS_CLOUDS], Options("letter", ignore_strokes=True), 0.003, is_foreign=True),
            Trial(self.shapes, options, 0.005, is_foreign=True),
        ]

    def for_words(self) -> list[Trial]:
        # The gaps in synthetic rows are meant to confuse, so those rows are said to be one word.
        text, word = Options(), Options("word")
        held_words, held_numbers = _words_and_numbers(self.strings)
        fitted_words, fitted_numbers = _words_and_numbers(self.fitted_strings)
        return [
            Trial(held_words, text, 0.1),
            Trial(held_numbers, text, 0.08),
            # Held-out writers wrote too few words to show all the ways in which real letters join, lean and part.
            Trial(fitted_words, text, 0.2),
            Trial(fitted_numbers, text, 0.05),
            Trial(self.rows, word, 0.17),
            Trial(self.lines(), text, 0.15),
            Trial(self._some(self.lone), text, 0.09),
            Trial((self.strings + self.fitted_strings)[::_AS_CLOUDS], Options(ignore_strokes=True), 0.05),
            Trial(self.foreign_strings, text, 0.08, is_foreign=True),
            Trial(self.foreign_strings[::_AS_CLOUDS], Options(ignore_strokes=True), 0.005, is_foreign=True),
            Trial(self.foreign_lone[::2], text, 0.005, is_foreign=True),
            Trial(self.shapes, text, 0.007, is_foreign=True),
            Trial(self._with_strangers(), word, 0.05, is_foreign=True),
            Trial(self._in_combs(), word, 0.005, is_foreign=True),
        ]

    def _some(self, samples: list[Sample]) -> list[Sample]:
        return [samples[k] for k in self.rng.permutation(len(samples))[:_MOST_OF_A_KIND]]

    def _spell(self, hand: Hand) -> list[list[Sample]]:
        """Listed words, random letters, numbers and codes, as far as the hand has their symbols."""
        rng, count = self.rng, sum(map(len, hand.values())) // 2
        texts: list[Sequence[str]] = []
        if words := [word for word in self.listed if hand.keys() >= set(word)]:
            weights = np.array([self.listed[word] for word in words])
            texts += [words[k] for k in rng.choice(len(words), count // 2, p=weights / weights.sum())]
        digits = [symbol for symbol in hand if symbol.isdigit()]
        for symbols, rows in (
            (sorted(hand.keys() - digits), count // 4),
            (digits, count // 6),
            (list(hand), count // 8),
        ):
            for length in rng.integers(2, _LONGEST_ROW, rows if len(symbols) > 1 else 0):
                # A code has a run of letters and a run of digits.
                texts.append(sorted(rng.choice(symbols, length).tolist(), key=str.isdigit, reverse=bool(length % 2)))
        return [[hand[char][rng.integers(len(hand[char]))] for char in text] for text in texts]

    def lines(self) -> list[Sample]:
        """Each of a few words in one hand. Without these, any second word would seem the half of a split one."""
        rng, lines = self.rng, []
        for hand, spelled in zip(self.hands.values(), self.by_hand, strict=True):
            words = (
                spelled
                + [samples[:1] for symbol, samples in hand.items() if symbol.isdigit() or symbol in self.commonest] * 2
            )
            for _ in range(len(spelled) // _WORDS_IN_LINE):
                lines.append(
                    _line([words[k] for k in rng.choice(len(words), rng.integers(2, 2 * _WORDS_IN_LINE))], rng)
                )
        return lines

    def _with_strangers(self) -> list[Sample]:
        """Rows in which one symbol is a shape, or one that the grammar lacks."""
        signs = [sample for sample in self.foreign_lone if not label_of(sample).isalpha()]
        strangers = signs + self.shapes[: len(signs) // 2] + self.foreign_lone[: len(signs)] or self.shapes
        spelled = [list(letters) for letters in self.spelled[::2]]
        for letters in spelled:
            letters[self.rng.integers(len(letters))] = strangers[self.rng.integers(len(strangers))]
        return self._laid_out(spelled)

    def _in_combs(self) -> list[Sample]:
        post = Sample(ink_from_strokes([[(0, 0), (0, 0.5), (0, 1)]]), "", label=_NO_SYMBOL)
        rows = [letters for letters in self.spelled[::_AS_COMBS] if len(letters) > 2]
        return self._laid_out([[one for letter in letters for one in (post, letter)] for letters in rows])

    def _laid_out(self, spelled: list[list[Sample]]) -> list[Sample]:
        if not spelled:
            return []
        inks = [sample.ink for letters in spelled for sample in letters]
        scenes = collect([(ink, np.zeros(len(ink.points), int), np.zeros(1, int)) for ink in inks]).letters()
        rows = lay_out(scenes, np.array(list(map(len, spelled))), np.zeros(1, bool), _OVERLAPPING, self.rng)
        return [
            Sample(ink, "", label="".join(map(label_of, letters)))
            for (ink, _, _), letters in zip(rows, spelled, strict=True)
        ]


def _words_and_numbers(samples: list[Sample]) -> tuple[list[Sample], list[Sample]]:
    parted: tuple[list[Sample], list[Sample]] = [], []
    for sample in samples:
        parted[not any(map(str.isalpha, label_of(sample)))].append(sample)
    return parted


def _line(words: list[list[Sample]], rng: np.random.Generator) -> Sample:
    strokes, left, gap = [], 0.0, rng.uniform(*_LETTER_GAPS)
    for letters in words:
        for ink in (letter.ink for letter in letters):
            width, height = np.ptp(ink.points, axis=0)
            size, shift = (1 + rng.normal(0, _UNSTEADY)) / (max(height, width / 2) or 1), rng.normal(0, _UNSTEADY, 2)
            strokes += [(stroke - ink.points.min(axis=0)) * size + shift + (left, 0) for stroke in ink.strokes]
            left += width * size + gap
        left += rng.uniform(*_SPACES)
    return Sample(ink_from_strokes(strokes), "", label=" ".join("".join(map(label_of, letters)) for letters in words))
