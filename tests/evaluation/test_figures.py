from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwrec.evaluation.alignment import align, edit_distance, normalized
from hwrec.evaluation.figures import Confusion, sum_up
from hwrec.evaluation.scoring import compare
from hwrec.evaluation.statistics import calibration
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Sample
from hwrec.reading.result import Alternative, Explanation, Letter, Result, Verdict

texts = st.text("AB △", max_size=8)


@cache
def levenshtein(a, b):
    if not a or not b:
        return len(a + b)
    return min(levenshtein(a[1:], b) + 1, levenshtein(a, b[1:]) + 1, levenshtein(a[1:], b[1:]) + (a[0] != b[0]))


def scored(label, text, writer=None, rival=None):
    """Every letter of the text has X, Y and Z as its runners-up."""
    others = [Alternative(other, 1.0) for other in "XYZ"]
    letters = [Letter(character, 0.9, (0, 0, 1, 1), [], others) for character in "".join(text.split())]
    result = Result(text, Verdict("ok", 0.9), lambda: Explanation([], letters, [], [], 0.0), list)
    score = compare(Sample(ink_from_strokes([]), label, writer=writer), normalized(label), result, seconds=0.006)
    score.rival_text = rival
    return score


def figures(*scores):
    return sum_up("set", list(scores), {})


@given(texts, texts)
def test_alignment_spells_both_texts_at_the_least_cost(label, text):
    pairs = align(label, text)
    assert ("".join(a for a, _ in pairs), "".join(b for _, b in pairs)) == (label, text)
    assert edit_distance(label, text) == levenshtein(label, text)


def test_error_is_edit_distance_over_label_length_with_and_without_spaces():
    summed = figures(scored("AB  CD", "AB\nCD"), scored("EF GH", "EFGHI"))
    assert summed.character_error.value == 2 / 10
    assert summed.character_error_without_spaces.value == 1 / 8
    assert summed.exact.value == 1 / 2
    assert summed.ms_per_letter == pytest.approx(12 / 8)


def test_top_three_takes_two_runners_up_and_counts_missed_letters():
    assert figures(*(scored(label, "A") for label in "AXYZ"), scored("A", "")).top_3 == 3 / 5


def test_confusions_are_ranked_and_letters_tallied():
    summed = figures(scored("OO", "DD"), scored("OK", "O"))
    assert summed.confusions == [Confusion("O", "D", 2), Confusion("K", "", 1)]
    assert [(t.name, t.characters, t.errors) for t in summed.letters] == [("K", 1, 1), ("O", 3, 2)]


def test_errors_that_go_with_a_writer_widen_the_interval():
    rows = [("B" if writer == 0 else "A", str(writer)) for writer in range(5) for _ in range(40)]
    by_writer = figures(*(scored("A", text, writer) for text, writer in rows))
    by_sample = figures(*(scored("A", text) for text, _ in rows))
    assert (by_writer.resampled_by, by_sample.resampled_by) == ("writer", "sample")
    assert by_writer.character_error.low == 0
    assert 0.13 < by_sample.character_error.low < 0.2 < by_sample.character_error.high < 0.27
    assert by_writer.character_error.high >= 0.4


def test_a_few_samples_with_no_errors_do_not_pass_for_certainty():
    summed = figures(*[scored("A", "A")] * 5)
    assert (summed.character_error.high, summed.exact.low) == pytest.approx((0.522, 0.478), abs=0.001)


def test_a_paired_interval_is_narrow_where_two_grammars_share_their_errors():
    shared = [scored("A", text, rival=text) for text in "AB" * 50]
    against = figures(*shared, scored("A", "A", rival="C")).against
    assert (against.better, against.worse, len(against.disagreements)) == (1, 0, 1)
    assert -0.04 < against.difference.low < against.difference.value == -1 / 101
    assert against.character_error.high - against.character_error.low > 0.15


def test_a_blank_label_counts_what_is_read_into_it():
    assert figures(scored("", "A"), scored("AB", "AB")).character_error.value == 1 / 2


def test_calibration_measures_overconfidence_and_where_the_errors_lie():
    confidences = np.array([0.5] * 2 + [1.0] * 18)
    is_right = np.array([False, True] + [False] + [True] * 17)
    measured = calibration(confidences, is_right)
    assert measured.expected_error == pytest.approx(1 / 20)
    assert measured.errors_in_least_confident_tenth == 1 / 2


def test_a_set_with_no_letters_read_still_has_figures():
    summed = figures(scored("AB", ""))
    assert (summed.character_error.value, summed.calibration.errors_in_least_confident_tenth) == (1, None)
