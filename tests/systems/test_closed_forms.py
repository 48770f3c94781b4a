"""The engine's bits against the papers' formulas."""

from itertools import product
from math import hypot, log2, pi

import pytest
from lattices import covered, nodes, read, read_table
from pytest import approx

# As in grammars/lines.yaml.
L, M, R, W, REACH, MEAN_LENGTH, C, DELTA = 3, 256, 8, 2, 8, 24, 16, 10
EDGE_EFFECTS = 0.01


def offsets(radius):
    return sum(0 < hypot(*offset) <= radius for offset in product(range(-radius, radius + 1), repeat=2))


def ratio(node):
    """P(alpha) P(beta) / P(l(alpha, beta)): equation (7)."""
    return 2**-node.energy


def composed_by(rule):
    result = read("lines", [(x, 50) for x in range(20, 80, 5)], depth="all")
    return next(node for node in nodes(result.objects) if node.rule == rule)


def test_a_point_costs_a_label_and_two_coordinates():
    assert read("lines", [(9, 9)]).bits == approx(log2(L) + 2 * log2(M))


@pytest.mark.parametrize("other", [(101, 100), (103, 96), (100, 108)])
def test_a_linelet_costs_a_label_a_point_and_an_offset(other):
    result = read("lines", [(100, 100), other])
    assert result.text == "linelet"
    assert result.bits == approx(log2(L) + 2 * log2(M) + log2(pi * R**2), abs=0.1)


def test_a_linelet_is_a_proper_distribution_edges_included():
    cells = list(product(range(9), repeat=2))
    # Each pair is a linelet in two orders, and the cost depends only on the offset.
    probability = {
        (x, y): 2 ** -read("lines", [(0, 0), (x, y)], grid=(32, 32)).bits for x, y in cells if 0 < hypot(x, y) <= R
    }
    total = sum(p * (32 - x) * (32 - y) * (4 if x and y else 2) for (x, y), p in probability.items())
    assert total == approx(1 / L)


def test_the_ratio_for_two_points_one_cell_apart():
    (linelet,) = read("lines", [(100, 100), (101, 100)]).objects
    q_of_one = 4 / offsets(R)
    assert ratio(linelet) == approx(4 / (3 * M**2) / q_of_one, rel=EDGE_EFFECTS)


def test_the_ratio_for_two_lines():
    # A gap of 1 and an angle in one interval of a degree; Q is uniform, so any binding value has this ratio.
    chance = 16 / M**2 / 360
    q = 1 / 2 * 4 / offsets(C) / (2 * DELTA)
    assert ratio(composed_by("line/join")) == approx(chance / (3 * q), rel=EDGE_EFFECTS)


def test_the_ratio_for_a_line_and_a_point():
    mean_area = 2 * W * (MEAN_LENGTH + 2 * REACH)
    assert ratio(composed_by("line/grow")) == approx(4 * mean_area / (3 * M**2), rel=EDGE_EFFECTS)


@pytest.mark.parametrize(("q", "n"), [(0.5, 16), (0.1, 64), (0.9, 7)])
def test_the_energy_of_hl_and_vl(tmp_path, q, n):
    path = tmp_path / "linelets.yaml"
    path.write_text(f"""
        include: [binary-image]
        without: [c]
        rules:
          p: [{{name: anywhere, binding: position, prior: {1 - q}}}]
          hl: [{{name: beside, binding: offset, prior: {q / 2}, parts: [p, p], by: [1, 0]}}]
          vl: [{{name: below, binding: offset, prior: {q / 2}, parts: [p, p], by: [0, 1]}}]
    """)
    result = read(path, [(0, 0), (1, 0), (4, 4), (4, 5)], grid=(n, n))
    assert result.text == "hl vl"
    assert [node.energy for node in result.objects] == approx([log2(q / 2) - log2((1 - q) ** 2 * (n - 1) / n**3)] * 2)


def test_curves_take_half_of_q_from_the_linelets():
    (hl,) = read("binary-image", [(0, 0), (1, 0)], grid=(16, 16)).objects
    assert hl.energy == approx(log2(1 / 8) - log2((1 / 2) ** 2 * 15 / 16**3))


@pytest.mark.parametrize("table", ["CONSTANTINOPLE", "  CONSTANTINOPLE ", " " * 90 + "CONSTANTINOPLE"])
def test_the_energy_of_constantinople(table):
    q, cities, n = 1 / 2, 16, len(table)
    (word,) = read_table(table).objects
    assert (word.label, sorted(covered(word))) == ("CONSTANTINOPLE", list(range(14)))
    assert word.energy == approx(log2(q / (cities * (n - 13))) - 14 * log2((1 - q) / (26 * n)))
