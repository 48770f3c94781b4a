"""What the lattice bindings share: a rule's constituents, and the energy of a composition."""

from abc import abstractmethod
from collections.abc import Iterable
from math import isqrt, log2
from typing import Any, Generic, TypeVar, cast

from hwrec.bindings.lattice.chart import LatticeChart
from hwrec.bindings.lattice.item import Item
from hwrec.bindings.lattice.items import Items
from hwrec.bindings.lattice.scene import Scene
from hwrec.engine.chart import Binding
from hwrec.grammar.grammar import Declared
from hwrec.grammar.schema import Rule

R = TypeVar("R", bound=Rule)

MOST_NEIGHBOURS = 4  # that one object tries to bind in one place, nearest first; this bounds the work in dense ink


def offsets_within(radius: float) -> int:
    """The lattice offsets in (0, radius], which the paper rounds to the area of the circle."""
    square, reach = int(radius**2), int(radius)
    return sum(2 * isqrt(square - dx * dx) + 1 for dx in range(-reach, reach + 1)) - 1


class Composer(Binding[LatticeChart], Generic[R]):
    """One rule at work on one scene."""

    makes_curves = False  # a short tree stops at them

    def __init__(self, declared: Declared, scene: Scene) -> None:
        self.label, self.id, self.rule, self.scene = declared.label, declared.id, cast(R, declared.rule), scene
        self.choices = declared.rule.constituents()
        self.label_bits = log2(declared.rule.prior / scene.total_prior)
        self.prepare()

    def prepare(self) -> None:
        """Works out what is the same for every composition."""

    def propose(self, chart: LatticeChart) -> Items:
        kept = [item for item in chart.kept if item.rule == self.id] if self.id not in chart.seen else []
        fresh, chart.seen[self.id] = chart.admitted[chart.seen.get(self.id, 0) :], len(chart.admitted)
        return Items(self.scene, kept + [new for item in fresh for new in self.extend(item, chart)])

    @abstractmethod
    def extend(self, item: Item, chart: LatticeChart) -> Iterable[Item]:
        """Compositions of `item` with objects that are in the chart already, all within the support."""

    def label_chance(self) -> float:
        """The chance that two free objects have the labels of this rule's constituents."""
        return self.scene.mass(self.choices[0]) * self.scene.mass(self.choices[1])

    def takes(self, item: Item, other: Item) -> bool:
        """Whether two compositions share no primitive and have the right labels, in either order."""
        first, second = self.choices
        return not item.cover & other.cover and (
            (item.label in first and other.label in second) or (other.label in first and item.label in second)
        )

    def compose(self, children: tuple[Item, ...], bits: float, ends: tuple[int, int], **binding: Any) -> Item:
        """`bits` is log2 Q_l(B) / P*(B), to which the energy adds log2 Q(l): Composition Systems, section 4.2.1."""
        cover, saving, depth = 0, self.label_bits + bits, 0
        for child in children:
            cover, saving, depth = cover | child.cover, saving + child.saving, max(depth, child.depth)
        terms = {"label": self.label_bits, "binding": bits}
        return Item(
            self.label,
            cover,
            ends,
            rule=self.id,
            terms=terms,
            binding=binding,
            children=children,
            saving=saving,
            depth=depth + 1,
            is_curve=self.makes_curves,
        )
