"""The gate: a perceptron that tells a symbol's cover from a chance one by its setting alone.

It is so small, and is asked so often, that it runs on a block of covers at once, with a lane for each.
"""

import numpy as np

from hwrec.arrays import Floats
from hwrec.kernels import inner
from hwrec.ratios.perceptron import Perceptron
from hwrec.ratios.setting import LANES

WIDEST_GATE = 128  # units in a layer
UNITS = np.dtype([("values", "f4", (WIDEST_GATE, LANES)), ("sums", "f4", (WIDEST_GATE, LANES))])


@inner
def respond_in_lanes(gate: Perceptron, settings: Floats, units: np.record, lanes: int) -> None:
    """Leaves the outputs in the first rows of `units.values`, in nats. `settings` is (inputs, lanes)."""
    (sizes, weights), values, sums, offset = gate, units.values, units.sums, 0
    for i in range(len(settings)):
        for k in range(lanes):
            values[i, k] = settings[i, k]
    for layer in range(len(sizes) - 1):
        inputs, width = sizes[layer], sizes[layer + 1]
        for j in range(width):
            _sum_unit(j, weights[offset + j :], (inputs, width), units, lanes)
        least = np.float32(0.0 if layer < len(sizes) - 2 else -np.inf)
        for j in range(width):
            for k in range(lanes):
                values[j, k] = max(sums[j, k], least)
        offset += (inputs + 1) * width


@inner
def _sum_unit(j: int, weights: Floats, sizes: tuple[int, int], units: np.record, lanes: int) -> None:
    """Its weights are a layer's width apart."""
    (inputs, width), values, sums = sizes, units.values, units.sums[j]
    bias = weights[inputs * width]
    for k in range(lanes):
        sums[k] = bias
    for i in range(0, inputs - 3, 4):
        a, b, c, d = weights[i * width], weights[(i + 1) * width], weights[(i + 2) * width], weights[(i + 3) * width]
        for k in range(lanes):
            sums[k] += (a * values[i, k] + b * values[i + 1, k]) + (c * values[i + 2, k] + d * values[i + 3, k])
    for i in range(inputs - inputs % 4, inputs):
        a = weights[i * width]
        for k in range(lanes):
            sums[k] += a * values[i, k]
