"""Weighs the letters and words that were read in a row. Nothing is matched again, so plain text can afford it."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import GrammarError
from hwrec.grammar.model import Model
from hwrec.reading.confidence.evidence import LETTER_EVIDENCE, WORD_EVIDENCE, weigh_letters, weigh_words
from hwrec.reading.confidence.nearness import RowInk
from hwrec.reading.confidence.omissions import find_omissions
from hwrec.reading.confidence.records import DOUBT, SYMBOL_USE, Chain
from hwrec.reading.confidence.rivals import find_rivals, weigh_gaps
from hwrec.reading.confidence.surplus import has_surplus
from hwrec.reading.row_reader import RowReader, RowReading


class Logistic(NamedTuple):
    evidence: tuple[str, ...]
    unfitted: dict[str, float]  # log-odds, for a model that has none stored; the rest are 0


# A model stores each under "letter-" and its name for ink that is said to be one letter, and under "string-".
LOGISTICS = {
    "confidence": Logistic(LETTER_EVIDENCE, {"constant": -0.3, "lead": 0.55, "misfit": -0.02, "leftover": -1.0}),
    "familiar": Logistic(WORD_EVIDENCE, {"constant": 5.0, "poor shape": -0.8, "loose": -1.0}),
    "right": Logistic(WORD_EVIDENCE, {"odds": 1.0}),
}


class RowDoubts(NamedTuple):
    letters: np.ndarray  # DOUBT records, in reading order
    words: np.ndarray  # WORD records
    letter_evidence: Floats
    word_evidence: Floats


class Judge:
    def __init__(self, reader: RowReader) -> None:
        self.reader = reader
        self.model = model = reader.model
        self.scope = "letter" if reader.options.expect == "letter" else "string"
        self.weights = {name: _weights(model, f"{self.scope}-{name}", logistic) for name, logistic in LOGISTICS.items()}
        outputs = model.forms.forms["shape"][model.forms.form_starts[:-1]]
        digits = map(str.isdigit, model.symbols)
        self._uses = np.array(list(zip(outputs, reader.allowed, digits, strict=True)), SYMBOL_USE)
        columns = int(model.perceptron("shape", False).sizes[-1:].sum())
        self._is_barred = ~np.isin(np.arange(columns), outputs[reader.allowed])
        self._shape_price = float(model.grammar.terms.shape or 1.0)
        self._gap_price = float(model.grammar.terms.spacing)
        self._unused_prices = np.maximum(model.forms.prices["parts"] * model.forms.prices["absorbed"], 1e-9).tolist()

    def weigh(self, reading: RowReading) -> RowDoubts:
        """`reading` has words."""
        chart, strings, weights = reading.chart, self.reader.strings, self.weights
        letters, shapes, covers, is_cloud = chart.letters, chart.shapes, chart.covers, chart.is_cloud
        read = np.array([letter for word in reading.words for letter in word])
        chain, doubts = Chain(read, np.array([0, *accumulate(map(len, reading.words))])), np.zeros(len(read), DOUBT)

        ink = RowInk(chart.trace.samples, chart.trace.cuts, chart.pieces, covers.starts, covers.members, is_cloud)
        if find_omissions(ink, letters, read, self._uses, self._unused_prices[is_cloud], doubts):
            for place in np.flatnonzero(doubts["suspected"]).tolist():
                if has_surplus(chart, letters[read[place]], int(doubts["body"][place]), self.model):
                    doubts["omission"][place] = doubts["suspected"][place]
        find_rivals(letters, chain, shapes, self._uses, self._shape_price, strings.language, strings.automaton, doubts)
        if len(read) > 1 and not strings.has_pattern:
            weigh_gaps(letters, chain, reading.steps, self._gap_price, strings.language, doubts)
        letter_evidence = weigh_letters(
            letters,
            read,
            shapes,
            covers.settings,
            self._is_barred,
            self._shape_price,
            is_cloud,
            weights["confidence"],
            doubts,
        )
        words, word_evidence = weigh_words(
            letters, chain, doubts, self._uses, is_cloud, strings.has_pattern, weights["familiar"], weights["right"]
        )
        return RowDoubts(doubts, words, letter_evidence, word_evidence)


def _weights(model: Model, name: str, logistic: Logistic) -> Floats:
    # Stored weights lean on the shape term, so they lapse with it.
    stored = model.numbers.get(name) if model.perceptrons else None
    if stored is None:
        return np.array([logistic.unfitted.get(value, 0.0) for value in logistic.evidence])
    if len(stored) != len(logistic.evidence):
        raise GrammarError(f"{model.grammar.fitted}: its {name} weights have the wrong size. Train it again")
    return np.array(stored, float)
