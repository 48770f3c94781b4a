"""Finds the sets of objects that may fill a layout's slots: one slot at a time, each near those that are filled."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely

from hwrec.arrays import Flags, Floats, Ints, Places
from hwrec.bindings.figures.board import Shape, Stock
from hwrec.bindings.figures.relations import REACH, strain
from hwrec.bindings.figures.template import Poses, Template, corners_of, extent
from hwrec.bindings.figures.tracing import Offer

_MOST_SQUARE = 6.0  # the support: squared spreads for each drawn point
_MOST_STRAIN = 3.5  # the support of a relation, in spreads
_MOST_ASKEW = 1.0  # radians between two curves, more or less than is drawn
_SLACK = 4.0  # spreads around the place where a part is looked for
_BEAM = 16  # trials for each object in the first slot
_SEEDS_AT_ONCE, _MOST_PAIRS = 256, 200_000  # bounds on memory, and on the time that a tangle takes


class Trials(NamedTuple):
    picks: Ints  # (trials, slots): rows of each slot's stock, or -1
    squares: Floats  # of the drawing's residuals
    strains: Floats  # (trials, relations)

    def only(self, rows: Ints | Flags) -> "Trials":
        return Trials(self.picks[rows], self.squares[rows], self.strains[rows])


class Search:
    def __init__(
        self, template: Template, stocks: Sequence[Stock], offers: dict[int, Offer], letter_height: float
    ) -> None:
        """`offers` has the slots that take curves."""
        self.template, self.stocks, self.offers = template, stocks, offers
        self.letter_height = letter_height
        self.covers = [np.array([*stock.covers, None])[:-1] for stock in stocks]  # as Python's integers
        self.shape, self._strain, self._tree = cache(self._shape), cache(self._strain_of), cache(self._tree_of)

    def run(self, seeds: Ints) -> Trials:
        """`seeds` are the objects that are worth trying in the first slot."""
        batches = np.split(seeds, range(_SEEDS_AT_ONCE, len(seeds), _SEEDS_AT_ONCE))
        return Trials(*map(np.concatenate, zip(*map(self._grown, batches), strict=True)))

    def places(self, picks: Ints, filled: Sequence[int]) -> Places:
        drawn = [k for k in sorted(filled) if len(self.template.slots[k].drawn)]
        return np.concatenate([self.stocks[k].places[picks[:, k]] for k in drawn], axis=1)

    def poses(self, picks: Ints, filled: list[int]) -> Poses:
        return self.template.fit(filled, self.places(picks, filled), self.letter_height)

    def _grown(self, seeds: Ints) -> Trials:
        template, order = self.template, self.template.order
        picks = np.full((len(seeds), len(order)), -1)
        picks[:, order[0]] = seeds
        trials = Trials(picks, np.zeros(len(seeds)), np.zeros((len(seeds), len(template.relations))))
        for count, slot in enumerate(order, 1):
            if count > 1 and len(trials.picks):
                rows, objects = self._near(trials.picks, order[: count - 1], slot)[:, :_MOST_PAIRS]
                trials = trials.only(rows)
                trials.picks[:, slot] = objects
                trials = trials.only(self._run_alike(trials.picks, order[0], slot))
            if not len(trials.picks):
                break
            if len(template.slots[slot].drawn):
                trials = trials._replace(squares=self.poses(trials.picks, order[:count]).squares)
                trials = trials.only(trials.squares < _MOST_SQUARE * np.isin(template.slot_of, order[:count]).sum())
            trials = self._related(trials.only(self._are_disjoint(trials.picks, order[:count])), order[:count])
            costs = trials.squares + (trials.strains**2).sum(axis=1)
            trials = trials.only(best_of_each(trials.picks[:, order[0]], costs, _BEAM))
        return trials

    def _near(self, picks: Ints, filled: list[int], slot: int) -> Ints:
        """(2, pairs): each trial with the objects that lie about where its next part should."""
        template = self.template
        if not len(template.slots[slot].drawn):
            other = template.related(filled, slot)
            assert other is not None
            corners = corners_of(self.stocks[other].places[picks[:, other]])
            return self._query(slot, None, corners, REACH * extent(corners))
        distance, point, own = template.nearest(filled, slot)
        found, known = self.places(picks, filled), np.isin(template.slot_of, filled)
        # Parts that stretch have made what is found so far look larger than it is, which errs on the safe side.
        scale = extent(found) / float(extent(template.drawn[known])) if extent(template.drawn[known]) else None
        anchor = found[:, np.count_nonzero(known[:point]), None]
        if scale is None:  # only dots so far, which have no size
            return self._query(slot, own, anchor, np.full(len(picks), float(extent(self.stocks[slot].places.ravel()))))
        return self._query(slot, own, anchor, scale * (distance + _SLACK * template.spread * template.size))

    def _run_alike(self, picks: Ints, first: int, slot: int) -> Flags:
        """Whether two curves lie at about the angle at which they are drawn. Far cheaper than a fit."""
        slots = [self.template.slots[k] for k in (first, slot)]
        if any(one.kind is None or len(one.drawn) < 2 or one.part.stretch == "both" for one in slots):
            return np.ones(len(picks), bool)
        one, other = (
            np.diff(self.stocks[k].places[picks[:, k]][:, [0, -1]])[:, 0] * np.conj(own.drawn[-1] - own.drawn[0])
            for k, own in zip((first, slot), slots, strict=True)
        )
        return abs(np.angle(one * other.conj())) < _MOST_ASKEW

    def _query(self, slot: int, point: int | None, corners: Places, reach: Floats) -> Ints:
        low, high = corners[:, 0] - reach * (1 + 1j), corners[:, -1] + reach * (1 + 1j)
        return self._tree(slot, point).query(shapely.box(low.real, low.imag, high.real, high.imag))

    def _tree_of(self, slot: int, point: int | None) -> shapely.STRtree:
        places = self.stocks[slot].places
        low, high = corners_of(places if point is None else places[:, point, None]).T
        return shapely.STRtree(shapely.box(low.real, low.imag, high.real, high.imag))

    def _are_disjoint(self, picks: Ints, filled: list[int]) -> Flags:
        """The last slot against the others. Curves may share a piece."""
        *others, slot = filled
        are_apart = np.ones(len(picks), bool)
        for other in others:
            if slot in self.offers and other in self.offers:
                one, two = (self.offers[k].spans[picks[:, k]] for k in (slot, other))
                are_apart &= (one[:, 1] <= two[:, 0]) | (two[:, 1] <= one[:, 0])
            else:
                are_apart &= self.covers[slot][picks[:, slot]] & self.covers[other][picks[:, other]] == 0
        return are_apart

    def _related(self, trials: Trials, filled: list[int]) -> Trials:
        """Measures the relations that the last slot completes, and keeps the trials within their support."""
        slots = self.template.slots
        for number, (name, relation, other) in enumerate(self.template.relations):
            own, theirs = ([k for k, slot in enumerate(slots) if slot.name == part] for part in (name, other))
            if filled[-1] in own + theirs and set(own + theirs) <= set(filled):
                trials.strains[:, number] = [
                    self._strain(relation, *(tuple((k, picks[k]) for k in part) for part in (own, theirs)))
                    for picks in trials.picks.tolist()
                ]
                trials = trials.only(trials.strains[:, number] < _MOST_STRAIN)
        return trials

    def _strain_of(self, relation: str, part: tuple[tuple[int, int], ...], other: tuple[tuple[int, int], ...]) -> float:
        return strain(relation, self.shape(*part), self.shape(*other))

    def _shape(self, *picks: tuple[int, int]) -> Shape:
        """Of one object, or of the two lines of a junction, which points from its open side to where they meet."""
        shapes = [self.stocks[slot].shape(row) for slot, row in picks]
        if len(shapes) == 1:
            return shapes[0]
        ends = [end for shape in shapes for end in shape.ends or ()]
        tip = sum(min(combinations(ends, 2), key=lambda pair: abs(pair[0] - pair[1]))) / 2
        return Shape([stroke for shape in shapes for stroke in shape.strokes], (sum(ends) / 2 - tip, tip))


def best_of_each(groups: Ints, costs: Floats, most: int) -> Ints:
    """The rows with the least costs in each group, the least first."""
    order = np.lexsort((costs, groups))
    return order[np.arange(len(order)) - np.searchsorted(groups[order], groups[order]) < most]
