"""Builds the nodes of symbols and pages."""

import math
from itertools import pairwise

import numpy as np

from hwrec.bindings.row_chart import RowChart
from hwrec.engine.nodes import Node
from hwrec.engine.objects import Ref, tree
from hwrec.engine.selection import select
from hwrec.geometry.row import Row, text_row
from hwrec.grammar.schema import Stack
from hwrec.reading.options import Options
from hwrec.reading.page import PageReading, loose_pieces
from hwrec.reading.row_reader import RowReader, RowReading

_CHANCE_STACK = 30.0  # letter heights over which a line could begin by chance, down and across


def page_trees(page: PageReading, reader: RowReader) -> list[Node]:
    """Text in reading order, and then loose ink."""
    unfolds, lines, others = reader.options.depth == "all", [], []
    for reading in [*page.rows, *outside_rows(page, reader)]:
        for chosen in reading.chosen:
            if chosen.ref.table is reading.chart.strings:
                lines.append((tree(chosen.ref, unfolds), reading.chart.row.height * page.paths.frame[2]))
            else:
                others.append(tree(chosen.ref, unfolds))
        others += [tree(ref, unfolds) for ref in _loose(reading, reader.options)]
    return _stacked(lines, reader) + others


def _loose(reading: RowReading, options: Options) -> list[Ref]:
    """Ink that is in no letter, as junctions where they save bits, and otherwise as curves."""
    chart = reading.chart
    spans = chart.pieces[loose_pieces(reading)][["first", "last"]].tolist()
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


def _stacked(lines: list[tuple[Node, float]], reader: RowReader) -> list[Node]:
    nodes = [node for node, _ in lines]
    for label, rule in reader.model.grammar.rules(Stack)[: len(lines) > 1]:
        values = {
            "leading": [(low.box[3] - high.box[3]) / height for (high, height), (low, _) in pairwise(lines)],
            "indent": [(low.box[0] - high.box[0]) / height for (high, height), (low, _) in pairwise(lines)],
        }
        terms: dict[str, float] = {
            name: sum(_ratio(value, *normal) for value in values[name]) for name, normal in rule.distribution.items()
        }
        page = Node(label, f"{label}/{rule.name}", {"label": math.log2(rule.prior), **terms})
        page.adopt(nodes)
        page.binding = {name: [round(value, 2) for value in listed] for name, listed in values.items()}
        if page.energy > 0:
            return [page]
    return nodes


def _ratio(value: float, mean: float, spread: float) -> float:
    """log2 Q/P*, where Q is half a Gaussian and half chance, since paragraphs and headings break the rhythm."""
    density = math.exp(-(((value - mean) / spread) ** 2) / 2) / (spread * math.sqrt(2 * math.pi))
    return math.log2((density * _CHANCE_STACK + 1) / 2)
