"""A calculator for the compositional measure of a system whose objects fall into a few classes.

Composition Systems, equation (4) and section 5. A class is a set of objects that every binding function treats
alike, such as all the trees with one label or with one number of leaves.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import isclose, log2, prod

import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import GrammarError

CONVERGED = 1e-14  # change in any class's probability
MAX_STEPS = 2000
DAMPING = 10  # for each unit of error
MASS_TOLERANCE = 1e-6  # at a critical point, rounding leaves the mass uncertain to about 1e-8


@dataclass(frozen=True)
class BindingValue:
    """One value b in the support of one label l."""

    probability: float  # Q(l) Q_l(b)
    makes: Mapping[tuple[Hashable, ...], Hashable]  # the classes of constituents that have this value -> their class


@dataclass(frozen=True)
class Measure:
    classes: dict[Hashable, float]  # P of the finite trees in each class
    ratios: dict[Hashable, float]  # for each binding value, R = Q(l) Q_l(b) / P*(b)

    @property
    def mass(self) -> float:
        return sum(self.classes.values())

    @property
    def exists(self) -> bool:
        """A compositional measure has mass one (remark 3). What is missing has gone to infinite trees."""
        return abs(self.mass - 1) < MASS_TOLERANCE

    def energy(self, value: Hashable) -> float:
        """Bits saved by a composition with this binding value."""
        return log2(self.ratios[value])


def solve(primitives: Mapping[Hashable, float], values: Mapping[Hashable, BindingValue]) -> Measure:
    """Equation (4), from Q of each class of primitives and the named binding values of every label."""
    shares = [*primitives.values(), *(value.probability for value in values.values())]
    if not isclose(sum(shares), 1) or min(shares) < 0:
        raise GrammarError(f"Q must be shares of 1, and these sum to {sum(shares):g}")
    system = _System(primitives, list(values.values()))
    ratios = system.ratios(system.fixed_point())
    reached = system.finite_trees(ratios)
    return Measure(
        dict(zip(system.names, reached.tolist(), strict=True)), dict(zip(values, ratios.tolist(), strict=True))
    )


class _System:
    def __init__(self, primitives: Mapping[Hashable, float], values: Sequence[BindingValue]) -> None:
        ways = [(number, *way) for number, value in enumerate(values) for way in value.makes.items()]
        self.names = list(dict.fromkeys([*primitives, *(name for _, parts, made in ways for name in (*parts, made))]))
        self.given = np.array([primitives.get(name, 0.0) for name in self.names])
        self.q = np.array([value.probability for value in values])
        # For each way to compose: its binding value, the class that it makes, and how many of each class it takes.
        self.value = np.array([number for number, _, _ in ways], int)
        self.makes = np.array([[made == name for _, _, made in ways] for name in self.names], float)
        counts = [parts.count(name) for _, parts, _ in ways for name in self.names]
        self.takes = np.array(counts, int).reshape(len(ways), len(self.names))

    def free(self, p: Floats) -> Floats:
        """The product measure P* of each way's constituents."""
        return (p**self.takes).prod(axis=1)

    def ratios(self, p: Floats) -> Floats:
        chance = np.bincount(self.value, self.free(p), len(self.q))
        return np.divide(self.q, chance, out=np.zeros(len(self.q)), where=chance > 0)

    def composed(self, p: Floats, ratios: Floats) -> Floats:
        """The right-hand side of equation (4), summed over each class."""
        return self.given + self.makes @ (ratios[self.value] * self.free(p))

    def slopes(self, p: Floats) -> Floats:
        """The derivatives of `free`, (ways, classes)."""
        lowered = np.maximum(self.takes[:, None] - np.eye(len(p), dtype=int), 0)
        return self.takes * (p**lowered).prod(axis=2)

    def fixed_point(self) -> Floats:
        """A solution of equation (4), infinite trees included.

        Iteration can circle it for ever, so each step is implicit: Newton's, damped while it is far from done.
        """
        p: Floats = np.full(len(self.names), 1 / len(self.names))
        same_value = self.value[:, None] == self.value
        for _ in range(MAX_STEPS):
            ratios = self.ratios(p)
            residual = self.composed(p, ratios) - p
            if (error := np.abs(residual).max()) < CONVERGED:
                return p
            slopes, free = self.slopes(p), self.free(p)
            shares = free / np.maximum(same_value @ free, np.finfo(float).tiny)
            jacobian = self.makes @ (ratios[self.value, None] * (slopes - shares[:, None] * (same_value @ slopes)))
            step = np.linalg.lstsq((1 + DAMPING * error) * np.eye(len(p)) - jacobian, residual)[0]
            p = np.maximum(p + step, p / 4)  # a probability stays positive
        raise GrammarError(f"equation (4) did not settle in {MAX_STEPS:,} steps")

    def finite_trees(self, ratios: Floats) -> Floats:
        """The least solution with these ratios. By Newton's method, as iteration crawls at a critical point."""
        p = self.given
        for _ in range(MAX_STEPS):
            residual = self.composed(p, ratios) - p
            if np.abs(residual).max() < CONVERGED:
                break
            jacobian = self.makes @ (ratios[self.value, None] * self.slopes(p))
            p = p + np.linalg.lstsq(np.eye(len(p)) - jacobian, residual)[0]
        return p


class Scenes:
    """The distribution D on finite sets of objects, given P of every object: equation (8)."""

    def __init__(self, objects: Mapping[Hashable, float]) -> None:
        self.objects = objects
        self.z = prod(1 + p for p in objects.values())

    def probability(self, scene: Iterable[Hashable]) -> float:
        return prod(self.objects[name] for name in set(scene)) / self.z

    def presence(self, name: Hashable) -> float:
        """The probability that a scene holds this object."""
        return self.objects[name] / (1 + self.objects[name])
