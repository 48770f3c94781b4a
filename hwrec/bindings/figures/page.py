"""Figures on a page: layouts that read as no text, each at its own scale."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial

import numpy as np
import shapely

from hwrec.arrays import Ints
from hwrec.bindings.figures.board import Board, Stock, Thing, stock_of, union
from hwrec.bindings.figures.matcher import FigureTable, Matcher
from hwrec.bindings.figures.tracing import Tracing
from hwrec.bindings.row_chart import RowChart
from hwrec.bindings.row_steps import curve_stages
from hwrec.engine.chart import Binding, Chart, aggregate
from hwrec.engine.objects import Candidate
from hwrec.geometry.paths import Paths
from hwrec.geometry.row import Row
from hwrec.geometry.sketch import Sketch
from hwrec.grammar.grammar import parts_below
from hwrec.grammar.model import Model
from hwrec.grammar.plan import Step, bind
from hwrec.grammar.schema import WRITING, Sort, Spacing
from hwrec.ink.sample import Ink

# Curves have their supports in letter heights, so a path is traced at each height, by halves, of which it spans a few.
_SMALLEST, _LARGEST = 0.9, 4.5  # heights
_LONGEST, _WINDING = 13.0, 2.2  # and for a path whose length is within so many sizes, such as a shaft with a small head
_SCRIBBLE = 6.5  # sizes of length, from which a path is one
_MOST_MET = 16  # paths that one crosses or touches
_LEAST_SAVING = 7.0  # bits: the strokes of letters make poorer figures than this by chance
_MOST_HALVINGS = 9  # from the size of the page


class FigureBoard(Board, Chart):
    """A page's figures. Covers have a bit for each path, and places are in the paths' units."""

    letter_height = None

    def __init__(self, ink: Ink, paths: Paths, sketch: Sketch, free: Ints, model: Model, is_cloud: bool) -> None:
        """Curves come from the `free` paths."""
        Board.__init__(self)
        Chart.__init__(self)
        self.ink, self.paths, self.sketch, self.free = ink, paths, sketch, free
        self.model, self.is_cloud = model, is_cloud
        self.written: Mapping[str, Sequence[Thing]] = {}  # symbols and writing, by label
        self.words: Mapping[str, Sequence[Thing]] = {}  # those of lines of text

    @property
    def cover(self) -> int:
        return union(thing.cover for thing in self.things())

    def narrowed(self, chosen: Iterable[Candidate]) -> "FigureBoard":
        """A board with only some figures and their parts."""
        board = FigureBoard(self.ink, self.paths, self.sketch, self.free, self.model, self.is_cloud)
        labelled = {thing.ref: (label, thing) for label, own in self.made.items() for thing in own.values()}
        waiting = [figure.ref for figure in chosen]
        while waiting:
            label, thing = labelled[waiting.pop()]
            waiting += [part.ref for part in thing.parts]
            board.made.setdefault(label, {})[thing.cover] = thing
        return board

    def candidates(self) -> list[Candidate]:
        return [thing.candidate for thing in self.things()]

    def tracings(self) -> Iterator[Tracing]:
        return iter(self._tracings)

    @cached_property
    def _tracings(self) -> list[Tracing]:
        free, stages, tracings = self._untangled(), curve_stages(self.model), []
        sizes = self.sketch.sizes[free]
        largest = np.where(self.sketch.lengths[free] < _WINDING * sizes, _LONGEST, _LARGEST)
        for height in (0.5**halvings for halvings in range(_MOST_HALVINGS + 1)):
            members = free[sizes <= largest * height]
            if self.sketch.sizes[members].max(initial=0.0) >= _SMALLEST * height:
                row = Row(members, 0.0, height, np.tile([0.0, 1.0], (len(members), 1)))
                aggregate(stages, chart := RowChart(self.ink, self.paths, row, self.is_cloud))
                covers = [1 << path for path in members[chart.pieces["member"]].tolist()]
                tracings.append(Tracing(chart, height, covers, least=_SMALLEST * height / 2))
        return tracings

    def _untangled(self) -> Ints:
        """The free paths but for scribbles and tangles, in which any figure could be seen, at great cost."""
        free = self.free[self.sketch.lengths[self.free] <= _SCRIBBLE * self.sketch.sizes[self.free]]
        lines = np.asarray(shapely.linestrings(self.sketch.outlines[free]))
        tree = shapely.STRtree(lines)
        return free[[len(tree.query(line, "intersects")) <= _MOST_MET for line in lines]]

    def given(self, labels: Sequence[str]) -> list[Stock]:
        """A part that takes a line of text takes it whole."""
        takes_lines = any(label in labels for label, _ in self.model.grammar.rules(Spacing))
        sources = [self.written] if takes_lines else [self.written, self.words]
        return [stock_of(source.get(label, ())) for source in sources for label in labels]


class PageLayout(Binding[FigureBoard]):
    def __init__(self, model: Model, step: Step) -> None:
        self.matchers = [Matcher(model, step.rules[0], is_cloud) for is_cloud in (False, True)]

    def propose(self, chart: FigureBoard) -> FigureTable | None:
        matcher = self.matchers[chart.is_cloud]
        table = FigureTable(matcher.template)
        for made in matcher.compose(chart):
            if made.thing.saving > _LEAST_SAVING:
                chart.made.setdefault(matcher.template.label, {})[made.thing.cover] = table.add(made)
        return table if table.rows else None


class FigurePlan:
    """The steps of a plan that make figures."""

    def __init__(self, model: Model) -> None:
        grammar, sorts = model.grammar, model.grammar.sorts
        texts = {label for label, sort in sorts.items() if sort is Sort.SYMBOL or sort in WRITING}
        figures = [label for label, sort in sorts.items() if sort is Sort.FIGURE]
        self.holding_text = {label for label in figures if texts & parts_below([label], grammar.declared)}
        self.stages, self.text_stages = (
            bind(model.plan, partial(_binding, model, labels)) for labels in (set(figures), self.holding_text)
        )


def _binding(model: Model, labels: set[str], step: Step) -> PageLayout | None:
    return PageLayout(model, step) if step.makes <= labels else None
