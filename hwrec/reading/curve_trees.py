"""Builds the nodes of lines, arcs, dots and junctions from a row's chart."""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.bindings.meet import VALUES, meeting
from hwrec.bindings.run import ARC, LINE, describe
from hwrec.engine.selection import select
from hwrec.grammar.model import Model
from hwrec.grammar.outline import arc_points
from hwrec.grammar.schema import Neighbours, Run, Speck
from hwrec.grammar.tables import kind_of, link_bits, meet_rules
from hwrec.ink.sample import Ink
from hwrec.kernels import as_objects
from hwrec.reading.ink_ranges import box_around, box_of, point_ranges
from hwrec.reading.result import Node
from hwrec.reading.row_chart import RowChart

_LONGEST_GROWN = 8  # points; longer curves are joined from halves, which keeps trees shallow
_ARC_POINTS = 13
_JUNCTION_NEIGHBOURS = 5  # loose lines, to the right of each, that it may meet
_MOST_LOOSE_LINES = 2000


class Curve(NamedTuple):
    first: int  # cuts
    last: int
    number: int  # in the chart, or -1 for a segment that no rule makes a curve of
    kind: int


class _Meeting(NamedTuple):
    cover: int
    saving: float
    ink: float
    rule: int
    lines: tuple[int, int]


class Vocabulary:
    """The names that a grammar gives to the objects below its symbols."""

    def __init__(self, model: Model) -> None:
        grammar = model.grammar
        self.point, self.link = grammar.primitive, link_bits(grammar)
        self.linelet = next(((label, f"{label}/{rule.name}") for label, rule in grammar.rules(Neighbours)), ("", ""))
        self.grown: dict[int, tuple[str, str]] = {}  # label and rule, by kind
        self.joined: dict[int, tuple[str, str]] = {}
        for label, rule in grammar.rules(Run) + grammar.rules(Speck):
            names = self.grown if self.point in rule.parts else self.joined
            names[kind_of(rule)] = label, f"{label}/{rule.name}"
        self.meets = [(label, f"{label}/{rule.name}") for label, rule in meet_rules(grammar)]
        self.meet_table = as_objects(model.forms.meets)
        self.bases: list[float] = model.kinds["base"].tolist()


class CurveTrees:
    def __init__(self, ink: Ink, chart: RowChart, names: Vocabulary, unfolds: bool) -> None:
        self.ink, self.chart, self.names, self.unfolds = ink, chart, names, unfolds
        self.cut_samples: list[int] = chart.trace.cuts["sample"].tolist()
        x, y, scale = chart.paths.frame
        cos, sin = math.cos(chart.row.angle), math.sin(chart.row.angle)
        self._origin, self._axes = np.array([x, y]), np.array([[cos, sin], [-sin, cos]]) * chart.row.height * scale

    def in_input(self, places: Floats) -> list[tuple[float, float]]:
        return [(x, y) for x, y in (places @ self._axes + self._origin).tolist()]

    def curve_at(self, number: int, kind: int) -> Curve:
        first = int(self.chart.curves.firsts.searchsorted(number, side="right")) - 1
        return Curve(first, int(self.chart.curves.ends[number]), number, kind)

    def described(self, first: int, last: int) -> list[Curve]:
        """The shortest description of the ink between two cuts."""
        return [Curve(*row) for row in describe(*self.chart.curves, first, last)[1].tolist()]

    def saving(self, curve: Curve) -> float:
        """What its nodes save, less a link for every point."""
        if curve.number < 0:
            return -self.names.link * len(self.chart.points_of(curve.first, curve.last))
        return float(self.chart.curves.savings[curve.number, curve.kind])

    def nodes(self, curve: Curve) -> list[Node]:
        points = self.chart.points_of(curve.first, curve.last)
        if curve.number < 0:
            return [self._point(points[k : k + 1]) for k in range(len(points))]
        first, last = self.cut_samples[curve.first], self.cut_samples[curve.last]
        start, middle, end = self.chart.trace.samples[[first, (first + last) // 2, last]]
        node = self._grown(points, curve.kind, self.unfolds)
        node.terms["misfit"] = self.saving(curve) - self.names.bases[curve.kind]
        node.binding = {"length": round((last - first) * self.chart.trace.step, 3)}
        is_bent = curve.kind == ARC and last - first > 1
        node.outline = self.in_input(arc_points(start, middle, end, _ARC_POINTS) if is_bent else np.array([start, end]))
        return [node]

    def _grown(self, points: Ints, kind: int, unfolds: bool) -> Node:
        names, count = self.names, len(points)
        is_joined = count > _LONGEST_GROWN and kind in names.joined
        label, rule = names.joined[kind] if is_joined else names.grown[kind]
        prior, box = names.bases[kind] + names.link, box_of(self.ink.points[points])
        if not unfolds:
            terms = {"label": prior, "links": names.link * (count - 1)}
            return Node(label, rule, terms, {}, box, points=point_ranges(self.ink, points))
        if is_joined:
            halves = [self._grown(half, kind, True) for half in np.array_split(points, 2)]
            return Node(label, rule, {"label": -prior, "links": names.link}, {}, box, halves)
        if count > _LONGEST_GROWN or kind not in names.joined:  # a dot, or a curve that no rule joins, stays flat
            leaves = [self._point(points[k : k + 1]) for k in range(count)]
            return Node(label, rule, {"label": prior, "links": names.link * (count - 1)}, {}, box, leaves)
        if count > 3:
            children = [self._grown(points[:-1], kind, True), self._point(points[-1:])]
            return Node(label, rule, {"links": names.link}, {}, box, children)
        children = [self._point(points[k : k + 1]) for k in range(count)]
        if count > 1:
            pair = children[:2]
            children[:2] = [Node(*names.linelet, {"links": names.link}, {}, box_around([p.box for p in pair]), pair)]
        return Node(label, rule, {"label": prior, "links": names.link * (count == 3)}, {}, box, children)

    def _point(self, point: Ints) -> Node:
        return Node(
            self.names.point, None, {}, {}, box_of(self.ink.points[point]), points=point_ranges(self.ink, point)
        )

    def _meet(self, rule: int, one: Curve, other: Curve) -> tuple[float, tuple[float, ...]]:
        a, b = (self.chart.trace.samples[[self.cut_samples[c.first], self.cut_samples[c.last]]] for c in (one, other))
        return meeting(self.names.meet_table[rule], a, b)

    def junction(self, rules: range, one: Curve, other: Curve) -> Node:
        (energy, values), rule = max((self._meet(rule, one, other), rule) for rule in rules)
        children = self.nodes(one) + self.nodes(other)
        binding: dict[str, float] = {name: round(value, 3) for name, value in zip(VALUES, values, strict=False)}
        box, outline = box_around([child.box for child in children]), self.in_input(np.array([values[3:]]))
        return Node(*self.names.meets[rule], {"meeting": energy}, binding, box, children, outline=outline)

    def loose(self, pieces: np.ndarray, restarts: int, seed: int) -> list[Node]:
        """Ink that is in no letter, as junctions where they save bits, and otherwise as curves."""
        curves = [curve for piece in pieces for curve in self.described(piece["first"], piece["last"])]
        lines = [k for k, curve in enumerate(curves) if curve.number >= 0 and curve.kind == LINE][:_MOST_LOOSE_LINES]
        meetings = [
            _Meeting(1 << a | 1 << b, self._meet(rule, curves[a], curves[b])[0], 1.0, rule, (a, b))
            for place, one in enumerate(lines)
            for other in lines[place + 1 : place + 1 + _JUNCTION_NEIGHBOURS]
            for rule in range(len(self.names.meets))
            for a, b in ((one, other), (other, one))[: 1 + self._is_lopsided(rule)]
        ]
        chosen = {met.lines[0]: met for met in select(meetings, restarts, seed)}
        taken = {met.lines[1] for met in chosen.values()}
        nodes = []
        for k, curve in enumerate(curves):
            if k in chosen:
                nodes.append(
                    self.junction(range(chosen[k].rule, chosen[k].rule + 1), curve, curves[chosen[k].lines[1]])
                )
            elif k not in taken:
                nodes += self.nodes(curve)
        return nodes

    def _is_lopsided(self, rule: int) -> bool:
        return bool(self.names.meet_table[rule].first_at_end != self.names.meet_table[rule].second_at_end)
