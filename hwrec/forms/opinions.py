"""What one grammar makes of a value."""

from typing import NamedTuple

import numpy as np

from hwrec.reading.alternatives import other_readings, rival_letters
from hwrec.reading.confidence.verdict import judge_page
from hwrec.reading.rival_grammar import Judged
from hwrec.reading.row_reader import RowReader, RowReading

_LEAST_SHAPE = -3.0  # bits: a symbol that fits worse is no more wrong for it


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
    objections = [_objection(row, reader) for row in page.rows if reader.options.is_binding]
    has_fault = reading.verdict.status != "ok" and judge_page(page, reading.judge).has_fault
    texts |= {text: 0.0} if text else {}
    return Opinion(text, reading.verdict.confidence, texts, max([Objection(0.0, ""), *objections]), has_fault)


def _objection(row: RowReading, reader: RowReader) -> Objection:
    chart, strings, forms = row.chart, reader.strings, reader.model.forms
    outputs = forms.forms["shape"][forms.form_starts[:-1]]
    known = np.flatnonzero(outputs >= 0)
    if not (chart.strings and len(known) and chart.shapes.size):
        return Objection(0.0, "")
    held = chart.letters[chart.strings.readings.first()["letter"]]
    free = chart.letters[strings.freely(chart.letters, chart.pieces, row.usual)["letter"]]
    read = dict.fromkeys(free["cover"].tolist(), 0.0)
    for cover, symbol in held[["cover", "symbol"]].tolist():
        read[cover] = max(chart.shapes[cover, outputs[symbol]], _LEAST_SHAPE) if outputs[symbol] >= 0 else np.inf
    if not read:
        return Objection(0.0, "")
    leads = chart.shapes[list(read)][:, outputs[known]] - np.array([*read.values()])[:, None]
    return Objection(float(leads.max()), reader.model.symbols[known[leads.max(axis=0).argmax()]])
