"""The order in which a person reads things that lie on a page: by bands from the top, and in a band from the left."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from hwrec.engine.nodes import Box

ACROSS, DOWN = 0, 1
_SLACK = (0.0, 0.3)  # of the lesser one's length on each axis, by which two may overlap and yet lie apart
_DEEPEST = 8  # bands within columns within bands


class Boxed(Protocol):
    @property
    def box(self) -> Box: ...


B = TypeVar("B", bound=Boxed)


def parted(things: Sequence[B], axis: int) -> list[list[B]]:
    """Groups that have clear paper between them along an axis, in order."""
    groups: list[list[B]] = []
    reached = last_length = 0.0
    for thing in sorted(things, key=lambda thing: thing.box[axis]):
        low, high = thing.box[axis::2]
        if not groups or low > reached - _SLACK[axis] * min(high - low, last_length):
            groups.append([])
        if not groups[-1] or high > reached:
            reached, last_length = high, high - low
        groups[-1].append(thing)
    return groups


def in_reading_order(things: Sequence[B], depth: int = _DEEPEST) -> list[B]:
    groups = parted(things, DOWN)
    if len(groups) == 1 and len(columns := parted(things, ACROSS)) > 1:
        groups = columns
    if len(groups) == 1 or not depth:
        return [thing for group in groups for thing in group]
    return [thing for group in groups for thing in in_reading_order(group, depth - 1)]
