"""Drawings, sizes, turns and scratchings-out."""

from collections import Counter
from itertools import islice

import numpy as np
import pytest
from scenery import box_of, line, spiral, turned
from writing import write

from hwrec import Recognizer, read_ink
from hwrec.geometry.page.aside import Aside
from hwrec.ink.build import ink_from_strokes
from hwrec.reading.page.pages import read_page
from hwrec.reading.row_reader import RowReader

PAGE = "THE QUICK BROWN FOX\nJUMPS OVER THE LAZY DOG"
ALONG = np.linspace(0, 1, 400)


def oval(x, y, half_width, half_height):
    return np.column_stack([x + half_width * np.cos(6.5 * ALONG), y + half_height * np.sin(6.5 * ALONG)])


def sides(*corners):
    return [line(corners[k], corners[k + 1]) for k in range(len(corners) - 1)]


def to_and_fro(legs):
    return abs(ALONG * legs % 2 - 1)


def page_of(recognizer, strokes):
    return read_page(ink_from_strokes(strokes), RowReader(recognizer.model, recognizer.options))


DRAWINGS = {
    "margin": [line((-80, -600), (-80, 900))],
    "double margin on the right": [line((x, -400), (x, 700), 2) for x in (520, 545)],
    "circle": [oval(0, 900, 600, 600)],
    "three circles": [oval(x, 500, 200, 200) for x in (0, 500, 1000)],
    "ring": [oval(180, 50, 270, 110)],
    "house": sides((0, 900), (0, 500), (300, 250), (600, 500), (600, 900), (0, 900), (600, 500), (0, 500)),
}


@pytest.mark.parametrize("name", DRAWINGS)
@pytest.mark.parametrize("expect", ["text", "word"])
def test_a_drawing_is_no_letter_and_takes_none(default, name, expect):
    result = default.recognize(write("MILK") + DRAWINGS[name], expect=expect)
    assert (result.text, result.status) == ("MILK", "ok")


@pytest.mark.parametrize("size", [400, 1000, 2500])
def test_a_heading_and_the_text_under_it_are_both_read(default, size):
    strokes = write("TILT", size=size) + write("BUY MILK\nCALL HOME", origin=(0, size + 200))
    assert default.recognize(strokes).text == "TILT\nBUY MILK\nCALL HOME"


def test_small_words_beside_large_ones_are_read(default):
    strokes = write("SALE", size=600) + write("ENDS FRIDAY", origin=(2500, 500))
    assert default.recognize(strokes).text.split() == ["SALE", "ENDS", "FRIDAY"]


@pytest.mark.parametrize(("large", "left"), [("TILT", 1200), ("THE END", 2100)])
def test_small_words_on_the_line_of_large_ones_stay_in_it(default, large, left):
    strokes = write(large, size=300) + write("BUY MILK", origin=(left, 200))
    assert default.recognize(strokes).text == f"{large} BUY MILK"


def test_the_sides_of_a_box_are_no_letters(default):
    box = sides((-25, -25), (205, -25), (205, 125), (-25, 125), (-25, -25))
    assert default.recognize(write("NO") + box).text == "NO"


def test_a_huge_lone_letter_is_listed_as_unread(default):
    page = page_of(default, write("R", size=600) + write("BUY MILK", origin=(0, 900)))
    assert list(page.aside) == [Aside.UNREAD]


@pytest.mark.parametrize("turns", [2, 2.5, 7])
def test_a_spiral_gives_no_letter_alone_or_in_a_row(default, turns):
    assert default.recognize([spiral(turns)]).text == ""
    assert default.recognize([*write("BUY"), np.add(spiral(turns), (400, 50))]).text == "BUY"


def test_a_spiral_gives_no_letter_without_a_shape_term_either():
    assert Recognizer("capitals-written").recognize([spiral(1.9)]).text == ""


@pytest.mark.parametrize("degrees", [-30, 60, 90, 180, 270])
@pytest.mark.parametrize("text", ["BRIGHT", PAGE, "MILK\nEGGS\nBREAD\nTEA\nRICE"])
def test_turned_writing_is_read_in_order(default, text, degrees):
    assert default.recognize(turned(write(text), degrees)).text == text


def test_boxes_of_turned_writing_are_in_the_input_units(default):
    strokes = turned(write("BRIGHT", origin=(500, 300)), 90)
    assert default.recognize(strokes).words[0].box == pytest.approx(box_of(strokes))


@pytest.mark.parametrize("text", ["N\nO\nO\nN", "Z\nO\nO", "I\nO\nH\nO", "H\nO\nH", "3\nE\n3", "Z", "NO"])
def test_upright_letters_are_not_turned(default, text):
    assert default.recognize(write(text)).text == text


def test_a_mirror_image_is_noted_and_not_turned(default):
    page = page_of(default, [np.multiply(stroke, (1, -1)) for stroke in write("HELLO WORLD")])
    assert (page.is_y_up, page.angle) == (True, 0)
    assert not page_of(default, turned(write("HELLO WORLD"), 180)).is_y_up


ACROSS = 355 + 325 * ALONG  # the second word of BUY BEER MILK
SCRATCHES = {
    "zigzag": (ACROSS, 100 * to_and_fro(14)),
    "back and forth": (355 + 325 * to_and_fro(5), 15 + 70 * ALONG),
    "loops": (ACROSS + 30 * np.cos(60 * ALONG), 50 + 45 * np.sin(60 * ALONG)),
}
UNDERLINES = {
    "double": [line((355, 115), (680, 115)), line((355, 130), (680, 132))],
    "wavy": [np.column_stack([ACROSS, 125 + 12 * np.sin(40 * ALONG)])],
    "zigzag": [np.column_stack([ACROSS, 112 + 30 * to_and_fro(16)])],
}


@pytest.mark.parametrize("name", SCRATCHES)
def test_a_word_that_is_scratched_out_is_struck(default, name):
    result = default.recognize([*write("BUY BEER MILK"), np.column_stack(SCRATCHES[name])])
    assert (result.text, result.left_out) == ("BUY MILK", ("BEER",))


@pytest.mark.parametrize("name", UNDERLINES)
def test_an_underlined_word_is_not(default, name):
    assert default.recognize(write("BUY BEER MILK") + UNDERLINES[name]).text == "BUY BEER MILK"


def test_a_list_of_thousands_of_lines_is_read(default):
    post, bar = np.array(line((0, 0), (0, 1), 4)), np.array(line((-0.4, 0), (0.4, 0), 4))
    strokes = [stroke + np.array([0, 1.8 * row]) for row in range(3100) for stroke in (post, bar)]
    assert Counter(default.recognize(strokes).text.split("\n")).most_common(3) == [("T", 3100)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *((name, "BUY MILK") for name in ("margin-line", "big-drawing", "ring", "scratched-out", "pen-skips")),
        ("margin-line-page", "CALL THE BANK\nBUY MILK\nWATER PLANTS"),
        ("big-heading", "JOCKEY\nSTOVE JOCKEY\nFIVE QUARTZ"),
        ("spiral", ""),
        ("sloped", "WITH"),
        ("origin-at-stroke-ends", "YES"),
        ("flow-chart", "START\nSTOP"),
    ],
)
def test_real_ink_among_faults(default, shared, name, text):
    (sample,) = read_ink(shared / "cases" / "ink" / f"{name}.json")
    assert default.recognize(sample).text == text


def test_real_capitals_whose_y_grows_upward_are_mostly_noted(default, dev):
    samples = [sample.ink for sample in islice(dev("words"), 0, None, 8)]
    inks = [np.split(ink.points * (1, -1), ink.starts[1:-1]) for ink in samples]
    assert np.mean([page_of(default, strokes).is_y_up for strokes in inks]) > 0.66
