"""The one result type. Boxes are in the input's units; point ranges index the input as given."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from hwrec.engine.nodes import NO_BOX, Box, Node, PointRange, box_around, walk
from hwrec.ink.sample import Sample

if TYPE_CHECKING:
    from hwrec.reading.held.comparison import Comparison

Status = Literal["ok", "doubtful", "blank", "unreadable"]
Marker = Literal["bullet", "number", "open", "ticked"]


class Verdict(NamedTuple):
    status: Status
    confidence: float
    reason: str | None = None  # unless it is ok or blank


BLANK = Verdict("blank", 1.0)
READS_BETTER_MIRRORED = "the ink reads better upside down; try --y-axis up"


@dataclass(slots=True)
class Alternative:
    """Another reading of a letter or of the whole text."""

    text: str
    extra_bits: float


@dataclass(slots=True)
class Letter:
    label: str
    confidence: float
    box: Box
    points: list[PointRange]
    alternatives: list[Alternative]  # best first, without the label itself
    doubtful: bool = False  # under the threshold of confidence


@dataclass(slots=True)
class Word:
    text: str
    line: int
    box: Box
    confidence: float
    struck: bool
    status: Literal["ok", "doubtful"] = "ok"
    reason: str | None = None  # if it is doubtful


@dataclass(slots=True)
class TypedLine:
    text: str
    line: int  # of the result's text
    box: Box


@dataclass(slots=True)
class Field:
    """Of a form."""

    text: str
    confidence: float
    status: Status
    reason: str | None
    alternatives: list[Alternative]
    struck: list[str]  # words that the text leaves out
    box: Box  # as the form gives it
    points: list[PointRange]


@dataclass(slots=True)
class Outside:
    """Ink in no field of a form."""

    text: str
    box: Box
    points: list[PointRange]


@dataclass(slots=True)
class ListItem:
    marker: Marker
    leader: str  # such as "2." or "-", if the marker is written and not drawn
    text: str  # without it
    level: int  # of nesting, from 0


@dataclass(slots=True)
class Block:
    kind: Literal["paragraph", "list", "table", "label", "typed"]
    text: str
    box: Box
    words: list[int] = field(default_factory=list)  # places among the result's
    column: int | None = None  # from 0, where it is in one of several
    items: list[ListItem] = field(default_factory=list)  # of a list
    rows: list[list[str]] = field(default_factory=list)  # of a table: the text of each cell


@dataclass(slots=True)
class Explanation:
    words: list[Word]
    letters: list[Letter]  # in reading order, struck words included
    unexplained: list[PointRange]
    alternatives: list[Alternative]  # at most top - 1 other readings of the whole text
    primitive_bits: float  # the cost of a lone primitive
    blocks: list[Block] = field(default_factory=list)  # of the written text, where rules composed it into some


class Result:
    """A reading. The text and its verdict are known at once; the rest is built when first asked for."""

    sample: Sample  # that was read; `Recognizer.recognize` sets it
    comparison: "Comparison | None" = None  # under `--as`
    fields: dict[str, Field] | None = None  # under `--form`
    outside: list[Outside] | None = None

    def __init__(
        self,
        text: str,
        verdict: Verdict,
        explain: Callable[[], Explanation],
        trees: Callable[[], list[Node]],
        left_out: tuple[str, ...] = (),
    ) -> None:
        self.text = self.written = text  # the latter never has typed lines
        self.typed: list[TypedLine] = []
        self.status, self.confidence, self.reason = verdict
        self.left_out = left_out  # struck words that the text omits
        self._explain = explain
        self._trees = trees

    def __repr__(self) -> str:
        return f"Result({self.text!r})"

    def to_dict(self) -> dict[str, Any]:
        """What `--format json` holds, as plain lists and dicts."""
        from hwrec.export.record import plain, result_record

        return plain(result_record(self.sample, self))

    def _repr_svg_(self) -> str:
        """How a notebook shows it."""
        from hwrec.export.svg import Svg
        from hwrec.reading.options import Options

        return Svg(Options()).document(self.sample, self)

    def among_typed(self, written: str) -> str:
        """A spelling of the written lines, with the typed ones in their places."""
        lines = written.split("\n") if written else []
        for typed in self.typed:
            lines.insert(typed.line, typed.text)
        return "\n".join(lines)

    @cached_property
    def _explanation(self) -> Explanation:
        return self._explain()

    @cached_property
    def objects(self) -> list[Node]:
        return self._trees()

    @property
    def words(self) -> list[Word]:
        return self._explanation.words

    @cached_property
    def blocks(self) -> list[Block]:
        """In the order of reading."""
        from hwrec.reading.typed import typed_among

        written = self._explanation.blocks
        if self.written and not written:
            boxes = [word.box for word in self.words] or [letter.box for letter in self.letters] or [NO_BOX]
            written = [Block("paragraph", self.written, box_around(boxes), list(range(len(self.words))))]
        return typed_among(written, self.typed)

    @property
    def letters(self) -> list[Letter]:
        return self._explanation.letters

    @property
    def unexplained(self) -> list[PointRange]:
        return self._explanation.unexplained

    @property
    def alternatives(self) -> list[Alternative]:
        return self._explanation.alternatives

    @cached_property
    def _totals(self) -> tuple[float, float, int]:
        """Over all the nodes: their energy, that of the curves, and their primitives."""
        energy, curves, primitives = 0.0, 0.0, 0
        for node in walk(self.objects):
            own = node.energy
            energy, curves, primitives = energy + own, curves + own * node.is_curve, primitives + node.primitives
        return energy, curves, primitives

    @property
    def bits_saved(self) -> float:
        return self._totals[0]

    @property
    def bits(self) -> float:
        return self.primitive_bits * self._totals[2] - self.bits_saved

    @property
    def primitive_bits(self) -> float:
        return self._explanation.primitive_bits

    @property
    def bits_saved_by(self) -> dict[str, float]:
        """`bits_saved` in two shares. Any ink has curves, so only the second says that it is writing."""
        energy, curves, _ = self._totals
        return {"curves": curves, "symbols": energy - curves}
