"""How likely each letter is to be right, and what else it could be."""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats
from hwrec.bindings.layout_records import Search
from hwrec.bindings.row_chart import RowChart, some_covers
from hwrec.bindings.row_steps import LETTER_FLOOR
from hwrec.geometry.covers import ENCLOSED, JOINTS
from hwrec.reading.page import loose_pieces
from hwrec.reading.row_reader import WIDE_MARGIN, RowReader, RowReading

# Log-odds of being right, for each of the numbers that `_evidence` gives.
_UNFITTED = (-0.3, 0.55, 0.0, 0.0, -0.02, -1.0, 0.0, 0.0, 0.0, 0.0, 0.0)
_MOST_LEAD = 20.0  # bits
_FOREIGN_BITS = 7.0  # the price of supposing that ink is a symbol that the grammar, alphabet or pattern bars
_CHANCE_BITS = 9.0  # and of supposing that it is no symbol, given that it was selected as one
_GAP_SOFTNESS = 1.2  # bits of lead for each bit of odds, since the width of a gap is weighted up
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
    rivals = chart.compose(
        covers, shapes, reader.model.forms, Search(reader.allowed, WIDE_MARGIN, LETTER_FLOOR)
    ).letters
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
    is_free = not reader.strings.has_pattern
    found = []
    for word, symbols in zip(reading.words, spelled, strict=True):
        spelling, is_listed = reader.strings.spelling(symbols), len(symbols) > 2 and reader.strings.is_listed(symbols)
        for place, letter in enumerate(chart.letters[word]):
            own, others = symbols[place], []
            for symbol, saving in on_cover.get(letter["cover"], ()):
                symbols[place] = symbol
                if symbol != own and (is_free or reader.strings.fits(spelled)):
                    others.append(
                        (
                            max(float(letter["saving"]) + spelling - saving - reader.strings.spelling(symbols), 0.0),
                            symbol,
                        )
                    )
            symbols[place] = own
            others.sort()
            shape = float(letter["shape"]) / (reader.model.grammar.terms.shape or 1.0)
            evidence = _evidence(chart, letter, others[0][0] if others else _MOST_LEAD, shape, loose, is_listed)
            odds = 0.0
            if chart.shapes.size:
                foreign = chart.shapes[letter["cover"], is_foreign if is_free else slice(None)].max(initial=-np.inf)
                odds = 2.0 ** min(float(foreign) - _FOREIGN_BITS - shape, 50) + 2.0 ** min(-_CHANCE_BITS - shape, 50)
            found.append(Doubt(evidence, 1 / (1 + odds), others))
    return found


def _evidence(
    chart: RowChart, letter: np.record, lead: float, shape: float, loose: np.ndarray, is_listed: bool
) -> Floats:
    lead, shape = min(lead, _MOST_LEAD), min(max(shape, -10.0), 16.0)
    is_beside = (loose["x0"] < letter["x1"] + 0.1) & (loose["x1"] > letter["x0"] - 0.1)
    leftover, misfit = min(loose["ink"][is_beside].sum(), 2.0), min(letter["misfit"], 60.0)
    joints, overlap = chart.covers.settings[letter["cover"], [JOINTS, ENCLOSED]].tolist()
    own = [1.0, lead, lead**2 / _MOST_LEAD, shape, misfit, leftover]
    return np.array([*own, chart.is_cloud, joints > 0, overlap, overlap * shape, is_listed], float)


def spacing_confidence(reading: RowReading, reader: RowReader) -> float:
    """The probability that every word ends where it was read to: each gap against its opposite, with the spelling."""
    weight, sureness = reader.model.grammar.terms.spacing, 1.0
    for steps in [reading.steps] if reader.options.pattern is None else ():
        symbols = reading.chart.letters["symbol"][steps["letter"]].tolist()
        ends = [0, *(np.flatnonzero(steps["after_space"][1:]) + 1).tolist(), len(symbols)]
        for place, bits in enumerate((steps["gap"] / weight).tolist()):
            if place and bits < -1e-3:
                first, last = max(end for end in ends if end < place), min(end for end in ends if end > place)
                parted = reader.strings.spelling(symbols[first:place]) + reader.strings.spelling(symbols[place:last])
                spelling = (parted - reader.strings.spelling(symbols[first:last])) * (1 if place in ends else -1)
                lead = weight * (bits - math.log2(1 - 2**bits)) + spelling
                sureness /= 1 + 2 ** (-max(lead, 0.0) / _GAP_SOFTNESS)
    return sureness


def calibration_name(reader: RowReader) -> str:
    return "letter-confidence" if reader.options.expect == "letter" else "string-confidence"


def confidence_of(doubt: Doubt, reader: RowReader) -> float:
    model = reader.model
    weights = model.numbers.get(calibration_name(reader), _UNFITTED) if model.perceptrons else _UNFITTED
    return doubt.is_known / (1 + math.exp(-float(doubt.evidence @ weights)))
