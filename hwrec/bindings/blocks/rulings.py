"""The drawn lines and frames of a page, as the edges of a table's cells."""

from collections.abc import Sequence

import numpy as np

from hwrec.bindings.blocks.drawn import DrawnInk, boxes_of
from hwrec.bindings.blocks.lines import Line

_TALLEST_ROW = 4.0  # letter heights between two rulings that leave room for only one line


class Rulings:
    def __init__(self, drawings: Sequence[DrawnInk]) -> None:
        self._lines, self._loops = boxes_of(drawings, "line"), boxes_of(drawings, "loop")
        boxes = np.concatenate([self._lines, self._loops])
        self._lefts, self._rights, self._levels = np.concatenate([boxes[:, [0, 2, 1]], boxes[:, [0, 2, 3]]]).T

    def hold_in_a_row(self, lines: Sequence[Line]) -> bool:
        """Whether some lines, from left to right, lie between the same two, with no room for more."""
        middles, height = [line.middle for line in lines], max(line.height for line in lines)
        levels = self._levels[(self._lefts < lines[0].box[2]) & (lines[-1].box[0] < self._rights)]
        above = levels[levels < min(middles)].max(initial=-np.inf)
        below = levels[levels > min(middles)].min(initial=np.inf)
        return bool(max(middles) < below and below - above < _TALLEST_ROW * height)

    def part(self, left: Line, right: Line) -> bool:
        """Whether two neighbours have an upright line between them, or are both framed."""
        lines, loops = (
            boxes[(boxes[:, 1] < left.middle) & (left.middle < boxes[:, 3])] for boxes in (self._lines, self._loops)
        )
        is_between = (left.box[2] < lines[:, 2]) & (lines[:, 0] < right.box[0])
        are_framed = (((loops[:, 0] < line.box[2]) & (line.box[0] < loops[:, 2])).any() for line in (left, right))
        return bool(is_between.any() or all(are_framed))
