"""The `layout` binding: composes lines, arcs, dots and junctions into symbols.

A rule, here a form, has a slot for each of its curves. A slot's binding value is the start, middle and end of the
curve in the frame of the whole cover. The best choice of disjoint curves is found exactly, by dynamic programming
over (place along the ink, slots filled).
"""

import math

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.bindings.meet import Line, meet_energy, meet_values
from hwrec.bindings.run import sample_at
from hwrec.bindings.shape import frame_of
from hwrec.kernels import IMPOSSIBLE, inner, kernel

MOST_SLOTS = 8


def _record(**names: str) -> np.dtype:
    return np.dtype([(name, kind) for kind, listed in names.items() for name in listed.split()], align=True)


# `shape` is the form's output of the perceptron, or -1; `given` takes back the junction energy that its layout implies.
FORM = _record(i8="first_slot slots shape", f8="prior given top bottom", bool="is_mark")
# The junction rules first_meet:last_meet may join a slot to the next. `peak` is log2 Q/P* at the mean.
SLOT = _record(i8="kind first_meet last_meet", f8="peak", bool="is_optional")
PRICES = _record(f8="missing absorbed label placement ink shape parts")
# Up to `saving`, the shares of a symbol's energy; `curves` and `meets` are its parts' own, `loose` its pieces' own.
LETTER = _record(
    i8="cover symbol form first mask",
    f8="prior layout missing absorbed curves meets loose shape band worth saving misfit ink "
    "x0 y0 x1 y1 left right x unit slant",
    bool="is_mark",
)

_MOST_SEGMENTS, _MOST_CURVES = 160, 1500  # in one symbol
_MOST_RIVALS = 5  # labels that the first stage passes on for a cover
_SLOT_BEAM = 24.0  # bits behind a slot's best curve
_RETRACE = 0.08  # letter heights: ink this near other ink is absorbed at a third of the price
_MOST_WORTH = 3.0  # letter heights of one piece that count as explained, so that no letter wins by taking a rule line
_BAND_SPREAD = 0.14  # letter heights
_UNTRAINED_SHAPE, _UNTRAINED_SLOPE = 7.0, 0.45  # the shape ratio foreseen for a perfect fit, and its fall with misfit
_MEMO = 512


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
    capacity = min(symbols, _MOST_RIVALS + 3) * (len(starts) - 1) + symbols
    letters, chosen = np.empty(capacity, LETTER), np.empty((capacity, MOST_SLOTS), np.int64)
    bound = np.empty((capacity, MOST_SLOTS, 6), np.float32)
    spans, places = np.empty((_MOST_CURVES, 3), np.int64), np.empty((6, 2 * _MOST_CURVES), np.float32)
    paid, squares = np.empty(_MOST_SEGMENTS + 1), np.empty(2 * _MOST_CURVES, np.float32)
    options, gains = np.empty((MOST_SLOTS, _MOST_CURVES), np.int64), np.empty((MOST_SLOTS, _MOST_CURVES))
    fits, counts = np.empty((MOST_SLOTS, _MOST_CURVES)), np.empty(MOST_SLOTS, np.int64)
    table = np.empty((_MOST_SEGMENTS + 1) << MOST_SLOTS)
    came_by = np.empty((_MOST_SEGMENTS + 1) << MOST_SLOTS, np.int64)
    picks, scratch = np.empty(MOST_SLOTS, np.int64), np.empty((_MOST_SEGMENTS, 2), np.int64)
    junction_keys, junction_energies = np.empty(_MEMO, np.int64), np.empty(_MEMO)
    for i in range(_MEMO):
        junction_keys[i] = -1
    count = 0
    for k in range(len(starts) - 1):
        cover = members[starts[k] : starts[k + 1]]
        best_shape, least_shape = _first_stage(shapes[k], form_starts, forms, allowed, margin, floor)
        curves = segments = -1
        x = y = unit_x = unit_y = slant = 0.0
        for symbol in range(symbols):
            if not allowed[symbol] or count == capacity:
                continue
            letter = letters[count]
            letter.saving = floor
            for f in range(form_starts[symbol], form_starts[symbol + 1]):
                form = forms[f]
                if form.shape >= 0 and shapes[k, form.shape] < least_shape:
                    continue
                if curves < 0:
                    x, y, unit_x, unit_y, slant = frame_of(samples, cuts, pieces, cover)
                    curves, segments = _gather(samples, cuts, step, firsts, ends, pieces, cover, spans, paid, scratch)
                    _place(samples, cuts, ends, spans, scratch, curves, x, y, unit_x, unit_y, places)
                if letter.saving == floor:
                    _cover_facts(pieces, cover, price.ink, letter)
                band = 0.0
                if form.shape < 0:
                    middle, size = pieces[cover[0]].middle, pieces[cover[0]].size
                    top, bottom = (letter.y0 - middle) / size + 0.5, (letter.y1 - middle) / size + 0.5
                    band = -3 * math.log2(
                        1 + ((top - form.top) ** 2 + (bottom - form.bottom) ** 2) / _BAND_SPREAD**2 / 4
                    )
                shape = shapes[k, form.shape] if form.shape >= 0 else max(best_shape, _UNTRAINED_SHAPE)
                outside = price.label - price.placement + letter.worth + band + price.shape * shape
                needed = (letter.saving - outside) / price.parts + letter.loose - form.prior
                unused = price.absorbed * paid[segments]
                if not _shortlist(
                    form, slots, gaussians, savings, spans, places, paid, curves, price, needed, unused,
                    squares, options, gains, fits, counts,
                ):  # fmt: skip
                    continue
                if _assign(form, slots, spans, options, gains, counts, segments, price.missing, table, came_by, picks):
                    continue

                layout, missing, grown, met, misfit = form.given, 0.0, 0.0, 0.0, 0.0
                for j in range(form.slots):
                    slot = slots[form.first_slot + j]
                    if picks[j] < 0:
                        missing -= price.missing
                        continue
                    column = options[j, picks[j]]
                    layout, misfit = layout + fits[j, picks[j]], misfit + slot.peak - fits[j, picks[j]]
                    grown += savings[spans[column // 2, 2], slot.kind]
                    unused -= price.absorbed * (paid[spans[column // 2, 1]] - paid[spans[column // 2, 0]])
                    if slot.last_meet > slot.first_meet:
                        one, other = spans[column // 2], spans[options[j + 1, picks[j + 1]] // 2]
                        # A junction is composed once, and then serves every form and cover that asks for it.
                        key = (one[2] * len(ends) + other[2]) * len(meets) + slot.first_meet
                        if junction_keys[key % _MEMO] != key:
                            a, b = (
                                _chord(samples, cuts, ends, one, scratch),
                                _chord(samples, cuts, ends, other, scratch),
                            )
                            energy = IMPOSSIBLE
                            for rule in meets[slot.first_meet : slot.last_meet]:
                                gap, angle, offset, _, _ = meet_values(a, b, rule.first_at_end, rule.second_at_end)
                                energy = max(energy, meet_energy(rule, gap, angle, offset))
                            junction_keys[key % _MEMO], junction_energies[key % _MEMO] = key, energy
                        met += junction_energies[key % _MEMO]
                misfit += unused - missing
                if form.shape < 0:
                    shape -= _UNTRAINED_SLOPE * misfit
                    outside -= price.shape * _UNTRAINED_SLOPE * misfit
                saving = outside + price.parts * (form.prior + layout + missing - unused + grown + met - letter.loose)
                if saving <= letter.saving or met < IMPOSSIBLE / 2:
                    continue
                letter.cover, letter.symbol, letter.form, letter.is_mark = k, symbol, f, form.is_mark
                letter.prior, letter.layout, letter.missing, letter.absorbed = form.prior, layout, missing, -unused
                letter.curves, letter.meets, letter.shape, letter.band = grown, met, price.shape * shape, band
                letter.saving, letter.misfit = saving, misfit
                letter.x, letter.unit, letter.slant = x, unit_x, slant
                for j in range(MOST_SLOTS):
                    column = options[j, picks[j]] if j < form.slots and picks[j] >= 0 else -2
                    chosen[count, j] = spans[column // 2, 2] if column >= 0 else -1
                    for axis in range(6):
                        bound[count, j, axis] = places[axis, column] if column >= 0 else np.nan
            count += letter.saving > floor
    return letters[:count], chosen[:count], bound[:count]


@inner
def _first_stage(
    shapes: Floats, form_starts: Ints, forms: np.ndarray, allowed: Flags, margin: float, floor: float
) -> tuple[float, float]:
    """The best shape ratio among allowed symbols, and the least that is worth matching."""
    best, least = IMPOSSIBLE, np.inf
    for rank in range(_MOST_RIVALS if len(shapes) else 0):
        following = IMPOSSIBLE
        for symbol in range(len(allowed)):
            output = forms[form_starts[symbol]].shape
            if allowed[symbol] and output >= 0 and following < shapes[output] < least:
                following = shapes[output]
        best = following if rank == 0 else best
        if following < max(best - margin, floor + 6):
            break
        least = following
    return best, least if margin < np.inf else IMPOSSIBLE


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


@inner
def _gather(
    samples: Floats,
    cuts: np.ndarray,
    step: float,
    firsts: Ints,
    ends: Ints,
    pieces: np.ndarray,
    cover: Ints,
    spans: Ints,
    paid: Floats,
    segment_cuts: Ints,
) -> tuple[int, int]:
    """Lines a cover's segments up, and lists its curves as (first segment, end segment, curve).

    Fills `segment_cuts` with each segment's first cut and middle sample, and `paid` with the running length of ink
    that is priced if no part takes it. Returns the numbers of curves and segments; too much ink has none.
    """
    paid[0] = 0.0
    segments = curves = done = 0
    while True:
        first = last = len(cuts)
        for p in cover:
            if done <= pieces[p].first < first:
                first, last = pieces[p].first, pieces[p].last
        if first == len(cuts):
            break
        for _ in cover:
            for p in cover:
                last = pieces[p].last if pieces[p].first == last else last
        if segments + last - first > _MOST_SEGMENTS:
            return 0, 0
        for c in range(first, last):
            for curve in range(firsts[c], firsts[c + 1]):
                if ends[curve] <= last and curves < _MOST_CURVES:
                    spans[curves, 0], spans[curves, 1], spans[curves, 2] = segments, segments + ends[curve] - c, curve
                    curves += 1
            segment_cuts[segments, 0], segment_cuts[segments, 1] = c, (cuts[c].sample + cuts[c + 1].sample) // 2
            segments += 1
        done = last
    for i in range(segments):
        c, s, share = segment_cuts[i, 0], segment_cuts[i, 1], 1.0
        dx, dy = samples[s + 1, 0] - samples[s, 0], samples[s + 1, 1] - samples[s, 1]
        for j in range(segments):
            t = segment_cuts[j, 1]
            ox, oy = samples[t, 0] - samples[s, 0], samples[t, 1] - samples[s, 1]
            if ox * ox + oy * oy < 1.7 * _RETRACE**2 and i != j:
                along = dx * (samples[t + 1, 0] - samples[t, 0]) + dy * (samples[t + 1, 1] - samples[t, 1])
                if along < -0.6 * step**2 or (along > 0.6 * step**2 and abs(i - j) > 2):
                    share = 1 / 3
        paid[i + 1] = paid[i] + share * step * (cuts[c + 1].sample - cuts[c].sample)
    return curves, segments


@inner
def _chord(samples: Floats, cuts: np.ndarray, ends: Ints, span: Ints, segment_cuts: Ints) -> Line:
    a, b = cuts[segment_cuts[span[0], 0]].sample, cuts[ends[span[2]]].sample
    return samples[a, 0], samples[a, 1], samples[b, 0], samples[b, 1]


@inner
def _place(
    samples: Floats,
    cuts: np.ndarray,
    ends: Ints,
    spans: Ints,
    segment_cuts: Ints,
    curves: int,
    x: float,
    y: float,
    unit_x: float,
    unit_y: float,
    places: Floats,
) -> None:
    """Column 2c of `places` gets curve c's binding value, and the next column the same from its other end."""
    for c in range(curves):
        a, b = cuts[segment_cuts[spans[c, 0], 0]].sample, cuts[ends[spans[c, 2]]].sample
        for point in range(3):
            px, py = sample_at(samples, a + (b - a) * point / 2)
            places[2 * point, 2 * c] = places[4 - 2 * point, 2 * c + 1] = (px - x) / unit_x
            places[2 * point + 1, 2 * c] = places[5 - 2 * point, 2 * c + 1] = (py - y) / unit_y


@inner
def _shortlist(
    form: np.record,
    slots: np.ndarray,
    gaussians: Floats,
    savings: Floats,
    spans: Ints,
    places: Floats,
    paid: Floats,
    curves: int,
    price: np.record,
    needed: float,
    unused: float,
    squares: Floats,
    options: Ints,
    gains: Floats,
    fits: Floats,
    counts: Ints,
) -> bool:
    """Lists the curves that are worth a place in each slot. False as soon as the form cannot save `needed` bits."""
    hope, hope_with_ink = _JUNCTION_SLACK, _JUNCTION_SLACK - unused
    for j in range(form.slots):
        hope += slots[form.first_slot + j].peak - _LEAST_CURVE_COST
    p0, p1, p2, p3, p4, p5 = places[0], places[1], places[2], places[3], places[4], places[5]
    for j in range(form.slots):
        slot, w = slots[form.first_slot + j], gaussians[form.first_slot + j]
        w00, w10, w11, w20, w21, w22 = w[0, 0], w[1, 0], w[1, 1], w[2, 0], w[2, 1], w[2, 2]
        w30, w31, w32, w33 = w[3, 0], w[3, 1], w[3, 2], w[3, 3]
        w40, w41, w42, w43, w44 = w[4, 0], w[4, 1], w[4, 2], w[4, 3], w[4, 4]
        w50, w51, w52, w53, w54, w55 = w[5, 0], w[5, 1], w[5, 2], w[5, 3], w[5, 4], w[5, 5]
        m0, m1, m2, m3, m4, m5 = w[6, 0], w[6, 1], w[6, 2], w[6, 3], w[6, 4], w[6, 5]
        for c in range(2 * curves):  # spelled out, so that it compiles to vector instructions
            z0 = w00 * p0[c] - m0
            z1 = w10 * p0[c] + w11 * p1[c] - m1
            z2 = w20 * p0[c] + w21 * p1[c] + w22 * p2[c] - m2
            z3 = w30 * p0[c] + w31 * p1[c] + w32 * p2[c] + w33 * p3[c] - m3
            z4 = w40 * p0[c] + w41 * p1[c] + w42 * p2[c] + w43 * p3[c] + w44 * p4[c] - m4
            z5 = w50 * p0[c] + w51 * p1[c] + w52 * p2[c] + w53 * p3[c] + w54 * p4[c] + w55 * p5[c] - m5
            squares[c] = z0 * z0 + z1 * z1 + z2 * z2 + z3 * z3 + z4 * z4 + z5 * z5
        best = best_alone = -price.missing if slot.is_optional and form.slots > 1 else IMPOSSIBLE / 2
        count = 0
        for c in range(curves):
            square = min(squares[2 * c], squares[2 * c + 1])
            if square > _MOST_SQUARE:
                continue
            fit = slot.peak - square / (2 * math.log(2))
            alone = fit + savings[spans[c, 2], slot.kind]
            gain = alone + price.absorbed * (paid[spans[c, 1]] - paid[spans[c, 0]])
            if gain > best - _SLOT_BEAM:
                best, best_alone = max(best, gain), max(best_alone, alone)
                options[j, count], gains[j, count], fits[j, count] = 2 * c + (square < squares[2 * c]), gain, fit
                count += 1
        counts[j] = count
        hope, hope_with_ink = hope + best_alone - slot.peak + _LEAST_CURVE_COST, hope_with_ink + best
        if hope < needed:
            return False
    return hope_with_ink >= needed


_JUNCTION_SLACK = 3.0  # bits that a form's junctions may save beyond what its layout implies
_LEAST_CURVE_COST = 8.0  # bits: a curve pays at least for its first point
_MOST_SQUARE = 80.0  # the support of a slot, as a squared distance in spreads


@inner
def _assign(
    form: np.record,
    slots: np.ndarray,
    spans: Ints,
    options: Ints,
    gains: Floats,
    counts: Ints,
    segments: int,
    missing: float,
    table: Floats,
    came_by: Ints,
    picks: Ints,
) -> bool:
    """Fills `picks` with each slot's option, or -1 for the one slot that may stay empty. True if there is no way."""
    size = 1 << form.slots
    for i in range((segments + 1) * size):
        table[i] = IMPOSSIBLE
    table[0] = 0.0
    for j in range(form.slots):
        picks[j] = 0
    for place in range(segments):
        here = place * size
        for filled in range(size):
            if table[here + filled] <= IMPOSSIBLE:
                continue
            value = table[here + filled]
            if value >= table[here + size + filled]:
                table[here + size + filled], came_by[here + size + filled] = value, -1
            for j in range(form.slots):
                if filled >> j & 1:
                    continue
                option = picks[j]
                while option < counts[j] and spans[options[j, option] // 2, 0] == place:
                    target = spans[options[j, option] // 2, 1] * size + (filled | 1 << j)
                    if value + gains[j, option] > table[target]:
                        table[target], came_by[target] = value + gains[j, option], option * MOST_SLOTS + j
                    option += 1
        for j in range(form.slots):
            while picks[j] < counts[j] and spans[options[j, picks[j]] // 2, 0] == place:
                picks[j] += 1

    place, filled = segments, size - 1
    best = table[place * size + filled]
    for j in range(form.slots):
        picks[j] = -1
        value = table[place * size + (size - 1 ^ 1 << j)] - missing
        if slots[form.first_slot + j].is_optional and form.slots > 1 and value > best:
            best, filled = value, size - 1 ^ 1 << j
    if best < IMPOSSIBLE / 2:
        return True
    while filled:
        way = came_by[place * size + filled]
        if way < 0:
            place -= 1
        else:
            j = way % MOST_SLOTS
            picks[j] = way // MOST_SLOTS
            place, filled = spans[options[j, picks[j]] // 2, 0], filled ^ 1 << j
    return False
