"""A small perceptron that estimates log Q/P* directly, from true compositions against chance ones."""

from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import inner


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
        # Most inputs are zero, so only the others' rows are read, four at a time.
        found = np.uint64(0)  # unsigned, so that Numba does not test the index for a negative one
        for i in range(inputs):
            active[found] = i
            found += np.uint64(values[i] != 0)
        count = np.int64(found)
        biases = weights[offset + inputs * width :]
        for j in range(width):
            spare[j] = biases[j]
        for k in range(0, count - 3, 4):
            a, b, c, d = values[active[k]], values[active[k + 1]], values[active[k + 2]], values[active[k + 3]]
            row_a, row_b = weights[offset + active[k] * width :], weights[offset + active[k + 1] * width :]
            row_c, row_d = weights[offset + active[k + 2] * width :], weights[offset + active[k + 3] * width :]
            for j in range(width):
                spare[j] += (a * row_a[j] + b * row_b[j]) + (c * row_c[j] + d * row_d[j])
        for k in range(count - count % 4, count):
            a, row_a = values[active[k]], weights[offset + active[k] * width :]
            for j in range(width):
                spare[j] += a * row_a[j]
        offset += (inputs + 1) * width
        least = np.float32(0.0 if layer < len(sizes) - 2 else -np.inf)
        for j in range(width):
            values[j] = max(spare[j], least)
