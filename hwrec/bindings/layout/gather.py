"""Gathers the curves of one cover, as the layout binding sees them."""

from typing import NamedTuple

from hwrec.arrays import Floats, Ints
from hwrec.bindings.layout.records import Stock
from hwrec.bindings.meet import Line
from hwrec.geometry.trace import Trace
from hwrec.kernels import inner

MOST_SEGMENTS, MOST_CURVES = 160, 1500  # in one symbol
RETRACE, RETRACE_PRICE = 0.1, 1 / 3  # ink so many letter heights from ink that runs along it is absorbed at this share
LANES = 8  # curves are weighed in whole vectors, since the odd ones would take as long as all the rest
UNFIT = -1e5  # bits, for a curve that is not of a kind
_ALONG = 0.6  # the cosine from which two segments run along each other
_NEXT_SEGMENTS = 2  # so near on a path, ink that runs the same way is no retrace


class Gathered(NamedTuple):
    """The cover's segments are lined up, path after path."""

    segments: Ints  # (segments, 2): the first cut and the middle sample
    paid: Floats  # (segments + 1,): the running length of ink that is priced if no part takes it
    spans: Ints  # (curves, 5): first segment, end segment, curve of the chart, first sample, last sample
    places: Floats  # (6, curves): each one's binding value, after FOLD
    savings: Floats  # (kinds, curves)
    inks: Floats  # (curves,): each one's share of `paid`


@inner
def gather(
    stock: Stock, cover: Ints, frame: tuple[float, float, float, float, float], into: Gathered
) -> tuple[int, int]:
    """Returns the numbers of curves and of segments. A cover with too much ink has none."""
    (_, cuts, _, _), (firsts, ends, _, _), pieces, _ = stock
    segments, paid, spans, _, _, _ = into
    paid[0] = 0.0
    count = curves = done = 0
    while True:
        first = last = len(cuts)
        for p in cover:
            if done <= pieces[p].first < min(first, pieces[p].last):
                first, last = pieces[p].first, pieces[p].last
        if first == len(cuts):
            break
        for _ in range(len(cover)):  # pieces that follow on along their path
            for p in cover:
                last = pieces[p].last if pieces[p].first == last else last
        if count + last - first > MOST_SEGMENTS:
            return 0, 0
        for c in range(first, last):
            for curve in range(firsts[c], firsts[c + 1]):
                if ends[curve] <= last and curves < MOST_CURVES:
                    a, b = cuts[c].sample, cuts[ends[curve]].sample
                    spans[curves, 0], spans[curves, 1], spans[curves, 2] = count, count + ends[curve] - c, curve
                    spans[curves, 3], spans[curves, 4] = a, b
                    curves += 1
            segments[count, 0], segments[count, 1] = c, (cuts[c].sample + cuts[c + 1].sample) // 2
            count += 1
        done = last
    _price_ink(stock.trace, segments[:count], paid)
    _tabulate_curves(stock, frame, curves, into)
    return curves, count


@inner
def _price_ink(trace: Trace, segments: Ints, paid: Floats) -> None:
    (samples, cuts, _, step), count = trace, len(segments)
    for i in range(count):
        c, s, share = segments[i, 0], segments[i, 1], 1.0
        dx, dy = samples[s + 1, 0] - samples[s, 0], samples[s + 1, 1] - samples[s, 1]
        for j in range(count):
            t = segments[j, 1]
            if (samples[t, 0] - samples[s, 0]) ** 2 + (samples[t, 1] - samples[s, 1]) ** 2 < RETRACE**2 and i != j:
                along = dx * (samples[t + 1, 0] - samples[t, 0]) + dy * (samples[t + 1, 1] - samples[t, 1])
                if along < -_ALONG * step**2 or (along > _ALONG * step**2 and abs(i - j) > _NEXT_SEGMENTS):
                    share = RETRACE_PRICE
        paid[i + 1] = paid[i] + share * step * (cuts[c + 1].sample - cuts[c].sample)


@inner
def _tabulate_curves(
    stock: Stock, frame: tuple[float, float, float, float, float], curves: int, into: Gathered
) -> None:
    """Fills in the places, savings and inks, up to a whole vector."""
    samples, (_, paid, spans, places, savings, inks) = stock.trace.samples, into
    for c in range(curves):
        a, b = spans[c, 3], spans[c, 4]
        for axis in range(2):
            start, end, scale = samples[a, axis], samples[b, axis], 1 / frame[2 + axis]
            middle = (samples[(a + b) // 2, axis] + samples[(a + b + 1) // 2, axis]) / 2
            places[axis, c] = (middle - frame[axis]) * scale
            places[2 + axis, c], places[4 + axis, c] = (start + end - 2 * frame[axis]) * scale, (end - start) * scale
        inks[c] = paid[spans[c, 1]] - paid[spans[c, 0]]
    for kind in range(len(savings)):
        for c in range(curves + LANES):
            savings[kind, c] = max(stock.curves.savings[spans[c, 2], kind], UNFIT) if c < curves else UNFIT


@inner
def chord(samples: Floats, span: Ints) -> Line:
    """`span` is a row of Gathered.spans."""
    return samples[span[3], 0], samples[span[3], 1], samples[span[4], 0], samples[span[4], 1]
