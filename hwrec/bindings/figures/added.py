"""Symbols that a grammar adds, which a row's own covers may miss: flat, wide, or of many strokes.

Their bars pass for rules, they mislead the estimate of the row's height, and the gate was not fitted on them. So
columns of paths are also read in close-up.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np

from hwrec.arrays import Flags
from hwrec.bindings.context.proposals import UNWANTED
from hwrec.bindings.figures.closeups import MOST_SPAN, Closeups, letter_records
from hwrec.bindings.figures.letters import LetterTable, band_in_row
from hwrec.bindings.layout.energy import UNTRAINED_SHAPE
from hwrec.bindings.row_chart import RowChart
from hwrec.bindings.row_steps import MatchLayouts, MatchRuns
from hwrec.bindings.spacing import CORE
from hwrec.bindings.symbols import SymbolTable
from hwrec.engine.objects import Candidate, Ref
from hwrec.engine.selection import select
from hwrec.grammar.model import Model
from hwrec.ratios.setting import JOINTS

_MOST_COLUMNS, _MOST_PATHS = 3, 16  # in one symbol
_MOST_GAP, _WIDEST = 0.55, 6.0  # between its columns and in all, in its own heights or the row's
_MARGIN = 0.12  # letter heights by which a stroke may stand outside the column that it is in
_USUAL_HEIGHTS = 0.75, 1.35  # a cover of such a height has been read well enough in its row
_JOINTS_BITS = 16.0  # for a cover with two cut ends
_FRAGMENT_BITS = 8.0  # for a cover that takes only a part of some column
_PARTS_SLOPE, _MOST_MISFIT = 0.6, 30.0  # bits for each of misfit, and the most of that which counts against letters
_TAUGHT_SLOPE, _USUAL_MISFIT = 0.25, 14.0  # bits for each of misfit past the usual, in a taught symbol
_SURE_RATIO = 3.0  # bits more, for confidence, where a symbol fits better than the letters
_WORD_GAP, _GAP_ODDS = 0.6, 8.0  # letter heights, and the log-odds of a space for each one more
_RESTARTS = 4
_FROM_CLOSEUP = ["symbol", "form", "saving", "misfit", "shape", "absorbed", "missing", "is_mark"]


class MatchAddedLayouts(MatchLayouts):
    def __init__(self, model: Model, allowed: Flags, margin: float) -> None:
        super().__init__(model, allowed, margin, "covers")
        self.added, self.closeups = allowed & model.is_added, Closeups(model)

    def propose(self, chart: RowChart) -> SymbolTable:
        table, columns = super().propose(chart), _columns(chart)
        self._price_fragments(chart, columns)
        starts, members, _ = chart.covers
        known = {frozenset(members[start:end].tolist()) for start, end in pairwise(starts.tolist())}
        found = [
            (pieces, self.closeups.symbols(alone, self.model.forms, self.added, self.search.margin))
            for pieces, height in _groups(chart, columns)
            if not (_USUAL_HEIGHTS[0] < height < _USUAL_HEIGHTS[1] and frozenset(pieces) in known)
            and (alone := self.closeups.chart(chart, pieces))
        ]
        _offer(chart, self.model, found, self._terms)
        _widen_bulks(chart.letters, self.added)
        return table

    def _terms(self, chart: RowChart, letter: np.void, own: np.void, pieces: list[int]) -> dict[str, float]:
        # Its rivals' ink is measured in the row's height, and guide lines that it alone has set say nothing.
        band = band_in_row(chart, self.model, letter) if len(pieces) < len(chart.pieces) else 0.0
        return {"ink": max(float(letter["worth"] - own["worth"]), 0.0), "band": band - own["band"]}

    def _price_fragments(self, chart: RowChart, columns: list[list[int]]) -> None:
        """Symbols are seldom cut out of a stroke or a column, but the shape term takes many samples to learn that."""
        letters, column_of = chart.letters, {piece: set(column) for column in columns for piece in column}
        is_unfitted = self.added[letters["symbol"]] & (self.model.forms.forms["shape"][letters["form"]] < 0)
        bits = _JOINTS_BITS * chart.covers.settings[letters["cover"], JOINTS] * is_unfitted
        for k in np.flatnonzero(self.model.is_taught[letters["symbol"]] & ~is_unfitted & (not chart.is_cloud)).tolist():
            cover = set(chart.cover_of(letters[k]).tolist())
            bits[k] = _FRAGMENT_BITS * any(not column_of[piece] <= cover for piece in cover)
        letters["shape"] -= bits
        letters["saving"] -= bits


class MatchAddedRuns(MatchRuns):
    """The context term takes any ink for some letters, or for none. So the parts decide between those and a symbol."""

    def __init__(self, model: Model, allowed: Flags, carriers: Flags, margin: float, is_whole: bool) -> None:
        super().__init__(model, allowed, carriers, margin, is_whole)
        self.added, self.closeups, outputs = allowed & model.is_added, Closeups(model), model.forms.forms["shape"]
        # By form. The shipped forms of a letter stay with the term, though someone has written it one more.
        self.is_added = (outputs < 0) | np.repeat(model.is_taught, np.diff(model.forms.form_starts))
        self.shapes = np.full((1, len(self.term.symbols + self.term.accents)), UNWANTED, np.float32)
        self.shapes[0, outputs[self.is_added & (outputs >= 0)]] = 0.0

    def propose(self, chart: RowChart) -> SymbolTable:
        table, count, found = super().propose(chart), len(chart.pieces), []
        self._price_misfits(chart.letters)
        groups = [pieces for pieces, _ in _groups(chart, _columns(chart))]
        for pieces in [list(range(count))] * (count < MOST_SPAN) if self.is_whole else groups:
            if alone := self.closeups.bare_chart(chart, pieces, self.shapes):
                found.append((pieces, self.closeups.symbols(alone, self.model.forms, self.added, np.inf)))
        _offer(chart, self.model, found, self._terms)
        return table

    def _price_misfits(self, letters: np.ndarray) -> None:
        """The term has seen a taught symbol beside few real letters, and would take many of them for it."""
        is_taught = self.model.is_taught[letters["symbol"]]
        bits = _TAUGHT_SLOPE * np.maximum(letters["misfit"] - _USUAL_MISFIT, 0) * is_taught
        letters["shape"] -= bits
        letters["saving"] -= bits

    def _terms(self, chart: RowChart, letter: np.void, own: np.void, pieces: list[int]) -> dict[str, float]:
        """It saves what the best letters on its ink do, and more or less as its parts fit better or worse."""
        price, ink = self.model.forms.prices[int(chart.is_cloud)], float(chart.pieces["ink"][pieces].sum())
        rivals = self._best_letters(chart, pieces)
        saved = float((rivals["saving"] + price["placement"]).sum()) - price["placement"]
        misfit = float(rivals["misfit"].sum()) + price["absorbed"] * max(ink - rivals["ink"].sum(), 0.0)
        ratio = _PARTS_SLOPE * (min(misfit, _MOST_MISFIT) - own["misfit"])
        letter["shape"] = min(ratio, UNTRAINED_SHAPE) + _SURE_RATIO * (ratio > 0)  # confidence reads this
        letter["space"] = _space_before(chart, pieces)
        return {"context": saved + ratio - own["saving"] + own["band"], "band": -own["band"]}

    def _best_letters(self, chart: RowChart, pieces: list[int]) -> np.ndarray:
        letters, cover = chart.letters, sum(1 << piece for piece in pieces)
        is_near = (letters["first"] >= pieces[0]) & (letters["first"] <= pieces[-1]) & ~self.is_added[letters["form"]]
        near = np.flatnonzero(is_near)
        columns = (letters[name][near].tolist() for name in ("first", "mask", "saving", "placement", "ink"))
        within = [
            Candidate(mask << first, saving - placement, ink, chart.letter_refs(k))
            for k, first, mask, saving, placement, ink in zip(near.tolist(), *columns, strict=True)
            if not mask << first & ~cover
        ]
        return letters[[chart.letter_refs.number(chosen.ref) for chosen in select(within, _RESTARTS, 0)]]


def _space_before(chart: RowChart, pieces: list[int]) -> float:
    """Log-odds, from the gap alone."""
    before = chart.pieces["right"][: pieces[0]].max(initial=-np.inf)
    return float(np.clip(_GAP_ODDS * (chart.pieces["left"][pieces].min() - before - _WORD_GAP), -_GAP_ODDS, _GAP_ODDS))


def _offer(
    chart: RowChart,
    model: Model,
    found: list[tuple[list[int], SymbolTable]],
    terms_of: Callable[[RowChart, np.void, np.void, list[int]], dict[str, float]],
) -> None:
    """Adds symbols that were found in close-up to their row, each with the further terms for its place there."""
    made = [(pieces, table, row) for pieces, table in found for row in range(len(table.matches.letters))]
    if not made:
        return
    letters, terms = letter_records(chart, model, [pieces for pieces, _, _ in made]), []
    for letter, (pieces, table, row) in zip(letters, made, strict=True):
        for field in _FROM_CLOSEUP:
            letter[field] = table.matches.letters[row][field]
        terms.append(terms_of(chart, letter, table.matches.letters[row], pieces))
    chart.tables.append(offered := LetterTable(letters, [Ref(table, row) for _, table, row in made], terms))
    chart.add_letters(offered, letters)


def _widen_bulks(letters: np.ndarray, added: Flags) -> None:
    """Gaps are measured between bulks too, and that of an arrow is its head. Its shaft would pass for a space."""
    widths = letters["right"] - letters["left"]
    is_wide = added[letters["symbol"]] & (widths > _USUAL_HEIGHTS[1])
    letters["x"][is_wide] = (letters["left"] + widths / 2)[is_wide]
    letters["unit"][is_wide] = widths[is_wide] / (2 * CORE)


def _groups(chart: RowChart, columns: list[list[int]]) -> Iterator[tuple[list[int], float]]:
    """Runs of neighbouring columns, and their heights."""
    pieces = chart.pieces
    for first in range(0 if chart.is_tangle() else len(columns)):
        group: list[int] = []
        for column in columns[first : first + _MOST_COLUMNS]:
            gap = pieces["left"][column].min() - pieces["right"][group].max(initial=-np.inf) if group else 0.0
            own = pieces[group := sorted(group + column)]
            width, height = own["x1"].max() - own["x0"].min(), own["y1"].max() - own["y0"].min()
            is_too_large = group[-1] - group[0] >= MOST_SPAN or len(set(own["member"].tolist())) > _MOST_PATHS
            if is_too_large or gap > _MOST_GAP * max(height, 1) or width > _WIDEST * max(height, 1):
                break
            if not own["is_dot"].all():
                yield group, height


def _columns(chart: RowChart) -> list[list[int]]:
    """Whole paths from left to right, each with those whose middles lie over or under it."""
    by_path: dict[int, tuple[float, float, list[int]]] = {}
    for piece, (member, left, right) in enumerate(chart.pieces[["member", "left", "right"]].tolist()):
        low, high, own = by_path.get(member, (left, right, []))
        by_path[member] = min(low, left), max(high, right), [*own, piece]
    columns: list[tuple[float, float, list[int]]] = []
    for left, right, own in sorted(by_path.values(), key=lambda path: path[0] + path[1]):
        while columns:
            low, high, others = columns[-1]
            if (left + right) / 2 > high + _MARGIN and (low + high) / 2 < left - _MARGIN:
                break
            left, right, own = min(low, left), max(high, right), others + own
            columns.pop()
        columns.append((left, right, own))
    return [own for _, _, own in columns]
