"""Bottom-up aggregation into a pruned chart: Composition Systems, section 2, the first step.

Bindings propose compositions, the best derivation of each (label, cover) is kept, and the rest of the work is
pruning. Objects are admitted in order of size, so that each is settled before it becomes a constituent.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from hwrec.engine.selection import select

BEAM = 3  # objects of one label and size that may compete for the same primitives
PARTNERS = 8  # compositions that stay on offer at each end point
MAX_DEPTH = 100  # of a tree, so that it can be printed within Python's recursion limit
DEPTH_PENALTY = 0.01  # bits: of derivations that save about the same, the shallower is kept
MAX_ROUNDS = 6
SMALL = 8  # primitives in an object that a later round takes apart


@dataclass(slots=True, eq=False)
class Item:
    """An object in the chart. Primitives are known by their index in the scene."""

    label: str
    cover: int  # a bit for each primitive
    ends: tuple[int, ...]  # the primitives at which it can be continued
    headings: tuple[tuple[int, int], ...] = ((0, 0), (0, 0))  # outward, at each end of a curve
    rule: str | None = None
    terms: dict[str, float] = field(default_factory=dict)
    binding: dict[str, Any] = field(default_factory=dict)
    children: tuple["Item", ...] = ()
    saving: float = 0.0
    depth: int = 0

    @property
    def size(self) -> int:
        return self.cover.bit_count()

    @property
    def ink(self) -> float:
        """Alike for all, so that selection goes by total saving, as in the papers.

        A line saves about the same for each of its points, so by saving per point a part can outrank the whole.
        """
        return 1.0


class Chart:
    def __init__(self) -> None:
        self.primitives: dict[int, Item] = {}
        self.compositions: list[Item] = []
        self._ending: dict[int, deque[Item]] = defaultdict(lambda: deque(maxlen=PARTNERS))

    def add(self, item: Item) -> None:
        if not item.children:
            self.primitives[item.ends[0]] = item
            return
        self.compositions.append(item)
        for end in item.ends:
            self._ending[end].append(item)

    def ending_at(self, index: int) -> list[Item]:
        """A primitive, and the largest compositions so far that end at it."""
        return [*([self.primitives[index]] if index in self.primitives else []), *self._ending.get(index, ())]


class Binding(Protocol):
    def propose(self, item: Item, chart: Chart) -> Iterable[Item]:
        """Compositions of `item` with objects that are already in the chart, all within the support."""


def aggregate(seeds: Sequence[Item], bindings: Sequence[Binding]) -> list[Item]:
    """The compositions among `seeds`, and those that can be built from them and survive pruning."""
    chart = Chart()
    agenda: dict[int, dict[tuple[str, int], Item]] = defaultdict(dict)  # by size, then label and cover
    for seed in seeds:
        agenda[seed.size][seed.label, seed.cover] = seed
    while agenda:
        admitted = _prune(agenda.pop(min(agenda)).values())
        for item in admitted:
            chart.add(item)
        for item in admitted:
            for binding in bindings:
                for new in binding.propose(item, chart):
                    rivals, key = agenda[new.size], (new.label, new.cover)
                    if new.depth <= MAX_DEPTH and (key not in rivals or _merit(new) > _merit(rivals[key])):
                        rivals[key] = new
    return chart.compositions


def interpret(primitives: Sequence[Item], bindings: Sequence[Binding], restarts: int, seed: int) -> list[Item]:
    """Objects that cover each primitive once.

    Pruning may lose the derivation that goes round a primitive which another object wins, and so leave a line in
    pieces. Aggregation therefore starts again from what was selected, for as long as that saves more.
    """
    chosen: list[Item] = []
    for _ in range(MAX_ROUNDS):
        # Small objects are cheap to find again, and their primitives may now extend something larger.
        kept = [item for item in chosen if item.size > SMALL]
        better = select(aggregate(_with_loose(kept, primitives), bindings), restarts, seed)
        if round(_saving(better) - _saving(chosen), 6) <= 0:
            break
        chosen = better
    return _with_loose(chosen, primitives)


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


def _saving(items: list[Item]) -> float:
    return sum(item.saving for item in items)


def _with_loose(items: list[Item], primitives: Sequence[Item]) -> list[Item]:
    covered = sum(item.cover for item in items)
    return items + [primitive for primitive in primitives if not primitive.cover & covered]
