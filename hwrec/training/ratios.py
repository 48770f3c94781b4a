"""Fits the two learned ratio terms: the gate, on a cover's setting alone, and the shape term."""

import math
from collections import deque

import numpy as np

from hwrec.arrays import Floats
from hwrec.grammar.model import Model
from hwrec.ratios.perceptron import ABSENT, Perceptron
from hwrec.ratios.setting import SETTING
from hwrec.ratios.shape import FEATURES
from hwrec.training.descent import BATCH, Descent, activations, certain, fresh_perceptron, softmax
from hwrec.training.examples import CHANCE_KEPT, examples_of
from hwrec.training.material import CHANCE, Material

_GATE_LAYERS = [32, 16]
STRENGTH = 1.1  # of distortion
_ROUNDS_KEPT = 4
_PASSES = {False: 2.0, True: 3.5}  # times that an example is trained on; those from clouds cost more to make
_FRESH_RATE, _ADAPTING_RATE = 3e-3, 6e-4
_LARGE_ROUND, _COPIES = 24_000, 30  # letters in a round, and distorted copies of each letter, for a large set
_SMALL_ROUND, _SMALL_ROUNDS = 1200, 5


def fit_ratios(
    base: Model, material: Material, large: int, effort: float, is_cloud: bool, rng: np.random.Generator
) -> dict[str, Perceptron]:
    """The gate and the shape term, by name. `large` is the number of letters in a large set, and 0 for a small one."""
    gate, teacher = base.perceptron("gate", is_cloud), base.perceptron("shape", is_cloud)
    if large:
        size, rounds, for_clouds = min(_LARGE_ROUND, large), int(_COPIES * effort * max(large / _LARGE_ROUND, 1)), 0.75
    else:
        size, rounds, for_clouds = _SMALL_ROUND, _SMALL_ROUNDS * (1 if len(teacher.sizes) else 2), 0.4
    if not len(gate.sizes):
        gate = _fit_gate(material, base, is_cloud, 2 * size, rng)
    if len(teacher.sizes):
        shape, rate = widened(teacher, material.outputs), _ADAPTING_RATE
    else:
        shape, rate = _fresh_shape(material.outputs, not large, rng), _FRESH_RATE
    rounds = max(int(rounds * (for_clouds if is_cloud else 1)), 1)
    _fit_shape(shape, material, base, is_cloud, gate, rounds, size, rate, rng, teacher)
    prefix = "cloud-" * is_cloud
    return {f"{prefix}gate": gate, f"{prefix}shape": shape}


def _fit_gate(material: Material, model: Model, is_cloud: bool, letters: int, rng: np.random.Generator) -> Perceptron:
    inputs, labels = examples_of(material.scenes(letters, STRENGTH, is_cloud, rng), model, is_cloud, ABSENT, True, rng)
    gate, steps = fresh_perceptron([SETTING, *_GATE_LAYERS, 2], rng), max(letters // 3, 1000)
    # Unsmoothed, since the gate acts on very small odds.
    Descent(gate, steps, 1e-2).run(inputs, np.eye(2, dtype=np.float32)[(labels != CHANCE).astype(int)], steps, rng)
    return gate


def _fresh_shape(outputs: int, is_small: bool, rng: np.random.Generator) -> Perceptron:
    return fresh_perceptron([FEATURES, *([192, 96] if is_small else [384, 192]), outputs + 1], rng)


def widened(shape: Perceptron, outputs: int) -> Perceptron:
    """A copy with further outputs, which start out a little less likely than the mean of the others."""
    *hidden, last = shape.layers()
    added = np.repeat(last[:, 1:].mean(axis=1, keepdims=True), outputs + 1 - last.shape[1], axis=1)
    weights = np.concatenate([layer.ravel() for layer in (*hidden, np.hstack([last, added]))])
    return Perceptron(np.append(shape.sizes[:-1], outputs + 1), weights)


def _fit_shape(
    shape: Perceptron,
    material: Material,
    model: Model,
    is_cloud: bool,
    gate: Perceptron,
    rounds: int,
    letters: int,
    rate: float,
    rng: np.random.Generator,
    teacher: Perceptron,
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
            material.scenes(letters, STRENGTH, is_cloud, rng), model, is_cloud, gate, False, rng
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
