"""Objects: the labelled trees of Composition Systems, section 3, kept in tables that point back into each other.

A table stores its objects as its binding function finds best, mostly as arrays that a kernel filled. The engine asks
only which of them may be selected, and how each was composed.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from hwrec.engine.nodes import Node


class Ref(NamedTuple):
    """A back-pointer to one object."""

    table: "Objects"
    row: Any  # whatever the table finds it by


class Candidate(NamedTuple):
    """An object as selection sees it."""

    cover: int  # its ink: a bit for each primitive, piece or path of the scene
    saving: float  # bits, against leaving that ink loose
    ink: float  # how much of it there is
    ref: Ref


class Derivation(NamedTuple):
    """The last step in composing an object."""

    node: Node  # without its children. If it has no box, it takes theirs
    constituents: Sequence[Ref] = ()


class Objects(ABC):
    """What one step of the plan composed in one scene."""

    __slots__ = ()

    @abstractmethod
    def derivation(self, row: Any) -> Derivation: ...

    def folded(self, row: Any) -> Derivation:
        """The derivation for a short tree. A curve gives its totals here, in place of a step for each point."""
        return self.derivation(row)

    def candidates(self) -> Iterable[Candidate]:
        return ()


def tree(ref: Ref, unfolds: bool) -> Node:
    """Follows the back-pointers. No energy is worked out here: each is the one that its table holds."""
    node, constituents = ref.table.derivation(ref.row) if unfolds else ref.table.folded(ref.row)
    node.adopt([tree(constituent, unfolds) for constituent in constituents])
    return node
