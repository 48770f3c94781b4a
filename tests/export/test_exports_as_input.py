"""Exports as a terminal and hwrec's own readers take them."""

import io
import json
import re

import numpy as np
import pytest
from made_results import TEXT_FORMATS, exported, made

from hwrec import read_ink
from hwrec.ink.formats import WRITE_FORMATS
from hwrec.ink.writing import write_samples

HOSTILE = "a\x1b[31m\x9b2J\x07\x08\x7f\rb"
OBEYED = re.compile("[\x07\x08\x1b\x7f\x9b]|\r(?!\n)")


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("format", TEXT_FORMATS)
def test_a_result_gives_a_terminal_nothing_to_obey(format):
    assert not OBEYED.search(exported(format, made("A", HOSTILE), made("B")))


@pytest.mark.parametrize("format", WRITE_FORMATS)
def test_nor_does_converted_ink(format):
    write_samples([made("A", HOSTILE)[0]], format, terminal := Terminal())
    assert "[31m" in terminal.getvalue() and not OBEYED.search(terminal.getvalue())


def test_json_keeps_the_id_exactly():
    assert json.loads(exported("json", made("A", HOSTILE)))["id"] == HOSTILE


@pytest.mark.parametrize("texts", [["HI"], ["HI", "A\nB C"]])
def test_a_parse_reads_back_as_its_ink(tmp_path, texts):
    items = [made(text, f"id {text[0]}") for text in texts]
    (path := tmp_path / "parse.svg").write_text(exported("svg", *items))
    samples = read_ink(path)
    assert [sample.id for sample in samples] == (["id H", "id A"] if len(texts) > 1 else [str(path)])
    for back, (sample, _) in zip(samples, items, strict=True):
        assert back.ink.starts.tolist() == sample.ink.starts.tolist()
        assert in_unit_box(back.ink.points) == pytest.approx(in_unit_box(sample.ink.points), abs=0.001)


def in_unit_box(points):
    return (points - points.min(axis=0)) / np.ptp(points, axis=0).max()
