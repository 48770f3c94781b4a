"""Linelets, dots, lines and arcs: the step of the plan that makes them, and their table.

The primitives are the even steps of the resampled ink, so bits do not depend on how a device samples. The chart holds
a curve once, since all its derivations save the same. The one that a tree shows runs from left to right.
"""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.bindings.run import ARC, DOT, FITS, Curves, describe, fit_of, misfit
from hwrec.engine.nodes import Box, Node, Outline, PointRange
from hwrec.engine.objects import Derivation, Objects, Ref
from hwrec.geometry.ink_ranges import box_of, locate
from hwrec.geometry.paths import Paths
from hwrec.geometry.row import Row
from hwrec.geometry.trace import Trace
from hwrec.grammar.grammar import Declared
from hwrec.grammar.model import Model
from hwrec.grammar.outline import arc_points
from hwrec.grammar.schema import Neighbours
from hwrec.grammar.tables import curve_rules, link_bits
from hwrec.ink.sample import Ink
from hwrec.kernels import as_objects, as_python

_ARC_POINTS = 13


class Curve(NamedTuple):
    first: int  # cuts
    last: int
    number: int  # in Curves, or -1 for a segment that no rule makes a curve of
    kind: int


class Stretch(NamedTuple):
    """The primitives start:end of a curve, counted in the row's samples."""

    curve: Curve
    start: int
    end: int
    rule: int | None  # of the kind table; None for a linelet or a primitive


class CurveRules:
    """The grammar's rules for curves, in the order of the rows of `Model.kinds`."""

    def __init__(self, model: Model) -> None:
        grammar = model.grammar
        self.primitive, self.link = grammar.primitive, link_bits(grammar)
        self.linelet = next((d for d in grammar.declared if isinstance(d.rule, Neighbours)), None)
        self.declared: Sequence[Declared] = curve_rules(grammar)
        self.kinds = as_objects(model.kinds)
        self.weights: list[float] = model.forms.prices["parts"].tolist()  # for strokes, and for clouds

    def joins(self, rule: int) -> bool:
        return self.declared[rule].rule.constituents()[-1] != [self.primitive]


class Scene(NamedTuple):
    """One row of ink."""

    ink: Ink
    paths: Paths
    row: Row
    trace: Trace
    is_cloud: bool

    def points_of(self, first_cut: int, last_cut: int) -> Ints:
        """The input points between two cuts, in the order of their path."""
        nodes = self.trace.cuts["node"]
        return self.paths.source[nodes[first_cut] : nodes[last_cut]]

    def in_input(self, places: Floats) -> Outline:
        """Row coordinates in the input's units."""
        x, y, scale = self.paths.frame
        cos, sin = (f(self.row.angle) * self.row.height * scale for f in (math.cos, math.sin))
        return [(x + cos * u - sin * v, y + sin * u + cos * v) for u, v in places.tolist()]


class CurveTable(Objects):
    def __init__(self, scene: Scene, curves: Curves, rules: CurveRules) -> None:
        self.scene, self.curves, self.rules, self.weight = scene, curves, rules, rules.weights[scene.is_cloud]

    @cached_property
    def _cut_samples(self) -> list[int]:
        return self.scene.trace.cuts["sample"].tolist()

    @cached_property
    def _firsts(self) -> list[int]:
        return self.curves.firsts.tolist()

    def curve_at(self, number: int, kind: int) -> Curve:
        return Curve(bisect_right(self._firsts, number) - 1, self.curves.ends.item(number), number, kind)

    def described(self, first: int, last: int) -> list[Curve]:
        """The shortest description of the ink between two cuts."""
        return [Curve(*row) for row in describe(self.curves, first, last)[1].tolist()]

    def around(self, spans: Sequence[tuple[int, int]], used: Sequence[Curve]) -> list[Curve]:
        """The same for the ink between some pairs of cuts that is in none of the used curves."""
        curves, taken = [], sorted(curve[:2] for curve in used)
        for first, last in spans:
            for start, end in [*taken, (last, last)]:
                if first < min(start, last):
                    curves += self.described(first, min(start, last))
                first = max(first, end)
        return curves

    def samples_of(self, curve: Curve) -> tuple[int, int]:
        return self._cut_samples[curve.first], self._cut_samples[curve.last]

    def ends_of(self, curve: Curve) -> Floats:
        return self.scene.trace.samples.take(self.samples_of(curve), 0)

    def saving(self, curve: Curve) -> float:
        """What it saves, as weighed, less a link for each primitive: those are the same however a path is described."""
        if curve.number >= 0:
            return self.weight * self.curves.savings.item(curve.number, curve.kind)
        start, end = self.samples_of(curve)
        return -self.weight * self.rules.link * (end - start)

    def refs(self, curve: Curve) -> list[Ref]:
        """The curve; or its primitives, where no rule composes them."""
        start, end = self.samples_of(curve)
        if curve.number < 0:
            return [Ref(self, Stretch(curve, k, k + 1, None)) for k in range(start, end)]
        return [Ref(self, Stretch(curve, start, end, self.curves.rules.item(curve.number, curve.kind)))]

    def folded(self, row: Stretch) -> Derivation:
        if row.rule is None:
            return self.derivation(row)
        node = self._node(row, self._totals(row))
        (node.box, node.points), node.primitives = self._place(row), row.end - row.start
        return Derivation(node)

    def derivation(self, row: Stretch) -> Derivation:
        if row.rule is None and row.end - row.start == 1:
            box, points = self._place(row)
            return Derivation(Node(self.rules.primitive, None, {}, box=box, points=points, primitives=1))
        parts, terms = self._parts(row), self._totals(row)
        for part in parts:
            for name, bits in self._totals(part).items():
                terms[name] -= bits
        if len(parts) == 2 and None not in (parts[0].rule, parts[1].rule):
            terms["links"] += terms["label"]  # the link makes the second curve's label needless, as well as its place
            terms["label"] = 0.0
        node = self._node(row, {name: bits for name, bits in terms.items() if bits})
        node.box = self._place(row)[0]
        return Derivation(node, [Ref(self, part) for part in parts])

    def _parts(self, row: Stretch) -> list[Stretch]:
        """The last primitive and what came before it; under a rule that joins, the last segment."""
        curve, start, end, rule = row
        if rule is None or end - start == 1 or self.rules.kinds[rule].fit == DOT:
            return [Stretch(curve, k, k + 1, None) for k in range(start, end)]
        if end - start == 2:
            return [Stretch(curve, start, end, None)]
        if self.rules.joins(rule):
            cuts = self.scene.trace.cuts["sample"][curve.first : curve.last]
            if (joint := int(cuts[cuts < end][-1])) > start:
                return [Stretch(curve, start, joint, rule), Stretch(curve, joint, end, rule)]
        return [Stretch(curve, start, end - 1, rule if end - start > 3 else None), Stretch(curve, end - 1, end, None)]

    def _totals(self, row: Stretch) -> dict[str, float]:
        """The shares of all that a stretch saves."""
        totals = {"links": self.weight * self.rules.link * (row.end - row.start - 1)}
        if row.rule is not None:
            kind, trace = self.rules.kinds[row.rule], self.scene.trace
            totals["label"] = self.weight * (kind.base + self.rules.link)
            if (row.start, row.end) == self.samples_of(row.curve):
                totals["misfit"] = self.saving(row.curve) - self.weight * kind.base
            else:
                wobbles = as_python(fit_of)(trace.samples, row.start, row.end)[1:3]
                length = (row.end - row.start) * trace.step
                totals["misfit"] = -self.weight * float(as_python(misfit)(kind, wobbles[kind.fit], length))
        return totals

    def _node(self, row: Stretch, terms: dict[str, float]) -> Node:
        declared = self.rules.linelet if row.rule is None else self.rules.declared[row.rule]
        assert declared is not None
        node = Node(declared.label, declared.id, terms, is_curve=True)
        if row.rule is not None and (row.start, row.end) == self.samples_of(row.curve):
            node.binding = {"length": round((row.end - row.start) * self.scene.trace.step, 3)}
            node.draw = partial(self._outline, row)
        return node

    def _outline(self, row: Stretch) -> Outline:
        start, middle, end = places = self.scene.trace.samples[[row.start, (row.start + row.end) // 2, row.end]]
        is_bent = row.curve.kind % FITS == ARC and row.end - row.start > 1
        return self.scene.in_input(arc_points(start, middle, end, _ARC_POINTS) if is_bent else places[::2])

    def _points(self, row: Stretch) -> Ints:
        """A curve's input points are shared among its primitives by how far along it they lie."""
        points, (start, end) = self.scene.points_of(row.curve.first, row.curve.last), self.samples_of(row.curve)
        if (row.start, row.end) == (start, end) or not len(points):
            return points
        first = self.scene.trace.cuts["node"][row.curve.first]
        nodes = self.scene.paths.nodes[first : first + len(points)]
        along = np.append(0, np.hypot(*np.diff(nodes, axis=0).T).cumsum())
        primitives = start + np.rint(along / (along[-1] or 1.0) * (end - start - 1))
        return points[(row.start <= primitives) & (primitives < row.end)]

    def _place(self, row: Stretch) -> tuple[Box, list[PointRange]]:
        if len(points := self._points(row)):
            return locate(self.scene.ink, points)
        return box_of(np.array(self.scene.in_input(self.scene.trace.samples[row.start : row.end + 1]))), []
