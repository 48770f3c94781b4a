"""Plans, and the loop that runs them."""

import pytest
from scenery import nodes_in
from writing import write

from hwrec import Recognizer
from hwrec.engine import chart
from hwrec.grammar.loading import load_grammar
from hwrec.grammar.plan import compile_plan
from hwrec.ink.build import ink_from_points


def outline(grammar):
    return [
        ({step.kernel or step.rules[0].id for step in steps}, recurs)
        for steps, recurs in compile_plan(load_grammar(grammar))
    ]


def test_rules_come_after_their_constituents_whatever_the_order_of_the_file(tmp_path):
    path = tmp_path / "backward.yaml"
    path.write_text("""
primitive: {label: p}
rules:
  c: [{name: long, binding: colinear, parts: [b, b], gap: 4, bend: 9}]
  b:
    - {name: grow, binding: rectangle, parts: [[a, b], p], width: 1, reach: 2, mean_length: 5}
    - {name: join, binding: colinear, parts: [b, b], gap: 4, bend: 9}
  a: [{name: pair, binding: near, parts: [p, p], radius: 2}]
  p: [{name: anywhere, binding: position}]
""")
    assert outline(path) == [
        ({"p/anywhere"}, False),
        ({"a/pair"}, False),
        ({"b/grow", "b/join"}, True),
        ({"c/long"}, False),
    ]


def test_fused_rules_run_once_together():
    kernels = ["curves", "junctions", "symbols", "strings", "table/grid", "paragraph/even", "page/stacked"]
    rounds = [({kernel}, False) for kernel in kernels]
    assert [one for one in outline("capitals") if one in rounds] == rounds


@pytest.mark.parametrize(("grammar", "ink"), [("capitals", write("HI")), ("lines", ink_from_points([[0, 0], [3, 0]]))])
def test_handwriting_and_the_small_systems_run_through_one_loop(monkeypatch, grammar, ink):
    calls, aggregate = [], chart.aggregate
    monkeypatch.setattr(chart, "aggregate", lambda *arguments: calls.append(aggregate(*arguments)))
    assert Recognizer(grammar).recognize(ink).text
    assert calls


def test_a_second_label_of_straight_curves_leaves_lines_alone(capitals, built_on):
    rod = "{name: grow, binding: run, parts: [[linelet, rod], point], fit: straight, turn: 1, wobble: 0.001, spread: 1}"
    recognizer = built_on(f"include: [capitals]\nrules: {{rod: [{rod.replace('}', ', prior: 0.01}')}]}}")
    before, after = (one.recognize(write("THE TAXI")) for one in (capitals, recognizer))
    assert (after.text, after.bits_saved) == (before.text, pytest.approx(before.bits_saved))
    assert "rod" not in {node.label for node in nodes_in(after.objects)}
