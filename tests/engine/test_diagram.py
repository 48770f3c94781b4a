"""The `diagram` grammar: figures that stretch, turn, contain and point, with no Python of their own."""

from itertools import pairwise

import numpy as np
import pytest
from scenery import box_of, frame, line, nodes_in, turned
from test_trees import check_accounts
from writing import write

from hwrec import Recognizer, read_ink


@pytest.fixture(scope="module")
def diagram():
    return Recognizer("diagram")


def stroke(*corners):
    return [point for start, end in pairwise(corners) for point in line(start, end, 30)]


def box(x0, y0, x1, y1):
    return [stroke((x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0))]


def ring(x, y, half_width, half_height, start=0.0):
    turn = start + np.linspace(0, 6.4, 90)
    return [np.column_stack([x + half_width * np.cos(turn), y + half_height * np.sin(turn)]).tolist()]


def arrow(tail, tip, strokes=2):
    way = complex(*tip) - complex(*tail)
    left, right = (np.add(tip, [(z := way / abs(way) * barb).real, z.imag]) for barb in (-45 + 30j, -45 - 30j))
    return {
        1: [stroke(tail, tip, left, tip, right)],
        2: [stroke(tail, tip), stroke(left, tip, right)],
        3: [stroke(tail, tip), stroke(tip, left), stroke(tip, right)],
    }[strokes]


def outline(node):
    """Its label, with those of its parts down to plain figures and writing."""
    is_nested = node.label == "connection" or node.label.startswith("labelled")
    return f"{node.label}({', '.join(map(outline, node.children))})" if is_nested else node.label


def figures(result):
    return sorted(outline(node) for node in result.objects if not node.is_curve)


@pytest.mark.parametrize(
    ("strokes", "label"),
    [
        (box(0, 0, 600, 120), "box"),
        (box(0, 0, 100, 400), "box"),
        (frame([[(0, 0), (200, 200)]]), "box"),
        (ring(0, 0, 100, 100), "ring"),
        (ring(0, 0, 300, 120, start=1), "ring"),
        ([stroke((0, 100), (200, 0), (400, 100), (200, 200), (0, 100))], "diamond"),
        (arrow((0, 0), (150, 0)), "arrow"),
        (arrow((0, 0), (-1500, 300)), "arrow"),
        (arrow((0, 0), (200, -300), strokes=1), "arrow"),
        (arrow((0, 0), (0, 400), strokes=3), "arrow"),
        ([stroke((0, 300), (0, 0), (400, 0)), arrow((0, 0), (400, 0))[1]], "arrow"),
    ],
)
def test_a_figure_has_any_proportions_and_gives_no_text(diagram, strokes, label):
    result = diagram.recognize(strokes)
    assert (result.text, result.status, figures(result), result.letters) == ("", "ok", [label], [])
    check_accounts(result, strokes)


def test_a_box_turns_only_a_little(diagram):
    assert figures(diagram.recognize(turned(box(0, 0, 200, 200), 45))) == ["diamond"]


def labelled(text, origin):
    strokes = write(text, origin=origin)
    return strokes + box(*np.add(box_of(strokes), (-60, -60, 60, 60)))


def test_an_arrow_joins_the_boxes_that_it_points_from_and_at(diagram):
    strokes = labelled("GO ON", (0, 0)) + labelled("END", (900, 0)) + arrow((820, 50), (560, 50))
    result = diagram.recognize(strokes)
    assert result.text == "GO ON END"
    assert figures(result) == ["connection(labelled-box(box, word), arrow, labelled-box(box, text-line))"]
    check_accounts(result, strokes)


def test_an_arrow_that_points_elsewhere_joins_nothing(diagram):
    strokes = labelled("START", (0, 0)) + labelled("END", (1100, 0)) + arrow((800, -100), (800, 250))
    assert figures(diagram.recognize(strokes)) == ["arrow", "labelled-box(box, word)", "labelled-box(box, word)"]


def test_a_chart_is_one_tree_with_every_arrow(diagram):
    nodes = labelled("READ\nNEXT", (0, 0)) + ring(1100, 150, 200, 150) + box(950, 700, 1250, 900)
    arrows = arrow((470, 150), (880, 150)) + arrow((1100, 320), (1100, 680)) + arrow((930, 750), (430, 370))
    result = diagram.recognize(nodes + arrows)
    labels = [node.label for node in nodes_in(result.objects)]
    assert (result.text, len(result.objects)) == ("READ\nNEXT", 1)
    assert [labels.count(label) for label in ("connection", "arrow", "labelled-box")] == [3, 3, 2]
    check_accounts(result, nodes + arrows)


def test_text_outside_a_box_stays_out_of_it(diagram):
    strokes = write("SEE") + labelled("THIS", (450, 0))
    result = diagram.recognize(strokes)
    assert (result.text, figures(result)) == ("SEE THIS", ["labelled-box(box, word)", "word"])
    check_accounts(result, strokes)


@pytest.mark.parametrize("text", ["GOOD DOG", "DO", "NO 10"])
def test_round_letters_stay_letters(diagram, text):
    assert diagram.recognize(write(text)).text == text


def test_a_tangle_holds_no_figure(diagram):
    strokes = np.random.default_rng(0).uniform(0, 100, (60, 4, 2)).tolist()
    assert not {"box", "diamond", "ring", "arrow"} & {node.label for node in diagram.recognize(strokes).objects}


def test_the_flow_chart(diagram, shared):
    (sample,) = read_ink(shared / "cases" / "ink" / "flow-chart.json")
    result = diagram.recognize(sample)
    assert result.text == "START\nSTOP"
    assert figures(result) == ["connection(labelled-box(box, word), arrow, labelled-box(box, word))"]


FLAG = """
include: [writing]
rules:
  box:
    - name: corners
      binding: layout
      parts:
        upper: {is: L-junction, at: [[0, 2], [0, 0], [3, 0]]}
        lower: {is: L-junction, at: [[3, 0], [3, 2], [0, 2]]}
  flag:
    - {name: on-a-pole, binding: layout, parts: {cloth: {is: box}, pole: {is: line, touches: cloth}}}
"""


@pytest.mark.parametrize(("gap", "expected"), [(0, ["flag"]), (150, ["box"])])
def test_parts_can_be_asked_to_touch(built_on, gap, expected):
    result = built_on(FLAG).recognize([*box(0, 0, 300, 200), line((150, 200 + gap), (150, 600 + gap))])
    assert [label for label in figures(result) if label in ("flag", "box")] == expected
