"""Runs the rules of a page over its rows, and gives the order in which they are read."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hwrec.bindings.blocks.chart import Block, PageChart
from hwrec.bindings.blocks.drawn import DrawnInk
from hwrec.bindings.blocks.lines import Line, placed
from hwrec.bindings.blocks.order import in_reading_order
from hwrec.engine.chart import interpret
from hwrec.reading.row_reader import RowReader, RowReading, word_texts


class Arrangement(NamedTuple):
    members: list[Block | Line]  # what was selected, and the lines that are in none of that, in the order of reading

    @property
    def blocks(self) -> Iterator[Block]:
        """At any depth."""
        waiting = list(self.members)
        while waiting:
            if isinstance(block := waiting.pop(), Block):
                waiting += block.members
                yield block

    @property
    def energy(self) -> float:
        return sum(block.node.energy for block in self.blocks)

    @property
    def lines(self) -> list[list[int]]:
        """The rows in each line of the text."""
        return [[row for line in cells for row in line.rows] for member in self.members for cells in member.lines]


def arrange(rows: Sequence[RowReading], drawings: Sequence[DrawnInk], angle: float, reader: RowReader) -> Arrangement:
    lines = [_line(k, reading, angle, reader) for k, reading in enumerate(rows) if reading.words and reading.chosen]
    chart = PageChart(lines, drawings)
    chosen = interpret(reader.page_stages, chart, reader.options.restarts, reader.options.seed)
    blocks = [one.ref.table for one in chosen if isinstance(one.ref.table, Block)]
    return Arrangement(in_reading_order([*blocks, *chart.lines_outside(blocks)]))


def _line(number: int, reading: RowReading, angle: float, reader: RowReader) -> Line:
    chart = reading.chart
    strings = [one.ref for one in reading.chosen if one.ref.table is chart.strings]
    labels = frozenset(ref.table.derivation(ref.row).node.label for ref in strings)
    text = " ".join(word_texts(reading, reader.model.symbols))
    letters = reading.symbols
    return Line((number,), *placed(letters, chart.row, angle), text, labels, reading.chosen, letters)
