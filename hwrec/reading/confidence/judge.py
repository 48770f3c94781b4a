"""Weighs the letters and words that were read in a row. Nothing is matched again, so plain text can afford it."""

from bisect import bisect_right
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import GrammarError
from hwrec.grammar.model import Model, case_rule
from hwrec.reading.confidence.records import DOUBT, LETTER_EVIDENCE, OUTPUT_USE, SCALES, SYMBOL_USE, WORD, WORD_EVIDENCE
from hwrec.reading.confidence.surplus import has_surplus
from hwrec.reading.confidence.weighing import Standards, weigh_row
from hwrec.reading.row_reader import RowReader, RowReading


class Logistic(NamedTuple):
    evidence: tuple[str, ...]
    unfitted: dict[str, float]  # log-odds, for a model that has none stored; the rest are 0


# A model stores each under "letter-" and its name for ink that is said to be one letter, and under "string-".
LOGISTICS = {
    "confidence": Logistic(LETTER_EVIDENCE, {"constant": -0.3, "lead": 0.55, "misfit": -0.02, "leftover": -1.0}),
    "familiar": Logistic(WORD_EVIDENCE, {"constant": 5.0, "poor shape": -0.8, "loose": -1.0}),
    "latin": Logistic(WORD_EVIDENCE, {"constant": 40.0}),
    "right": Logistic(WORD_EVIDENCE, {"odds": 1.0}),
}
# And under this, the outputs that were unread when those were fitted. To a grammar of capitals a digit is barred, but
# it is not foreign: if it were, every O would seem to be.
FOREIGN_OUTPUTS = "foreign-outputs"

_NO_DOUBTS, _NO_WORDS = np.zeros(0, DOUBT), np.zeros(0, WORD)
_SUSPICION = ["suspected", "body"]


class RowDoubts(NamedTuple):
    letters: np.ndarray  # DOUBT records, in reading order
    words: np.ndarray  # WORD records


class Judge:
    def __init__(self, reader: RowReader) -> None:
        self.reader = reader
        self.model = model = reader.model
        scope, scales = "letter" if reader.options.expect == "letter" else "string", np.zeros(1, SCALES)
        for name, logistic in LOGISTICS.items():
            scales[name] = stored_weights(model, f"{scope}-{name}", logistic)
        terms, prices, strings = model.grammar.terms, model.forms.prices, reader.strings
        scales["shape_price"], scales["gap_price"] = terms.learned or 1.0, terms.spacing
        scales["unused_prices"] = np.maximum(prices["parts"] * prices["absorbed"], np.finfo(float).tiny)
        scales["has_pattern"] = strings.has_pattern
        outputs = model.forms.outputs
        are_digits = map(str.isdigit, model.symbols)
        uses = np.array(list(zip(outputs, _twins(model), reader.allowed, are_digits, strict=True)), SYMBOL_USE)
        columns = np.zeros(_columns(model), OUTPUT_USE)
        columns["is_barred"] = ~np.isin(np.arange(len(columns)), outputs[reader.allowed])
        is_foreign = np.isin(np.arange(len(columns)), model.numbers.get(FOREIGN_OUTPUTS, []))
        columns["is_foreign"] = columns["is_barred"] & is_foreign
        self.standards: Standards = (scales, uses, columns, strings.language, *strings.automaton)

    def glance(self, reading: RowReading) -> tuple[float, bool]:
        """The least confidence of a word, and whether ink may be omitted. `reading` has words."""
        return self._weigh(reading, _NO_DOUBTS, _NO_WORDS)

    def weigh(self, reading: RowReading) -> RowDoubts:
        """`reading` has words."""
        chart, ends = reading.chart, list(accumulate(map(len, reading.words)))
        letters, words = np.zeros(ends[-1], DOUBT), np.zeros(len(ends), WORD)
        if self._weigh(reading, letters, words)[1]:
            read = chain.from_iterable(reading.words)
            for place, (letter, (suspected, body)) in enumerate(zip(read, letters[_SUSPICION].tolist(), strict=True)):
                if suspected and has_surplus(chart, chart.letters[letter], body, self.model):
                    letters["omission"][place] = words["omission"][bisect_right(ends, place)] = suspected
        return RowDoubts(letters, words)

    def _weigh(self, reading: RowReading, doubts: np.ndarray, weighed: np.ndarray) -> tuple[float, bool]:
        chart, words = reading.chart, reading.words
        listed = [len(words), *map(len, words)]
        for word in words:
            listed += word
        ink = (chart.trace.samples, chart.trace.cuts, chart.pieces, *chart.covers, chart.is_cloud)
        read = chart.letters, chart.shapes, reading.steps, np.array(listed)
        return weigh_row(ink, read, self.standards, doubts, weighed)


def unread_outputs(model: Model) -> list[float]:
    """The columns of the shape ratios that no symbol of this grammar has."""
    return [float(column) for column in np.setdiff1d(np.arange(_columns(model)), model.forms.outputs)]


def _twins(model: Model) -> list[int]:
    """For each symbol, the one that differs from it only in size, or else itself."""
    case, places = case_rule(model.grammar), {symbol: k for k, symbol in enumerate(model.symbols)}
    alike = {*case.alike, *case.alike.lower()} if case else set()
    return [places.get(symbol.swapcase(), k) if symbol in alike else k for symbol, k in places.items()]


def _columns(model: Model) -> int:
    if model.context:
        return len(model.context.symbols + model.context.accents)
    return max(int(model.perceptron("shape", is_cloud).sizes[-1:].sum()) for is_cloud in (False, True))


def stored_weights(model: Model, name: str, logistic: Logistic) -> Floats:
    # Stored weights lean on the shape term, so they lapse with it.
    stored = model.numbers.get(name) if model.perceptrons or model.context else None
    if stored is None:
        return np.array([logistic.unfitted.get(value, 0.0) for value in logistic.evidence])
    if len(stored) != len(logistic.evidence):
        raise GrammarError(f"{model.grammar.fitted}: its {name} weights have the wrong size. Train it again")
    return np.array(stored, float)
