"""The `sequence` and `spacing` bindings: a beam over the pieces of a row composes letters into strings and words."""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.bindings.spacing import GAP_VALUES, WIDER, Usual, gap_values, link_cost, link_values
from hwrec.kernels import IMPOSSIBLE, allocating, ascending, inner, kernel
from hwrec.language.spelling import Language, Spelling, spell, spelling_bits, unspelled

# A reading so far. `settled` leaves out the spelling of the open word; `mask` marks the pieces ahead that it covers,
# and `owed` what those are expected to save; `link` and `gap` are the energies of its last letter's place.
STEP = np.dtype(
    [(name, "f8") for name in ("saving", "settled", "owed", "link", "gap")]
    + [(name, "i8") for name in ("mask", "letter", "anchor", "before", "state", "text")]
    + [("spelling", np.dtype(list(Spelling.__annotations__.items()), align=True)), ("after_space", "?")],
    align=True,
)
# `least_gap` bounds the price of a word gap that is not there, or of one that is overlooked; `label` is a string's.
LINKING = np.dtype([(name, "f8") for name in ("placement", "weight", "gap_weight", "least_gap", "label")])

_BEAM_BITS = 32.0
# Labels put some spaces where none can be seen, which leaves the fitted odds of a plain letter gap so mild that the
# lexicon would split a code or a name into words. A gap this little wider than usual loses up to these log-odds.
_PLAIN_GAP, _PLAIN_GAP_ODDS = 0.1, 3.0
_MOST_OFFERS = 1024
_MOST_ODDS = 50.0
_MASK_BITS = 63
_TEXT_HASH = 1000003


class Linking(NamedTuple):
    """What a grammar says of neighbouring symbols."""

    prices: np.ndarray  # one record of LINKING
    distribution: Floats  # (LINK_VALUES, 2): mean and spread
    gap_weights: Floats  # none under the context term, whose letters are runs and bring the odds of a space
    language: Language


class Beam(NamedTuple):
    following: Ints  # of the automaton that readings must satisfy
    accepts: Flags
    usual: Usual
    width: int
    keeps_texts: bool  # readings that will go on alike are merged, unless this is set and their texts differ
    readings: int  # the most that are given


class _Frontier(NamedTuple):
    steps: np.ndarray  # all that were kept so far
    offers: np.ndarray  # at the piece in hand
    ranks: Floats  # of the offers: the lower, the better
    expected: Floats  # what each piece saves in its best letter
    openings: np.ndarray  # a step for each symbol as the start of a string, which many offers share


@kernel
def compose_strings(
    letters: np.ndarray, pieces: np.ndarray, linking: Linking, beam: Beam
) -> tuple[Floats, Ints, np.ndarray]:
    """The best readings of a row: their savings, and starts and steps, reading k being steps[starts[k]:starts[k + 1]].

    Each piece in turn is left loose or begins a letter.
    """
    steps, ranks = np.empty(len(pieces) * beam.width + 1, STEP), np.empty(_MOST_OFFERS)
    firsts, placement = np.empty(len(letters)), linking.prices[0].placement
    for k in range(len(letters)):
        firsts[k] = letters[k].first
    order, openings = ascending(firsts, len(letters)), np.zeros(len(linking.language.symbols), STEP)
    if len(linking.gap_weights):
        expected = _expected(letters, pieces, placement)
    else:
        expected = _expected_of_runs(letters, order, len(pieces), placement)
    frontier = _Frontier(steps, np.empty(_MOST_OFFERS, STEP), ranks, expected, openings)
    _begin(linking.language, letters, steps[0], openings)
    live, begun = (0, 1), 0
    for p in range(len(pieces)):
        first = begun
        while begun < len(letters) and firsts[order[begun]] == p:
            begun += 1
        count, bar = _offer(p, live, letters, order[first:begun], linking, beam, frontier)
        live = live[1], _admit(ascending(ranks, count), bar, live[1], beam.width, frontier)
    for s in range(live[0], live[1]):
        ranks[s - live[0]] = -IMPOSSIBLE
        if steps[s].letter >= 0 and beam.accepts[steps[s].state]:
            ranks[s - live[0]] = -steps[s].settled - spelling_bits(linking.language, _spelling_of(steps[s]), True)
    return _trace_back(steps, live[0], ranks[: live[1] - live[0]], beam.readings)


@allocating
def _expected(letters: np.ndarray, pieces: np.ndarray, placement: float) -> Floats:
    expected, best = np.zeros(len(pieces)), np.zeros(len(pieces))
    for letter in letters:
        saving = letter.saving + placement
        for ahead in range(min(_MASK_BITS, len(pieces) - letter.first)):
            p = letter.first + ahead
            if letter.mask >> ahead & 1 and saving > best[p]:
                best[p], expected[p] = saving, saving * pieces[p].ink / letter.ink
    return expected


@allocating
def _expected_of_runs(letters: np.ndarray, order: Ints, pieces: int, placement: float) -> Floats:
    """Where letters are runs: what each piece adds to the best that the pieces after it can save."""
    best, expected, rank = np.zeros(pieces + 1), np.empty(pieces), len(order) - 1
    for p in range(pieces - 1, -1, -1):
        best[p] = best[p + 1]
        while rank >= 0 and letters[order[rank]].first == p:
            letter, end, rank = letters[order[rank]], p, rank - 1
            while letter.mask >> (end - p):
                end += 1
            best[p] = max(best[p], letter.saving + placement + best[end])
        expected[p] = best[p] - best[p + 1]
    return expected


@inner
def _begin(language: Language, letters: np.ndarray, start: np.record, openings: np.ndarray) -> None:
    start.saving = start.settled = start.owed = 0.0
    start.mask = start.state = start.text = 0
    start.letter = start.anchor = start.before = -1
    _keep(unspelled(), start)
    for letter in letters:
        if not openings[letter.symbol].spelling.kind:
            _spell_on(language, start, letter.symbol, 0.0, openings[letter.symbol])


@inner
def _offer(
    p: int, live: tuple[int, int], letters: np.ndarray, begun: Ints, linking: Linking, beam: Beam, frontier: _Frontier
) -> tuple[int, float]:
    """Continues the live steps past piece `p`, and by the letters that it begins. Returns a count, and a bar."""
    (steps, offers, ranks, expected, openings), count, bar = frontier, 0, IMPOSSIBLE
    space = beam.following.shape[1] - 1
    for s in range(live[0], live[1]):
        offers[count] = steps[s]
        offers[count].owed -= expected[p] * (steps[s].mask & 1)
        offers[count].mask >>= 1
        ranks[count] = offers[count].owed - offers[count].saving
        bar, count = max(bar, -ranks[count] - _BEAM_BITS), count + 1
    for s in range(live[0], live[1]):
        step = steps[s]
        may_part = step.letter >= 0 and beam.following[step.state, space] >= 0
        closing = spelling_bits(linking.language, _spelling_of(step), True) if may_part and len(begun) else 0.0
        for k in begun:
            letter, owed, rest, ahead = letters[k], step.owed, letters[k].mask >> 1, p + 1
            while rest:
                owed, rest, ahead = owed + expected[ahead] * (rest & 1), rest >> 1, ahead + 1
            if step.mask & letter.mask or step.saving + letter.saving + linking.prices[0].placement - owed < bar:
                continue
            link, gaps = _place(step, letters, letter, may_part, linking, beam.usual)
            for after_space in range(1 + may_part):
                state = beam.following[beam.following[step.state, space] if after_space else step.state, letter.symbol]
                if state < 0 or count == _MOST_OFFERS or gaps[after_space] < -_BEAM_BITS:
                    continue
                offer = offers[count]
                if after_space or step.letter < 0:
                    offers[count], opening = openings[letter.symbol], closing + linking.prices[0].label
                else:
                    _spell_on(linking.language, step, letter.symbol, -gaps[0], offer)
                    opening = 0.0
                offer.link, offer.gap, offer.after_space = link, gaps[after_space], after_space == 1
                offer.settled = step.settled + letter.saving + link + offer.gap + opening
                offer.saving += offer.settled
                offer.mask, offer.owed, offer.state = (step.mask | letter.mask) >> 1, owed, state
                offer.letter, offer.before = k, s
                offer.anchor = step.anchor if letter.is_mark and step.anchor >= 0 else k
                offer.text = (step.text * _TEXT_HASH + 2 * letter.symbol + after_space + 1) * beam.keeps_texts
                ranks[count] = owed - offer.saving
                bar, count = max(bar, -ranks[count] - _BEAM_BITS), count + (-ranks[count] >= bar)
    return count, bar


@inner
def _place(
    step: np.record, letters: np.ndarray, letter: np.record, may_part: bool, linking: Linking, usual: Usual
) -> tuple[float, tuple[float, float]]:
    """The energies of a letter's place after a step: of its link, and of its gap within a word and between two."""
    price, link = linking.prices[0], linking.prices[0].placement
    if step.letter >= 0 and price.weight:
        values = link_values(letters[step.letter], letters[step.anchor], letter, usual)
        link = max(link - price.weight * link_cost(values, linking.distribution, may_part), 0.0)
    if not may_part:
        return link, (0.0, 0.0)
    odds = letter.space
    if len(linking.gap_weights):
        gaps = gap_values(letters[step.letter], letter, usual)
        odds = -_PLAIN_GAP_ODDS * min(max(1 - gaps[WIDER] / _PLAIN_GAP, 0.0), 1.0)
        for i in range(GAP_VALUES):
            odds += linking.gap_weights[i] * gaps[i]
    odds = min(max(odds, -_MOST_ODDS), _MOST_ODDS)
    within = -math.log2(1 + math.exp(odds))
    between = within + odds / math.log(2)
    return link, (max(price.gap_weight * within, price.least_gap), max(price.gap_weight * between, price.least_gap))


@inner
def _admit(order: Ints, bar: float, start: int, width: int, frontier: _Frontier) -> int:
    """Keeps the best offers as the steps from `start` on, and returns where those end."""
    (steps, offers, ranks, _, _), end = frontier, start
    for o in order:
        if end - start == width or -ranks[o] < bar:
            break
        is_new = True
        for s in range(start, end):
            is_new = is_new and not _go_on_alike(steps[s], offers[o])
        if is_new:
            steps[end], end = offers[o], end + 1
    return end


@allocating
def _trace_back(steps: np.ndarray, live: int, ranks: Floats, most: int) -> tuple[Floats, Ints, np.ndarray]:
    order, count = ascending(ranks, len(ranks)), 0
    savings, starts = np.empty(len(ranks)), np.zeros(len(ranks) + 1, np.int64)
    while count < min(most, len(ranks)) and ranks[order[count]] != -IMPOSSIBLE:
        s, place = live + order[count], starts[count]
        while steps[s].letter >= 0:
            s, place = steps[s].before, place + 1
        savings[count], starts[count + 1] = -ranks[order[count]], place
        count += 1
    chains = np.empty(starts[count], STEP)
    for k in range(count):
        s = live + order[k]
        for place in range(starts[k + 1] - 1, starts[k] - 1, -1):
            chains[place], s = steps[s], steps[s].before
    return savings[:count], starts[: count + 1], chains


@inner
def _spelling_of(step: np.record) -> Spelling:
    kept = step.spelling
    return Spelling(
        kept.prefix,
        kept.length,
        kept.context,
        kept.number,
        kept.kind,
        kept.case,
        kept.widest,
        kept.ngram,
        kept.settled,
        kept.widest_gap,
        kept.number_stretch,
    )


@inner
def _keep(spelling: Spelling, step: np.record) -> None:
    kept = step.spelling
    kept.prefix, kept.length, kept.context = spelling.prefix, spelling.length, spelling.context
    kept.number, kept.kind, kept.ngram, kept.settled = spelling.number, spelling.kind, spelling.ngram, spelling.settled
    kept.widest, kept.widest_gap = spelling.widest, spelling.widest_gap
    kept.case, kept.number_stretch = spelling.case, spelling.number_stretch


@inner
def _spell_on(language: Language, step: np.record, symbol: int, gap: float, offer: np.record) -> None:
    """Gives an offer the step's spelling with one more symbol, and as its saving what that spelling saves."""
    spelling = spell(language, _spelling_of(step), symbol, gap)
    _keep(spelling, offer)
    offer.saving = spelling_bits(language, spelling, False)


@inner
def _go_on_alike(one: np.record, other: np.record) -> bool:
    if one.mask != other.mask or one.letter != other.letter or one.state != other.state or one.text != other.text:
        return False
    this, that = one.spelling, other.spelling
    return (
        this.context == that.context
        and this.number == that.number
        and this.case == that.case
        and this.prefix == that.prefix
    )
