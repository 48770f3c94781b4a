"""What erasers, whiteout and markers do to the ink, in each format that has them."""

import json

import numpy as np
import pytest
import shapely

from hwrec.errors import InkError
from hwrec.ink import erasing
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.erasing import Eraser, erased

BAR, POST = [[0, 0], [20, 0]], [[10, -10], [10, 10]]
HOOK = [[0, 30], [3, 50], [20, 52]]


def spelled(points):
    return " ".join(str(value) for point in points for value in point)


def xournal(*marks):
    def stroke(points, tool, colour, alpha, width):
        tool = "eraser" if tool == "eraser" else "pen"
        paint = f'color="{colour}{alpha:02x}" width="{width}"'
        return f'<layer><stroke tool="{tool}" {paint}>{spelled(points)}</stroke></layer>'

    return "a.xopp", f"<xournal><page>{''.join(stroke(*mark) for mark in marks)}</page></xournal>"


def signature_pad(*marks):
    def group(points, tool, colour, alpha, width):
        operation = "destination-out" if tool == "eraser" else "source-over"
        red, green, blue = bytes.fromhex(colour[1:])
        pen = {"penColor": f"rgba({red}, {green}, {blue}, {alpha / 255})", "minWidth": width / 2, "maxWidth": width / 2}
        return {**pen, "compositeOperation": operation, "points": [{"x": x, "y": y} for x, y in points]}

    return "a.json", json.dumps([group(*mark) for mark in marks])


def excalidraw(*marks):
    elements = [
        {
            "type": "freedraw",
            "points": points,
            "strokeColor": colour,
            "opacity": alpha / 2.55,
            "strokeWidth": width / 4.25,
        }
        for points, _, colour, alpha, width in marks
    ]
    return "a.excalidraw", json.dumps({"elements": elements, "appState": {"viewBackgroundColor": "#ffffff"}})


def svg(*marks):
    shapes = "".join(
        f'<polyline points="{spelled(points)}" stroke="{colour}" opacity="{alpha / 255}" stroke-width="{width}"/>'
        for points, _, colour, alpha, width in marks
    )
    return "a.svg", f'<svg fill="none">{shapes}</svg>'


def inkml(*marks):
    def trace(points, _, colour, alpha, width):
        facts = {"color": colour, "transparency": 255 - alpha, "width": width}
        brush = "".join(f'<brushProperty name="{name}" value="{value}"/>' for name, value in facts.items())
        return f"<context><brush>{brush}</brush></context><trace>{','.join(f'{x} {y}' for x, y in points)}</trace>"

    return "a.inkml", f"<ink>{''.join(trace(*mark) for mark in marks)}</ink>"


def pen(points, colour="#000000", alpha=255, width=1):
    return points, "pen", colour, alpha, width


def eraser(points, width=8):
    return points, "eraser", "#ffffff", 255, width


def rounded(strokes):
    return [np.round(stroke, 6).tolist() for stroke in strokes]


@pytest.mark.parametrize("format", [xournal, signature_pad, excalidraw, svg, inkml])
class TestInEachFormat:
    def test_an_eraser_takes_what_came_before_it(self, strokes_in, format):
        assert strokes_in(*format(pen(BAR), eraser(BAR), pen(POST))) == [POST]

    def test_an_eraser_cuts_between_points(self, strokes_in, format):
        left = strokes_in(*format(pen(BAR), pen(HOOK), eraser(POST)))
        assert rounded(left) == [[[0, 0], [6, 0]], [[14, 0], [20, 0]], HOOK]

    @pytest.mark.parametrize(("colour", "alpha"), [("#f6d32d", 96), ("#0000ff", 80), ("#000000", 60), ("#ffec99", 255)])
    def test_a_marker_is_not_ink_and_hides_none(self, strokes_in, format, colour, alpha):
        assert strokes_in(*format(pen(HOOK), pen(BAR), pen(POST, colour, alpha, 12))) == [HOOK, BAR]

    @pytest.mark.parametrize(("colour", "alpha"), [("#0000ff", 100), ("#808080", 100), ("#ffd43b", 255)])
    def test_a_faint_or_bright_pen_is_ink(self, strokes_in, format, colour, alpha):
        assert strokes_in(*format(pen(HOOK), pen(POST, colour, alpha))) == [HOOK, POST]
        assert strokes_in(*format(pen(POST, colour, alpha))) == [POST]


@pytest.mark.parametrize("format", [xournal, signature_pad, svg, inkml])
def test_white_is_ink_on_unstated_paper_beside_light_colours(strokes_in, format):
    assert strokes_in(*format(pen(HOOK, "#ffffff"), pen(BAR, "#ffd43b"))) == [HOOK, BAR]


def test_xournal_white_is_ink_on_dark_paper(strokes_in):
    name, text = xournal(pen(BAR, "#ffffff"), pen(HOOK, "#ffffff"), pen(BAR, "#000000", width=8))
    assert strokes_in(name, text.replace("<page>", '<page><background type="solid" color="#000000ff"/>')) == [HOOK]


@pytest.mark.parametrize(("milliseconds", "left"), [(1000, []), (1, [[[0, 5], [20, 5]]])])
def test_signature_pad_erases_less_at_speed(strokes_in, milliseconds, left):
    track = [{"x": x, "y": 0, "time": 5 + x * milliseconds / 10} for x in range(-20, 41, 10)]
    rubber = {"compositeOperation": "destination-out", "minWidth": 1, "maxWidth": 10, "points": track}
    assert strokes_in("a.json", json.dumps([{"points": [[0, 5], [20, 5]]}, rubber])) == left


def left_of(strokes, *erasers):
    return erased(ink_from_strokes(strokes), erasers, np.ones(len(strokes), dtype=bool)).strokes


def test_a_nick_leaves_a_stroke_whole_but_a_hidden_letter_does_not():
    rubber = Eraser(np.array([[100.0, -5], [100, 5]]), 4.0, range(1))
    assert len(left_of([[[0, 0], [200, 0]]], rubber)) == 1
    assert len(left_of([[[0, 0], [99, 0], [100, 6], [101, 0], [200, 0]]], rubber)) == 2


def test_dots_are_erased():
    left = left_of([[[0, 0]], [[9, 9]], [[1, 1], [1, 1]]], Eraser(np.zeros((1, 2)), 2.0, range(3)))
    assert rounded(left) == [[[9, 9]]]


@pytest.mark.parametrize("seed", range(5))
def test_erasing_agrees_with_polygon_clipping(monkeypatch, seed):
    monkeypatch.setattr(erasing, "NICK_SHARE", -1.0)
    monkeypatch.setattr(erasing, "_CRUMB", 0.0)
    monkeypatch.setattr(erasing, "_PAIRS_AT_ONCE", 50)
    strokes, (track,) = np.split(np.random.default_rng(seed).uniform(0, 100, (7, 6, 2)), [6])
    rubbed = shapely.LineString(track).buffer(7, quad_segs=64)
    left = left_of(list(strokes), Eraser(track, 7.0, range(6)))
    expected = sum(shapely.LineString(stroke).difference(rubbed).length for stroke in strokes)
    assert sum(shapely.LineString(stroke).length for stroke in left) == pytest.approx(expected, rel=1e-3)


def test_endless_rubbing_is_refused(monkeypatch):
    monkeypatch.setattr(erasing, "MAX_ERASER_CROSSINGS", 1000)
    with pytest.raises(InkError, match="crossings"):
        left_of([BAR * 50], Eraser(np.array(POST * 50, dtype=float), 1.0, range(1)))


def test_a_page_written_in_a_highlighters_colour_is_ink(strokes_in):
    assert strokes_in(*svg(pen(HOOK, "#ffff00", 100), pen(POST, "#ffff00", 100), pen(BAR))) == [HOOK, POST, BAR]
