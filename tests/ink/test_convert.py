import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from hwrec import read_ink
from hwrec.cli.group import main

RECORD = '{"id":"a","label":"=1+1","strokes":[[[0,0],[4,1]],[[2.5,9.0]]]}\n'


def convert(*arguments, stdin=None):
    return CliRunner().invoke(main, ["convert", *map(str, arguments)], input=stdin, catch_exceptions=False)


def test_a_chain_through_every_format_changes_nothing():
    text = RECORD
    for format in ("inkml", "svg", "csv", "json", "jsonl"):
        text = convert("--format", format, stdin=text).stdout
    assert text == RECORD


def test_a_formula_is_guarded_in_csv():
    assert "'=1+1" in convert("--format", "csv", stdin=RECORD).stdout


def test_a_bad_record_is_reported_and_the_rest_converted(saved):
    result = convert(saved("a.jsonl", RECORD + "{\n" + RECORD), "gone.json")
    assert (result.exit_code, result.stdout) == (1, RECORD * 2)
    assert "a.jsonl, line 2" in result.stderr and "gone.json: no such file" in result.stderr


def test_output_takes_its_format_from_the_extension(saved, tmp_path):
    assert convert(saved("a.json", RECORD), "-o", tmp_path / "b.inkml").exit_code == 0
    assert read_ink(tmp_path / "b.inkml", "inkml")[0].label == "=1+1"


def test_a_folder_gets_a_file_for_each_input(saved, tmp_path):
    for name in ("in/a.json", "in/b.jsonl", "in/notes.txt"):
        saved(name, RECORD)
    result = convert(tmp_path / "in", "--format", "svg", "-o", f"{tmp_path}/out/")
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["a.svg", "b.svg"]
    assert "skipped 1" in result.stderr


def test_neither_an_input_nor_an_earlier_output_is_lost(saved):
    path = saved("a.jsonl", RECORD)
    assert convert(path, "-o", path).exit_code == 2
    assert convert("gone.json", "-o", path).exit_code == 1
    assert path.read_text() == RECORD


@pytest.mark.parametrize(("option", "y"), [([], 2), (["--y-axis", "down"], 2), (["--y-axis", "up"], -2)])
def test_y_axis_up_turns_any_format_and_only_open_ones_warn(option, y):
    result = convert(*option, stdin="1 2\n")
    assert json.loads(result.stdout)["strokes"] == [[[1, y]]]
    assert ("--y-axis up" in result.stderr) == (not option)
    stated = convert(*option, stdin=RECORD)
    assert (stated.stdout == RECORD, stated.stderr) == (y > 0, "")


def test_no_heavy_import_before_it_is_needed():
    script = """
import pkgutil, sys, hwrec.cli.convert
assert "numpy" not in sys.modules
for module in pkgutil.walk_packages(hwrec.ink.__path__, "hwrec.ink."):
    __import__(module.name)
assert "numba" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
