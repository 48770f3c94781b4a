"""Letters, words, status and other readings of a page."""

import math
from itertools import pairwise

import numpy as np

from hwrec.bindings.strings import words_of
from hwrec.engine.nodes import box_around
from hwrec.geometry.ink_ranges import box_of, point_ranges
from hwrec.reading.confidence import confidence_of, doubts, leftovers, rival_letters, spacing_confidence
from hwrec.reading.page import PageReading, line_texts
from hwrec.reading.result import Alternative, Explanation, Letter, Status, Word
from hwrec.reading.row_reader import RowReader, RowReading
from hwrec.reading.text_trees import outside_rows

_LEAST_RIVALS = 3
_DOUBT_PER_HEIGHT = 1.0  # nats of doubt in the text for each letter height of leftover ink
_MOST_DOUBT = 2.0  # letter heights that count, of one piece
_WIDEST_BEAM = 400


def explain(page: PageReading, reader: RowReader) -> Explanation:
    options, symbols, ink = reader.options, reader.model.symbols, page.ink
    letters: list[Letter] = []
    words: list[Word] = []
    others: list[Alternative] = []
    lines = line_texts(page, symbols)[0]
    is_explained, confidence, leftover = np.zeros(len(ink.points), bool), 1.0, 0.0
    for number, (reading, struck) in enumerate(zip(page.rows, page.struck, strict=True)):
        leftover += float(np.minimum(leftovers(reading)["ink"], _MOST_DOUBT).sum())
        if not reading.words:
            continue
        chart, rivals = reading.chart, rival_letters(reading, reader)
        row_doubts, line = iter(doubts(reading, reader, rivals)), words[-1].line + 1 if words else 0
        for word, is_struck in zip(reading.words, struck, strict=True):
            for letter, doubt in zip(chart.letters[word], row_doubts, strict=False):
                points, sureness = chart.points_in(chart.cover_of(letter)), confidence_of(doubt, reader)
                is_explained[points] = True
                listed = doubt.rivals[: max(_LEAST_RIVALS, options.top - 1)]
                alternatives = [Alternative(symbols[symbol], bits) for bits, symbol in listed]
                where = box_of(ink.points[points]), point_ranges(ink, points)
                letters.append(
                    Letter(symbols[letter["symbol"]], sureness, *where, alternatives, sureness < options.min_confidence)
                )
            own = letters[-len(word) :]
            text, sureness = "".join(letter.label for letter in own), math.prod(letter.confidence for letter in own)
            words.append(Word(text, line, box_around([letter.box for letter in own]), sureness, is_struck))
            confidence *= 1.0 if is_struck and page.drops_struck else sureness
        confidence *= spacing_confidence(reading, reader)
        if options.top > 1:
            found = letters[-1].alternatives if options.expect == "letter" else _readings(page, number, reader, rivals)
            others += [
                Alternative(
                    "\n".join(filter(None, [*lines[:number], other.text, *lines[number + 1 :]])), other.extra_bits
                )
                for other in found
                if other.text != lines[number]
            ]
    for reading in outside_rows(page, reader):
        pieces = leftovers(reading)
        leftover += float(np.minimum(pieces["ink"][pieces["y1"] - pieces["y0"] < 1.1], _MOST_DOUBT).sum()) / 2
    confidence *= math.exp(-_DOUBT_PER_HEIGHT * leftover)

    status: Status = "doubtful" if confidence < options.min_confidence else "ok"
    if any(reading.is_refused for reading in page.rows) or (leftover and not letters):
        status, confidence = "unreadable", 0.0
    elif not letters:
        status = "blank"
    others.sort(key=lambda other: other.extra_bits)
    unexplained = point_ranges(ink, np.flatnonzero(~is_explained))
    alone = reader.model.grammar.primitive_bits
    return Explanation(confidence, status, words, letters, unexplained, others[: options.top - 1], alone)


def _readings(page: PageReading, row: int, reader: RowReader, rivals: np.ndarray) -> list[Alternative]:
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
