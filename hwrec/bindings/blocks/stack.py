"""The `stack` binding: blocks, and lines that are in none, make a page."""

from collections.abc import Iterator
from itertools import pairwise

from hwrec.bindings.blocks.chart import Block, PageBinding, PageChart
from hwrec.bindings.blocks.lines import Line
from hwrec.bindings.blocks.order import in_reading_order
from hwrec.grammar.schema import Stack


class StackBlocks(PageBinding[Stack]):
    def compose(self, chart: PageChart) -> Iterator[Block]:
        blocks = chart.outermost(self.labels)
        found: list[Block | Line] = [line for line in chart.lines_outside(blocks) if line.labels <= self.labels]
        members = in_reading_order(found + blocks)
        if sum(len(member.lines) for member in members) > 1:
            pairs = [(one.lines[-1][0], other.lines[0][0]) for one, other in pairwise(members)]
            yield Block(self.declared, self.stacked(self.rule.distribution, pairs), members)
