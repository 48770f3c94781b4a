"""Composes a row's letters into strings, words and a line of text, under one grammar and one set of options."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.bindings.sequence import LINKING, compose_strings
from hwrec.bindings.spacing import UNKNOWN_GAPS, Usual, usual_gaps
from hwrec.errors import GrammarError, OptionError
from hwrec.grammar.model import Model
from hwrec.grammar.schema import Lexicon, Sequence, Spacing
from hwrec.language.pattern import Automaton, any_string, parse_pattern
from hwrec.language.spelling import DIGIT, EDGE, KINDS, Language, index_words, mixture_of, string_bits
from hwrec.language.word_list import read_word_list
from hwrec.reading.options import Options

_FIRST_BEAM, _BEAM = 6, 24
# Bits that a pattern may cost a field before it is unreadable: in all, and if it leaves a letter's worth of ink out.
_PATTERN_BITS, _PATTERN_BITS_DROPPING, _LETTER_INK = 24.0, 13.0, 0.8
_PATTERN_GAP = -1.5  # bits: a pattern says where the spaces are, whatever the gaps look like


class Readings(NamedTuple):
    """Of one row, best first. Reading k is steps[starts[k]:starts[k + 1]]."""

    savings: Floats
    starts: Ints
    steps: np.ndarray

    def first(self) -> np.ndarray:
        return self.steps[: self.starts[min(1, len(self.savings))]]


class Strings:
    def __init__(self, model: Model, options: Options, allowed: Flags) -> None:
        self.model, self.options, self.allowed = model, options, allowed
        grammar, symbols = model.grammar, model.symbols
        self.is_declared, self.has_pattern = bool(grammar.rules(Sequence)), options.pattern is not None
        may_part = options.expect == "text" and bool(grammar.rules(Spacing))
        self.automaton = self.free = any_string(len(symbols), may_part)
        if options.pattern is not None:
            self.automaton = parse_pattern(options.pattern, symbols)
            self.allowed = allowed & (
                (self.automaton.following[:, :-1] >= 0).any(axis=0) | (options.expect != "letter")
            )
        self.language = self._language()
        terms = grammar.terms
        least_gap = _PATTERN_GAP if self.has_pattern else -np.inf
        self.linking = np.array([(terms.placement, terms.sequence, terms.spacing, least_gap)], LINKING)
        self.links, self.gap_weights = model.link_distribution, model.gap_weights
        kinds = self.language.symbols["kind"]
        self.alone: list[float] = (-self.language.changes[EDGE, kinds] - self.language.changes[kinds, EDGE]).tolist()
        self.lone_digit_bits = float(self.language.changes[EDGE, DIGIT])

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

    def best(self, letters: np.ndarray, pieces: np.ndarray) -> tuple[Usual, Readings]:
        """The writer's letter gap, taken from a quick first reading, and the best readings given that."""
        usual = usual_gaps(
            letters, self.compose(letters, pieces, self.free, UNKNOWN_GAPS, _FIRST_BEAM).first()["letter"].copy()
        )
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
        found = compose_strings(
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
        return Readings(*found)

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

    def fitting_words(self, letters: np.ndarray, words: list[list[int]]) -> list[list[int]]:
        """A pattern keeps all of a row's words or none, and a strict lexicon keeps the listed ones."""
        spelled = [letters["symbol"][word].tolist() for word in words]
        if self.has_pattern:
            return words if self.fits(spelled) else []
        return [word for word, symbols in zip(words, spelled, strict=True) if self.is_listed(symbols)]

    def is_near_free(self, letters: np.ndarray, pieces: np.ndarray, usual: Usual, saving: float, ink: float) -> bool:
        """Whether a reading under the pattern, with this saving and this much ink, is nearly as good as one without."""
        free = self.compose(letters, pieces, self.free, usual, _BEAM)
        drops_ink = ink < letters["ink"][free.first()["letter"]].sum() - _LETTER_INK
        return bool(free.savings[:1].sum() - saving < (_PATTERN_BITS_DROPPING if drops_ink else _PATTERN_BITS))


def words_of(steps: np.ndarray) -> list[list[int]]:
    words: list[list[int]] = []
    for letter, after_space in zip(steps["letter"].tolist(), steps["after_space"].tolist(), strict=True):
        if after_space or not words:
            words.append([])
        words[-1].append(letter)
    return words
