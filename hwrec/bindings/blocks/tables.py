"""The `table` binding: lines that stand side by side, level after level, in the same columns."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from statistics import fmean, median_low

import numpy as np

from hwrec.bindings.blocks.chart import Block, LinesBinding, PageChart
from hwrec.bindings.blocks.lines import Line, Link, baseline_of, levels, links_down
from hwrec.bindings.blocks.lists import leader_of, markers_of, missing_numbers
from hwrec.bindings.blocks.rulings import Rulings
from hwrec.grammar.grammar import Declared
from hwrec.grammar.schema import MARKER_FORMS, Table

_PARTING = 1.8  # times the usual leading, from which another table begins
_APART = 1.5  # and the widest, from which its first level is none of its own
_NEXT_LINE = 1.4  # letter heights: a lone cell that follows more closely is a scrap, and shows no leading
_EVENLY = 1.3  # times the leading of a column, within which a line above goes on into it
_RULED_SHARE = 0.7  # of a table's width, that a ruling spans
_TALL_ARROW = 1.5  # letter heights: it is in no cell, but joins the labels of a chart
_RULED_ROWS, _CLOSELY = 0.3, 0.8  # of its levels; and of the leading across a ruling
_FULL_SHARE = 0.5  # of its levels, at least, that are plainly rows

Level = list[Line]
Span = tuple[float, float]  # of a column


@dataclass(eq=False)
class Grid(Block):
    cells: list[list[list[Line]]]  # by row and column. A cell may have several lines, or none

    def __post_init__(self) -> None:
        self.lines = [[*chain(*row)] for row in self.cells]


class ComposeTables(LinesBinding[Table]):
    def __init__(self, declared: Declared, rule: Table, leaders: Sequence[str]) -> None:
        """`leaders` are those of lists."""
        super().__init__(declared, rule)
        self.leaders = leaders

    def compose(self, chart: PageChart) -> Iterator[Block]:
        lines = self.free_lines(chart)
        rulings = Rulings(chart.drawings)
        runs = list(self._runs(_between_rulings(levels(lines), rulings), rulings))
        links = links_down(lines, self.rule.reach) if runs else {}
        for run, spans in runs:
            while not _is_full(run[-1], rulings):
                run.pop()
            first, *drops = [*np.diff(list(map(baseline_of, run))), 0.0]
            if len(drops) > 2 and first > _APART * max(drops):  # the last line of what stands above
                run.pop(0)
            is_table = sum(len(level) > 1 for level in run) > 1
            is_table &= fmean(_is_full(level, rulings) for level in run) >= _FULL_SHARE
            if is_table and (grid := self._grid(run, spans, chart, links)):
                yield grid

    def _runs(self, found: list[Level], rulings: Rulings) -> Iterator[tuple[list[Level], list[Span]]]:
        """Levels that keep to the same columns, at an even leading. The first of a run has several cells."""
        run: list[Level] = []
        spans: list[Span] = []
        usual = np.inf
        for level in found:
            drop = baseline_of(level) - baseline_of(run[-1]) if run else 0.0
            is_near = run and drop < self.rule.reach * max(line.height for line in run[-1] + level)
            goes_on = is_near and drop < _PARTING * usual and not _crosses_edge(run, level, rulings)
            if goes_on and (widened := _widened(spans, level)):
                if len(level) > 1 or drop > _NEXT_LINE * max(line.height for line in run[-1]):
                    usual = max(drop, usual) if np.isfinite(usual) else drop
                run.append(level)
                spans = widened
                continue
            if run:
                yield run, spans
            run, spans, usual = [level] * (len(level) > 1), [line.box[::2] for line in level], np.inf
        if run:
            yield run, spans

    def _grid(self, run: list[Level], spans: list[Span], chart: PageChart, links: dict[Line, Link]) -> Grid | None:
        lines = [*chain(*run)]
        place = {line: _columns_under(line, spans)[0] for line in lines}
        columns = [own for k in range(len(spans)) if (own := [line for line in lines if place[line] == k])]
        left, right, top, bottom = spans[0][0], spans[-1][1], baseline_of(run[0]), baseline_of(run[-1])
        within = [one for one in chart.drawings if _overlap(one.box[::2], (left, right)) > 0]
        within = [one for one in within if top < (one.box[1] + one.box[3]) / 2 < bottom]
        rulings = sorted(
            (one.box[1] + one.box[3]) / 2
            for one in within
            if one.form == "line" and _overlap(one.box[::2], (left, right)) > _RULED_SHARE * (right - left)
        )
        full = [column for column in columns if len(column) > 1]  # one cell may be a word that strayed from its line
        whole = list(_with_lines_above(full, links))
        words = min((fmean(line.words for line in column) for column in whole), default=0.0)
        is_prose = words > self.rule.words * math.sqrt(max(len(full) - 1, 1))
        is_prose |= len(whole) > 1 and min(map(len, whole)) >= 2 * len(run)  # most of their lines are not level
        is_chart = any(
            one.form == "arrow" and one.box[3] - one.box[1] > _TALL_ARROW * lines[0].height for one in within
        )
        if not rulings and (is_prose or is_chart or self._are_lists(columns, chart)):
            return None
        rows = _rows(run, rulings)
        cells = [[[line for line in row if place[line] == place[own[0]]] for own in columns] for row in rows]
        node = self.stacked(self.rule.distribution, [pair for column in columns for pair in pairwise(column)])
        node.binding |= {"rows": len(cells), "columns": len(columns)}
        return Grid(self.declared, node, [line for row in cells for cell in row for line in cell], cells)

    def _are_lists(self, columns: list[list[Line]], chart: PageChart) -> bool:
        """Whether they are the numbers of a list and its items, or lists side by side."""
        markers = [one for one in chart.drawings if one.form in MARKER_FORMS]
        marked = markers_of([*chain(*columns)], markers)
        texts = [line.text for line in chart.lines if _overlap(line.box[::2], columns[0][0].box[::2]) > 0]
        missing = missing_numbers((leader_of(text, self.leaders) for text in texts), texts)
        led = [
            median_low(
                [line in marked or bool(leader_of(line.text, self.leaders, () if k else missing)) for line in column]
            )
            for k, column in enumerate(columns)
        ]
        return (led[0] and len(columns) == 2) or any(led[1:])


def _between_rulings(found: list[Level], rulings: Rulings) -> list[Level]:
    """Lines that stand side by side between the same two rulings are one level, wherever their baselines are."""
    joined = found[:1]
    for level in found[1:]:
        both = sorted(joined[-1] + level, key=lambda line: line.box[0])
        if all(one.box[2] < other.box[0] for one, other in pairwise(both)) and rulings.hold_in_a_row(both):
            joined[-1] = both
        else:
            joined.append(level)
    return joined


def _is_full(level: Level, rulings: Rulings) -> bool:
    """Whether it is plainly a row of a table. Between two rulings, one cell is enough."""
    return len(level) > 1 or rulings.hold_in_a_row(level)


def _crosses_edge(run: list[Level], level: Level, rulings: Rulings) -> bool:
    """Whether a level is out of the grid that a run is in, or the other way round. A head may stand over a grid."""
    if len(run) < 2 or len(level) < 2:
        return False
    last = next(one for one in reversed(run) if len(one) > 1)
    return rulings.part(*last[:2]) != rulings.part(*level[:2]) and rulings.part(*run[0][:2]) == rulings.part(*last[:2])


def _with_lines_above(columns: list[list[Line]], links: dict[Line, Link]) -> Iterator[list[Line]]:
    """Two columns of prose may be level only for their last lines."""
    above = {link.below: line for line, link in links.items()}
    for column in columns:
        own, usual = column[::-1], links[column[0]].drop if column[0] in links else 0.0
        while (line := above.get(own[-1])) and links[line].drop < _EVENLY * usual:
            own.append(line)
        yield own if all(other[0] in above for other in columns) else column


def _rows(run: list[Level], rulings: list[float]) -> list[Level]:
    """Where most are ruled off, a level that follows closely with no ruling goes on with the cells above it."""
    middles = np.array([fmean(line.middle for line in level) for level in run])
    drops, is_ruled_off = np.diff(middles), np.diff(np.searchsorted(rulings, middles)) > 0
    usual = np.median(drops[is_ruled_off]) if len(rulings) > 1 and is_ruled_off.mean() > _RULED_ROWS else 0.0
    rows = [run[0]]
    for level, drop, is_new in zip(run[1:], drops, is_ruled_off, strict=True):
        goes_on = usual and not is_new and (drop < _CLOSELY * usual or len(level) < len(rows[-1]))
        rows.append(rows.pop() + level if goes_on else level)
    return rows


def _overlap(one: Sequence[float], other: Sequence[float]) -> float:
    return min(one[1], other[1]) - max(one[0], other[0])


def _columns_under(line: Line, spans: list[Span]) -> list[int]:
    return [k for k, span in enumerate(spans) if _overlap(span, line.box[::2]) >= 0]


def _widened(spans: list[Span], level: Level) -> list[Span]:
    """The columns with one more level in them; none if it does not keep to them."""
    under = [_columns_under(line, spans) for line in level]
    known = [k for found in under for k in found]
    if any(len(found) > 1 for found in under) or len(set(known)) < max(len(known), min(len(level), 2)):
        return []
    widened = list(spans)
    for line, found in zip(level, under, strict=True):
        for k in found:
            widened[k] = min(spans[k][0], line.box[0]), max(spans[k][1], line.box[2])
    return sorted(widened + [line.box[::2] for line, found in zip(level, under, strict=True) if not found])
