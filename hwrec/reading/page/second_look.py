"""Reads a row again where the rest of its page tells what the row alone cannot."""

import numpy as np

from hwrec.bindings.row_chart import RowChart
from hwrec.bindings.spacing import UNKNOWN_GAPS, Usual, usual_gaps
from hwrec.grammar.model import Model
from hwrec.ink.sample import Ink
from hwrec.reading.row_reader import RowReader, RowReading

# Letter heights between symbols from which they may be words. Letters in boxes stand further apart than digits do.
_SPACED_DIGITS, _SPACED_LETTERS = 0.7, 1.2
_WIDER_THAN_LETTER_GAP, _SHARE_OF_WORD_GAP = 0.45, 0.7
_SHORTEST_LISTED = 3  # letters: any two may be in the list by chance
_DASH_LENGTH = 3.0  # times its height
_MIDDLE = 0.4, 0.7  # of a row, where capitals run from 0 to 1
_SPARE_INK = 0.8  # letter heights that a lone mark may have no part for
_MOST_MISREAD, _NEARLY_ALL = 3, 0.8  # letters that a lone mark may be taken for, and its share of the ink


def with_second_look(ink: Ink, rows: list[RowReading], reader: RowReader) -> list[RowReading]:
    if len(rows) == 1:
        return [_lone_mark(ink, rows[0], reader) or rows[0]]
    usuals = list(map(_usual, rows))
    is_wide = [usual[0] > _SPACED_DIGITS for usual in usuals]
    telling = [k for k, row in enumerate(rows) if len(row.words) > 1 and not is_wide[k]]
    if not (telling and any(is_wide)):
        return rows
    usual: Usual = tuple(np.median([usuals[k] for k in telling], axis=0).tolist())
    word_gap = float(np.median(np.concatenate([_word_gaps(rows[k]) for k in telling])))
    least = max(usual[0] + _WIDER_THAN_LETTER_GAP, _SHARE_OF_WORD_GAP * word_gap)
    return [
        reader.read_strings(_spaced(ink, row, usual, least)) if wide and _is_spaced(row, least, reader) else row
        for row, wide in zip(rows, is_wide, strict=True)
    ]


def _usual(row: RowReading) -> Usual:
    """The context term judges gaps without it, so there it is worked out only now."""
    if row.usual is UNKNOWN_GAPS and len(row.steps):
        return usual_gaps(row.chart.letters, row.steps["letter"].copy())
    return row.usual


def _spaced(ink: Ink, row: RowReading, usual: Usual, least: float) -> RowChart:
    fresh, read = _afresh(ink, row.chart, usual), row.symbols
    fresh.after_spaces = read["first"][1:][read["left"][1:] - read["right"][:-1] > least]
    return fresh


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
    return _usual(row)[0] > max(least, _SPACED_LETTERS * (2 * sum(are_letters) > len(are_letters)))


def _lone_mark(ink: Ink, row: RowReading, reader: RowReader) -> RowReading | None:
    """In a row a mark needs its place beside letters, and a level line is a rule. All the ink, though, may be one."""
    if row.is_refused or len(row.chart.row.members) < len(row.chart.paths.starts) - 1:
        return None
    is_dash = _is_dash(row)
    if not (is_dash or (reader.model.context and _looks_like_mark(row, reader.model))):
        return None
    told = [symbol for k, symbol in enumerate(reader.model.symbols) if reader.allowed[k] and _is_told(reader.model, k)]
    reader = reader.keeping_to("".join(told)) if is_dash and told and reader.model.context else reader
    alone = reader.read_letter(_afresh(ink, row.chart, row.usual))
    if not (alone.words and (letter := alone.chart.letters[alone.words[0][0]])["is_mark"]):
        return None
    price = reader.model.forms.prices[int(row.chart.is_cloud)]
    is_whole = -letter["absorbed"] < _SPARE_INK * price["parts"] * price["absorbed"]
    return alone if is_dash or (reader.model.symbols[letter["symbol"]] in told and is_whole) else None


def _is_told(model: Model, symbol: int) -> bool:
    """Whether it is a mark that its shape tells. A quote or an underscore needs its level, and alone has none."""
    form = model.forms.forms[model.forms.form_starts[symbol]]
    return bool(form["is_mark"] and form["top"] < _MIDDLE[1] and form["bottom"] > _MIDDLE[0])


def _is_dash(row: RowReading) -> bool:
    if row.words or len(row.chart.row.members) > 1:
        return False
    width, height = np.ptp(row.chart.trace.samples, axis=0)
    return bool(width > _DASH_LENGTH * height)


def _looks_like_mark(row: RowReading, model: Model) -> bool:
    """Whether the context term's best reading of the row is one mark."""
    chart = row.chart
    if sum(map(len, row.words)) > _MOST_MISREAD or not len(chart.shapes):
        return False
    cover, output = np.unravel_index(chart.shapes.argmax(), chart.shapes.shape)
    members = chart.covers.members[chart.covers.starts[cover] : chart.covers.starts[cover + 1]]
    is_mark = model.forms.forms["is_mark"][model.forms.forms["shape"] == output].any()
    return bool(is_mark and chart.pieces["ink"][members].sum() > _NEARLY_ALL * chart.pieces["ink"].sum())


def _afresh(ink: Ink, chart: RowChart, usual: Usual) -> RowChart:
    fresh = RowChart(ink, chart.paths, chart.row, chart.is_cloud)
    fresh.usual = usual
    return fresh
