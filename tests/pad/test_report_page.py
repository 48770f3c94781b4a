import json
import re
from html import unescape

import pytest
from click.testing import CliRunner
from writing import write

from hwrec.cli.group import main


@pytest.fixture
def report(tmp_path, monkeypatch):
    """The page for data sets, each a list of what is written and what it is labelled."""
    monkeypatch.chdir(tmp_path)

    def page(datasets, *options):
        for name, samples in datasets.items():
            lines = [json.dumps({"strokes": write(text), "label": label}) for text, label in samples]
            (tmp_path / name).write_text("\n".join(lines))
        assert CliRunner().invoke(main, ["evaluate", *datasets, *options, "--report", "out.html"]).exit_code == 0
        return (tmp_path / "out.html").read_text("utf-8").partition("</style>")[2]

    return page


def test_it_opens_with_each_error_and_the_command_as_typed(report):
    datasets = {"a b.jsonl": [("HAT", "HAT")], "c.jsonl": [("HAT", "CAT")]}
    options = "--grammar", "capitals", "--pattern", "AAA|AA", "--ignore-strokes"
    opening = unescape(report(datasets, *options).partition("<section")[0])
    assert re.findall(r'">([^<]+)</a></td><td class="number">([\d.]+)%', opening) == [
        ("a b.jsonl", "0.00"),
        ("c.jsonl", "33.33"),
    ]
    assert ">hwrec evaluate 'a b.jsonl' c.jsonl --grammar capitals --pattern 'AAA|AA' --ignore-strokes<" in opening


def test_every_figure_is_explained(report):
    page = report({"a.jsonl": [("HAT", "HAT")]}, "--against", "digits")
    assert re.findall(r'<dt>([^<]+)</dt><dd>[^<]*</dd><dd class="note"></dd>', page) == ["samples"]


@pytest.mark.parametrize(
    ("text", "label", "wrong"), [("THE HAT", "THE CAT", ["H"]), ("CART", "CAT", ["R"]), ("HAT", "CHAP", ["T"])]
)
def test_only_the_wrong_letters_are_marked_in_a_drawing(report, text, label, wrong):
    assert re.findall(r'class="letter wrong"><title>(.)', report({"a.jsonl": [(text, label)]})) == wrong


def test_it_says_where_a_list_is_cut_short(report, monkeypatch):
    datasets = {"a.jsonl": [("HAT", "CUP"), ("HAT", "HOT")]}
    assert "The first" not in report(datasets)
    monkeypatch.setattr("hwrec.cli.measuring.DRAWINGS_SHOWN", 1)
    monkeypatch.setattr("hwrec.evaluation.tables.CONFUSIONS_SHOWN", 3)
    assert re.findall(r"The first \d+ of \d+", report(datasets)) == ["The first 3 of 4", "The first 1 of 2"]
