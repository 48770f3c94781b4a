"""Reads a few of a row's paths by themselves and at their own scale, as if they had been given as one letter.

A row's geometry and its learned terms expect letters of the row's height, with nothing over or under them.
"""

from collections.abc import Sequence

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.bindings.layout.compose import measure_covers
from hwrec.bindings.layout.records import LETTER, Forms, Search
from hwrec.bindings.row_chart import RowChart
from hwrec.bindings.row_steps import STRING_FLOOR, curve_stages
from hwrec.bindings.symbols import SymbolTable
from hwrec.engine.chart import aggregate
from hwrec.geometry.covers import Covers
from hwrec.geometry.row import letter_row
from hwrec.grammar.model import Model
from hwrec.ratios.perceptron import ABSENT
from hwrec.ratios.setting import SETTING

MOST_SPAN = 62  # pieces from a letter's first to its last, which have to fit the bits of a mask
_NO_SHAPE = -30.0  # bits, for covers that the shape term was not asked about in their row


class Closeups:
    def __init__(self, model: Model) -> None:
        self.model, self.stages = model, curve_stages(model)

    def chart(self, chart: RowChart, pieces: Sequence[int]) -> RowChart | None:
        """None unless the pieces are whole paths."""
        if alone := self._grown(chart, pieces):
            alone.survey(self.model, whole=True)
        return alone

    def bare_chart(self, chart: RowChart, pieces: Sequence[int], shapes: Floats) -> RowChart | None:
        """The same with given ratios, (1, outputs), in place of the learned term's."""
        if alone := self._grown(chart, pieces):
            alone.covers = alone.propose(ABSENT, whole=True)
            alone.shapes = shapes[: len(alone.covers.settings)]
        return alone

    def _grown(self, chart: RowChart, pieces: Sequence[int]) -> RowChart | None:
        members = np.unique(chart.pieces["member"][pieces])
        if np.isin(chart.pieces["member"], members).sum() != len(pieces):
            return None
        ink, paths, row, _, is_cloud = chart.scene
        alone = RowChart(ink, paths, letter_row(paths, row.members[members], row.angle), is_cloud)
        aggregate(self.stages, alone)
        return alone

    def symbols(self, alone: RowChart, forms: Forms, allowed: Flags, margin: float) -> SymbolTable:
        matches = alone.compose(alone.covers, alone.shapes, forms, Search(allowed, margin, STRING_FLOOR))
        return SymbolTable(self.model, matches, alone.covers, alone.pieces, alone.curve_table, alone.junctions)

    def best_of(self, alone: RowChart, rows: Sequence[int]) -> SymbolTable:
        """At most one symbol: the best by some rows of the table of forms, which all read the same."""
        forms = self.model.forms._replace(form_starts=np.array([0, len(rows)]), forms=self.model.forms.forms[rows])
        table = self.symbols(alone, forms, np.ones(1, bool), np.inf)
        table.matches.letters["form"] = np.array(rows)[table.matches.letters["form"]]
        return table


def letter_records(chart: RowChart, model: Model, covers: Sequence[Sequence[int]]) -> np.ndarray:
    """Adds covers to a chart, and returns a LETTER for each with all that does not depend on its symbol."""
    (starts, members), letters = flat(covers), np.zeros(len(covers), LETTER)
    shapes = np.full((len(covers), chart.shapes.shape[1]), _NO_SHAPE, np.float32)
    first = chart.add_covers(Covers(starts, members, np.zeros((len(covers), SETTING), np.float32)), shapes)
    measure_covers(chart.stock, chart.covers, first, model.forms.prices, letters)
    return letters


def flat(covers: Sequence[Sequence[int]]) -> tuple[Ints, Ints]:
    """The starts and members of Covers."""
    return np.cumsum([0, *map(len, covers)]), np.array([piece for cover in covers for piece in cover], np.int64)
