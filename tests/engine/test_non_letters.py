"""Ink that must not be taken for a symbol."""

import numpy as np
import pytest
from scenery import line

TRIANGLE = """{name: a, binding: layout,
    parts: {a: {is: angle, at: [[0, 2], [1, 0], [2, 2]]}, b: {is: line, at: [[0, 2], [2, 2]]}}}"""
BARS = "{name: a, binding: layout, parts: {a: {is: line, at: [[0, 0], [0, 5]]}, b: {is: line, at: [[2, 0], [2, 5]]}}}"


def bars(gap, lean=0):
    return [line((x + lean, 0), (x, 100)) for x in (0, gap)]


@pytest.mark.parametrize("expect", ["text", "letter"])
def test_a_rule_written_by_hand_leaves_scribbles_rejected(capitals, built_on, expect):
    recognizer = built_on(f"include: [capitals]\nrules: {{△: [{TRIANGLE}]}}", expect=expect)
    scribbles = np.random.default_rng(0).uniform(0, 100, (20, 1, 25, 2))
    texts = [recognizer.recognize(scribble).text for scribble in scribbles]
    assert texts == [capitals.recognize(scribble, expect=expect).text for scribble in scribbles]
    assert texts.count("") >= 19


@pytest.mark.parametrize("gap", [20, 35, 50, 70])
@pytest.mark.parametrize("lean", [0, 15])
def test_two_bars_are_two_symbols(default, capitals, gap, lean):
    assert default.recognize(bars(gap, lean)).text in ("II", "11")
    assert capitals.recognize(bars(gap, lean)).text == "II"
    assert capitals.recognize(bars(gap, lean), expect="letter").text == ""


def test_unless_a_rule_draws_one_so(built_on):
    assert built_on(f"include: [capitals]\nrules: {{‖: [{BARS}]}}").recognize(bars(40), expect="letter").text == "‖"
