"""Matches one form to one cover: the best disjoint curves for its slots.

The choice is made by dynamic programming over (place along the ink, slots filled), after bounds have ended hopeless
forms and thinned out each slot's options.
"""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.bindings.layout.gather import LANES, MOST_CURVES, MOST_SEGMENTS, UNFIT, Gathered
from hwrec.bindings.layout.records import LETTER, MOST_SLOTS, Forms, Stock
from hwrec.kernels import IMPOSSIBLE, allocating, inner

_SLOT_BEAM = 24.0  # bits behind a slot's best curve
_MOST_SQUARE = 80.0  # the support of a slot, as a squared distance in spreads
_BITS_PER_SQUARE = 0.5 / math.log(2)
_LEAST_CURVE_COST = 8.0  # bits: a curve pays at least for its first point
_INK_SHARE = 0.4  # any share of the price of ink gives a bound; slots compete for ink, so a middling one is tightest
_TICKS = 64  # in a bit: bounds are sought among integers, whose maxima the compiler takes in vectors
_JUNCTIONS_KEPT = 256
_COVER = np.dtype([("curves", "i8"), ("segments", "i8"), ("first_piece", "i8"), ("is_bars", "?")], align=True)


class Options(NamedTuple):
    """For each slot, the curves worth trying there, by where they start. The first three are (slots, options)."""

    columns: Ints  # twice the curve's place in Gathered, and one more if it runs backward
    fits: Floats  # log2 Q/P* of the place
    gains: Floats  # that, the curve's own saving, and the price of the ink that it takes
    counts: Ints
    picks: Ints  # the option chosen for each slot, or -1
    squares: Floats  # scratch, (slots, curves)
    bests: Floats  # scratch, (slots, 3): the best gain and hope, and the widest square
    table: Floats  # scratch, for each state


class Bench(NamedTuple):
    """Room to match the forms of one cover after another."""

    cover: np.ndarray  # one record of _COVER
    gathered: Gathered
    options: Options
    trial: np.ndarray  # one LETTER record
    junctions: Floats  # (n, 2): a key and an energy, for those that were composed lately


@allocating
def bench_for(stock: Stock) -> Bench:
    curves, ends = min(len(stock.curves.ends), MOST_CURVES), min(len(stock.trace.cuts), MOST_SEGMENTS + 1)
    gathered = Gathered(
        np.empty((ends, 2), np.int64),
        np.empty(ends),
        np.empty((curves, 5), np.int64),
        np.zeros((6, curves + LANES), np.float32),
        np.empty((stock.curves.savings.shape[1], curves + LANES), np.float32),
        np.zeros(curves + LANES, np.float32),
    )
    options = Options(
        np.empty((MOST_SLOTS, curves), np.int64),
        np.empty((MOST_SLOTS, curves)),
        np.empty((MOST_SLOTS, curves)),
        np.empty(MOST_SLOTS, np.int64),
        np.empty(MOST_SLOTS, np.int64),
        np.empty((MOST_SLOTS, curves + LANES), np.float32),
        np.empty((MOST_SLOTS, 3)),
        np.empty(ends << MOST_SLOTS),
    )
    junctions = np.empty((_JUNCTIONS_KEPT, 2))
    for i in range(_JUNCTIONS_KEPT):
        junctions[i, 0] = -1
    return Bench(np.empty(1, _COVER), gathered, options, np.empty(1, LETTER), junctions)


@inner
def shortlist(form: np.record, forms: Forms, price: np.record, needed: float, bench: Bench) -> bool:
    """Fills `bench.options`. False as soon as the parts cannot save `needed` bits."""
    slots, gathered, options = forms.slots[form.first_slot :], bench.gathered, bench.options
    curves, unused = bench.cover[0].curves, price.absorbed * gathered.paid[bench.cover[0].segments]
    # Three upper bounds, each less what is needed: with none of the price of ink, all of it, and a share.
    slack, slack_with_ink, slack_with_share = -needed, -needed - unused, -needed - _INK_SHARE * unused
    for j in range(form.slots):
        slack += slots[j].peak - _LEAST_CURVE_COST
    for j in range(form.slots):
        if slack < 0:
            return False
        slot, widest, squares = slots[j], min(_MOST_SQUARE, slack / _BITS_PER_SQUARE), options.squares[j]
        padded = squares[: -(-curves // LANES) * LANES]
        _squared_distances(forms.gaussians[form.first_slot + j], gathered.places, padded)
        alone, gain, hope = _bests(padded, widest, gathered.savings[slot.kind], gathered.inks, price.absorbed)
        empty = -price.missing if slot.is_optional and form.slots > 1 else UNFIT
        alone, gain, hope = max(slot.peak + alone, empty), max(slot.peak + gain, empty), max(slot.peak + hope, empty)
        options.bests[j, 0], options.bests[j, 1], options.bests[j, 2] = gain, hope, widest
        slack += alone - slot.peak + _LEAST_CURVE_COST
        slack_with_ink, slack_with_share = slack_with_ink + gain, slack_with_share + hope
    if min(slack, slack_with_ink, slack_with_share) < 0:
        return False
    for j in range(form.slots):
        gain, hope = options.bests[j, 0] - min(slack_with_ink, _SLOT_BEAM), options.bests[j, 1] - slack_with_share
        options.counts[j] = _list_options(j, slots[j], price.absorbed, (max(gain, UNFIT / 2), hope), bench)
    return True


@inner
def _squared_distances(w: Floats, places: Floats, squares: Floats) -> None:
    """Of each curve the better way round, negative if that is backward. Spelled out, for vector instructions."""
    p0, p1, p2, p3, p4, p5 = places[0], places[1], places[2], places[3], places[4], places[5]
    w00, w10, w11, w20, w21, w22 = w[0, 0], w[1, 0], w[1, 1], w[2, 0], w[2, 1], w[2, 2]
    w30, w31, w32, w33 = w[3, 0], w[3, 1], w[3, 2], w[3, 3]
    w40, w41, w42, w43, w44 = w[4, 0], w[4, 1], w[4, 2], w[4, 3], w[4, 4]
    w50, w51, w52, w53, w54, w55 = w[5, 0], w[5, 1], w[5, 2], w[5, 3], w[5, 4], w[5, 5]
    m0, m1, m2, m3, m4, m5 = w[6, 0], w[6, 1], w[6, 2], w[6, 3], w[6, 4], w[6, 5]
    for c in range(len(squares)):
        x0, y0, x1, y1 = p0[c], p1[c], p2[c], p3[c]
        z0 = w00 * x0 - m0
        z1 = w10 * x0 - m1 + w11 * y0
        z2 = w22 * x1 - m2 + w20 * x0 + w21 * y0
        z3 = w32 * x1 - m3 + w33 * y1 + w30 * x0 + w31 * y0
        # The last two are u + v forward, and u - v backward.
        u4, v4 = w42 * x1 - m4 + w43 * y1 + w40 * x0 + w41 * y0, w44 * p4[c]
        u5, v5 = w52 * x1 - m5 + w53 * y1 + w50 * x0 + w51 * y0, w54 * p4[c] + w55 * p5[c]
        turn = u4 * v4 + u5 * v5
        square = (z0 * z0 + z1 * z1 + z2 * z2 + z3 * z3) + (u4 * u4 + u5 * u5 + v4 * v4 + v5 * v5) - abs(turn + turn)
        squares[c] = math.copysign(square, -turn)


@inner
def _bests(squares: Floats, widest: float, savings: Floats, inks: Floats, price: float) -> tuple[float, float, float]:
    """Bounds on what a curve gains in a slot, less its peak: with none of the price of ink, all of it, and a share."""
    ticks, most, per_square = np.float32(_TICKS), np.float32(widest), np.float32(_BITS_PER_SQUARE * _TICKS)
    per_ink, per_share = np.float32(price * _TICKS), np.float32(_INK_SHARE * price * _TICKS)
    unfit = np.float32(UNFIT * _TICKS)
    alone = gain = hope = np.int32(unfit)
    for c in range(len(squares)):
        square, saving = abs(squares[c]), savings[c]
        own = saving * ticks - square * per_square if square <= most else unfit
        alone, gain = max(alone, np.int32(own)), max(gain, np.int32(own + per_ink * inks[c]))
        hope = max(hope, np.int32(own + per_share * inks[c]))
    return (alone + 1) / _TICKS, (gain + 1) / _TICKS, (hope + 1) / _TICKS


@inner
def _list_options(j: int, slot: np.record, price: float, least: tuple[float, float], bench: Bench) -> int:
    """Of slot `j`, those that reach a `least` gain and hope. Returns their number."""
    options, savings, inks = bench.options, bench.gathered.savings[slot.kind], bench.gathered.inks
    columns, squares, count = options.columns[j], options.squares[j], np.uint64(0)
    widest, least_gain = np.float32(options.bests[j, 2]), np.float32(least[0] - slot.peak)
    per_square, per_ink = np.float32(_BITS_PER_SQUARE), np.float32(price)
    for c in range(bench.cover[0].curves):
        columns[count] = c
        count += np.uint64(savings[c] + per_ink * inks[c] - per_square * abs(squares[c]) >= least_gain)
    kept = 0
    for c in columns[:count]:
        fit = slot.peak - abs(squares[c]) * _BITS_PER_SQUARE
        columns[kept], options.fits[j, kept] = 2 * c + (squares[c] < 0), fit
        options.gains[j, kept] = fit + savings[c] + price * inks[c]
        kept += (abs(squares[c]) <= widest) & (fit + savings[c] + _INK_SHARE * price * inks[c] >= least[1])
    return kept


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
