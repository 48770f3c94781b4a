"""The `context` term: a network that weighs each run of strands as each symbol, in sight of the strands around it.

A strand in no symbol has energy 0, so an energy is the log-ratio of a symbol to none. The forward pass is written
once: it runs on NumPy arrays to read, and on PyTorch tensors to train.
"""

import math
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.strands import STRAND, Strands
from hwrec.kernels import allocating, kernel
from hwrec.ratios.products import affine, running_sums
from hwrec.ratios.run_sums import Runs
from hwrec.ratios.strand_features import FEATURE_COUNT, strand_features

Array = Any  # a NumPy array or a PyTorch tensor

LONGEST_RUN = 9  # strands
_WIDEST_RUN = 3.4  # units between the centres of a run's first and last strands
ROLES = ("letter", "accent", "stray", "foreign")  # a stray crosses writing; foreign ink is no upright Latin writing
IN_LETTER, IN_ACCENT, STRAY, FOREIGN = range(len(ROLES))

_WIDTH, _ENTRY_WIDTH, _RUN_WIDTH = 192, 256, 128
# A layer sees all of a strand, and quarters of its neighbours: the next in x, those this far off, those on its path.
_FAR = (2, 3, 2, 5)
_QUARTERS, _SEEN_QUARTERS = 4, 12
_ROW_LAYER = 2  # before which each strand is told of its whole row: the hand, and whether it is in capitals
_BLANK = np.zeros((1, FEATURE_COUNT), np.float32)
NEGLIGIBLE = 16.0  # nats behind the best, at which a share is lost to rounding


class Term(NamedTuple):
    symbols: str
    accents: str  # combining characters
    weights: dict[str, Floats]

    def knows(self, text: str) -> bool:
        return set(decomposed(text, self.symbols)).issubset(f"{self.symbols}{self.accents} ")


def decomposed(text: str, symbols: str) -> str:
    """With accents apart from their letters, unless the two are one of `symbols`."""
    return "".join(char if char in symbols else unicodedata.normalize("NFD", char) for char in text)


class Operations(NamedTuple):
    """Those that NumPy and PyTorch spell differently."""

    rectify: Callable[[Array], Array]
    standardize: Callable[[Array], Array]  # each row
    log_shares: Callable[[Array], Array]  # each row
    take: Callable[[Array, Array], Array]  # rows
    beside: Callable[[list[Array]], Array]
    affine: Callable[[Array, Array, Array], Array] = lambda values, weights, addend: values @ weights + addend
    running_sums: Callable[[Array], Array] = lambda values: values.cumsum(0)


class Inputs(NamedTuple):
    """Of one row or many. Strand 0 is the blank one, which stands for any neighbour that is not there."""

    features: Array  # (strands, FEATURE_COUNT)
    seen: Array  # (layers, strands * _SEEN_QUARTERS): places among the quarters of all strands
    row_of: Array  # (strands,)
    row_means: Array  # (rows, strands)
    firsts: Array  # (runs,), in ascending order
    lasts: Array


class Outputs(NamedTuple):
    """In nats."""

    symbols: Array  # (runs, symbols): energies
    accents: Array  # (runs, 1 + accents): log-chances, of none first
    spaces: Array  # (runs, 2): log-chances of no space before it, and of one
    roles: Array  # (strands, ROLES): log-chances
    runs: Array  # (runs, units): what the first three are linear in


class Weighed(NamedTuple):
    """Outputs for one row, without the blank strand."""

    runs: Runs
    energies: Floats  # of each run as each symbol, with whatever accent
    accents: Floats
    spaces: Floats  # (runs,): log-odds
    roles: Floats


def weight_shapes(symbols: int, accents: int) -> dict[str, tuple[int, ...]]:
    shapes: dict[str, tuple[int, ...]] = {}
    layers = {"entry": (FEATURE_COUNT, _ENTRY_WIDTH), "strand": (_ENTRY_WIDTH, _WIDTH), "row": (_WIDTH, _WIDTH // 4)}
    layers |= {f"mix{k}": (_WIDTH // _QUARTERS * _SEEN_QUARTERS, _WIDTH) for k in range(len(_FAR))}
    layers |= {"run": (_WIDTH, _RUN_WIDTH), "symbols": (_RUN_WIDTH, symbols), "marks": (_RUN_WIDTH, accents + 1)}
    for name, shape in (layers | {"roles": (_WIDTH, len(ROLES))}).items():
        shapes[name], shapes[f"{name} bias"] = shape, shape[1:]
    shapes |= {f"mix{k} back": (_WIDTH, _WIDTH) for k in range(len(_FAR))} | {"row back": (_WIDTH // 4, _WIDTH)}
    return shapes | {"first": (_WIDTH, _RUN_WIDTH), "last": (_WIDTH, _RUN_WIDTH), "usual features": (FEATURE_COUNT,)}


def forward(weights: Mapping[str, Array], inputs: Inputs, operations: Operations) -> Outputs:
    rectify, standardize, log_shares, take, beside, affine, running_sums = operations

    def layer(name: str, values: Array) -> Array:
        return affine(values, weights[name], weights[f"{name} bias"])

    state = layer("strand", rectify(layer("entry", inputs.features - weights["usual features"])))
    for k in range(len(_FAR)):
        if k == _ROW_LAYER:
            rows = rectify(layer("row", standardize(inputs.row_means @ state)))
            state = state + take(rows @ weights["row back"], inputs.row_of)
        seen = take(standardize(state).reshape(-1, _WIDTH // _QUARTERS), inputs.seen[k]).reshape(len(state), -1)
        state = affine(rectify(layer(f"mix{k}", seen)), weights[f"mix{k} back"], state)
    state = standardize(state)

    # A run is its first strand, its last, and the sum of all, which is a difference of running sums.
    shares = layer("run", state) / 3
    sums = running_sums(shares)
    opening, closing = affine(state, weights["first"], shares - sums), affine(state, weights["last"], sums)
    runs = rectify(take(opening, inputs.firsts) + take(closing, inputs.lasts))
    marks = layer("marks", runs)
    none = marks[:, :1] * 0
    accents, spaces = (log_shares(beside([none, odds])) for odds in (marks[:, 1:], marks[:, :1]))
    return Outputs(layer("symbols", runs), accents, spaces, log_shares(layer("roles", state)), runs)


@kernel
def _standardize(values: Floats) -> Floats:
    standard, sums = np.empty(values.shape, values.dtype), np.zeros((len(values), 2))
    for j in range(values.shape[1]):  # row by row, each sum would wait for its last addition
        for i in range(len(values)):
            value = np.float64(values[i, j])
            sums[i, 0], sums[i, 1] = sums[i, 0] + value, sums[i, 1] + value * value
    for i in range(len(values)):
        mean, row, into = sums[i, 0] / values.shape[1], values[i], standard[i]
        scale = 1 / math.sqrt(sums[i, 1] / values.shape[1] - mean * mean + 1e-5)
        for j in range(len(row)):
            into[j] = (row[j] - mean) * scale
    return standard


@kernel
def _log_shares(values: Floats) -> Floats:
    shares = np.empty(values.shape, values.dtype)
    for i in range(len(values)):
        row, peak, total = values[i], values[i, 0], 0.0
        for j in range(len(row)):
            peak = max(peak, row[j])
        for j in range(len(row)):
            total += math.exp(row[j] - peak) if row[j] > peak - NEGLIGIBLE else 0.0
        total = peak + math.log(total)
        for j in range(len(row)):
            shares[i, j] = row[j] - total
    return shares


ON_NUMPY = Operations(
    lambda values: np.maximum(values, 0),
    _standardize,
    _log_shares,
    lambda values, rows: values.take(rows, 0),
    lambda parts: np.concatenate(parts, 1),
)
_ON_ONE_ROW = ON_NUMPY._replace(
    affine=lambda values, weights, addend: affine(values, weights, addend.ravel()), running_sums=running_sums
)


def weigh_runs(weights: Mapping[str, Floats], row: Strands) -> Weighed:
    inputs = inputs_of([row])
    symbols, accents, spaces, roles, _ = forward(weights, inputs, _ON_ONE_ROW)
    runs = Runs(inputs.firsts.searchsorted(np.arange(1, len(roles) + 1)), inputs.lasts, 0)
    return Weighed(runs, symbols, accents, spaces[:, 1] - spaces[:, 0], roles[1:])


def inputs_of(rows: Sequence[Strands]) -> Inputs:
    features = np.concatenate([_BLANK, *map(strand_features, rows)])
    strands = rows[0].strands if len(rows) == 1 else np.concatenate([row.strands for row in rows], dtype=STRAND)
    return Inputs(features, *_wiring(strands, np.array([*accumulate((len(row.strands) for row in rows), initial=1)])))


@kernel
def _wiring(strands: np.ndarray, starts: Ints) -> tuple[Ints, Ints, Floats, Ints, Ints]:
    """The other Inputs. `starts` are those of the rows, counted with the blank strand, which `strands` lacks."""
    row_of, row_means = np.empty(starts[-1], np.int64), np.zeros((len(starts), starts[-1]), np.float32)
    for row in range(len(starts)):
        start = starts[row - 1] if row else 0
        for k in range(start, starts[row]):
            row_of[k], row_means[row, k] = row, 1 / (starts[row] - start)
    firsts, lasts = _runs(strands, starts)
    return _seen(strands, starts), row_of, row_means, firsts, lasts


@allocating
def _seen(strands: np.ndarray, starts: Ints) -> Ints:
    seen = np.empty((len(_FAR), starts[-1] * _SEEN_QUARTERS), np.int64)
    for row in range(len(starts)):
        start, end = starts[row - 1] if row else 0, starts[row]
        for k in range(start, end):
            before = start + strands[k - 1].before if row and strands[k - 1].before >= 0 else 0
            after = start + strands[k - 1].after if row and strands[k - 1].after >= 0 else 0
            for layer in range(len(_FAR)):
                far = _FAR[layer]
                others = (k, k, k, k, k - 1, k - 1, k - far, before, k + 1, k + 1, k + far, after)
                for place in range(_SEEN_QUARTERS):
                    other = others[place] if start <= others[place] < end else 0
                    seen[layer, k * _SEEN_QUARTERS + place] = other * _QUARTERS + place % _QUARTERS
    return seen


@allocating
def _runs(strands: np.ndarray, starts: Ints) -> tuple[Ints, Ints]:
    firsts, lasts, count = (
        np.empty(len(strands) * LONGEST_RUN, np.int64),
        np.empty(len(strands) * LONGEST_RUN, np.int64),
        0,
    )
    for row in range(1, len(starts)):
        for first in range(starts[row - 1], starts[row]):
            for last in range(first, min(first + LONGEST_RUN, starts[row])):
                if strands[last - 1].x - strands[first - 1].x < _WIDEST_RUN:
                    firsts[count], lasts[count], count = first, last, count + 1
    return firsts[:count], lasts[:count]
