"""What users trained with a release must read the same in every later one. Never regenerate `stored/`."""

from pathlib import Path

import pytest

from hwrec import Recognizer, read_ink

STORED = Path(__file__).parent / "stored"


@pytest.mark.parametrize("is_cloud", [False, True])
def test_a_folder_of_format_1_opens_whole(is_cloud):
    recognizer = Recognizer(STORED / "format-1", ignore_strokes=is_cloud)
    (sample,) = read_ink(STORED / "synthetic.json")
    result = recognizer.recognize(sample)
    assert (recognizer.model.forms.forms["shape"] >= 0).all()
    assert result.text == sample.label
    assert all(letter.terms["shape"] > 0 for letter in result.objects[0].children)
