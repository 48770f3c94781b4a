"""Reads a whole sample: geometry proposes rows, each is read, and selection chooses among rivals."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from hwrec.arrays import Flags
from hwrec.bindings.row_chart import RowChart
from hwrec.geometry.page.aside import Aside, SetAside, add_aside
from hwrec.geometry.page.sheet import (
    Sheet,
    propose_letter,
    propose_rows,
    sheet_of_cloud,
    sheet_of_strokes,
    without_doodles,
)
from hwrec.geometry.paths import Paths
from hwrec.geometry.row import Row, text_row
from hwrec.grammar.model import Model
from hwrec.ink.sample import Ink
from hwrec.reading.page.own_symbols import join_parts
from hwrec.reading.page.passages import read_passage
from hwrec.reading.page.rivals import ROW_BITS, Passage, SheetReader
from hwrec.reading.page.second_look import with_second_look
from hwrec.reading.page.strikes import scratch_out, struck_words
from hwrec.reading.page.turns import best_turn
from hwrec.reading.row_reader import RowReader, RowReading

if TYPE_CHECKING:
    from hwrec.reading.page.figures import Figures

_SKIP_BITS = 15.0  # the price of supposing that the pen skips
_FLAWLESS_SHAPE, _FLAWLESS_LETTER = 7.0, 4.0  # bits for each letter of a row, and for ink that is one letter


@dataclass(slots=True)
class PageReading:
    ink: Ink
    paths: Paths
    rows: list[RowReading]  # at least one, in reading order
    struck: list[list[bool]]  # for each word of each row
    drops_struck: bool
    aside: SetAside = field(default_factory=dict)  # every path that is in no row
    is_y_up: bool = False  # its mirror image reads clearly better
    angle: float = 0.0  # radians, clockwise, by which the writing was found to be turned
    figures: "Figures | None" = None


def lay_rows(ink: Ink, model: Model, expect: str, is_cloud: bool) -> tuple[Paths, list[Row]]:
    """The rows that are read first, before any rival."""
    sheet = sheet_of(ink, model, expect, is_cloud)
    if expect == "letter":
        return sheet.paths, [propose_letter(sheet)[0]]
    return sheet.paths, propose_rows(sheet, without_doodles(sheet, sheet.members, 0.0)[0], 0.0, expect == "word")


def sheet_of(ink: Ink, model: Model, expect: str, is_cloud: bool) -> Sheet:
    if is_cloud:
        return sheet_of_cloud(ink.points, model.reach, expect == "letter")
    return sheet_of_strokes(ink.points, ink.starts)._replace(has_small_letters=model.context is not None)


def read_as_curves(ink: Ink, reader: RowReader) -> PageReading:
    """Ink that is known to be no writing."""
    is_cloud = ink.is_cloud or reader.options.ignore_strokes
    sheet = sheet_of(ink, reader.model, "text", is_cloud)
    chart = RowChart(ink, sheet.paths, text_row(sheet.paths, sheet.members), is_cloud)
    return PageReading(ink, sheet.paths, [reader.read_curves(chart)], [[]], False, sheet.strays)


def read_page(ink: Ink, reader: RowReader) -> PageReading:
    return read_pages([ink], reader)[0]


def read_pages(inks: Sequence[Ink], reader: RowReader) -> list[PageReading]:
    """Each ink has at least one point. Lone letters, which have no rivals, are read together."""
    options, pages, letters = reader.options, {}, {}
    # A pattern describes one field, whatever its letters' levels.
    expect = "word" if options.shape is not None and options.expect == "text" else options.expect
    clouds = [ink.is_cloud or options.ignore_strokes for ink in inks]
    sheets = [sheet_of(ink, reader.model, expect, is_cloud) for ink, is_cloud in zip(inks, clouds, strict=True)]
    for k, sheet in enumerate(sheets):
        is_spiral = sheet.is_spiral
        if is_spiral or (expect == "letter" and not sheet.skips):
            row, aside = propose_letter(sheet)
            chart = RowChart(inks[k], sheet.paths, row, clouds[k])
            pages[k] = PageReading(inks[k], sheet.paths, [], [[]], False, aside | sheet.strays)
            if is_spiral:
                pages[k].rows = [reader.read_curves(chart)]
            else:
                letters[k] = chart
        else:
            pages[k] = _read_rivals(SheetReader(inks[k], sheet, reader, clouds[k], expect))
    for k, reading in zip(letters, reader.read_letters(list(letters.values())), strict=True):
        pages[k].rows, pages[k].struck = [reading], [[False] * len(reading.words)]
    return list(pages.values())


def _read_rivals(source: SheetReader) -> PageReading:
    ink, reader, expect, options = source.ink, source.reader, source.expect, source.reader.options
    source, passage = _first_reading(source)
    sheet = source.sheet
    if expect != "letter" and reader.has_own_symbols:
        passage = join_parts(source, passage)
    passage, is_y_up = (passage, False) if expect == "letter" else best_turn(source, passage)
    drawing = None
    if expect != "letter" and reader.model.has_figures:
        from hwrec.reading.page.figures import Drawing  # most grammars have none

        passage = (drawing := Drawing(source, passage)).passage
    rows, aside = with_second_look(ink, [read.reading for read in passage.rows], reader), passage.aside | sheet.strays
    figures = drawing.with_text(rows) if drawing else None
    struck = [
        [False] * len(reading.words) if read.is_complete else struck_words(reading, loose_pieces(reading))
        for read, reading in zip(passage.rows, rows, strict=True)
    ]
    if (scratches := aside.pop(Aside.SCRATCH, None)) is not None:
        is_used = scratch_out(sheet, rows, struck, scratches)
        add_aside(aside, Aside.SCRATCH, scratches[is_used])
        add_aside(aside, Aside.UNREAD, scratches[~is_used])
    is_correction = options.struck == "auto" and not all(flag for flags in struck for flag in flags)
    drops_struck = options.struck == "drop" or is_correction
    return PageReading(ink, sheet.paths, rows, struck, drops_struck, aside, is_y_up, passage.angle, figures)


def _first_reading(source: SheetReader) -> tuple[SheetReader, Passage]:
    """Where the pen may have skipped and the reading is flawed, the joined paths are read too."""
    passage = read_passage(source, source.sheet.members, 0.0)
    joined, enough = source, _FLAWLESS_LETTER if source.expect == "letter" else _FLAWLESS_SHAPE
    while joined.sheet.skips and passage.mean_shape < enough:
        joined = source._replace(sheet=joined.sheet.joined())
        rival = read_passage(joined, joined.sheet.members, 0.0)
        if _merit(rival) - _SKIP_BITS > _merit(passage):
            source, passage = joined, rival
        elif passage.mean_shape > 0:  # only junk is worth bolder joins, once the careful ones have failed
            break
    return source, passage


def _merit(passage: Passage) -> float:
    """Fragments save bits as letters of their own too, so here the letters' shapes count once more."""
    return passage.saving - ROW_BITS * len(passage.rows) + passage.shape


def loose_pieces(reading: RowReading) -> Flags:
    chart = reading.chart
    is_loose = np.ones(len(chart.pieces), bool)
    if reading.words:
        is_taken = np.zeros(len(chart.covers.settings), bool)
        is_taken[chart.letters["cover"][[letter for word in reading.words for letter in word]]] = True
        is_loose[chart.covers.members[is_taken.repeat(np.diff(chart.covers.starts))]] = False
    return is_loose


def word_texts(reading: RowReading, symbols: tuple[str, ...]) -> list[str]:
    spelled = reading.chart.letters["symbol"].tolist() if reading.words else []
    return ["".join([symbols[spelled[letter]] for letter in word]) for word in reading.words]


def line_texts(page: PageReading, symbols: tuple[str, ...]) -> tuple[list[str], tuple[str, ...]]:
    """The text of each row, and the struck words that it leaves out."""
    lines, left_out = [], []
    for reading, flags in zip(page.rows, page.struck, strict=True):
        words = word_texts(reading, symbols)
        if page.drops_struck:
            left_out += [word for word, flag in zip(words, flags, strict=True) if flag]
            words = [word for word, flag in zip(words, flags, strict=True) if not flag]
        lines.append(" ".join(words))
    return lines, tuple(left_out)
