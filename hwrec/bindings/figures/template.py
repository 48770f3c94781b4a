"""A layout rule as the matcher needs it, and the fit of its drawing to places in the ink."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Places
from hwrec.grammar.constituents import makers
from hwrec.grammar.grammar import Declared, Grammar, parts_below
from hwrec.grammar.outline import part_curves
from hwrec.grammar.schema import STROKES, Layout, Meet, Part, Sort
from hwrec.grammar.tables import curve_kinds, meet_rules

_RIDGE = 1e-4  # keeps a stretch at nothing until some part tells it
_JOINED = 0.1  # of the drawing's size: a part that comes this near to one that stretches moves with that end
_MOST_STRETCH, _MOST_SHRINK = 30.0, 8.0  # factors
_LEAST_PART = 0.3  # of the whole, as the size that a part's own shape is measured against
_SLANTS_FROM = 90.0  # degrees of `turns`, from which a drawing that stretches both ways has no axes of its own


class Slot(NamedTuple):
    """Room for one object. A junction has a slot for each of its lines."""

    name: str
    part: Part
    kind: int | None  # of a curve; None for what is placed by its box
    drawn: Places  # empty if relations alone place it


class Poses(NamedTuple):
    """For each of some trials, how the drawing lies in the ink."""

    squares: Floats  # the squared residuals, in spreads; infinite outside the support
    places: Places  # (trials, points): the whole drawing, as fitted
    sizes: Floats  # of the drawing but for its stretch
    turns: Floats  # radians
    scales: Floats  # (trials, 3): of what is rigid, and across and down of what stretches


class Template:
    def __init__(self, declared: Declared, grammar: Grammar) -> None:
        rule, sorts, kinds, first = declared.rule, grammar.sorts, curve_kinds(grammar), makers(grammar.declared)
        assert isinstance(rule, Layout)
        self.label, self.id, self.rule = declared.label, declared.id, rule
        self.spread = rule.spread or grammar.terms.spread
        self.recurs = self.label in parts_below(rule.takes(sorts), grammar.declared)
        self.meets: dict[str, range] = {}  # for each part that is a junction, its rows of `Forms.meets`
        meet_labels, slots = [label for label, _ in meet_rules(grammar)], []
        for name, part in rule.parts.items():
            if isinstance(maker := first[part.label], Meet):
                row = meet_labels.index(part.label)
                self.meets[name] = range(row, row + meet_labels.count(part.label))
                lines = as_places(part_curves(part, maker)[:, ::2])
                slots += [Slot(name, part, kinds[maker.constituents()[0][0]], line) for line in lines]
            else:
                slots.append(Slot(name, part, kinds.get(part.label), as_places(np.reshape(part.at, (-1, 2)))))
        self.is_all_strokes = all(sorts[part.label] in STROKES for part in rule.parts.values())
        self.is_text = sorts[self.label] is Sort.SYMBOL
        self.slots = slots
        self.drawn = np.concatenate([slot.drawn for slot in slots])
        self.slot_of = np.repeat(np.arange(len(slots)), [len(slot.drawn) for slot in slots])  # for each drawn point
        self.size = float(extent(self.drawn)) if len(self.drawn) else 0.0
        self.relations = [(name, *stated) for name, part in rule.parts.items() for stated in part.relations.items()]

    @cached_property
    def order(self) -> list[int]:
        """Slots as they are filled: the largest, then whichever is nearest to those that are, then related ones."""
        placed = [k for k, slot in enumerate(self.slots) if len(slot.drawn)]
        order = [max(placed, key=lambda k: float(extent(self.slots[k].drawn)))] if placed else []
        while waiting := [k for k in placed if k not in order]:
            order.append(min(waiting, key=lambda k: self.nearest(order, k)[0]))
        order = order or [next(k for k, slot in enumerate(self.slots) if slot.part.relations)]
        while waiting := [k for k in range(len(self.slots)) if k not in order]:
            order.append(next(k for k in waiting if self.related(order, k) is not None))
        return order

    def nearest(self, filled: list[int], slot: int) -> tuple[float, int, int]:
        """Where a slot is drawn nearest to some others: the distance, their point and its own."""
        theirs = np.flatnonzero(np.isin(self.slot_of, filled))
        distances = abs(self.drawn[theirs, None] - self.slots[slot].drawn)
        point, own = np.unravel_index(distances.argmin(), distances.shape)
        return float(distances.min()), int(theirs[point]), int(own)

    def related(self, filled: list[int], slot: int) -> int | None:
        """One of the filled slots that has a relation with this one."""
        pairs = [{name, other} for name, _, other in self.relations]
        return next((k for k in filled if {self.slots[k].name, self.slots[slot].name} in pairs), None)

    @cached_property
    def modes(self) -> Places:
        """(modes, points): the drawing, and how its points move as it stretches across and down, and as it slants."""
        across, down = self._moves("across", np.real), self._moves("down", np.imag)
        slants = self.rule.turns >= _SLANTS_FROM and all(slot.part.stretch == "both" for slot in self.slots)
        return np.array([self.drawn, across, 1j * down, slants * (down + 1j * across)])

    def _moves(self, way: str, axis: Callable[[Places], Floats]) -> Floats:
        stretches = np.array([slot.part.stretch in (way, "both") for slot in self.slots])[self.slot_of]
        if not stretches.any():
            return np.zeros(len(self.drawn))
        anchors, names = self.drawn.copy(), np.array([slot.name for slot in self.slots])[self.slot_of]
        for name in set(names[~stretches]):
            own = self.drawn[names == name]
            distances = abs(own[:, None] - self.drawn[stretches]).min(axis=1)
            anchors[names == name] = own[distances.argmin()] if distances.min() < _JOINED * self.size else own.mean()
        return np.asarray(np.clip(axis(anchors), axis(self.drawn[stretches]).min(), axis(self.drawn[stretches]).max()))

    def fit(self, filled: list[int], found: Places, letter_height: float) -> Poses:
        """Least squares. `found` is (trials, points), for the points of the filled slots in the drawing's order.

        What is smaller than the letters around it is drawn less exactly for its size.
        """
        known = np.isin(self.slot_of, filled)
        modes = (self.modes - self.modes[:, known].mean(axis=1, keepdims=True)) / (self.size or 1.0)
        centres = found.mean(axis=1, keepdims=True)
        inverse = np.linalg.inv((modes[:, known].conj() @ modes[:, known].T).real + np.diag([1e-12, *[_RIDGE] * 3]))
        moments = (found - centres) @ modes[:, known].conj().T
        # The turn that leaves the least residual has a closed form, but for half a circle.
        turns = np.angle(((moments @ inverse) * moments).sum(axis=1)) / 2
        is_backward = (moments * np.exp(-1j * turns)[:, None]).real @ inverse[0] < 0
        most = math.radians(self.rule.turns)
        turns = np.clip(np.where(is_backward, turns - np.copysign(np.pi, turns), turns), -most, most)
        amounts = (moments * np.exp(-1j * turns)[:, None]).real @ inverse
        places = centres + np.exp(1j * turns)[:, None] * (amounts @ modes)

        rigid, across, down = amounts[:, 0], amounts[:, 0] + amounts[:, 1], amounts[:, 0] + amounts[:, 2]
        area = across * down - amounts[:, 3] ** 2
        sizes = np.minimum(rigid, np.sqrt(np.maximum(area, 0)))
        is_supported = (sizes > 0) & (np.minimum(across, down) * _MOST_SHRINK > rigid)
        is_supported &= np.maximum(across, down) < _MOST_STRETCH * rigid
        units = np.where(is_supported, np.sqrt(abs(sizes) * np.maximum(abs(sizes), letter_height)), 1.0)
        squares = self._squares(self.slot_of[known], found, places[:, known], units)
        if not extent(self.drawn[known]):
            squares, is_supported = np.zeros(len(found)), np.ones(len(found), bool)
        scales = np.stack([rigid, across, down], axis=1)
        return Poses(np.where(is_supported, squares, np.inf), places, sizes, turns, scales)

    def _squares(self, slot_of: np.ndarray, found: Places, fitted: Places, sizes: Floats) -> Floats:
        """A part strays as a whole by a share of the drawing's size, and changes its shape by less if it is small."""
        squares = np.zeros(len(found))
        for slot in np.unique(slot_of):
            residuals = (found - fitted)[:, slot_of == slot]
            shift, own = residuals.mean(axis=1), np.maximum(extent(fitted[:, slot_of == slot]), _LEAST_PART * sizes)
            squares += abs(shift / sizes) ** 2 + (abs(residuals - shift[:, None]) ** 2).sum(axis=1) / (sizes * own)
        return squares / self.spread**2


def as_places(points: Floats) -> Places:
    return np.asarray(points[..., 0] + 1j * points[..., 1])


def corners_of(places: Places) -> Places:
    """The top left and bottom right of the box around the last axis."""
    x, y = places.real, places.imag
    return np.stack([x.min(axis=-1) + 1j * y.min(axis=-1), x.max(axis=-1) + 1j * y.max(axis=-1)], axis=-1)


def extent(places: Places) -> Floats:
    """The longer side of that box."""
    return np.asarray(np.maximum(np.ptp(places.real, axis=-1), np.ptp(places.imag, axis=-1)))
