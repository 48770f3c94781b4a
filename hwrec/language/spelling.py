"""The `lexicon` binding, and the letter n-gram that codes every other string.

Each listed word is a virtual rule (Composition Systems, section 2). Energies are against a code that spells every
string uniformly, so a string saves the log of a mixture: listed word, n-gram, uniform.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import inner, kernel

EDGE, LETTER, DIGIT, MARK = range(4)
KINDS = ("edge", "letter", "digit", "mark")

SYMBOL = np.dtype([("code", "i8"), ("kind", "i8"), ("gram", "i8")], align=True)  # `gram` is 0 outside the n-gram
# `listed` and `unlisted` are shares of all strings; `symbol_bits` and `end_bits` are the uniform code's prices.
MIXTURE = np.dtype([(name, "f8") for name in ("listed", "unlisted", "symbol_bits", "end_bits", "weight")])

_MEAN_LENGTH = 5
_NGRAM_SHARE = 0.6  # of unlisted strings; the rest are codes, which the n-gram would damage
_SMOOTHING = 4.0  # counts that a trigram borrows from its bigram
_MOST_GRAMS = 63
_FULL_TRUST, _TRUST_BEYOND = 7.0, 0.35  # a list cannot foresee names and slips, so its larger savings are damped
_STRICT_BITS = 14.0  # how much better than any listed word the ink must fit to be called unreadable

Spelling = tuple[int, int, int, int, float]  # listed words low:high share the prefix; its length, context, n-gram bits


class Words(NamedTuple):
    text: Ints  # code points of the sorted words, each followed by 0
    starts: Ints
    masses: Floats  # (words + 1,), cumulative


class Language(NamedTuple):
    symbols: np.ndarray
    trigrams: Floats  # bits saved against the uniform code
    changes: Floats  # bits for one kind of symbol to follow another
    mixture: np.ndarray
    words: Words


def index_words(counts: Mapping[str, float]) -> Words:
    words = sorted(counts)
    text = np.frombuffer("".join(word + "\0" for word in words).encode("utf-32-le"), np.int32).copy()
    masses = np.cumsum([0.0, *(counts[word] for word in words)])
    return Words(text, np.append(0, np.flatnonzero(text == 0) + 1), masses / (masses[-1] or 1.0))


def count_trigrams(words: Words, symbols: Sequence[str], kinds: Sequence[int]) -> tuple[np.ndarray, Floats]:
    """The symbol table, and a trigram of the letters. Each word counts once, since unlisted strings are rare ones."""
    table = np.array([(ord(symbol[0]), kind, 0) for symbol, kind in zip(symbols, kinds, strict=True)], SYMBOL)
    known = np.flatnonzero(np.isin(table["code"], words.text) & (table["kind"] == LETTER))[:_MOST_GRAMS]
    table["gram"][known] = np.arange(1, len(known) + 1)
    size = len(known) + 1
    gram_of = np.zeros(max(words.text.max(initial=0), table["code"].max(initial=0)) + 1, np.int64)
    gram_of[table["code"]] = table["gram"]
    grams = np.append([0, 0], gram_of[words.text])
    keys = (np.where(grams[1:-1] > 0, grams[:-2], 0) * size + grams[1:-1]) * size + grams[2:]
    triples = np.bincount(keys, minlength=size**3).reshape(size, size, size)
    pairs = triples.sum(axis=0) + 1.0
    chances = triples + _SMOOTHING * pairs / pairs.sum(axis=1, keepdims=True)
    uniform = np.append(1, np.full(size - 1, _MEAN_LENGTH / max(size - 1, 1))) / (_MEAN_LENGTH + 1)
    bits = np.log2(chances / chances.sum(axis=2, keepdims=True) / uniform)
    return table, bits if len(known) else np.zeros_like(bits)


def mixture_of(symbols: np.ndarray, share: float, weight: float, is_strict: bool) -> np.ndarray:
    """`share` is 0 without a list. A strict list saves nothing by length, or a word would pay for dropping a letter."""
    if is_strict:
        return np.array([(1.0, 2 ** (-_STRICT_BITS / weight), 0.0, 0.0, weight)], MIXTURE)
    choices = np.bincount(symbols["kind"], minlength=1).max(initial=1)
    end = 1 / (_MEAN_LENGTH + 1)
    return np.array([(share, max(1 - share, 1e-3), math.log2(choices / (1 - end)), -math.log2(end), weight)], MIXTURE)


@inner
def _first_after(words: Words, low: int, high: int, place: int, code: int) -> int:
    while low < high:
        middle = (low + high) // 2
        if words.text[words.starts[middle] + place] <= code:
            low = middle + 1
        else:
            high = middle
    return low


@inner
def unspelled(language: Language) -> Spelling:
    return 0, len(language.words.starts) - 1, 0, 0, 0.0


@inner
def spelling_bits(language: Language, spelling: Spelling, is_whole: bool) -> tuple[float, float]:
    """What a string, or the start of one, saves: in all, and if it were not listed."""
    low, high, length, context, ngram = spelling
    mixture, words, size = language.mixture[0], language.words, len(language.trigrams)
    if length == 0:
        return 0.0, 0.0
    listed = mixture.symbol_bits * length
    if is_whole:
        high = low + (low < high and words.text[words.starts[low] + length] == 0)
        listed += mixture.end_bits
        ngram += language.trigrams[context // size, context % size, 0] if context else 0.0
    if mixture.symbol_bits > 0:
        unlisted = mixture.unlisted * (_NGRAM_SHARE * 2 ** min(ngram, 40.0) + 1 - _NGRAM_SHARE)
        mass = words.masses[high] - words.masses[low]
    else:
        unlisted = mixture.unlisted
        mass = min((words.masses[high] - words.masses[low]) * (len(words.starts) - 1), 1.0) ** 0.3
    both = math.log2(unlisted + mixture.listed * mass * 2 ** min(listed, 200.0))
    return mixture.weight * _damped(both), mixture.weight * _damped(math.log2(unlisted))


@inner
def _damped(bits: float) -> float:
    return min(bits, _FULL_TRUST + _TRUST_BEYOND * (bits - _FULL_TRUST))


@inner
def spell(language: Language, spelling: Spelling, symbol: int) -> tuple[Spelling, bool]:
    """The spelling after one more symbol. A mark that no listed word has there ends it (True), and a new one begins."""
    low, high, length, context, ngram = spelling
    entry, size = language.symbols[symbol], len(language.trigrams)
    low = _first_after(language.words, low, high, length, entry.code - 1)
    high = _first_after(language.words, low, high, length, entry.code)
    if entry.kind == MARK and low == high:
        return unspelled(language), True
    if entry.gram:
        ngram += language.trigrams[context // size, context % size, entry.gram]
    return (low, high, length + 1, context % size * size + entry.gram if entry.gram else 0, ngram), False


@kernel
def string_bits(language: Language, string: Ints) -> tuple[float, float]:
    """What a whole string's spelling saves: in all, and if no part of it were listed."""
    spelling, kind = unspelled(language), EDGE
    both = unlisted = 0.0
    for place in range(len(string) + 1):
        before, ended, following = spelling, True, EDGE
        if place < len(string):
            spelling, ended = spell(language, spelling, string[place])
            following = language.symbols[string[place]].kind
        bits = spelling_bits(language, before, True) if ended else (0.0, 0.0)
        both, unlisted = (
            both + bits[0] - language.changes[kind, following],
            unlisted + bits[1] - language.changes[kind, following],
        )
        kind = following
    return both, unlisted
