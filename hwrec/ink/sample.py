"""Ink and what a file says about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from hwrec.arrays import Floats, Ints

if TYPE_CHECKING:
    from hwrec.ink.look import Look
    from hwrec.ink.paint import Painting


@dataclass(slots=True)
class Ink:
    """Points as the input gave them, in its order and units, with y growing downward."""

    points: Floats  # (n, 2) float64, finite, C-contiguous
    starts: Ints  # (strokes + 1,) int64; stroke k is points[starts[k]:starts[k + 1]] and may be empty
    is_cloud: bool = False  # no order and no strokes: all the points count as stroke 0
    symbols: str | None = None  # on Laplace's table, the character at each point
    grid: tuple[int, int] | None = None  # width and height, where the points lie on a stated lattice
    painting: "Painting | None" = None  # all that was drawn, where the file gives colours
    is_mirrored: bool = False  # y has been negated since, to set it upright

    @property
    def strokes(self) -> list[Floats]:
        return [self.points[start:end] for start, end in pairwise(self.starts.tolist())]


@dataclass(slots=True)
class Sample:
    """One record, page, segment or drawing."""

    ink: Ink
    id: str  # the input's own, else its file and its page or record number
    source: str = ""
    page: int | None = None
    label: str | None = None
    writer: str | None = None
    options: Mapping[str, Any] = field(default_factory=dict)  # the record's own, for the recognizer
    y_is_known: bool = True  # false where the format does not fix the direction of y
    look: "Look | None" = None  # of a notebook's page
    number: int | None = None  # its line, record or page in a source that can hold several
    fields: Mapping[str, str] | None = None  # the label of a form: what each of its fields says


@dataclass(frozen=True, slots=True)
class Failure:
    """A file or record that could not be read, standing where its sample would."""

    id: str
    source: str
    message: str  # one line: the file, the place in it and the cause
