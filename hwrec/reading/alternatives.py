"""Other readings of letters and rows. These match letters again, with a wider margin than reading needs."""

from itertools import pairwise

import numpy as np

from hwrec.bindings.layout.records import Search
from hwrec.bindings.row_chart import some_covers
from hwrec.bindings.row_steps import LETTER_FLOOR
from hwrec.bindings.strings import words_of
from hwrec.reading.page.pages import PageReading
from hwrec.reading.result import Alternative
from hwrec.reading.row_reader import WIDE_MARGIN, RowReader, RowReading

_WIDEST_BEAM = 400


def rival_letters(reading: RowReading, reader: RowReader) -> np.ndarray:
    """LETTER records for the covers that were selected."""
    chart = reading.chart
    is_chosen = np.zeros(len(chart.shapes), bool)
    is_chosen[chart.letters["cover"][[letter for word in reading.words for letter in word]]] = True
    covers, shapes = some_covers(chart.covers, is_chosen), chart.shapes[is_chosen]
    rivals = chart.compose(
        covers, shapes, reader.model.forms, Search(reader.allowed, WIDE_MARGIN, LETTER_FLOOR)
    ).letters
    rivals["cover"] = np.flatnonzero(is_chosen)[rivals["cover"]]
    return rivals


def other_letters(reading: RowReading, reader: RowReader, rivals: np.ndarray) -> list[list[Alternative]]:
    """For each letter of the reading, the other symbols that could stand in its place, best first."""
    chart, strings = reading.chart, reader.strings
    spelled = [chart.letters["symbol"][word].tolist() for word in reading.words]
    on_cover: dict[int, list[tuple[int, float]]] = {}
    for cover, symbol, saving in rivals[["cover", "symbol", "saving"]].tolist():
        on_cover.setdefault(cover, []).append((symbol, saving))
    found = []
    for word, symbols in zip(reading.words, spelled, strict=True):
        spelling = strings.spelling(symbols)
        for place, letter in enumerate(chart.letters[word]):
            own, best, others = symbols[place], float(letter["saving"]) + spelling, []
            for symbol, saving in on_cover.get(letter["cover"], ()):
                symbols[place] = symbol
                if symbol != own and (not strings.has_pattern or strings.fits(spelled)):
                    others.append((max(best - saving - strings.spelling(symbols), 0.0), symbol))
            symbols[place] = own
            found.append([Alternative(reader.model.symbols[symbol], bits) for bits, symbol in sorted(others)])
    return found


def other_readings(page: PageReading, row: int, reader: RowReader, rivals: np.ndarray) -> list[Alternative]:
    """Other texts for one row, from a beam that keeps every text apart."""
    reading: RowReading = page.rows[row]
    if not reader.strings.is_declared:
        return []
    chart = reading.chart
    known = set(chart.letters[["cover", "symbol"]].tolist())
    letters = np.concatenate(
        [chart.letters, rivals[[key not in known for key in rivals[["cover", "symbol"]].tolist()]]]
    )
    width = min(32 + 4 * reader.options.top, _WIDEST_BEAM)
    totals, starts, steps = reader.strings.compose(
        letters, chart.pieces, reader.strings.automaton, reading.usual, width, by_text=True
    )
    best = sum(chosen.saving for chosen in reading.chosen)
    dropped = {
        int(cover)
        for word, is_struck in zip(reading.words, page.struck[row], strict=True)
        for cover in chart.letters["cover"][word]
        if is_struck and page.drops_struck
    }
    texts: dict[str, float] = {}
    for total, (start, end) in zip(totals.tolist(), pairwise(starts.tolist()), strict=True):
        kept = [word for word in words_of(steps[start:end]) if dropped.isdisjoint(letters["cover"][word].tolist())]
        spelled = [letters["symbol"][word].tolist() for word in kept]
        if reader.strings.fits(spelled):
            text = " ".join("".join(reader.model.symbols[symbol] for symbol in word) for word in spelled)
            texts.setdefault(text, max(best - total, 0.0))
    return [Alternative(text, bits) for text, bits in texts.items()]
