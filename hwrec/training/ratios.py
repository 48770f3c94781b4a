"""Fits the two learned ratio terms: the gate, on a cover's setting alone, and the shape term."""

import math
from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np

from hwrec.arrays import Floats
from hwrec.grammar.model import Model
from hwrec.grammar.model_cache import load_model
from hwrec.ratios.perceptron import ABSENT, Perceptron
from hwrec.ratios.setting import SETTING
from hwrec.ratios.shape import FEATURES
from hwrec.training.descent import BATCH, Descent, activations, certain, fresh_perceptron, softmax
from hwrec.training.examples import CHANCE_KEPT, examples_of, labelled_covers
from hwrec.training.material import CHANCE, Material, Scene

_GATE_LAYERS, SHAPE_LAYERS = [32, 16], [384, 192]
STRENGTH = 1.1  # of distortion
_SCANT_STRENGTH = 2.0  # where a few samples are all that there is of an alphabet
_ROUNDS_KEPT = 4
_PASSES = {False: 2.0, True: 3.5}  # times that an example is trained on; those from clouds cost more to make
_FRESH_RATE, _ADAPTING_RATE = 3e-3, 6e-4
_LENDER, _BORROWED_RATES = "alphanumeric", (3e-4, 3e-4, 5e-3)  # a rate for each layer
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
        size, rounds, for_clouds = _SMALL_ROUND, _SMALL_ROUNDS, 0.4
    if not len(gate.sizes):
        gate = _fit_gate(material, base, is_cloud, 2 * size, rng)
    rate: Floats | float
    strength = STRENGTH
    if len(teacher.sizes):
        shape, rate = widened(teacher, material.outputs), _ADAPTING_RATE
    elif large:
        shape, rate = fresh_perceptron([FEATURES, *SHAPE_LAYERS, material.outputs + 1], rng), _FRESH_RATE
    else:
        (shape, rate), strength = _borrowed_shape(material.outputs, is_cloud), _SCANT_STRENGTH
    rounds = max(int(rounds * (for_clouds if is_cloud else 1)), 1)
    scenes = (material.scenes(size, strength, is_cloud, rng) for _ in range(rounds))
    steps = max(int(_PASSES[is_cloud] * 2 * size / BATCH), 1)
    _fit_shape(Descent(shape, rounds * steps, rate), steps, scenes, base, is_cloud, gate, rng)
    prefix = "cloud-" * is_cloud
    return {f"{prefix}gate": gate, f"{prefix}shape": shape}


def _fit_gate(material: Material, model: Model, is_cloud: bool, letters: int, rng: np.random.Generator) -> Perceptron:
    scenes = material.scenes(letters, STRENGTH, is_cloud, rng)
    inputs, labels = examples_of(labelled_covers(scenes, model, is_cloud, ABSENT, rng), for_gate=True)
    gate, steps = fresh_perceptron([SETTING, *_GATE_LAYERS, 2], rng), max(letters // 3, 1000)
    # Unsmoothed, since the gate acts on very small odds.
    Descent(gate, steps, 1e-2).run(inputs, np.eye(2, dtype=np.float32)[(labels != CHANCE).astype(int)], steps, rng)
    return gate


def _borrowed_shape(outputs: int, is_cloud: bool) -> tuple[Perceptron, Floats]:
    """The hidden layers of a shipped term under new outputs, and a rate for each weight.

    A few samples cannot show how hands vary, and those layers have seen hundreds do so.
    """
    lent = load_model(_LENDER).perceptron("shape", is_cloud)
    *hidden, last = lent.layers()
    blank = np.zeros((len(last), outputs + 1), np.float32)
    blank[:, 0] = last[:, 0] - last[:, 1:].mean(axis=1)  # chance looks the same in any alphabet
    layers = [*hidden, blank]
    shape = Perceptron(np.append(lent.sizes[:-1], outputs + 1), np.concatenate([layer.ravel() for layer in layers]))
    return shape, np.repeat(np.array(_BORROWED_RATES, np.float32), [layer.size for layer in layers])


def widened(shape: Perceptron, outputs: int) -> Perceptron:
    """A copy with further outputs, which start out a little less likely than the mean of the others."""
    *hidden, last = shape.layers()
    added = np.repeat(last[:, 1:].mean(axis=1, keepdims=True), outputs + 1 - last.shape[1], axis=1)
    weights = np.concatenate([layer.ravel() for layer in (*hidden, np.hstack([last, added]))])
    return Perceptron(np.append(shape.sizes[:-1], outputs + 1), weights)


def _fit_shape(
    descent: Descent,
    steps: int,
    rounds: Iterable[Iterator[Scene]],
    model: Model,
    is_cloud: bool,
    gate: Perceptron,
    rng: np.random.Generator,
) -> None:
    """Takes so many steps on each round of freshly distorted scenes.

    A label past its outputs marks synthetic ink that is replayed so that nothing is forgotten: there, and on
    chance covers, the target is what the term of `model` answers.
    """
    shape, teacher = descent.perceptron, model.perceptron("shape", is_cloud)
    outputs = int(shape.sizes[-1])
    # Chance covers are thinned out for training, so the chance output is lowered to match, and raised again after.
    thinning = math.log(CHANCE_KEPT[is_cloud])
    shape.layers()[-1][-1, 0] += thinning
    kept: deque[tuple[Floats, Floats]] = deque(maxlen=_ROUNDS_KEPT)
    for scenes in rounds:
        inputs, labels = examples_of(labelled_covers(scenes, model, is_cloud, gate, rng))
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
