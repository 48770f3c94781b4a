"""Fits the shipped shape terms: that for strokes from nothing, and that for clouds from it."""

import math
from collections import deque
from collections.abc import Callable

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.ratios.perceptron import Perceptron
from hwrec.ratios.shape import FEATURES
from hwrec.training.descent import BATCH, Descent, certain, fresh_perceptron
from hwrec.training.examples import examples_of
from hwrec.training.material import CHANCE
from hwrec.training.ratios import SHAPE_LAYERS
from hwrec.training.shipped.lessons import Lessons

# By is_cloud. Examples from clouds cost more to make, and so are used oftener.
_ROUNDS, _PASSES, _RATE = {False: 120, True: 44}, {False: 2.2, True: 3.5}, {False: 2.5e-3, True: 1.8e-3}
_ROUND, _ROUNDS_KEPT = 24_000, 10  # letters; rounds
_DROPOUT = 0.09


def fit_shape_term(
    lessons: Lessons, start: Perceptron | None, rng: np.random.Generator, report: Callable[[str], None]
) -> Perceptron:
    """For clouds if it has the term for strokes to `start` from."""
    is_cloud = start is not None
    outputs = len(excess := lessons.excess(is_cloud))
    shape = fresh_perceptron([FEATURES, *SHAPE_LAYERS, outputs], rng)
    if start:
        shape.weights[:] = start.weights
    biases = shape.layers()[-1][-1]
    biases += excess
    kept: deque[tuple[Floats, Ints]] = deque([examples_of(lessons.covers(_ROUND, is_cloud, rng))], _ROUNDS_KEPT)
    rounds, steps = _ROUNDS[is_cloud], math.ceil(_PASSES[is_cloud] * len(kept[0][0]) / BATCH)
    descent = Descent(shape, rounds * steps, _RATE[is_cloud], dropout=_DROPOUT)
    for done in range(rounds):
        report(f"fitting the shape term for {'clouds' if is_cloud else 'strokes'}: round {done + 1} of {rounds}")
        picks = [rng.integers(len(labels), size=-(-steps * BATCH // len(kept))) for _, labels in kept]
        inputs = np.concatenate([inputs[own] for (inputs, _), own in zip(kept, picks, strict=True)])
        labels = np.concatenate([labels[own] for (_, labels), own in zip(kept, picks, strict=True)])
        descent.run(inputs, certain(labels - CHANCE, outputs), steps, rng)
        if done + 1 < rounds:
            kept.append(examples_of(lessons.covers(_ROUND, is_cloud, rng)))
    biases -= excess
    return shape
