"""Matches one layout rule on a board, and gives each composition its energy."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from hwrec.arrays import Ints, Places
from hwrec.bindings.curves import Curve
from hwrec.bindings.figures.board import Board, Shape, Thing, union
from hwrec.bindings.figures.search import Search, Trials, best_of_each
from hwrec.bindings.figures.template import Poses, Template, corners_of, extent
from hwrec.bindings.figures.tracing import Tracing
from hwrec.bindings.layout.energy import UNTRAINED_SHAPE, UNTRAINED_SLOPE
from hwrec.bindings.symbols import shown_terms
from hwrec.engine.nodes import Node
from hwrec.engine.objects import Derivation, Objects, Ref
from hwrec.grammar.grammar import Declared
from hwrec.grammar.model import Model
from hwrec.kernels import IMPOSSIBLE, as_objects

# log2 Q/P* at the mean, of a part's place given the others' and of a relation: about that of a curve in the kernel.
_PLACE_PEAK = _RELATION_PEAK = 14.0
_BITS_PER_SQUARE = 0.5 / math.log(2)
_MOST_UNUSED = 0.4  # of the ink of the pieces that a layout's curves lie on
_TRIED_ON_COVER = 3
_MOST_WORTH = 4.0  # sizes of ink that count as explained in a figure that has its own scale, as in a letter
_LEAST_BODY = 0.45  # of a symbol's height, for a letter in it to be what stands on the line


class Composition(NamedTuple):
    thing: Thing
    terms: dict[str, float]
    binding: dict[str, Any]
    constituents: list[Ref]
    misfit: float  # bits


class FigureTable(Objects):
    """The compositions of one rule."""

    __slots__ = ("rows", "template")

    def __init__(self, template: Template) -> None:
        self.template = template
        self.rows: list[Composition] = []

    def add(self, made: Composition) -> Thing:
        self.rows.append(made._replace(thing=made.thing._replace(ref=Ref(self, len(self.rows)))))
        return self.rows[-1].thing

    def derivation(self, row: int) -> Derivation:
        made = self.rows[row]
        node = Node(self.template.label, self.template.id, shown_terms(made.terms), made.binding)
        return Derivation(node, made.constituents)


class _Strokes(NamedTuple):
    """The curves of one trial."""

    refs: dict[str, list[Ref]]  # by part
    absorbed: list[Ref]
    strokes: list[Places]
    saving: float  # of all its curves and junctions, against leaving their pieces loose
    absorbed_saving: float
    unused: float  # priced length
    ink: float
    squares: float  # of their bends


_NO_STROKES = _Strokes({}, [], [], 0.0, 0.0, 0.0, 0.0, 0.0)


class Matcher:
    def __init__(self, model: Model, declared: Declared, is_cloud: bool) -> None:
        self.template = Template(declared, model.grammar)
        self.price = as_objects(model.forms.prices)[is_cloud]
        # Misfit counts in the parts' evidence, and again as what a shape term would have made of it.
        self.weight = self.price.parts + self.price.shape * UNTRAINED_SLOPE

    def compose(self, board: Board) -> list[Composition]:
        """The best on each cover, if the board has nothing as good of this label there. The best come first."""
        template, best = self.template, dict[int, Composition]()
        has_curves = any(slot.kind is not None for slot in template.slots)
        # What can hold its like could be composed in exponentially many ways, so it grows from the best so far.
        among = {one.ref for one in board.choose([t.candidate for t in board.things()])} if template.recurs else None
        for tracing in board.tracings() if has_curves else [None]:
            for made in self._on(board, tracing, among):
                if made.thing.cover not in best or made.thing.saving > best[made.thing.cover].thing.saving:
                    best[made.thing.cover] = made
        known, found, taken = board.made.get(template.label, {}), [], 0
        for cover, made in sorted(best.items(), key=lambda item: -item[1].thing.saving):
            if template.recurs:
                if cover & taken:
                    continue
                taken |= cover
            if cover not in known or made.thing.saving > known[cover].saving:
                found.append(made)
        return found

    def _on(self, board: Board, tracing: Tracing | None, among: set[Ref] | None) -> Iterator[Composition]:
        template, slots = self.template, self.template.slots
        offers = {k: tracing.offer(slot.kind) for k, slot in enumerate(slots) if tracing and slot.kind is not None}
        if not all(len(offer.numbers) for offer in offers.values()):
            return
        stocks = [
            offers[k].stock if k in offers else board.stock(slot.part.labels, among) for k, slot in enumerate(slots)
        ]
        if not all(len(stock.covers) for stock in stocks):
            return
        search, first = Search(template, stocks, offers, board.letter_height or 0.0), template.order[0]
        seeds = np.arange(len(stocks[first].covers))
        if tracing and first in offers:
            seeds = seeds[tracing.may_lead(offers[first], template)]
        trials = search.run(seeds)
        if tracing and len(trials.picks):
            trials = trials.only(self._promising(search, tracing, trials))
        poses = None
        if len(template.drawn) and len(trials.picks):
            poses = search.poses(trials.picks, template.order)
        for k in range(len(trials.picks)):
            pose = Poses(*(column[k] for column in poses)) if poses else None
            if made := self._composed(board, search, tracing, trials.only(np.array([k])), pose):
                yield made

    def _promising(self, search: Search, tracing: Tracing, trials: Trials) -> Ints:
        """The few trials on each cover that are worth weighing, by their misfit and the ink that they leave over."""
        offers = search.offers
        pieces = np.sort([offer.pieces[trials.picks[:, k]] for k, offer in offers.items()], axis=0)
        inks = (tracing.inks[pieces] * (np.diff(pieces, axis=0, prepend=-1) != 0)).sum(axis=0)
        unused = inks - sum(offer.lengths[trials.picks[:, k]] for k, offer in offers.items())
        costs = _BITS_PER_SQUARE * trials.squares + self.price.absorbed * unused / inks
        costs -= self.price.parts / self.weight * sum(offer.savings[trials.picks[:, k]] for k, offer in offers.items())
        others = [trials.picks[:, k] for k in range(trials.picks.shape[1]) if k not in offers]
        covers = np.unique(np.stack([*pieces, *others], axis=1), axis=0, return_inverse=True)[1].ravel()
        rows = np.flatnonzero(unused < _MOST_UNUSED * inks)
        return rows[best_of_each(covers[rows], costs[rows], _TRIED_ON_COVER)]

    def _composed(
        self, board: Board, search: Search, tracing: Tracing | None, trial: Trials, pose: Poses | None
    ) -> Composition | None:
        template, price, picks = self.template, self.price, trial.picks[0].tolist()
        things: dict[str, Thing] = {}
        for k, slot in enumerate(template.slots):
            if slot.kind is None:
                if (thing := search.stocks[k].thing(picks[k])) is None:
                    return None
                things[slot.name] = thing
        points = np.concatenate([search.shape((k, pick)).points for k, pick in enumerate(picks)])
        unit = board.letter_height or float(extent(points)) or 1.0
        curves = self._strokes(search, tracing, picks, unit) if tracing else _NO_STROKES
        if curves is None:
            return None

        placed = sum(len(slot.drawn) > 0 for slot in template.slots)
        placed -= placed > 0 and not template.is_all_strokes
        paid = sum(thing.has_paid for thing in things.values())
        has_curves = tracing is not None  # which count as one more figure, however few they are
        misfit = _BITS_PER_SQUARE * (float(trial.squares[0]) + curves.squares)
        terms = {
            "label": price.parts * math.log2(template.rule.prior) + price.label * has_curves,
            # Each part that is a layout has paid for a place, which the whole now pays once.
            "placement": price.placement * (max(paid, bool(things)) - 1),
            "layout": price.parts * (placed * _PLACE_PEAK - misfit),
            "shape": price.shape * (UNTRAINED_SHAPE * has_curves - UNTRAINED_SLOPE * misfit),
            "absorbed": -self.weight * price.absorbed * curves.unused / unit,
            "ink": price.ink * min(curves.ink / unit, math.inf if board.letter_height else _MOST_WORTH),
        }
        for (_, relation, _), value in zip(template.relations, trial.strains[0].tolist(), strict=True):
            bits = price.parts * _RELATION_PEAK - self.weight * _BITS_PER_SQUARE * value**2
            terms[relation] = terms.get(relation, 0.0) + bits
        saving = sum(terms.values()) + curves.saving + sum(thing.saving for thing in things.values())
        # The price of absorbed ink stands in place of what its curves cost, which their own nodes show.
        terms["absorbed"] -= curves.absorbed_saving

        misfit += price.absorbed * curves.unused / unit
        shape = Shape([*curves.strokes, *(stroke for thing in things.values() for stroke in thing.shape.strokes)])
        shape.ends = self._ends(search, picks)
        cover = union(stock.covers[pick] for stock, pick in zip(search.stocks, picks, strict=True))
        refs = curves.refs | {name: [thing.ref] for name, thing in things.items()}
        constituents = [ref for name in template.rule.parts for ref in refs[name]] + curves.absorbed
        binding = {"parts": list(template.rule.parts), "absorbed": len(curves.absorbed), "misfit": round(misfit, 2)}
        corners = self._corners(shape, pose)
        thing = Thing(cover, saving, corners, shape, constituents[0], _body(things, corners), list(things.values()))
        return Composition(thing, terms, binding | self._pose_values(pose), constituents, misfit)

    def _strokes(self, search: Search, tracing: Tracing, picks: list[int], unit: float) -> _Strokes | None:
        """None if a junction is outside its support."""
        table, junctions = tracing.chart.curve_table, tracing.chart.junctions
        by_part, pieces, refs = dict[str, list[Curve]](), set[int](), {}
        for k, offer in search.offers.items():
            slot, (first, last) = self.template.slots[k], offer.spans[picks[k]].tolist()
            by_part.setdefault(slot.name, []).append(Curve(first, last, int(offer.numbers[picks[k]]), slot.kind or 0))
            pieces.add(int(offer.pieces[picks[k]]))
        used = [curve for curves in by_part.values() for curve in curves]
        saving = sum(map(table.saving, used)) - table.weight * float(tracing.chart.pieces["loose"][list(pieces)].sum())
        for name, curves in by_part.items():
            if junctions and name in self.template.meets:
                refs[name] = [junctions.best(self.template.meets[name], *curves)]
                if refs[name][0].row.energy < IMPOSSIBLE / 2:
                    return None
                saving += table.weight * refs[name][0].row.energy
            else:
                refs[name] = table.refs(curves[0])
        spans = [tracing.spans[piece] for piece in sorted(pieces)]
        left = table.around(spans, used)
        return _Strokes(
            refs,
            [ref for curve in left for ref in table.refs(curve)],
            [tracing.stroke(*span) for span in spans],
            saving,
            sum(map(table.saving, left)),
            tracing.unused_length(left, used, unit),
            float(tracing.inks[list(pieces)].sum()),
            sum(tracing.bends(curve, unit) ** 2 for curve in used),
        )

    def _ends(self, search: Search, picks: list[int]) -> tuple[complex, complex] | None:
        """A layout's tip is its first part's, and its tail is the end of a part that lies furthest from that."""
        slots = self.template.slots
        first = search.shape(*((k, picks[k]) for k, slot in enumerate(slots) if slot.name == slots[0].name)).ends
        ends = [end for k, pick in enumerate(picks) for end in search.shape((k, pick)).ends or ()]
        return (max(ends, key=lambda end: abs(end - first[1])), first[1]) if first else None

    def _corners(self, shape: Shape, pose: Poses | None) -> Places:
        turn = np.exp(1j * pose.turns) if pose else 1.0
        return np.asarray(corners_of(shape.points / turn) * turn)

    def _pose_values(self, pose: Poses | None) -> dict[str, Any]:
        values: dict[str, Any] = {}
        if pose and self.template.rule.turns:
            values["turn"] = round(math.degrees(float(pose.turns)), 1)
        if pose and any(slot.part.stretch for slot in self.template.slots):
            values["stretch"] = round(float(pose.scales[1] / pose.scales[2]), 2)
        return values


def _body(things: dict[str, Thing], corners: Places) -> Places | None:
    """The tallest letter among the parts, if it is a good share of the whole."""
    bodies = [thing.body for thing in things.values() if thing.body is not None]
    body = max(bodies, key=lambda body: np.ptp(body.imag), default=None)
    return body if body is not None and np.ptp(body.imag) > _LEAST_BODY * np.ptp(corners.imag) else None
