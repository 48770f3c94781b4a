"""The `columns` binding: blocks to either side of a gutter are read down one side, and then down the other."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from statistics import median

from hwrec.bindings.blocks.chart import Block, PageBinding, PageChart
from hwrec.bindings.blocks.order import ACROSS, DOWN, in_reading_order, parted
from hwrec.grammar.schema import Columns

LEAST_LINES = 2  # of a column
_LONGEST_RUN = 50  # bands: bounds the work on an endless page


@dataclass(eq=False)
class ColumnSet(Block):
    columns: list[list[Block]]


class ComposeColumns(PageBinding[Columns]):
    def compose(self, chart: PageChart) -> Iterator[Block]:
        """A run of bands begins and ends with one that has blocks side by side, so that a footer is in no column."""
        bands, first = parted(chart.blocks, DOWN), 0
        while first < len(bands):
            run, end = list[Block](), first
            for last in range(first, min(first + _LONGEST_RUN, len(bands))):
                run += bands[last]
                if len(parted(run, ACROSS)) < 2 or any(one.declared.label not in self.labels for one in bands[last]):
                    break
                end = last + 1 if len(parted(bands[last], ACROSS)) > 1 else end
            columns = [in_reading_order(column) for column in parted([*chain(*bands[first:end])], ACROSS)]
            first = max(end, first + 1)
            if columns and all(sum(len(block.lines) for block in column) >= LEAST_LINES for column in columns):
                node = self.node({"gutters": self.rule.saves * (len(columns) - 1)}, gutters=_gutters(columns))
                yield ColumnSet(self.declared, node, [*chain(*columns)], columns)


def _gutters(columns: list[list[Block]]) -> list[float]:
    """In letter heights, at their narrowest."""
    height = median(cells[0].height for block in chain(*columns) for cells in block.lines)
    return [
        round((min(block.box[0] for block in right) - max(block.box[2] for block in left)) / height, 2)
        for left, right in pairwise(columns)
    ]
