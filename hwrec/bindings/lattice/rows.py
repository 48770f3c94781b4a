"""Words on Laplace's table: the short paper, sections 2 and 4."""

from collections.abc import Iterator
from math import log2

from hwrec.bindings.lattice.chart import LatticeChart
from hwrec.bindings.lattice.composing import Composer
from hwrec.bindings.lattice.item import Item
from hwrec.grammar.lattice_schema import Row


class SpellRows(Composer[Row]):
    """B is the letters and their places relative to the first. The word is the label of the composition."""

    def prepare(self) -> None:
        self.words = dict.fromkeys(self.rule.words)
        self.longest = max(map(len, self.words))

    def extend(self, item: Item, chart: LatticeChart) -> Iterator[Item]:
        if item.children:
            return
        letters = [item]
        while len(letters) < self.longest and (index := self.scene.at(letters[-1].ends[0], 1, 0)) in chart.primitives:
            letters.append(chart.primitives[index])
            if (text := "".join(letter.label for letter in letters)) in self.words:
                log2_chance = log2(self.scene.placings(len(text) - 1, 0)) + len(text) * log2(
                    self.scene.primitive_chance
                )
                word = self.compose(tuple(letters), -log2(len(self.words)) - log2_chance, (item.ends[0], index))
                word.label = text
                yield word
