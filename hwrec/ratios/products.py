"""Products and sums for the few rows of one line of writing, on which NumPy's take twice as long or more."""

import numpy as np

from hwrec.arrays import Floats
from hwrec.kernels import LANES, add_product, inner, kernel, load_lanes, store_lanes

_ROWS = 6  # that share each weight as it is loaded


@kernel
def affine(values: Floats, weights: Floats, addend: Floats) -> Floats:
    """values @ weights + addend, in float32. `addend` is flat: one row for all, or one for each."""
    rows, width = len(values), weights.shape[1]
    sums, flat = np.empty((rows, width), np.float32), weights.ravel()
    for j in range(0, width, LANES):
        for i in range(0, rows, _ROWS):
            _tile(values, flat, addend, (i, j), sums)
    return sums


@inner
def _tile(values: Floats, weights: Floats, addend: Floats, corner: tuple[int, int], sums: Floats) -> None:
    """Spelled out, so that all its sums stay in registers. Past the last row, it does that one again."""
    (i, j), last, width = corner, len(values) - 1, sums.shape[1]
    rows = i, min(i + 1, last), min(i + 2, last), min(i + 3, last), min(i + 4, last), min(i + 5, last)
    step = width if len(addend) > width else 0
    a, b = load_lanes(addend, rows[0] * step + j), load_lanes(addend, rows[1] * step + j)
    c, d = load_lanes(addend, rows[2] * step + j), load_lanes(addend, rows[3] * step + j)
    e, f = load_lanes(addend, rows[4] * step + j), load_lanes(addend, rows[5] * step + j)
    for k in range(values.shape[1]):
        own = load_lanes(weights, k * width + j)
        a, b = add_product(a, values[rows[0], k], own), add_product(b, values[rows[1], k], own)
        c, d = add_product(c, values[rows[2], k], own), add_product(d, values[rows[3], k], own)
        e, f = add_product(e, values[rows[4], k], own), add_product(f, values[rows[5], k], own)
    done = a, b, c, d, e, f
    for k in range(_ROWS):
        store_lanes(sums[rows[k]], j, width, done[k])


@kernel
def running_sums(values: Floats) -> Floats:
    """Down each column."""
    sums, width = np.empty(values.shape, np.float32), values.shape[1]
    for j in range(0, width, LANES):
        total = load_lanes(values[0], width)
        for i in range(len(values)):
            total = add_product(total, np.float32(1.0), load_lanes(values[i], j))
            store_lanes(sums[i], j, width, total)
    return sums
