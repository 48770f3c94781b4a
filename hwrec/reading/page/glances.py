"""Tells whether letters would look better flipped, at a small share of the cost of reading them so."""

from collections.abc import Sequence
from copy import copy

import numpy as np

from hwrec.bindings.row_chart import RowChart, some_covers
from hwrec.geometry.covers import Covers
from hwrec.ratios.perceptron import Perceptron
from hwrec.ratios.setting import ENCLOSED, JOINTS

HALF_TURN, MIRROR = (-1, -1), (1, -1)  # factors of x and y
_FREE_STANDING = 0.35  # of another piece, at most, that lies within a cover's width
_MOST_COVERS = 30  # of a row
_LEAST_GAIN, _GAIN_PER_COVER, _GAIN_PER_TANGLED = 4.0, 0.3, 1.5  # bits


def promising_flips(charts: Sequence[RowChart], shape: Perceptron, letters: int) -> list[tuple[int, int]]:
    """Judged on the covers that stand free, since flipped letters are seldom divided rightly by reading them.

    Where far fewer stand free than the rows have `letters`, overlap is reason enough for a poor reading.
    """
    gains, count = dict.fromkeys((HALF_TURN, MIRROR), 0.0), 0
    for chart in charts if len(shape.sizes) else ():
        settings = chart.covers.settings
        is_free = (settings[:, ENCLOSED] < _FREE_STANDING) & (settings[:, JOINTS] == 0)
        is_free &= is_free.cumsum() <= _MOST_COVERS
        if is_free.any():
            covers, own = some_covers(chart.covers, is_free), chart.shapes[is_free].max(axis=1)
            count += len(own)
            for flip in gains:
                gains[flip] += float((_flipped_shapes(chart, covers, flip, shape) - own).sum())
    least = _LEAST_GAIN + _GAIN_PER_COVER * count + _GAIN_PER_TANGLED * max(letters - count, 0)
    return [flip for flip, gain in gains.items() if gain > least]


def _flipped_shapes(chart: RowChart, covers: Covers, flip: tuple[int, int], shape: Perceptron) -> np.ndarray:
    chart = copy(chart)
    chart.trace = chart.trace._replace(samples=chart.trace.samples * flip)
    if chart.is_cloud:
        chart.paths = chart.paths._replace(nodes=chart.paths.nodes * flip)
        chart.row = chart.row._replace(angle=chart.row.angle * flip[0] * flip[1])
    return chart.shape_values(covers, shape).max(axis=1)
