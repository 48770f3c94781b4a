"""The energy of a symbol. It is worked out here alone; trees print the shares that this leaves in the record."""

import math
from typing import Any

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.bindings.layout.gather import chord
from hwrec.bindings.layout.match import Bench
from hwrec.bindings.layout.records import Forms, Stock
from hwrec.bindings.meet import meet_energy, meet_values
from hwrec.kernels import IMPOSSIBLE, inner
from hwrec.ratios.setting import SPACE, WORTH

_MOST_WORTH = 3.0  # letter heights of one piece that count as explained, so that no letter wins by taking a rule line
_BAND_SPREAD, _BAND_BITS = 0.28, 3.0  # letter heights; and bits for each doubling of the squared distance in those
UNTRAINED_SHAPE, UNTRAINED_SLOPE = 7.0, 0.45  # the shape ratio foreseen for a perfect fit, and its fall with misfit


@inner
def weigh_cover(pieces: np.ndarray, cover: Ints, price: np.record, letter: np.record) -> None:
    """What is the same for every symbol on a cover."""
    letter.x0 = letter.y0 = letter.left = np.inf
    letter.x1 = letter.y1 = letter.right = -np.inf
    letter.loose = letter.ink = letter.worth = 0.0
    letter.first, letter.mask, letter.placement = len(pieces), 0, -price.placement
    for p in cover:
        letter.first = min(letter.first, p)
    for p in cover:
        piece = pieces[p]
        letter.x0, letter.x1 = min(letter.x0, piece.x0), max(letter.x1, piece.x1)
        letter.y0, letter.y1 = min(letter.y0, piece.y0), max(letter.y1, piece.y1)
        letter.left, letter.right = min(letter.left, piece.left), max(letter.right, piece.right)
        letter.loose, letter.ink = letter.loose + piece.loose, letter.ink + piece.ink
        letter.worth += price.ink * (piece.ink if piece.joints else min(piece.ink, _MOST_WORTH))
        letter.mask |= 1 << min(p - letter.first, 62)


@inner
def band_bits(form: Any, piece: Any, y0: float, y1: float) -> float:
    """For lying from y0 to y1 between the guide lines near a piece, where no learned term has weighed that."""
    top, bottom = (y0 - piece.middle) / piece.size + 0.5, (y1 - piece.middle) / piece.size + 0.5
    return -_BAND_BITS * math.log2(1 + ((top - form.top) ** 2 + (bottom - form.bottom) ** 2) / _BAND_SPREAD**2)


@inner
def weigh_run(settings: Floats, price: np.record, letter: np.record) -> None:
    """Adds what the context term says of a cover, if it proposed the cover."""
    letter.space = 0.0
    if len(settings) > WORTH:
        letter.worth, letter.space = letter.worth + price.shape * settings[WORTH], settings[SPACE]


@inner
def weigh_whole(form: Any, shape: float, piece: np.record, price: Any, letter: Any) -> None:
    """The shares that need no parts, and in `saving` their sum.

    `shape` is the form's shape ratio or, if the shape term does not know the form, the best that it gives the cover.
    """
    letter.label, letter.band = price.label + price.parts * form.prior, 0.0
    if form.shape < 0:
        shape = max(shape, UNTRAINED_SHAPE)
        letter.band = band_bits(form, piece, letter.y0, letter.y1)
    letter.shape, letter.is_mark = price.shape * shape, form.is_mark
    letter.saving = letter.label + letter.placement + letter.worth + letter.band + letter.shape


@inner
def weigh_parts(form: Any, forms: Forms, stock: Stock, bench: Bench, letter: Any) -> None:
    """Adds the shares of the curves that `bench.options` has picked."""
    price, options = forms.prices[int(stock.is_cloud)], bench.options
    paid, spans = bench.gathered.paid, bench.gathered.spans
    layout, missing, parts, misfit, unused = form.given, 0.0, 0.0, 0.0, paid[bench.cover[0].segments]
    for j in range(form.slots):
        slot, pick = forms.slots[form.first_slot + j], options.picks[j]
        if pick < 0:
            missing += price.missing
            continue
        curve, fit = options.columns[j, pick] // 2, options.fits[j, pick]
        layout, misfit = layout + fit, misfit + slot.peak - fit
        parts += stock.curves.savings[spans[curve, 2], slot.kind]
        unused -= paid[spans[curve, 1]] - paid[spans[curve, 0]]
        if slot.last_meet > slot.first_meet:
            other = options.columns[j + 1, options.picks[j + 1]] // 2
            parts += _junction(stock, spans[curve], spans[other], slot, forms.meets, bench.junctions)
    letter.misfit = misfit + price.absorbed * unused + missing
    unforeseen = price.shape * UNTRAINED_SLOPE * letter.misfit if form.shape < 0 else 0.0
    letter.layout, letter.missing = price.parts * layout, -price.parts * missing
    letter.absorbed, letter.shape = -price.parts * price.absorbed * unused, letter.shape - unforeseen
    letter.saving += letter.layout + letter.missing + letter.absorbed - unforeseen
    letter.saving += price.parts * (parts - letter.loose)


@inner
def _junction(stock: Stock, one: Ints, other: Ints, slot: np.record, meets: np.ndarray, kept: Floats) -> float:
    """The energy of a junction. It is composed once, and then serves every form and cover that asks for it."""
    key = (one[2] * len(stock.curves.ends) + other[2]) * len(meets) + slot.first_meet
    place = key % len(kept)
    if kept[place, 0] != key:
        kept[place, 0], kept[place, 1] = key, IMPOSSIBLE
        a, b = chord(stock.trace.samples, one), chord(stock.trace.samples, other)
        for rule in meets[slot.first_meet : slot.last_meet]:
            gap, angle, offset, _, _ = meet_values(a, b, rule.first_at_end, rule.second_at_end)
            kept[place, 1] = max(kept[place, 1], meet_energy(rule, gap, angle, offset))
    return kept[place, 1]
