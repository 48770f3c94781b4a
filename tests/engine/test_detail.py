"""The detail term: a second look at the covers that the shape term is unsure of."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from writing import FONT, write

from hwrec.evaluation.alignment import edit_distance
from hwrec.ink.build import ink_from_strokes
from hwrec.ratios.detail import CHANNELS, GRID, LAYER_NAMES, MAPS, STAGES, detail_inputs, look_closer
from hwrec.reading.page.pages import read_page
from hwrec.training.descent import activations

FIRST = np.zeros(1, np.int64)


def chart_of(recognizer, strokes):
    return read_page(ink_from_strokes(strokes), recognizer._judge.reader).rows[0].chart


def after_a_look(model, chart, ratios, outputs=range(3)):
    """The first cover's ratios, if all covers had these for their first outputs."""
    shapes = np.full((len(chart.shapes), max(chart.shapes.shape[1], *outputs) + 1), -20, np.float32)
    shapes[:, list(outputs)] = ratios
    before = shapes[0].copy()
    look_closer(chart.row_ink, chart.covers, model.detail, np.array(outputs), shapes)
    return before, shapes[0]


def test_the_kernel_is_a_convolutional_network(capitals):
    model, chart = capitals.model, chart_of(capitals, write("RS", gap=-0.2))
    [inputs] = detail_inputs(chart.row_ink, chart.covers, FIRST)
    *slid, last = (model.perceptrons[name].layers() for name in LAYER_NAMES)
    grid = inputs[:MAPS].reshape(GRID, GRID, CHANNELS)
    for (window, stride), layers in zip(STAGES, slid, strict=True):
        windows = sliding_window_view(np.pad(grid, ((1, 1), (1, 1), (0, 0))), (window, window), (0, 1))
        windows = windows[::stride, ::stride].transpose(0, 1, 3, 4, 2)
        grid = np.maximum(activations(layers, windows.reshape(*windows.shape[:2], -1))[-1], 0)
    outputs = activations(last, np.append(grid, inputs[MAPS:]))[-1]
    own, share = (outputs[1:] - outputs[0]) / np.log(2), model.grammar.terms.detail
    before, after = after_a_look(model, chart, [3, 2, 0])
    assert after[: len(own)] == pytest.approx((1 - share) * before[: len(own)] + share * own, abs=1e-3)


@pytest.mark.parametrize(
    ("ratios", "is_asked"), [([12, 11, 0], True), ([2, -9, -9], True), ([12, 0, 0], False), ([-12, -12, -12], False)]
)
def test_it_is_asked_only_in_doubt(capitals, ratios, is_asked):
    before, after = after_a_look(capitals.model, chart_of(capitals, write("R")), ratios)
    assert (before != after).any() == is_asked


def test_it_has_no_say_where_a_symbol_that_was_taught_later_leads(capitals):
    chart = chart_of(capitals, write("R"))
    outputs = 0, chart.shapes.shape[1]
    assert np.array_equal(*after_a_look(capitals.model, chart, [2, 3], outputs))
    assert not np.array_equal(*after_a_look(capitals.model, chart, [3, 2], outputs))


def test_it_sees_the_ink_of_a_neighbour(capitals):
    def others(gap):
        chart = chart_of(capitals, write("CO", gap=gap))
        return detail_inputs(chart.row_ink, chart.covers, FIRST)[0, :MAPS].reshape(-1, CHANNELS)[:, -1].sum()

    assert others(-0.3) > others(1.0) == 0


def test_it_mends_real_errors(capitals, built_on, dev):
    without = built_on("include: [capitals]\nterms: {detail: 0}")
    errors = [
        sum(edit_distance(one.label, recognizer.recognize(one, expect="letter").text) for one in dev("cloud-letters"))
        for recognizer in (capitals, without)
    ]
    assert errors[0] < errors[1]


@pytest.mark.parametrize("word", ["BU*ER", "MA*", "O*O"])
def test_two_letters_under_one_bar_are_both_read(capitals, default, word):
    font = FONT | {"*": [[(0, 0), (1.3, 0)], [(0.33, 0), (0.33, 1)], [(0.97, 0), (0.97, 1)]]}
    for recognizer in (capitals, default):
        assert recognizer.recognize(write(word, font=font)).text == word.replace("*", "TT")
