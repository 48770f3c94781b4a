"""Layouts whose parts are layouts, symbols that stretch or turn, and symbols that a row's geometry does not foresee."""

import numpy as np
import pytest
from scenery import nodes_in, turned
from test_trees import check_accounts
from writing import FONT, oval, write

from hwrec import Recognizer
from hwrec.ink.build import ink_from_strokes
from hwrec.reading.page.pages import read_page
from hwrec.reading.row_reader import RowReader
from hwrec.training.synthesis import draw_text

GRAMMAR = """
include: [capitals]
rules:
  caret:
    - {name: tent, binding: layout, parts: {tent: {is: angle, at: [[0, 0.3], [0.25, 0], [0.5, 0.3]]}}}
  Â:
    - name: hatted
      binding: layout
      parts:
        base: {is: A, at: [[0, 0], [0.75, 1]]}
        hat: {is: caret, at: [[0.12, -0.5], [0.62, -0.2]]}
  Ậ:
    - name: dotted
      binding: layout
      parts: {base: {is: Â, at: [[0, -0.5], [0.75, 1]]}, dot: {is: dot, at: [[0.38, 1.25]]}}
  É:
    - name: acute
      binding: layout
      parts: {base: {is: E, at: [[0, 0], [0.6, 1]]}, mark: {is: line, at: [[0.2, -0.15], [0.45, -0.4]]}}
  È:
    - name: grave
      binding: layout
      parts: {base: {is: E, at: [[0, 0], [0.6, 1]]}, mark: {is: line, at: [[0.4, -0.15], [0.15, -0.4]]}}
  Ü:
    - name: dots
      binding: layout
      parts:
        base: {is: U, at: [[0, 0], [0.7, 1]]}
        left: {is: dot, at: [[0.2, -0.25]]}
        right: {is: dot, at: [[0.5, -0.25]]}
  Ç:
    - name: hooked
      binding: layout
      parts: {base: {is: C, at: [[0, 0], [0.75, 1]]}, hook: {is: arc, at: [[0.4, 1.03], [0.52, 1.2], [0.3, 1.38]]}}
  Ξ:
    - name: bars
      binding: layout
      parts:
        top: {is: line, at: [[0, 0], [0.75, 0]]}
        middle: {is: line, at: [[0.15, 0.5], [0.6, 0.5]]}
        bottom: {is: line, at: [[0, 1], [0.75, 1]]}
  →:
    - name: arrow
      binding: layout
      parts: {shaft: {is: line, at: [[0, 20], [55, 20]]}, head: {is: angle, at: [[42, 9], [55, 20], [42, 31]]}}
"""
HAT = [(0.13, -0.14), (0.36, -0.42), (0.59, -0.14)]
ACCENTED = FONT | {
    "Â": [*FONT["A"], HAT],
    "Ậ": [*FONT["A"], HAT, [(0.36, 1.2), (0.37, 1.22)]],
    "É": [*FONT["E"], [(0.2, -0.14), (0.44, -0.37)]],
    "È": [*FONT["E"], [(0.42, -0.14), (0.18, -0.37)]],
    "Ü": [*FONT["U"], [(0.18, -0.2), (0.2, -0.22)], [(0.5, -0.2), (0.52, -0.22)]],
    "Ç": [*FONT["C"], oval(0.38, 1.2, 0.14, 0.17, 85, -115)],
    "Ξ": [[(0, 0), (0.75, 0)], [(0.15, 0.5), (0.6, 0.5)], [(0, 1), (0.75, 1)]],
    "→": [[(0, 0.5), (1.8, 0.5)], [(1.4, 0.15), (1.8, 0.5), (1.4, 0.85)]],
}


@pytest.fixture(scope="module")
def accents(tmp_path_factory):
    path = tmp_path_factory.mktemp("grammar") / "accents.yaml"
    path.write_text(GRAMMAR, "utf-8")
    return Recognizer(path)


def ink(text, **options):
    return write(text, font=ACCENTED, **options)


@pytest.mark.parametrize("text", ["PÂTE", "PATE", "ÉLÈVE", "MÜLLER", "FAÇADE", "NHẬT", "AΞB", "GO→ON", "ÂGE\nÉTÉ"])
def test_added_symbols_are_read_in_words(accents, text):
    result = accents.recognize(ink(text))
    assert result.text == text
    assert [letter.label for letter in result.letters] == list(text.replace("\n", ""))
    check_accounts(result, ink(text))


@pytest.mark.parametrize("expect", ["text", "letter"])
@pytest.mark.parametrize("text", "ÂAẬÉÈEÜUÇCΞ→")
def test_added_symbols_are_read_alone(accents, text, expect):
    assert accents.recognize(ink(text, jitter=0.02), expect=expect).text == text


@pytest.mark.parametrize("text", ["Â", "ÂGE", "ÂGE\n\nPÂLE"])
def test_a_tall_accent_is_no_row_of_its_own(accents, text):
    tall = {"Â": [*FONT["A"], [(0.1, -0.25), (0.36, -0.68)], [(0.36, -0.68), (0.62, -0.25)]]}
    assert accents.recognize(write(text, font=FONT | tall)).text.split() == text.split()


def test_a_figure_by_itself_is_an_object_with_no_text(accents):
    result = accents.recognize(write("^", font={"^": [HAT]}))
    assert (result.text, [node.rule for node in result.objects]) == ("", ["caret/tent"])


def test_a_part_out_of_its_place_is_no_part(accents):
    low_hat = ACCENTED | {"A": [*FONT["A"], [(x, y + 1.6) for x, y in HAT]]}
    assert "Â" not in accents.recognize(write("PATE", font=low_hat)).text


def test_the_tree_is_the_one_that_was_composed(accents):
    (symbol,) = (node for node in nodes_in(accents.recognize(ink("NHẬT")).objects) if node.label == "Ậ")
    hatted, dot = symbol.children
    assert (hatted.rule, dot.label) == ("Â/hatted", "dot")
    assert [(part.label, part.children[0].label) for part in hatted.children] == [("A", "angle"), ("caret", "angle")]


@pytest.mark.parametrize("text", ["NHẬT", "ÉLÈVE", "A→B"])
def test_the_tree_saves_what_selection_counted(accents, text):
    """Against its ink left loose, as the chart that traced each path describes that."""
    (row,) = read_page(ink_from_strokes(ink(text)), RowReader(accents.model, accents.options)).rows
    traced, waiting = {}, [chosen.ref for chosen in row.chosen]
    while waiting:
        table, place = waiting.pop()
        waiting += table.folded(place).constituents
        if hasattr(table, "scene"):
            path = table.scene.trace.path_cuts.searchsorted(place.curve.first, side="right") - 1
            traced[table.scene.row.members[path]] = table, *table.scene.trace.path_cuts[path : path + 2]
    curves = [(table, curve) for table, first, end in traced.values() for curve in table.described(first, end - 1)]
    loose = sum(table.folded(table.refs(curve)[0].row).node.energy for table, curve in curves)
    assert accents.recognize(ink(text)).bits_saved == pytest.approx(loose + sum(one.saving for one in row.chosen))


def test_a_part_need_not_be_in_the_alphabet(accents):
    assert accents.recognize(ink("PÂTE"), alphabet="PÂTE").text == "PÂTE"
    assert accents.recognize(ink("PÂTE"), alphabet="PATE").text == "PATE"


def test_order_direction_and_scale_do_not_matter(accents):
    strokes = ink("ÂGÉ→")
    moved = [(np.array(stroke)[::-1] / 8 + 500).tolist() for stroke in strokes[::-1]]
    assert accents.recognize(moved).bits_saved == pytest.approx(accents.recognize(strokes).bits_saved)


def test_a_cached_model_reads_the_same(accents):
    again = Recognizer(accents.model.grammar.files[0])
    assert again.recognize(ink("NHẬT")).objects == accents.recognize(ink("NHẬT")).objects


def test_sampled_ink_reads_back(accents):
    strokes, _ = draw_text(accents.model, "PÂTÉ", np.random.default_rng(0))
    assert accents.recognize(strokes).text == "PÂTÉ"


ARROW = """
include: [writing]
rules:
  arrow:
    - name: any
      binding: layout
      reads: ">"
      turns: %d
      parts:
        shaft: {is: line, at: [[0, 0], [2, 0]] %s}
        head: {is: angle, at: [[1.5, -0.4], [2, 0], [1.5, 0.4]]}
"""


@pytest.mark.parametrize(
    ("turns", "stretch", "degrees", "length", "is_read"),
    [
        (0, ", stretch: across", 0, 6, True),
        (1, "", 0, 6, False),
        (180, "", 140, 2, True),
        (30, "", 140, 2, False),
    ],
)
def test_a_symbol_stretches_and_turns_as_far_as_its_rule_says(built_on, turns, stretch, degrees, length, is_read):
    font = {">": [[(0, 0), (length, 0)], [(length - 0.5, -0.4), (length, 0), (length - 0.5, 0.4)]]}
    result = built_on(ARROW % (turns, stretch)).recognize(turned(write(">", font=font), degrees), expect="letter")
    assert (result.text == ">" and result.objects[0].binding["misfit"] < 2) == is_read


BAR = """
include: [digits]
rules:
  bar: [{name: flat, binding: layout, parts: {line: {is: line, at: [[0, 0], [1, 0]]}}}]
  Ƶ: [{name: over, binding: layout, parts: {two: {is: "2", at: [[0, 0], [0.6, 1]]}, bar: {is: bar, touches: two}}}]
"""


def test_a_figure_of_lines_alone_waits_for_the_letters(built_on):
    recognizer = built_on(BAR)
    order = [step.kernel or step.rules[0].label for steps, _ in recognizer.model.plan for step in steps]
    assert order.index("symbols") < order.index("bar") < order.index("Ƶ")
    assert recognizer.recognize(write("3Ƶ2", font=FONT | {"Ƶ": [*FONT["2"], [(0.1, 0.55), (0.6, 0.55)]]})).text == "3Ƶ2"


def test_a_grammar_may_have_no_fixed_drawing_at_all(built_on):
    font = {">": [[(0, 0.5), (2, 0.5)], [(1.5, 0.1), (2, 0.5), (1.5, 0.9)]]}
    result = built_on(ARROW % (180, "")).recognize(write(">>", font=font), top=2)
    assert [letter.label for letter in result.letters] == [">", ">"]
