"""The layout kernel's bounds and dynamic programming, against trying every assignment of curves to parts."""

import math
from itertools import combinations, product

import numpy as np
import pytest
from writing import FONT, write

from hwrec.bindings.layout.records import FOLD, Search
from hwrec.ink.build import ink_from_strokes
from hwrec.kernels import IMPOSSIBLE, as_objects, as_python
from hwrec.ratios.shape import frame_of
from hwrec.training.forms import letter_chart_of

GRAMMAR = """
include: [writing]
terms: {shape: 0, parts: 1, absorbed: 20}
rules:
  L: [{name: a, binding: layout, parts: {a: {is: line, at: [[0, 0], [0, 1]]}, b: {is: line, at: [[0, 1], [0.6, 1]]}}}]
  C: [{name: a, binding: layout, parts: {a: {is: arc, at: [[0.7, 0.15], [0, 0.5], [0.7, 0.85]]}}}]
  J:
    - name: a
      binding: layout
      parts: {a: {is: line, at: [[0.46, 0], [0.46, 0.75]]}, b: {is: arc, at: [[0.46, 0.75], [0.23, 1], [0, 0.75]]}}
  Y:
    - name: a
      binding: layout
      parts:
        a: {is: line, at: [[0, 0], [0.34, 0.48]]}
        b: {is: line, at: [[0.34, 0.48], [0.68, 0]]}
        c: {is: line, at: [[0.34, 0.48], [0.34, 1]]}
"""
STROKES = {**FONT, "J": FONT["J"][:1]}
MOST_SQUARE = 80


def placed_curves(chart):
    """Each curve's segments, its savings by kind, and its binding value from either end."""
    samples, cuts = chart.trace.samples, chart.trace.cuts
    x, y, *units, _ = as_python(frame_of)(samples, as_objects(cuts), as_objects(chart.pieces), chart.covers.members)
    for first in range(len(cuts)):
        for number in range(*chart.curves.firsts[first : first + 2]):
            last = chart.curves.ends[number]
            a, b = cuts["sample"][[first, last]]
            places = (
                np.array([samples[a], samples[[(a + b) // 2, (a + b + 1) // 2]].mean(0), samples[b]]) - (x, y)
            ) / units
            yield set(range(first, last)), chart.curves.savings[number], (places.ravel(), places[::-1].ravel())


def best_evidence(chart, model, form):
    """Of every way to fill the form's slots with disjoint curves, leaving at most one empty."""
    terms, lengths = model.grammar.terms, np.diff(chart.trace.cuts["sample"]) * chart.trace.step
    choices = []
    for slot in range(form["first_slot"], form["first_slot"] + form["slots"]):
        (*whitening, mean), (kind, peak) = model.forms.gaussians[slot], model.forms.slots[["kind", "peak"]][slot]
        choices.append([(set(), -terms.missing)] * int(form["slots"] > 1))
        for segments, savings, values in placed_curves(chart):
            square = min(((np.array(whitening) @ FOLD @ value - mean) ** 2).sum() for value in values)
            if savings[kind] > IMPOSSIBLE and square <= MOST_SQUARE:
                ink = terms.absorbed * lengths[list(segments)].sum()
                choices[-1].append((segments, peak - square / 2 / math.log(2) + savings[kind] + ink))
    best = max(
        sum(bits for _, bits in way)
        for way in product(*choices)
        if sum(not segments for segments, _ in way) < 2 and not any(a[0] & b[0] for a, b in combinations(way, 2))
    )
    return best - terms.absorbed * chart.pieces["ink"].sum() - chart.pieces["loose"].sum()


@pytest.mark.parametrize("text", "LCJY")
@pytest.mark.parametrize("seed", range(3))
def test_the_match_is_the_best_of_all_assignments(built_on, text, seed):
    model = built_on(GRAMMAR).model
    ink = ink_from_strokes(write(text, seed=seed, jitter=0.04, font=STROKES))
    chart = letter_chart_of(ink, model)
    symbol = model.symbols.index(text)
    allowed = np.arange(len(model.symbols)) == symbol

    def match(floor):
        return chart.compose(chart.covers, chart.shapes, model.forms, Search(allowed, np.inf, floor)).letters

    (letter,) = match(-200.0)
    outside = sum(letter[share] for share in ("label", "placement", "worth", "band"))
    best = outside + best_evidence(chart, model, model.forms.forms[model.forms.form_starts[symbol]])
    assert letter["saving"] == pytest.approx(best, abs=0.01)
    # The bounds are tightest when the floor is just under the best.
    assert match(best - 0.1)["saving"] == pytest.approx([best], abs=0.01)
    assert not len(match(best + 0.1))
