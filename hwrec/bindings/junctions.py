"""The table of junctions. A letter has thousands of pairs of lines, so they are composed when they are asked for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hwrec.bindings.curves import Curve, CurveTable
from hwrec.bindings.meet import VALUES, meeting
from hwrec.engine.nodes import Node
from hwrec.engine.objects import Candidate, Derivation, Objects, Ref
from hwrec.grammar.model import Model
from hwrec.grammar.tables import curve_kinds, meet_rules
from hwrec.kernels import as_objects

_NEIGHBOURS = 5  # loose lines, to the right of each, that it may meet
_MOST_LOOSE_LINES = 2000


class Junction(NamedTuple):
    rule: int
    lines: tuple[Curve, Curve]
    energy: float  # before it is weighed
    values: tuple[float, ...]  # VALUES, and where the lines meet


class JunctionRules:
    """The grammar's `meet` rules, in the order of `Forms.meets`."""

    def __init__(self, model: Model) -> None:
        rules, kinds = meet_rules(model.grammar), curve_kinds(model.grammar)
        self.names = [(label, f"{label}/{rule.name}") for label, rule in rules]
        self.kinds = [kinds[rule.constituents()[0][0]] for _, rule in rules]
        self.records = as_objects(model.forms.meets)


class JunctionTable(Objects):
    __slots__ = ("curves", "rules")

    def __init__(self, curves: CurveTable, rules: JunctionRules) -> None:
        self.curves, self.rules = curves, rules

    def compose(self, rule: int, one: Curve, other: Curve) -> Junction:
        ends = self.curves.ends_of
        return Junction(rule, (one, other), *meeting(self.rules.records[rule], ends(one), ends(other)))

    def best(self, rules: range, one: Curve, other: Curve) -> Ref:
        return Ref(self, max((self.compose(rule, one, other) for rule in rules), key=lambda made: made.energy))

    def among(self, curves: Sequence[Curve]) -> Iterator[Candidate]:
        """The junctions of neighbouring lines. A cover has a bit for each of `curves`."""
        lines = [k for k, curve in enumerate(curves) if curve.number >= 0 and curve.kind in self.rules.kinds]
        for place, one in enumerate(lines[:_MOST_LOOSE_LINES]):
            for other in lines[place + 1 : place + 1 + _NEIGHBOURS]:
                for rule, record in enumerate(self.rules.records):
                    if curves[one].kind == curves[other].kind == self.rules.kinds[rule]:
                        for a, b in ((one, other), (other, one))[: 1 + (record.first_at_end != record.second_at_end)]:
                            made = self.compose(rule, curves[a], curves[b])
                            yield Candidate(1 << a | 1 << b, made.energy, 1.0, Ref(self, made))

    def derivation(self, row: Junction) -> Derivation:
        binding: dict[str, float] = {name: round(value, 3) for name, value in zip(VALUES, row.values, strict=False)}
        node = Node(*self.rules.names[row.rule], {"meeting": self.curves.weight * row.energy}, binding, is_curve=True)
        node.draw = lambda: self.curves.scene.in_input(np.array([row.values[len(VALUES) :]]))
        return Derivation(node, [ref for line in row.lines for ref in self.curves.refs(line)])
