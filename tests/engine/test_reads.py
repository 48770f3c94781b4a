"""A symbol may read as several characters, wherever text goes."""

import json

import pytest
from click.testing import CliRunner
from writing import FONT, write

from hwrec import Recognizer
from hwrec.cli.group import main

GRAMMAR = """
include: [alphanumeric]
rules:
  thorn:
    - name: triangle
      binding: layout
      reads: TH
      parts: {tent: {is: angle, at: [[0, 1], [0.5, 0], [1, 1]]}, base: {is: line, at: [[0, 1], [1, 1]]}}
  ten:
    - name: barred
      binding: layout
      reads: "10"
      parts: {cross: {is: X, at: [[0, 0], [0.7, 1]]}, bar: {is: line, at: [[0, -0.25], [0.7, -0.25]]}}
"""
SIGNS = FONT | {"þ": [[(0, 1), (0.5, 0), (1, 1), (0, 1)]], "x": [*FONT["X"], [(0, -0.25), (0.7, -0.25)]]}


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("grammar") / "signs.yaml"
    path.write_text(GRAMMAR, "utf-8")
    return path


def read(path, text, **options):
    return Recognizer(path, **options).recognize(write(text, font=SIGNS))


def test_it_is_one_letter_of_a_listed_word(path):
    result = read(path, "MOþER")
    assert (result.text, [word.text for word in result.words]) == ("MOTHER", ["MOTHER"])
    assert [letter.label for letter in result.letters] == ["M", "O", "TH", "E", "R"]
    assert (result.objects[0].label, result.objects[0].children[0].children[2].label) == ("word", "thorn")


def test_it_is_spelled_in_a_number(path):
    result = read(path, "x.50")
    assert (result.text, result.objects[0].label) == ("10.50", "number")


def test_a_pattern_counts_its_characters(path):
    assert read(path, "þE", pattern="AAA").text == "THE"
    assert read(path, "þE", pattern="AA").text != "THE"


def test_an_alphabet_has_to_hold_all_its_characters(path):
    assert read(path, "þE", alphabet="THE").text == "THE"
    assert "TH" not in read(path, "þE", alphabet="TE").text


def test_a_strict_lexicon_spells_it(path, tmp_path):
    (tmp_path / "words.txt").write_text("other\nbath\n")
    assert read(path, "BAþ", lexicon=str(tmp_path / "words.txt"), strict_lexicon=True).text == "BATH"


def test_exports_and_evaluation_keep_letters_with_their_words(path, tmp_path):
    sample = tmp_path / "sample.jsonl"
    sample.write_text(json.dumps({"strokes": write("þE CAT", font=SIGNS), "label": "THE CAT"}))

    def hwrec(command, format):
        return CliRunner().invoke(main, [command, str(sample), "--grammar", str(path), "--format", format]).stdout

    exported = hwrec("recognize", "inkml")
    assert exported.index(">TH<") < exported.index(">E<") < exported.index(">CAT<") < exported.index(">C<")
    [scores] = json.loads(hwrec("evaluate", "json"))["datasets"]
    assert (scores["characters"], scores["errors"]) == (7, 0)
