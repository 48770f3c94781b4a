"""Every answer is a tree that was really composed, and its bits add up."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scenery import every_point, frame, line, nodes_in, points_in, spiral, strike
from writing import FONT, write

from hwrec.ink.build import ink_from_strokes
from hwrec.reading.page.pages import read_page
from hwrec.reading.row_reader import RowReader

JUNCTIONS = {"L-junction", "T-junction", "crossing", "angle"}
TRIANGLE = """
include: [capitals]
rules:
  △:
    - name: tent-and-base
      binding: layout
      parts:
        tent: {is: angle, at: [[0, 1], [0.55, 0], [1.1, 1]]}
        base: {is: line, at: [[0, 1], [1.1, 1]]}
"""

any_ink = st.lists(st.lists(st.tuples(st.integers(0, 40), st.integers(0, 20)), max_size=12), max_size=8)


def messy_page():
    strokes = write("FIRST LINE\nAND MORE", jitter=0.03)
    return [*strokes, strike(strokes, 0.2), *frame(strokes), [[50, 500]], spiral()]


def check_accounts(result, strokes):
    in_letters = [point for letter in result.letters for point in points_in(letter.points)]
    assert sorted(in_letters + points_in(result.unexplained)) == every_point(strokes)
    in_leaves = [point for node in nodes_in(result.objects) for point in points_in(node.points or [])]
    assert sorted(in_leaves) == every_point(strokes)
    assert result.bits == pytest.approx(sum(22 * node.primitives - node.energy for node in nodes_in(result.objects)))


@pytest.mark.parametrize("depth", ["curves", "all"])
def test_every_point_of_a_page_is_accounted_for_once(default, depth):
    check_accounts(default.recognize(messy_page(), depth=depth), messy_page())


@given(strokes=any_ink, expect=st.sampled_from(["text", "word", "letter"]), is_cloud=st.booleans())
def test_every_point_of_any_ink_is_accounted_for_once(default, strokes, expect, is_cloud):
    check_accounts(default.recognize(strokes, expect=expect, ignore_strokes=is_cloud), strokes)


def test_unfolding_reaches_points_and_keeps_the_bits(default):
    folded, unfolded = (default.recognize(messy_page(), depth=depth) for depth in ("curves", "all"))
    assert unfolded.bits_saved == pytest.approx(folded.bits_saved)
    assert {node.label for node in nodes_in(unfolded.objects) if not node.children} == {"point"}
    assert {node.label for node in nodes_in(folded.objects) if not node.children} == {"line", "arc", "dot"}
    assert {"linelet", "string", "word", "text-line", "page"} <= {node.label for node in nodes_in(unfolded.objects)}


@pytest.mark.parametrize("text", ["HELLO", "TWO WORDS", "XQ7-ZB"])
def test_the_tree_saves_what_selection_counted(alphanumeric, text):
    ink = ink_from_strokes(write(text, jitter=0.03))
    (row,) = read_page(ink, RowReader(alphanumeric.model, alphanumeric.options)).rows
    primitives = len(row.chart.trace.samples) - len(row.chart.row.members)
    loose = alphanumeric.model.grammar.terms.parts * (row.chart.pieces["loose"].sum() + 12 * primitives)
    assert alphanumeric.recognize(ink).bits_saved == pytest.approx(loose + sum(chosen.saving for chosen in row.chosen))


def test_loose_lines_form_junctions(built_on):
    result = built_on("include: [writing]").recognize([line((0, 0), (100, 100)), line((0, 100), (100, 0))])
    assert (result.text, [node.label for node in result.objects]) == ("", ["crossing"])


def test_a_letter_whose_rules_are_deleted_is_no_longer_read(capitals, built_on):
    assert capitals.recognize(write("TAXI")).text == "TAXI"
    assert "X" not in built_on("include: [capitals]\nwithout: [X]").recognize(write("TAXI")).text


def test_a_symbol_written_by_hand_is_read_without_training(built_on):
    font = {**FONT, "△": [[(0, 1), (0.5, 0), (1, 1), (0, 1)]]}
    recognizer = built_on(TRIANGLE)
    assert recognizer.recognize(write("△", font=font), expect="letter").text == "△"
    assert recognizer.recognize(write("△ DAD A△D", font=font)).text == "△ DAD A△D"


def test_an_emptied_support_takes_every_form_that_uses_the_junction(capitals, built_on):
    emptied = built_on("""
include: [capitals]
rules:
  T-junction:
    - {name: tee, binding: meet, parts: [line, line], touch: [end, side], support: {gap: [1, 0]}, distribution: {}}
""")
    needy = {
        f"{label}/{rule.name}"
        for label, rule in capitals.model.layouts
        if any(part.label == "T-junction" for part in rule.parts.values())
    }
    before, after = ({n.rule for n in nodes_in(r.recognize(write("THAT HEFT")).objects)} for r in (capitals, emptied))
    assert before & needy
    assert not after & {*needy, "T-junction/tee"}


@pytest.mark.parametrize("letter", "AEFHKLTVX")
def test_junctions_are_constituents_of_most_real_samples(capitals, dev, letter):
    samples = [sample for sample in dev("letters-unipen") if sample.label == letter]
    trees = [capitals.recognize(sample, expect="letter").objects[0] for sample in samples]
    assert sum(any(child.label in JUNCTIONS for child in tree.children) for tree in trees) > len(trees) / 2
