"""The `stack` binding: lines of writing, one under another, make a page."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from hwrec.bindings.page_chart import PageChart
from hwrec.bindings.row_chart import RowChart
from hwrec.engine.chart import Binding
from hwrec.engine.nodes import Node
from hwrec.engine.objects import Candidate, Derivation, Objects, Ref
from hwrec.grammar.grammar import Declared, Grammar
from hwrec.grammar.plan import Step
from hwrec.grammar.schema import Sorts, Stack

_CHANCE_REACH = 30.0  # letter heights over which a line could begin by chance, down and across


class Page(Objects):
    """A table of one object."""

    def __init__(self, node: Node, lines: list[Candidate]) -> None:
        self.node, self.lines = node, lines

    def candidates(self) -> Iterator[Candidate]:
        cover, saving, ink = (sum(column) for column in list(zip(*self.lines, strict=True))[:3])
        yield Candidate(cover, saving + self.node.energy, ink, Ref(self, 0))

    def derivation(self, row: int) -> Derivation:
        return Derivation(replace(self.node), [line.ref for line in self.lines])


class StackLines(Binding[PageChart]):
    def __init__(self, declared: Declared, sorts: Sorts) -> None:
        assert isinstance(declared.rule, Stack)
        self.declared, self.rule = declared, declared.rule
        (accepted,), taken = self.rule.accepts, self.rule.takes(sorts)
        self.refused = {label for label, sort in sorts.items() if sort in accepted} - taken

    def propose(self, chart: PageChart) -> Page | None:
        rows = [(row.chart, lines) for k, row in enumerate(chart.rows) if (lines := self._lines(chart, k))]
        if len(rows) < 2:
            return None
        values: dict[str, list[float]] = {"leading": [], "indent": []}
        for (row, above), (_, below) in pairwise((row, _start(row, lines)) for row, lines in rows):
            step = (below - above) / cmath.rect(row.row.height, row.row.angle)
            values["leading"].append(step.imag)
            values["indent"].append(step.real)
        terms = {"label": math.log2(self.rule.prior)} | {
            name: sum(_ratio(value, *normal) for value in values[name])
            for name, normal in self.rule.distribution.items()
        }
        binding = {name: [round(value, 2) for value in listed] for name, listed in values.items()}
        node = Node(self.declared.label, self.declared.id, terms, binding)
        return Page(node, [line for _, lines in rows for line in lines])

    def _lines(self, chart: PageChart, row: int) -> list[Candidate]:
        strings = [one for one in chart.of_row(row) if one.ref.table is chart.rows[row].chart.strings]
        if self.refused:
            return [one for one in strings if one.ref.table.derivation(one.ref.row).node.label not in self.refused]
        return strings


def stack_lines(grammar: Grammar, step: Step) -> StackLines | None:
    return StackLines(step.rules[0], grammar.sorts) if isinstance(step.rules[0].rule, Stack) else None


def _start(row: RowChart, lines: list[Candidate]) -> complex:
    """Where a row's baseline begins, in the paths' units."""
    letters = row.letters[[letter for line in lines for letter in line.ref.row.steps["letter"].tolist()]]
    bottoms = sorted(letters["y1"].tolist())
    return complex(letters["x0"].min(), bottoms[len(bottoms) // 2]) * cmath.rect(row.row.height, row.row.angle)


def _ratio(value: float, mean: float, spread: float) -> float:
    """log2 Q/P*, where Q is half a Gaussian and half chance, since paragraphs and headings break the rhythm."""
    density = math.exp(-(((value - mean) / spread) ** 2) / 2) / (spread * math.sqrt(2 * math.pi))
    return math.log2((density * _CHANCE_REACH + 1) / 2)
