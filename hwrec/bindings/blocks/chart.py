"""The chart of a page. It starts from what was selected in each row, and its rules compose across rows."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Generic, TypeVar

from hwrec.bindings.blocks.drawn import DrawnInk
from hwrec.bindings.blocks.lines import Line, link_between
from hwrec.engine.chart import Binding, Chart
from hwrec.engine.nodes import Box, Node, box_around
from hwrec.engine.objects import Candidate, Derivation, Objects, Ref
from hwrec.grammar.grammar import Declared
from hwrec.grammar.schema import Lines, Rhythm, Rule

R = TypeVar("R", bound=Rule)
L = TypeVar("L", bound=Lines)

_CHANCE_REACH = 30.0  # letter heights over which a line could begin by chance, down and across


@dataclass(eq=False)
class Block(Objects):
    """A table of one object."""

    declared: Declared
    node: Node
    members: "Sequence[Line | Block]"  # in the order of reading
    lines: list[list[Line]] = field(init=False)  # of its text, each of which may hold several cells

    def __post_init__(self) -> None:
        self.lines = [line for member in self.members for line in member.lines]

    @property
    def rows(self) -> list[int]:
        return [row for cells in self.lines for line in cells for row in line.rows]

    @cached_property
    def box(self) -> Box:
        return box_around([member.box for member in self.members])

    @cached_property
    def _stake(self) -> tuple[int, float]:
        saving = sum(part.saving for member in self.members for part in member.parts)
        return sum(1 << row for row in self.rows), saving + self.node.energy

    @property  # if it were kept, it would make a cycle that holds the charts of a whole page
    def parts(self) -> Sequence[Candidate]:
        """Itself, as a constituent. Blocks are nested, so selection is to try the greatest first."""
        return [Candidate(*self._stake, 1.0, Ref(self, 0))]

    def derivation(self, row: int) -> Derivation:
        return Derivation(replace(self.node), [part.ref for member in self.members for part in member.parts])


class Blocks(Objects):
    """What one rule composed on a page."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self.blocks = blocks

    def derivation(self, row: int) -> Derivation:
        return self.blocks[row].derivation(0)

    def candidates(self) -> Iterator[Candidate]:
        return (part for block in self.blocks for part in block.parts)


class PageChart(Chart):
    """A cover has a bit for each row."""

    def __init__(self, lines: Sequence[Line], drawings: Sequence[DrawnInk]) -> None:
        super().__init__()
        self.lines, self.drawings = lines, drawings
        self.blocks: list[Block] = []

    def candidates(self) -> list[Candidate]:
        return super().candidates()[::-1]  # a page of one paragraph saves what that does, and is to come first

    def outermost(self, labels: set[str]) -> list[Block]:
        """The blocks of some labels that are in no other such."""
        blocks = [block for block in self.blocks if block.declared.label in labels]
        held = {member for block in blocks for member in block.members}
        return [block for block in blocks if block not in held]

    def lines_outside(self, blocks: Sequence[Block]) -> list[Line]:
        taken = {row for block in blocks for row in block.rows}
        return [line for line in self.lines if line.rows[0] not in taken]


class PageBinding(Binding[PageChart], Generic[R]):
    def __init__(self, declared: Declared, rule: R) -> None:
        self.declared, self.rule = declared, rule
        self.labels = {label for choice in rule.constituents() for label in choice}

    @abstractmethod
    def compose(self, chart: PageChart) -> Iterator[Block]: ...

    def propose(self, chart: PageChart) -> Blocks | None:
        """One that costs more than it saves would keep its lines from later rules, only to lose in selection."""
        blocks = [block for block in self.compose(chart) if block.node.energy >= 0]
        chart.blocks += blocks
        return Blocks(blocks) if blocks else None

    def node(self, terms: dict[str, float], **binding: object) -> Node:
        return Node(self.declared.label, self.declared.id, {"label": math.log2(self.rule.prior)} | terms, binding)

    def stacked(self, rhythm: Rhythm, pairs: Sequence[tuple[Line, Line]]) -> Node:
        """Of an object in which the second line of each pair follows the first."""
        links = [link_between(*pair) for pair in pairs]
        values = {"leading": [link.leading for link in links], "indent": [link.indent for link in links]}
        terms = {str(name): sum((_ratio(value, *rhythm[name]) for value in values[name]), 0.0) for name in rhythm}
        return self.node(terms, **{name: [round(value, 2) for value in listed] for name, listed in values.items()})


class LinesBinding(PageBinding[L]):
    def free_lines(self, chart: PageChart) -> list[Line]:
        return [line for line in chart.lines_outside(chart.blocks) if line.labels <= self.labels]

    def block_of(self, lines: Sequence[Line]) -> Block:
        return Block(self.declared, self.stacked(self.rule.distribution, list(pairwise(lines))), lines)


def _ratio(value: float, mean: float, spread: float) -> float:
    """log2 Q/P*, where Q is half a Gaussian and half chance, since headings and hanging lines break the rhythm."""
    density = math.exp(-(((value - mean) / spread) ** 2) / 2) / (spread * math.sqrt(2 * math.pi))
    return math.log2((density * _CHANCE_REACH + 1) / 2)
