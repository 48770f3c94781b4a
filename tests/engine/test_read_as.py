"""`--as`: the best interpretation that spells a text, and why it is not the reading."""

import json
import re

import pytest
from click.testing import CliRunner
from small_letters import joined
from writing import write

from hwrec import Recognizer
from hwrec.cli.group import main

OWN_RULES = """
include: [capitals]
rules:
  spike:
    - name: sharp
      binding: meet
      parts: [line, line]
      touch: [end, end]
      support: {gap: [0, 0.3], angle: [0, 15]}
      distribution: {angle: [8, 5]}
  ⋀:
    - {name: narrow, binding: layout, parts: {tip: {is: spike, at: [[0.3, 1], [0.4, 0], [0.5, 1]]}}}
  gape:
    - {name: wide, binding: meet, parts: [line, line], touch: [end, end], support: {angle: [60, 120]},
       distribution: {angle: [90, 15]}}
  ⩔:
    - {name: open, binding: layout, parts: {tip: {is: gape, at: [[0, 0], [0.6, 1], [1.2, 0]]}}}
  ⊙:
    - name: dotted
      binding: layout
      parts: {top: {is: dot, at: [[0, 0]]}, stem: {is: line, at: [[0, 0.3], [0, 1]]}}
  caret:
    - {name: tent, binding: layout, parts: {tent: {is: angle, at: [[0, 0.3], [0.25, 0], [0.5, 0.3]]}}}
  Î:
    - name: hatted
      binding: layout
      parts: {base: {is: O, at: [[0, 0], [0.75, 1]]}, hat: {is: caret, at: [[0.12, -0.5], [0.62, -0.2]]}}
"""
TENT = write("Λ", font={"Λ": [[(0, 1), (0.4, 0), (0.8, 1)]]})


@pytest.fixture(scope="module")
def capitals():
    return Recognizer("capitals")


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    path = tmp_path_factory.mktemp("own") / "mine.yaml"
    path.write_text(OWN_RULES, "utf-8")
    return Recognizer(path)


def change(comparison):
    return sum(held - winner for one in comparison.differences for winner, held in one.terms.values())


@pytest.mark.parametrize("text", ["HALLO", "HELL", "HE LLO", "WORLD"])
def test_the_terms_add_up_to_the_loss(capitals, text):
    comparison = capitals.read_as(write("HELLO"), text)
    assert (comparison.winner, comparison.result.text) == ("HELLO", text)
    assert comparison.extra_bits > 10
    assert change(comparison) == pytest.approx(-comparison.extra_bits, abs=0.3)


@pytest.mark.parametrize("options", [{}, {"expect": "word"}])
def test_the_loss_is_that_of_the_same_reading_among_the_alternatives(capitals, options):
    ink = write("CA", gap=0.1) + write("TS", gap=0.1, origin=(195, 0))  # a wide gap costs more where no word may end
    for other in capitals.recognize(ink, top=4, **options).alternatives:
        assert capitals.read_as(ink, other.text, **options).extra_bits == pytest.approx(other.extra_bits, abs=0.05)


def test_long_texts_are_quoted_from_where_they_differ(capitals):
    start = "THE CAT SAT ON THE MAT\nAND THE DOG SAT ON THE "
    assert str(capitals.read_as(write(start + "CAT"), start + "COT")).startswith('"...COT" loses to "...CAT" by')


def test_only_the_symbols_that_differ_are_set_side_by_side(capitals):
    letter, rest = capitals.read_as(write("THE CAT\nSAT ON"), "THE CAT SAT OH").differences
    assert ([rule[0] for rule in letter.winner + letter.held], next(iter(letter.terms))) == (["N", "H"], "shape")
    assert "lexicon" in rest.terms


def test_joined_letters_lose_on_the_context_term():
    comparison = Recognizer("handwriting").read_as(joined("hello"), "hellm")
    assert (comparison.result.text, next(iter(comparison.differences[0].terms))) == ("hellm", "context")


def test_the_winner_loses_nothing(capitals):
    assert str(capitals.read_as(write("HI"), "HI")) == '"HI" is the best interpretation'


@pytest.mark.parametrize(
    ("ink", "text", "cause"),
    [
        (TENT, "⋀", r'⋀/narrow \(mine.yaml, line 12\): in its part "tip" .* angle 4\d.* spike/sharp, 0 to 15'),
        (write("V", font={"V": [[(0, 0), (0.3, 1), (0.6, 0)]]}), "⩔", r"angle 3\d.* gape/wide, 60 to 120"),
        (write("S"), "⊙", 'part "top" finds no dot'),
        (write("L", font={"L": [[(0, 0), (0, 1)]]}), "Î", 'part "hat" finds no caret'),
    ],
)
def test_names_the_part_or_support_that_rules_a_rule_out(own, ink, text, cause):
    assert re.search(cause, str(own.read_as(ink, text)))


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("hi", {}, 'no rule that reads "hi"; it has the capitals'),
        ("HO", {"alphabet": "HI"}, 'the alphabet lacks "O"'),
        ("HO", {"pattern": "AAA"}, "does not fit the pattern"),
        ("H I", {"expect": "word"}, "allows no space"),
        ("W" * 40, {}, "cannot all be composed"),
    ],
)
def test_names_the_option_that_rules_a_text_out(capitals, text, options, cause):
    comparison = capitals.read_as(write("HI"), text, **options)
    assert (comparison.result, cause in str(comparison)) == (None, True)


def test_the_command_gives_it_as_text_json_and_tree(examples):
    def run(*words):
        return CliRunner().invoke(main, ["recognize", str(examples / "hello.json"), "--grammar", "capitals", *words])

    assert run("--as", "HALLO").stdout.startswith('HELLO\n"HALLO" loses to "HELLO" by ')
    assert run("--as", "HALLO", "--format", "tree").stdout.count("─ O  O/") == 2
    record = json.loads(run("--as", "HALLO", "--format", "json").stdout)
    assert (record["text"], [letter["label"] for letter in record["as"]["letters"]]) == ("HELLO", list("HALLO"))
    assert run("--as", " ").exit_code == run("--as", "A", "--format", "csv").exit_code == 2


def test_ink_that_was_set_aside_can_be_held_to_a_symbol(capitals):
    box = write("□", font={"□": [[(0, 0), (0, 2), (3, 2), (3, 0), (0, 0)]]}) + write("I", origin=(130, 50))
    comparison = capitals.read_as(box, "O")
    assert comparison.result.text == "O"
    assert change(comparison) == pytest.approx(-comparison.extra_bits, abs=0.3)
