"""Enlarges a fitted shape term so that it learns something new and still gives its old answers."""

import numpy as np

from hwrec.arrays import Flags, Floats
from hwrec.ratios.perceptron import Perceptron
from hwrec.training.descent import BATCH, Descent, fresh_perceptron
from hwrec.training.ratios import widened

_VETO_UNITS, _VETO_PASSES, _VETO_RATE = 12, 25, 4e-3
_VETO_FROM, _VETO_GAIN = 2.0, 4.0  # the log-odds from which a veto acts, and the nats that it adds for each further one


def grown(shape: Perceptron, units: int, is_frozen: Flags, rng: np.random.Generator) -> tuple[Perceptron, Floats]:
    """A copy with more units in each hidden layer and an output for each of `is_frozen`; and which weights may change.

    Those are the weights into the new units and into the outputs that are not frozen. Chance is frozen too.
    """
    shape = widened(shape, len(is_frozen))
    larger = fresh_perceptron([shape.sizes[0], *(shape.sizes[1:-1] + units), shape.sizes[-1]], rng)
    free = Perceptron(larger.sizes, np.ones_like(larger.weights))
    _copy_into(shape, larger)
    for old, may_change in zip(shape.layers(), free.layers(), strict=True):
        may_change[:, : old.shape[1]] = 0
    free.layers()[-1][:, 1:] = ~is_frozen
    return larger, free.weights


def vetoing(shape: Perceptron, inputs: Floats, is_vetoed: Flags, rng: np.random.Generator) -> Perceptron:
    """A copy with a small detector beside its two hidden layers, which raises chance only where it is sure."""
    detector, steps = fresh_perceptron([shape.sizes[0], _VETO_UNITS, 2], rng), _VETO_PASSES * len(inputs) // BATCH + 1
    Descent(detector, steps, _VETO_RATE).run(inputs, np.eye(2, dtype=np.float32)[is_vetoed.astype(int)], steps, rng)
    larger = fresh_perceptron((shape.sizes + np.array([0, _VETO_UNITS, 1, 0])).tolist(), rng)
    larger.weights[:] = 0
    _copy_into(shape, larger)
    (first, second, last), (seeing, judging) = larger.layers(), detector.layers()
    first[:, -_VETO_UNITS:] = seeing
    second[-_VETO_UNITS - 1 :, -1] = judging[:, 1] - judging[:, 0]
    second[-1, -1] -= _VETO_FROM
    last[-2, 0] = _VETO_GAIN
    return larger


def _copy_into(shape: Perceptron, larger: Perceptron) -> None:
    """The old units come first in each layer, and hear nothing from the new ones."""
    for old, new in zip(shape.layers(), larger.layers(), strict=True):
        width = old.shape[1]
        new[:, :width] = 0
        new[: len(old) - 1, :width], new[-1, :width] = old[:-1], old[-1]
