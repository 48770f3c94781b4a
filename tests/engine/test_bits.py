"""Bits are a property of the writing, and what a tree prints is what was weighed."""

import numpy as np
import pytest
from scenery import nodes_in
from writing import write


def repeated(stroke):
    return np.repeat(stroke, 10, axis=0)


def interpolated(stroke):
    places = np.linspace(0, len(stroke) - 1, 5 * len(stroke) - 4)
    return np.column_stack([np.interp(places, range(len(stroke)), axis) for axis in np.transpose(stroke)])


@pytest.mark.parametrize("resample", [repeated, interpolated])
def test_bits_do_not_depend_on_the_sampling_rate(default, resample):
    strokes = write("QUICK BROWN FOX", jitter=0.02)
    before, after = default.recognize(strokes), default.recognize([resample(stroke) for stroke in strokes])
    assert (after.bits_saved, after.bits) == pytest.approx((before.bits_saved, before.bits), rel=0.02)


@pytest.mark.parametrize("resample", [repeated, interpolated])
def test_nor_do_those_of_real_words(capitals, dev, resample):
    for sample in dev("words")[::8]:
        strokes = [stroke for stroke in sample.ink.strokes if len(stroke)]
        before, after = (capitals.recognize(ink).bits_saved for ink in (strokes, [*map(resample, strokes)]))
        assert after == pytest.approx(before, rel=0.02)


@pytest.mark.parametrize("resample", [repeated, interpolated])
def test_nor_do_those_of_real_letters(capitals, dev, resample):
    changes = []
    for sample in dev("letters-digilets")[::20]:
        strokes = [stroke for stroke in sample.ink.strokes if len(stroke)]
        inks = strokes, [*map(resample, strokes)]
        before, after = (capitals.recognize(ink, expect="letter").bits_saved for ink in inks)
        changes.append(abs(after / before - 1))
    assert np.quantile(changes, 0.99) < 0.02
    assert max(changes) < 0.04  # a bare stem has so few primitives that one more or less shows


@pytest.mark.parametrize("resample", [repeated, interpolated])
def test_resampling_does_not_hide_sensor_noise(capitals, resample):
    rng = np.random.default_rng(0)
    noisy = [(fine := interpolated(stroke)) + rng.normal(0, 1, fine.shape) for stroke in write("BRASS")]
    before, after = (capitals.recognize(ink) for ink in (noisy, [*map(resample, noisy)]))
    assert (after.text, after.bits_saved) == ("BRASS", pytest.approx(before.bits_saved, rel=0.02))


def test_a_lone_digit_shows_the_price_that_it_paid_against_letters(built_on):
    recognizer = built_on("include: [alphanumeric]")
    against_letters, among_digits = (
        recognizer.recognize(write("7"), expect="letter", alphabet=alphabet) for alphabet in ("7T", "17")
    )
    price = against_letters.objects[0].terms["spelling"]
    assert price < 0
    assert against_letters.bits_saved - among_digits.bits_saved == pytest.approx(price)


def test_a_scribble_saves_bits_as_curves_alone(default):
    scribble, word = (
        default.recognize(ink) for ink in ([np.random.default_rng(1).uniform(0, 9, (25, 2))], write("HI"))
    )
    assert scribble.bits_saved_by["symbols"] == pytest.approx(0, abs=1e-6)
    assert scribble.bits_saved_by["curves"] > 0
    assert word.bits_saved_by["symbols"] > 40
    assert sum(word.bits_saved_by.values()) == pytest.approx(word.bits_saved)


def test_a_weight_shows_in_the_terms_that_it_weighs(built_on):
    def terms(parts):
        result = built_on(f"include: [capitals]\nterms: {{parts: {parts}}}").recognize(write("L"), expect="letter")
        return {name: bits for node in nodes_in(result.objects) for name, bits in node.terms.items()}

    light, heavy = terms(0.2), terms(0.4)
    assert "redundancy" not in light
    assert heavy["shape"] == light["shape"]
    for name in ("layout", "meeting", "links"):
        assert heavy[name] == pytest.approx(2 * light[name])


def test_a_curve_grows_from_left_to_right_by_its_own_rules(default):
    curve = next(node for node in nodes_in(default.recognize(write("C"), depth="all").objects) if node.label == "arc")
    rules = []
    while curve.label == "arc":
        assert curve.terms.get("label", 0) <= 0
        rules.append(curve.rule)
        curve, point = curve.children
        assert point.label == "point"
    assert (set(rules), [child.label for child in curve.children]) == ({"arc/grow"}, ["point", "point"])
    assert len(rules) > 8
