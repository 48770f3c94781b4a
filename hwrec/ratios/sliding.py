"""Slides a perceptron of one rectified layer over a grid of cells, most of whose channels are zero."""

from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import inner
from hwrec.ratios.perceptron import Perceptron, sum_rows


class Scratch(NamedTuple):
    """Each has room for all the values of a grid, and one more."""

    firsts: Ints  # for each cell, where its own begin among the next two
    places: Ints  # in the grid, of the values that are not zero
    values: Floats
    rows: Ints  # of the weights, for those of them in one window
    inputs: Floats


@inner
def places_across(side: int, window: int, stride: int) -> int:
    """A window may reach one cell past the grid."""
    return (side + 2 - window) // stride + 1


@inner
def slide(layer: Perceptron, stage: tuple[int, int], grid: Floats, side: int, scratch: Scratch, out: Floats) -> None:
    """`stage` is the window and the stride. Both grids are square, and laid out cell by cell."""
    (sizes, weights), (window, stride), (firsts, places, values, rows, inputs) = layer, stage, scratch
    channels, width, across = sizes[0] // (window * window), sizes[1], places_across(side, window, stride)
    _list_cells(grid, side * side, channels, scratch)
    for place in range(across * across):
        top, left, count = place // across * stride - 1, place % across * stride - 1, 0
        for row in range(max(top, 0), min(top + window, side)):
            first, end = firsts[row * side + max(left, 0)], firsts[row * side + min(left + window, side)]
            shift = ((row - top) * window - row * side - left) * channels
            for k in range(end - first):
                own, seen = np.uint64(first + k), np.uint64(count + k)  # so that Numba tests for no negative index
                rows[seen], inputs[seen] = (places[own] + shift) * width, values[own]
            count += end - first
        sum_rows(weights, (rows[:count], inputs, sizes[0] * width), np.float32(0.0), out[place * width :][:width])


@inner
def _list_cells(grid: Floats, cells: int, channels: int, scratch: Scratch) -> None:
    (firsts, places, values, _, _), count = scratch, np.uint64(0)
    for cell in range(cells):
        firsts[cell] = count
        for i in range(np.uint64(cell * channels), np.uint64((cell + 1) * channels)):
            places[count], values[count] = i, grid[i]
            count += np.uint64(grid[i] != 0)
    firsts[cells] = count
