"""Numbers, the marks in them, and where words end."""

import itertools
import math
import re

import numpy as np
import pytest
from writing import FONT, oval, write

from hwrec import Recognizer, read_ink
from hwrec.errors import GrammarError
from hwrec.evaluation.alignment import edit_distance
from hwrec.grammar.loading import load_grammar
from hwrec.grammar.schema import Number
from hwrec.ink.build import ink_from_strokes
from hwrec.language.numbers import compile_numbers
from hwrec.reading.options import Options
from hwrec.reading.page.pages import read_page
from hwrec.reading.row_reader import RowReader

BAR, RING = [[(0, 0), (0, 1)]], [oval(0.36, 0.5, 0.36, 0.5, 90, 448)]
MARKED = {
    **FONT,
    ":": [[(0, 0.35), (0.02, 0.36)], [(0, 0.86), (0.02, 0.87)]],
    "+": [[(0.3, 0.22), (0.3, 0.82)], [(0, 0.52), (0.6, 0.52)]],
    "(": [oval(0.5, 0.5, 0.5, 0.75, 120, 240)],
    ")": [oval(-0.25, 0.5, 0.5, 0.75, 60, -60)],
    "$": [*FONT["S"], [(0.31, -0.15), (0.31, 1.15)]],
    "%": [oval(0.15, 0.2, 0.15, 0.15, 0, 360), [(0.75, 0), (0.1, 1)], oval(0.7, 0.8, 0.15, 0.15, 0, 360)],
}
# Here only spelling can tell I from 1, and O from 0.
PLAIN = {**MARKED, "I": BAR, "1": BAR, "O": RING, "0": RING}


@pytest.fixture(scope="module")
def default():
    return Recognizer()


@pytest.fixture(scope="module")
def digits():
    return Recognizer("digits")


def nodes(roots):
    return [found for node in roots for found in (node, *nodes(node.children))]


def grammar_with(tmp_path, keys):
    path = tmp_path / "mine.yaml"
    path.write_text(f"include: [alphanumeric]\nrules:\n  number:\n    - {{name: mine, binding: number, {keys}}}\n")
    return path


@pytest.mark.parametrize(
    "text",
    ["10", "12", "200", "7.50", "100.00", "BOX 10", "ROOM 101", "12/03/1985", "10:30", "10TH", "SO IT IS", "I GO TO"],
)
def test_spelling_tells_numbers_from_words(default, text):
    assert default.recognize(write(text, font=PLAIN)).text == text


@pytest.mark.parametrize("text", ["3.5", "-8", "7+2", "12:45", "(408)", "$25", "75%", "2,500", "555-2368", "3/4"])
def test_marks_are_kept(default, digits, text):
    ink = write(text, font=MARKED)
    assert default.recognize(ink).text == digits.recognize(ink).text == text


@pytest.mark.parametrize("text", ["4758392647583926", "368.342.683.625", "46-24-38-54", "KX64758392647583"])
def test_a_number_of_no_declared_shape_is_not_split_into_shapes(alphanumeric, text):
    assert alphanumeric.recognize(write(text), alphabet=text).text == alphanumeric.recognize(write(text)).text == text


def test_groups_of_digits_stay_apart_where_only_digits_are_read(default, digits):
    ink = write("473 865 29")
    assert digits.recognize(ink).text == default.recognize(ink, alphabet="0123456789").text == "473 865 29"


def test_a_lone_dash_is_read_and_a_tap_is_not(default, digits):
    for recognizer in (default, digits):
        assert recognizer.recognize(write("-")).text == "-"
        assert recognizer.recognize([[[5, 5]]]).status == "blank"
    assert Recognizer("capitals").recognize(write("-")).text == ""


def test_the_tree_shows_the_number_that_was_weighed(default):
    ink = write("BOX 7.50", font=PLAIN)
    found = {node.rule: node for node in nodes(default.recognize(ink).objects)}
    number = found["number/decimal"]
    assert number.binding == {"text": "7.50"}
    assert number.terms["spelling"] > 0
    assert [child.label for child in number.children[0].children] == list("7.50")
    assert "word/listed" in found


@pytest.mark.parametrize("text", ["BOX 7.50", "EXIS TENCE", "12/ 03/85", "DON'T GO-2", "4758392647583926"])
def test_the_terms_of_strings_add_up_to_what_the_beam_saved(default, text):
    reader = RowReader(default.model, Options())
    chart = read_page(ink_from_strokes(write(text)), reader).rows[0].chart
    readings = chart.strings.readings
    steps = readings.first()
    words = np.split(steps, np.flatnonzero(steps["after_space"][1:]) + 1)
    spelled = sum(
        reader.strings.spelled(chart.letters, word).saving + word["link"][0] + word["gap"][0] for word in words
    )
    assert chart.letters["saving"][steps["letter"]].sum() + spelled == pytest.approx(readings.savings[0])


def test_the_automaton_sums_the_shapes_that_spell_a_string():
    symbols = tuple("0123456789-.")
    rules = [
        Number(name="a", parts=["string"], prior=0.5, shapes={"9|99": 3, "90": 1}, before={"-": 0.2}),
        Number(name="b", parts=["string"], prior=0.25, shapes={"9.9": 1, "9A": 1}, after={".": 0.5}),
    ]
    numbers = compile_numbers(rules, symbols)

    def share(text, is_whole=True):
        state = 0
        for char in text:
            if (state := numbers.following[state, symbols.index(char)]) < 0:
                return 0.0
        return 2 ** numbers.shares[state, int(is_whole)]

    assert share("40") == pytest.approx(0.5 * 0.8 * (3 / 8 / 100 + 1 / 4 / 10))
    assert share("-4") == pytest.approx(0.5 * 0.2 * 3 / 8 / 10)
    assert share("4.") == 0 < share("4.", is_whole=False)
    strings = ("".join(chars) for length in range(1, 5) for chars in itertools.product(symbols, repeat=length))
    assert math.fsum(map(share, strings)) == pytest.approx(0.5 + 0.25 / 2)  # there is no letter for 9A


def test_a_declared_shape_changes_the_reading(default, tmp_path):
    ink = write("1O1O", font=PLAIN)
    mine = Recognizer(grammar_with(tmp_path, 'parts: [string], prior: 0.5, shapes: {"1O1O": 1}'))
    assert default.recognize(ink).text != mine.recognize(ink).text == "1O1O"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("parts: [string], shapes: {}", "needs shapes"),
        ('parts: [string], shapes: {"99|": 1}', "none of them empty"),
        ('parts: [string], shapes: {"99 99": 1}', "a space"),
        ('parts: [string], shapes: {"9": 1}, before: {"-": 0.7, "+": 0.7}', "more than 1"),
        ('parts: [dot], shapes: {"9": 1}', "takes only: string"),
    ],
)
def test_a_number_rule_that_cannot_be_honoured_is_refused(tmp_path, keys, message):
    with pytest.raises(GrammarError, match=f"mine.yaml, line 4: .*{re.escape(message)}"):
        load_grammar(grammar_with(tmp_path, keys))


@pytest.mark.parametrize("text", ["LS10 5AB", "M10 3XY", "W1A 4ZZ"])
def test_a_pattern_keeps_what_spelling_knows(alphanumeric, text):
    pattern = "A9 9AA|A99 9AA|AA9 9AA|AA99 9AA|A9A 9AA|AA9A 9AA"
    assert alphanumeric.recognize(write(text, font=PLAIN), pattern=pattern).text == text


def test_a_pattern_may_change_kind_at_every_place(default):
    result = default.recognize(write("K7K7K7K7K7"), pattern="A9A9A9A9A9")
    assert (result.text, result.status) == ("K7K7K7K7K7", "ok")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("EXIS TENCE", "EXISTENCE"),
        ("QUE STION", "QUESTION"),
        ("BUY MILK", "BUY MILK"),
        ("FOR GET IN TO", "FOR GET IN TO"),
        ("FIND A WAY", "FIND A WAY"),
    ],
)
def test_one_wide_gap_splits_a_listed_word_only_into_words(default, written, read):
    assert default.recognize(write(written)).text == read


def below(strokes):
    return [[[x, y + 200] for x, y in stroke] for stroke in strokes]


def test_the_page_tells_spaced_digits_from_boxed_letters(default):
    numbers = below(write("25 26 27 28"))
    assert default.recognize(write("5678", gap=1.2)).text == "5678"
    assert default.recognize(write("5678", gap=1.2) + numbers).text == "5 6 7 8\n25 26 27 28"
    assert default.recognize(write("KOWALSKY", gap=0.9) + numbers).text == "KOWALSKY\n25 26 27 28"
    assert default.recognize(write("PARK", gap=1.4) + numbers).text == "PARK\n25 26 27 28"


@pytest.mark.parametrize("turns", [2, 2.5, 3, 4, 6])
def test_a_spiral_gives_no_symbol(default, turns):
    along = np.linspace(0, 1, 200)
    for start in (0, 1.5, 3, 4.5):
        points = along * np.exp(1j * (2 * np.pi * turns * along + start))
        assert default.recognize([np.column_stack([points.real, points.imag])]).text == ""


def test_real_numbers(default, shared):
    samples = [s for s in read_ink(shared / "ink/dev/numbers.jsonl.gz") if set(s.label) <= set(default.symbols)]
    errors = sum(edit_distance(sample.label, default.recognize(sample).text) for sample in samples)
    assert errors / sum(len(sample.label) for sample in samples) < 0.08
