"""What confidence is calibrated on under the `context` term: real writing of every kind, and foreign ink."""

import re
import string
from collections.abc import Sequence

import numpy as np

from hwrec.grammar.model import Model
from hwrec.ink.sample import Sample
from hwrec.reading.options import Options
from hwrec.training.context.material import Material, example_of
from hwrec.training.context.written import with_clutter
from hwrec.training.corpus import label_of
from hwrec.training.trials import Trial, Trials

_SPACED_OUT = re.compile(r" [.,;:!?']|\d \d ")  # a label that has spaces where its writer left none
_FOREIGN_ROWS = 500
_AS_CLUTTERED = 5  # one row in so many


class HandwritingTrials(Trials):
    def __init__(self, model: Model, held: Sequence[Sample], material: Material, rng: np.random.Generator) -> None:
        super().__init__(model, [sample for sample in held if not _SPACED_OUT.search(label_of(sample))], (), rng)
        self.has_foreign, self.lone = True, self._some(self.lone)
        self.marks = [sample for sample in held if label_of(sample) in {*string.punctuation}]
        # Not what the term was trained on, which it tells too easily, and of which the turned words are read.
        self.foreign_strings = [material.unseen(rng).sample() for _ in range(2 * _FOREIGN_ROWS)]
        self.foreign_lone = [material.unseen_letter(rng).sample() for _ in range(_FOREIGN_ROWS)]
        drawn = (material.laid_out(rng) for _ in range(6 * _FOREIGN_ROWS))
        self.drawn = [row.sample() for row in drawn if not row.text.isascii() and " " not in row.text]

    def letter_strings(self) -> list[Sample]:
        return self.strings

    def for_words(self) -> list[Trial]:
        text = Options()
        return [
            Trial(self.strings, text, 0.86),
            Trial(self.rows[:: len(self.rows) // _FOREIGN_ROWS + 1], Options("word"), 0.05),
            Trial(self.lone[::3], text, 0.03),
            Trial(self.marks, text, 0.005),
            Trial(self.foreign_strings, text, 0.05, is_foreign=True),
            Trial(self.shapes, text, 0.01, is_foreign=True),
        ]

    def against_rival(self, capitals: Trials) -> list[Trial]:
        """`capitals` are the rival's own. They count for more than their share of real notes: they are its purpose."""
        text, word, letter = Options(), Options("word"), Options("letter")
        rows, lone, strings = self._some(capitals.rows), self._some(capitals.lone), self._some(self.strings)
        examples = filter(None, map(example_of, rows[::_AS_CLUTTERED]))
        cluttered = [one._replace(rows=[with_clutter(one.rows[0], self.rng)]).sample() for one in examples]
        return [
            Trial(strings, text, 0.36),
            Trial(self.drawn, text, 0.05),  # for the signs and accents that no real word has
            Trial(capitals.strings, text, 0.13),
            Trial(capitals.fitted_strings[::2], text, 0.06),
            Trial(rows, word, 0.09),
            Trial(self._some(capitals.lines()), text, 0.06),
            Trial(cluttered, word, 0.02),
            Trial(capitals.strings + rows[::8] + strings[::16], Options(ignore_strokes=True), 0.04),
            Trial(self.lone[::2], letter, 0.06),
            Trial(self.lone[1::4], text, 0.03),
            Trial(self.marks[::2], letter, 0.015),
            Trial(self.marks[1::2], text, 0.015),
            Trial(lone[::2], letter, 0.11),
            Trial(lone[1::4], text, 0.06),
            Trial(lone[3::4], Options("letter", ignore_strokes=True), 0.02),
            Trial(self.foreign_strings[::2] + self.shapes[::2], text, 0.04, is_foreign=True),
        ]
