"""Layouts in a row of writing: the symbols that the kernel does not match, and the figures that are parts of them."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise

import numpy as np

from hwrec.arrays import Flags
from hwrec.bindings.figures.board import Board, Shape, Stock, Thing, members_of
from hwrec.bindings.figures.closeups import MOST_SPAN, Closeups, flat, letter_records
from hwrec.bindings.figures.letters import LetterTable, band_in_row
from hwrec.bindings.figures.matcher import Composition, FigureTable, Matcher
from hwrec.bindings.figures.tracing import Tracing
from hwrec.bindings.row_chart import RowChart
from hwrec.bindings.row_steps import LETTER_FLOOR, STRING_FLOOR
from hwrec.engine.chart import Binding
from hwrec.engine.objects import Objects, Ref
from hwrec.grammar.grammar import Declared, parts_below
from hwrec.grammar.model import Model
from hwrec.grammar.schema import Sort
from hwrec.ratios.perceptron import ABSENT


class RowBoard(Board):
    """Covers have a bit for each piece."""

    letter_height = 1.0

    def __init__(self, chart: RowChart, closeups: Closeups) -> None:
        super().__init__()
        self.chart, self.model, self.closeups = chart, closeups.model, closeups
        self.tracing = Tracing(chart, 1.0, [1 << piece for piece in range(len(chart.pieces))])
        self.letters = chart.letters  # the kernel's
        self._given: dict[str, list[Stock]] = {}
        self._alone: dict[int, RowChart | None] = {}

    def alone(self, cover: int) -> RowChart | None:
        if cover not in self._alone:
            self._alone[cover] = self.closeups.chart(self.chart, members_of(cover))
        return self._alone[cover]

    def tracings(self) -> Iterator[Tracing]:
        if not self.chart.is_tangle():
            yield self.tracing

    def given(self, labels: Sequence[str]) -> list[Stock]:
        for label in set(labels) - set(self._given):
            layouts = enumerate(self.model.layouts)
            forms = [k for k, (own, _) in layouts if own == label and self.model.forms.forms["slots"][k]]
            self._given[label] = [self._symbols(forms)] if forms and self._groups else []
        return [stock for label in labels for stock in self._given[label]]

    def _symbols(self, forms: list[int]) -> Stock:
        """Any group of pieces may be the symbol, since the other parts will have hidden it from the gate."""
        own = np.flatnonzero(np.isin(self.letters["form"], forms))
        matched = {int(self.letters["mask"][k]) << int(self.letters["first"][k]): k for k in own.tolist()}
        covers = list(dict.fromkeys([*self._groups, *matched]))
        starts, members = flat([members_of(cover) for cover in covers])
        pieces = self.chart.pieces[members]
        low = np.minimum.reduceat(pieces["x0"], starts[:-1]) + 1j * np.minimum.reduceat(pieces["y0"], starts[:-1])
        high = np.maximum.reduceat(pieces["x1"], starts[:-1]) + 1j * np.maximum.reduceat(pieces["y1"], starts[:-1])
        places = np.stack([low, high], axis=1)

        @cache
        def thing(k: int) -> Thing | None:
            found = []
            if alone := self.alone(covers[k]):
                table = self.closeups.best_of(alone, forms)
                found = [(letter, Ref(table, row)) for row, letter in enumerate(table.matches.letters)]
            if covers[k] in matched:
                found.append((self.letters[matched[covers[k]]], self.chart.letter_refs(int(matched[covers[k]]))))
            if not found:
                return None
            letter, ref = max(found, key=lambda one: one[0]["saving"])
            body = None if letter["is_mark"] else places[k]
            return Thing(covers[k], float(letter["saving"]), places[k], self.shape(covers[k]), ref, body)

        return Stock(places, covers, lambda k: self.shape(covers[k]), thing)

    @cached_property
    def _groups(self) -> list[int]:
        starts, members, _ = self.chart.propose(ABSENT, whole=False)
        bits = [1 << piece for piece in members.tolist()]
        return [sum(bits[start:end]) for start, end in pairwise(starts.tolist())]

    def shape(self, cover: int) -> Shape:
        return Shape([self.tracing.stroke(*self.tracing.spans[piece]) for piece in members_of(cover)])


class RowLayout(Binding[RowChart]):
    def __init__(self, model: Model, declared: Declared, allowed: Flags, is_whole: bool) -> None:
        self.model, self.is_whole, self.closeups = model, is_whole, Closeups(model)
        self.matchers = [Matcher(model, declared, is_cloud) for is_cloud in (False, True)]
        self.form = next((k for k, (_, rule) in enumerate(model.layouts) if rule is declared.rule), -1)
        self.symbol = int(model.forms.form_starts.searchsorted(self.form, side="right")) - 1
        self.is_read = self.form >= 0 and bool(allowed[self.symbol])

    def propose(self, chart: RowChart) -> Objects | None:
        if not chart.board and not len(self.model.forms.slots):  # the kernel, which has no rules, has not done this
            chart.survey(self.model, self.is_whole)
        board = chart.board = chart.board or RowBoard(chart, self.closeups)
        matcher = self.matchers[chart.is_cloud]
        table = FigureTable(matcher.template)
        for made in matcher.compose(board):
            if made.thing.saving > (LETTER_FLOOR if self.is_whole else STRING_FLOOR):
                board.made.setdefault(matcher.template.label, {})[made.thing.cover] = table.add(made)
        read = [made for made in table.rows if self.is_read and self._may_stand(chart, made.thing.cover)]
        if not read:
            return table if table.rows else None
        letters = letter_records(chart, self.model, [members_of(made.thing.cover) for made in read])
        for letter, made in zip(letters, read, strict=True):
            self._fill(letter, made)
        terms = [{} if self.is_whole else {"band": band_in_row(chart, self.model, letter)} for letter in letters]
        offered = LetterTable(letters, [made.thing.ref for made in read], terms)
        chart.add_letters(offered, letters)
        return offered

    def _may_stand(self, chart: RowChart, cover: int) -> bool:
        pieces = members_of(cover)
        if self.is_whole and not np.delete(chart.pieces["is_dot"], pieces).all():
            return False
        return pieces[-1] - pieces[0] < MOST_SPAN

    def _fill(self, letter: np.void, made: Composition) -> None:
        letter["symbol"], letter["form"] = self.symbol, self.form
        letter["is_mark"] = self.model.forms.forms["is_mark"][self.form]
        letter["saving"], letter["misfit"] = made.thing.saving, made.misfit
        if made.thing.body is not None and not letter["is_mark"]:
            letter["y0"], letter["y1"] = made.thing.body.imag  # a letter with an accent keeps its line and its height
        # Confidence reads this as the evidence for the whole symbol.
        letter["shape"] = letter["saving"] - letter["placement"] - letter["worth"] - self.model.grammar.terms.label


def row_layout(model: Model, declared: Declared, allowed: Flags, is_whole: bool) -> RowLayout | None:
    """None for a figure that is in no symbol."""
    symbols = [label for label, sort in model.grammar.sorts.items() if sort is Sort.SYMBOL]
    is_needed = declared.label in parts_below(symbols, model.grammar.declared)
    return RowLayout(model, declared, allowed, is_whole) if is_needed else None
