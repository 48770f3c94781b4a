"""What layouts are matched on: the objects of one scene, each with its place and its cover."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from hwrec.arrays import Floats, Ints, Places
from hwrec.engine.objects import Candidate, Ref
from hwrec.engine.selection import select

if TYPE_CHECKING:
    from hwrec.bindings.figures.tracing import Tracing

_RESTARTS = 16  # among the few candidates that overlap each other


@dataclass(eq=False)
class Shape:
    """Some ink, as relations see it."""

    strokes: Sequence[Places]
    ends: tuple[complex, complex] | None = None  # tail and tip

    @cached_property
    def points(self) -> Places:
        return np.concatenate(self.strokes)

    @cached_property
    def lines(self) -> BaseGeometry:
        return shapely.MultiLineString([as_points(np.append(stroke, stroke[-1])) for stroke in self.strokes])

    @cached_property
    def hull(self) -> BaseGeometry:
        return self.lines.convex_hull


class Thing(NamedTuple):
    """An object that a layout places by its box."""

    cover: int
    saving: float
    corners: Places  # top left and bottom right; for one that is turned, where those of its drawing have gone
    shape: Shape
    ref: Ref
    body: Places | None = None  # the corners of the letter in it that stands on the line
    parts: "Sequence[Thing]" = ()
    has_paid: bool = True  # for its place. A row places its writing for nothing

    @property
    def candidate(self) -> Candidate:
        """Layouts are nested, so selection is to try the greatest first, whatever their ink."""
        return Candidate(self.cover, self.saving, 1.0, self.ref)


class Stock(NamedTuple):
    """What may fill one slot. An object is worked out only once its place has been found to fit."""

    places: Places  # (objects, points)
    covers: Sequence[int]
    shape: Callable[[int], Shape]
    thing: Callable[[int], Thing | None]  # None if its ink turns out to be no such object


class Board(ABC):
    letter_height: float | None  # None where each figure has its own scale

    def __init__(self) -> None:
        self.made: dict[str, dict[int, Thing]] = {}  # by label and cover
        self.choose: Callable[[list[Candidate]], list[Candidate]] = select_apart  # the best of them so far

    @abstractmethod
    def tracings(self) -> Iterator["Tracing"]:
        """The scene's curves, at each scale at which it has been traced."""

    @abstractmethod
    def given(self, labels: Sequence[str]) -> list[Stock]:
        """The objects of some labels that other binding functions compose."""

    def things(self) -> list[Thing]:
        return [thing for own in self.made.values() for thing in own.values()]

    def stock(self, labels: Sequence[str], among: Collection[Ref] | None) -> Stock:
        """`among` narrows the layouts to some."""
        things = [thing for label in labels for thing in self.made.get(label, {}).values()]
        things = things if among is None else [thing for thing in things if thing.ref in among]
        stocks = [stock_of(things), *self.given(labels)]
        rows = [(stock, k) for stock in stocks for k in range(len(stock.covers))]
        return Stock(
            np.concatenate([stock.places for stock in stocks]),
            [cover for stock in stocks for cover in stock.covers],
            lambda k: rows[k][0].shape(rows[k][1]),
            lambda k: rows[k][0].thing(rows[k][1]),
        )


def stock_of(things: Sequence[Thing]) -> Stock:
    places = np.array([thing.corners for thing in things], complex).reshape(-1, 2)
    return Stock(places, [thing.cover for thing in things], lambda k: things[k].shape, things.__getitem__)


def select_apart(candidates: Sequence[Candidate], restarts: int = 0, seed: int = 0) -> list[Candidate]:
    """Selection in which each group of candidates that overlap has its own restarts."""
    groups: dict[int, list[Candidate]] = {}  # by the union of their covers
    for candidate in candidates:
        met = [cover for cover in groups if cover & candidate.cover]
        group = [one for cover in met for one in groups.pop(cover)]
        groups[union([candidate.cover, *met])] = [*group, candidate]
    return [one for group in groups.values() for one in select(group, max(restarts, _RESTARTS), seed)]


def as_points(places: Places) -> Floats:
    return np.stack([places.real, places.imag], axis=-1)


def members_of(cover: int) -> list[int]:
    members = []
    while cover:
        members.append(cover.bit_length() - 1)
        cover ^= 1 << members[-1]
    return members[::-1]


def union(covers: Iterable[int]) -> int:
    return reduce(or_, covers, 0)


def cover_of(members: Ints) -> int:
    return union(1 << member for member in members.tolist())
