"""The chart of a page. It starts from what was selected in each row, and its rules compose across rows."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Protocol

from hwrec.bindings.row_chart import RowChart
from hwrec.engine.chart import Chart
from hwrec.engine.objects import Candidate


class SelectedRow(Protocol):
    @property
    def chart(self) -> RowChart: ...

    @property
    def chosen(self) -> list[Candidate]: ...


class PageChart(Chart):
    """A cover has the bits of each row's own covers, one row after another."""

    def __init__(self, rows: Sequence[SelectedRow]) -> None:
        super().__init__()
        self.rows = rows
        self.shifts = [0, *accumulate(len(row.chart.pieces) + 1 for row in rows)]

    def of_row(self, number: int) -> Iterator[Candidate]:
        return (one._replace(cover=one.cover << self.shifts[number]) for one in self.rows[number].chosen)

    def candidates(self) -> list[Candidate]:
        return [one for number in range(len(self.rows)) for one in self.of_row(number)] + super().candidates()
