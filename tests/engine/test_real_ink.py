"""Error on real handwriting that nothing was fitted on."""

import pytest

from hwrec import Recognizer
from hwrec.evaluation.alignment import edit_distance, normalized


@pytest.mark.parametrize(
    ("grammar", "name", "expect", "most"),
    [
        ("capitals", "letters-unipen", "letter", 0.033),
        ("capitals", "letters-digilets", "letter", 0.014),
        ("capitals", "words", "word", 0.025),
        ("capitals", "words", "text", 0.04),
        ("capitals", "overlap", "word", 0.033),
        ("capitals", "clutter", "word", 0.025),
        ("capitals", "lines", "text", 0.078),
        ("capitals", "pages", "text", 0.025),
        ("capitals", "cloud-letters", "letter", 0.05),
        ("capitals", "cloud-words", "word", 0.06),
        ("capitals-parts", "letters-unipen", "letter", 0.06),
        ("capitals-parts", "letters-digilets", "letter", 0.035),
        ("digits", "digits", "letter", 0.015),
    ],
)
def test_character_error(dev, grammar, name, expect, most):
    recognizer = Recognizer(grammar, expect=expect)
    pairs = [(normalized(sample.label), normalized(recognizer.recognize(sample).text)) for sample in dev(name)]
    assert sum(edit_distance(*pair) for pair in pairs) <= most * sum(len(label) for label, _ in pairs)


def test_every_line_of_a_page_is_found(capitals, dev):
    assert [capitals.recognize(page).text.count("\n") + 1 for page in dev("pages")] == [15] * 6
