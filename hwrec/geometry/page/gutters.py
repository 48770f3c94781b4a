"""Finds the gaps at which rows are to be cut: those that run on as clear paper between columns or cells."""

from bisect import bisect
from collections.abc import Sequence
from math import inf
from statistics import median_low
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Floats

_NARROWEST, _CLEAR = 0.6, 0.4  # of the usual gutter: a gap that may be in one, and the paper that all of them share
_NEAR_ROWS, _FARTHEST = 7, 6.0  # above and below; and letter heights from one that has the gutter to the next
_FLUSH, _NEXT_LINE = 0.6, 3.5  # letter heights across and down, from a narrow gap to another that vouches for it
_FEW_ROWS = 2.2  # word gaps more that a gutter has to be wide, divided among its rows
_WORD_GAP_RANK = 0.8
_BY_CHANCE = 3  # rows
_EVEN = 1.8  # times the usual gap between a row's letters, either way
_NO_LETTER_GAP, _NO_WORD_GAP = 2.0, 8.0  # letter heights


class Gapped(NamedTuple):
    """A row, as stretches of ink with clear paper between them."""

    lefts: Floats
    rights: Floats
    level: float
    height: float  # of its letters
    parts_words: Flags  # for each gap, as the row was read

    @property
    def gaps(self) -> Floats:
        """In letter heights."""
        return (self.lefts[1:] - self.rights[:-1]) / self.height


def stretches(extents: np.ndarray, slack: float = 0.0) -> tuple[Floats, Floats]:
    """The left and right ends of the stretches of ink in a row of paths."""
    order = extents["x0"].argsort(kind="stable")
    lefts, rights = extents["x0"][order], np.maximum.accumulate(extents["x1"][order])
    is_gap = lefts[1:] > rights[:-1] + slack
    return lefts[np.append(True, is_gap)], rights[np.append(is_gap, True)]


def find_gutters(rows: Sequence[Gapped], gutter: float) -> list[Flags]:
    """For each gap of some rows, from the top down, whether it is in a gutter that is usually so many letters high."""
    gaps = [row.gaps for row in rows]
    is_wide = [own > _NARROWEST * gutter for own in gaps]
    runs = [_runs(row, wide) for row, wide in zip(rows, is_wide, strict=True)]
    widths, counts = [np.zeros(len(own)) for own in gaps], [np.ones(len(own)) for own in gaps]
    for k, row in enumerate(rows):
        for run, gap in enumerate(np.flatnonzero(is_wide[k]).tolist()):
            # The longest line of a column may come near the next, but then that begins where its other lines do.
            is_near = gaps[k][gap] < gutter
            found = _in_line(rows, runs, k, run, _CLEAR * gutter * row.height, is_near)
            found.append((gaps[k][gap], row.parts_words[gap]))
            is_spaced = 2 * sum(parts or width > _NO_LETTER_GAP for width, parts in found) >= len(found)
            if is_spaced and len(found) > 1 + is_near:
                widths[k][gap], counts[k][gap] = median_low(width for width, _ in found), len(found)
    word_gaps = np.concatenate(gaps)[np.concatenate([row.parts_words for row in rows]) & (np.concatenate(counts) == 1)]
    word_gaps = word_gaps[word_gaps < _NO_WORD_GAP]
    usual = float(np.quantile(word_gaps, _WORD_GAP_RANK, method="lower")) if len(word_gaps) > 1 else 0.0
    # Letters that stand as if in boxes may be further apart than the page's words, and line up in a few rows by chance.
    usuals = [
        np.maximum(usual, (count <= _BY_CHANCE) * median_low(own[~row.parts_words].tolist() or [0.0]))
        for own, count, row in zip(gaps, counts, rows, strict=True)
    ]
    are_cut = [
        (count > 1) & (own > usual) & (width > np.maximum(gutter, usual * (1 + _FEW_ROWS / count)))
        for own, width, count, usual in zip(gaps, widths, counts, usuals, strict=True)
    ]
    return [_sparing_words(row, is_cut) | (row.gaps > _NO_WORD_GAP) for row, is_cut in zip(rows, are_cut, strict=True)]


def _sparing_words(row: Gapped, is_cut: Flags) -> Flags:
    """Signs that stand evenly apart in what was read as a word are mostly cells, or else none of them is."""
    if not (is_cut & ~row.parts_words).any():
        return is_cut
    gaps = row.gaps
    is_even = ~row.parts_words & (abs(np.log(gaps / np.median(gaps[~row.parts_words]))) < np.log(_EVEN))
    return is_cut & ~is_even if 2 * np.count_nonzero(is_cut[is_even]) < np.count_nonzero(is_even) else is_cut


class _Runs(NamedTuple):
    """The ink of a row between its wide gaps."""

    lefts: list[float]
    rights: list[float]
    parts_words: list[bool]


def _runs(row: Gapped, is_wide: Flags) -> _Runs:
    lefts, rights = row.lefts[np.append(True, is_wide)], row.rights[np.append(is_wide, True)]
    return _Runs(lefts.tolist(), rights.tolist(), row.parts_words[is_wide].tolist())


def _end_of_cell(runs: _Runs, run: int) -> float:
    """Of the ink after a run, up to the next gap that is at all like that one."""
    least = _NARROWEST * (runs.lefts[run + 1] - runs.rights[run])
    gaps = zip(runs.rights[run + 1 :], [*runs.lefts[run + 2 :], inf], strict=True)
    return next(right for right, left in gaps if left - right > least)


def _run_after(runs: _Runs, left: float, right: float) -> int:
    """Which run follows the widest clear paper between two places. It may be one past the last."""
    starts, ends = [-inf, *runs.rights], [*runs.lefts, inf]
    near = range(bisect(ends, left), bisect(starts, right))
    return max(near, key=lambda k: min(ends[k], right) - max(starts[k], left), default=near.start)


def _in_line(
    rows: Sequence[Gapped], runs: Sequence[_Runs], k: int, run: int, clear: float, is_flush: bool
) -> list[tuple[float, bool]]:
    """The gaps of nearby rows that go on from the one after a run, and that have ink under the next run."""
    own, height, found = runs[k], rows[k].height, []
    farthest = _NEXT_LINE if is_flush else _FARTHEST
    end = _end_of_cell(own, run)
    for way in (-1, 1):
        left, right, level = own.rights[run], own.lefts[run + 1], rows[k].level
        for other in range(k + way, min(max(k + way * _NEAR_ROWS, -1), len(rows)), way):
            lefts, rights, parts_words = runs[other]
            after = _run_after(runs[other], left, right)
            left = max(left, rights[after - 1]) if after else left
            right = min(right, lefts[after]) if after < len(lefts) else right
            if right - left < clear or abs(rows[other].level - level) > farthest * height:
                break
            if after < len(lefts) and lefts[after] < end:
                if not is_flush or abs(lefts[after] - own.lefts[run + 1]) < _FLUSH * height:
                    width = lefts[after] - (rights[after - 1] if after else left)
                    found.append((width / rows[other].height, not after or parts_words[after - 1]))
                level = rows[other].level
    return found
