"""The steps of weighing a row, fused: for a lone letter, each further call would cost more than its work."""

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.kernels import allocating, kernel
from hwrec.language.pattern import Automaton
from hwrec.language.spelling import Language
from hwrec.reading.confidence.evidence import weigh_letter, weigh_word
from hwrec.reading.confidence.nearness import RowInk
from hwrec.reading.confidence.omissions import find_omissions
from hwrec.reading.confidence.records import DOUBT, WORD, Chain
from hwrec.reading.confidence.rivals import find_rivals, weigh_gaps

# Plain tuples, since Numba takes longer to tell the type of a named one than to weigh a letter.
InkFields = tuple[Floats, np.ndarray, np.ndarray, Ints, Ints, Floats, bool]  # those of RowInk
Read = tuple[np.ndarray, Floats, np.ndarray, Ints]  # a chart's letters and shapes, the chosen steps, `_chain`'s list
# One SCALES record, SYMBOL_USE and OUTPUT_USE records, the language and the automaton.
Standards = tuple[np.ndarray, np.ndarray, np.ndarray, Language, Ints, Flags]


@kernel
def weigh_row(
    fields: InkFields, read: Read, standards: Standards, doubts: np.ndarray, words: np.ndarray
) -> tuple[float, bool]:
    """The least confidence of a word, and whether any omission was found or is suspected.

    Fills in `doubts` and `words`, unless they are empty.
    """
    ink, (letters, shapes, steps, listed) = RowInk(*fields), read
    all_scales, uses, outputs, language, following, accepts = standards
    scales, chain = all_scales[0], _chain(letters, listed)
    if not len(doubts):
        doubts, words = np.zeros(len(chain.letters), DOUBT), np.zeros(len(chain.starts) - 1, WORD)
    for place in range(len(doubts)):
        doubts[place].unused = -letters[chain.letters[place]].absorbed / scales.unused_prices[int(ink.is_cloud)]
    find_omissions(ink, letters, chain.letters, uses, np.zeros(len(ink.pieces), np.bool_), doubts)
    automaton, leads = Automaton(following, accepts), np.empty(len(uses))
    find_rivals(letters, chain, shapes, uses, scales.shape_price, language, automaton, leads, doubts)
    if not scales.has_pattern:
        weigh_gaps(chain, steps, scales.gap_price, language, doubts)
    least, may_omit = 1.0, False
    for place in range(len(doubts)):
        letter, doubt = letters[chain.letters[place]], doubts[place]
        weigh_letter(
            letter, shapes[letter.cover], ink.cover_settings[letter.cover], outputs, scales, ink.is_cloud, doubt
        )
        may_omit = may_omit or doubt.omission > 0 or doubt.suspected > 0
    for word in range(len(words)):
        weigh_word(letters, chain, word, doubts, uses, scales, ink.is_cloud, words[word])
        least = min(least, words[word].confidence)
    return least, may_omit


@allocating
def _chain(letters: np.ndarray, listed: Ints) -> Chain:
    """`listed` holds the number of words, the length of each, and then their letters."""
    count = listed[0]
    read = listed[1 + count :]
    chain = Chain(read, np.empty(len(read), np.int64), np.zeros(count + 1, np.int64))
    for place in range(len(read)):
        chain.symbols[place] = letters[read[place]].symbol
    for word in range(count):
        chain.starts[word + 1] = chain.starts[word] + listed[1 + word]
    return chain
