"""The trees of a page: every primitive is in exactly one."""

import numpy as np

from hwrec.arrays import Ints
from hwrec.bindings.row_chart import RowChart
from hwrec.engine.nodes import Node
from hwrec.engine.objects import Ref, tree
from hwrec.engine.selection import select
from hwrec.geometry.row import Row, text_row
from hwrec.reading.options import Options
from hwrec.reading.page.pages import PageReading, loose_pieces
from hwrec.reading.row_reader import RowReader, RowReading


def page_trees(page: PageReading, reader: RowReader) -> list[Node]:
    """What was selected, in reading order, and then loose ink."""
    figures, drawn, rows = page.figures or ([], np.zeros(0, int), page.rows)
    refs = [chosen.ref for chosen in [*reader.read_lines(rows), *figures]]
    for reading in [*page.rows, *outside_rows(page, reader)]:
        refs += _loose(reading, drawn, reader.options)
    return [tree(ref, unfolds=reader.options.depth == "all") for ref in refs]


def _loose(reading: RowReading, drawn: Ints, options: Options) -> list[Ref]:
    """Ink that is in no letter or figure, as junctions where they save bits, and otherwise as curves."""
    chart = reading.chart
    is_loose = loose_pieces(reading) & ~np.isin(chart.row.members, drawn)[chart.pieces["member"]]
    is_loose[reading.joined_pieces] = False
    spans = chart.pieces[is_loose][["first", "last"]].tolist()
    curves = [curve for first, last in spans for curve in chart.curve_table.described(first, last)]
    met = select(list(chart.junctions.among(curves)), options.restarts, options.seed) if chart.junctions else []
    taken = sum(junction.cover for junction in met)
    alone = [ref for k, curve in enumerate(curves) if not taken >> k & 1 for ref in chart.curve_table.refs(curve)]
    return [junction.ref for junction in met] + alone


def outside_rows(page: PageReading, reader: RowReader) -> list[RowReading]:
    """Frames and stray marks, as one more row that has no letters."""
    is_outside = np.ones(len(page.paths.starts) - 1, bool)
    for reading in page.rows:
        is_outside[reading.chart.row.members] = False
    if not is_outside.any():
        return []
    members, first = np.flatnonzero(is_outside), page.rows[0].chart
    row = Row(members, 0.0, first.row.height, text_row(page.paths, members).guides)
    return [reader.read_curves(RowChart(page.ink, page.paths, row, first.is_cloud))]
