"""Gathers the curves of one cover, as the layout binding sees them."""

from typing import NamedTuple

from hwrec.arrays import Floats, Ints
from hwrec.bindings.layout.records import Stock
from hwrec.bindings.meet import Line
from hwrec.bindings.run import sample_at
from hwrec.kernels import inner

MOST_SEGMENTS, MOST_CURVES = 160, 1500  # in one symbol
RETRACE, RETRACE_PRICE = 0.1, 1 / 3  # ink so many letter heights from ink that runs along it is absorbed at this share
_ALONG = 0.6  # the cosine from which two segments run along each other
_NEXT_SEGMENTS = 2  # so near on a path, ink that runs the same way is no retrace


class Gathered(NamedTuple):
    """The cover's segments are lined up, path after path."""

    segments: Ints  # (segments, 2): the first cut and the middle sample
    paid: Floats  # (segments + 1,): the running length of ink that is priced if no part takes it
    spans: Ints  # (curves, 5): first segment, end segment, curve of the chart, first sample, last sample
    places: Floats  # (6, curves): each one's binding value


@inner
def gather(
    stock: Stock, cover: Ints, frame: tuple[float, float, float, float, float], into: Gathered
) -> tuple[int, int]:
    """Returns the numbers of curves and of segments. A cover with too much ink has none."""
    (samples, cuts, _, step), (firsts, ends, _, _), pieces, _ = stock
    segments, paid, spans, places = into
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
                    for point in range(3):
                        x, y = sample_at(samples, a + (b - a) * point / 2)
                        places[2 * point, curves] = (x - frame[0]) / frame[2]
                        places[2 * point + 1, curves] = (y - frame[1]) / frame[3]
                    curves += 1
            segments[count, 0], segments[count, 1] = c, (cuts[c].sample + cuts[c + 1].sample) // 2
            count += 1
        done = last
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
    return curves, count


@inner
def chord(samples: Floats, span: Ints) -> Line:
    """`span` is a row of Gathered.spans."""
    return samples[span[3], 0], samples[span[3], 1], samples[span[4], 0], samples[span[4], 1]
