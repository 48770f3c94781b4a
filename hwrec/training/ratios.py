"""Fits the two learned ratio terms: the gate, on a cover's setting alone, and the shape term."""

import math
from collections import deque

import numpy as np

from hwrec.arrays import Floats
from hwrec.bindings.covers import SETTING
from hwrec.bindings.perceptron import ABSENT, Perceptron
from hwrec.bindings.shape import FEATURES
from hwrec.model import Model
from hwrec.training.descent import BATCH, Descent, activations, certain, fresh_perceptron, softmax
from hwrec.training.examples import CHANCE, CHANCE_KEPT, Material, examples_of

_GATE_LAYERS = [32, 16]
_STRENGTH = 1.1  # of distortion
_ROUNDS_KEPT = 4
_PASSES = {False: 2.0, True: 3.5}  # times that an example is trained on; those from clouds cost more to make
FRESH_RATE, ADAPTING_RATE = 3e-3, 6e-4


def fit_gate(material: Material, model: Model, is_cloud: bool, letters: int, rng: np.random.Generator) -> Perceptron:
    inputs, labels = examples_of(material.scenes(letters, _STRENGTH, is_cloud, rng), model, is_cloud, ABSENT, True, rng)
    gate, steps = fresh_perceptron([SETTING, *_GATE_LAYERS, 2], rng), max(letters // 3, 1000)
    # Unsmoothed, since the gate acts on very small odds.
    Descent(gate, steps, 1e-2).run(inputs, np.eye(2, dtype=np.float32)[(labels != CHANCE).astype(int)], steps, rng)
    return gate


def fresh_shape(outputs: int, is_small: bool, rng: np.random.Generator) -> Perceptron:
    return fresh_perceptron([FEATURES, *([192, 96] if is_small else [384, 192]), outputs + 1], rng)


def widened(shape: Perceptron, outputs: int) -> Perceptron:
    """A copy with further outputs, which start out a little less likely than the mean of the others."""
    *hidden, last = shape.layers()
    added = np.repeat(last[:, 1:].mean(axis=1, keepdims=True), outputs + 1 - last.shape[1], axis=1)
    weights = np.concatenate([layer.ravel() for layer in (*hidden, np.hstack([last, added]))])
    return Perceptron(np.append(shape.sizes[:-1], outputs + 1), weights)


def fit_shape(
    shape: Perceptron,
    material: Material,
    model: Model,
    is_cloud: bool,
    gate: Perceptron,
    rounds: int,
    letters: int,
    rate: float,
    rng: np.random.Generator,
    teacher: Perceptron = ABSENT,
) -> None:
    """Trains `shape` in place, on so many rounds of so many freshly distorted letters.

    A label past its outputs marks synthetic ink that is replayed so that nothing is forgotten: there, and on
    chance covers, the target is what the `teacher` answers.
    """
    outputs = int(shape.sizes[-1])
    # Chance covers are thinned out for training, so the chance output is lowered to match, and raised again after.
    thinning = math.log(CHANCE_KEPT[is_cloud])
    shape.layers()[-1][-1, 0] += thinning
    kept: deque[tuple[Floats, Floats]] = deque(maxlen=_ROUNDS_KEPT)
    steps = max(int(_PASSES[is_cloud] * 2 * letters / BATCH), 1)
    descent = Descent(shape, rounds * steps, rate)
    for _ in range(rounds):
        inputs, labels = examples_of(
            material.scenes(letters, _STRENGTH, is_cloud, rng), model, is_cloud, gate, False, rng
        )
        is_replayed = labels >= outputs - 1
        targets = certain(np.where(is_replayed, CHANCE, labels) + 1, outputs)
        if len(teacher.sizes):
            is_taught = is_replayed | (labels == CHANCE)
            answers = activations(teacher.layers(), inputs[is_taught])[-1]
            answers[:, 0] += thinning
            targets[is_taught] = np.pad(softmax(answers), ((0, 0), (0, outputs - answers.shape[1])))
        kept.append((inputs, targets))
        inputs, targets = map(np.concatenate, zip(*kept, strict=True))
        descent.run(inputs, targets, steps, rng)
    shape.layers()[-1][-1, 0] -= thinning
