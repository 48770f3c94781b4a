import gzip
import re
import string

import pytest
from writing import FONT

from hwrec.grammar.constituents import makers
from hwrec.grammar.lint import lint
from hwrec.grammar.loading import load_grammar
from hwrec.grammar.locate import SHIPPED
from hwrec.grammar.schema import Layout, Meet, Run

NUMBER_MARKS = ".,-/:+()$%"
MARKS = NUMBER_MARKS + "'?!"


@pytest.fixture(scope="module")
def alphanumeric():
    return load_grammar("alphanumeric")


def written_forms(grammar, label):
    return [d.rule for d in grammar.declared if d.label == label and not d.is_variant]


@pytest.mark.parametrize(
    ("name", "symbols"),
    [
        ("capitals", string.ascii_uppercase),
        ("digits", string.digits + NUMBER_MARKS),
        ("marks", MARKS),
        ("alphanumeric", [*FONT, *MARKS]),
    ],
)
def test_each_alphabet_has_its_symbols_and_no_rule_that_cannot_match(name, symbols):
    grammar = load_grammar(name)
    assert {label for label, _ in grammar.rules(Layout)} == set(symbols)
    assert lint(grammar) == []


def test_letters_and_digits_have_several_forms_and_only_marks_have_bands(alphanumeric):
    for symbol in FONT:
        forms = written_forms(alphanumeric, symbol)
        assert {form.band is not None for form in forms} == {symbol in MARKS}
        assert symbol in MARKS or len(forms) >= 2


@pytest.mark.parametrize("letter", "AEFHKLTVX")
def test_forms_with_two_lines_are_built_on_junctions(alphanumeric, letter):
    kinds = makers(alphanumeric.declared)
    for form in written_forms(alphanumeric, letter):
        parts = [kinds[part.label] for part in form.parts.values()]
        lines = sum(isinstance(kind, Run) and kind.fit == "straight" for kind in parts)
        assert lines < 2 or any(isinstance(kind, Meet) for kind in parts), form.name


def test_the_english_list():
    rows = gzip.decompress((SHIPPED / "english.txt.gz").read_bytes()).decode().splitlines()
    assert all(re.fullmatch(r"[A-Z']+ [1-9]\d*", row) for row in rows)
    counts = {word: int(count) for word, count in map(str.split, rows)}
    assert list(counts) == sorted(counts)
    assert 60_000 < len(counts) == len(rows) < 75_000
    assert counts["THE"] > counts["HOUSE"] > counts["COT"]
    assert {word for word in counts if len(word) == 1} == {"A", "I"}
    assert {"DON'T", "LONDON", "COLOUR", "COLOR", "FBI"} <= counts.keys()
    assert "CAT'S" not in counts
