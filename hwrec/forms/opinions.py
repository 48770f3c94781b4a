"""What one grammar makes of a value."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from hwrec.bindings.strings import words_of
from hwrec.reading.alternatives import other_readings, rival_letters
from hwrec.reading.confidence.verdict import judge_page
from hwrec.reading.rival_grammar import Judged
from hwrec.reading.row_reader import RowReader, RowReading

_LEAST_SHAPE = -3.0  # bits: a symbol that fits worse is no more wrong for it
_NARROW, _WIDE = 0.25, 0.5  # letter heights by which a gap exceeds the usual one
_FEWEST_GAPS = 3  # that show the usual one


class Objection(NamedTuple):
    """The plainest symbol that a constraint has overruled."""

    bits: float  # by which its shape is likelier than that of the symbol which was read there
    symbol: str


class Opinion(NamedTuple):
    text: str  # empty if it found none that fits
    confidence: float
    texts: dict[str, float]  # the bits by which each is behind
    objection: Objection
    has_fault: bool  # ink is left out or struck, whatever the letters are


def opinion_of(reading: Judged) -> Opinion:
    page, reader = reading.page, reading.judge.reader
    text = "" if reading.verdict.status == "unreadable" else "\n".join(reading.lines)
    texts = {}
    if text and len(page.rows) == 1:
        others = other_readings(page, 0, reader, rival_letters(page.rows[0], reader))
        texts = {other.text: other.extra_bits for other in others}
    objections = [one for row in page.rows if reader.options.is_binding for one in _objections(row, reader)]
    has_fault = reading.verdict.status != "ok" and judge_page(page, reading.judge).has_fault
    texts |= {text: 0.0} if text else {}
    return Opinion(text, reading.verdict.confidence, texts, max([Objection(0.0, ""), *objections]), has_fault)


def plainly_spaced(reading: Judged) -> str | None:
    """Its letters with a space at each wide gap, unless some gap is neither plainly wide nor plainly narrow."""
    row, symbols = reading.page.rows[0], reading.judge.model.symbols
    letters = row.chart.letters[[letter for word in row.words for letter in word]]
    gaps = letters["x0"][1:] - letters["x1"][:-1]
    if len(gaps) < _FEWEST_GAPS:
        return None
    wider = gaps - max(np.median(gaps), 0.0)
    if ((wider > _NARROW) & (wider < _WIDE)).any():
        return None
    is_first = [False, *(wider >= _WIDE).tolist()]
    return "".join(" " * space + symbols[symbol] for space, symbol in zip(is_first, letters["symbol"], strict=True))


def _objections(row: RowReading, reader: RowReader) -> Iterator[Objection]:
    """To each letter of the best reading that fits, even if it was refused, and for those that it passes over."""
    chart, strings, outputs = row.chart, reader.strings, reader.model.forms.outputs
    known = np.flatnonzero(outputs >= 0)
    if not (chart.strings and len(known) and chart.shapes.size):
        return
    held = chart.strings.readings.first()
    words = words_of(held)
    spelled = [chart.letters["symbol"][word].tolist() for word in words]
    for word, symbols in zip(words, spelled, strict=True):
        for place, cover in enumerate(chart.letters["cover"][word].tolist()):
            own, shapes = symbols[place], chart.shapes[cover, outputs[known]]
            symbols[place] = plainest = int(known[shapes.argmax()])
            if outputs[own] >= 0 and plainest != own and not strings.fits(spelled):
                bits = shapes.max() - max(chart.shapes[cover, outputs[own]], _LEAST_SHAPE)
                yield Objection(float(bits), reader.model.symbols[plainest])
            symbols[place] = own
    free = strings.freely(chart.letters, chart.pieces, row.usual)
    for letter in _passed_over(chart.letters[free["letter"]], chart.letters[held["letter"]]):
        if (output := outputs[letter["symbol"]]) >= 0:
            yield Objection(float(chart.shapes[letter["cover"], output]), reader.model.symbols[letter["symbol"]])


def _passed_over(free: np.ndarray, held: np.ndarray) -> Iterator[np.record]:
    """Letters of the one that the other cuts up or leaves out. Joined letters may be cut a little further on."""
    for letter in free:
        is_same = (held["symbol"] == letter["symbol"]) & (held["x0"] <= letter["x1"]) & (letter["x0"] <= held["x1"])
        if not (is_same | (held["cover"] == letter["cover"])).any():
            yield letter
