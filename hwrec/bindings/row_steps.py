"""The steps of a plan that work within one row of writing. Each runs the kernel that its rules are fused in."""

from typing import Literal

import numpy as np

from hwrec.arrays import Flags
from hwrec.bindings.context.joins import JoinTable
from hwrec.bindings.context.proposals import outputs_for
from hwrec.bindings.curves import CurveRules, CurveTable
from hwrec.bindings.junctions import JunctionRules, JunctionTable
from hwrec.bindings.layout.compose import MOST_GAIN
from hwrec.bindings.layout.records import Matches, Search
from hwrec.bindings.narrowing import narrow
from hwrec.bindings.row_chart import RowChart
from hwrec.bindings.string_table import StringTable
from hwrec.bindings.strings import Strings
from hwrec.bindings.symbols import SymbolTable
from hwrec.engine.chart import Binding, Stage
from hwrec.grammar.model import Model, case_rule
from hwrec.grammar.plan import bind
from hwrec.grammar.schema import Join
from hwrec.ratios.detail import look_closer

LETTER_FLOOR = -60.0  # bits that a symbol may lose, where the ink is said to be one
STRING_FLOOR = -17.0  # bits: a letter that loses more is not saved by any neighbour or word
_LEAST_SHAPE = -9.0  # bits: under this, ink that is said to be a letter is still a scribble


class GrowCurves(Binding[RowChart]):
    """`neighbours`, `speck` and `run`."""

    def __init__(self, model: Model) -> None:
        self.kinds, self.rules = model.kinds, CurveRules(model)

    def propose(self, chart: RowChart) -> CurveTable:
        chart.curve_table = CurveTable(chart.scene, chart.grow(self.kinds), self.rules)
        return chart.curve_table


class MeetLines(Binding[RowChart]):
    """`meet`. Its table is empty until a junction is asked for."""

    def __init__(self, model: Model) -> None:
        self.rules = JunctionRules(model)

    def propose(self, chart: RowChart) -> JunctionTable:
        chart.junctions = JunctionTable(chart.curve_table, self.rules)
        return chart.junctions


def curve_bindings(model: Model) -> dict[str, Binding[RowChart]]:
    """By kernel."""
    return {"curves": GrowCurves(model), "junctions": MeetLines(model)}


def curve_stages(model: Model) -> list[Stage]:
    """The plan as far as curves and junctions."""
    bindings = curve_bindings(model)
    return bind(model.plan, lambda step: bindings.get(step.kernel))


class MatchLayouts(Binding[RowChart]):
    """`layout`, for the rules whose parts are curves and junctions."""

    def __init__(
        self,
        model: Model,
        allowed: Flags,
        margin: float,
        scope: Literal["all the ink", "covers"],
        shortfall: float = np.inf,
    ) -> None:
        self.model, self.is_whole = model, scope == "all the ink"
        self.search = Search(allowed, margin, LETTER_FLOOR if self.is_whole else STRING_FLOOR, shortfall)
        self.known_outputs = model.forms.outputs[allowed & (model.forms.outputs >= 0)]

    def propose(self, chart: RowChart) -> SymbolTable:
        chart.survey(self.model, self.is_whole, prunes=self.search.shortfall < np.inf)
        look_closer(chart.row_ink, chart.covers, self.model.detail, self.known_outputs, chart.shapes)
        search = self.search
        # Ink that the shape term takes for no symbol may yet be one that it does not know, but has to fit that well.
        is_scribble = self.is_whole and max(chart.shapes.ravel().tolist(), default=0.0) < _LEAST_SHAPE
        if is_scribble:
            search = search._replace(floor=_LEAST_SHAPE - MOST_GAIN)
        matches = chart.compose(chart.covers, chart.shapes, self.model.forms, search)
        if self.is_whole and not is_scribble and not len(matches.letters):
            search = Search(search.allowed, np.inf, 4 * LETTER_FLOOR)
            matches = chart.compose(chart.covers, chart.shapes, self.model.forms, search)
        chart.add_letters(table := self._table(chart, matches), matches.letters)
        return table

    def _table(self, chart: RowChart, matches: Matches) -> SymbolTable:
        return SymbolTable(self.model, matches, chart.covers, chart.pieces, chart.curve_table, chart.junctions)


class MatchRuns(MatchLayouts):
    """The same under the context term, which proposes the covers and says which symbols are worth matching."""

    def __init__(self, model: Model, allowed: Flags, carriers: Flags, margin: float, is_whole: bool) -> None:
        """`carriers` are matched too, since an accent may make an allowed symbol of them."""
        super().__init__(model, allowed, margin, "all the ink" if is_whole else "covers")
        assert model.context
        self.term, self.matched = model.context, allowed | carriers
        case = case_rule(model.grammar)
        self.outputs = outputs_for(self.term, model.forms.outputs[self.matched], case.alike if case else "")

    def propose(self, chart: RowChart) -> SymbolTable:
        wanted = chart.survey_runs(self.term, self.is_whole, self.outputs, self.search.margin)
        wanted = chart.shapes if self.search.margin == np.inf else wanted
        search = Search(self.matched, np.inf, min(LETTER_FLOOR, self.search.floor))
        if self.is_whole and chart.shapes.max(initial=_LEAST_SHAPE) <= _LEAST_SHAPE:
            search = search._replace(floor=_LEAST_SHAPE - MOST_GAIN)
        matches = chart.compose(chart.covers, wanted, self.model.forms, search)
        table = chart.symbols = self._table(chart, matches)
        if not (is_allowed := self.search.allowed[matches.letters["symbol"]]).all():
            table = self._table(
                chart, matches._replace(letters=matches.letters[is_allowed], slots=matches.slots[is_allowed])
            )
        chart.add_letters(table, table.matches.letters)
        return table


class FindJoins(Binding[RowChart]):
    """`join`. Its table is empty until a string is asked for its joins."""

    def __init__(self, model: Model) -> None:
        self.rules = model.grammar.rules(Join)

    def propose(self, chart: RowChart) -> JoinTable:
        chart.joins = JoinTable(*self.rules[0], chart.curve_table, chart.pieces, chart.covers)
        return chart.joins


class ComposeStrings(Binding[RowChart]):
    """`sequence`, `lexicon`, `number` and `spacing`."""

    def __init__(self, strings: Strings) -> None:
        self.strings = strings

    def propose(self, chart: RowChart) -> StringTable | None:
        if not len(chart.letters):
            return None
        usual, readings = self.strings.best(chart.letters, chart.pieces, chart.usual)
        if chart.is_of_long_ink and len(readings.steps) and not (self.strings.has_pattern or chart.board):
            narrow(chart, readings.steps)
        chart.strings = StringTable(self.strings, chart.letters, chart.letter_refs, len(chart.pieces), usual, readings)
        chart.strings.joins = chart.joins
        return chart.strings
