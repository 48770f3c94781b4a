"""Composition Systems: examples 1 and 3 of section 4.3, and section 5.1."""

from itertools import combinations
from math import log2, prod

import pytest
from pytest import approx
from scipy.optimize import brentq

from hwrec.errors import GrammarError
from hwrec.measure import BindingValue, Scenes, solve

LEVELS = 28  # of balanced trees; the rest have no measurable mass


@pytest.mark.parametrize("p", [0, 0.2, 0.49, 0.5, 0.501, 0.6, 0.9])
def test_the_context_free_system_has_a_measure_up_to_one_half(p):
    values = {1: BindingValue((1 - p) / 2, {("t",): "S"}), 2: BindingValue(p / 2, {("S", "S"): "S"})}
    measure = solve({"t": 1 / 2}, values)
    assert measure.exists == (p <= 1 / 2)
    dies_out = 1 if p <= 1 / 2 else (1 - p) / p
    assert measure.mass == approx(1 / 2 + dies_out / 2, abs=1e-6)


@pytest.mark.parametrize("p", [0.1, 0.5, 0.7, 0.95])
def test_balanced_binary_trees(p):
    q = 1 - p
    measure = solve({0: q}, {"balanced": BindingValue(p, {(n, n): n + 1 for n in range(LEVELS)})})
    c = brentq(lambda c: c * p - sum((c * p * q) ** 2**n for n in range(LEVELS)), 1, (1 - 1e-12) / (p * q))
    expected = [(c * p * q) ** 2**n / (c * p) for n in range(LEVELS + 1)]
    assert [measure.classes[n] for n in range(LEVELS + 1)] == approx(expected, abs=1e-9)
    assert measure.mass == approx(1)
    assert measure.energy("balanced") == approx(log2(c * p))


def test_a_binding_value_that_nothing_attains_loses_its_mass():
    measure = solve({"t": 0.75}, {"pair": BindingValue(0.25, {("t", "ghost"): "S"})})
    assert (measure.exists, measure.mass) == (False, approx(0.75))


def test_q_must_sum_to_one():
    with pytest.raises(GrammarError, match=r"sum to 0\.5"):
        solve({"t": 0.5}, {})


def test_scenes_against_enumeration():
    # Four pixels in a row and their three linelets; each class is one object.
    linelets = BindingValue(0.4, {(x, x + 1): f"hl{x}" for x in range(3)})
    objects = solve(dict(enumerate([0.1, 0.1, 0.15, 0.25])), {"hl": linelets}).classes
    assert objects["hl2"] == approx(0.4 * 0.15 * 0.25 / (0.1 * 0.1 + 0.1 * 0.15 + 0.15 * 0.25))
    weights = {scene: prod(map(objects.get, scene)) for size in range(8) for scene in combinations(objects, size)}
    z, scenes = sum(weights.values()), Scenes(objects)
    assert scenes.z == approx(z)
    assert [scenes.probability(scene) for scene in weights] == approx([weight / z for weight in weights.values()])
    for name in objects:
        assert scenes.presence(name) == approx(sum(weight for scene, weight in weights.items() if name in scene) / z)
