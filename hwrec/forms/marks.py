"""A sample's paths in the ink's own units, to be shared out and read apart."""

from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.page.sheet import Sheet
from hwrec.geometry.sketch import USUAL_RANK
from hwrec.ink.sample import Ink
from hwrec.reading.page.pages import sheet_of
from hwrec.reading.row_reader import RowReader


class Part(NamedTuple):
    """Some of an ink's points, as ink."""

    ink: Ink
    source: Ints  # the place of each in the whole
    is_moved: bool = False  # they may stand elsewhere than in the whole


def part_of(ink: Ink, points: Ints) -> Part:
    source = np.sort(points)
    return Part(Ink(ink.points[source], np.unique(source.searchsorted(ink.starts)), ink.is_cloud), source)


class Marks:
    """They are numbered as the sheet's members. Stray points are none of them."""

    def __init__(self, ink: Ink, reader: RowReader) -> None:
        self.ink = ink
        self.sheet: Sheet = sheet_of(ink, reader.model, "text", ink.is_cloud or reader.options.ignore_strokes)
        (nodes, starts, _, (x, y, scale)), sketch = self.sheet.paths, self.sheet.sketch
        nodes = nodes[: starts[len(sketch.lengths)]]
        self._lay(nodes * scale + (x, y), sketch.outlines * scale + (x, y), sketch.lengths * scale)

    def _lay(self, nodes: Floats, outlines: Floats, lengths: Floats) -> None:
        self._nodes, self.outlines, self.lengths = nodes, outlines, lengths
        firsts = self.sheet.paths.starts[: len(lengths)]
        self.boxes: Floats = np.hstack([edge.reduceat(nodes, firsts) for edge in (np.minimum, np.maximum)])
        self.centres: Floats = (self.boxes[:, :2] + self.boxes[:, 2:]) / 2
        self.widths, self.heights = (self.boxes[:, 2:] - self.boxes[:, :2]).T

    def mapped(self, factor: complex, offset: complex) -> "Marks":
        """Each place is at `factor * place + offset`. Their sheet and their parts are still those of the ink."""
        marks, matrix = copy(self), np.array([[factor.real, factor.imag], [-factor.imag, factor.real]])
        nodes, outlines = (points @ matrix + (offset.real, offset.imag) for points in (self._nodes, self.outlines))
        marks._lay(nodes, outlines, self.lengths * abs(factor))
        return marks

    def line(self, mark: int) -> Floats:
        return self._nodes[slice(*self.sheet.paths.starts[mark : mark + 2])]

    def letter_height(self, marks: Ints) -> float:
        return float(np.quantile(self.heights[marks], USUAL_RANK, method="higher")) if len(marks) else 0.0

    def box_around(self, marks: Ints) -> Floats:
        return np.append(self.boxes[marks, :2].min(axis=0), self.boxes[marks, 2:].max(axis=0))

    def part(self, marks: Iterable[int]) -> Part:
        _, starts, source, _ = self.sheet.paths
        return part_of(self.ink, np.concatenate([source[:0], *(source[starts[k] : starts[k + 1]] for k in marks)]))


def gaps_between(boxes: Floats, box: Floats) -> tuple[Floats, Floats]:
    """Across and down. Where they overlap, it is less than 0."""
    gaps = np.maximum(boxes[..., :2], box[..., :2]) - np.minimum(boxes[..., 2:], box[..., 2:])
    return gaps[..., 0], gaps[..., 1]
