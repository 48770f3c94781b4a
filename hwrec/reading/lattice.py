"""Reads the papers' small systems: lines on a grid, binary images and Laplace's table."""

from functools import partial
from typing import Any

from hwrec.arrays import Floats
from hwrec.bindings.lattice.chart import LatticeChart
from hwrec.bindings.lattice.composing import Composer
from hwrec.bindings.lattice.curves import StepCurves
from hwrec.bindings.lattice.item import Item
from hwrec.bindings.lattice.items import Items
from hwrec.bindings.lattice.lines import GrowLines, JoinLines
from hwrec.bindings.lattice.pairs import NearPairs, OffsetPairs
from hwrec.bindings.lattice.rows import SpellRows
from hwrec.bindings.lattice.scene import Scene
from hwrec.engine.chart import Stage, interpret
from hwrec.engine.nodes import Node
from hwrec.engine.objects import Ref, tree
from hwrec.geometry.ink_ranges import box_of, point_ranges
from hwrec.grammar import plan
from hwrec.grammar.grammar import Grammar
from hwrec.grammar.lattice_schema import Colinear, Near, Offset, Position, Rectangle, Row, Step
from hwrec.grammar.plan import bind, compile_plan
from hwrec.grammar.schema import Rule
from hwrec.ink.sample import Ink
from hwrec.markup import quoted
from hwrec.reading.options import Options
from hwrec.reading.result import BLANK, Explanation, Letter, Result, Verdict, Word

_MOST_ROUNDS = 6
_SMALL = 8  # primitives in an object that is cheap to find again, and so is taken apart for the next round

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
        self.grammar, self.plan = grammar, compile_plan(grammar)

    def read(self, ink: Ink, options: Options) -> Result:
        """The text is the labels of the selected objects, left to right. Raises InkError."""
        scene = Scene(ink, self.grammar)
        objects = _interpretation(scene, bind(self.plan, partial(_composer, scene)), options)
        reading = _Reading(ink, scene, sorted(objects, key=lambda item: item.cover & -item.cover), options)
        return Result(" ".join(item.label for item in reading.named), reading.verdict(), reading.explain, reading.trees)


def _composer(scene: Scene, step: plan.Step) -> Composer[Any] | None:
    (declared,) = step.rules
    return None if isinstance(declared.rule, Position) else COMPOSERS[type(declared.rule)](declared, scene)


def _interpretation(scene: Scene, stages: list[Stage], options: Options) -> list[Item]:
    """Objects that cover each primitive once.

    Pruning may lose the derivation that goes round a primitive which another object wins, and so leave a line in
    pieces. Aggregation therefore starts again from what was selected, for as long as that saves more.
    """
    chosen: list[Item] = []
    for _ in range(_MOST_ROUNDS):
        chart = LatticeChart(scene, [item for item in chosen if item.size > _SMALL])
        better = [one.ref.row for one in interpret(stages, chart, options.restarts, options.seed)]
        if round(sum(item.saving for item in better) - sum(item.saving for item in chosen), 6) <= 0:
            break
        chosen = better
    covered = sum(item.cover for item in chosen)
    return chosen + [primitive for primitive in scene.primitives if not primitive.cover & covered]


class _Reading:
    def __init__(self, ink: Ink, scene: Scene, objects: list[Item], options: Options) -> None:
        self.ink, self.scene, self.objects, self.options = ink, scene, objects, options
        # A lone letter on the table is worth naming; a lone point is unexplained ink.
        self.named = [item for item in objects if item.children or scene.symbols]

    def trees(self) -> list[Node]:
        table = Items(self.scene, self.objects)
        return [tree(Ref(table, item), self.options.depth == "all") for item in self.objects]

    def verdict(self) -> Verdict:
        if not self.named:
            return Verdict("unreadable", 0.0, "no rule composes any of the points") if self.objects else BLANK
        weakest = min(self.named, key=_confidence)
        if self._is_doubtful(weakest):
            return Verdict("doubtful", _confidence(weakest), f"{quoted(weakest.label)} may be chance")
        return Verdict("ok", _confidence(weakest))

    def _is_doubtful(self, item: Item) -> bool:
        """Its confidence is not calibrated, so there is no default threshold."""
        return _confidence(item) < (self.options.min_confidence or 0.0)

    def explain(self) -> Explanation:
        # On the table, letters are primitives and spell words. Elsewhere each composition stands as a letter.
        spelled, lettered = (self.named, self.scene.primitives) if self.scene.symbols else ([], self.named)
        words = list(map(self._word, spelled))
        letters = [self._letter(item) for item in lettered]
        loose = self.scene.points_in(~sum(item.cover for item in self.named))
        return Explanation(words, letters, point_ranges(self.ink, loose), [], self.scene.primitive_bits)

    def _word(self, item: Item) -> Word:
        box = box_of(self._points(item))
        return Word(item.label, 0, box, _confidence(item), False, "doubtful" if self._is_doubtful(item) else "ok")

    def _letter(self, item: Item) -> Letter:
        ranges = point_ranges(self.ink, self.scene.points_in(item.cover))
        return Letter(item.label, _confidence(item), box_of(self._points(item)), ranges, [], self._is_doubtful(item))

    def _points(self, item: Item) -> Floats:
        return self.ink.points[self.scene.points_in(item.cover)]


def _confidence(item: Item) -> float:
    """The probability under D of a composition, against its primitives standing alone."""
    return 1 / (1 + 2**-item.saving) if item.children else 1.0
