"""The kernels that hold their sums in vector registers, against NumPy. Sizes fall on both sides of a vector's."""

import numpy as np
import pytest

from hwrec.kernels import kernel
from hwrec.ratios import gate, perceptron, sliding
from hwrec.ratios.products import affine, running_sums

respond, respond_in_lanes = kernel(perceptron.respond.py_func), kernel(gate.respond_in_lanes.py_func)
slide = kernel(sliding.slide.py_func)


def numbers(*shape):
    return np.random.default_rng(shape).normal(size=shape).astype(np.float32)


def network(*sizes):
    return perceptron.Perceptron(np.array(sizes), numbers(np.dot(np.add(sizes[:-1], 1), sizes[1:])))


def plainly(net, values):
    for number, layer in enumerate(net.layers()):
        values = (np.maximum(values, 0) if number else values) @ layer[:-1] + layer[-1]
    return pytest.approx(values, rel=1e-3, abs=1e-2)


@pytest.mark.parametrize(("rows", "width"), [(1, 4), (6, 64), (7, 100), (20, 129)])
def test_a_product_adds_one_row_to_all_or_one_to_each(rows, width):
    values, weights = numbers(rows, 9), numbers(9, width)
    for addend in (numbers(width), numbers(rows, width)):
        assert affine(values, weights, addend.ravel()) == pytest.approx(values @ weights + addend, abs=1e-4)
    assert running_sums(weights) == pytest.approx(weights.cumsum(0), abs=1e-4)


@pytest.mark.parametrize("sizes", [(5, 3), (30, 192, 70), (140, 128, 65, 16)])
def test_a_perceptron_responds_to_sparse_inputs_and_writes_no_further(sizes):
    net, values = network(*sizes), np.full(max(sizes) + 200, 7, np.float32)
    inputs = values[: sizes[0]] = np.maximum(numbers(sizes[0]), 0)
    respond(*net, values, np.empty_like(values), np.empty(len(values), int))
    assert values[: sizes[-1]] == plainly(net, inputs)
    assert (values[max(sizes) :] == 7).all()


@pytest.mark.parametrize(("sizes", "covers"), [((7, 2), 1), ((7, 6, 5, 2), 64), ((17, gate.WIDEST_GATE, 2), 70)])
def test_the_gate_responds_in_each_lane_as_any_perceptron_does(sizes, covers):
    net, settings, outputs = network(*sizes), numbers(sizes[0], covers), np.empty((2, covers), np.float32)
    respond_in_lanes(net, settings, covers, np.empty(gate.UNITS, np.float32), outputs)
    assert plainly(net, settings.T) == outputs.T


@pytest.mark.parametrize(("window", "stride"), [(4, 2), (3, 2), (3, 1)])
def test_a_layer_is_slid_over_every_window_of_a_padded_grid(window, stride):
    net, grid = network(window * window * 5, 70), np.maximum(numbers(6, 6, 5), 0)
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(grid, ((1, 1), (1, 1), (0, 0))), (window, window), (0, 1))
    windows = windows[::stride, ::stride].transpose(0, 1, 3, 4, 2).reshape(-1, net.sizes[0])
    scratch = sliding.Scratch(*(np.empty(grid.size + 1, kind) for kind in "qqfqf"))
    out, (layer,) = np.empty((len(windows), 70), np.float32), net.layers()
    slide(net, (window, stride), grid.ravel(), len(grid), scratch, out.ravel())
    assert out == pytest.approx(np.maximum(windows @ layer[:-1] + layer[-1], 0), abs=1e-4)
