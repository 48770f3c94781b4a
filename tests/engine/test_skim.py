"""Skimming a batch of lone letters gives just what their charts give."""

import numpy as np
import pytest
from writing import FONT, write

from hwrec import Recognizer
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Sample
from hwrec.reading.skim import skim_letters
from hwrec.training.distortion import scribble

BOX = [(-40, -40), (120, -40), (120, 140), (-40, 140), (-40, -40)]


def synthetic():
    rng = np.random.default_rng(0)
    inks = [write(symbol, seed=seed, jitter=0.02 * seed) for symbol in FONT for seed in range(4)]
    inks += [[*strokes, extra] for strokes in inks[::8] for extra in (BOX, [(9e4, 9e4)], [(20, -40), (50, -20)])]
    inks += [[scribble(rng)] for _ in range(40)] + [[[(0, 0)]], [[], [(0, 0), (0, 1)]]]
    return [Sample(ink_from_strokes(strokes), "") for strokes in inks]


def assert_skimmed_as_read(recognizer, samples):
    skimmed = skim_letters([sample.ink for sample in samples], recognizer._judge)
    assert len(samples) / 6 < len(skimmed) < len(samples)
    for k, (text, confidence) in skimmed.items():
        result = recognizer.recognize(samples[k])
        assert (text, "ok", confidence) == (result.text, result.status, pytest.approx(result.confidence, abs=1e-6))


@pytest.mark.parametrize("options", [{}, {"ignore_strokes": True}, {"min_confidence": 0.95}])
def test_synthetic_letters_and_ink_that_is_none(options):
    assert_skimmed_as_read(Recognizer("alphanumeric", expect="letter", **options), synthetic())


def test_real_strokes_among_clouds(dev):
    samples = [sample for name in ("letters-unipen", "cloud-letters", "digits") for sample in list(dev(name))[::5]]
    assert_skimmed_as_read(Recognizer("capitals", expect="letter"), samples)


@pytest.mark.parametrize("options", [{}, {"expect": "letter", "pattern": "9"}])
def test_words_and_patterns_are_left_to_the_chart(options):
    assert not skim_letters([sample.ink for sample in synthetic()], Recognizer("alphanumeric", **options)._judge)


def test_a_skimmed_result_still_has_its_tree():
    recognizer, sample = Recognizer("capitals", expect="letter"), Sample(ink_from_strokes(write("A")), "")
    result = recognizer.read_ahead([sample], skims=True)[id(sample)]
    result.sample = sample
    assert result.to_dict() == recognizer.recognize(sample).to_dict()
