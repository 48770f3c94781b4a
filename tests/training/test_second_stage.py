"""The second stage of the shipped model, on a small synthetic set."""

import numpy as np
from writing import write

from hwrec.grammar.fitted import load_fitted
from hwrec.grammar.loading import load_grammar
from hwrec.grammar.model import build_model
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Sample
from hwrec.ratios.perceptron import Perceptron
from hwrec.reading.recognizer import Recognizer
from hwrec.training.descent import activations, fresh_perceptron
from hwrec.training.grafts import vetoing
from hwrec.training.marks import fit_marks


def ratios(shape, inputs):
    outputs = activations(shape.layers(), inputs)[-1]
    return outputs[:, 1:] - outputs[:, :1]


def test_a_veto_acts_on_its_own_examples_alone():
    rng = np.random.default_rng(0)
    shape, inputs = fresh_perceptron([6, 8, 8, 4], rng), rng.random((4000, 6), np.float32)
    is_vetoed = np.arange(len(inputs)) < 1000
    inputs[is_vetoed, 0] += 2
    change = ratios(vetoing(shape, inputs, is_vetoed, rng), inputs) - ratios(shape, inputs)
    assert abs(change[~is_vetoed]).max() < 1e-4
    assert np.median(change[is_vetoed]) < -5


def test_marks_are_fitted_and_letters_keep_their_ranks():
    grammar = load_grammar("alphanumeric")
    before = load_fitted(grammar.fitted)
    del before.perceptrons["cloud-shape"]
    texts = [*"ABKX0123456789.,-/", "AB", "BOX", "3.5", "-8", "12/03", "2,500"]
    samples = [Sample(ink=ink_from_strokes(write(t, seed=k)), id=t, label=t) for t in texts for k in range(3)]
    after = fit_marks(grammar, before, samples, "é", 0, lambda _: None, effort=0.03)

    assert after.shape_labels == [*before.shape_labels, "é"]
    old, new = (Perceptron(np.array(sizes), w) for sizes, w in (one.perceptrons["shape"] for one in (before, after)))
    inputs = np.random.default_rng(0).random((50, old.sizes[0]), np.float32) / 4
    change = ratios(new, inputs)[:, :-1] - ratios(old, inputs)
    is_capital = np.char.isupper(before.shape_labels)
    assert np.ptp(change[:, is_capital], axis=1).max() < 1e-2
    assert abs(change[:, before.shape_labels.index(".")] - change[:, is_capital][:, 0]).mean() > 0.1
    assert Recognizer(build_model(grammar, after)).recognize(write("BOX")).text == "BOX"
