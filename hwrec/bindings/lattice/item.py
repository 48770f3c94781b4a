"""An object on a lattice."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True, eq=False)
class Item:
    """Primitives are known by their index in the scene."""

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
    is_curve: bool = False

    @property
    def size(self) -> int:
        return self.cover.bit_count()
