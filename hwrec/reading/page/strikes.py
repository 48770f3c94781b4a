"""Decides which words are struck through or scratched out."""

from statistics import fmean

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.geometry.page.sheet import Sheet
from hwrec.geometry.trace import trace_row
from hwrec.reading.row_reader import RowReading

_BINS, _SHARE = 10, 0.8  # a word is struck if loose ink crosses this share of its width
_SCRATCH_SHARE = 0.6
_BAND = 0.12  # of its height, at the top and at the bottom, where a line is a bar or an underline
_LEAST_STRIKE = 0.6  # letter heights of ink
_MOSTLY = 0.5  # of a path
_LEAST_WIDTH = 0.9  # a short word is struck by a line at least as long as it is high, not by a stray bar of its own


def struck_words(reading: RowReading, is_loose: Flags) -> list[bool]:
    """For each word of a row, whether the row's loose pieces strike it."""
    chart = reading.chart
    inks = chart.pieces["ink"]
    if chart.accents:  # strands are short, so a strike is many. Joins are loose too, but only here and there
        members = chart.pieces["member"]
        whole, left = np.bincount(members, inks)[members], np.bincount(members, inks * is_loose)[members]
        is_loose, inks = left > _MOSTLY * whole, whole
    loose = chart.pieces[is_loose & (inks > _LEAST_STRIKE)]
    if not len(loose):
        return [False] * len(reading.words)
    ends: Ints = chart.trace.cuts["sample"][np.stack([loose["first"], loose["last"]], axis=1)]
    samples = np.concatenate([chart.trace.samples[first : last + 1] for first, last in ends.tolist()])
    return [_crossed(chart.letters[word], samples, _LEAST_WIDTH) >= _SHARE for word in reading.words]


def scratch_out(sheet: Sheet, rows: list[RowReading], struck: list[list[bool]], scratches: Ints) -> Flags:
    """Marks in `struck` the words that lie under scratches. Returns, for each scratch, whether it is on such a word."""
    outlines = sheet.sketch.outlines
    row_of = np.concatenate([np.full(len(reading.chart.row.members), k) for k, reading in enumerate(rows)])
    centres = outlines[np.concatenate([reading.chart.row.members for reading in rows])].mean(axis=1)
    nearest = np.array([row_of[abs(centres - outlines[path].mean(axis=0)).sum(axis=1).argmin()] for path in scratches])
    is_used = np.zeros(len(scratches), bool)
    for k in np.unique(nearest).tolist():
        chart, own = rows[k].chart, np.flatnonzero(nearest == k)
        traces = [trace_row(sheet.paths, chart.row._replace(members=scratches[[s]])).samples for s in own]
        for place, word in enumerate(rows[k].words):
            if _crossed(chart.letters[word], np.concatenate(traces), 0.0) >= _SCRATCH_SHARE:
                struck[k][place] = True
                is_used[own] |= [_crossed(chart.letters[word], samples, 0.0) > 0 for samples in traces]
    return is_used


def _crossed(letters: np.ndarray, samples: Floats, least_width: float) -> float:
    """The share of a word's width in which some ink passes through it."""
    x, y = samples.T
    top, bottom = fmean(letters["y0"].tolist()), fmean(letters["y1"].tolist())  # quicker than NumPy on so few
    left, right = min(letters["x0"].tolist()), max(letters["x1"].tolist())
    width = max(right - left, least_width, 1e-9)
    bins = ((x - (left + right) / 2) / width + 0.5) * _BINS
    crosses = (abs(y - (top + bottom) / 2) < (0.5 - _BAND) * (bottom - top)) & (bins >= 0) & (bins < _BINS)
    return len(set(bins[crosses].astype(int).tolist())) / _BINS
