"""Gathers LETTER_EVIDENCE and WORD_EVIDENCE, and turns them into probabilities."""

import math

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import inner
from hwrec.ratios.setting import ENCLOSED, JOINTS, STRANGE
from hwrec.reading.confidence.nearness import STEM
from hwrec.reading.confidence.records import MOST_LEAD, Chain

_LEAST_SHAPE, _MOST_SHAPE, _MOST_MISFIT = -10.0, 16.0, 60.0  # bits
_MOST_LOOSE, _LEAST_HEIGHT = 2.0, 0.2  # letter heights
_FOREIGN_BITS = 7.0  # the price of supposing that ink is a symbol that the grammar, alphabet or pattern bars
_FOREIGN_REACH = 8.0  # bits to either side of a tie, within which a foreign symbol's lead tells
_CHANCE_BITS = 9.0  # and of supposing that it is no symbol, given that it was selected as one
_PLAIN_SHAPE = 6.0  # bits
_LEAST_DOUBT = 1e-4  # keeps log-odds finite
_KIND_SOFTNESS = 3.0  # bits of lead for each bit of odds, where no neighbour says if ink is a letter or a digit
_USUAL_STEMS = 0.2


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


@inner
def weigh_letter(
    letter: np.record,
    shapes: Floats,
    setting: Floats,
    outputs: np.ndarray,
    scales: np.record,
    is_cloud: bool,
    doubt: np.record,
) -> None:
    """Fills in `confidence`, `evidence`, and what it is made of. `shapes` and `setting` are its cover's."""
    ratio, other, doubt.ratio = letter.shape / scales.shape_price, 0.0, _PLAIN_SHAPE
    if len(shapes):
        barred = foreign = -np.inf
        for k in range(len(shapes)):
            barred = max(barred, shapes[k]) if outputs[k].is_barred else barred
            foreign = max(foreign, shapes[k]) if outputs[k].is_foreign else foreign
        doubt.foreign = min(max(foreign - ratio + _FOREIGN_REACH, 0.0), 2 * _FOREIGN_REACH)
        doubt.foreign = setting[STRANGE] if len(setting) > STRANGE else doubt.foreign
        other = 2.0 ** (barred - _FOREIGN_BITS - ratio) + 2.0 ** (-_CHANCE_BITS - ratio)
        doubt.ratio = min(max(ratio, _LEAST_SHAPE), _MOST_SHAPE)
    doubt.is_cut, doubt.overlap, doubt.is_mark = setting[JOINTS] > 0, setting[ENCLOSED], letter.is_mark
    values = (
        1.0,
        doubt.lead,
        doubt.lead**2 / MOST_LEAD,
        doubt.ratio,
        min(letter.misfit, _MOST_MISFIT),
        min(doubt.leftover, _MOST_LOOSE),
        1.0 * is_cloud,
        1.0 * doubt.is_cut,
        doubt.overlap,
        doubt.overlap * doubt.ratio,
        1.0 * doubt.is_listed,
    )
    _store(values, doubt.evidence)
    # A poor shape tells in both, so their product would count it twice.
    doubt.confidence = min(_probability(doubt.evidence, scales.confidence), 1 / (1 + other))


@inner
def weigh_word(
    letters: np.ndarray,
    chain: Chain,
    number: int,
    doubts: np.ndarray,
    uses: np.ndarray,
    scales: np.record,
    is_cloud: bool,
    word: np.record,
) -> None:
    """A word is never surer than its least sure letter, so that a doubtful letter always makes a doubtful word."""
    first, end = chain.starts[number], chain.starts[number + 1]
    read, own, length = chain.letters[first:end], doubts[first:end], end - first
    sure_letters, sure_gaps, least, loose, word.omission = 1.0, 1.0, 1.0, 0.0, 0
    for doubt in doubts[first : end + 1]:
        sure_gaps *= 1 - doubt.gap
    most_foreign = all_foreign = 0.0
    for doubt in own:
        most_foreign, all_foreign = max(most_foreign, doubt.foreign), all_foreign + doubt.foreign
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
        most_foreign,
        all_foreign / length,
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
        1.0 * (digits > 0 and others > 0 and not scales.has_pattern),
        1.0 * (len(doubts) == 1),
        1.0 * is_cloud,
    )
    _store(values, word.evidence)
    word.familiar = min(_probability(word.evidence, scales.familiar), _probability(word.evidence, scales.latin))
    if len(doubts) == 1 and own[0].rival >= 0 and uses[own[0].rival].is_digit != (digits > 0):
        least = min(least, 1 / (1 + 2 ** (-own[0].lead / _KIND_SOFTNESS)))
    word.confidence = min(word.familiar * _probability(word.evidence, scales.right), least)


@inner
def _shapes(doubts: np.ndarray) -> tuple[float, float, float, float, float]:
    """A word's mean shape, poor shape, least shape, cut share and overlap."""
    shape, poor, cut, overlap, least = 0.0, 0.0, 0.0, 0.0, _MOST_SHAPE
    for doubt in doubts:
        ratio = max(doubt.ratio, _PLAIN_SHAPE) if doubt.is_mark else doubt.ratio  # a dot has little shape to show
        shape, poor = shape + ratio, poor + max(_PLAIN_SHAPE - ratio, 0.0)
        cut, overlap, least = cut + doubt.is_cut, overlap + doubt.overlap, min(least, ratio)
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
