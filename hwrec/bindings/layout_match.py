"""Matches one form to one cover: the best disjoint curves for its slots.

The choice is made by dynamic programming over (place along the ink, slots filled), after bounds have ended hopeless
forms and thinned out each slot's options.
"""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.bindings.layout_curves import MOST_CURVES, MOST_SEGMENTS, Gathered
from hwrec.bindings.layout_records import LETTER, MOST_SLOTS, Forms, Stock
from hwrec.kernels import IMPOSSIBLE, inner, kernel

_SLOT_BEAM = 24.0  # bits behind a slot's best curve
_MOST_SQUARE = 80.0  # the support of a slot, as a squared distance in spreads
_BITS_PER_SQUARE = 0.5 / math.log(2)
_LEAST_CURVE_COST = 8.0  # bits: a curve pays at least for its first point
_INK_SHARE = 0.4  # any share of the price of ink gives a bound; slots compete for ink, so a middling one is tightest
_JUNCTIONS_KEPT = 256
_COVER = np.dtype([("curves", "i8"), ("segments", "i8"), ("first_piece", "i8"), ("is_bars", "?")], align=True)


class Options(NamedTuple):
    """For each slot, the curves worth trying there, by where they start. The first four are (slots, options)."""

    columns: Ints  # of Gathered.places
    fits: Floats  # log2 Q/P* of the place
    gains: Floats  # that, the curve's own saving, and the price of the ink that it takes
    hopes: Floats  # the same with a share of that price
    counts: Ints
    picks: Ints  # the option chosen for each slot, or -1
    squares: Floats  # scratch, for each column
    bests: Floats  # scratch, (slots, 2)
    table: Floats  # scratch, for each state
    came_by: Ints


class Bench(NamedTuple):
    """Room to match the forms of one cover after another."""

    cover: np.ndarray  # one record of _COVER
    gathered: Gathered
    options: Options
    trial: np.ndarray  # one LETTER record
    junctions: Floats  # (n, 2): a key and an energy, for those that were composed lately


@kernel
def bench_for(stock: Stock) -> Bench:
    curves, ends = min(len(stock.curves.ends), MOST_CURVES), min(len(stock.trace.cuts), MOST_SEGMENTS + 1)
    gathered = Gathered(
        np.empty((ends, 2), np.int64),
        np.empty(ends),
        np.empty((curves, 5), np.int64),
        np.empty((6, 2 * curves), np.float32),
    )
    options = Options(
        np.empty((MOST_SLOTS, curves), np.int64),
        np.empty((MOST_SLOTS, curves)),
        np.empty((MOST_SLOTS, curves)),
        np.empty((MOST_SLOTS, curves)),
        np.empty(MOST_SLOTS, np.int64),
        np.empty(MOST_SLOTS, np.int64),
        np.empty(2 * curves, np.float32),
        np.empty((MOST_SLOTS, 2)),
        np.empty(ends << MOST_SLOTS),
        np.empty(ends << MOST_SLOTS, np.int64),
    )
    junctions = np.empty((_JUNCTIONS_KEPT, 2))
    for i in range(_JUNCTIONS_KEPT):
        junctions[i, 0] = -1
    return Bench(np.empty(1, _COVER), gathered, options, np.empty(1, LETTER), junctions)


@inner
def shortlist(form: np.record, forms: Forms, savings: Floats, price: np.record, needed: float, bench: Bench) -> bool:
    """Fills `bench.options`. False as soon as the parts cannot save `needed` bits."""
    slots, gaussians, (_, paid, spans, places) = forms.slots, forms.gaussians, bench.gathered
    columns, fits, gains, hopes, counts, _, squares, bests, _, _ = bench.options
    curves, unused = bench.cover[0].curves, price.absorbed * paid[bench.cover[0].segments]
    # Three upper bounds, each less what is needed: with none of the price of ink, all of it, and a share.
    slack, slack_with_ink, slack_with_share = -needed, -needed - unused, -needed - _INK_SHARE * unused
    for j in range(form.slots):
        slack += slots[form.first_slot + j].peak - _LEAST_CURVE_COST
    for j in range(form.slots):
        if slack < 0:
            return False
        slot = slots[form.first_slot + j]
        _squared_distances(gaussians[form.first_slot + j], places, 2 * curves, squares)
        best = best_alone = best_hope = -price.missing if slot.is_optional and form.slots > 1 else IMPOSSIBLE / 2
        count, most_square = 0, min(_MOST_SQUARE, slack / _BITS_PER_SQUARE)
        for c in range(curves):
            square = min(squares[2 * c], squares[2 * c + 1])
            if square > most_square:
                continue
            fit = slot.peak - square * _BITS_PER_SQUARE
            alone, ink = fit + savings[spans[c, 2], slot.kind], price.absorbed * (paid[spans[c, 1]] - paid[spans[c, 0]])
            if alone + ink > best - _SLOT_BEAM:
                columns[j, count], fits[j, count] = 2 * c + (square < squares[2 * c]), fit
                gains[j, count], hopes[j, count] = alone + ink, alone + _INK_SHARE * ink
                best, best_alone = max(best, alone + ink), max(best_alone, alone)
                best_hope, count = max(best_hope, hopes[j, count]), count + 1
        counts[j], bests[j, 0], bests[j, 1] = count, best, best_hope
        slack += best_alone - slot.peak + _LEAST_CURVE_COST
        slack_with_ink, slack_with_share = slack_with_ink + best, slack_with_share + best_hope
    if min(slack, slack_with_ink, slack_with_share) < 0:
        return False
    for j in range(form.slots):
        count = 0
        for k in range(counts[j]):
            columns[j, count], fits[j, count], gains[j, count] = columns[j, k], fits[j, k], gains[j, k]
            is_near = gains[j, k] >= bests[j, 0] - min(slack_with_ink, _SLOT_BEAM)
            count += is_near and hopes[j, k] >= bests[j, 1] - slack_with_share
        counts[j] = count
    return True


@inner
def _squared_distances(w: Floats, places: Floats, count: int, squares: Floats) -> None:
    """Spelled out, so that it compiles to vector instructions."""
    p0, p1, p2, p3, p4, p5 = places[0], places[1], places[2], places[3], places[4], places[5]
    w00, w10, w11, w20, w21, w22 = w[0, 0], w[1, 0], w[1, 1], w[2, 0], w[2, 1], w[2, 2]
    w30, w31, w32, w33 = w[3, 0], w[3, 1], w[3, 2], w[3, 3]
    w40, w41, w42, w43, w44 = w[4, 0], w[4, 1], w[4, 2], w[4, 3], w[4, 4]
    w50, w51, w52, w53, w54, w55 = w[5, 0], w[5, 1], w[5, 2], w[5, 3], w[5, 4], w[5, 5]
    m0, m1, m2, m3, m4, m5 = w[6, 0], w[6, 1], w[6, 2], w[6, 3], w[6, 4], w[6, 5]
    for c in range(count):
        z0 = w00 * p0[c] - m0
        z1 = w10 * p0[c] + w11 * p1[c] - m1
        z2 = w20 * p0[c] + w21 * p1[c] + w22 * p2[c] - m2
        z3 = w30 * p0[c] + w31 * p1[c] + w32 * p2[c] + w33 * p3[c] - m3
        z4 = w40 * p0[c] + w41 * p1[c] + w42 * p2[c] + w43 * p3[c] + w44 * p4[c] - m4
        z5 = w50 * p0[c] + w51 * p1[c] + w52 * p2[c] + w53 * p3[c] + w54 * p4[c] + w55 * p5[c] - m5
        squares[c] = z0 * z0 + z1 * z1 + z2 * z2 + z3 * z3 + z4 * z4 + z5 * z5


@inner
def assign(form: np.record, slots: np.ndarray, spans: Ints, segments: int, missing: float, options: Options) -> bool:
    """Fills `options.picks`. One slot may stay empty, unless it is in a junction. False if there is no way."""
    columns, _, gains, _, counts, picks, _, _, table, came_by = options
    size = 1 << form.slots
    for i in range((segments + 1) * size):
        table[i] = IMPOSSIBLE
    table[0] = 0.0
    for j in range(form.slots):
        picks[j] = 0
    for place in range(segments):
        here = place * size
        for j in range(form.slots):
            bit, option = 1 << j, picks[j]
            while option < counts[j] and spans[columns[j, option] // 2, 0] == place:
                there, filled = spans[columns[j, option] // 2, 1] * size + bit, 0
                while filled < size:
                    value = table[here + filled] + gains[j, option]
                    if value > table[there + filled] and value > IMPOSSIBLE / 2:
                        table[there + filled], came_by[there + filled] = value, option * MOST_SLOTS + j
                    filled = ((filled | bit) + 1) & ~bit
                option += 1
            picks[j] = option
        for i in range(here, here + size):
            if table[i] >= table[i + size]:
                table[i + size], came_by[i + size] = table[i], -1

    place, filled = segments, size - 1
    best = table[place * size + filled]
    for j in range(form.slots):
        picks[j] = -1
        value = table[place * size + (size - 1 ^ 1 << j)] - missing
        if slots[form.first_slot + j].is_optional and form.slots > 1 and value > best:
            best, filled = value, size - 1 ^ 1 << j
    if best < IMPOSSIBLE / 2:
        return False
    while filled:
        way = came_by[place * size + filled]
        if way < 0:
            place -= 1
        else:
            j = way % MOST_SLOTS
            picks[j] = way // MOST_SLOTS
            place, filled = spans[columns[j, picks[j]] // 2, 0], filled ^ 1 << j
    return True
