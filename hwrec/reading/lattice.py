"""Reads the papers' small systems: lines on a grid, binary images and Laplace's table."""

from math import prod
from typing import Any

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.bindings.lattice.composing import Composer
from hwrec.bindings.lattice.curves import StepCurves
from hwrec.bindings.lattice.lines import GrowLines, JoinLines
from hwrec.bindings.lattice.pairs import NearPairs, OffsetPairs
from hwrec.bindings.lattice.rows import SpellRows
from hwrec.bindings.lattice.scene import Scene
from hwrec.engine.chart import Item, interpret
from hwrec.grammar.grammar import Grammar
from hwrec.grammar.lattice_schema import Colinear, Near, Offset, Position, Rectangle, Row, Step
from hwrec.grammar.schema import Rule
from hwrec.ink.sample import Ink
from hwrec.reading.ink_ranges import box_of, point_ranges
from hwrec.reading.options import Options
from hwrec.reading.result import Explanation, Letter, Node, Result, Status, Word

COMPOSERS: dict[type[Rule], type[Composer[Any]]] = {
    Near: NearPairs,
    Offset: OffsetPairs,
    Rectangle: GrowLines,
    Colinear: JoinLines,
    Step: StepCurves,
    Row: SpellRows,
}


def is_lattice(grammar: Grammar) -> bool:
    return bool(grammar.rules(Position))


class LatticeReader:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar

    def read(self, ink: Ink, options: Options) -> Result:
        """The text is the labels of the selected objects, left to right. Raises InkError."""
        scene = Scene(ink, self.grammar)
        bindings = [COMPOSERS[type(d.rule)](d, scene) for d in self.grammar.declared if type(d.rule) in COMPOSERS]
        objects = interpret(scene.primitives, bindings, options.restarts, options.seed)
        objects.sort(key=lambda item: item.cover & -item.cover)
        curves = {label for kind in (Rectangle, Colinear, Step) for label, _ in self.grammar.rules(kind)}
        reading = _Reading(ink, scene, objects, options, curves if options.depth == "curves" else set())
        return Result(" ".join(item.label for item in reading.named), reading.explain, reading.trees)


class _Reading:
    def __init__(self, ink: Ink, scene: Scene, objects: list[Item], options: Options, folded: set[str]) -> None:
        self.ink, self.scene, self.objects, self.options = ink, scene, objects, options
        self.folded = folded  # the labels at which a tree stops
        # A lone letter on the table is worth naming; a lone point is unexplained ink.
        self.named = [item for item in objects if item.children or scene.symbols]

    def trees(self) -> list[Node]:
        return [self._node(item) for item in self.objects]

    def explain(self) -> Explanation:
        # On the table, letters are primitives and spell words. Elsewhere each composition stands as a letter.
        spelled, lettered = (self.named, self.scene.primitives) if self.scene.symbols else ([], self.named)
        words = [Word(item.label, 0, box_of(self._points(item)), _confidence(item), False) for item in spelled]
        letters = [self._letter(item) for item in lettered]
        confidence = prod(map(_confidence, self.named), start=1.0)
        status: Status = "doubtful" if confidence < self.options.min_confidence else "ok"
        if not self.named:
            status, confidence = ("unreadable", 0.0) if self.objects else ("blank", 1.0)
        loose = self._indices(~sum(item.cover for item in self.named))
        return Explanation(confidence, status, words, letters, point_ranges(self.ink, loose), [], self.scene.bits)

    def _letter(self, item: Item) -> Letter:
        ranges = point_ranges(self.ink, self._indices(item.cover))
        return Letter(item.label, _confidence(item), box_of(self._points(item)), ranges, [])

    def _node(self, item: Item) -> Node:
        node = Node(item.label, item.rule, dict(item.terms), item.binding, box_of(self._points(item)))
        if item.children and item.label not in self.folded:
            node.children = [self._node(child) for child in item.children]
            return node
        node.points = point_ranges(self.ink, self._indices(item.cover))
        if item.children:
            node.terms["constituents"] = sum(child.saving for child in item.children)
        return node

    def _indices(self, cover: int) -> Ints:
        """The input's points in a cover."""
        count = len(self.scene.cells)
        as_bytes = (cover % (1 << count)).to_bytes(count // 8 + 1, "little")
        return np.flatnonzero(np.unpackbits(np.frombuffer(as_bytes, np.uint8), bitorder="little")[self.scene.owners])

    def _points(self, item: Item) -> Floats:
        return self.ink.points[self._indices(item.cover)]


def _confidence(item: Item) -> float:
    """The probability under D of a composition, against its primitives standing alone."""
    return 1 / (1 + 2**-item.saving) if item.children else 1.0
