"""How far each letter and each word gap leads its best rival, with the spelling of its word."""

import math

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import IMPOSSIBLE, inner
from hwrec.language.pattern import Automaton
from hwrec.language.spelling import Language, string_bits
from hwrec.reading.confidence.records import MOST_LEAD, Chain

_CONTEXT = 16  # letters to either side that are spelled with a rival, so that an endless word takes linear time
_SHORTEST_LISTED = 3  # letters: nearly any shorter string is in a word list
_MOST_SPELLED, _PLAIN_LEAD = 3, 13.0  # rivals that are spelled, and the bits behind past which none is
_GAP_SOFTNESS = 1.2  # bits of lead for each bit of odds, since the width of a gap is weighted up
_PLAIN_GAP = -4e-3  # bits: a gap that costs less than this has no rival


@inner
def find_rivals(
    letters: np.ndarray,
    chain: Chain,
    shapes: Floats,
    uses: np.ndarray,
    price: float,
    language: Language,
    automaton: Automaton,
    leads: Floats,
    doubts: np.ndarray,
) -> None:
    """Fills in `lead`, `rival` and `is_listed`. `price` is the shape term's, and `leads` room for each symbol."""
    for word in range(len(chain.starts) - 1):
        first, end = chain.starts[word], chain.starts[word + 1]
        spelled = chain.symbols[first:end]
        spelling, unlisted = string_bits(language, spelled)
        for place in range(first, end):
            doubt, own = doubts[place], chain.letters[place]
            _rival_savings(letters, own, shapes, uses, price, leads)
            for symbol in range(len(uses)):
                leads[symbol] = letters[own].saving - leads[symbol]
                is_in_question = len(automaton.accepts) > 1 and leads[symbol] < MOST_LEAD
                if is_in_question and not _fits_with(automaton, chain, place, symbol):
                    leads[symbol] = np.inf
            doubt.lead, doubt.rival = _lead_in_word(language, spelled, spelling, place - first, leads)
            doubt.is_listed = end - first >= _SHORTEST_LISTED and spelling > unlisted


@inner
def weigh_gaps(chain: Chain, steps: np.ndarray, price: float, language: Language, doubts: np.ndarray) -> None:
    """Fills in `gap` for the letters that are among the `steps` of a string. `price` is the spacing term's."""
    done = 0
    for word in range(len(chain.starts) - 1):
        for place in range(chain.starts[word], chain.starts[word + 1]):
            if done < len(steps) and steps[done].letter == chain.letters[place]:
                is_space = place == chain.starts[word]
                if place:
                    first = max(chain.starts[word - is_space], place - _CONTEXT)
                    both = chain.symbols[first : min(chain.starts[word + 1], place + _CONTEXT)]
                    doubts[place].gap = _gap_doubt(language, both, place - first, is_space, steps[done].gap, price)
                done += 1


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
    out[letter.symbol] = out[uses[letter.symbol].twin] = IMPOSSIBLE


@inner
def _lead_in_word(language: Language, word: Ints, spelling: float, place: int, leads: Floats) -> tuple[float, int]:
    """The least lead over any symbol once both are spelled in the word, and that symbol. `leads` are on ink alone."""
    near, own = word[max(place - _CONTEXT, 0) : place + _CONTEXT + 1], word[place]
    if len(near) < len(word):
        spelling = string_bits(language, near)[0]
    lead, rival = MOST_LEAD, -1
    for tried in range(_MOST_SPELLED + 1):
        symbol = 0
        for other in range(len(leads)):
            symbol = other if leads[other] < leads[symbol] else symbol
        is_last, in_word = tried == _MOST_SPELLED or leads[symbol] > _PLAIN_LEAD, max(leads[symbol], _PLAIN_LEAD)
        if not is_last:
            word[place] = symbol
            in_word = leads[symbol] + spelling - string_bits(language, near)[0]
            word[place], leads[symbol] = own, np.inf
        if in_word < lead:
            lead, rival = in_word, symbol
        if is_last:
            break
    return max(lead, 0.0), rival


@inner
def _fits_with(automaton: Automaton, chain: Chain, place: int, symbol: int) -> bool:
    """Whether the row still has its pattern with another symbol in one place."""
    state, space = 0, automaton.following.shape[1] - 1
    for word in range(len(chain.starts) - 1):
        for k in range(chain.starts[word], chain.starts[word + 1]):
            if word and k == chain.starts[word]:
                state = automaton.following[state, space]
            if state >= 0:
                state = automaton.following[state, symbol if k == place else chain.symbols[k]]
            if state < 0:
                return False
    return bool(automaton.accepts[state])


@inner
def _gap_doubt(language: Language, both: Ints, place: int, is_space: bool, bits: float, price: float) -> float:
    """The probability that a space, or the lack of one, is wrong before a place in `both`. The choice cost `bits`."""
    if bits >= _PLAIN_GAP * price:
        return 0.0
    parted = string_bits(language, both[:place])[0] + string_bits(language, both[place:])[0]
    spelling = (parted - string_bits(language, both)[0]) * (1 if is_space else -1)
    lead = bits - price * math.log2(1 - 2 ** (bits / price)) + spelling
    return 1 / (1 + 2 ** (max(lead, 0.0) / _GAP_SOFTNESS))
