"""The gradient of the `context` term's loss on NumPy alone, by autograd over the one forward pass."""

from collections.abc import Iterable
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd import grad
from autograd.extend import defvjp, primitive
from autograd.tracer import getval

from hwrec.arrays import Floats, Ints
from hwrec.ratios.context import IN_ACCENT, IN_LETTER, ON_NUMPY, Array, Operations, forward
from hwrec.training.context.sums import Batch, log_sums, weigh

_ROLE_WEIGHT = 0.5


def gradient(weights: dict[str, Floats], free: Iterable[str], batch: Batch) -> dict[str, Floats]:
    """By the `free` weights. All the ink of `batch` is taken for writing, however strange it looks."""

    def loss(changing: dict[str, Array]) -> Array:
        outputs = forward({**weights, **changing}, batch.inputs, _ON_AUTOGRAD)
        values, totals = _ON_AUTOGRAD.beside(list(outputs[:3])), log_sums(outputs.symbols, _ON_AUTOGRAD)
        shares = weigh(batch, getval(values), getval(totals))
        writing = anp.logaddexp(outputs.roles[1:, IN_LETTER], outputs.roles[1:, IN_ACCENT])
        # The derivative of a log-sum over interpretations by an energy is the share of them in which it counts.
        return totals @ shares.free - values.ravel() @ shares.spelled.ravel() - _ROLE_WEIGHT * writing.sum()

    return grad(loss)({name: weights[name] for name in free})


def _standardize(values: Array) -> Array:
    centred = values - anp.mean(values, 1, keepdims=True)
    return centred / anp.sqrt(anp.mean(centred * centred, 1, keepdims=True) + 1e-5)


def _log_shares(values: Array) -> Array:
    values = values - getval(values).max(axis=1, keepdims=True)
    return values - anp.log(anp.sum(anp.exp(values), 1, keepdims=True))


def _put_back(slopes: Floats, rows: Ints, count: int) -> Floats:
    """NumPy adds at flat places many times as fast as at rows."""
    width = slopes.shape[1]
    sums = np.zeros(count * width, slopes.dtype)
    np.add.at(sums, (rows[:, None] * width + np.arange(width)).ravel(), slopes.ravel())
    return sums.reshape(count, width)


_take: Any = primitive(ON_NUMPY.take)
defvjp(_take, lambda _, values, rows: lambda slopes: _put_back(slopes, rows, len(values)))
_ON_AUTOGRAD = Operations(
    lambda values: values * (values > 0), _standardize, _log_shares, _take, lambda parts: anp.concatenate(parts, 1)
)
