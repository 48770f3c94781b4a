"""Noise, skips, retraces and stray points."""

import numpy as np
import pytest
from scenery import every_point, nodes_in, points_in
from writing import FONT, write

from hwrec import read_ink
from hwrec.geometry.cleaning.clean import clean_paths
from hwrec.geometry.cleaning.strays import find_strays
from hwrec.geometry.paths import follow_pen
from hwrec.ink.build import ink_from_strokes


def noisy(strokes, rng):
    fine = [np.linspace(stroke[:-1], stroke[1:], 12, endpoint=False, axis=1).reshape(-1, 2) for stroke in strokes]
    return [stroke + rng.normal(0, 1.5, stroke.shape) for stroke in fine]


def skipping(strokes, rng):
    return [part[1:] for stroke in strokes for part in np.array_split(stroke, max(len(stroke) // 6, 1))]


def twice(strokes, rng):
    return strokes + [stroke[::-1] + rng.normal(0, 2, 2) for stroke in strokes]


def back_and_forth(strokes, rng):
    return [np.vstack([stroke, stroke[::-1] + rng.normal(0, 1.5, 2), stroke]) for stroke in strokes]


def origin_at_ends(strokes, rng):
    return [np.vstack([stroke, (-2000, -1500)]) for stroke in strokes]


def spikes(strokes, rng):
    return [np.insert(strokes[0], [3, 7], [(65535, 65535), (-900, 300)], axis=0), *strokes[1:]]


def far_tap(strokes, rng):
    return [*strokes, np.array([(1e12, 0.0)])]


FAULTS = [noisy, skipping, twice, back_and_forth, origin_at_ends, spikes, far_tap]


def spoiled(text, fault):
    return fault([np.array(stroke) for stroke in write(text)], np.random.default_rng(0))


def cleaned(strokes):
    ink = ink_from_strokes(strokes)
    return clean_paths(ink.points, ink.starts)


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(("text", "expect"), [("BROWN SUGAR", "text"), ("S", "letter"), ("R", "letter")])
def test_faulty_ink_is_read_and_every_point_is_placed_once(default, fault, text, expect):
    strokes = spoiled(text, fault)
    result = default.recognize(strokes, expect=expect)
    assert result.text == text
    in_letters = [span for letter in result.letters for span in letter.points]
    assert sorted(points_in(in_letters + result.unexplained)) == every_point(strokes)
    in_trees = [span for node in nodes_in(result.objects) for span in node.points or ()]
    assert sorted(points_in(in_trees)) == every_point(strokes)


@pytest.mark.parametrize("fault", [noisy, skipping, twice, back_and_forth])
def test_mended_paths_are_as_long_as_sound_ones(fault):
    def length(strokes):
        paths, sketch, _ = cleaned(strokes)
        return len(sketch.lengths), sketch.lengths.sum() * paths.frame[2]

    count, ink = length(write("SOUL"))
    assert length(spoiled("SOUL", fault)) == (count, pytest.approx(ink, rel=0.15))


@pytest.mark.parametrize("fault", FAULTS)
def test_cleaning_ignores_order_and_direction(fault):
    strokes = spoiled("BAKER", fault)
    one, other = cleaned(strokes).paths, cleaned([stroke[::-1] for stroke in strokes[::-1]]).paths
    assert np.array_equal(one.nodes, other.nodes)
    assert np.array_equal(one.starts, other.starts)


def test_strays_are_unexplained_and_retraces_are_not(default):
    assert default.recognize(spoiled("SO", spikes)).unexplained == [(0, 3, 3), (0, 8, 8)]
    assert default.recognize(spoiled("SO", twice)).unexplained == []


@pytest.mark.parametrize("strokes", [write("HELLO 11 ROOM!"), FONT["J"], FONT["W"], FONT["P"], FONT["1"], FONT["!"]])
def test_sound_ink_and_sparse_polylines_are_left_alone(strokes):
    ink = ink_from_strokes(strokes)
    assert np.array_equal(cleaned(strokes).paths.nodes, follow_pen(ink.points, ink.starts).nodes)


def test_an_uneven_pace_is_not_noise():
    turns = np.cumsum([0.03, 0.25] * 20)
    ring = [np.column_stack([np.cos(turns), np.sin(turns)])]
    ink = ink_from_strokes(ring)
    assert np.array_equal(cleaned(ring).paths.nodes, follow_pen(ink.points, ink.starts).nodes)


def test_interpolated_points_do_not_hide_a_skip():
    turns = np.linspace(0.6, 5.7, 24)
    curve = np.column_stack([np.cos(turns), np.sin(turns)])
    parts = [curve[:11], curve[12:]]
    finer = [np.vstack([*np.linspace(part[:-1], part[1:], 9, endpoint=False, axis=1), part[-1]]) for part in parts]
    assert cleaned(finer).skips.odds == pytest.approx(cleaned(parts).skips.odds, abs=0.05)


def test_the_bars_of_two_letters_are_not_joined_across_a_skip(default):
    assert default.recognize(spoiled("LETTER", skipping)).text == "LETTER"


def test_a_stray_is_known_after_a_dot_from_the_other_strokes():
    strokes = origin_at_ends([*write("NO"), [(205, 98)]], None)
    ink = ink_from_strokes(strokes)
    assert find_strays(ink.points, ink.starts).tolist() == (ink.starts[1:] - 1).tolist()


@pytest.mark.parametrize("label", ["BEFORE", "ENJOY", "LIQUID"])
def test_wide_skips_are_joined_once_the_narrow_ones_show_the_size(default, shared, label):
    sample = next(one for one in read_ink(shared / "ink" / "dev" / "words.jsonl.gz") if one.label == label)
    parts = [part for stroke in sample.ink.strokes for part in np.array_split(stroke, max(len(stroke) // 12, 1))]
    assert default.recognize([part[3:] for part in parts if len(part) > 3]).text == label
