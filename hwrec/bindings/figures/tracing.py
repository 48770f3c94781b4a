"""The curves of one row's chart, as parts of layouts."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from hwrec.arrays import Flags, Floats, Ints, Places
from hwrec.bindings.curves import Curve
from hwrec.bindings.figures.board import Shape, Stock, as_points
from hwrec.bindings.figures.template import Template, as_places
from hwrec.bindings.layout.gather import RETRACE, RETRACE_PRICE
from hwrec.bindings.row_chart import RowChart
from hwrec.bindings.run import ARC, DOT, FITS, LINE, MOST_SEGMENTS
from hwrec.kernels import IMPOSSIBLE

_STRAIGHT = 0.07  # letter heights from a chord, within which ink has no place for a part to end
_MOST_CORNERS = 40  # of a piece: one with more is a scribble or a joined word
_LEAD, _LEAD_STRETCHED = 2.0, 6.0  # times that the largest part may be shorter than an even share of its piece
_BEND = 0.025  # the spread of how far a curve's ink strays, as a share of its size
_POINTS = {DOT: [1], LINE: [0, 2], ARC: [0, 1, 2]}  # of start, middle and end


class Offer(NamedTuple):
    """The curves of one kind, each in both directions."""

    stock: Stock
    spans: Ints  # (curves, 2): first and last cut
    numbers: Ints  # in the chart's Curves
    pieces: Ints
    lengths: Floats  # in the board's units
    savings: Floats


class Tracing:
    def __init__(self, chart: RowChart, scale: float, covers: Sequence[int], least: float = 0.0) -> None:
        """`scale` takes the chart's units to the board's, and `covers` has the board's cover for each piece.

        A layout's largest curve lies on a piece with at least `least` ink.
        """
        self.least = least
        self.chart, self.scale, self.covers = chart, scale, covers
        self.samples, self.cuts = as_places(chart.trace.samples) * scale, chart.trace.cuts["sample"]
        self.inks: Floats = chart.pieces["ink"] * scale
        self.spans: list[tuple[int, int]] = chart.pieces[["first", "last"]].tolist()
        self._offers: dict[int, Offer] = {}

    def stroke(self, first: int, last: int) -> Places:
        return self.samples[self.cuts[first] : self.cuts[last] + 1]

    @cached_property
    def _owners(self) -> tuple[Ints, Ints, Ints]:
        """The curves that run from one corner of a piece to another: their numbers, first cuts and pieces."""
        curves, places = self.chart.curves, as_points(self.samples[self.cuts])
        is_end, piece_from = np.zeros(len(self.cuts), bool), np.full(len(self.cuts), -1)
        own = [np.arange(first, last + 1) for first, last in self.spans]
        cuts, lines = np.concatenate(own), np.repeat(np.arange(len(own)), list(map(len, own)))
        numbered = shapely.linestrings(np.column_stack([places[cuts], cuts]), indices=lines)
        simple = shapely.simplify(numbered, _STRAIGHT * self.scale, preserve_topology=False)
        is_end[shapely.get_coordinates(simple, include_z=True)[:, 2].astype(int)] = True
        is_end[np.ravel(self.spans)] = True
        ends = np.flatnonzero(is_end)
        is_end[((ends[1:] + ends[:-1]) // 2)[np.diff(ends) > MOST_SEGMENTS]] = True  # too long for one curve
        for piece, (first, last) in enumerate(self.spans):
            piece_from[first:last] = piece if np.count_nonzero(is_end[first:last]) <= _MOST_CORNERS else -1
        firsts = np.repeat(np.arange(len(self.cuts)), np.diff(curves.firsts))
        pieces = piece_from[firsts]
        kept = np.flatnonzero(
            is_end[firsts] & is_end[curves.ends] & (pieces >= 0) & (pieces == piece_from[curves.ends - 1])
        )
        return kept, firsts[kept], pieces[kept]

    def offer(self, kind: int) -> Offer:
        if kind not in self._offers:
            self._offers[kind] = self._offer(kind)
        return self._offers[kind]

    def _offer(self, kind: int) -> Offer:
        curves, ways = self.chart.curves, 1 if kind % FITS == DOT else 2
        is_made = curves.savings[self._owners[0], kind] > IMPOSSIBLE / 2
        numbers, firsts, pieces = (np.tile(column[is_made], ways) for column in self._owners)
        spans = np.stack([firsts, curves.ends[numbers]], axis=1)
        start, end = self.cuts[spans].T
        middle = (self.samples[(start + end) // 2] + self.samples[(start + end + 1) // 2]) / 2
        places = np.stack([self.samples[start], middle, self.samples[end]], axis=1)[:, _POINTS[kind % FITS]]
        places[len(places) // ways :] = places[len(places) // ways :, ::-1]
        stock = Stock(
            places,
            [self.covers[piece] for piece in pieces.tolist()],
            lambda k: Shape([self.stroke(*spans[k])], (places[k, 0], places[k, -1])),
            lambda k: None,
        )
        lengths = (end - start) * self.chart.trace.step * self.scale
        return Offer(stock, spans, numbers, pieces, lengths, curves.savings[numbers, kind])

    def may_lead(self, offer: Offer, template: Template) -> Flags:
        """Whether a curve is long enough, on its piece, to be a layout's largest part."""
        stretches = any(slot.part.stretch for slot in template.slots)
        inks, shares = self.inks[offer.pieces], len(template.slots) * (_LEAD_STRETCHED if stretches else _LEAD)
        return (offer.lengths * shares > inks) & (inks >= self.least)

    def bends(self, curve: Curve, unit: float) -> float:
        """How far the ink strays from its line or arc for its own length, in spreads."""
        ink = self.stroke(curve.first, curve.last)
        chord, length = ink[-1] - ink[0], (len(ink) - 1) * self.chart.trace.step * self.scale
        if curve.kind % FITS == DOT or not chord:
            return 0.0
        # Measured from the chord's middle and along it, the circles through its ends are y = bend * (|z|^2 - half^2).
        places, half = (ink - (ink[0] + ink[-1]) / 2) * abs(chord) / chord, abs(chord) / 2
        powers, middle = abs(places) ** 2 - half**2, len(ink) // 2
        lift, pull = (powers[middle], places[middle].imag) if curve.kind % FITS == ARC else (1.0, 0.0)
        strays = abs(lift * places.imag - pull * powers).max() / (math.hypot(lift, 2 * pull * half) or 1.0)
        return float(strays) / (_BEND * math.sqrt(length * unit))

    def unused_length(self, unused: Sequence[Curve], used: Sequence[Curve], unit: float) -> float:
        """The priced length of ink that is in no part. `unit` is the letter height or the figure's size."""
        if not unused:
            return 0.0
        taken = np.concatenate([self.stroke(*curve[:2]) for curve in used])
        left = np.concatenate([self.stroke(*curve[:2])[1:] for curve in unused])
        is_retrace = abs(left[:, None] - taken).min(axis=1) < RETRACE * unit
        return float(np.where(is_retrace, RETRACE_PRICE, 1).sum() * self.chart.trace.step * self.scale)
