"""The `sequence` and `spacing` bindings: a beam over the pieces of a row composes letters into strings and words."""

import math

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.bindings.spacing import GAP_VALUES, WIDER, Usual, gap_values, link_cost, link_values
from hwrec.kernels import IMPOSSIBLE, ascending, inner, kernel
from hwrec.language.spelling import Language, Spelling, spell, spelling_bits, unspelled

# A reading so far. `settled` leaves out the spelling of the open word; `mask` marks the pieces ahead that it covers,
# and `owed` what those are expected to save; `link` and `gap` are the energies of its last letter's place.
STEP = np.dtype(
    [(name, "f8") for name in ("saving", "settled", "owed", "link", "gap")]
    + [(name, "i8") for name in ("mask", "letter", "anchor", "before", "state", "text")]
    + [("spelling", np.dtype(list(Spelling.__annotations__.items()), align=True)), ("after_space", "?")],
    align=True,
)
# `least_gap` bounds the price of a word gap that is not there, or of one that is overlooked.
LINKING = np.dtype([(name, "f8") for name in ("placement", "weight", "gap_weight", "least_gap")])

_BEAM_BITS = 32.0
# Labels put some spaces where none can be seen, which leaves the fitted odds of a plain letter gap so mild that the
# lexicon would split a code or a name into words. A gap this little wider than usual loses up to these log-odds.
_PLAIN_GAP, _PLAIN_GAP_ODDS = 0.1, 3.0
_MOST_OFFERS = 1024


@kernel
def compose_strings(
    letters: np.ndarray,
    pieces: np.ndarray,
    language: Language,
    following: Ints,
    accepts: Flags,
    linking: np.ndarray,
    distribution: Floats,
    gap_weights: Floats,
    usual: Usual,
    width: int,
    keeps_texts: bool,
) -> tuple[Floats, Ints, np.ndarray]:
    """The best readings of a row: their savings, and starts and steps, reading k being steps[starts[k]:starts[k + 1]].

    Each piece in turn is left loose or begins a letter. Readings that will go on alike are merged, unless
    `keeps_texts` and they spell different texts.
    """
    expected, best_saving, firsts = np.zeros(len(pieces)), np.zeros(len(pieces)), np.empty(len(letters))
    for k in range(len(letters)):
        letter = letters[k]
        firsts[k], saving = letter.first, letter.saving + linking[0].placement
        for ahead in range(min(63, len(pieces) - letter.first)):
            p = letter.first + ahead
            if letter.mask >> ahead & 1 and saving > best_saving[p]:
                best_saving[p], expected[p] = saving, saving * pieces[p].ink / letter.ink
    order, begun = ascending(firsts, len(letters)), 0

    steps, offers, ranks = np.zeros(len(pieces) * width + 1, STEP), np.empty(_MOST_OFFERS, STEP), np.empty(_MOST_OFFERS)
    start = steps[0]
    start.letter = start.anchor = start.before = -1
    _keep(unspelled(language), start)
    openings = np.zeros(len(language.symbols), STEP)  # each symbol as the start of a string, which many offers share
    for letter in letters:
        if not openings[letter.symbol].spelling.kind:
            _spell_on(language, start, letter.symbol, 0.0, openings[letter.symbol])
    live, end, space = 0, 1, following.shape[1] - 1
    for p in range(len(pieces)):
        first = begun
        while begun < len(letters) and letters[order[begun]].first == p:
            begun += 1
        count, bar = 0, IMPOSSIBLE
        for s in range(live, end):
            offers[count] = steps[s]
            offers[count].owed -= expected[p] * (steps[s].mask & 1)
            offers[count].mask >>= 1
            ranks[count] = offers[count].owed - offers[count].saving
            bar, count = max(bar, -ranks[count] - _BEAM_BITS), count + 1
        for s in range(live, end):
            step = steps[s]
            may_part = step.letter >= 0 and following[step.state, space] >= 0
            closing = spelling_bits(language, _spelling_of(step), True) if may_part and first < begun else 0.0
            for k in order[first:begun]:
                letter = letters[k]
                if step.mask & letter.mask:
                    continue
                owed, rest, ahead = step.owed, letter.mask >> 1, p + 1
                while rest:
                    owed, rest, ahead = owed + expected[ahead] * (rest & 1), rest >> 1, ahead + 1
                if step.saving + letter.saving + linking[0].placement - owed < bar:
                    continue
                link, odds = linking[0].placement, 0.0
                if step.letter >= 0:
                    values = link_values(letters[step.letter], letters[step.anchor], letter, usual)
                    link = max(link - linking[0].weight * link_cost(values, distribution, may_part), 0.0)
                if may_part:
                    gaps = gap_values(letters[step.letter], letter, usual)
                    for i in range(GAP_VALUES):
                        odds += gap_weights[i] * gaps[i]
                    odds -= _PLAIN_GAP_ODDS * min(max(1 - gaps[WIDER] / _PLAIN_GAP, 0.0), 1.0)
                for after_space in range(1 + may_part):
                    state = following[following[step.state, space] if after_space else step.state, letter.symbol]
                    gap = -math.log2(1 + math.exp(min(-odds if after_space else odds, 50.0))) if may_part else 0.0
                    gap = max(linking[0].gap_weight * gap, linking[0].least_gap)
                    if state < 0 or count == _MOST_OFFERS or gap < -_BEAM_BITS:
                        continue
                    offer = offers[count]
                    if after_space:
                        offers[count] = openings[letter.symbol]
                    else:
                        _spell_on(language, step, letter.symbol, -gap, offer)
                    offer.link, offer.gap, offer.after_space = link, gap, after_space == 1
                    offer.settled = step.settled + letter.saving + link + gap + closing * after_space
                    offer.saving += offer.settled
                    offer.mask, offer.owed, offer.state = (step.mask | letter.mask) >> 1, owed, state
                    offer.letter, offer.before = k, s
                    offer.anchor = step.anchor if letter.is_mark and step.anchor >= 0 else k
                    offer.text = (step.text * 1000003 + 2 * letter.symbol + after_space + 1) * keeps_texts
                    ranks[count] = owed - offer.saving
                    bar, count = max(bar, -ranks[count] - _BEAM_BITS), count + (-ranks[count] >= bar)
        live = end
        for o in ascending(ranks, count):
            if end - live == width or -ranks[o] < bar:
                break
            is_new = True
            for s in range(live, end):
                is_new = is_new and not _go_on_alike(steps[s], offers[o])
            if is_new:
                steps[end], end = offers[o], end + 1

    for s in range(live, end):
        step = steps[s]
        ranks[s - live] = -IMPOSSIBLE
        if step.letter >= 0 and accepts[step.state]:
            ranks[s - live] = -step.settled - spelling_bits(language, _spelling_of(step), True)
    savings, starts = np.empty(end - live), np.zeros(end - live + 1, np.int64)
    chains, count = np.empty((end - live) * len(pieces), STEP), 0
    for o in ascending(ranks, end - live):
        if ranks[o] == -IMPOSSIBLE:
            break
        s, place = live + o, starts[count]
        while steps[s].letter >= 0:
            s, place = steps[s].before, place + 1
        savings[count], starts[count + 1], s = -ranks[o], place, live + o
        while steps[s].letter >= 0:
            place -= 1
            chains[place], s = steps[s], steps[s].before
        count += 1
    return savings[:count], starts[: count + 1], chains[: starts[count]]


@inner
def _spelling_of(step: np.record) -> Spelling:
    kept = step.spelling
    return Spelling(
        kept.low,
        kept.high,
        kept.length,
        kept.context,
        kept.number,
        kept.kind,
        kept.widest,
        kept.ngram,
        kept.settled,
        kept.widest_gap,
        kept.number_stretch,
    )


@inner
def _keep(spelling: Spelling, step: np.record) -> None:
    kept = step.spelling
    kept.low, kept.high, kept.length, kept.context = spelling.low, spelling.high, spelling.length, spelling.context
    kept.number, kept.kind, kept.ngram, kept.settled = spelling.number, spelling.kind, spelling.ngram, spelling.settled
    kept.widest, kept.widest_gap, kept.number_stretch = (
        spelling.widest,
        spelling.widest_gap,
        spelling.number_stretch,
    )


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
        and this.high - this.low == that.high - that.low
        and (this.low == this.high or (this.low == that.low and this.length == that.length))
    )
