"""What users trained with a release must read the same in every later one. Never regenerate `stored/`."""

from pathlib import Path

import pytest

from hwrec import Recognizer, read_ink
from hwrec.reading.page.pages import read_page
from hwrec.reading.row_reader import RowReader

STORED = Path(__file__).parent / "stored"


def read(is_cloud):
    recognizer = Recognizer(STORED / "format-1", ignore_strokes=is_cloud)
    (sample,) = read_ink(STORED / "synthetic.json")
    return recognizer, sample


@pytest.mark.parametrize("is_cloud", [False, True])
def test_a_folder_of_format_1_opens_whole(is_cloud):
    recognizer, sample = read(is_cloud)
    assert (recognizer.model.forms.forms["shape"] >= 0).all()
    assert recognizer.recognize(sample).text == sample.label


@pytest.mark.parametrize(
    ("is_cloud", "shapes", "misfits", "all_settings", "all_shapes"),
    [
        (False, [6.43, 7.68, 6.63], [0.24, 0.49, 1.86], 22.504, -87.57),
        (True, [7.49, 7.75, 7.81], [0.18, 3.02, 3.5], 31.654, -146.53),
    ],
)
def test_the_features_of_format_1_stay_as_they_were(is_cloud, shapes, misfits, all_settings, all_shapes):
    """These are the first release's values. Stored weights mean nothing on other inputs, even if the text survives."""
    recognizer, sample = read(is_cloud)
    letters = recognizer.recognize(sample).objects[0].children
    assert [letter.terms["shape"] for letter in letters] == pytest.approx(shapes, abs=0.03)
    assert [letter.binding["misfit"] for letter in letters] == pytest.approx(misfits, abs=0.03)
    chart = read_page(sample.ink, RowReader(recognizer.model, recognizer.options)).rows[0].chart
    chart.survey(recognizer.model, whole=False)  # all covers, also those that reading passes over
    assert chart.covers.settings.sum() == pytest.approx(all_settings, abs=0.01)
    assert chart.shapes.sum() == pytest.approx(all_shapes, abs=0.1)


@pytest.mark.parametrize(("name", "right"), [("one-hand", 82), ("own-symbols", 60)])
def test_users_folders_read_as_before(shared, name, right):
    recognizer = Recognizer(shared / "stored" / name, expect="letter")
    samples = read_ink(shared / "stored" / f"{name}.jsonl")
    assert sum(recognizer.recognize(sample).text == sample.label for sample in samples) == right
