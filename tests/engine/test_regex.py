"""Regular expressions, and the options that a record may bring."""

import json
import re
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from writing import FONT, STEM, write

from hwrec import HwrecError, read_ink
from hwrec.ink.writing import write_samples
from hwrec.language.regex import has_optional_spaces, parse_regex

SYMBOLS = "Aab1"
ATOMS = st.sampled_from(["A", "a", "[ab]", r"\d", r"\w", ".", "[^a]", " ", r"\s", "(?i:a)", "", "z"])
REPEATS = st.sampled_from(["", "?", "*", "+", "{2}", "{0,2}", "{2,}", "+?", "{0}"])
EXPRESSIONS = st.recursive(
    ATOMS,
    lambda parts: st.builds("(?:{}{}{}){}".format, parts, st.sampled_from(["", "|"]), parts, REPEATS),
    max_leaves=6,
)


def accepts(automaton, text, symbols=SYMBOLS):
    state = 0
    for char in text:
        if (state := automaton.following[state, symbols.find(char)]) < 0:  # the space is last
            return False
    return automaton.accepts[state]


@given(EXPRESSIONS, EXPRESSIONS)
def test_the_automaton_agrees_with_python(first, second):
    regex = f"^{first}{second}$|1111"
    automaton = parse_regex(regex, SYMBOLS)
    for text in ("".join(chars) for length in range(5) for chars in product(SYMBOLS + " ", repeat=length)):
        assert accepts(automaton, text) == bool(re.fullmatch(regex, text)), text


def test_case_counts_only_where_the_grammar_has_it():
    assert accepts(parse_regex("[a-z]+", "AB"), "AB", "AB")
    assert not accepts(parse_regex("[a-z]+", SYMBOLS), "A")


@pytest.mark.parametrize(
    ("regex", "is_optional"),
    [("A ?1", True), ("a+( a+)*", True), ("A1? ?1A", True), ("A1? 1A", False), (r"\w+", False), ("A 1|Aa", False)],
)
def test_optional_spaces_are_told(regex, is_optional):
    assert has_optional_spaces(parse_regex(regex, SYMBOLS)) == is_optional


@pytest.mark.parametrize(
    ("regex", "cause"),
    [
        ("(A", "missing \\)"),
        ("[[:alpha:]]", "nested set"),
        (r"(A)\1", "back-reference"),
        ("(?=A)A", "look-ahead"),
        (r"\bA", "word boundary"),
        ("", "matches nothing"),
        ("A@", "matches nothing that the grammar reads"),
        (".*A.{30}", "too large"),
        ("(A{999}){999}", "too large"),
        ("A{99999999999999}", "too large"),
        ("(" * 5000 + ")" * 5000, "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_refusals_name_their_cause(regex, cause):
    with pytest.raises(HwrecError, match=cause):
        parse_regex(regex, SYMBOLS)


def test_a_regex_settles_twins_and_leaves_optional_spaces_to_the_ink(default):
    assert default.recognize(write("S02O50Z"), regex=r"[A-Z]{1,2}\d\d? \d[A-Z]{2}").text == "SO20 5OZ"
    for text in ("123 4567", "1234 567", "1234567"):
        assert default.recognize(write(text), regex=r"\d+( \d+)*").text == text
    assert default.recognize(write("HAWK"), regex=r"\d+").status == "unreadable"


@pytest.mark.parametrize("format", ["jsonl", "inkml", "svg"])
def test_a_record_brings_its_own_constraints_in_any_format(default, tmp_path, format):
    given = [{"regex": r"\d+"}, {"lexicon": ["IO", "no"], "strict_lexicon": True}]
    path = tmp_path / "given.jsonl"
    path.write_text(
        "".join(
            json.dumps({"strokes": write("I0", font={**FONT, "I": [STEM]}), "options": options}) + "\n"
            for options in given
        )
    )
    with (copy := tmp_path / f"copy.{format}").open("w") as stream:
        write_samples(read_ink(path), format, stream)
    assert [default.recognize(sample).text for sample in read_ink(copy)] == ["10", "IO"]


def test_a_record_cannot_name_a_file(tmp_path):
    (path := tmp_path / "one.json").write_text(json.dumps({"strokes": [], "options": {"lexicon": "words.txt"}}))
    with pytest.raises(HwrecError, match="must be a list of words"):
        list(read_ink(path))
