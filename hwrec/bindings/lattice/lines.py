"""Straight lines: Composition Systems, section 4.3, example 4. Chances ignore the grid's edges, as the paper does."""

from collections.abc import Iterator
from itertools import combinations, islice
from math import atan2, degrees, hypot, log2

import numpy as np

from hwrec.bindings.lattice.chart import LatticeChart
from hwrec.bindings.lattice.composing import MOST_NEIGHBOURS, Composer, offsets_within
from hwrec.bindings.lattice.item import Item
from hwrec.bindings.lattice.scene import Scene
from hwrec.grammar.lattice_schema import Colinear, Rectangle


def _end_points(scene: Scene, first: Item, second: Item) -> tuple[int, int]:
    """The paper's EP, sought among the constituents' own end points."""
    return max(combinations(first.ends + second.ends, 2), key=lambda pair: hypot(*scene.offset(*pair)))


class GrowLines(Composer[Rectangle]):
    """B is 1 for a point in the rectangle of figure 2b, so its chance is the rectangle's mean share of the grid."""

    makes_curves = True

    def prepare(self) -> None:
        mean_area = 2 * self.rule.width * (self.rule.mean_length + 2 * self.rule.reach)
        self.bits = -log2(self.label_chance() * min(1, mean_area / self.scene.area))
        self.places = self.scene.places @ np.array([1, 1j])

    def extend(self, item: Item, chart: LatticeChart) -> Iterator[Item]:
        if not item.children or item.label not in self.choices[0]:
            return
        start, end = self.places[list(item.ends)]
        length = abs(end - start)
        local = (self.places - (start + end) / 2) * (length / (end - start))
        beyond = np.abs(local.real) - length / 2
        inside = np.flatnonzero((beyond <= self.rule.reach + 1e-9) & (np.abs(local.imag) <= self.rule.width + 1e-9))
        # All save the same. Those between the ends come first, so that a line leaves no point behind.
        ranked = inside[beyond[inside].argsort(kind="stable")].tolist()
        free = (index for index in ranked if index in chart.primitives and not item.cover >> index & 1)
        for index in islice(free, MOST_NEIGHBOURS):
            point = chart.primitives[index]
            yield self.compose((item, point), self.bits, _end_points(self.scene, item, point))


class JoinLines(Composer[Colinear]):
    """B is the offset between the nearest ends and the bend there. Q is uniform on the support."""

    makes_curves = True

    def prepare(self) -> None:
        # Any of four pairs of ends may be the near one, and by chance every angle is as likely.
        in_support = min(1, 4 * offsets_within(self.rule.gap) / self.scene.area) * self.rule.bend / 180
        self.bits = -log2(self.label_chance() * in_support)
        self.neighbours = self.scene.within(self.rule.gap)

    def extend(self, item: Item, chart: LatticeChart) -> Iterator[Item]:
        if not item.children:
            return
        offset = self.scene.offset
        for far, near in (item.ends, item.ends[::-1]):
            x, y = offset(far, near)
            outside = (i for i in self.neighbours[near] if not item.cover >> i & 1 and chart.ending_at(i))
            for index in islice(outside, MOST_NEIGHBOURS):
                for other in chart.ending_at(index):
                    if not other.children or not self.takes(item, other):
                        continue
                    u, v = offset(index, sum(other.ends) - index)
                    bend = abs(degrees(atan2(x * v - y * u, x * u + y * v)))
                    if bend > self.rule.bend:
                        continue
                    gap = hypot(*offset(near, index))
                    if gap <= min(hypot(*offset(a, b)) for a in item.ends for b in other.ends):
                        ends = _end_points(self.scene, item, other)
                        yield self.compose((item, other), self.bits, ends, gap=gap, bend=bend)
