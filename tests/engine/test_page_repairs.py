"""What is put right once a first reading has shown a page's writing. Each test starts from a faulty one."""

import numpy as np
from made_pages import drawn
from writing import write

from hwrec.geometry.page.aside import Aside
from hwrec.geometry.page.sheet import sheet_of_strokes
from hwrec.geometry.row import text_row
from hwrec.ink.build import ink_from_strokes
from hwrec.reading.options import Options
from hwrec.reading.page.parting import part_page
from hwrec.reading.page.rivals import Passage, SheetReader
from hwrec.reading.row_reader import RowReader, word_texts


def repaired(recognizer, strokes, first_row_of):
    """`first_row_of` gives, for a path's place, the number of its first row, or None to set it aside."""
    ink, reader = ink_from_strokes(strokes), RowReader(recognizer.model, Options())
    sheet = sheet_of_strokes(ink.points, ink.starts)
    source = SheetReader(ink, sheet, reader, False, "text")
    owners = np.array([first_row_of(*ink.points[point]) for point in sheet.paths.source[sheet.paths.starts[:-1]]])
    rows = [source.read(text_row(sheet.paths, np.flatnonzero(owners == k))) for k in sorted(set(owners) - {None})]
    aside = {Aside.DRAWING: np.flatnonzero(np.equal(owners, None))} if None in owners else {}
    passage, _ = part_page(source, Passage(rows, aside, 0.0))
    return [" ".join(word_texts(read.reading, reader.model.symbols)) for read in passage.rows]


def test_a_word_that_was_left_out_of_its_line_is_put_back(alphanumeric):
    strokes = write("BROWN") + write("HORSES", origin=(560, 0)) + write("JUMP", origin=(1220, 0))
    assert repaired(alphanumeric, strokes, lambda x, y: int(520 < x < 1180)) == ["BROWN HORSES JUMP"]


def test_a_line_that_was_set_aside_with_a_drawing_is_read(alphanumeric):
    strokes = [*write("GOOD MORNING\nBROWN HORSES"), drawn((-100, 150), (-100, 900))]
    assert repaired(alphanumeric, strokes, lambda x, y: 0 if y < 140 else None) == ["GOOD MORNING", "BROWN HORSES"]
