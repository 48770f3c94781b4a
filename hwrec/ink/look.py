"""How a page looked in its own program. Recognition uses none of this."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats
from hwrec.ink.paint import BLACK, Colour, Painting

Box = tuple[float, float, float, float]

_MEAN_ADVANCE = 0.5  # of a typed character, in font sizes
_ASCENT, _DESCENT = 0.8, 0.2


class Typed(NamedTuple):
    """One line of typed text."""

    text: str
    x: float
    baseline: float
    size: float
    colour: Colour = BLACK
    font: str = ""  # a description, such as "Serif Bold"
    is_wrapped: bool = False  # from the line before, with no break of the writer's

    @property
    def box(self) -> Box:
        """An estimate, since notebooks hold no fonts."""
        width = _MEAN_ADVANCE * self.size * len(self.text)
        return self.x, self.baseline - _ASCENT * self.size, self.x + width, self.baseline + _DESCENT * self.size


class Stored(NamedTuple):
    """A PDF or a picture. It is opened only to be drawn, so that pages stay light on their way to a worker."""

    name: str  # for messages
    where: str | bytes | None  # a path or the content; None if it was not found
    member: str | None = None  # if that is an archive


class Backdrop(NamedTuple):
    file: Stored
    page: int  # from 0


class Picture(NamedTuple):
    file: Stored
    box: Box


@dataclass(slots=True)
class Look:
    """Places are on the page as it is shown, in the file's units, with y growing downward."""

    box: Box  # of the paper; ink may lie beyond it
    unit: float = 1.0  # in points
    paper: Colour | None = None
    backdrop: Backdrop | None = None  # its top left corner is the paper's
    ruling: Painting | None = None
    pictures: Sequence[Picture] = ()
    typed: Sequence[Typed] = ()  # in reading order
    painting: Painting | None = None
    from_ink: Floats = field(default_factory=lambda: np.eye(3))  # undoes the turn that set the ink upright


def characters_in(width: float, size: float) -> int:
    return max(int(width / (_MEAN_ADVANCE * size)), 1)


def corners(box: Box) -> Floats:
    left, top, right, bottom = box
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]])


def mapped(points: Floats, matrix: Floats) -> Floats:
    """Matrices are 3 by 3 and act on rows, as in PDF."""
    return points @ matrix[:2, :2] + matrix[2, :2]


def scaling(x: float, y: float, origin: Sequence[float] | Floats = (0.0, 0.0)) -> Floats:
    """Takes `origin` to zero, and then scales."""
    return np.array([[x, 0, 0], [0, y, 0], [-x * origin[0], -y * origin[1], 1]])


def turning(box: Box, quarters: int) -> Floats:
    """Turns a page clockwise, and puts the corner that is then at the top left where the old one was."""
    matrix = np.linalg.matrix_power(np.array([[0.0, 1, 0], [-1, 0, 0], [0, 0, 1]]), quarters % 4)
    matrix[2, :2] = np.array(box[:2]) - mapped(corners(box), matrix).min(axis=0)
    return matrix
