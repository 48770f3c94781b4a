"""The table of objects on a lattice."""

from collections.abc import Iterator, Sequence

from hwrec.bindings.lattice.item import Item
from hwrec.bindings.lattice.scene import Scene
from hwrec.engine.nodes import Node
from hwrec.engine.objects import Candidate, Derivation, Objects, Ref
from hwrec.geometry.ink_ranges import box_of, point_ranges


class Items(Objects):
    def __init__(self, scene: Scene, items: Sequence[Item]) -> None:
        self.scene, self.items = scene, items

    def candidates(self) -> Iterator[Candidate]:
        """All with the same ink, so that selection goes by total saving, as in the papers.

        A line saves about the same for each of its points, so by saving per point a part could outrank the whole.
        """
        return (Candidate(item.cover, item.saving, 1.0, Ref(self, item)) for item in self.items)

    def derivation(self, row: Item) -> Derivation:
        if not row.children:
            return self._leaf(row, {})
        node = Node(row.label, row.rule, dict(row.terms), row.binding, is_curve=self.scene.has_curves)
        return Derivation(node, [Ref(self, child) for child in row.children])

    def folded(self, row: Item) -> Derivation:
        if not row.is_curve:
            return self.derivation(row)
        return self._leaf(row, row.terms | {"constituents": sum(child.saving for child in row.children)})

    def _leaf(self, item: Item, terms: dict[str, float]) -> Derivation:
        ink, points = self.scene.ink, self.scene.points_in(item.cover)
        node = Node(item.label, item.rule, terms, item.binding, box_of(ink.points[points]))
        node.points, node.primitives, node.is_curve = point_ranges(ink, points), item.size, self.scene.has_curves
        return Derivation(node)
