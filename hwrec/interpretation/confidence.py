"""How likely each letter is to be right, and what else it could be."""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats
from hwrec.page_reader import loose_pieces
from hwrec.row_chart import some_covers
from hwrec.row_reader import LETTER_FLOOR, WIDE_MARGIN, RowReader, RowReading

# Log-odds of being right for each of: 1, lead over the runner-up, its square, shape, misfit, leftover ink, cloud.
_UNFITTED = (-0.3, 0.55, 0.0, 0.0, -0.02, -1.0, 0.0)
_MOST_LEAD = 16.0  # bits
_FOREIGN_BITS = 6.0  # the price of supposing that ink is a symbol outside the grammar or alphabet
_CHANCE_BITS = 2.0  # and of supposing that it is no symbol, given that it was selected as one
_LETTER_SIZED = 0.35  # letter heights of loose ink that may be part of a letter


class Doubt(NamedTuple):
    evidence: Floats  # what the calibration is linear in
    is_known: float  # the probability that the ink is one of the allowed symbols at all
    rivals: list[tuple[float, int]]  # extra bits and symbol, best first


def leftovers(reading: RowReading) -> np.ndarray:
    """Loose pieces that could have been writing: not dots, and not long straight rules."""
    pieces = reading.chart.pieces[loose_pieces(reading)]
    return pieces[(pieces["ink"] > _LETTER_SIZED) & ~pieces["is_rule"]]


def rival_letters(reading: RowReading, reader: RowReader) -> np.ndarray:
    """LETTER records for the covers that were selected, with a wider margin than reading needs."""
    chart = reading.chart
    is_chosen = np.zeros(len(chart.shapes), bool)
    is_chosen[chart.letters["cover"][[letter for word in reading.words for letter in word]]] = True
    covers, shapes = some_covers(chart.covers, is_chosen), chart.shapes[is_chosen]
    rivals = chart.compose(covers, shapes, reader.model.forms, reader.allowed, WIDE_MARGIN, LETTER_FLOOR)[0]
    rivals["cover"] = np.flatnonzero(is_chosen)[rivals["cover"]]
    return rivals


def doubts(reading: RowReading, reader: RowReader, rivals: np.ndarray) -> list[Doubt]:
    """One for each letter of the reading, in order."""
    chart, forms, loose = reading.chart, reader.model.forms, leftovers(reading)
    spelled = [chart.letters["symbol"][word].tolist() for word in reading.words]
    on_cover: dict[int, list[tuple[int, float]]] = {}
    for cover, symbol, saving in rivals[["cover", "symbol", "saving"]].tolist():
        on_cover.setdefault(cover, []).append((symbol, saving))
    outputs = forms.forms["shape"][forms.form_starts[:-1]][reader.allowed]
    is_foreign = ~np.isin(np.arange(chart.shapes.shape[1]), outputs)
    is_free = reader.automaton is reader.free
    found = []
    for word, symbols in zip(reading.words, spelled, strict=True):
        spelling = reader.spelling(symbols)
        for place, letter in enumerate(chart.letters[word]):
            own, others = symbols[place], []
            for symbol, saving in on_cover.get(letter["cover"], ()):
                symbols[place] = symbol
                if symbol != own and (is_free or reader.fits(spelled)):
                    others.append(
                        (max(float(letter["saving"]) + spelling - saving - reader.spelling(symbols), 0.0), symbol)
                    )
            symbols[place] = own
            others.sort()
            lead = min(others[0][0], _MOST_LEAD) if others else _MOST_LEAD
            shape = float(letter["shape"]) / (reader.model.grammar.terms.shape or 1.0)
            is_beside = (loose["x0"] < letter["x1"] + 0.1) & (loose["x1"] > letter["x0"] - 0.1)
            leftover = min(loose["ink"][is_beside].sum(), 2.0)
            misfit = min(letter["misfit"], 60.0)
            evidence = [1.0, lead, lead**2 / _MOST_LEAD, min(shape, 10.0), misfit, leftover, chart.is_cloud]
            odds = 0.0
            if chart.shapes.size:
                foreign = chart.shapes[letter["cover"], is_foreign].max(initial=-np.inf)
                odds = 2.0 ** min(float(foreign) - _FOREIGN_BITS - shape, 50) + 2.0 ** min(-_CHANCE_BITS - shape, 50)
            found.append(Doubt(np.array(evidence, float), 1 / (1 + odds), others))
    return found


def calibration_name(reader: RowReader) -> str:
    return "letter-confidence" if reader.options.expect == "letter" else "string-confidence"


def confidence_of(doubt: Doubt, reader: RowReader) -> float:
    model = reader.model
    weights = model.numbers.get(calibration_name(reader), _UNFITTED) if model.perceptrons else _UNFITTED
    return doubt.is_known / (1 + math.exp(-float(doubt.evidence @ weights)))
