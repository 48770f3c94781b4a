"""The numbers that confidence is a logistic function of. A model stores one weight for each, in this order."""

import math
from typing import Final

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.geometry.covers import ENCLOSED, JOINTS
from hwrec.kernels import inner, kernel
from hwrec.reading.confidence.nearness import STEM
from hwrec.reading.confidence.records import MOST_LEAD, WORD, Chain

LETTER_EVIDENCE: Final = (
    "constant",
    "lead",
    "lead squared",
    "shape",
    "misfit",
    "leftover",
    "is cloud",
    "is cut",
    "overlap",
    "overlap times shape",
    "is listed",
)
WORD_EVIDENCE: Final = (
    "constant",
    "odds",  # the log-odds that its letters and gaps are all right, if they err independently
    "gap doubt",
    "mean shape",
    "poor shape",  # the mean of what its letters' shape ratios lack of a plain one
    "least shape",
    "cut share",
    "overlap",
    "worst misfit",
    "worst unused",
    "unevenness",  # the spread of its letters' log heights
    "loose",
    "posts",  # the share of its letters that are bare stems, as the posts of a comb are, past a usual few
    "shortness",  # one over its length
    "is listed",
    "digit share",
    "is mixed",  # of digits and letters, with no pattern that asks for it
    "is lone letter",  # all that its row holds
    "is cloud",
)

_LEAST_SHAPE, _MOST_SHAPE, _MOST_MISFIT = -10.0, 16.0, 60.0  # bits
_MOST_LOOSE, _LEAST_HEIGHT = 2.0, 0.2  # letter heights
_FOREIGN_BITS = 7.0  # the price of supposing that ink is a symbol that the grammar, alphabet or pattern bars
_CHANCE_BITS = 9.0  # and of supposing that it is no symbol, given that it was selected as one
_PLAIN_SHAPE = 6.0  # bits
_LEAST_DOUBT = 1e-4  # keeps log-odds finite
_USUAL_STEMS = 0.2
_WORD_VALUES = len(WORD_EVIDENCE)


@inner
def _store(values: tuple[float, ...], row: Floats) -> None:
    for k in range(len(row)):
        row[k] = values[k]


@inner
def _probability(evidence: Floats, weights: Floats) -> float:
    odds = 0.0
    for k in range(len(weights)):
        odds += evidence[k] * weights[k]
    return 1 / (1 + math.exp(-odds))


@inner
def _log_odds(probability: float) -> float:
    return math.log((probability + _LEAST_DOUBT) / (1 - probability + _LEAST_DOUBT))


@kernel
def weigh_letters(
    letters: np.ndarray,
    read: Ints,
    shapes: Floats,
    settings: Floats,
    is_barred: Flags,
    shape_price: float,
    is_cloud: bool,
    weights: Floats,
    doubts: np.ndarray,
) -> Floats:
    """Fills in `confidence`, `shape`, `is_cut` and `overlap`, and returns LETTER_EVIDENCE."""
    evidence = np.empty((len(read), len(weights)))
    for place in range(len(read)):
        letter, doubt, row = letters[read[place]], doubts[place], evidence[place]
        ratio, other = letter.shape / shape_price, 0.0
        for output in range(shapes.shape[1]):
            if is_barred[output]:
                other = max(other, 2.0 ** (shapes[letter.cover, output] - _FOREIGN_BITS - ratio))
        other += 2.0 ** (-_CHANCE_BITS - ratio) if shapes.shape[1] else 0.0
        doubt.shape = min(max(ratio, _LEAST_SHAPE), _MOST_SHAPE) if shapes.shape[1] else _PLAIN_SHAPE
        doubt.is_cut, doubt.overlap = settings[letter.cover, JOINTS] > 0, settings[letter.cover, ENCLOSED]
        values = (
            1.0,
            doubt.lead,
            doubt.lead**2 / MOST_LEAD,
            doubt.shape,
            min(letter.misfit, _MOST_MISFIT),
            min(doubt.leftover, _MOST_LOOSE),
            1.0 * is_cloud,
            1.0 * doubt.is_cut,
            doubt.overlap,
            doubt.overlap * doubt.shape,
            1.0 * doubt.is_listed,
        )
        _store(values, row)
        doubt.confidence = _probability(row, weights) / (1 + other)
    return evidence


@kernel
def weigh_words(
    letters: np.ndarray,
    chain: Chain,
    doubts: np.ndarray,
    uses: np.ndarray,
    is_cloud: bool,
    has_pattern: bool,
    familiar: Floats,
    right: Floats,
) -> tuple[np.ndarray, Floats]:
    """WORD records, and their WORD_EVIDENCE. The last two arguments are weights for it."""
    words, evidence = np.empty(len(chain.starts) - 1, WORD), np.empty((len(chain.starts) - 1, _WORD_VALUES))
    for k in range(len(words)):
        first, end, word, row = chain.starts[k], chain.starts[k + 1], words[k], evidence[k]
        read, own, length = chain.letters[first:end], doubts[first:end], end - first
        sure_letters, sure_gaps, least, loose, word.omission = 1.0, 1.0, 1.0, 0.0, 0
        for doubt in doubts[first : end + 1]:
            sure_gaps *= 1 - doubt.gap
        for doubt in own:
            sure_letters, least = sure_letters * doubt.confidence, min(least, doubt.confidence)
            loose, word.omission = loose + doubt.loose, max(word.omission, doubt.omission)
        mean_shape, poor_shape, least_shape, cut_share, overlap = _shapes(own)
        misfit, unused, unevenness = _fit(letters, read, own)
        digits, others, stems = _kinds(letters, read, uses)
        values = (
            1.0,
            _log_odds(sure_letters * sure_gaps),
            1 - sure_gaps,
            mean_shape,
            poor_shape,
            least_shape,
            cut_share,
            overlap,
            misfit,
            unused,
            unevenness,
            min(loose, _MOST_LOOSE),
            max(stems - 1 - _USUAL_STEMS * length, 0.0) / length,
            1 / length,
            1.0 * own[0].is_listed,
            digits / length,
            1.0 * (digits > 0 and others > 0 and not has_pattern),
            1.0 * (len(doubts) == 1),
            1.0 * is_cloud,
        )
        _store(values, row)
        word.familiar = _probability(row, familiar)
        word.confidence = min(word.familiar * _probability(row, right), least)
    return words, evidence


@inner
def _shapes(doubts: np.ndarray) -> tuple[float, float, float, float, float]:
    """A word's mean shape, poor shape, least shape, cut share and overlap."""
    shape, poor, cut, overlap, least = 0.0, 0.0, 0.0, 0.0, _MOST_SHAPE
    for doubt in doubts:
        shape, poor = shape + doubt.shape, poor + max(_PLAIN_SHAPE - doubt.shape, 0.0)
        cut, overlap, least = cut + doubt.is_cut, overlap + doubt.overlap, min(least, doubt.shape)
    return shape / len(doubts), poor / len(doubts), least, cut / len(doubts), overlap / len(doubts)


@inner
def _kinds(letters: np.ndarray, word: Ints, uses: np.ndarray) -> tuple[int, int, int]:
    """How many digits a word has, how many other letters but marks, and how many of those are bare stems."""
    digits = others = stems = 0
    for number in word:
        letter = letters[number]
        if uses[letter.symbol].is_digit:
            digits += 1
        elif not letter.is_mark:
            others, stems = others + 1, stems + (letter.right - letter.left < STEM * (letter.y1 - letter.y0))
    return digits, others, stems


@inner
def _fit(letters: np.ndarray, word: Ints, doubts: np.ndarray) -> tuple[float, float, float]:
    """A word's worst misfit, worst unused and unevenness, which its marks have no share in."""
    count = misfit = unused = heights = squares = 0.0
    for place in range(len(word)):
        letter = letters[word[place]]
        if not letter.is_mark:
            height = math.log(max(letter.y1 - letter.y0, _LEAST_HEIGHT))
            misfit, unused = max(misfit, letter.misfit), max(unused, doubts[place].unused)
            count, heights, squares = count + 1, heights + height, squares + height**2
    variance = squares / count - (heights / count) ** 2 if count else 0.0
    return min(misfit, _MOST_MISFIT), min(unused, _MOST_LOOSE), math.sqrt(max(variance, 0.0))
