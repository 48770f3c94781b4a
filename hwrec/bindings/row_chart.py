"""The chart of one row of handwriting."""

from bisect import bisect_right
from copy import deepcopy
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.bindings.context.joins import JoinTable
from hwrec.bindings.context.proposals import Accents, Outputs, RunChances, outputs_for
from hwrec.bindings.curves import CurveTable, Scene
from hwrec.bindings.junctions import JunctionTable
from hwrec.bindings.layout.compose import compose_symbols
from hwrec.bindings.layout.records import LETTER, Forms, Matches, Search, Stock
from hwrec.bindings.run import Curves
from hwrec.bindings.spacing import UNKNOWN_GAPS
from hwrec.bindings.string_table import StringTable
from hwrec.bindings.symbols import LoneLetters, SymbolTable
from hwrec.engine.chart import Chart
from hwrec.engine.objects import Objects, Ref
from hwrec.geometry.covers import Covers, propose_covers, whole_cover
from hwrec.geometry.paths import Paths
from hwrec.geometry.pieces import curves_and_pieces, cut_pieces, find_joints
from hwrec.geometry.row import Row
from hwrec.geometry.strand_pieces import pieces_of
from hwrec.geometry.strands import Strands, cut_strands
from hwrec.geometry.trace import Trace, trace_row
from hwrec.grammar.model import Model
from hwrec.ink.sample import Ink
from hwrec.ratios.context import Term, weigh_runs
from hwrec.ratios.detail import RowInk
from hwrec.ratios.perceptron import ABSENT, Perceptron
from hwrec.ratios.setting import MOST_INK, SETTING, SPACE
from hwrec.ratios.shape import shape_values
from hwrec.ratios.survey import carried_over, suspect_pieces

if TYPE_CHECKING:
    from hwrec.bindings.figures.row import RowBoard

T = TypeVar("T", Trace, Curves, Matches)

# For each letter height along a row. Denser ink is not writing, and searching it would take very long.
_TANGLE_PIECES, _TANGLE_INK = 30, 12.0
FEW_PIECES = 90
_MANY_PATHS = 2000  # some two dense pages
_RUN_MARGIN = 10.0  # bits
_TOLD_SPACE = 8.0  # log-odds
_GENTLE_SLOPE = 0.3  # radians
_NO_NODES = np.zeros((0, 2))


class LetterRefs:
    """The back-pointer of each of a row's letters, which may lie in several tables."""

    __slots__ = ("_starts", "_tables")

    def __init__(self) -> None:
        self._starts: list[int] = []
        self._tables: list[Objects] = []

    def add(self, table: Objects, start: int) -> None:
        self._starts.append(start)
        self._tables.append(table)

    def __call__(self, letter: int) -> Ref:
        k = bisect_right(self._starts, letter) - 1
        return Ref(self._tables[k], letter - self._starts[k])

    def number(self, ref: Ref) -> int:
        ref = ref.row if isinstance(ref.table, LoneLetters) else ref
        return self._starts[self._tables.index(ref.table)] + int(ref.row)


class RowChart(Chart):
    """Each step of the plan leaves here what later ones need."""

    curves: Curves
    curve_table: CurveTable
    pieces: np.ndarray  # PIECE records
    junctions: JunctionTable | None = None
    covers: Covers
    shapes: Floats  # (covers, outputs)
    letters = np.zeros(0, LETTER)  # the symbols that read as text
    symbols: SymbolTable  # those that the kernel matched
    accents: Accents | None = None  # only under the context term
    joins: JoinTable | None = None
    strings: StringTable | None = None
    board: "RowBoard | None" = None  # only under a grammar with layouts that are steps by themselves
    usual = UNKNOWN_GAPS  # the letter gap, where the page has told it
    after_spaces = np.zeros(0, np.int64)  # likewise the pieces that begin words, for the context term

    def __init__(self, ink: Ink, paths: Paths, row: Row, is_cloud: bool) -> None:
        super().__init__()
        self.paths, self.row, self.is_cloud = paths, row, is_cloud
        self.is_of_long_ink = len(paths.starts) > _MANY_PATHS
        self.trace = self._trimmed(trace_row(paths, row, is_cloud))
        self.scene, self.letter_refs = Scene(ink, paths, row, self.trace, is_cloud), LetterRefs()

    def grow(self, kinds: np.ndarray) -> Curves:
        curves, self.pieces = curves_and_pieces(self.trace, kinds, self.row.guides)
        self.curves = self._trimmed(curves)
        return self.curves

    def cut(self, joints: Flags) -> None:
        self.pieces = cut_pieces(self.trace, self.curves, self.row.guides, joints)

    def cut_strands(self) -> Strands:
        """Makes a piece of each strand."""
        # Their own frame finds a gentle slope better than that of capitals does.
        angle = self.row.angle if abs(self.row.angle) > _GENTLE_SLOPE else 0.0
        strands = cut_strands(self.paths.nodes, self.paths.starts, self.row.members, angle)
        self.pieces = pieces_of(strands.strands, self.trace, self.curves, self.row)
        return strands

    def add_letters(self, table: Objects, letters: np.ndarray) -> None:
        """`letters` are the table's first rows."""
        self.letter_refs.add(table, len(self.letters))
        self.letters = np.concatenate([self.letters, letters]) if len(self.letters) else letters

    def add_covers(self, covers: Covers, shapes: Floats) -> int:
        """Returns the number of the first."""
        (starts, members, settings), first = self.covers, len(self.shapes)
        lacking = settings.shape[1] - covers.settings.shape[1]
        self.covers = Covers(
            np.append(starts, starts[-1] + covers.starts[1:]),
            np.append(members, covers.members),
            np.concatenate([settings, np.pad(covers.settings, ((0, 0), (0, lacking)))]),
        )
        self.shapes = np.concatenate([self.shapes, shapes])
        return first

    def joints(self, suspects: Flags) -> Flags:
        return find_joints(self.trace.samples, self.trace.cuts, self.pieces, suspects, self.is_cloud)

    def propose(self, gate: Perceptron, whole: bool, prunes: bool = False) -> Covers:
        if self.is_tangle():
            return Covers(np.zeros(1, np.int64), np.zeros(0, np.int64), np.zeros((0, SETTING), np.float32))
        return (
            whole_cover(self.trace, self.pieces)
            if whole
            else propose_covers(self.trace, self.pieces, self.is_cloud, gate, prunes)
        )

    def is_tangle(self) -> bool:
        if len(self.pieces) <= FEW_PIECES:
            return False
        length, inks = 3 + np.ptp(self.pieces["x0"]), self.pieces["ink"]
        return bool(len(inks) > _TANGLE_PIECES * length or inks[inks <= MOST_INK].sum() > _TANGLE_INK * length)

    @property
    def row_ink(self) -> RowInk:
        nodes = _NO_NODES
        if self.is_cloud:
            cos, sin = np.cos(self.row.angle), np.sin(self.row.angle)
            span = self.trace.cuts["node"]
            nodes = np.empty_like(self.paths.nodes)
            within = slice(span.min(), span.max())
            nodes[within] = self.paths.nodes[within] @ (np.array([[cos, -sin], [sin, cos]]) / self.row.height)
        return self.trace.samples, self.trace.cuts, self.pieces, nodes

    def shape_values(self, covers: Covers, shape: Perceptron) -> Floats:
        samples, cuts, pieces, nodes = self.row_ink
        return shape_values(samples, cuts, pieces, *covers, nodes, *shape)

    def survey(self, model: Model, whole: bool, prunes: bool = False) -> None:
        """Proposes covers and weighs their shapes. Paths that fit no letter are then cut, and proposed again.

        If it `prunes`, only covers on a division of the row that the gate finds competitive are weighed.
        """
        if model.context:
            self.survey_runs(model.context, whole, outputs_for(model.context, [], ""), _RUN_MARGIN)
            return
        gate, shape = model.perceptron("gate", self.is_cloud), model.perceptron("shape", self.is_cloud)
        self.covers = self.propose(gate, whole, prunes)
        if not len(shape.sizes):
            self.shapes = np.zeros((len(self.covers.settings), 0), np.float32)
            return
        self.shapes = self.shape_values(self.covers, shape)
        if whole or not len(self.shapes):
            return
        joints = self.joints(suspect_pieces(self.covers, self.shapes, len(self.pieces)))
        if np.count_nonzero(joints):
            before = self.covers, self.pieces
            self.cut(joints)
            self.covers = self.propose(gate, whole, prunes)
            self.shapes, is_new = carried_over(before, self.shapes, (self.covers, self.pieces))
            self.shapes[is_new] = self.shape_values(some_covers(self.covers, is_new), shape)

    def survey_runs(self, term: Term, whole: bool, outputs: Outputs, margin: float) -> Floats:
        """The same under the context term. Returns the ratios that are worth matching."""
        if self.is_tangle():
            self.covers = self.propose(ABSENT, whole)
            self.shapes = np.zeros((0, len(term.symbols + term.accents)), np.float32)
            return self.shapes
        chances = RunChances(weigh_runs(term.weights, self.cut_strands()), self.pieces, outputs, margin)
        self.covers, self.shapes, wanted, self.accents = chances.as_one_symbol() if whole else chances.in_row()
        if len(self.after_spaces):
            starts, members, settings = self.covers
            settings[np.isin(members[starts[:-1]], self.after_spaces), SPACE] = _TOLD_SPACE
        return wanted

    @property
    def stock(self) -> Stock:
        return Stock(self.trace, self.curves, self.pieces, self.is_cloud)

    def compose(self, covers: Covers, shapes: Floats, forms: Forms, search: Search) -> Matches:
        return self._trimmed(compose_symbols(self.stock, covers, shapes, forms, search))

    def _trimmed(self, table: T) -> T:
        """A kernel gives the starts of arrays with room for the worst case, which long ink would keep for each row."""
        return deepcopy(table) if self.is_of_long_ink else table

    def cover_of(self, letter: np.record) -> Ints:
        return self.covers.members[self.covers.starts[letter["cover"]] : self.covers.starts[letter["cover"] + 1]]

    def points_in(self, pieces: Ints) -> Ints:
        spans = zip(self.pieces["first"][pieces].tolist(), self.pieces["last"][pieces].tolist(), strict=True)
        return np.concatenate([np.zeros(0, np.int64), *(self.scene.points_of(*span) for span in spans)])


def curve_chart(ink: Ink, paths: Paths, row: Row, model: Model, is_cloud: bool) -> RowChart:
    """A chart with its curves and pieces alone, for training to work on."""
    chart = RowChart(ink, paths, row, is_cloud)
    chart.grow(model.kinds)
    return chart


def some_covers(covers: Covers, chosen: Flags) -> Covers:
    sizes = covers.starts[1:] - covers.starts[:-1]
    starts = np.zeros(np.count_nonzero(chosen) + 1, np.int64)
    sizes[chosen].cumsum(out=starts[1:])
    return Covers(starts, covers.members[chosen.repeat(sizes)], covers.settings[chosen])
