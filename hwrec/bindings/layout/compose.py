"""The `layout` kernel: composes lines, arcs, dots and junctions into symbols.

A slot's binding value is the start, middle and end of its curve, in the frame of the whole cover.
"""

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.bindings.layout.energy import weigh_cover, weigh_parts, weigh_run, weigh_whole
from hwrec.bindings.layout.gather import gather
from hwrec.bindings.layout.match import Bench, assign, bench_for, shortlist
from hwrec.bindings.layout.records import BAR_GAP, BAR_WIDTH, LETTER, MOST_SLOTS, Forms, Matches, Search, Stock
from hwrec.geometry.covers import Covers
from hwrec.geometry.divisions import shortfalls_of
from hwrec.kernels import IMPOSSIBLE, allocating, inner, kernel
from hwrec.ratios.shape import frame_of

MOST_GAIN = 6.0  # bits by which the floor on a letter's saving lies under the floor on its shape ratio

_MOST_RIVALS = 5  # labels that the first stage passes on for a cover
_MOST_ON_COVER = 32  # symbols, on average
_BEHIND_BEST = 1.5  # margins by which a symbol may save less than another on the same cover
_JUNCTION_SLACK = 2.0  # bits that a form's junctions may save beyond what its layout implies
_WORTH_A_MATCH = 0.5  # bits: where the shape term knows a symbol, a further form must promise this much more
_CLOSE_FIT = 4.0  # bits of misfit for each slot: there, no further form is tried after one that fits so well
# Of its length: a bar with more ink is bent or hooked. In a cloud, a small hook may be a cross-bar that lost a link.
_BAR_INK, _CLOUD_BAR_INK = 1.2, 1.05
_LEAST_BAR = 0.55  # of the cover's height


@kernel
def compose_symbols(stock: Stock, covers: Covers, shapes: Floats, forms: Forms, search: Search) -> Matches:
    """The best derivation of each symbol on each cover. `shapes` is (covers, outputs), which may be none."""
    symbols = len(forms.form_starts) - 1
    capacity = min(symbols, _MOST_ON_COVER) * len(shapes) + symbols
    if search.margin == np.inf:  # nothing is pruned, so each ratio that is wanted may give a symbol
        for k in range(len(shapes)):
            for ratio in shapes[k]:
                capacity += ratio > IMPOSSIBLE
    found = Matches(
        np.empty(capacity, LETTER),
        np.empty((capacity, MOST_SLOTS), np.int32),
        np.empty((capacity * search.keeps_values, MOST_SLOTS, 6), np.float32),
    )
    bounds = _first_stage(covers, shapes, forms, search, stock)
    count = _match_covers(stock, covers, (shapes, bounds), forms, search, bench_for(stock), found)
    return Matches(found.letters[:count], found.slots[:count], found.values[:count])


@inner
def _match_covers(
    stock: Stock,
    covers: Covers,
    ratios: tuple[Floats, Floats],
    forms: Forms,
    search: Search,
    bench: Bench,
    found: Matches,
) -> int:
    """Fills `found`, and returns how many it holds. `ratios` are the shape ratios and their bounds."""
    (shapes, bounds), count = ratios, 0
    for k in range(len(shapes)):
        cover, least, is_ready = covers.members[covers.starts[k] : covers.starts[k + 1]], search.floor, False
        for symbol in range(len(search.allowed)):
            if not forms.forms[forms.form_starts[symbol]].slots:
                continue
            # A symbol's fitted forms come first, and share an output.
            output, last = forms.forms[forms.form_starts[symbol]].shape, forms.forms[forms.form_starts[symbol + 1] - 1]
            shape = float(shapes[k, output]) if output >= 0 and shapes[k, output] >= bounds[k, 1] else IMPOSSIBLE
            if count == len(found.letters) or not (search.allowed[symbol] and (shape > IMPOSSIBLE or last.shape < 0)):
                continue
            if not is_ready:
                is_ready = True
                _lay_out(stock, cover, forms.prices[int(stock.is_cloud)], bench)
                weigh_run(covers.settings[k], forms.prices[int(stock.is_cloud)], bench.trial[0])
            bench.trial[0].cover, bench.trial[0].symbol, found.letters[count].saving = k, symbol, least
            _match_symbol(stock, forms, (shape, bounds[k, 0]), bench, found, count)
            if found.letters[count].saving > least:
                least = max(least, found.letters[count].saving - _BEHIND_BEST * search.margin)
                count += 1
    return count


@allocating
def _first_stage(covers: Covers, shapes: Floats, forms: Forms, search: Search, stock: Stock) -> Floats:
    """For each cover, its best shape ratio and the least that is worth matching.

    That is near the best which the cover's worst-explained piece has in any cover, and near the best division.
    """
    outputs, best_at = np.empty(len(search.allowed), np.int64), np.empty(len(stock.pieces))
    bounds, foretold = np.empty((len(shapes), 2)), np.empty(len(shapes))
    price = forms.prices[int(stock.is_cloud)]
    for symbol in range(len(outputs)):
        outputs[symbol] = forms.forms[forms.form_starts[symbol]].shape if search.allowed[symbol] else -1
    for p in range(len(best_at)):
        best_at[p] = IMPOSSIBLE
    for k in range(len(shapes)):
        bounds[k, 0], bounds[k, 1] = _next_best(shapes[k], outputs, np.inf), search.floor + MOST_GAIN
        foretold[k] = price.shape * bounds[k, 0]
        for p in covers.members[covers.starts[k] : covers.starts[k + 1]]:
            best_at[p] = max(best_at[p], bounds[k, 0])
    if search.shortfall < np.inf:
        shortfalls = shortfalls_of(covers.starts, covers.members, foretold, price.ink, stock.pieces, search.shortfall)
        for k in range(len(shapes)):
            bounds[k, 1] = max(bounds[k, 1], bounds[k, 0] + shortfalls[k] - search.shortfall)
    for k in range(len(shapes)):
        worst = least = np.inf
        for p in covers.members[covers.starts[k] : covers.starts[k + 1]]:
            worst = min(worst, best_at[p])
        bar = max(worst - search.margin, bounds[k, 1])
        for _ in range(_MOST_RIVALS if bounds[k, 0] >= bar else 0):
            following = _next_best(shapes[k], outputs, least)
            if following < bar:
                break
            least = following
        bounds[k, 1] = least if search.margin < np.inf else IMPOSSIBLE
    return bounds


@inner
def _next_best(shapes: Floats, outputs: Ints, under: float) -> float:
    best = IMPOSSIBLE
    for output in outputs:
        if output >= 0 and best < shapes[output] < under:
            best = shapes[output]
    return best


@kernel
def measure_covers(stock: Stock, covers: Covers, first: int, prices: np.ndarray, letters: np.ndarray) -> None:
    """Fills in what does not depend on the symbol, for letters on the covers from `first` on."""
    for k in range(first, first + len(letters)):
        letters[k - first].cover = k
        cover = covers.members[covers.starts[k] : covers.starts[k + 1]]
        _measure(stock, cover, prices[int(stock.is_cloud)], letters[k - first])


@inner
def _measure(
    stock: Stock, cover: Ints, price: np.record, letter: np.record
) -> tuple[float, float, float, float, float]:
    frame = frame_of(stock.trace.samples, stock.trace.cuts, stock.pieces, cover)
    weigh_cover(stock.pieces, cover, price, letter)
    letter.x, letter.unit, letter.slant = frame[0], frame[2], frame[4]
    return frame


@inner
def _lay_out(stock: Stock, cover: Ints, price: np.record, bench: Bench) -> None:
    """Readies the bench for one cover."""
    letter = bench.trial[0]
    frame = _measure(stock, cover, price, letter)
    bench.cover[0].curves, bench.cover[0].segments = gather(stock, cover, frame, bench.gathered)
    bench.cover[0].first_piece, bench.cover[0].is_bars = cover[0], _is_bars(stock, cover, letter.y1 - letter.y0)


@inner
def _is_bars(stock: Stock, cover: Ints, height: float) -> bool:
    """Whether the ink is nothing but upright strokes that stand apart, which lacks all that would make them one."""
    pieces, most_ink = stock.pieces, _CLOUD_BAR_INK if stock.is_cloud else _BAR_INK
    for p in cover:
        piece = pieces[p]
        tall, wide = piece.y1 - piece.y0, piece.x1 - piece.x0
        is_straight = piece.ink**2 < most_ink**2 * (tall**2 + wide**2) and piece.right - piece.left < BAR_WIDTH * tall
        if piece.joints or not is_straight or tall < _LEAST_BAR * height:
            return False
        for q in cover:
            if q != p and max(pieces[q].left - piece.right, piece.left - pieces[q].right) < BAR_GAP * height:
                return False
    return len(cover) > 1


@inner
def _match_symbol(
    stock: Stock, forms: Forms, shapes: tuple[float, float], bench: Bench, found: Matches, place: int
) -> None:
    """Tries the forms of the bench's symbol, and keeps at `place` one that saves more than what is there.

    `shapes` are the symbol's shape ratio, IMPOSSIBLE if the first stage has dropped it, and the best of any symbol.
    """
    price, trial, best = forms.prices[int(stock.is_cloud)], bench.trial[0], found.letters[place]
    is_settled = shapes[0] == IMPOSSIBLE
    for f in range(forms.form_starts[trial.symbol], forms.form_starts[trial.symbol + 1]):
        form = forms.forms[f]
        if not form.slots or (form.shape >= 0 and is_settled) or (bench.cover[0].is_bars and not form.is_bars):
            continue
        weigh_whole(
            form, shapes[0] if form.shape >= 0 else shapes[1], stock.pieces[bench.cover[0].first_piece], price, trial
        )
        bar = best.saving + (_WORTH_A_MATCH if form.shape >= 0 else 0.0)
        needed = (bar - trial.saving) / price.parts + trial.loose - _JUNCTION_SLACK
        if not shortlist(form, forms, price, needed, bench):
            continue
        if not assign(form, forms.slots, price, needed, bench):
            continue
        weigh_parts(form, forms, stock, bench, trial)
        if trial.saving > best.saving:
            trial.form, is_settled = f, trial.misfit < _CLOSE_FIT * form.slots
            found.letters[place] = trial
            _point_back(form, bench, found, place)


@inner
def _point_back(form: np.record, bench: Bench, found: Matches, place: int) -> None:
    picks, gathered = bench.options.picks, bench.gathered
    for j in range(MOST_SLOTS):
        column = bench.options.columns[j, picks[j]] if j < form.slots and picks[j] >= 0 else -1
        found.slots[place, j] = gathered.spans[column // 2, 2] if column >= 0 else -1
        places, c, way = gathered.places, column // 2, 1 - column % 2 * 2  # backward, the ends change places
        for axis in range(2 if len(found.values) else 0):
            middle, both, chord = places[axis, c], places[2 + axis, c], way * places[4 + axis, c]
            for point, value in enumerate(((both - chord) / 2, 1.0 * middle, (both + chord) / 2)):
                found.values[place, j, 2 * point + axis] = value if column >= 0 else np.nan
