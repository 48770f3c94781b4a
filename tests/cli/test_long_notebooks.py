"""Memory does not grow with the number of pages, and a long page keeps little for each row."""

import gc

import numpy as np
import pytest
from made_pages import everything
from writing import write

from hwrec import Recognizer
from hwrec.bindings import row_chart
from hwrec.ink.build import ink_from_strokes
from hwrec.reading.page.pages import read_page
from hwrec.reading.row_reader import RowReader


@pytest.mark.parametrize("grammar", ["capitals", "handwriting"])
def test_a_page_is_freed_without_the_garbage_collector(grammar, request):
    """Its few objects would not start a collection, but they hold megabytes."""
    recognizer = Recognizer(grammar)
    recognizer.recognize(everything()).to_dict()  # loading leaves cycles of its own
    request.addfinalizer(gc.enable)
    gc.disable()
    gc.collect()
    recognizer.recognize(everything()).to_dict()
    assert gc.collect() == 0


def test_long_ink_keeps_fewer_letters_and_reads_the_same(monkeypatch):
    recognizer, strokes = Recognizer("capitals", ignore_strokes=True), write("MAKE THE\nFIRST ONE", gap=0.02)

    def read():
        page = read_page(ink_from_strokes(strokes), RowReader(recognizer.model, recognizer.options))
        spare = sum(row.chart.letters.base is not None for row in page.rows)
        return recognizer.recognize(strokes).to_dict(), np.sum([len(row.chart.shapes) for row in page.rows]), spare

    record, covers, _ = read()
    monkeypatch.setattr(row_chart, "_MANY_PATHS", 0)
    long_record, long_covers, spare = read()
    assert long_record == record
    assert long_covers < covers / 2 and not spare
