"""The rules of the papers' small systems, whose primitives lie on a lattice. docs/systems.md explains the fields.

Here `prior` is a rule's share of Q. The shares of a grammar are scaled to sum to 1. Lengths are in cells.
"""

from typing import Annotated

from msgspec import Meta

from hwrec.grammar.schema import Constituent, Positive, Rule, Share

Side = Annotated[int, Meta(ge=1, le=1_000_000)]
Radius = Annotated[float, Meta(ge=1, le=1000)]
Text = Annotated[str, Meta(min_length=1)]


class Position(Rule, tag="position", kw_only=True):
    """A primitive, anywhere on the grid: the short paper's B_prim."""

    grid: tuple[Side, Side] | None = None  # for input that states none
    symbols: Text | None = None  # the labels that a primitive may carry, all equally likely


class Near(Rule, tag="near", kw_only=True):
    """Two primitives no further apart than r."""

    parts: list[Constituent]
    radius: Radius


class Offset(Rule, tag="offset", kw_only=True):
    """Two primitives, the second at one offset from the first."""

    parts: list[Constituent]
    by: tuple[int, int]


class Rectangle(Rule, tag="rectangle", kw_only=True):
    """A line and a primitive in the rectangle around it."""

    parts: list[Constituent]
    width: Positive  # w, to each side
    reach: Positive  # l, beyond each end
    mean_length: Positive  # of the first constituent under P, which gives the mean area


class Colinear(Rule, tag="colinear", kw_only=True):
    """Two lines end to end."""

    parts: list[Constituent]
    gap: Radius  # c
    bend: Annotated[float, Meta(gt=0, le=180)]  # Delta, in degrees


class Step(Rule, tag="step", kw_only=True):
    """A curve, and a primitive or another curve one step from its end. The three shares are scaled to sum to 1."""

    parts: list[Constituent]
    ahead: Share
    turn: Share  # left or right
    over: Share  # straight across a pixel that has another owner, or that the curve has already used


class Row(Rule, tag="row", kw_only=True):
    """Neighbouring primitives that spell a word: one virtual rule for each word, all equally likely."""

    parts: list[Constituent]
    words: Annotated[list[Annotated[str, Meta(min_length=2)]], Meta(min_length=1)]


LATTICE_RULES = (Position, Near, Offset, Rectangle, Colinear, Step, Row)
