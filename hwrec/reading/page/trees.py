"""The trees of a page: every primitive is in exactly one."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from hwrec.arrays import Ints
from hwrec.bindings.row_chart import RowChart
from hwrec.engine.nodes import Node
from hwrec.engine.objects import Ref, tree
from hwrec.engine.selection import select
from hwrec.geometry.page.regions import groups_of
from hwrec.geometry.row import Row, text_row
from hwrec.reading.options import Options
from hwrec.reading.page.arranging import arrange
from hwrec.reading.page.pages import PageReading
from hwrec.reading.row_reader import RowReader, RowReading, loose_pieces

_LOOSE, _IN_FIGURE = -1, -2  # in place of the number of a drawing


def page_trees(page: PageReading, reader: RowReader) -> list[Node]:
    """What was selected, in reading order; then drawings, and then loose ink."""
    figures, drawn, rows = page.figures or ([], np.zeros(0, int), page.rows)
    readings = [*page.rows, *outside_rows(page, reader)]
    drawings = [drawing for drawing in page.drawings if not np.isin(drawing.paths, drawn).any()]
    owners = np.full(len(page.paths.starts) - 1, _LOOSE)
    owners[drawn] = _IN_FIGURE
    for number, drawing in enumerate(drawings):
        owners[drawing.paths] = number
    curves: dict[int, list[Ref]] = defaultdict(list)
    for reading in readings:
        chart, is_loose = reading.chart, loose_pieces(reading)
        is_loose[reading.joined_pieces] = False
        if not len(pieces := np.flatnonzero(is_loose)):
            continue
        owned = owners[chart.row.members[chart.pieces["member"][pieces]]]
        for group in groups_of(owned):
            if (owner := int(owned[group[0]])) != _IN_FIGURE:
                curves[owner] += _described(chart, pieces[group], reader.options)
    drawings = [replace(drawing, curves=curves[number]) for number, drawing in enumerate(drawings)]
    written, held = rows[0].chosen, set()
    if len(rows) > 1 or drawings:
        arranged = arrange(rows, drawings, page.angle, reader)
        written = [part for member in arranged.members for part in member.parts]
        held = {part.ref.table for block in arranged.blocks for member in block.members for part in member.parts}
    refs = [chosen.ref for chosen in [*written, *figures]]
    refs += [Ref(drawing, 0) for drawing in drawings if drawing not in held] + curves[_LOOSE]
    return [tree(ref, unfolds=reader.options.depth == "all") for ref in refs]


def _described(chart: RowChart, pieces: Ints, options: Options) -> list[Ref]:
    """Ink that is in no letter or figure, as junctions where they save bits, and otherwise as curves."""
    spans = chart.pieces[pieces][["first", "last"]].tolist()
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
    if not np.count_nonzero(is_outside):
        return []
    members, first = np.flatnonzero(is_outside), page.rows[0].chart
    row = Row(members, 0.0, first.row.height, text_row(page.paths, members).guides)
    return [reader.read_curves(RowChart(page.ink, page.paths, row, first.is_cloud))]
