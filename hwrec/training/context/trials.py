"""What confidence is calibrated on under the `context` term: real writing of every kind, and foreign ink."""

import re
from collections.abc import Sequence

import numpy as np

from hwrec.grammar.model import Model
from hwrec.ink.sample import Sample
from hwrec.reading.options import Options
from hwrec.training.context.material import Material
from hwrec.training.corpus import label_of
from hwrec.training.trials import Trial, Trials

_SPACED_OUT = re.compile(r" [.,;:!?']|\d \d ")  # a label that has spaces where its writer left none
_FOREIGN_ROWS = 500


class HandwritingTrials(Trials):
    def __init__(self, model: Model, held: Sequence[Sample], material: Material, rng: np.random.Generator) -> None:
        super().__init__(model, [sample for sample in held if not _SPACED_OUT.search(label_of(sample))], (), rng)
        self.has_foreign, self.lone = True, self._some(self.lone)
        self.foreign_strings = [material.foreign(rng).sample() for _ in range(_FOREIGN_ROWS)]

    def letter_strings(self) -> list[Sample]:
        return self.strings

    def for_words(self) -> list[Trial]:
        text = Options()
        return [
            Trial(self.strings, text, 0.86),
            Trial(self.rows[:: len(self.rows) // _FOREIGN_ROWS + 1], Options("word"), 0.05),
            Trial(self.lone[::3], text, 0.03),
            Trial(self.foreign_strings, text, 0.05, is_foreign=True),
            Trial(self.shapes, text, 0.01, is_foreign=True),
        ]
