"""Symbols whose rules are written by hand, on top of the context term, which has never seen them."""

import pytest
from small_letters import MIXED, joined, printed

from hwrec import Recognizer, read_ink

RULES = """
include: [handwriting]
rules:
  Δ:
    - name: tent-and-base
      binding: layout
      parts: {tent: {is: angle, at: [[0, 1], [0.5, 0], [1, 1]]}, base: {is: line, at: [[0, 1], [1, 1]]}}
  Ξ:
    - name: bars
      binding: layout
      parts:
        top: {is: line, at: [[0, 0], [0.75, 0]]}
        middle: {is: line, at: [[0.15, 0.5], [0.6, 0.5]]}
        bottom: {is: line, at: [[0, 1], [0.75, 1]]}
  z:
    - name: hourglass
      binding: layout
      parts: {x: {is: crossing, at: [[0, 0], [1, 1], [1, 0], [0, 1]]}, bar: {is: line, at: [[0, 1], [1, 1]]}}
  →:
    - name: shaft-and-head
      binding: layout
      parts: {shaft: {is: line, at: [[0, 20], [55, 20]]}, head: {is: angle, at: [[42, 9], [55, 20], [42, 31]]}}
"""
FONT = MIXED | {
    "Δ": [[(0, 1), (0.5, 0), (1.05, 1), (0, 1)]],
    "Ξ": [[(0, 0), (0.8, 0)], [(0.15, 0.5), (0.65, 0.5)], [(0, 1), (0.8, 1)]],
    "z": [[(0, 0), (1, 1), (0, 1), (1, 0)]],
    "→": [[(0, 0.5), (1.4, 0.5)], [(1.1, 0.25), (1.4, 0.5), (1.1, 0.75)]],
}


@pytest.fixture(scope="module")
def recognizer(tmp_path_factory):
    path = tmp_path_factory.mktemp("added") / "mine.yaml"
    path.write_text(RULES, "utf-8")
    return Recognizer(path)


@pytest.mark.parametrize("symbol", "ΔΞ→z")
@pytest.mark.parametrize(("text", "expect"), [("{}", "text"), ("{}", "letter"), ("the {} garden", "text")])
def test_it_is_read_alone_and_among_words(recognizer, symbol, text, expect):
    text = text.format(symbol)
    assert recognizer.recognize(printed(text, font=FONT, jitter=0.02), expect=expect).text == text


@pytest.mark.parametrize(("name", "symbol"), [("xi", "Ξ"), ("arrow", "→")])
def test_it_is_read_however_its_strokes_slope(recognizer, shared, name, symbol):
    [sample] = read_ink(shared / "cases" / "ink" / f"{name}.json")
    inks = ([stroke @ [[1, slope], [0, 1]] for stroke in sample.ink.strokes] for slope in (-0.1, 0, 0.06, 0.1))
    assert {recognizer.recognize(ink).text for ink in inks} == {symbol}


def test_it_takes_no_ordinary_letter(recognizer):
    assert recognizer.recognize(printed("A DEAF ZONE 22")).text == "A DEAF ZONE 22"
    assert recognizer.recognize(joined("hello")).text == "hello"


def test_held_to_a_text_it_is_priced_as_it_was_in_the_reading(recognizer):
    letter, rest = recognizer.read_as(printed("the Δ garden", font=FONT), "the Δ gardem").differences
    assert ("context" in letter.terms, "context" in rest.terms) == (True, False)
