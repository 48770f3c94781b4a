"""Memory does not grow with the number of pages."""

import gc
from functools import partial

from commands import hwrec, line, saved

from hwrec.bindings.row_chart import RowChart


def charts_left_by(path):
    assert hwrec("recognize", path, "--grammar", "capitals", "-o", path.with_suffix(".pdf")).exit_code == 0
    return sum(isinstance(one, RowChart) for one in gc.get_objects())


def test_the_charts_of_earlier_pages_are_freed(tmp_path, monkeypatch, request):
    request.addfinalizer(partial(gc.set_threshold, *gc.get_threshold()))
    monkeypatch.setattr("hwrec.cli.answers._OBJECTS_BETWEEN_COLLECTIONS", 0)  # none happens by chance
    page = line("\n".join(["THE FIRST ONE IS READ HERE"] * 4))
    few, many = (charts_left_by(saved(tmp_path / f"{count}.jsonl", *[page] * count)) for count in (2, 8))
    assert many <= 2 * few
