"""Builds the nodes of symbols and pages."""

import math
from itertools import pairwise

import numpy as np

from hwrec.geometry.row import Row, text_row
from hwrec.grammar.schema import Stack
from hwrec.reading.curve_trees import Curve, CurveTrees, Vocabulary
from hwrec.reading.ink_ranges import box_around
from hwrec.reading.page import PageReading, loose_pieces
from hwrec.reading.result import Node
from hwrec.reading.row_chart import RowChart
from hwrec.reading.row_reader import RowReader, RowReading
from hwrec.reading.string_trees import StringTrees, composed

_CHANCE_STACK = 30.0  # letter heights over which a line could begin by chance, down and across


def page_trees(page: PageReading, reader: RowReader) -> list[Node]:
    """Text in reading order, and then loose ink."""
    options, names = reader.options, Vocabulary(reader.model)
    lines, others = [], []
    for reading in [*page.rows, *outside_rows(page, reader)]:
        trees = _RowTrees(reading, reader, CurveTrees(page.ink, reading.chart, names, options.depth == "all"))
        for chosen in reading.chosen:
            if chosen.letter < 0:
                lines.append(
                    (
                        StringTrees(reader.strings, reading.chart.letters, reading.usual, trees.letter).line(
                            chosen.steps
                        ),
                        reading.chart.row.height * page.paths.frame[2],
                    )
                )
            else:
                others.append(trees.letter(chosen.letter))
        others += trees.curves.loose(reading.chart.pieces[loose_pieces(reading)], options.restarts, options.seed)
    return _stacked(lines, reader) + others


def outside_rows(page: PageReading, reader: RowReader) -> list[RowReading]:
    """Frames and stray marks, as one more row that has no letters."""
    is_outside = np.ones(len(page.paths.starts) - 1, bool)
    for reading in page.rows:
        is_outside[reading.chart.row.members] = False
    if not is_outside.any():
        return []
    members, first = np.flatnonzero(is_outside), page.rows[0].chart
    row = Row(members, 0.0, first.row.height, text_row(page.paths, members).guides)
    return [RowReading(RowChart(page.paths, row, reader.model.kinds, first.is_cloud))]


def _stacked(lines: list[tuple[Node, float]], reader: RowReader) -> list[Node]:
    nodes = [node for node, _ in lines]
    for _, rule in reader.model.grammar.rules(Stack)[: len(lines) > 1]:
        values = {
            "leading": [(low.box[3] - high.box[3]) / height for (high, height), (low, _) in pairwise(lines)],
            "indent": [(low.box[0] - high.box[0]) / height for (high, height), (low, _) in pairwise(lines)],
        }
        terms: dict[str, float] = {
            name: sum(_ratio(value, *normal) for value in values[name]) for name, normal in rule.distribution.items()
        }
        page = composed(reader.model.grammar, Stack, {"label": math.log2(rule.prior), **terms}, nodes)
        page.binding = {name: [round(value, 2) for value in listed] for name, listed in values.items()}
        if page.energy > 0:
            return [page]
    return nodes


def _ratio(value: float, mean: float, spread: float) -> float:
    """log2 Q/P*, where Q is half a Gaussian and half chance, since paragraphs and headings break the rhythm."""
    density = math.exp(-(((value - mean) / spread) ** 2) / 2) / (spread * math.sqrt(2 * math.pi))
    return math.log2((density * _CHANCE_STACK + 1) / 2)


class _RowTrees:
    def __init__(self, reading: RowReading, reader: RowReader, curves: CurveTrees) -> None:
        self.reading, self.chart, self.reader, self.curves = reading, reading.chart, reader, curves

    def letter(self, number: int) -> Node:
        model, record = self.reader.model, self.chart.letters[number]
        letter = dict(zip(record.dtype.names, record.item(), strict=True))
        (label, rule), prices = model.layouts[letter["form"]], model.grammar.terms
        slots = model.forms.slots[model.forms.forms[letter["form"]]["first_slot"] :]
        numbers, children, used, parts = self.chart.slots[number].tolist(), [], [], []
        j = 0
        for name in rule.parts:
            meets = range(slots[j]["first_meet"], slots[j]["last_meet"])
            width = 2 if meets else 1
            if numbers[j] >= 0:
                curves = [self.curves.curve_at(numbers[k], int(slots[k]["kind"])) for k in range(j, j + width)]
                children += [self.curves.junction(meets, *curves)] if meets else self.curves.nodes(curves[0])
                used += curves
                parts.append(name)
            j += width
        absorbed = self._absorbed(record, used)
        children += [node for curve in absorbed for node in self.curves.nodes(curve)]

        evidence = sum(letter[share] for share in ("prior", "layout", "missing", "absorbed", "curves", "meets"))
        terms = {
            "label": prices.label + letter["prior"],
            "placement": -prices.placement,
            "layout": letter["layout"],
            "shape": letter["shape"],
            "band": letter["band"],
            "ink": letter["worth"],
            "missing": letter["missing"],
            # The letter codes absorbed ink at a flat price, in place of what its curves would cost alone.
            "absorbed": letter["absorbed"] - sum(map(self.curves.saving, absorbed)),
            "redundancy": (float(model.forms.prices["parts"][int(self.chart.is_cloud)]) - 1)
            * (evidence - letter["loose"]),
        }
        terms = {name: bits for name, bits in terms.items() if abs(bits) > 1e-9}
        binding = {"parts": parts, "absorbed": len(absorbed), "misfit": round(letter["misfit"], 2)}
        return Node(
            label, f"{label}/{rule.name}", terms, binding, box_around([child.box for child in children]), children
        )

    def _absorbed(self, letter: np.record, used: list[Curve]) -> list[Curve]:
        pieces = self.chart.pieces[self.chart.cover_of(letter)]
        curves = []
        for first, last in zip(pieces["first"].tolist(), pieces["last"].tolist(), strict=True):
            for start, end in [*sorted(curve[:2] for curve in used), (last, last)]:
                if first < min(start, last):
                    curves += self.curves.described(first, min(start, last))
                first = max(first, end)
        return curves
