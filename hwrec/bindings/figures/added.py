"""Symbols that a grammar adds, which a row's own covers may miss: flat, wide, or of many strokes.

Their bars pass for rules, they mislead the estimate of the row's height, and the gate was not fitted on them. So
columns of paths are also read in close-up.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from hwrec.arrays import Flags
from hwrec.bindings.figures.closeups import MOST_SPAN, Closeups, letter_records
from hwrec.bindings.figures.letters import LetterTable, band_in_row
from hwrec.bindings.row_chart import RowChart
from hwrec.bindings.row_steps import MatchLayouts
from hwrec.bindings.spacing import CORE
from hwrec.bindings.symbols import SymbolTable
from hwrec.engine.objects import Ref
from hwrec.grammar.model import Model
from hwrec.ratios.setting import JOINTS

_MOST_COLUMNS, _MOST_PATHS = 3, 16  # in one symbol
_MOST_GAP, _WIDEST = 0.55, 6.0  # between its columns and in all, in its own heights or the row's
_MARGIN = 0.12  # letter heights by which a stroke may stand outside the column that it is in
_USUAL_HEIGHTS = 0.75, 1.35  # a cover of such a height has been read well enough in its row
_JOINTS_BITS = 16.0  # for a cover with two cut ends
_FROM_CLOSEUP = ["symbol", "form", "saving", "misfit", "shape", "absorbed", "missing", "is_mark"]


class MatchAddedLayouts(MatchLayouts):
    def __init__(self, model: Model, allowed: Flags, margin: float) -> None:
        super().__init__(model, allowed, margin, "covers")
        self.added, self.closeups = allowed & model.is_added, Closeups(model)

    def propose(self, chart: RowChart) -> SymbolTable:
        table, covers, refs = super().propose(chart), [], []
        self._price_joints(chart)
        for pieces in _groups(chart) if not chart.is_tangle() else ():
            if alone := self.closeups.chart(chart, pieces):
                found = self.closeups.symbols(alone, self.model.forms, self.added, self.search.margin)
                covers += [pieces] * len(found.matches.letters)
                refs += [Ref(found, k) for k in range(len(found.matches.letters))]
        if refs:
            letters, terms = letter_records(chart, self.model, covers), []
            for letter, pieces, ref in zip(letters, covers, refs, strict=True):
                assert isinstance(ref.table, SymbolTable)
                own = ref.table.matches.letters[ref.row]
                for field in _FROM_CLOSEUP:
                    letter[field] = own[field]
                # Its rivals' ink is measured in the row's height, and guide lines that it alone has set say nothing.
                band = band_in_row(chart, self.model, letter) if len(pieces) < len(chart.pieces) else 0.0
                terms.append({"ink": max(float(letter["worth"] - own["worth"]), 0.0), "band": band - own["band"]})
            chart.tables.append(offered := LetterTable(letters, refs, terms))
            chart.add_letters(offered, letters)
        self._widen_bulks(chart.letters)
        return table

    def _widen_bulks(self, letters: np.ndarray) -> None:
        """Gaps are measured between bulks too, and that of an arrow is its head. Its shaft would pass for a space."""
        widths = letters["right"] - letters["left"]
        is_wide = self.added[letters["symbol"]] & (widths > _USUAL_HEIGHTS[1])
        letters["x"][is_wide] = (letters["left"] + widths / 2)[is_wide]
        letters["unit"][is_wide] = widths[is_wide] / (2 * CORE)

    def _price_joints(self, chart: RowChart) -> None:
        """The shape term knows that letters are seldom cut out of a longer stroke, but only those it was fitted on."""
        letters = chart.letters
        is_unfitted = self.added[letters["symbol"]] & (self.model.forms.forms["shape"][letters["form"]] < 0)
        bits = _JOINTS_BITS * chart.covers.settings[letters["cover"], JOINTS] * is_unfitted
        letters["shape"] -= bits
        letters["saving"] -= bits


def _groups(chart: RowChart) -> Iterator[list[int]]:
    """Runs of neighbouring columns, less those that are covers already."""
    columns, pieces, (starts, members, _) = _columns(chart), chart.pieces, chart.covers
    known = {frozenset(members[start:end].tolist()) for start, end in pairwise(starts.tolist())}
    for first in range(len(columns)):
        group: list[int] = []
        for column in columns[first : first + _MOST_COLUMNS]:
            gap = pieces["left"][column].min() - pieces["right"][group].max(initial=-np.inf) if group else 0.0
            own = pieces[group := sorted(group + column)]
            width, height = own["x1"].max() - own["x0"].min(), own["y1"].max() - own["y0"].min()
            is_too_large = group[-1] - group[0] >= MOST_SPAN or len(set(own["member"].tolist())) > _MOST_PATHS
            if is_too_large or gap > _MOST_GAP * max(height, 1) or width > _WIDEST * max(height, 1):
                break
            if not own["is_dot"].all() and not (
                _USUAL_HEIGHTS[0] < height < _USUAL_HEIGHTS[1] and frozenset(group) in known
            ):
                yield group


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
