"""The rules of the papers' small systems, whose primitives lie on a lattice. docs/systems.md explains the fields.

Here `prior` is a rule's share of Q. The shares of a grammar are scaled to sum to 1. Lengths are in cells.
"""

from typing import Annotated, ClassVar

from msgspec import Meta

from hwrec.grammar.schema import Constituent, Positive, Rule, Share, Sort

Side = Annotated[int, Meta(ge=1, le=1_000_000)]
Radius = Annotated[float, Meta(ge=1, le=1000)]
Text = Annotated[str, Meta(min_length=1)]

_PRIMITIVE, _COMPOSITION = {Sort.PRIMITIVE}, {Sort.COMPOSITION}


class Composing(Rule, kw_only=True):
    parts: list[Constituent]

    sort = Sort.COMPOSITION


class Position(Rule, tag="position", kw_only=True):
    """A primitive, anywhere on the grid: the short paper's B_prim."""

    grid: tuple[Side, Side] | None = None  # for input that states none
    symbols: Text | None = None  # the labels that a primitive may carry, all equally likely

    sort = Sort.PRIMITIVE


class Near(Composing, tag="near", kw_only=True):
    """Two primitives no further apart than r."""

    radius: Radius

    accepts: ClassVar = [_PRIMITIVE, _PRIMITIVE]


class Offset(Composing, tag="offset", kw_only=True):
    """Two primitives, the second at one offset from the first."""

    by: tuple[int, int]

    accepts: ClassVar = [_PRIMITIVE, _PRIMITIVE]


class Rectangle(Composing, tag="rectangle", kw_only=True):
    """A line and a primitive in the rectangle around it."""

    width: Positive  # w, to each side
    reach: Positive  # l, beyond each end
    mean_length: Positive  # of the first constituent under P, which gives the mean area

    accepts: ClassVar = [_COMPOSITION, _PRIMITIVE]


class Colinear(Composing, tag="colinear", kw_only=True):
    """Two lines end to end."""

    gap: Radius  # c
    bend: Annotated[float, Meta(gt=0, le=180)]  # Delta, in degrees

    accepts: ClassVar = [_COMPOSITION, _COMPOSITION]


class Step(Composing, tag="step", kw_only=True):
    """A curve, and a primitive or another curve one step from its end. The three shares are scaled to sum to 1."""

    ahead: Share
    turn: Share  # left or right
    over: Share  # straight across a pixel that has another owner, or that the curve has already used

    accepts: ClassVar = [_COMPOSITION, _PRIMITIVE | _COMPOSITION]


class Row(Composing, tag="row", kw_only=True):
    """Neighbouring primitives that spell a word: one virtual rule for each word, all equally likely."""

    words: Annotated[list[Annotated[str, Meta(min_length=2)]], Meta(min_length=1)]

    accepts: ClassVar = [_PRIMITIVE]


LATTICE_RULES = (Position, Near, Offset, Rectangle, Colinear, Step, Row)
