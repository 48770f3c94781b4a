"""The steps that spare a row costly work, each against the plain way to its answer."""

import numpy as np
import pytest
from writing import write

from hwrec.geometry.divisions import shortfalls_of
from hwrec.geometry.pieces import PIECE
from hwrec.ink.build import ink_from_strokes
from hwrec.kernels import kernel
from hwrec.reading import row_reader
from hwrec.reading.page.pages import read_page

PIECES, PER_INK = 9, 2.0
shortfalls = kernel(shortfalls_of.py_func)


def divisions(covers, taken=frozenset(), start=0):
    yield []
    for k in range(start, len(covers)):
        if taken.isdisjoint(covers[k]):
            yield from ([k, *rest] for rest in divisions(covers, taken | {*covers[k]}, k + 1))


@pytest.mark.parametrize("seed", range(5))
def test_a_shortfall_is_that_of_the_best_division_with_the_cover(seed):
    random = np.random.default_rng(seed)
    covers = [random.choice(PIECES, random.integers(1, 4), replace=False).tolist() for _ in range(16)]
    pieces, savings = np.zeros(PIECES, PIECE).view(np.recarray), random.normal(0, 5, len(covers))
    pieces.ink = random.uniform(0.1, 2, PIECES)
    worths = savings + [PER_INK * pieces.ink[cover].sum() for cover in covers]
    totals = [(worths[division].sum(), division) for division in divisions(covers)]
    expected = [max(totals)[0] - max(total for total, own in totals if k in own) for k in range(len(covers))]
    starts, members = np.cumsum([0, *map(len, covers)]), np.concatenate(covers)
    found = shortfalls(starts, members, savings, PER_INK, pieces.view(np.ndarray), 100.0)
    assert found[: len(covers)] == pytest.approx(expected)


def test_only_competitive_covers_are_weighed_and_matched(capitals, monkeypatch):
    def read():
        reader = row_reader.RowReader(capitals.model, capitals.options)
        return read_page(ink_from_strokes(write("THEM FAKE", gap=0.03)), reader).rows[0]

    pruned = read()
    monkeypatch.setattr(row_reader, "_SHORTFALL", np.inf)
    whole = read()
    assert pruned.symbols["saving"] == pytest.approx(whole.symbols["saving"])
    assert len(pruned.chart.shapes) < len(whole.chart.shapes)
    assert len(pruned.chart.letters) < len(whole.chart.letters)
