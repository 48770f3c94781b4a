"""Runs a grammar's plan over one row, under one set of options, and says what the selected objects spell."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from operator import add
from typing import TYPE_CHECKING

import numpy as np

from hwrec.arrays import Flags, Floats
from hwrec.bindings.context.accents import AddAccents
from hwrec.bindings.row_chart import RowChart
from hwrec.bindings.row_steps import ComposeStrings, FindJoins, MatchLayouts, MatchRuns, curve_bindings
from hwrec.bindings.sequence import STEP
from hwrec.bindings.spacing import UNKNOWN_GAPS, Usual
from hwrec.bindings.strings import Strings, words_of
from hwrec.bindings.symbols import LoneLetters
from hwrec.engine.chart import Binding, Stage, aggregate, interpret
from hwrec.engine.objects import Candidate, Ref
from hwrec.errors import OptionError
from hwrec.grammar.model import Model
from hwrec.grammar.plan import Step, bind
from hwrec.grammar.schema import Layout
from hwrec.markup import quoted
from hwrec.reading.options import Options

if TYPE_CHECKING:
    from hwrec.bindings.figures.page import FigurePlan

# Bits behind the best shape ratio at which a label is still matched: further where context can overrule the ink.
LETTER_MARGIN, STRING_MARGIN, CONSTRAINED_MARGIN, WIDE_MARGIN = 3.0, 10.0, 11.0, 20.0
_CONTEXT_MARGIN = 16.0  # under the context term, which is so sure of itself that spelling needs more room
_SHORTFALL = 13.0  # bits behind the best division of a row at which a label is still matched
_NO_STEPS = np.zeros(0, STEP)


@dataclass(slots=True)
class RowReading:
    chart: RowChart
    words: list[list[int]] = field(default_factory=list)  # letters of the chart, in reading order
    chosen: list[Candidate] = field(default_factory=list)
    is_refused: bool = False  # some of its letters fit no pattern or listed word
    steps: np.ndarray = field(init=False)  # those of the strings that were chosen, from left to right

    def __post_init__(self) -> None:
        spans = [one.ref.row.steps for one in self.chosen if one.ref.table is self.chart.strings]
        if len(spans) > 1:
            spans = [np.concatenate(sorted(spans, key=lambda steps: self.chart.letters["first"][steps["letter"][0]]))]
        self.steps = spans[0] if spans else _NO_STEPS

    @property
    def usual(self) -> Usual:
        return self.chart.strings.usual if self.chart.strings else UNKNOWN_GAPS

    @property
    def symbols(self) -> np.ndarray:
        """The LETTER records of its words, marks included."""
        return self.chart.letters.take([letter for word in self.words for letter in word])

    @property
    def joined_pieces(self) -> list[int]:
        """Those of the joins in its strings."""
        joins, letters = self.chart.joins, self.chart.letters
        if not joins:
            return []
        return [piece for word in words_of(self.steps) for join in joins.among(letters[word]) for piece in join.pieces]

    @property
    def lone_letters(self) -> list[int]:
        return [
            self.chart.letter_refs.number(one.ref) for one in self.chosen if one.ref.table is not self.chart.strings
        ]


def loose_pieces(reading: RowReading) -> Flags:
    chart = reading.chart
    is_loose = np.ones(len(chart.pieces), bool)
    if reading.words:
        starts, members, _ = chart.covers
        for cover in reading.symbols["cover"].tolist():
            is_loose[members[starts[cover] : starts[cover + 1]]] = False
    return is_loose


def word_texts(reading: RowReading, symbols: tuple[str, ...]) -> list[str]:
    spelled = reading.chart.letters["symbol"].tolist() if reading.words else []
    return ["".join([symbols[spelled[letter]] for letter in word]) for word in reading.words]


class RowReader:
    def __init__(self, model: Model, options: Options) -> None:
        self.model, self.options = model, options
        self.strings = Strings(model, options, _allowed(model.symbols, options.alphabet))
        self.allowed = self.strings.allowed
        self._is_constrained = self.strings.has_pattern or options.lexicon not in (None, "none")
        margins = LETTER_MARGIN + self.strings.lone_digit_bits, STRING_MARGIN
        margin, row_margin = (CONSTRAINED_MARGIN, CONSTRAINED_MARGIN) if self._is_constrained else margins
        curves = curve_bindings(model)
        letter = curves | {"symbols": (whole := MatchLayouts(model, self.allowed, margin, "all the ink"))}
        strings = curves | {
            "symbols": MatchLayouts(model, self.allowed, row_margin, "covers", self._shortfall()),
            "joins": FindJoins(model),
            "strings": ComposeStrings(self.strings),
        }
        self._narrower: dict[str, RowReader] = {}
        self.has_own_symbols = bool(model.is_own.any())
        self._accents = AddAccents(model, self.allowed) if model.context else None
        if self._accents:
            row_margin = WIDE_MARGIN if self._is_constrained else _CONTEXT_MARGIN
            runs = MatchRuns
            if model.is_added.any():
                from hwrec.bindings.figures.added import MatchAddedRuns as runs
            letter["symbols"] = runs(model, self.allowed, self._accents.is_letter, margin, is_whole=True)
            strings["symbols"] = runs(model, self.allowed, self._accents.is_letter, row_margin, is_whole=False)
        elif model.is_added.any():
            from hwrec.bindings.figures.added import MatchAddedLayouts

            strings["symbols"] = MatchAddedLayouts(model, self.allowed, row_margin)
        self._curve_stages, self._letter_stages, self._string_stages = (
            bind(model.plan, partial(self._binding, by_kernel)) for by_kernel in (curves, letter, strings)
        )
        steps = {binding for stage in self._letter_stages for binding in stage.bindings}
        is_plain = steps <= {*curves.values(), whole} and model.perceptrons and not self._is_constrained
        # Only if the ink is one symbol, which the fused kernels read by themselves.
        self.plain_match = whole if is_plain and options.expect == "letter" else None

    def _shortfall(self) -> float:
        """Only where the learned terms foretell what any symbol saves, and no pattern may want a poor division."""
        forms = self.model.forms
        is_foretold = (forms.forms["shape"] >= 0).all() and not self.model.is_own.any()
        return _SHORTFALL if is_foretold and not self._is_constrained else np.inf

    def _binding(self, by_kernel: dict[str, Binding[RowChart]], step: Step) -> Binding[RowChart] | None:
        if step.kernel or not isinstance(step.rules[0].rule, Layout) or "symbols" not in by_kernel:
            return by_kernel.get(step.kernel)
        if self._accents and self._accents.takes(step.rules[0].rule):
            return self._accents if step.rules[0].rule is self._accents.layouts[0] else None  # it runs them all at once
        from hwrec.bindings.figures.row import row_layout  # most grammars need none of it

        return row_layout(self.model, step.rules[0], self.allowed, is_whole="strings" not in by_kernel)

    @property
    def stages(self) -> list[Stage]:
        """Those that a row of writing goes through."""
        return self._letter_stages if self.options.expect == "letter" else self._string_stages

    def keeping_to(self, alphabet: str) -> "RowReader":
        if alphabet not in self._narrower:
            self._narrower[alphabet] = RowReader(self.model, replace(self.options, alphabet=alphabet))
        return self._narrower[alphabet]

    @cached_property
    def page_stages(self) -> list[Stage]:
        from hwrec.bindings.blocks.steps import page_binding

        return bind(self.model.plan, partial(page_binding, self.model.grammar))

    @cached_property
    def figure_plan(self) -> "FigurePlan":
        from hwrec.bindings.figures.page import FigurePlan

        return FigurePlan(self.model)

    def read_curves(self, chart: RowChart) -> RowReading:
        """Ink that is known to be no writing."""
        aggregate(self._curve_stages, chart)
        return RowReading(chart)

    def read_letter(self, chart: RowChart) -> RowReading:
        return self.read_letters([chart])[0]

    def read_letters(self, charts: Sequence[RowChart]) -> list[RowReading]:
        """All the ink of each as one symbol."""
        aggregate(self._letter_stages, *charts)
        return list(map(self._best_letter, charts))

    def _best_letter(self, chart: RowChart) -> RowReading:
        """All candidates have the one cover, so the best is taken, whatever it saves."""
        symbols, savings = chart.letters["symbol"].tolist(), chart.letters["saving"].tolist()
        if not symbols:
            return RowReading(chart)
        totals = list(map(add, savings, map(self._lone_spelling, symbols)))
        best = totals.index(max(totals))
        if self._is_constrained and not (
            self.strings.fits([[symbols[best]]]) and self._is_near_free(chart, symbols[best])
        ):
            return RowReading(chart, is_refused=True)
        return self.as_lone_letter(chart, best)

    def as_lone_letter(self, chart: RowChart, letter: int) -> RowReading:
        spelling = self._lone_spelling(chart.letters["symbol"].item(letter))
        ref = Ref(LoneLetters(spelling), chart.letter_refs(letter))
        return RowReading(chart, [[letter]], [Candidate(1, chart.letters["saving"].item(letter) + spelling, 1.0, ref)])

    def _lone_spelling(self, symbol: int) -> float:
        return self.strings.spelling([symbol]) if self._is_constrained else self.strings.alone[symbol]

    def _is_near_free(self, chart: RowChart, symbol: int) -> bool:
        output = self.model.forms.outputs[symbol]
        return bool(output < 0 or chart.shapes[0, output] > chart.shapes[0].max() - CONSTRAINED_MARGIN)

    def read_strings(self, chart: RowChart) -> RowReading:
        chosen = interpret(self._string_stages, chart, self.options.restarts, self.options.seed)
        reading = RowReading(chart, chosen=chosen)
        reading.words = _with_lone_letters(words_of(reading.steps), reading.lone_letters, chart.letters["x"])
        if len(chart.letters) and (self.strings.has_pattern or self.options.strict_lexicon):
            return self._without_misfits(reading)
        return reading

    def _without_misfits(self, reading: RowReading) -> RowReading:
        chart = reading.chart
        kept = self.strings.fitting_words(chart.letters, reading.words)
        if self.strings.has_pattern and (
            reading.lone_letters
            or not self.strings.is_near_free(chart.letters, chart.pieces, reading.usual, reading.steps)
        ):
            kept = []
        if kept and len(kept) == len(reading.words):
            return reading
        staying = chart.letters[[letter for word in kept for letter in word]][["first", "mask"]].tolist()
        cover = sum(mask << first for first, mask in staying)
        objects = [one for one in reading.chosen if one.ref.table is not chart.strings]
        objects += chart.strings.words(reading.steps) if chart.strings and len(reading.steps) else ()
        return RowReading(chart, kept, [one for one in objects if one.cover & cover], is_refused=True)


def _with_lone_letters(words: list[list[int]], lone: list[int], xs: Floats) -> list[list[int]]:
    """A letter that was selected outside every string is read with the nearest word."""
    if not words:
        return [sorted(lone, key=xs.__getitem__)] if lone else []
    for letter in lone:
        word = min(words, key=lambda word: abs(xs[word] - xs[letter]).min())
        word.insert(int(np.count_nonzero(xs[word] < xs[letter])), letter)
    return words


def _allowed(symbols: tuple[str, ...], alphabet: str | None) -> Flags:
    if alphabet is None:
        return np.ones(len(symbols), bool)
    known = set("".join(symbols))
    wanted = {char if char in known else char.upper() for char in alphabet if not char.isspace()}
    if not wanted:
        raise OptionError("the alphabet is empty")
    if unknown := sorted(wanted - known):
        raise OptionError(f"the alphabet has {quoted(''.join(unknown))}, which the grammar does not read")
    return np.array([wanted.issuperset(symbol) for symbol in symbols], bool)
