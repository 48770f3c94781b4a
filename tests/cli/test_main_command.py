import subprocess
import sys

import pytest
from commands import COMMAND, hwrec

from hwrec import __version__


@pytest.mark.parametrize("words", ["--help", "--version", "recognize --help", "evaluate --help", "convert hello.json"])
def test_help_version_and_convert_load_no_numba(words, examples):
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], *words.split()]
    done = subprocess.run(command, cwd=examples, capture_output=True, text=True, check=True)
    assert "hwrec.cli.main" in done.stderr
    assert "numba" not in done.stderr


def test_version():
    assert hwrec("--version").stdout == f"hwrec {__version__}\n"


@pytest.mark.parametrize("words", ["recognise", "recognize --top 0", "evaluate", "evaluate x --max-error 5"])
def test_wrong_usage_exits_with_2(words):
    done = hwrec(*words.split())
    assert (done.exit_code, done.stdout) == (2, "")


def test_a_grammar_that_does_not_exist_is_one_line(examples):
    done = hwrec("recognize", examples / "hello.json", "--grammar", "capitols")
    assert done.exit_code
    assert done.stderr.startswith("hwrec: ")
    assert done.stderr.count("\n") == 1


def test_the_shell_completes_options():
    words = {"_HWREC_COMPLETE": "bash_complete", "COMP_WORDS": "hwrec recognize --exp", "COMP_CWORD": "2"}
    assert hwrec(env=words).stdout == "plain,--expect\n"
