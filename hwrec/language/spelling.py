"""What a string's spelling saves: the `lexicon` and `number` bindings, and the letter n-gram that codes the rest.

Each listed word is a virtual rule (Composition Systems, section 2). Energies are against a code that spells every
string uniformly, so a string saves the log of a mixture: listed word, n-gram, uniform.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.grammar.schema import MAX_READS
from hwrec.kernels import IMPOSSIBLE, inner, kernel
from hwrec.language.folding import CAPITAL, NO_CASE, SMALL, case_of
from hwrec.language.numbers import Numbers

EDGE, LETTER, DIGIT, MARK = range(4)
KINDS = ("edge", "letter", "digit", "mark")

# `code` is the symbol as word lists spell it, and `gram` is 0 outside the n-gram.
# `more` holds the further codes of a symbol that reads as several characters, then 0.
SYMBOL = np.dtype(
    [("code", "i8"), ("kind", "i8"), ("gram", "i8"), ("case", "i8"), ("more", "i4", MAX_READS)], align=True
)
# `listed` and `unlisted` are shares of all strings; `symbol_bits` and `end_bits` are the uniform code's prices;
# then come Spacing.stretch, Case.mixed and Terms.trust.
_MIXED = ("listed", "unlisted", "symbol_bits", "end_bits", "weight", "word_stretch", "number_stretch", "mixed", "trust")
MIXTURE = np.dtype([(name, "f8") for name in _MIXED])

# The words low:high begin with it, and `code` is its last. Those one code longer run from `longer` to the next one's.
PREFIX = np.dtype([(name, "i4") for name in ("code", "longer", "low", "high")], align=True)

_MEAN_LENGTH = 5
_NGRAM_SHARE = 0.6  # of unlisted strings; the rest are codes, which the n-gram would damage
_SMOOTHING = 4.0  # counts that a trigram borrows from its bigram
_MOST_GRAMS = 63
_FULL_TRUST = 7.0  # bits: a list cannot foresee names and slips, so its larger savings are damped
_STRICT_BITS = 14.0  # how much better than any listed word the ink must fit to be called unreadable
_FORGIVEN = 0.85  # of what a gap costs past Spacing.stretch
_ROUNDING = 1e-9  # bits
_CAPITALS = max(CAPITAL, SMALL) + 1  # Spelling.case after two capitals; small letters may follow only one


class Spelling(NamedTuple):
    """A string so far. Marks divide it into runs, and the last run is open."""

    prefix: int  # the open run among Words.prefixes, or -1 if no listed word begins so
    length: int  # of that run
    context: int  # its last two grams
    number: int  # the state among Numbers, or -1
    kind: int  # of the last symbol
    case: int  # of the last letters
    widest: int  # the place in the open run of the letter after its widest gap, or 0 if none is wide
    ngram: float  # bits, of the open run
    settled: float  # bits, of the runs before it and of all changes of kind
    widest_gap: float  # bits that were paid for that gap
    number_stretch: float  # bits for wide gaps that are given back if the string is a number


class Words(NamedTuple):
    text: Ints  # code points of the sorted words, each followed by 0
    starts: Ints
    masses: Floats  # (words + 1,), cumulative
    prefixes: np.ndarray  # PREFIX records, the shortest first, and one more that ends the last one's longer ones


class Language(NamedTuple):
    symbols: np.ndarray
    trigrams: Floats  # bits saved against the uniform code
    changes: Floats  # bits for one kind of symbol to follow another
    mixture: np.ndarray
    words: Words
    numbers: Numbers


def index_words(counts: Mapping[str, float]) -> Words:
    words = sorted(counts)
    text = np.frombuffer("".join(word + "\0" for word in words).encode("utf-32-le"), np.int32).copy()
    masses = np.cumsum([0.0, *(counts[word] for word in words)])
    starts = np.append(0, np.flatnonzero(text == 0) + 1)
    return Words(text, starts, masses / (masses[-1] or 1.0), _prefixes(text, starts))


def _prefixes(text: Ints, starts: Ints) -> np.ndarray:
    words = np.arange(len(starts) - 1)
    levels, parents, count = [([0], [-1], [0], [len(words)])], np.zeros_like(words), 1
    while (goes_on := (codes := text[starts[words] + len(levels) - 1]) > 0).any():
        words, parents, codes = words[goes_on], parents[goes_on], codes[goes_on]
        is_new = (np.diff(parents, prepend=-1) | np.diff(codes, prepend=-1)) != 0
        levels.append((codes[is_new], parents[is_new], words[is_new], words[np.roll(is_new, -1)] + 1))
        parents, count = count - 1 + is_new.cumsum(), count + int(is_new.sum())
    prefixes = np.zeros(count + 1, PREFIX)
    own = prefixes[:count]
    own["code"], parents, own["low"], own["high"] = map(np.concatenate, zip(*levels, strict=True))
    prefixes["longer"] = parents.searchsorted(np.arange(count + 1))
    return prefixes


def count_trigrams(
    words: Words, symbols: Sequence[str], kinds: Sequence[int], spelled_as: Callable[[str], str] = str
) -> tuple[np.ndarray, Floats]:
    """The symbol table, and a trigram of the letters. Each word counts once, since unlisted strings are rare ones."""
    codes = [[*map(ord, "".join(map(spelled_as, symbol)).ljust(MAX_READS + 1, "\0"))] for symbol in symbols]
    table = np.array([(first, kind, 0, 0, more) for (first, *more), kind in zip(codes, kinds, strict=True)], SYMBOL)
    table["case"] = [case_of(symbol[0]) for symbol in symbols]
    is_known = np.isin(table["code"], words.text) & (table["kind"] == LETTER) & (table["more"][:, 0] == 0)
    known = list(dict.fromkeys(table["code"][is_known].tolist()))[:_MOST_GRAMS]
    size = len(known) + 1
    gram_of = np.zeros(max(words.text.max(initial=0), table["code"].max(initial=0)) + 1, np.int64)
    gram_of[known] = np.arange(1, size)
    table["gram"] = gram_of[table["code"]] * is_known
    grams = np.append([0, 0], gram_of[words.text])
    keys = (np.where(grams[1:-1] > 0, grams[:-2], 0) * size + grams[1:-1]) * size + grams[2:]
    triples = np.bincount(keys, minlength=size**3).reshape(size, size, size)
    pairs = triples.sum(axis=0) + 1.0
    chances = triples + _SMOOTHING * pairs / pairs.sum(axis=1, keepdims=True)
    uniform = np.append(1, np.full(size - 1, _MEAN_LENGTH / max(size - 1, 1))) / (_MEAN_LENGTH + 1)
    bits = np.log2(chances / chances.sum(axis=2, keepdims=True) / uniform)
    return table, bits if len(known) else np.zeros_like(bits)


def mixture_of(symbols: np.ndarray, share: float, weight: float, trust: float, is_strict: bool) -> np.ndarray:
    """`share` is 0 without a list. A strict list saves nothing by length, or a word would pay for dropping a letter."""
    if is_strict:
        return np.array([(1.0, 2 ** (-_STRICT_BITS / weight), 0.0, 0.0, weight, np.inf, np.inf, 0.0, trust)], MIXTURE)
    choices = np.bincount(
        np.unique(np.column_stack([symbols[k] for k in ("kind", "code", "more")]), axis=0)[:, 0], minlength=1
    ).max(initial=1)
    end = 1 / (_MEAN_LENGTH + 1)
    uniform = math.log2(choices / (1 - end)), -math.log2(end)
    return np.array([(share, max(1 - share, 1e-3), *uniform, weight, np.inf, np.inf, 0.0, trust)], MIXTURE)


@inner
def _extended(prefixes: np.ndarray, prefix: int, code: int) -> int:
    """The prefix that is one code longer, or -1."""
    if prefix < 0:
        return -1
    found, count = np.int64(prefixes[prefix].longer), np.int64(prefixes[prefix + 1].longer - prefixes[prefix].longer)
    while count > 1:
        half = count >> 1
        found, count = found + half * (prefixes[found + half].code <= code), count - half
    return int(found) if count and prefixes[found].code == code else -1


@inner
def _mass(words: Words, prefix: int, length: int, is_whole: bool) -> float:
    """Of the listed words that are a prefix of some length, or that begin with it."""
    if prefix < 0:
        return 0.0
    low, high = np.int64(words.prefixes[prefix].low), np.int64(words.prefixes[prefix].high)
    if is_whole:
        high = low + (words.text[words.starts[low] + length] == 0)
    return words.masses[high] - words.masses[low]


@inner
def unspelled() -> Spelling:
    return Spelling(0, 0, 0, 0, EDGE, NO_CASE, 0, 0.0, 0.0, 0.0, 0.0)


@inner
def spell(language: Language, spelling: Spelling, symbol: int, gap: float) -> Spelling:
    """After one more symbol, which paid `gap` bits to stay in the string.

    A mark that no listed word has there ends the run of letters, and a new one begins.
    """
    prefix, length, context, number, kind, case, widest, ngram, settled, widest_gap, number_stretch = spelling
    entry, mixture, size = language.symbols[symbol], language.mixture[0], len(language.trigrams)
    if number >= 0:
        number = language.numbers.following[number, symbol]
        if MARK in (kind, entry.kind):
            number_stretch += _FORGIVEN * max(gap - mixture.number_stretch, 0.0)
    case, price = _case_after(language, case, symbol)
    settled -= language.changes[kind, entry.kind] + price
    prefix, more = _extended(language.words.prefixes, prefix, entry.code), 0
    while entry.more[more]:
        prefix, more = _extended(language.words.prefixes, prefix, entry.more[more]), more + 1
    if entry.kind == MARK and prefix < 0:
        settled += _run_bits(language, spelling, True)
        return Spelling(0, 0, 0, number, MARK, NO_CASE, 0, 0.0, settled, 0.0, number_stretch)
    if length > 0 and gap > max(widest_gap, mixture.word_stretch):
        widest, widest_gap = length, gap
    if entry.gram:
        ngram += language.trigrams[context // size, context % size, entry.gram]
    context = context % size * size + entry.gram if entry.gram else 0
    return Spelling(
        prefix, length + 1 + more, context, number, entry.kind, case, widest, ngram, settled, widest_gap, number_stretch
    )


@inner
def _case_after(language: Language, before: int, symbol: int) -> tuple[int, float]:
    """Spelling.case after a symbol, and its price. A word is in one case, but for its first letter."""
    case = language.symbols[symbol].case
    if case == NO_CASE or not language.mixture[0].mixed:
        return NO_CASE, 0.0
    price = language.mixture[0].mixed * (before == (SMALL if case == CAPITAL else _CAPITALS))
    return (_CAPITALS if case == CAPITAL and before in (CAPITAL, _CAPITALS) else case), price


@inner
def _unlisted_share(language: Language, spelling: Spelling, is_whole: bool) -> float:
    mixture, ngram, size = language.mixture[0], spelling.ngram, len(language.trigrams)
    if mixture.symbol_bits == 0:
        return mixture.unlisted
    if is_whole and spelling.context:
        ngram += language.trigrams[spelling.context // size, spelling.context % size, 0]
    return mixture.unlisted * (_NGRAM_SHARE * 2 ** min(ngram, 40.0) + 1 - _NGRAM_SHARE)


@inner
def _run_bits(language: Language, spelling: Spelling, is_whole: bool) -> float:
    """What the open run of letters and digits saves, as a whole or as the start of one."""
    mixture, words = language.mixture[0], language.words
    if spelling.length == 0:
        return 0.0
    listed, mass = 0.0, _mass(words, spelling.prefix, spelling.length, is_whole)
    if mass:
        if mixture.symbol_bits == 0:
            mass = min(mass * (len(words.starts) - 1), 1.0) ** 0.3
        uniform = mixture.symbol_bits * spelling.length + mixture.end_bits * is_whole
        listed = mixture.listed * mass * 2 ** min(uniform, 200.0)
    bits = mixture.weight * _damped(language, math.log2(_unlisted_share(language, spelling, is_whole) + listed))
    if spelling.widest > 0 and listed > 0 and not (is_whole and _parts_into_words(language, spelling)):
        # What is left of the gap's price is paid out of the undamped saving.
        saved, price = math.log2(listed), spelling.widest_gap - _FORGIVEN * (spelling.widest_gap - mixture.word_stretch)
        return max(
            bits, min(mixture.weight * saved - price, mixture.weight * _damped(language, saved)) + spelling.widest_gap
        )
    return bits


@inner
def _parts_into_words(language: Language, spelling: Spelling) -> bool:
    """Whether a listed word is two words as well, divided at its widest gap."""
    start = language.words.starts[language.words.prefixes[spelling.prefix].low]
    middle = start + spelling.widest
    return _is_word(language, start, middle) and _is_word(language, middle, start + spelling.length)


@inner
def _is_word(language: Language, start: int, end: int) -> bool:
    """Whether a stretch of the list's own text is listed, and is likelier as that than as any letters."""
    mixture, words, prefix = language.mixture[0], language.words, 0
    for place in range(start, end):
        prefix = _extended(words.prefixes, prefix, words.text[place])
    uniform = mixture.symbol_bits * (end - start) + mixture.end_bits
    return mixture.listed * _mass(words, prefix, end - start, True) * 2 ** min(uniform, 200.0) > mixture.unlisted


@inner
def _damped(language: Language, bits: float) -> float:
    return min(bits, _FULL_TRUST + language.mixture[0].trust * (bits - _FULL_TRUST))


@inner
def word_bits(language: Language, spelling: Spelling, is_whole: bool) -> float:
    """What a string, or the start of one, saves as letters that may be listed."""
    return spelling.settled + _run_bits(language, spelling, is_whole) - is_whole * language.changes[spelling.kind, EDGE]


@inner
def number_bits(language: Language, spelling: Spelling, is_whole: bool) -> float:
    """What it saves as a number."""
    mixture, numbers = language.mixture[0], language.numbers
    is_strict = mixture.symbol_bits == 0
    if spelling.number < 0 or is_strict or numbers.shares[spelling.number, int(is_whole)] == IMPOSSIBLE:
        return IMPOSSIBLE
    uniform = mixture.symbol_bits * numbers.lengths[spelling.number] + mixture.end_bits * is_whole
    bits = numbers.shares[spelling.number, int(is_whole)] + uniform
    return mixture.weight * _damped(language, bits) + spelling.number_stretch


@inner
def spelling_bits(language: Language, spelling: Spelling, is_whole: bool) -> float:
    """A string takes its best derivation."""
    return max(word_bits(language, spelling, is_whole), number_bits(language, spelling, is_whole))


@inner
def _spell_all(language: Language, string: Ints, gaps: Floats) -> tuple[Spelling, float]:
    """The spelling of a whole string, and what it saves if it is neither listed nor a number. `gaps` may be empty."""
    spelling, plain, weight = unspelled(), 0.0, language.mixture[0].weight
    for place in range(len(string) + 1):
        before, kind = spelling, EDGE
        if place < len(string):
            spelling = spell(language, spelling, string[place], gaps[place] if len(gaps) else 0.0)
            kind, plain = spelling.kind, plain - _case_after(language, before.case, string[place])[1]
        if before.length and (kind == EDGE or spelling.length == 0):
            plain += weight * _damped(language, math.log2(_unlisted_share(language, before, True)))
        plain -= language.changes[before.kind, kind]
    return spelling, plain


@kernel
def string_bits(language: Language, string: Ints) -> tuple[float, float]:
    """What a whole string's spelling saves: by its best derivation, and as a plain string."""
    spelling, plain = _spell_all(language, string, language.words.masses[:0])
    best = spelling_bits(language, spelling, True)
    return (best if best > plain + _ROUNDING else plain), plain


@kernel
def derivations(language: Language, string: Ints, gaps: Floats) -> tuple[float, float, float, int]:
    """What a string saves as a plain one, as a word and as a number, and which number rule gives that."""
    spelling, plain = _spell_all(language, string, gaps)
    word = word_bits(language, spelling, True)
    rule = language.numbers.rules[max(spelling.number, 0)]
    return plain, word if word > plain + _ROUNDING else plain, number_bits(language, spelling, True), rule


@kernel
def bits_with_changes(language: Language, string: Ints, places: Ints, symbols: Ints) -> Floats:
    """What the string's spelling saves with each of some symbols in turn at its place."""
    bits = np.empty(len(places))
    for k in range(len(places)):
        own, string[places[k]] = string[places[k]], symbols[k]
        bits[k], string[places[k]] = string_bits(language, string)[0], own
    return bits
