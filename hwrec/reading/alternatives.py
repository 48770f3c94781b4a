"""Other readings of letters and rows. These match letters again, with a wider margin than reading needs."""

from itertools import pairwise

import numpy as np

from hwrec.bindings.layout.records import Search
from hwrec.bindings.row_chart import some_covers
from hwrec.bindings.row_steps import LETTER_FLOOR
from hwrec.bindings.strings import words_of
from hwrec.language.spelling import bits_with_changes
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
    for cover, symbol, saving in zip(*(rivals[name].tolist() for name in ("cover", "symbol", "saving")), strict=True):
        on_cover.setdefault(cover, []).append((symbol, saving))
    found = []
    for word, symbols in zip(reading.words, spelled, strict=True):
        letters, changes = chart.letters.take(word), []
        for place, (cover, best) in enumerate(zip(letters["cover"].tolist(), letters["saving"].tolist(), strict=True)):
            own = symbols[place]
            for symbol, saving in on_cover.get(cover, ()):
                symbols[place] = symbol
                if symbol != own and (not strings.has_pattern or strings.fits(spelled)):
                    changes.append((place, symbol, best - saving))
            symbols[place] = own
        found += _respelled(reader, symbols, changes)
    return found


def _respelled(reader: RowReader, word: list[int], changes: list[tuple[int, int, float]]) -> list[list[Alternative]]:
    """A change is a place in the word, another symbol, and the bits that it lags by on the ink alone."""
    places, symbols, lags = zip((0, word[0], 0.0), *changes, strict=True)
    own, *bits = bits_with_changes(
        reader.strings.language, np.array(word), np.array(places), np.array(symbols)
    ).tolist()
    extras = [max(lag + own - other, 0.0) for lag, other in zip(lags[1:], bits, strict=True)]
    found: list[list[Alternative]] = [[] for _ in word]
    for extra, symbol, place in sorted(zip(extras, symbols[1:], places[1:], strict=True)):
        found[place].append(Alternative(reader.model.symbols[symbol], extra))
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
