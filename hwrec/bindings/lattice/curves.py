"""Curves of black pixels: the label c of the short paper, section 2, whose details it leaves to the reader.

The paper lets a curve that crosses itself use a pixel twice. Here a pixel has one owner, so that no bit is saved
twice, and the second pass steps over it.
"""

from collections.abc import Iterator
from math import log2

from hwrec.bindings.lattice.chart import LatticeChart
from hwrec.bindings.lattice.composing import Composer
from hwrec.bindings.lattice.item import Item
from hwrec.grammar.lattice_schema import Step

DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class StepCurves(Composer[Step]):
    """B is the end that is continued and the move from it; for two curves, also the end entered and how."""

    makes_curves = True

    def prepare(self) -> None:
        ahead, turn, over = self.rule.ahead, self.rule.turn, self.rule.over
        # By chance, the second constituent is in any cell; Q picks one of two ends, then a move.
        place = self.scene.area / self.label_chance() / 2 / (ahead + turn + over)
        self.move_bits = {"ahead": log2(place * ahead), "turn": log2(place * turn / 2), "over": log2(place * over)}
        # By chance, a second curve leads off in any direction; Q picks one of its two ends, then a direction.
        entry = len(DIRECTIONS) / 2 / (ahead + turn)
        self.entry_bits = {"ahead": log2(entry * ahead), "turn": log2(entry * turn / 2)}

    def extend(self, item: Item, chart: LatticeChart) -> Iterator[Item]:
        if not item.children or item.label not in (*self.choices[0], *self.choices[1]):
            return
        for side in (0, 1):
            for move, index, heading in self._moves(item, side):
                for other in chart.ending_at(index):
                    if self.takes(item, other):
                        yield self._continued(item, side, move, heading, other, other.ends.index(index))

    def _moves(self, item: Item, side: int) -> Iterator[tuple[str, int, tuple[int, int]]]:
        at, end = self.scene.at, item.ends[side]
        for dx, dy in DIRECTIONS:
            if (index := at(end, dx, dy)) is None:
                continue
            is_ahead = (dx, dy) == item.headings[side]
            yield "ahead" if is_ahead else "turn", index, (dx, dy)
            # Stepping over is worth proposing only where another curve can pass across.
            is_crossed = is_ahead and at(index, dy, dx) is not None and at(index, -dy, -dx) is not None
            if is_crossed and (beyond := at(index, dx, dy)) is not None:
                yield "over", beyond, (dx, dy)

    def _continued(self, item: Item, side: int, move: str, heading: tuple[int, int], other: Item, entered: int) -> Item:
        bits, binding = self.move_bits[move], {"move": move}
        if other.children:
            binding["entry"] = "ahead" if other.headings[entered] == (-heading[0], -heading[1]) else "turn"
            bits += self.entry_bits[binding["entry"]]
            heading = other.headings[1 - entered]
        curve = self.compose((item, other), bits, (item.ends[1 - side], other.ends[-1 - entered]), **binding)
        curve.headings = item.headings[1 - side], heading
        return curve
