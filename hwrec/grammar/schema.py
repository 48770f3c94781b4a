"""The rules of handwriting grammars, one type for each binding function. docs/grammar.md explains the fields."""

import unicodedata
from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, field

Positive = Annotated[float, Meta(gt=0)]
Share = Annotated[float, Meta(gt=0, le=1)]
Range = tuple[float, float]  # low, high; empty when high < low
Normal = tuple[float, Positive]  # mean, spread
Point = tuple[float, float]
Kind = Literal["edge", "letter", "digit", "mark"]
MeetValue = Literal["gap", "angle", "offset"]
Form = Literal["line", "loop", "arrow", "hatching", "any", "spot", "dash", "square", "ticked-square"]
Rhythm = dict[Literal["leading", "indent"], Normal]  # of one line under another
Constituent = str | list[str]  # a label, or a choice of labels


class Sort(StrEnum):
    """What a label's objects are, which decides the binding functions that accept them."""

    PRIMITIVE = "a primitive"
    LINELET = "a linelet"
    DOT = "a dot"
    LINE = "a straight curve"
    ARC = "a circular curve"
    JUNCTION = "a junction"
    SYMBOL = "a symbol"
    FIGURE = "a figure, which reads as no text"
    JOIN = "a join"
    STRING = "a string"
    WORD = "a word"
    TEXT_LINE = "a line of text"
    DRAWING = "a drawing"
    MARKER = "the marker of an item"
    BLOCK = "a block"
    COLUMNS = "a set of columns"
    PAGE = "a page"
    COMPOSITION = "a composition"  # on a lattice


Sorts = Mapping[str, Sort]  # by label
CURVES = {Sort.DOT, Sort.LINE, Sort.ARC}
STROKES = {*CURVES, Sort.JUNCTION}  # what a layout places by its points; all else, by its box
WRITING = {Sort.STRING, Sort.WORD, Sort.TEXT_LINE}
MARKER_FORMS = ("spot", "dash", "square", "ticked-square")
MAX_READS = 16  # characters
RELATIONS = ("contains", "touches", "points_at", "points_from")


class Strict(Struct, forbid_unknown_fields=True, kw_only=True, omit_defaults=True):
    pass


class Rule(Strict, tag_field="binding", kw_only=True):
    name: str
    prior: Share = 1.0  # Q(l)

    sort: ClassVar[Sort]
    accepts: ClassVar[list[set[Sort]]] = []  # for each constituent
    kernel: ClassVar[str] = ""  # rules that name the same kernel are run by it together
    is_single: ClassVar[bool] = False  # the kernel has room for one such rule

    def makes(self, label: str) -> Sort:
        return self.sort

    def constituents(self) -> list[list[str]]:
        """For each constituent, the labels that it may have."""
        return [[part] if isinstance(part, str) else part for part in getattr(self, "parts", ())]

    def takes(self, sorts: Sorts) -> set[str]:
        """The labels that have to be composed before it."""
        return {label for choice in self.constituents() for label in choice}

    def fused_as(self, label: str, sorts: Sorts) -> str:
        return self.kernel


class Neighbours(Rule, tag="neighbours", kw_only=True):
    """Two points that follow each other on a stroke, or lie near each other in a cloud."""

    parts: list[Constituent]
    saves: Positive  # bits: log2 Q/P* of a point's place, given its neighbour
    reach: Positive  # support in a cloud, in letter heights

    sort, kernel, is_single = Sort.LINELET, "curves", True
    accepts: ClassVar = [{Sort.PRIMITIVE}, {Sort.PRIMITIVE}]


class Speck(Rule, tag="speck", kw_only=True):
    """A whole path that is too small to have a shape."""

    parts: list[Constituent]
    size: Positive  # support, in letter heights

    sort, kernel = Sort.DOT, "curves"
    accepts: ClassVar = [{Sort.PRIMITIVE}]


class Run(Rule, tag="run", kw_only=True):
    """Neighbouring ink that one straight line, or one arc of a circle, fits."""

    parts: list[Constituent]
    fit: Literal["straight", "circular"]
    turn: Positive  # support, in degrees
    wobble: Positive  # support: distance from the fitted curve, in letter heights
    spread: Positive  # of that distance under Q

    kernel = "curves"
    accepts: ClassVar = [{Sort.LINELET, Sort.LINE, Sort.ARC}, {Sort.PRIMITIVE, Sort.LINE, Sort.ARC}]

    def makes(self, label: str) -> Sort:
        return Sort.LINE if self.fit == "straight" else Sort.ARC


class Meet(Rule, tag="meet", kw_only=True):
    """Two lines that meet: end to end, end to side, or side to side."""

    parts: list[Constituent]
    touch: tuple[Literal["end", "side"], Literal["end", "side"]]
    support: dict[MeetValue, Range]
    distribution: dict[MeetValue, Normal]

    sort, kernel = Sort.JUNCTION, "junctions"
    accepts: ClassVar = [{Sort.LINE}, {Sort.LINE}]


class Part(Strict):
    """A constituent and its place, y growing downward, in any units.

    `at` holds one point for a speck; start and end for a straight run; start, middle and end for a circular one;
    for a meeting, both ends of the first line and then of the second, or three points if they meet end to end;
    and for anything else the top left and bottom right of its box. It is empty if relations alone place the part.
    """

    choice: Constituent = field(name="is")
    at: list[Point] = []
    stretch: Literal["across", "down", "both"] | None = None
    # RELATIONS. Each names another part.
    contains: str | None = None
    touches: str | None = None
    points_at: str | None = None
    points_from: str | None = None

    @property
    def labels(self) -> list[str]:
        return [self.choice] if isinstance(self.choice, str) else self.choice

    @property
    def label(self) -> str:
        """The one that it is drawn as."""
        return self.labels[0]

    @property
    def relations(self) -> dict[str, str]:
        return {relation: other for relation in RELATIONS if (other := getattr(self, relation)) is not None}


class Layout(Rule, tag="layout", kw_only=True):
    """A symbol or a figure: parts in their places, relative to the whole."""

    parts: dict[str, Part]
    spread: Positive | None = None  # of a part's place, as a share of the size, until training fits one
    band: Range | None = None  # for a mark: its top and bottom, where capitals run from 0 to 1
    reads: str | None = None
    turns: Annotated[float, Meta(ge=0, le=180)] = 0.0  # support, in degrees either way

    kernel = "symbols"

    def text(self, label: str) -> str:
        """What it reads as, if anything."""
        character = label if len(label) == 1 else unicodedata.normalize("NFC", label)
        return self.reads or (character if len(character) == 1 else "")

    def makes(self, label: str) -> Sort:
        return Sort.SYMBOL if self.text(label) else Sort.FIGURE

    def constituents(self) -> list[list[str]]:
        return [part.labels for part in self.parts.values()]

    def fused_as(self, label: str, sorts: Sorts) -> str:
        """The kernel takes symbols that are a fixed drawing of curves. Training fits those alone."""
        is_plain = all(sorts[p.label] in STROKES and not (p.stretch or p.relations) for p in self.parts.values())
        return self.kernel if is_plain and self.text(label) and not self.turns else ""


class Join(Rule, tag="join", kw_only=True):
    """Where a path passes from one letter of a string to another, with any curves between the two."""

    longest: Positive  # support, in letter heights of ink

    sort, kernel, is_single = Sort.JOIN, "joins", True

    def takes(self, sorts: Sorts) -> set[str]:
        return {label for label, sort in sorts.items() if sort in CURVES or sort is Sort.SYMBOL}


class Case(Strict):
    """How the case of letters is settled."""

    mixed: float  # bits for each change of case within a word, but that after a first capital
    alike: str = ""  # capitals whose small letters differ only in size. A printed row of these alone is in capitals


class Sequence(Rule, tag="sequence", kw_only=True):
    """Symbols side by side."""

    distribution: dict[Literal["advance", "baseline", "height", "slant"], Normal]
    changes: dict[Kind, dict[Kind, float]] = {}  # bits for one kind to follow another; "edge" is a string's end
    case: Case | None = None

    sort, kernel, is_single = Sort.STRING, "strings", True

    def takes(self, sorts: Sorts) -> set[str]:
        return {label for label, sort in sorts.items() if sort in (Sort.SYMBOL, Sort.JOIN)}


class Lexicon(Rule, tag="lexicon", kw_only=True):
    """A string that is in a word list: one virtual rule for each word. `prior` is their share of all strings."""

    parts: list[Constituent]
    words: str | None = None  # a file, beside the grammar or shipped; the letter n-gram is counted from it too

    sort, kernel = Sort.WORD, "strings"
    accepts: ClassVar = [{Sort.STRING}]


class Number(Rule, tag="number", kw_only=True):
    """A string of one of some shapes, each a pattern with its weight. `prior` is their share of all strings."""

    parts: list[Constituent]
    shapes: dict[str, Positive]
    before: dict[str, Share] = {}  # what may lead a shape, such as a sign, and how often
    after: dict[str, Share] = {}

    sort, kernel = Sort.WORD, "strings"
    accepts: ClassVar = [{Sort.STRING}]


class Spacing(Rule, tag="spacing", kw_only=True):
    """Words and strings along one line of writing."""

    parts: list[Constituent]
    gap: Positive  # how much wider than the writer's letter gap a word gap is, in letter heights, until fitted
    # Bits past which a wide gap costs little more: the widest in a listed word, and each one at a mark in a number.
    stretch: dict[Literal["word", "number"], Positive] = {}
    gutter: Positive | None = None  # a line ends at a gap so wide, if the rows about it have a gap there too

    sort, kernel, is_single = Sort.TEXT_LINE, "strings", True
    accepts: ClassVar = [{Sort.STRING, Sort.WORD}]


class Drawn(Rule, tag="drawn", kw_only=True):
    """Whole paths that give no text. They compete with the letters that they were read as."""

    form: Form
    size: Range  # support: the longer side, in letter heights of the writing
    saves: float = 0.0  # bits for each stroke, beside the `drawn` term

    def makes(self, label: str) -> Sort:
        return Sort.MARKER if self.form in MARKER_FORMS else Sort.DRAWING

    def takes(self, sorts: Sorts) -> set[str]:
        return {label for label, sort in sorts.items() if sort in CURVES or sort is Sort.JUNCTION}


class Lines(Rule, kw_only=True):
    """What the rules of blocks share."""

    parts: list[Constituent]
    distribution: Rhythm
    reach: Positive  # support of the leading, in letter heights

    sort, is_single = Sort.BLOCK, True
    accepts: ClassVar = [WRITING]
    rank: ClassVar[int]  # each kind of block is composed of the lines that those of lower rank leave


class Table(Lines, tag="table", kw_only=True):
    """Cells in rows and columns."""

    words: Positive  # support, unless it is ruled: words in a cell of its narrowest column, by the root of its gutters

    rank = 0


class List(Lines, tag="list", kw_only=True):
    """Items one under another, each led by a drawn marker or by a written one."""

    leaders: list[str] = []  # the written ones, where 9 is any digit and A any letter

    rank = 1
    accepts: ClassVar = [{Sort.MARKER}, WRITING]


class Label(Lines, tag="label", kw_only=True):
    """A few words in a drawn loop, or beside an arrow."""

    words: Positive  # support

    rank = 2


class Paragraph(Lines, tag="paragraph", kw_only=True):
    """Lines that no other block takes, evenly one under another."""

    parting: Positive  # times the usual leading, from which a new paragraph begins

    rank = 3


class Columns(Rule, tag="columns", kw_only=True):
    """Blocks side by side, which are read down one column and then the next."""

    parts: list[Constituent]
    saves: Positive  # bits for each gutter

    sort, is_single = Sort.COLUMNS, True
    accepts: ClassVar = [{Sort.BLOCK}]


class Stack(Rule, tag="stack", kw_only=True):
    """Blocks, and lines that are in none, in the order of reading."""

    parts: list[Constituent]
    distribution: Rhythm

    sort, is_single = Sort.PAGE, True
    accepts: ClassVar = [{*WRITING, Sort.BLOCK, Sort.COLUMNS}]


class Terms(Strict):
    """Prices and weights of the named shares of a symbol's energy. Prices are in bits."""

    spread: Positive = 0.09  # default for Layout.spread
    missing: Positive = 15.0  # for each part that is not found
    absorbed: Positive = 45.0  # for each letter height of ink that is in no part
    label: float = 0.0  # added to every symbol
    placement: Positive = 10.0  # what a symbol pays for its place and size, unless a neighbour predicts them
    ink: float = 3.0  # what a symbol gains for each letter height of ink that it explains
    drawn: float = 3.0  # and what a drawing gains
    shape: float = 0.0  # weight of the learned shape ratio; 0 turns it and the first stage off
    detail: Annotated[float, Meta(ge=0, le=1)] = 0.0  # the learned detail term's share of a shape ratio in doubt
    context: float = 0.0  # weight of the learned context term, which takes the place of the shape ratio
    parts: Positive = 1.0  # weight of the parts' evidence where the shape ratio also counts it
    cloud_parts: Positive | None = None  # the same in a cloud, whose curves are less sure; by default `parts`
    sequence: float = 1.0  # weight of advance, baseline, height and slant
    spacing: Positive = 1.0  # weight of the width of a gap, in deciding where words end
    parting: float = 0.0  # log-odds added for a gap that stands out, since spelling charges for each new string
    language: float = 1.0  # weight of the lexicon and the letter n-gram
    trust: Share = 0.35  # the share that counts of what a spelling saves beyond 7 bits

    @property
    def learned(self) -> float:
        """The weight of whichever learned term there is."""
        return self.context or self.shape


PAGE_RULES = (Drawn, Table, List, Label, Paragraph, Columns, Stack)
HANDWRITING_RULES = (Neighbours, Speck, Run, Meet, Layout, Join, Sequence, Lexicon, Number, Spacing, *PAGE_RULES)
