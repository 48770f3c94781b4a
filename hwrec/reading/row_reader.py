"""Completes a row's chart with letters and strings, under one set of options, and selects from it."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Floats
from hwrec.bindings.sequence import STEP
from hwrec.bindings.spacing import UNKNOWN_GAPS, Usual
from hwrec.bindings.strings import Strings, words_of
from hwrec.engine.selection import select
from hwrec.errors import OptionError
from hwrec.grammar.model import Model
from hwrec.markup import quoted
from hwrec.reading.options import Options
from hwrec.reading.row_chart import RowChart

# Bits behind the best shape ratio at which a label is still matched: further where context can overrule the ink.
LETTER_MARGIN, STRING_MARGIN, WIDE_MARGIN = 3.0, 11.0, 20.0
_STRING_FLOOR = -17.0  # bits: a letter that loses more is not saved by any neighbour or word
LETTER_FLOOR = -60.0
_LEAST_SHAPE = -9.0  # bits: under this, ink that is said to be a letter is still a scribble
_READINGS_IN_CHART = 4
_NO_STEPS = np.zeros(0, STEP)


class Object(NamedTuple):
    """A candidate for selection: a lone letter, or a row's strings."""

    cover: int
    saving: float
    ink: float
    steps: np.ndarray  # of the strings
    letter: int = -1


@dataclass(slots=True)
class RowReading:
    chart: RowChart
    words: list[list[int]] = field(default_factory=list)  # letters of the chart, in reading order
    chosen: list[Object] = field(default_factory=list)
    usual: Usual = UNKNOWN_GAPS
    is_refused: bool = False  # some of its letters fit no pattern or listed word


class RowReader:
    def __init__(self, model: Model, options: Options) -> None:
        self.model, self.options = model, options
        self.strings = Strings(model, options, _allowed(model.symbols, options.alphabet))
        self.allowed = self.strings.allowed
        self.letter_margin = LETTER_MARGIN + self.strings.lone_digit_bits

    def read_letter(self, chart: RowChart) -> RowReading:
        """All the ink as one symbol."""
        chart.survey(self.model, whole=True)
        if self.model.is_all_fitted and max(chart.shapes.ravel().tolist(), default=0.0) < _LEAST_SHAPE:
            return RowReading(chart)
        is_constrained = self.strings.has_pattern or self.options.lexicon not in (None, "none")
        chart.fill(
            self.model.forms, self.allowed, STRING_MARGIN if is_constrained else self.letter_margin, LETTER_FLOOR
        )
        if not len(chart.letters):
            chart.fill(self.model.forms, self.allowed, np.inf, 4 * LETTER_FLOOR)
        symbols, savings = chart.letters["symbol"].tolist(), chart.letters["saving"].tolist()
        worth = [
            self.strings.spelling([symbol]) if is_constrained else self.strings.alone[symbol] for symbol in symbols
        ]
        best = max(range(len(symbols)), key=lambda k: savings[k] + worth[k], default=-1)
        if best < 0:
            return RowReading(chart)
        if is_constrained and not (self.strings.fits([[symbols[best]]]) and self._is_near_free(chart, symbols[best])):
            return RowReading(chart, is_refused=True)
        return RowReading(chart, [[best]], [Object(1, savings[best], 1.0, _NO_STEPS, best)])

    def _is_near_free(self, chart: RowChart, symbol: int) -> bool:
        output = self.model.forms.forms["shape"][self.model.forms.form_starts[symbol]]
        return bool(output < 0 or chart.shapes[0, output] > chart.shapes[0].max() - STRING_MARGIN)

    def read_strings(self, chart: RowChart) -> RowReading:
        chart.survey(self.model, whole=False)
        chart.fill(self.model.forms, self.allowed, STRING_MARGIN, _STRING_FLOOR)
        reading = RowReading(chart)
        if not len(chart.letters):
            return reading
        reading.chosen = select(self.candidates(reading), self.options.restarts, self.options.seed)
        steps = next((chosen.steps for chosen in reading.chosen if chosen.letter < 0), _NO_STEPS)
        lone = [chosen.letter for chosen in reading.chosen if chosen.letter >= 0]
        reading.words = _with_lone_letters(words_of(steps), lone, chart.letters["x"])
        if self.strings.has_pattern or self.options.strict_lexicon:
            self._refuse_misfits(reading, bool(lone))
        return reading

    def candidates(self, reading: RowReading) -> list[Object]:
        """The objects that selection chooses from. Sets `reading.usual`."""
        letters, pieces = reading.chart.letters, reading.chart.pieces
        firsts, masks, inks = letters["first"].tolist(), letters["mask"].tolist(), letters["ink"].tolist()
        savings = letters["saving"].tolist()
        objects = [
            Object(masks[k] << firsts[k], savings[k], inks[k], _NO_STEPS, k)
            for k in np.flatnonzero((letters["saving"] > 0) & ~letters["is_mark"]).tolist()
        ]
        if not self.strings.is_declared:
            return objects
        reading.usual, (totals, starts, steps) = self.strings.best(letters, pieces)
        for total, (start, end) in zip(totals[:_READINGS_IN_CHART].tolist(), pairwise(starts.tolist()), strict=False):
            chain = steps["letter"][start:end]
            if not letters["is_mark"][chain].all():
                # The row itself places the first letter, and only once: that is the bit past the pieces.
                cover = sum((masks[k] << firsts[k] for k in chain.tolist()), 1 << len(pieces))
                objects.append(Object(cover, total, sum(inks[k] for k in chain.tolist()), steps[start:end]))
        return objects

    def _refuse_misfits(self, reading: RowReading, has_lone_letters: bool) -> None:
        chart = reading.chart
        saving, ink = sum(chosen.saving for chosen in reading.chosen), sum(chosen.ink for chosen in reading.chosen)
        kept = self.strings.fitting_words(chart.letters, reading.words)
        if self.strings.has_pattern and (
            has_lone_letters or not self.strings.is_near_free(chart.letters, chart.pieces, reading.usual, saving, ink)
        ):
            kept = []
        reading.is_refused = len(kept) < len(reading.words) or not kept
        if reading.is_refused:
            # The words that stay keep their strings only where no lone letter has joined them.
            staying = [letter for word in kept for letter in word]
            reading.words = kept
            reading.chosen = [
                chosen._replace(steps=chosen.steps[np.isin(chosen.steps["letter"], staying)])
                for chosen in reading.chosen
                if chosen.letter in staying or np.isin(chosen.steps["letter"], staying).any()
            ]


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
    wanted = {char if char in symbols else char.upper() for char in alphabet if not char.isspace()}
    if not wanted:
        raise OptionError("the alphabet is empty")
    if unknown := sorted(wanted.difference(symbols)):
        raise OptionError(f"the alphabet has {quoted(''.join(unknown))}, which the grammar does not read")
    return np.array([symbol in wanted for symbol in symbols], bool)
