"""Letters, words, lines and pages."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scenery import frame, points_in, spiral, strike, turned
from writing import write

from hwrec import HwrecError
from hwrec.ink.build import ink_from_points

PANGRAM = "THE QUICK BROWN FOX\nJUMPS OVER THE LAZY DOG"


def test_every_capital_is_read_alone_and_in_text(default):
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    assert "".join(default.recognize(write(letter), expect="letter").text for letter in alphabet) == alphabet
    assert default.recognize(write(PANGRAM)).text == PANGRAM


@pytest.mark.parametrize("text", ["12/03/1985", "3.50", "O'NEIL", "HELLO, WORLD!", "WHY?", "555-0123", "ROOM 101"])
def test_digits_and_marks_survive(default, text):
    assert default.recognize(write(text)).text == text


def test_neighbours_settle_twins_and_a_twin_alone_is_the_letter(default):
    read = [default.recognize(write(text)).text for text in ("2O48", "B0AT", "0")]
    assert read == ["2048", "BOAT", "O"]


@given(seed=st.integers(0, 2**16), scale=st.floats(1e-3, 1e3), shift=st.floats(-1e4, 1e4))
def test_order_direction_place_and_size_never_matter(default, seed, scale, shift):
    rng = np.random.default_rng(seed)
    strokes = write("JINX 42", seed=seed, jitter=0.04)
    moved = [(np.array(strokes[k])[:: rng.choice([-1, 1])] + shift) * scale for k in rng.permutation(len(strokes))]
    before, after = default.recognize(strokes), default.recognize(moved)
    assert after.text == before.text
    assert after.bits_saved == pytest.approx(before.bits_saved, abs=1)


@pytest.mark.parametrize("degrees", [-15, -7, 7, 15])
def test_sloping_lines(default, degrees):
    assert default.recognize(turned(write(PANGRAM), degrees)).text == PANGRAM


def test_lines_of_different_sizes(default):
    strokes = write("NOTES", size=260) + write("BUY MILK\nCALL HOME", size=80, origin=(0, 360))
    result = default.recognize(strokes)
    assert result.text == "NOTES\nBUY MILK\nCALL HOME"
    assert [word.line for word in result.words] == [0, 1, 1, 2, 2]


def test_a_word_added_to_the_left_comes_first(default):
    assert default.recognize(write("WORLD", origin=(600, 0)) + write("HELLO")).text == "HELLO WORLD"


def test_columns_and_tables_are_read_across(default):
    strokes = write("NAME\nANNA\nBRUNO") + write("CITY\nPARIS\nROME", origin=(1300, 0))
    assert default.recognize(strokes).text == "NAME CITY\nANNA PARIS\nBRUNO ROME"


def test_letters_in_boxes_stay_one_word(default):
    assert default.recognize(write("SMITH", gap=0.9)).text == "SMITH"


def test_overlapping_letters(capitals):
    assert capitals.recognize(write("BRAVO", gap=-0.22), expect="word").text == "BRAVO"


def test_two_letters_may_divide_one_stroke(capitals):
    strokes = write("CVZ", gap=0.05)
    result = capitals.recognize([strokes[0], strokes[1] + strokes[2]], expect="word")
    assert result.text == "CVZ"
    assert [letter.points[0][0] for letter in result.letters] == [0, 1, 1]


@pytest.mark.parametrize("text", ["K", "HOUSE"])
@pytest.mark.parametrize("in_one_stroke", [False, True])
def test_a_box_stays_unexplained(default, text, in_one_stroke):
    strokes = write(text)
    sides = frame(strokes)
    sides = [[point for side in sides for point in side]] if in_one_stroke else sides
    result = default.recognize(strokes + sides)
    assert result.text == text
    assert {stroke for stroke, _ in points_in(result.unexplained)} == set(range(len(strokes), len(strokes + sides)))


def test_underlines_and_stray_dots_stay_unexplained(default):
    strokes = write("PLANET")
    result = default.recognize([*strokes, strike(strokes, 1.2), [[130, -30]], [[340, 20]]])
    assert (result.text, result.words[0].struck, len(result.unexplained)) == ("PLANET", False, 3)


def test_a_struck_word_is_read_alone_and_left_out_beside_others(default):
    wrong = write("MONDAY")
    wrong.append(strike(wrong))
    alone = default.recognize(wrong)
    assert (alone.text, alone.words[0].struck) == ("MONDAY", True)
    assert default.recognize(wrong, struck="drop").text == ""

    corrected = wrong + write("FRIDAY", origin=(720, 0))
    result = default.recognize(corrected)
    assert (result.text, result.left_out) == ("FRIDAY", ("MONDAY",))
    assert default.recognize(corrected, struck="keep").text == "MONDAY FRIDAY"


@pytest.mark.parametrize("expect", ["text", "letter"])
def test_a_spiral_or_scribble_gives_no_letter(default, expect):
    scribble = np.random.default_rng(1).uniform(0, 100, (25, 2))
    for stroke in (spiral(), scribble):
        result = default.recognize([stroke], expect=expect)
        assert (result.text, result.status) == ("", "unreadable")


@pytest.mark.parametrize("strokes", [[], [[]], [[[3, 4]]], [[[1, 1]] * 50]])
def test_no_writing_is_blank(default, strokes):
    result = default.recognize(strokes)
    assert (result.text, result.status) == ("", "blank")


def test_nan_is_an_error_that_names_its_place(default):
    with pytest.raises(HwrecError, match="stroke 1, point 2: y is NaN"):
        default.recognize([[[0, 0], [1, float("nan")]]])


@pytest.mark.parametrize("every", [1, 2])
def test_a_cloud_is_read_in_any_order(default, every):
    points = np.concatenate([stroke[::every] for stroke in write("HELLO WORLD\nGOOD NIGHT")])
    shuffled = np.random.default_rng(0).permutation(points)
    assert default.recognize(ink_from_points(shuffled)).text == "HELLO WORLD\nGOOD NIGHT"


def test_ignoring_strokes_ignores_false_ones(default):
    one_stroke = [np.random.default_rng(0).permutation(np.concatenate(write("WATER")))]
    assert default.recognize(one_stroke).text == ""
    assert default.recognize(one_stroke, ignore_strokes=True).text == "WATER"


def test_a_tangle_of_strokes_is_not_searched(default):
    result = default.recognize(np.random.default_rng(0).uniform(0, 100, (300, 4, 2)))
    assert (result.text, result.status) == ("", "unreadable")


@pytest.mark.parametrize("text", ["XQ ZJV", "B 52", "I AM"])
def test_short_rows_keep_their_word_gap(default, text):
    assert default.recognize(write(text)).text == text
