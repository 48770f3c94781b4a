"""Reads a whole sample: geometry proposes rows, each is read, and selection chooses among rivals."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import TYPE_CHECKING

import numpy as np

from hwrec.bindings.row_chart import RowChart
from hwrec.geometry.page.aside import Aside, SetAside, add_aside
from hwrec.geometry.page.layers import are_straight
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
from hwrec.reading.row_reader import RowReader, RowReading, loose_pieces, word_texts

if TYPE_CHECKING:
    from hwrec.bindings.blocks.drawn import DrawnInk
    from hwrec.reading.page.figures import Figures

_SOUND_SHAPE = 5.0  # bits for each letter
_PATHS_IN_LETTER = 3  # at most, on average
_MANY_LINES = 8  # straight paths with no others, which may be hatching
_SKIP_BITS = 15.0  # the price of supposing that the pen skips
_FLAWLESS_SHAPE, _FLAWLESS_LETTER = 7.0, 4.0  # bits for each letter of a row, and for ink that is one letter
_IN_CONTEXT = 5.5, 3.0  # a flawless letter and that price under the context term, which gives a letter at most 6.6 bits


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
    drawings: "Sequence[DrawnInk]" = ()
    heads: Mapping[int, int] = field(default_factory=dict)  # for a row that goes on a line of the text, its first row

    def line_numbers(self, rows: Iterable[int]) -> dict[int, int]:
        """For some rows in order, their lines in a text of only those, from 0."""
        numbers: dict[int, int] = {}
        return {row: numbers.setdefault(self.heads.get(row, row), len(numbers)) for row in rows}

    def lines_of(self, texts: Sequence[str]) -> str:
        """A text for each row, joined into that of the page."""
        if not self.heads:
            return "\n".join(filter(None, texts))
        numbers = self.line_numbers(row for row, text in enumerate(texts) if text)
        return "\n".join(" ".join(texts[row] for row in rows) for _, rows in groupby(numbers, numbers.get))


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
    passage, is_y_up = (passage, False) if expect == "letter" else best_turn(source, passage, sheet.members)
    drawing = None
    if expect != "letter" and reader.model.has_figures:
        from hwrec.reading.page.figures import Drawing  # most grammars have none

        passage = (drawing := Drawing(source, passage)).passage
    drawings: list[DrawnInk] = []
    # A grammar's own figures have parted the page already, and hold its labels.
    if expect == "text" and not (drawing and drawing.board.cover) and _may_have_parts(sheet, passage):
        from hwrec.reading.page.parting import part_page  # a plain row needs none of it

        passage, drawings = part_page(source, passage)
    rows, aside = [read.reading for read in passage.rows], passage.aside | sheet.strays
    if passage.letters or not drawings:
        rows = with_second_look(ink, rows, reader)
    figures = drawing.with_text(rows) if drawing else None
    struck = [
        [False] * len(reading.words) if read.is_complete else struck_words(reading, loose_pieces(reading))
        for read, reading in zip(passage.rows, rows, strict=True)
    ]
    if (scratches := aside.pop(Aside.SCRATCH, None)) is not None:
        is_used = scratch_out(sheet, rows, struck, scratches)
        add_aside(aside, Aside.SCRATCH, scratches[is_used])
        is_drawn = np.isin(scratches, [path for drawn in drawings for path in drawn.paths])
        add_aside(aside, Aside.DRAWING, scratches[~is_used & is_drawn])
        add_aside(aside, Aside.UNREAD, scratches[~is_used & ~is_drawn])
    is_correction = options.struck == "auto" and not all(flag for flags in struck for flag in flags)
    drops_struck = options.struck == "drop" or is_correction
    page = PageReading(ink, sheet.paths, rows, struck, drops_struck, aside, is_y_up, passage.angle, figures, drawings)
    return _in_reading_order(page, reader) if len(rows) > 1 else page


def _may_have_parts(sheet: Sheet, passage: Passage) -> bool:
    """One row has none if all its ink is in good letters, unless it may be hatching or begin with a box or an arrow."""
    words, members = passage.rows[0].reading.words, passage.rows[0].row.members
    if len(passage.rows) > 1 or passage.aside:
        return True
    is_many = len(members) > _PATHS_IN_LETTER * max(passage.letters, 2)
    is_flawed = passage.mean_shape < _SOUND_SHAPE or not passage.rows[0].is_complete
    if len(members) >= _MANY_LINES and are_straight(sheet, members).all():
        return True
    return (len(words) > 1 and (len(words[0]) == 1 or is_flawed)) or (is_flawed and is_many)


def _in_reading_order(page: PageReading, reader: RowReader) -> PageReading:
    from hwrec.reading.page.arranging import arrange

    lines = arrange(page.rows, page.drawings, page.angle, reader).lines
    order = [row for line in lines for row in line]
    order += sorted(set(range(len(page.rows))).difference(order))
    page.rows, page.struck = [page.rows[row] for row in order], [page.struck[row] for row in order]
    places = {row: place for place, row in enumerate(order)}
    page.heads = {places[row]: places[line[0]] for line in lines for row in line[1:]}
    if page.figures:
        page.figures = page.figures._replace(rows=[page.figures.rows[row] for row in order])
    return page


def _first_reading(source: SheetReader) -> tuple[SheetReader, Passage]:
    """Where the pen may have skipped and the reading is flawed, the joined paths are read too."""
    passage = read_passage(source, source.sheet.members, 0.0)
    joined, enough, price = source, _FLAWLESS_SHAPE, _SKIP_BITS
    if source.expect == "letter":
        enough, price = _IN_CONTEXT if source.reader.model.context else (_FLAWLESS_LETTER, _SKIP_BITS)
    while joined.sheet.skips and passage.mean_shape < enough:
        joined = source._replace(sheet=joined.sheet.joined())
        rival = read_passage(joined, joined.sheet.members, 0.0)
        if _merit(rival) - price > _merit(passage):
            source, passage = joined, rival
        elif passage.mean_shape > 0:  # only junk is worth bolder joins, once the careful ones have failed
            break
    return source, passage


def _merit(passage: Passage) -> float:
    """Fragments save bits as letters of their own too, so here the letters' shapes count once more."""
    return passage.saving - ROW_BITS * len(passage.rows) + passage.shape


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
