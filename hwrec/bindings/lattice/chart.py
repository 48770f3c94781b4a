"""The chart of a lattice, which keeps the best derivation of each label and cover and prunes the rest.

Objects are admitted in order of size, so that each is settled before it becomes a constituent.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence

from hwrec.bindings.lattice.item import Item
from hwrec.bindings.lattice.items import Items
from hwrec.bindings.lattice.scene import Scene
from hwrec.engine.chart import Chart
from hwrec.engine.objects import Objects

BEAM = 3  # objects of one label and size that may compete for the same primitives
PARTNERS = 8  # compositions that stay on offer at each end point
MAX_DEPTH = 100  # of a tree, so that it can be printed within Python's recursion limit
DEPTH_PENALTY = 0.01  # bits: of derivations that save about the same, the shallower is kept


class LatticeChart(Chart):
    def __init__(self, scene: Scene, kept: Sequence[Item]) -> None:
        """`kept` are compositions from an earlier selection. Their primitives are on offer only as a part of them."""
        super().__init__()
        covered = sum(item.cover for item in kept)
        self.scene, self.kept = scene, kept
        self.primitives = {item.ends[0]: item for item in scene.primitives if not item.cover & covered}
        self.admitted: list[Item] = list(self.primitives.values())
        self.seen: dict[str, int] = {}  # for each rule, how many of those it has tried
        self._ending: dict[int, deque[Item]] = defaultdict(lambda: deque(maxlen=PARTNERS))
        self._waiting: dict[int, dict[tuple[str, int], Item]] = defaultdict(dict)  # by size, then label and cover

    def admit(self, proposed: Sequence[Objects], recurs: bool) -> bool:
        """Where rules recur, only the smallest objects: larger ones wait for the rivals that those will give."""
        for item in (item for table in proposed if isinstance(table, Items) for item in table.items):
            rivals, key = self._waiting[item.size], (item.label, item.cover)
            if item.depth <= MAX_DEPTH and (key not in rivals or _merit(item) > _merit(rivals[key])):
                rivals[key] = item
        sizes = sorted(self._waiting)[: 1 if recurs else None]
        items = [item for size in sizes for item in _prune(self._waiting.pop(size).values())]
        for item in items:
            for end in item.ends:
                self._ending[end].append(item)
        self.admitted += items
        self.tables.append(Items(self.scene, items))
        return bool(sizes)

    def ending_at(self, index: int) -> list[Item]:
        """A primitive, and the largest compositions so far that end at it."""
        return [*([self.primitives[index]] if index in self.primitives else []), *self._ending.get(index, ())]


def _prune(items: Iterable[Item]) -> list[Item]:
    """Best first, drops each object of which more than half is already in BEAM others with its label."""
    kept = []
    layers: dict[str, list[int]] = defaultdict(lambda: [0] * BEAM)  # [k]: the primitives in more than k objects
    for item in sorted(items, key=_merit, reverse=True):
        crowded = layers[item.label]
        if 2 * (item.cover & crowded[-1]).bit_count() <= item.size:
            kept.append(item)
            carry = item.cover
            for k, layer in enumerate(crowded):
                crowded[k], carry = layer | carry, layer & carry
    return kept


def _merit(item: Item) -> float:
    return item.saving - DEPTH_PENALTY * item.depth
