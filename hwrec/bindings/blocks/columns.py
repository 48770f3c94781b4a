"""The `columns` binding: blocks to either side of a gutter are read down one side, and then down the other."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from statistics import median

from hwrec.bindings.blocks.chart import Block, PageBinding, PageChart
from hwrec.bindings.blocks.lines import link_between
from hwrec.bindings.blocks.order import ACROSS, DOWN, in_reading_order, parted
from hwrec.grammar.schema import Columns

LEAST_LINES = 2  # of a column
_NEXT_LINE = 1.3  # times the usual leading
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
                if len(parted(bands[last], ACROSS)) > 1 or (
                    first < end == last and _goes_on([*chain(*bands[first:end])], bands[last])
                ):
                    end = last + 1
            columns = [in_reading_order(column) for column in parted([*chain(*bands[first:end])], ACROSS)]
            first = max(end, first + 1)
            if columns and all(sum(len(block.lines) for block in column) >= LEAST_LINES for column in columns):
                node = self.node({"gutters": self.rule.saves * (len(columns) - 1)}, gutters=_gutters(columns))
                yield ColumnSet(self.declared, node, [*chain(*columns)], columns)


def _goes_on(above: list[Block], band: list[Block]) -> bool:
    """Whether a band follows at the leading of the lines above it, with no blank line."""
    drops = [link_between(one[0], other[0]).drop for block in above for one, other in pairwise(block.lines)]
    drop = min(block.lines[0][0].middle for block in band) - max(block.lines[-1][0].middle for block in above)
    return bool(drops) and drop < _NEXT_LINE * median(drops)


def _gutters(columns: list[list[Block]]) -> list[float]:
    """In letter heights, at their narrowest."""
    height = median(cells[0].height for block in chain(*columns) for cells in block.lines)
    return [
        round((min(block.box[0] for block in right) - max(block.box[2] for block in left)) / height, 2)
        for left, right in pairwise(columns)
    ]
