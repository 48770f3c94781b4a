"""The `layout` binding: composes lines, arcs, dots and junctions into symbols.

A slot's binding value is the start, middle and end of its curve, in the frame of the whole cover.
"""

import math

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.bindings.layout_curves import MOST_CURVES, MOST_SEGMENTS, Gathered, chord, gather
from hwrec.bindings.layout_match import Options, assign, shortlist
from hwrec.bindings.layout_records import LETTER, MOST_SLOTS
from hwrec.bindings.meet import meet_energy, meet_values
from hwrec.kernels import IMPOSSIBLE, inner, kernel
from hwrec.ratios.shape import frame_of

_MOST_RIVALS = 5  # labels that the first stage passes on for a cover
_MOST_ON_COVER = 32  # symbols, on average
_MOST_GAIN = 6.0  # bits by which the floor on a letter's saving lies under the floor on its shape ratio
_MOST_WORTH = 3.0  # letter heights of one piece that count as explained, so that no letter wins by taking a rule line
_BEHIND_BEST = 1.5  # margins by which a symbol may save less than another on the same cover
_BAND_SPREAD = 0.28  # letter heights
_UNTRAINED_SHAPE, _UNTRAINED_SLOPE = 7.0, 0.45  # the shape ratio foreseen for a perfect fit, and its fall with misfit
_JUNCTION_SLACK = 2.0  # bits that a form's junctions may save beyond what its layout implies
_WORTH_A_MATCH = 0.5  # bits: where the shape term knows a symbol, a further form must promise this much more
_CLOSE_FIT = 4.0  # bits of misfit for each slot: there, no further form is tried after one that fits so well
_JUNCTIONS_KEPT = 256


@kernel
def compose_symbols(
    samples: Floats,
    cuts: np.ndarray,
    step: float,
    firsts: Ints,
    ends: Ints,
    savings: Floats,
    pieces: np.ndarray,
    starts: Ints,
    members: Ints,
    shapes: Floats,
    form_starts: Ints,
    forms: np.ndarray,
    slots: np.ndarray,
    gaussians: Floats,
    meets: np.ndarray,
    prices: np.ndarray,
    is_cloud: bool,
    allowed: Flags,
    margin: float,
    floor: float,
) -> tuple[np.ndarray, Ints, Floats]:
    """The best derivation of each symbol on each cover, if it saves more than `floor`.

    `shapes` is (covers, outputs), with no columns if there is no shape term; a form that it knows is tried only within
    `margin` bits of the best. `gaussians` is (slots, 7, 6): a triangular whitening matrix, then the whitened mean.
    Returns LETTER records, the curve in each of their slots (or -1), and those curves' binding values.
    """
    price, symbols = prices[int(is_cloud)], len(form_starts) - 1
    capacity = min(symbols, _MOST_ON_COVER) * (len(starts) - 1) + symbols
    letters, chosen = np.empty(capacity, LETTER), np.empty((capacity, MOST_SLOTS), np.int64)
    bound = np.empty((capacity, MOST_SLOTS, 6), np.float32)
    room, ends_of_segments = min(len(ends), MOST_CURVES), min(len(cuts), MOST_SEGMENTS + 1)
    paid, spans, places = np.empty(ends_of_segments), np.empty((room, 5), np.int64), np.empty((6, 2 * room), np.float32)
    gathered = Gathered(np.empty((ends_of_segments, 2), np.int64), paid, spans, places)
    columns, fits = np.empty((MOST_SLOTS, room), np.int64), np.empty((MOST_SLOTS, room))
    picks, states = np.empty(MOST_SLOTS, np.int64), ends_of_segments << MOST_SLOTS
    options = Options(
        columns,
        fits,
        np.empty((MOST_SLOTS, room)),
        np.empty((MOST_SLOTS, room)),
        np.empty(MOST_SLOTS, np.int64),
        picks,
        np.empty(2 * room, np.float32),
        np.empty((MOST_SLOTS, 2)),
        np.empty(states),
        np.empty(states, np.int64),
    )
    junctions = np.empty((_JUNCTIONS_KEPT, 2))  # a key and an energy
    for i in range(_JUNCTIONS_KEPT):
        junctions[i, 0] = -1
    outputs, best_at = np.empty(symbols, np.int64), np.empty(len(pieces))
    for symbol in range(symbols):
        outputs[symbol] = forms[form_starts[symbol]].shape if allowed[symbol] else -1
    for p in range(len(pieces)):
        best_at[p] = IMPOSSIBLE
    for k in range(len(starts) - 1):
        best_shape = _next_best(shapes[k], outputs, np.inf)
        for m in range(starts[k], starts[k + 1]):
            best_at[members[m]] = max(best_at[members[m]], best_shape)
    count = 0
    for k in range(len(starts) - 1):
        cover = members[starts[k] : starts[k + 1]]
        best_shape = _next_best(shapes[k], outputs, np.inf)
        least_shape = _first_stage(shapes[k], outputs, best_at, cover, margin, floor)
        curves, segments, least = -1, -1, floor
        frame = (0.0, 0.0, 1.0, 1.0, 0.0)
        for symbol in range(symbols):
            if not allowed[symbol] or count == capacity:
                continue
            letter = letters[count]
            letter.saving, is_settled = least, False
            for f in range(form_starts[symbol], form_starts[symbol + 1]):
                form = forms[f]
                if form.shape >= 0 and (is_settled or shapes[k, form.shape] < least_shape):
                    continue
                if curves < 0:
                    frame = frame_of(samples, cuts, pieces, cover)
                    curves, segments = gather(samples, cuts, step, firsts, ends, pieces, cover, frame, gathered)
                if letter.saving == least:
                    _cover_facts(pieces, cover, price.ink, letter)
                if form.shape >= 0:
                    band, shape, bar = 0.0, float(shapes[k, form.shape]), letter.saving + _WORTH_A_MATCH
                else:
                    band, shape, bar = (
                        _band(form, letter, pieces[cover[0]]),
                        max(best_shape, _UNTRAINED_SHAPE),
                        letter.saving,
                    )
                outside = price.label - price.placement + letter.worth + band + price.shape * shape
                needed = (bar - outside) / price.parts + letter.loose - form.prior - _JUNCTION_SLACK
                unused = price.absorbed * paid[segments]
                if not (
                    shortlist(form, slots, gaussians, savings, gathered, curves, price, needed, unused, options)
                    and assign(form, slots, spans, segments, price.missing, options)
                ):
                    continue

                layout, missing, grown, met, misfit = form.given, 0.0, 0.0, 0.0, 0.0
                for j in range(form.slots):
                    slot = slots[form.first_slot + j]
                    if picks[j] < 0:
                        missing -= price.missing
                        continue
                    curve = columns[j, picks[j]] // 2
                    layout, misfit = layout + fits[j, picks[j]], misfit + slot.peak - fits[j, picks[j]]
                    grown += savings[spans[curve, 2], slot.kind]
                    unused -= price.absorbed * (paid[spans[curve, 1]] - paid[spans[curve, 0]])
                    if slot.last_meet > slot.first_meet:
                        other = columns[j + 1, picks[j + 1]] // 2
                        met += _junction(samples, spans, curve, other, len(ends), slot, meets, junctions)
                misfit += unused - missing
                foreseen = _UNTRAINED_SLOPE * misfit if form.shape < 0 else 0.0
                evidence = form.prior + layout + missing - unused + grown + met - letter.loose
                saving = outside - price.shape * foreseen + price.parts * evidence
                if saving <= letter.saving or met < IMPOSSIBLE / 2:
                    continue
                letter.cover, letter.symbol, letter.form, letter.is_mark = k, symbol, f, form.is_mark
                letter.prior, letter.layout, letter.missing, letter.absorbed = form.prior, layout, missing, -unused
                letter.curves, letter.meets, letter.shape = grown, met, price.shape * (shape - foreseen)
                letter.band, letter.saving, letter.misfit = band, saving, misfit
                is_settled = misfit < _CLOSE_FIT * form.slots
                letter.x, letter.unit, letter.slant = frame[0], frame[2], frame[4]
                for j in range(MOST_SLOTS):
                    column = columns[j, picks[j]] if j < form.slots and picks[j] >= 0 else -1
                    chosen[count, j] = spans[column // 2, 2] if column >= 0 else -1
                    for axis in range(6):
                        bound[count, j, axis] = places[axis, column] if column >= 0 else np.nan
            if letter.saving > least:
                count, least = count + 1, max(least, letter.saving - _BEHIND_BEST * margin)
    return letters[:count], chosen[:count], bound[:count]


@inner
def _junction(
    samples: Floats, spans: Ints, one: int, other: int, curves: int, slot: np.record, meets: np.ndarray, kept: Floats
) -> float:
    """The energy of a junction. It is composed once, and then serves every form and cover that asks for it."""
    key = (spans[one, 2] * curves + spans[other, 2]) * len(meets) + slot.first_meet
    place = key % len(kept)
    if kept[place, 0] != key:
        kept[place, 0], kept[place, 1] = key, IMPOSSIBLE
        for number in range(slot.first_meet, slot.last_meet):
            rule, a, b = meets[number], chord(samples, spans, one), chord(samples, spans, other)
            gap, angle, offset, _, _ = meet_values(a, b, rule.first_at_end, rule.second_at_end)
            kept[place, 1] = max(kept[place, 1], meet_energy(rule, gap, angle, offset))
    return kept[place, 1]


@inner
def _band(form: np.record, letter: np.record, piece: np.record) -> float:
    """Bits for how a symbol's top and bottom keep to its band. The shape term, where it knows a form, holds this."""
    top, bottom = (letter.y0 - piece.middle) / piece.size + 0.5, (letter.y1 - piece.middle) / piece.size + 0.5
    return -3 * math.log2(1 + ((top - form.top) ** 2 + (bottom - form.bottom) ** 2) / _BAND_SPREAD**2)


@inner
def _next_best(shapes: Floats, outputs: Ints, under: float) -> float:
    best = IMPOSSIBLE
    for output in outputs:
        if output >= 0 and best < shapes[output] < under:
            best = shapes[output]
    return best


@inner
def _first_stage(shapes: Floats, outputs: Ints, best_at: Floats, cover: Ints, margin: float, floor: float) -> float:
    """The least shape ratio that is worth matching: near the best that the cover's worst-explained piece has."""
    worst = least = np.inf
    for p in cover:
        worst = min(worst, best_at[p])
    for _ in range(_MOST_RIVALS):
        following = _next_best(shapes, outputs, least)
        if following < max(worst - margin, floor + _MOST_GAIN):
            break
        least = following
    return least if margin < np.inf else IMPOSSIBLE


@inner
def _cover_facts(pieces: np.ndarray, cover: Ints, ink_price: float, letter: np.record) -> None:
    letter.x0 = letter.y0 = letter.left = np.inf
    letter.x1 = letter.y1 = letter.right = -np.inf
    letter.loose = letter.ink = letter.worth = 0.0
    letter.first, letter.mask = len(pieces), 0
    for p in cover:
        letter.first = min(letter.first, p)
    for p in cover:
        piece = pieces[p]
        letter.x0, letter.x1 = min(letter.x0, piece.x0), max(letter.x1, piece.x1)
        letter.y0, letter.y1 = min(letter.y0, piece.y0), max(letter.y1, piece.y1)
        letter.left, letter.right = min(letter.left, piece.left), max(letter.right, piece.right)
        letter.loose, letter.ink = letter.loose + piece.loose, letter.ink + piece.ink
        letter.worth += ink_price * (piece.ink if piece.joints else min(piece.ink, _MOST_WORTH))
        letter.mask |= 1 << min(p - letter.first, 62)
