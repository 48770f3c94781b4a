"""The gate: a perceptron that tells a symbol's cover from a chance one by its setting alone.

It is so small, and is asked so often, that it runs on a block of covers at once, with a lane for each.
"""

import numpy as np

from hwrec.arrays import Floats
from hwrec.kernels import LANES, add_product, at_least, inner, load_lanes, store_lanes
from hwrec.ratios.perceptron import Perceptron

WIDEST_GATE = 128  # units in a layer
UNITS = (2, (WIDEST_GATE + 1) * LANES)  # room for the lanes of each unit, in one layer and the next


@inner
def respond_in_lanes(gate: Perceptron, settings: Floats, covers: int, units: Floats, outputs: Floats) -> None:
    """`settings` is (inputs, covers or more), and `outputs` likewise, in nats."""
    for first in range(0, covers, LANES):
        for i in range(len(settings)):
            store_lanes(units[0], i * LANES, (i + 1) * LANES, load_lanes(settings[i], first))
        offset, layers = 0, len(gate.sizes) - 1
        for layer in range(layers):
            inputs, width, least = gate.sizes[layer], gate.sizes[layer + 1], 0.0 if layer < layers - 1 else -np.inf
            _layer(gate.weights[offset:], (inputs, width), least, units[layer % 2], units[1 - layer % 2])
            offset += (inputs + 1) * width
        for j in range(len(outputs)):
            store_lanes(outputs[j], first, covers, load_lanes(units[layers % 2], j * LANES))


@inner
def _layer(weights: Floats, sizes: tuple[int, int], least: float, values: Floats, following: Floats) -> None:
    (inputs, width), zeros = sizes, load_lanes(values, len(values))
    store_lanes(values, inputs * LANES, len(values), at_least(zeros, 1.0))  # for the biases
    for j in range(0, width, 2):  # two units at a time, since each sum waits for its last addition
        other, one, two = min(j + 1, width - 1), zeros, zeros
        for i in range(inputs + 1):
            own, row = load_lanes(values, i * LANES), i * width
            one, two = add_product(one, weights[row + j], own), add_product(two, weights[row + other], own)
        store_lanes(following, j * LANES, len(following), at_least(one, least))
        store_lanes(following, other * LANES, len(following), at_least(two, least))
