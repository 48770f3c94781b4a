"""Lays a value's ink out on one line, where it runs over several or is corrected from above."""

from collections.abc import Iterable

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.forms.marks import Marks, Part, gaps_between
from hwrec.forms.sharing import rows_of

# In letter heights.
_LEAST_LINE, _LEAST_LEADING = 0.5, 0.85  # the height of a line of its own, and from its middle to the next
LETTER_GAP, WORD_GAP = 0.2, 0.9
_WIDEST_INSERT = 1.0  # more than what it replaces


def lines_of(marks: Marks, members: Ints) -> list[Ints]:
    """From the top down. Rows that stand side by side are one line, however they slope."""
    height = marks.letter_height(members)
    if not height or np.ptp(marks.centres[members, 1]) < _LEAST_LEADING * height:
        return [members]
    rows = sorted(rows_of(marks, members, height), key=lambda row: _level(marks, row))
    is_tall = [marks.heights[row].max() > _LEAST_LINE * height for row in rows]
    lines: list[Ints] = []
    for row in (row for row, tall in zip(rows, is_tall, strict=True) if tall):
        if lines and _level(marks, row) - _level(marks, lines[-1]) < _LEAST_LEADING * height:
            row = np.append(lines.pop(), row)
        lines.append(row)
    boxes = np.array([marks.box_around(line) for line in lines])
    if len(lines) < 2 or (gaps_between(boxes[1:], boxes[:-1])[0] > 0).any():
        return [members]
    for row in (row for row, tall in zip(rows, is_tall, strict=True) if not tall):
        nearest = int(np.maximum(*gaps_between(boxes, marks.box_around(row))).argmin())
        lines[nearest] = np.append(lines[nearest], row)
    return lines


def end_to_end(marks: Marks, runs: list[Ints], gaps: Iterable[float]) -> Part:
    """Each run of marks follows the one before, on its level. Gaps are in letter heights."""
    height, moves = marks.letter_height(np.concatenate(runs)), np.zeros_like(marks.ink.points)
    end, level = marks.box_around(runs[0])[2], _level(marks, runs[0])
    for run, gap in zip(runs[1:], gaps, strict=False):
        left, _, right, _ = marks.box_around(run)
        moves[marks.part(run).source] = end + gap * height - left, level - _level(marks, run)
        end += gap * height + right - left
    part = marks.part(np.concatenate(runs))
    part.ink.points += moves[part.source]
    return part._replace(is_moved=True)


def closed_up(marks: Marks, members: Ints, struck: Floats) -> Part | None:
    """Without the hole that struck ink leaves in a line, and with what is written over it in its place."""
    height, (x, y) = marks.letter_height(members), (struck[:2] + struck[2:]) / 2
    is_level = abs(marks.centres[members, 1] - y) < _LEAST_LEADING * height
    line, insert = members[is_level], members[~is_level]
    before, after = line[marks.centres[line, 0] < x], line[marks.centres[line, 0] >= x]
    if len(insert) and abs(marks.box_around(insert) - struck)[::2].max() > _WIDEST_INSERT * height:
        return None
    sides = np.reshape([marks.box_around(side) for side in (before, after) if len(side)], (-1, 4))
    gaps = (gaps_between(sides, struck)[0] / height).clip(LETTER_GAP).tolist()
    runs = [run for run in (before, insert, after) if len(run)]
    return end_to_end(marks, runs, gaps if len(insert) else [max(gaps)]) if len(runs) > 1 else None


def _level(marks: Marks, members: Ints) -> float:
    return float(np.average(marks.centres[members, 1], weights=marks.heights[members] + 1e-30))
