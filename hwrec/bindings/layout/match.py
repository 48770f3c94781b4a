"""Matches one form to one cover: the best disjoint curves for its slots.

The choice is made by dynamic programming over (place along the ink, slots filled), after bounds have ended hopeless
forms and thinned out each slot's options.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.bindings.layout.gather import MOST_CURVES, MOST_SEGMENTS, Gathered
from hwrec.bindings.layout.records import LETTER, MOST_SLOTS, Forms, Stock
from hwrec.kernels import IMPOSSIBLE, inner, kernel

_SLOT_BEAM = 24.0  # bits behind a slot's best curve
_MOST_SQUARE = 80.0  # the support of a slot, as a squared distance in spreads
_BITS_PER_SQUARE = 0.5 / math.log(2)
_LEAST_CURVE_COST = 8.0  # bits: a curve pays at least for its first point
_INK_SHARE = 0.4  # any share of the price of ink gives a bound; slots compete for ink, so a middling one is tightest
_LANES = 8  # curves are taken in whole vectors, since the odd ones would take as long as all the rest
_JUNCTIONS_KEPT = 256
_COVER = np.dtype([("curves", "i8"), ("segments", "i8"), ("first_piece", "i8"), ("is_bars", "?")], align=True)


class Options(NamedTuple):
    """For each slot, the curves worth trying there, by where they start. The first four are (slots, options)."""

    columns: Ints  # twice the curve's place in Gathered, and one more if it runs backward
    fits: Floats  # log2 Q/P* of the place
    gains: Floats  # that, the curve's own saving, and the price of the ink that it takes
    hopes: Floats  # the same with a share of that price
    counts: Ints
    picks: Ints  # the option chosen for each slot, or -1
    squares: Floats  # scratch, for each curve
    bests: Floats  # scratch, (slots, 2)
    table: Floats  # scratch, for each state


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
        np.zeros((6, curves + _LANES), np.float32),
    )
    options = Options(
        np.empty((MOST_SLOTS, curves), np.int64),
        np.empty((MOST_SLOTS, curves)),
        np.empty((MOST_SLOTS, curves)),
        np.empty((MOST_SLOTS, curves)),
        np.empty(MOST_SLOTS, np.int64),
        np.empty(MOST_SLOTS, np.int64),
        np.empty(curves + _LANES, np.float32),
        np.empty((MOST_SLOTS, 2)),
        np.empty(ends << MOST_SLOTS),
    )
    junctions = np.empty((_JUNCTIONS_KEPT, 2))
    for i in range(_JUNCTIONS_KEPT):
        junctions[i, 0] = -1
    return Bench(np.empty(1, _COVER), gathered, options, np.empty(1, LETTER), junctions)


@inner
def shortlist(form: np.record, forms: Forms, savings: Floats, price: np.record, needed: float, bench: Bench) -> bool:
    """Fills `bench.options`. False as soon as the parts cannot save `needed` bits."""
    slots, gaussians, (_, paid, spans, places) = forms.slots, forms.gaussians, bench.gathered
    columns, fits, gains, hopes, counts, _, squares, bests, _ = bench.options
    curves, unused = bench.cover[0].curves, price.absorbed * paid[bench.cover[0].segments]
    padded = -(-curves // _LANES) * _LANES
    # Three upper bounds, each less what is needed: with none of the price of ink, all of it, and a share.
    slack, slack_with_ink, slack_with_share = -needed, -needed - unused, -needed - _INK_SHARE * unused
    for j in range(form.slots):
        slack += slots[form.first_slot + j].peak - _LEAST_CURVE_COST
    for j in range(form.slots):
        if slack < 0:
            return False
        slot = slots[form.first_slot + j]
        _squared_distances(gaussians[form.first_slot + j], places, padded, squares)
        best = best_alone = best_hope = -price.missing if slot.is_optional and form.slots > 1 else IMPOSSIBLE / 2
        near, most_square = np.uint64(0), np.float32(min(_MOST_SQUARE, slack / _BITS_PER_SQUARE))
        for c in range(curves):
            columns[j, near] = c
            near += np.uint64(abs(squares[c]) <= most_square)
        count = 0
        for c in columns[j, :near]:
            square = abs(squares[c])
            fit = slot.peak - square * _BITS_PER_SQUARE
            alone, ink = fit + savings[spans[c, 2], slot.kind], price.absorbed * (paid[spans[c, 1]] - paid[spans[c, 0]])
            if alone + ink > best - _SLOT_BEAM:
                columns[j, count], fits[j, count] = 2 * c + (squares[c] < 0), fit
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
    """Of each curve the better way round, negative if that is backward. Spelled out, for vector instructions."""
    p0, p1, p2, p3, p4, p5 = places[0], places[1], places[2], places[3], places[4], places[5]
    w00, w10, w11, w20, w21, w22 = w[0, 0], w[1, 0], w[1, 1], w[2, 0], w[2, 1], w[2, 2]
    w30, w31, w32, w33 = w[3, 0], w[3, 1], w[3, 2], w[3, 3]
    w40, w41, w42, w43, w44 = w[4, 0], w[4, 1], w[4, 2], w[4, 3], w[4, 4]
    w50, w51, w52, w53, w54, w55 = w[5, 0], w[5, 1], w[5, 2], w[5, 3], w[5, 4], w[5, 5]
    m0, m1, m2, m3, m4, m5 = w[6, 0], w[6, 1], w[6, 2], w[6, 3], w[6, 4], w[6, 5]

    def square(x0: Any, y0: Any, x1: Any, y1: Any, x2: Any, y2: Any) -> Any:
        z0 = w00 * x0 - m0
        z1 = w10 * x0 - m1 + w11 * y0
        z2 = w22 * x1 - m2 + w20 * x0 + w21 * y0
        z3 = w32 * x1 - m3 + w33 * y1 + w30 * x0 + w31 * y0
        z4 = w42 * x1 - m4 + w43 * y1 + w40 * x0 + w41 * y0 + w44 * x2
        z5 = w52 * x1 - m5 + w53 * y1 + w50 * x0 + w51 * y0 + w54 * x2 + w55 * y2
        return z0 * z0 + z1 * z1 + z2 * z2 + z3 * z3 + z4 * z4 + z5 * z5

    for c in range(count):
        forward, backward = (
            square(p0[c], p1[c], p2[c], p3[c], p4[c], p5[c]),
            square(p4[c], p5[c], p2[c], p3[c], p0[c], p1[c]),
        )
        squares[c] = -backward if backward < forward else forward


@inner
def assign(form: np.record, slots: np.ndarray, price: np.record, needed: float, bench: Bench) -> bool:
    """Fills `options.picks`. One slot may stay empty, unless it is in a junction. False if no way saves `needed`."""
    spans, options, segments = bench.gathered.spans, bench.options, bench.cover[0].segments
    size = 1 << form.slots
    _tabulate(form.slots, spans, segments, options)
    last = options.table[segments * size :]
    best, filled = last[size - 1], size - 1
    for j in range(form.slots):
        options.picks[j], value = -1, last[size - 1 ^ 1 << j] - price.missing
        if slots[form.first_slot + j].is_optional and form.slots > 1 and value > best:
            best, filled = value, size - 1 ^ 1 << j
    if best - price.absorbed * bench.gathered.paid[segments] < max(needed, IMPOSSIBLE / 2):
        return False
    _trace_back(form.slots, spans, segments, filled, options)
    return True


@inner
def _tabulate(slots: int, spans: Ints, segments: int, options: Options) -> None:
    """The best gain for each place along the ink and set of filled slots. Branches here would mispredict."""
    columns, gains, table, size = options.columns, options.gains, options.table, np.uint64(1 << slots)
    for i in range((segments + 1) << slots):
        table[i] = IMPOSSIBLE
    table[0] = 0.0
    for j in range(slots):
        options.picks[j] = 0
    for place in range(segments):
        here = np.uint64(place) * size  # unsigned, so that Numba does not test each index for a negative one
        for j in range(slots):
            bit, option = np.uint64(1 << j), options.picks[j]
            while option < options.counts[j] and spans[columns[j, option] // 2, 0] == place:
                there, gain = np.uint64(spans[columns[j, option] // 2, 1]) * size + bit, gains[j, option]
                filled = np.uint64(0)
                while filled < size:
                    table[there + filled] = max(table[there + filled], table[here + filled] + gain)
                    filled = ((filled | bit) + np.uint64(1)) & ~bit
                option += 1
            options.picks[j] = option
        for i in range(here, here + size):
            table[i + size] = max(table[i + size], table[i])


@inner
def _trace_back(slots: int, spans: Ints, place: int, filled: int, options: Options) -> None:
    table = options.table
    for _ in range(slots):
        if not filled:
            break
        value, end, rest = table[(place << slots) + filled], place, filled
        while table[(end - 1 << slots) + filled] == value:
            end -= 1
        for j in range(slots):
            for option in range(options.counts[j] if filled >> j & 1 and rest == filled else 0):
                span = spans[options.columns[j, option] // 2]
                if span[1] == end and table[(span[0] << slots) + (filled ^ 1 << j)] + options.gains[j, option] == value:
                    options.picks[j], place, rest = option, span[0], filled ^ 1 << j
                    break
        filled = rest
