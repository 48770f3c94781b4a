"""Fits a perceptron by Adam on the cross-entropy of its outputs."""

import math
from collections.abc import Callable
from itertools import pairwise

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.ratios.perceptron import Perceptron

BATCH = 256
SMOOTHING = 0.004  # of each target, for the wrong labels in real data sets
_DECAY = 0.04


def fresh_perceptron(sizes: list[int], rng: np.random.Generator) -> Perceptron:
    blocks = [
        np.vstack([rng.normal(0, math.sqrt(2 / inputs), (inputs, outputs)), np.zeros(outputs)]).ravel()
        for inputs, outputs in pairwise(sizes)
    ]
    return Perceptron(np.array(sizes), np.concatenate(blocks).astype(np.float32))


def activations(layers: list[Floats], inputs: Floats, thin: Callable[[Floats], object] = id) -> list[Floats]:
    """What each layer passes on for a batch, from the inputs to the outputs. Gradients need them all.

    `thin` may change each layer's inputs in place.
    """
    values = [inputs]
    for layer in layers:
        thin(values[-1])
        total = values[-1] @ layer[:-1]
        total += layer[-1]
        values.append(total if layer is layers[-1] else np.maximum(total, 0, out=total))
    return values


def softmax(outputs: Floats) -> Floats:
    odds = np.exp(np.maximum(outputs - outputs.max(axis=1, keepdims=True), -30))  # smaller ones are slow denormals
    return odds / odds.sum(axis=1, keepdims=True)


def certain(classes: Ints, count: int) -> Floats:
    """Targets for known classes."""
    targets = np.full((len(classes), count), SMOOTHING / count, np.float32)
    targets[np.arange(len(classes)), classes] += 1 - SMOOTHING
    return targets


class Descent:
    """Changes a perceptron in place over a set number of steps, at a rate that rises and then falls to nothing."""

    def __init__(self, perceptron: Perceptron, steps: int, rate: Floats | float, dropout: float = 0.0) -> None:
        """`rate` may be one for each weight. `dropout` is the share of each layer's inputs that a step leaves out."""
        self.dropout = dropout
        self.perceptron, self.steps, self.rate, self.step = perceptron, steps, rate, 0
        self._layers = perceptron.layers()
        self._gradient = Perceptron(perceptron.sizes, np.zeros_like(perceptron.weights))
        self._mean, self._square = np.zeros_like(perceptron.weights), np.zeros_like(perceptron.weights)

    def run(self, inputs: Floats, targets: Floats, steps: int, rng: np.random.Generator) -> None:
        slopes = self._gradient.layers()
        order = np.concatenate([rng.permutation(len(inputs)) for _ in range(steps * BATCH // len(inputs) + 1)])
        # Masks are cut from one table, since drawing them afresh is slow.
        masks = rng.random(2 * BATCH * self.perceptron.sizes.max()) >= self.dropout if self.dropout else np.ones(0)
        masks, boost = masks / np.float32(1 - self.dropout), 1 / (1 - self.dropout)

        def thin(values: Floats) -> None:
            if self.dropout:
                start = rng.integers(len(masks) - values.size)
                values *= masks[start : start + values.size].reshape(values.shape)

        for batch in order[: steps * BATCH].reshape(steps, BATCH):
            values = activations(self._layers, inputs[batch], thin)
            error = (softmax(values.pop()) - targets[batch]) / BATCH
            for layer, slope in zip(reversed(self._layers), reversed(slopes), strict=True):
                below = values.pop()
                np.matmul(below.T, error, out=slope[:-1])
                slope[-1] = error.sum(axis=0)
                if values:
                    error = error @ layer[:-1].T
                    error *= boost
                    error *= below > 0
            self._update()

    def _update(self) -> None:
        self.step += 1
        rate = self.rate * min(self.step / (0.03 * self.steps), 1.0) * max(1 - self.step / self.steps, 0.005)
        weights, gradient = self.perceptron.weights, self._gradient.weights
        gradient += 1e-12  # keeps the moments of idle weights out of the denormals
        self._mean *= 0.9
        self._mean += gradient
        self._square *= 0.99
        self._square += np.square(gradient, out=gradient)
        scale = np.sqrt(self._square, out=gradient)
        scale += 1e-6
        change = np.divide(self._mean, scale, out=gradient)
        change *= rate * math.sqrt(1 - 0.99**self.step) / (1 - 0.9**self.step)
        change += rate * _DECAY * weights
        weights -= change
