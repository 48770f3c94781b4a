"""Ink as a set of primitives on a lattice, with the measure Q that the grammar gives them."""

from functools import cached_property
from math import log2

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.bindings.lattice.item import Item
from hwrec.errors import InkError
from hwrec.grammar.grammar import Grammar
from hwrec.grammar.lattice_schema import Position
from hwrec.ink.sample import Ink
from hwrec.markup import quoted

MAX_PRIMITIVES = 1000  # the slowest scenes of this size take about 20 seconds
MAX_COORDINATE = 1e9


class Scene:
    """Points are rounded to cells and sorted, so their order never matters. Those in one cell are one primitive."""

    def __init__(self, ink: Ink, grammar: Grammar) -> None:
        position = grammar.rules(Position)[0][1]
        if np.abs(ink.points).max(initial=0) > MAX_COORDINATE:
            raise InkError(f"the grammar {grammar.name} reads cells of a grid. Scale the ink to about one unit a cell")
        self.places: Floats
        self.places, firsts, self.owners = np.unique(np.floor(ink.points + 0.5), True, True, axis=0)
        if len(firsts) > MAX_PRIMITIVES:
            raise InkError(
                f"{len(firsts):,} primitives, and the grammar {grammar.name} reads at most {MAX_PRIMITIVES:,}. "
                "Crop the scene or thin it"
            )
        self.cells = [(int(x), int(y)) for x, y in self.places.tolist()]
        self.index = {cell: index for index, cell in enumerate(self.cells)}
        spans = np.ptp(self.places, axis=0) + 1 if self.cells else (1, 1)
        self.width, self.height = map(int, np.maximum(ink.grid or position.grid or 1, spans))
        self.area = self.width * self.height

        self.ink, self._grammar = ink, grammar
        self.total_prior = sum(d.rule.prior for d in grammar.declared)
        self.symbols = _symbols(ink, position.symbols, grammar.name)
        self.has_curves = not self.symbols
        # Q(t): the probability of one primitive, with its symbol and its place.
        self.primitive_chance = position.prior / self.total_prior / self.area / len(set(position.symbols or " "))
        self.primitive_bits = -log2(self.primitive_chance)
        self.primitives = [
            Item(self.symbols[first] if self.symbols else grammar.primitive, 1 << index, (index,))
            for index, first in enumerate(firsts.tolist())
        ]

    def points_in(self, cover: int) -> Ints:
        """The input's points in a cover."""
        count = len(self.cells)
        as_bytes = (cover % (1 << count)).to_bytes(count // 8 + 1, "little")
        return np.flatnonzero(np.unpackbits(np.frombuffer(as_bytes, np.uint8), bitorder="little")[self.owners])

    def mass(self, labels: list[str]) -> float:
        """Q of some labels, which is also the chance under P that an object has one of them."""
        return sum(d.rule.prior for d in self._grammar.declared if d.label in labels) / self.total_prior

    def placings(self, dx: int, dy: int) -> int:
        """In how many places on the grid two cells have this offset."""
        return (self.width - abs(dx)) * (self.height - abs(dy))

    def offset(self, start: int, end: int) -> tuple[int, int]:
        (x0, y0), (x1, y1) = self.cells[start], self.cells[end]
        return x1 - x0, y1 - y0

    def at(self, index: int, dx: int, dy: int) -> int | None:
        x, y = self.cells[index]
        return self.index.get((x + dx, y + dy))

    def within(self, radius: float) -> list[list[int]]:
        """For each primitive, the others within `radius`, nearest first."""
        near = [np.flatnonzero((row > 0) & (row <= radius)) for row in self._distances]
        return [n[row[n].argsort(kind="stable")].tolist() for n, row in zip(near, self._distances, strict=True)]

    @cached_property
    def _distances(self) -> Floats:
        return np.linalg.norm(self.places[:, None] - self.places, axis=2)


def _symbols(ink: Ink, alphabet: str | None, grammar_name: str) -> list[str]:
    if alphabet is None or not len(ink.points):
        return []
    if ink.symbols is None:
        raise InkError(f'the grammar {grammar_name} reads a table of characters. Give it {{"table": " SOME TEXT "}}')
    symbols = [symbol if symbol in alphabet else symbol.upper() for symbol in ink.symbols]
    for symbol in symbols:
        if symbol not in set(alphabet):
            raise InkError(f"the table has {quoted(symbol)}, and the grammar {grammar_name} knows only {alphabet}")
    return symbols
