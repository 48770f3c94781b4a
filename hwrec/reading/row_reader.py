"""Completes a row's chart with letters and strings, under one set of options, and selects from it."""

from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.bindings.sequence import LINKING, STEP, compose_strings
from hwrec.bindings.spacing import UNKNOWN_GAPS, Usual, usual_gaps
from hwrec.engine.selection import select
from hwrec.errors import GrammarError, OptionError
from hwrec.grammar.model import Model
from hwrec.grammar.schema import Lexicon, Sequence, Spacing
from hwrec.language.pattern import Automaton, any_string, parse_pattern
from hwrec.language.spelling import DIGIT, EDGE, KINDS, Language, index_words, mixture_of, string_bits
from hwrec.language.word_list import read_word_list
from hwrec.markup import quoted
from hwrec.reading.options import Options
from hwrec.reading.row_chart import RowChart

# Bits behind the best shape ratio at which a label is still matched: further where context can overrule the ink.
LETTER_MARGIN, STRING_MARGIN, WIDE_MARGIN = 3.0, 11.0, 20.0
_STRING_FLOOR = -17.0  # bits: a letter that loses more is not saved by any neighbour or word
LETTER_FLOOR = -60.0
_LEAST_SHAPE = -9.0  # bits: under this, ink that is said to be a letter is still a scribble
_FIRST_BEAM, _BEAM = 6, 24
_READINGS_IN_CHART = 4
# Bits that a pattern may cost a field before it is unreadable: in all, and if it leaves a letter's worth of ink out.
_PATTERN_BITS, _PATTERN_BITS_DROPPING, _LETTER_INK = 24.0, 13.0, 0.8
_PATTERN_GAP = -1.5  # bits: a pattern says where the spaces are, whatever the gaps look like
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
        grammar, symbols = model.grammar, model.symbols
        self.allowed = _allowed(symbols, options.alphabet)
        may_part = options.expect == "text" and bool(grammar.rules(Spacing))
        self.free = any_string(len(symbols), may_part)
        self.automaton = self.free
        if options.pattern is not None:
            self.automaton = parse_pattern(options.pattern, symbols)
            self.allowed &= (self.automaton.following[:, :-1] >= 0).any(axis=0) | (options.expect != "letter")
        self.language = self._language()
        self.has_strings = bool(grammar.rules(Sequence))
        terms = grammar.terms
        least_gap = -np.inf if options.pattern is None else _PATTERN_GAP
        self.linking = np.array([(terms.placement, terms.sequence, terms.spacing, least_gap)], LINKING)
        self.links, self.gap_weights = model.link_distribution, model.gap_weights
        kinds = self.language.symbols["kind"]
        self.alone: list[float] = (-self.language.changes[EDGE, kinds] - self.language.changes[kinds, EDGE]).tolist()
        self.letter_margin = LETTER_MARGIN + float(self.language.changes[EDGE, DIGIT])

    def _language(self) -> Language:
        model, options = self.model, self.options
        share = next((rule.prior for _, rule in model.grammar.rules(Lexicon)), 0.0)
        words = model.words
        if options.lexicon not in (None, "none"):
            if not share:
                raise OptionError("the grammar has no lexicon rule, so it cannot use --lexicon")
            counts = read_word_list(Path(options.lexicon or ""), model.symbols)
            if not any(set(word).issubset(model.symbols) for word in counts):
                raise GrammarError(f"{options.lexicon}: has no word that the grammar can spell")
            words = index_words(counts)
        elif options.lexicon == "none" or options.expect == "letter":
            words = index_words({})
        has_words = len(words.starts) > 1
        if options.strict_lexicon and not has_words:
            raise OptionError("--strict-lexicon needs a word list. Give one with --lexicon")
        changes = np.zeros((len(KINDS), len(KINDS)))
        # A pattern, or an alphabet of one kind, has already said which kind comes where.
        if options.pattern is None and len(set(model.symbol_table["kind"][self.allowed].tolist())) > 1:
            for _, rule in model.grammar.rules(Sequence)[:1]:
                for before, costs in rule.changes.items():
                    for after, bits in costs.items():
                        changes[KINDS.index(before), KINDS.index(after)] = bits
        weight = max(model.grammar.terms.language, 1e-6)
        mixture = mixture_of(model.symbol_table, share * has_words, weight, options.strict_lexicon)
        return Language(model.symbol_table, model.trigrams, changes, mixture, words)

    def read_letter(self, chart: RowChart) -> RowReading:
        """All the ink as one symbol."""
        chart.survey(self.model, whole=True)
        if self.model.is_all_fitted and max(chart.shapes.ravel().tolist(), default=0.0) < _LEAST_SHAPE:
            return RowReading(chart)
        is_constrained = self.automaton is not self.free or self.options.lexicon not in (None, "none")
        chart.fill(
            self.model.forms, self.allowed, STRING_MARGIN if is_constrained else self.letter_margin, LETTER_FLOOR
        )
        if not len(chart.letters):
            chart.fill(self.model.forms, self.allowed, np.inf, 4 * LETTER_FLOOR)
        symbols, savings = chart.letters["symbol"].tolist(), chart.letters["saving"].tolist()
        worth = [self.spelling([symbol]) if is_constrained else self.alone[symbol] for symbol in symbols]
        best = max(range(len(symbols)), key=lambda k: savings[k] + worth[k], default=-1)
        if best < 0:
            return RowReading(chart)
        if is_constrained and not (self.fits([[symbols[best]]]) and self._is_near_free(chart, symbols[best])):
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
        if self.automaton is not self.free or self.options.strict_lexicon:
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
        if not self.has_strings:
            return objects
        _, starts, steps = self.strings(letters, pieces, self.free, UNKNOWN_GAPS, _FIRST_BEAM)
        reading.usual = usual_gaps(letters, steps["letter"][: starts[min(1, len(starts) - 1)]].copy())
        totals, starts, steps = self.strings(letters, pieces, self.automaton, reading.usual, _BEAM)
        for total, (start, end) in zip(totals[:_READINGS_IN_CHART].tolist(), pairwise(starts.tolist()), strict=False):
            chain = steps["letter"][start:end]
            if not letters["is_mark"][chain].all():
                # The row itself places the first letter, and only once: that is the bit past the pieces.
                cover = sum((masks[k] << firsts[k] for k in chain.tolist()), 1 << len(pieces))
                objects.append(Object(cover, total, sum(inks[k] for k in chain.tolist()), steps[start:end]))
        return objects

    def strings(
        self,
        letters: np.ndarray,
        pieces: np.ndarray,
        automaton: Automaton,
        usual: Usual,
        width: int,
        by_text: bool = False,
    ) -> tuple[Floats, Ints, np.ndarray]:
        return compose_strings(
            letters,
            pieces,
            self.language,
            *automaton,
            self.linking,
            self.links,
            self.gap_weights,
            usual,
            width,
            by_text,
        )

    def spelling(self, symbols: list[int]) -> float:
        return string_bits(self.language, np.array(symbols))[0]

    def is_listed(self, symbols: list[int]) -> bool:
        both, unlisted = string_bits(self.language, np.array(symbols))
        return both > unlisted

    def fits(self, words: list[list[int]]) -> bool:
        """Whether words of symbols satisfy the pattern, and the lexicon if it is strict."""
        state = 0
        for symbol in [symbol for word in words for symbol in (*word, -1)][:-1]:
            state = self.automaton.following[state, symbol]
            if state < 0:
                return False
        return bool(self.automaton.accepts[state]) and (
            not self.options.strict_lexicon or all(map(self.is_listed, words))
        )

    def _refuse_misfits(self, reading: RowReading, has_lone_letters: bool) -> None:
        chart = reading.chart
        spelled = [chart.letters["symbol"][word].tolist() for word in reading.words]
        if self.automaton is self.free:
            kept = [word for word, symbols in zip(reading.words, spelled, strict=True) if self.is_listed(symbols)]
        else:
            totals, starts, steps = self.strings(chart.letters, chart.pieces, self.free, reading.usual, _BEAM)
            unbound = chart.letters["ink"][steps["letter"][: starts[min(1, len(totals))]]].sum()
            drops_ink = sum(chosen.ink for chosen in reading.chosen) < unbound - _LETTER_INK
            lost = totals[:1].sum() - sum(chosen.saving for chosen in reading.chosen)
            is_near = lost < (_PATTERN_BITS_DROPPING if drops_ink else _PATTERN_BITS)
            kept = reading.words if is_near and not has_lone_letters and self.fits(spelled) else []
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


def words_of(steps: np.ndarray) -> list[list[int]]:
    words: list[list[int]] = []
    for letter, after_space in zip(steps["letter"].tolist(), steps["after_space"].tolist(), strict=True):
        if after_space or not words:
            words.append([])
        words[-1].append(letter)
    return words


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
