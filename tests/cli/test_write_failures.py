import errno
import os
import subprocess
from pathlib import Path

import pytest
from commands import COMMAND, hwrec, line, saved

from hwrec.cli.output import Destination, open_output

needs_a_full_device = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")


@pytest.fixture(autouse=True)
def ink(in_empty_folder):
    saved("ink.jsonl", line("CAT", label="CAT"))


def in_shell(rest, before=""):
    done = subprocess.run(["sh", "-c", f'{before} "$@" {rest}', "sh", *COMMAND], capture_output=True, text=True)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("convert <&-", "hwrec: <stdin>: bad file descriptor\n"),
        ("convert ink.jsonl >&-", "hwrec: <stdout>: cannot write there: Bad file descriptor\n"),
        ("--version >&-", "hwrec: <stdout>: cannot write there: Bad file descriptor\n"),
        pytest.param(
            "convert ink.jsonl >/dev/full",
            "hwrec: <stdout>: cannot write there: No space left on device\n",
            marks=needs_a_full_device,
        ),
    ],
)
def test_a_closed_or_full_stream_is_a_failure_of_one_line(rest, message):
    assert in_shell(rest) == (1, "", message)


@pytest.mark.parametrize("errors", ["2>&-", pytest.param("2>/dev/full", marks=needs_a_full_device)])
def test_messages_that_cannot_be_shown_stay_out_of_the_results(errors):
    assert in_shell(f"convert missing.json ink.jsonl {errors}") == (1, hwrec("convert", "ink.jsonl").stdout, "")


def test_streams_that_are_not_needed_may_be_closed():
    assert in_shell("convert ink.jsonl -o out.jsonl <&- >&- 2>&-") == (0, "", "")
    assert Path("out.jsonl").read_text() == hwrec("convert", "ink.jsonl").stdout


def test_a_write_that_fails_midway_names_the_file_and_keeps_the_old_one():
    saved("out.csv", "old")
    done = in_shell("convert ink.jsonl -o out.csv", before="ulimit -f 1;")
    assert done == (1, "", "hwrec: out.csv: cannot write there: File too large\n")
    assert (sorted(os.listdir()), Path("out.csv").read_text()) == (["ink.jsonl", "out.csv"], "old")


def test_an_error_about_another_file_keeps_that_name():
    with pytest.raises(OSError, match=r"words\.txt") as caught, open_output(Path("out.txt")):
        Path("words.txt").read_text()
    assert caught.value.errno == errno.ENOENT


@pytest.mark.parametrize(
    "words", ["recognize ink.jsonl -o", "convert ink.jsonl -o", "sample A -o", "grammar show -o", "evaluate x --report"]
)
def test_an_unknown_extension_is_wrong_usage(words):
    done = hwrec(*words.split(), "out.docx")
    assert (done.exit_code, os.listdir()) == (2, ["ink.jsonl"])
    assert done.stderr.startswith("hwrec: out.docx: ")


@pytest.mark.parametrize("words", ["-o out", "-o out.ndjson", "-o out.dat --format jsonl"])
def test_a_name_that_does_not_mislead_is_accepted(words):
    assert hwrec("convert", "ink.jsonl", *words.split()).exit_code == 0
    assert Path(words.split()[1]).read_text() == hwrec("convert", "ink.jsonl").stdout


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("recognize unread.json -o missing/out.txt", "missing/out.txt"),
        ("recognize ink.jsonl unread.json -o taken/", "taken/unread.txt"),
        ("convert unread.json -o ink.jsonl/out.csv", "ink.jsonl/out.csv"),
        ("evaluate unread.json --report missing/report.html", "missing/report.html"),
        ("sample A --grammar unread.yaml -o missing/out.svg", "missing/out.svg"),
        ("train unread.json -o ink.jsonl/new/model", "ink.jsonl/new/model"),
    ],
)
def test_an_output_is_checked_before_any_input_is_read(words, named):
    os.makedirs("taken/unread.txt")
    done = hwrec(*words.split())
    assert (done.exit_code, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith(f"hwrec: {named}: cannot write there: ")


def test_a_training_that_fails_leaves_no_folder():
    assert hwrec("train", "unread.json", "-o", "new/model").exit_code == 1
    assert os.listdir() == ["ink.jsonl"]


def test_many_inputs_of_one_name_are_numbered_around_the_names_that_are_taken():
    groups = Destination("out/", ["x-3.json", *["a/x.json"] * 2000], "txt").groups
    assert [path.stem for path, _ in groups] == ["x-3", "x", "x-2", *(f"x-{number}" for number in range(4, 2002))]
