"""What layouts are matched on: the objects of one scene, each with its place and its cover."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from hwrec.arrays import Floats, Places
from hwrec.engine.objects import Ref

if TYPE_CHECKING:
    from hwrec.bindings.figures.sheet import Sheet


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

    @abstractmethod
    def sheets(self) -> Iterator["Sheet"]:
        """The scene's curves, at each scale at which it has been traced."""

    @abstractmethod
    def given(self, label: str) -> list[Stock]:
        """The objects of a label that other binding functions compose."""

    def stock(self, labels: Sequence[str], only_greatest: bool) -> Stock:
        """`only_greatest` leaves out what lies within another object of its label, so that recursion stays linear."""
        things = [
            thing
            for label in labels
            for cover, thing in self.made.get(label, {}).items()
            if not (only_greatest and any(cover | other == other != cover for other in self.made[label]))
        ]
        stocks = [stock_of(things), *(stock for label in labels for stock in self.given(label))]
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


def as_points(places: Places) -> Floats:
    return np.stack([places.real, places.imag], axis=-1)


def members_of(cover: int) -> list[int]:
    members = []
    while cover:
        members.append(cover.bit_length() - 1)
        cover ^= 1 << members[-1]
    return members[::-1]
