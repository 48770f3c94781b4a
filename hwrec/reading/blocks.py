"""The blocks of a page, as a result shows them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from hwrec.bindings.blocks import chart
from hwrec.bindings.blocks.columns import ColumnSet
from hwrec.bindings.blocks.lines import Line
from hwrec.bindings.blocks.lists import Item, ItemList
from hwrec.bindings.blocks.tables import Grid
from hwrec.engine.nodes import box_around
from hwrec.grammar.schema import Form, Label, Stack
from hwrec.reading.page.arranging import arrange
from hwrec.reading.page.pages import PageReading
from hwrec.reading.result import Block, ListItem, Marker, Word
from hwrec.reading.row_reader import RowReader

_MARKERS: dict[Form, Marker] = {"spot": "bullet", "dash": "bullet", "square": "open", "ticked-square": "ticked"}


def page_blocks(page: PageReading, reader: RowReader, texts: Sequence[str], words: Sequence[Word]) -> list[Block]:
    """`texts` has one for each row. A line that is in no block is a paragraph."""
    ends = [0, *accumulate(len(reading.words) for reading in page.rows)]

    def text_of(lines: Sequence[Line]) -> str:
        return " ".join(texts[row] for line in lines for row in line.rows if texts[row])

    def item_of(item: Item) -> ListItem:
        text = "\n".join(filter(None, (text_of([line]) for line in item.lines)))
        if item.marker:
            return ListItem(_MARKERS[item.marker.form], "", text, item.level)
        marker: Marker = "number" if any(map(str.isalnum, item.leader)) else "bullet"
        return ListItem(marker, item.leader, text.removeprefix(item.leader).lstrip(), item.level)

    blocks = []
    for found, column in _leaves(arrange(page.rows, page.drawings, page.angle, reader).members):
        own = [number for row in found.rows for number in range(ends[row], ends[row + 1])]
        text = "\n".join(filter(None, map(text_of, found.lines)))
        block = Block("paragraph", text, box_around([words[number].box for number in own]), own, column)
        if isinstance(found, ItemList):
            block.kind, block.items = "list", [item for item in map(item_of, found.items) if item.text]
        elif isinstance(found, Grid):
            block.kind, block.rows = "table", [list(map(text_of, row)) for row in found.cells]
        elif isinstance(found, chart.Block) and isinstance(found.declared.rule, Label):
            block.kind = "label"
        blocks += [block] if text else []
    return blocks


def _leaves(members: Sequence[chart.Block | Line]) -> Iterator[tuple[chart.Block | Line, int | None]]:
    """Each with its column, if it is in one."""
    for member in members:
        if isinstance(member, ColumnSet):
            yield from ((block, number) for number, column in enumerate(member.columns) for block in column)
        elif isinstance(member, chart.Block) and isinstance(member.declared.rule, Stack):
            yield from _leaves(member.members)
        else:
            yield member, None
