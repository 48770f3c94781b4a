"""A small perceptron that estimates log Q/P* directly, from true compositions against chance ones."""

from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import LANES, add_product, at_least, inner, load_lanes, store_lanes


class Perceptron(NamedTuple):
    """Rectified layers. Output 0 is chance."""

    sizes: Ints  # of the input and of each layer
    weights: Floats  # float32; for each layer, a row for each input and then a row of biases

    def layers(self) -> list[Floats]:
        """Views of the weights, (inputs + 1, outputs) each."""
        shapes = list(zip(self.sizes[:-1] + 1, self.sizes[1:], strict=True))
        blocks = np.split(self.weights, np.cumsum([rows * columns for rows, columns in shapes])[:-1])
        return [block.reshape(shape) for block, shape in zip(blocks, shapes, strict=True)]


ABSENT = Perceptron(np.zeros(0, np.int64), np.zeros(0, np.float32))


@inner
def respond(sizes: Ints, weights: Floats, values: Floats, spare: Floats, active: Ints) -> None:
    """Replaces the inputs in `values` with the outputs, in nats. All three buffers are as long as any layer."""
    offset = 0
    for layer in range(len(sizes) - 1):
        inputs, width = sizes[layer], sizes[layer + 1]
        # Most inputs are zero, so only the others' rows are read.
        found = np.uint64(0)  # unsigned, so that Numba does not test the index for a negative one
        for i in range(inputs):
            active[found], spare[found] = offset + i * width, values[i]
            found += np.uint64(values[i] != 0)
        least = np.float32(0.0 if layer < len(sizes) - 2 else -np.inf)
        biases = offset + inputs * width
        sum_rows(weights, (active[:found], spare, biases), least, values[:width])
        offset = biases + width


@inner
def sum_rows(weights: Floats, rows: tuple[Ints, Floats, int], least: np.float32, out: Floats) -> None:
    """One layer. `rows` is where the weights of some inputs begin, those inputs, and where the biases begin."""
    (starts, inputs, biases), width = rows, len(out)
    for j in range(0, width, 2 * LANES):  # two at a time, since each sum waits for its last addition
        sums, more = load_lanes(weights, biases + j), load_lanes(weights, biases + j + LANES)
        if j + LANES < width:
            for k in range(len(starts)):
                sums = add_product(sums, inputs[k], load_lanes(weights, starts[k] + j))
                more = add_product(more, inputs[k], load_lanes(weights, starts[k] + j + LANES))
            store_lanes(out, j + LANES, width, at_least(more, least))
        else:
            for k in range(len(starts)):
                sums = add_product(sums, inputs[k], load_lanes(weights, starts[k] + j))
        store_lanes(out, j, width, at_least(sums, least))
