"""The trees that a result shows. Boxes are in the input's units; point ranges index the input as given."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

Box = tuple[float, float, float, float]  # x0, y0, x1, y1
PointRange = tuple[int, int, int]  # stroke, first, last (inclusive)
Outline = list[tuple[float, float]]

NO_BOX: Box = (0.0, 0.0, -1.0, -1.0)


@dataclass(slots=True)
class Node:
    """An object: a composition, or a primitive."""

    label: str
    rule: str | None  # "H/posts-and-bar"; None for a primitive
    terms: dict[str, float]  # named shares of the binding energy, in bits, as they were weighed
    binding: dict[str, Any] = field(default_factory=dict)
    box: Box = NO_BOX
    children: list["Node"] = field(default_factory=list)
    points: list[PointRange] | None = None  # only where the tree stops
    draw: Callable[[], Outline] | None = field(default=None, repr=False, compare=False)  # few formats show an outline
    primitives: int = 0  # only where the tree stops
    is_curve: bool = False  # a linelet, dot, line, arc or junction, which any ink has whether it is writing or not

    @property
    def outline(self) -> Outline | None:
        """A fitted line or arc as a polyline, or where a junction meets."""
        return self.draw() if self.draw else None

    @property
    def energy(self) -> float:
        return sum(self.terms.values(), 0.0)

    @property
    def bits_saved(self) -> float:
        return sum([node.energy for node in walk([self])])

    def adopt(self, children: list["Node"]) -> None:
        self.children = children
        if self.box is NO_BOX:
            self.box = box_around([child.box for child in children])


def walk(trees: Iterable[Node]) -> Iterator[Node]:
    """Every node of some trees, in no set order."""
    waiting = list(trees)
    while waiting:
        node = waiting.pop()
        waiting += node.children
        yield node


def box_around(boxes: list[Box]) -> Box:
    x0, y0, x1, y1 = zip(*boxes, strict=True)
    return min(x0), min(y0), max(x1), max(y1)
