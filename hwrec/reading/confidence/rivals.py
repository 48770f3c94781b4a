"""How far each letter and each word gap leads its best rival, with the spelling of its word."""

import math

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import IMPOSSIBLE, inner, kernel
from hwrec.language.pattern import Automaton
from hwrec.language.spelling import Language, string_bits
from hwrec.reading.confidence.records import MOST_LEAD, Chain

_CONTEXT = 16  # letters to either side that are spelled with a rival, so that an endless word takes linear time
_SHORTEST_LISTED = 3  # letters: nearly any shorter string is in a word list
_MOST_RESPELLING = 12.0  # bits that a rival may gain by its spelling
_GAP_SOFTNESS = 1.2  # bits of lead for each bit of odds, since the width of a gap is weighted up
_PLAIN_GAP = -1e-3  # bits: a gap that costs less than this has no rival


@kernel
def find_rivals(
    letters: np.ndarray,
    chain: Chain,
    shapes: Floats,
    uses: np.ndarray,
    price: float,
    language: Language,
    automaton: Automaton,
    doubts: np.ndarray,
) -> None:
    """Fills in `lead`, `rival` and `is_listed`. `price` is that of the shape term."""
    spelled, leads = _spelled(letters, chain.letters), np.empty(len(uses))
    for word in range(len(chain.starts) - 1):
        first, end = chain.starts[word], chain.starts[word + 1]
        is_listed = False
        if end - first >= _SHORTEST_LISTED:
            both, unlisted = string_bits(language, spelled[first:end])
            is_listed = both > unlisted
        for place in range(first, end):
            doubts[place].is_listed = is_listed
            _rival_savings(letters, chain.letters[place], shapes, uses, price, leads)
            for symbol in range(len(uses)):
                leads[symbol] = letters[chain.letters[place]].saving - leads[symbol]
                is_in_question = len(automaton.accepts) > 1 and leads[symbol] < MOST_LEAD
                if is_in_question and not _fits_with(automaton, spelled, chain, place, symbol):
                    leads[symbol] = np.inf
            doubts[place].lead, doubts[place].rival = _lead_in_word(language, spelled[first:end], place - first, leads)


@kernel
def weigh_gaps(
    letters: np.ndarray, chain: Chain, steps: np.ndarray, weight: float, language: Language, doubts: np.ndarray
) -> None:
    """Fills in `gap` for the letters that are among a string's `steps`. `weight` is that of the spacing term."""
    spelled, done = _spelled(letters, chain.letters), 0
    for word in range(len(chain.starts) - 1):
        for place in range(chain.starts[word], chain.starts[word + 1]):
            if done < len(steps) and steps[done].letter == chain.letters[place]:
                is_space = place == chain.starts[word]
                if place:
                    both = spelled[chain.starts[word - is_space] : chain.starts[word + 1]]
                    left = spelled[chain.starts[word - is_space] : place]
                    doubts[place].gap = _gap_doubt(language, left, both, is_space, steps[done].gap, weight)
                done += 1


@kernel
def _spelled(letters: np.ndarray, chain: Ints) -> Ints:
    spelled = np.empty(len(chain), np.int64)
    for place in range(len(chain)):
        spelled[place] = letters[chain[place]].symbol
    return spelled


@inner
def _rival_savings(letters: np.ndarray, own: int, shapes: Floats, uses: np.ndarray, price: float, out: Floats) -> None:
    """What each other symbol saves on a letter's cover. One that was not matched is taken to fit its parts as well."""
    letter = letters[own]
    for symbol in range(len(uses)):
        use = uses[symbol]
        out[symbol] = IMPOSSIBLE
        if use.is_allowed and use.output >= 0:
            out[symbol] = letter.saving + min(price * shapes[letter.cover, use.output] - letter.shape, 0.0)
    first = own
    while first > 0 and letters[first - 1].cover == letter.cover:
        first -= 1
    least = np.inf
    for other in letters[first:]:
        if other.cover != letter.cover:
            break
        least = min(least, other.shape)
    for symbol in range(len(uses)):
        # Its ratio got it a match, then, and its parts were not found.
        if uses[symbol].output >= 0 and price * shapes[letter.cover, uses[symbol].output] > least:
            out[symbol] = IMPOSSIBLE
    for other in letters[first:]:
        if other.cover != letter.cover:
            break
        out[other.symbol] = other.saving
    out[letter.symbol] = IMPOSSIBLE


@inner
def _lead_in_word(language: Language, word: Ints, place: int, leads: Floats) -> tuple[float, int]:
    """The least lead over any symbol once both are spelled in the word, and that symbol. `leads` are on ink alone."""
    near, own = word[max(place - _CONTEXT, 0) : place + _CONTEXT + 1], word[place]
    lead, rival, spelling = MOST_LEAD, -1, np.nan
    while True:
        symbol = 0
        for other in range(len(leads)):
            symbol = other if leads[other] < leads[symbol] else symbol
        if leads[symbol] >= min(lead + _MOST_RESPELLING, MOST_LEAD):
            return max(lead, 0.0), rival
        if math.isnan(spelling):
            spelling = string_bits(language, near)[0]
        word[place] = symbol
        in_word = leads[symbol] + spelling - string_bits(language, near)[0]
        word[place], leads[symbol] = own, np.inf
        if in_word < lead:
            lead, rival = in_word, symbol


@inner
def _fits_with(automaton: Automaton, spelled: Ints, chain: Chain, place: int, symbol: int) -> bool:
    """Whether the row still has its pattern with another symbol in one place."""
    state, space = 0, automaton.following.shape[1] - 1
    for word in range(len(chain.starts) - 1):
        for k in range(chain.starts[word], chain.starts[word + 1]):
            if word and k == chain.starts[word]:
                state = automaton.following[state, space]
            if state >= 0:
                state = automaton.following[state, symbol if k == place else spelled[k]]
            if state < 0:
                return False
    return bool(automaton.accepts[state])


@inner
def _gap_doubt(language: Language, left: Ints, both: Ints, is_space: bool, bits: float, weight: float) -> float:
    """The probability that a space, or none, is wrong after `left`, the start of `both`. The choice cost `bits`."""
    if bits >= _PLAIN_GAP * weight:
        return 0.0
    first, last = max(len(left) - _CONTEXT, 0), len(left) + _CONTEXT
    parted = string_bits(language, left[first:])[0] + string_bits(language, both[len(left) : last])[0]
    spelling = (parted - string_bits(language, both[first:last])[0]) * (1 if is_space else -1)
    lead = bits - weight * math.log2(1 - 2 ** (bits / weight)) + spelling
    return 1 / (1 + 2 ** (max(lead, 0.0) / _GAP_SOFTNESS))
