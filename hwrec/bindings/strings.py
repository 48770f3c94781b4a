"""Composes a row's letters into strings, words and a line of text, under one grammar and one set of options."""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.bindings.sequence import LINKING, Beam, Linking, compose_strings
from hwrec.bindings.spacing import UNKNOWN_GAPS, Usual, usual_gaps
from hwrec.errors import GrammarError, OptionError
from hwrec.grammar.model import Model, case_rule, spelled_as
from hwrec.grammar.schema import Lexicon, Number, Rule, Sequence, Spacing
from hwrec.language.numbers import compile_numbers
from hwrec.language.pattern import Automaton, any_string, characters_of, parse_pattern
from hwrec.language.spelling import (
    DIGIT,
    EDGE,
    KINDS,
    LETTER,
    Language,
    derivations,
    index_words,
    mixture_of,
    string_bits,
)
from hwrec.language.word_list import read_word_list
from hwrec.reading.options import Options

_FIRST_BEAM, _BEAM = 6, 24
_READINGS_ON_OFFER = 4  # to selection
# Bits that a pattern may cost a field before it is unreadable: in all, and if it leaves a letter's worth of ink out.
_PATTERN_BITS, _PATTERN_BITS_DROPPING, _LETTER_INK = 24.0, 13.0, 0.8
_FURTHER_TWIN_BITS = 4.0  # more for each further symbol that it changes: a hand that writes one 5 as S writes all so
_PATTERN_GAP = -1.5  # bits: a pattern says where the spaces are, whatever the gaps look like
_OPTIONAL_GAP = -12.0  # where it leaves some of them open
_NEW_NUMBER = 0.5  # of the price of starting with a digit: what is kept with no letters, against splitting numbers
_LONGEST_LIGATURE = 3  # characters
_NO_GAPS = np.zeros(0)


class Readings(NamedTuple):
    """Of one row, best first. Reading k is steps[starts[k]:starts[k + 1]]."""

    savings: Floats
    starts: Ints
    steps: np.ndarray

    def first(self) -> np.ndarray:
        return self.steps[: self.starts[min(1, len(self.savings))]]


class Spelled(NamedTuple):
    """The best derivation of one string: what it saves more than its letters do, as the beam weighed it."""

    string: dict[str, float]  # the terms of the sequence
    rule: tuple[str, Rule] | None  # the word or number that is made of it, if any
    terms: dict[str, float]  # of that

    @property
    def saving(self) -> float:
        return sum(self.string.values()) + sum(self.terms.values())


class Strings:
    def __init__(self, model: Model, options: Options, allowed: Flags) -> None:
        self.model, self.options, self.allowed = model, options, allowed
        grammar, symbols = model.grammar, model.symbols
        self.is_declared, self.has_pattern = bool(grammar.rules(Sequence)), options.shape is not None
        may_part = options.expect == "text" and bool(grammar.rules(Spacing))
        self.automaton = self.free = any_string(len(symbols), may_part)
        self.has_free_spaces = not self.has_pattern  # whether gaps say where they are
        if options.pattern is not None:
            self.automaton = parse_pattern(options.pattern, symbols)
        elif options.regex is not None:
            from hwrec.language.regex import has_optional_spaces, parse_regex  # few runs need it

            self.automaton = parse_regex(options.regex, symbols)
            self.has_free_spaces = has_optional_spaces(self.automaton)
        if self.has_pattern:
            self.allowed = allowed & (
                (self.automaton.following[:, :-1] >= 0).any(axis=0) | (options.expect != "letter")
            )
        # Where words may part, strings are made only into what a line of text accepts.
        parts = grammar.rules(Spacing)[0][1].constituents()[0] if may_part else grammar.sorts
        self.lexicons = [declared for declared in grammar.rules(Lexicon) if declared[0] in parts]
        self.numbers = [declared for declared in grammar.rules(Number) if declared[0] in parts]
        self.language, terms = self._language(), grammar.terms
        self.label_bits, self.line_bits = (
            next((math.log2(rule.prior) for _, rule in grammar.rules(kind)), 0.0) for kind in (Sequence, Spacing)
        )
        least_gap = (_OPTIONAL_GAP if self.has_free_spaces else _PATTERN_GAP) if self.has_pattern else -np.inf
        prices = np.array([(terms.placement, terms.sequence, terms.spacing, least_gap, self.label_bits)], LINKING)
        self.linking = Linking(prices, model.link_distribution, model.gap_weights, self.language)
        kinds = self.language.symbols["kind"]
        self.alone: list[float] = (-self.language.changes[EDGE, kinds] - self.language.changes[kinds, EDGE]).tolist()
        self.lone_digit_bits = float(self.language.changes[EDGE, DIGIT])

    def _language(self) -> Language:
        model, options = self.model, self.options
        share = next((rule.prior for _, rule in reversed(self.lexicons)), 0.0)
        words = model.words
        if options.lexicon not in (None, "none"):
            if not share:
                raise OptionError("the grammar has no lexicon rule, so it cannot use --lexicon")
            characters = characters_of(model.symbols)
            source = options.lexicon if isinstance(options.lexicon, tuple) else Path(options.lexicon or "")
            counts = read_word_list(source, characters, spelled_as=spelled_as(model.grammar))
            if not any(set(word).issubset(characters) for word in counts):
                name = f"{source}:" if isinstance(source, Path) else "the word list"
                raise GrammarError(f"{name} has no word that the grammar can spell")
            words = index_words(counts)
        elif options.lexicon == "none" or options.expect == "letter":
            words = index_words({})
        has_words = len(words.starts) > 1
        if options.strict_lexicon and not has_words:
            raise OptionError("--strict-lexicon needs a word list. Give one with --lexicon")
        table, weight = model.symbol_table, max(model.grammar.terms.language, 1e-6)
        table = _without_names(table) if options.lexicon is None and not options.strict_lexicon else table
        trust = model.grammar.terms.trust
        is_numeric = LETTER not in table["kind"][self.allowed] and bool(self.numbers)
        mixture = mixture_of(
            table[self.allowed | (not is_numeric)], share * has_words, weight, trust, options.strict_lexicon
        )
        for _, spacing in model.grammar.rules(Spacing):
            for kind, bits in spacing.stretch.items():
                mixture[f"{kind}_stretch"] = bits
        if case := case_rule(model.grammar):
            mixture["mixed"] = case.mixed
        numbers = model.number_shapes
        if len(self.numbers) < len(model.grammar.rules(Number)):
            numbers = compile_numbers([rule for _, rule in self.numbers], model.symbols, spelled_as(model.grammar))
        return Language(table, model.trigrams, self._changes(is_numeric), mixture, words, numbers)

    def _changes(self, is_numeric: bool) -> Floats:
        changes = np.zeros((len(KINDS), len(KINDS)))
        # An alphabet of one kind has already said which kind comes where.
        if len(set(self.model.symbol_table["kind"][self.allowed].tolist())) > 1:
            for _, rule in self.model.grammar.rules(Sequence):
                for before, costs in rule.changes.items():
                    for after, bits in costs.items():
                        changes[KINDS.index(before), KINDS.index(after)] = bits
        if is_numeric:
            # The prices are against letters. With none to choose from, a digit is what is expected.
            changes[DIGIT, DIGIT:] -= changes[DIGIT, DIGIT]
            changes[EDGE, DIGIT:] -= changes[EDGE, DIGIT] * (1 - _NEW_NUMBER)
        return changes

    def best(self, letters: np.ndarray, pieces: np.ndarray, usual: Usual = UNKNOWN_GAPS) -> tuple[Usual, Readings]:
        """The writer's letter gap, from a quick first reading unless it is given, and the best readings given that."""
        if usual is UNKNOWN_GAPS and (len(self.linking.gap_weights) or self.model.grammar.terms.sequence):
            first = self.compose(letters, pieces, self.free, usual, _FIRST_BEAM).first()
            usual = usual_gaps(letters, first["letter"].copy())
        return usual, self.compose(letters, pieces, self.automaton, usual, _BEAM)

    def compose(
        self,
        letters: np.ndarray,
        pieces: np.ndarray,
        automaton: Automaton,
        usual: Usual,
        width: int,
        by_text: bool = False,
    ) -> Readings:
        beam = Beam(*automaton, usual, width, by_text, width if by_text else _READINGS_ON_OFFER)
        readings = Readings(*compose_strings(letters, pieces, self.linking, beam))
        if self.has_pattern and len(readings.savings):
            # Spelling chooses among the readings, but a pattern foresees its field however oddly that is spelled.
            # What the best one paid for its spelling comes off the price of placing the first letter.
            refund = max(_placed(letters, readings.first()) - readings.savings[0], 0.0)
            readings.steps["link"][readings.starts[:-1]] += refund
            readings.savings[:] += refund
        return readings

    def spelled(self, letters: np.ndarray, steps: np.ndarray) -> Spelled:
        """`steps` are those of one string."""
        symbols = letters["symbol"][steps["letter"]]
        string = {"neighbours": float(steps["link"][1:].sum()), "gaps": float(steps["gap"][1:].sum())}
        string |= {"label": self.label_bits} if self.label_bits else {}
        plain, word, number, place = derivations(self.language, symbols, np.append(0.0, -steps["gap"][1:]))
        if max(word, number) == plain:
            return Spelled(string | {"spelling": plain}, None, {})
        _, tight_word, tight_number, _ = derivations(self.language, symbols, _NO_GAPS)
        if number > word:
            best, stretch = Spelled(string, self.numbers[place], {"spelling": tight_number}), number - tight_number
        else:
            string["spelling"] = plain
            best, stretch = Spelled(string, self.lexicons[-1], {"lexicon": tight_word - plain}), word - tight_word
        if stretch:
            best.terms["stretch"] = stretch
        return best

    def word_savings(self, letters: np.ndarray, steps: np.ndarray, spans: list[slice]) -> list[float]:
        """What each span of the steps saves as a string by itself: its letters, and what `spelled` gives it."""
        symbols, gaps = letters["symbol"][steps["letter"]], -steps["gap"]
        own, places = letters["saving"][steps["letter"]].tolist(), (steps["link"] - gaps).tolist()
        gaps[[span.start for span in spans]] = 0.0
        return [
            sum(own[span])
            + sum(places[span][1:])
            + self.label_bits
            + max(derivations(self.language, symbols[span], gaps[span])[1:3])
            for span in spans
        ]

    def spelling(self, symbols: list[int]) -> float:
        return string_bits(self.language, np.array(symbols))[0]

    def is_listed(self, symbols: list[int]) -> bool:
        plain, word, _, _ = derivations(self.language, np.array(symbols), _NO_GAPS)
        return word > plain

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

    def fitting_words(self, letters: np.ndarray, words: list[list[int]]) -> list[list[int]]:
        """A pattern keeps all of a row's words or none, and a strict lexicon keeps the listed ones."""
        spelled = [letters["symbol"][word].tolist() for word in words]
        if self.has_pattern:
            return words if self.fits(spelled) else []
        return [word for word, symbols in zip(words, spelled, strict=True) if self.is_listed(symbols)]

    def freely(self, letters: np.ndarray, pieces: np.ndarray, usual: Usual) -> np.ndarray:
        """The steps of the best reading without the pattern."""
        return self.compose(letters, pieces, self.free, usual, _BEAM).first()

    def is_near_free(self, letters: np.ndarray, pieces: np.ndarray, usual: Usual, steps: np.ndarray) -> bool:
        """Whether a reading under the pattern is nearly as good as one without, whatever words either may spell."""
        free = self.freely(letters, pieces, usual)
        if letters["ink"][steps["letter"]].sum() < letters["ink"][free["letter"]].sum() - _LETTER_INK:
            allowed = _PATTERN_BITS_DROPPING
        else:
            changed = len({*steps["letter"].tolist()} - {*free["letter"].tolist()})
            allowed = _PATTERN_BITS + _FURTHER_TWIN_BITS * max(changed - 1, 0)
        return _placed(letters, free) - _placed(letters, steps) < allowed


def _without_names(symbols: np.ndarray) -> np.ndarray:
    """A symbol named "triangle" is not that word: it would gain what the list saves on eight letters."""
    symbols = symbols.copy()
    is_name = symbols["more"][:, _LONGEST_LIGATURE - 1] > 0
    symbols["code"][is_name], symbols["more"][is_name] = ord("\N{OBJECT REPLACEMENT CHARACTER}"), 0
    return symbols


def _placed(letters: np.ndarray, steps: np.ndarray) -> float:
    """What a reading saves, spelling apart."""
    return float(letters["saving"][steps["letter"]].sum() + steps["link"].sum() + steps["gap"].sum())


def words_of(steps: np.ndarray) -> list[list[int]]:
    words: list[list[int]] = []
    for letter, after_space in zip(steps["letter"].tolist(), steps["after_space"].tolist(), strict=True):
        if after_space or not words:
            words.append([])
        words[-1].append(letter)
    return words
