"""Reads a row again where the rest of its page tells what the row alone cannot."""

import numpy as np

from hwrec.bindings.row_chart import RowChart
from hwrec.bindings.spacing import Usual
from hwrec.ink.sample import Ink
from hwrec.reading.row_reader import RowReader, RowReading

# Letter heights between symbols from which they may be words. Letters in boxes stand further apart than digits do.
_SPACED_DIGITS, _SPACED_LETTERS = 0.7, 1.2
_WIDER_THAN_LETTER_GAP, _SHARE_OF_WORD_GAP = 0.45, 0.7
_SHORTEST_LISTED = 3  # letters: any two may be in the list by chance
_DASH_LENGTH = 3.0  # times its height


def with_second_look(ink: Ink, rows: list[RowReading], reader: RowReader) -> list[RowReading]:
    if len(rows) == 1:
        return [_lone_dash(ink, rows[0], reader) or rows[0]]
    is_wide = [row.usual[0] > _SPACED_DIGITS for row in rows]
    telling = [row for row, wide in zip(rows, is_wide, strict=True) if len(row.words) > 1 and not wide]
    if not (telling and any(is_wide)):
        return rows
    usual: Usual = tuple(np.median([row.usual for row in telling], axis=0).tolist())
    word_gap = float(np.median(np.concatenate([_word_gaps(row) for row in telling])))
    least = max(usual[0] + _WIDER_THAN_LETTER_GAP, _SHARE_OF_WORD_GAP * word_gap)
    return [
        reader.read_strings(_afresh(ink, row.chart, usual)) if wide and _is_spaced(row, least, reader) else row
        for row, wide in zip(rows, is_wide, strict=True)
    ]


def _word_gaps(row: RowReading) -> np.ndarray:
    letters = row.chart.letters
    return (
        letters["left"][[word[0] for word in row.words[1:]]] - letters["right"][[word[-1] for word in row.words[:-1]]]
    )


def _is_spaced(row: RowReading, least: float, reader: RowReader) -> bool:
    """Whether what the row takes for its letter gap is a word gap on this page. A listed word is only spread out."""
    words = [row.chart.letters["symbol"][word].tolist() for word in row.words]
    if any(len(word) >= _SHORTEST_LISTED and reader.strings.is_listed(word) for word in words):
        return False
    are_letters = [reader.model.symbols[symbol].isalpha() for word in words for symbol in word]
    return row.usual[0] > max(least, _SPACED_LETTERS * (2 * sum(are_letters) > len(are_letters)))


def _lone_dash(ink: Ink, row: RowReading, reader: RowReader) -> RowReading | None:
    """A level line is a rule among other ink, and marks alone make no string. If it is all the ink, it is a mark."""
    if row.words or row.is_refused or len(row.chart.paths.starts) != 2:
        return None
    width, height = np.ptp(row.chart.trace.samples, axis=0)
    if not width > _DASH_LENGTH * height:
        return None
    alone = reader.read_letter(_afresh(ink, row.chart, row.usual))
    return alone if alone.words and alone.chart.letters["is_mark"][alone.words[0][0]] else None


def _afresh(ink: Ink, chart: RowChart, usual: Usual) -> RowChart:
    fresh = RowChart(ink, chart.paths, chart.row, chart.is_cloud)
    fresh.usual = usual
    return fresh
