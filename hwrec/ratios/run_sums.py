"""Sums over all the ways to take disjoint runs from a row of strands, by forward-backward. Energies are in nats."""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import inner, kernel


class Runs(NamedTuple):
    """Runs starts[k]:starts[k + 1] begin at strand k of those in question, and end before strand `ends - origin`."""

    starts: Ints
    ends: Ints
    origin: int


@kernel
def sums_ahead(energies: Floats, runs: Runs) -> Floats:
    """The log-sum over the interpretations of the strands from each onward."""
    ahead = np.zeros(len(runs.starts))
    for k in range(len(runs.starts) - 2, -1, -1):
        ahead[k] = ahead[k + 1]
        for run in range(runs.starts[k], runs.starts[k + 1]):
            other = energies[run] + ahead[runs.ends[run] - runs.origin]
            ahead[k] = max(ahead[k], other) + math.log1p(math.exp(-abs(ahead[k] - other)))
    return ahead


@kernel
def share_out(energies: Floats, ahead: Floats, runs: Runs, shares: Floats) -> None:
    """Fills in the share of those interpretations that take each run."""
    reached = np.zeros(len(runs.starts))
    reached[0] = 1.0
    for k in range(len(runs.starts) - 1):
        reached[k + 1] += reached[k] * math.exp(ahead[k + 1] - ahead[k])
        for run in range(runs.starts[k], runs.starts[k + 1]):
            after = runs.ends[run] - runs.origin
            shares[run] = flushed(reached[k] * math.exp(energies[run] + ahead[after] - ahead[k]))
            reached[after] += shares[run]


@inner
def flushed(share: float) -> float:
    return share if share > 1e-9 else 0.0  # subnormal numbers would slow the matrix products
