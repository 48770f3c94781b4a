"""Linelets: two primitives bound by their offset."""

from collections.abc import Iterator
from math import log2

from hwrec.bindings.lattice.chart import LatticeChart
from hwrec.bindings.lattice.composing import MOST_NEIGHBOURS, Composer, R, offsets_within
from hwrec.bindings.lattice.item import Item
from hwrec.grammar.lattice_schema import Near, Offset


class Pairs(Composer[R]):
    def pair(self, first: Item, second: Item, offsets: int) -> Item:
        """Q is uniform over `offsets` offsets. P* is exact, edges included."""
        ends = first.ends[0], second.ends[0]
        dx, dy = self.scene.offset(*ends)
        chance = self.label_chance() * self.scene.placings(dx, dy) / self.scene.area**2
        pair = self.compose((first, second), -log2(offsets * chance), ends, dx=dx, dy=dy)
        pair.headings = (-dx, -dy), (dx, dy)
        return pair


class NearPairs(Pairs[Near]):
    """Composition Systems, section 2, figure 2a."""

    def prepare(self) -> None:
        self.offsets = offsets_within(self.rule.radius)
        self.neighbours = self.scene.within(self.rule.radius)

    def extend(self, item: Item, chart: LatticeChart) -> Iterator[Item]:
        if not item.children:
            free = [chart.primitives[index] for index in self.neighbours[item.ends[0]] if index in chart.primitives]
            for other in free[:MOST_NEIGHBOURS]:
                yield self.pair(item, other, self.offsets)


class OffsetPairs(Pairs[Offset]):
    """The short paper's hl and vl, section 2."""

    def extend(self, item: Item, chart: LatticeChart) -> Iterator[Item]:
        if not item.children and (index := self.scene.at(item.ends[0], *self.rule.by)) in chart.primitives:
            yield self.pair(item, chart.primitives[index], 1)
