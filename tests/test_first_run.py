"""The run that announces its compiling leaves none for later runs."""

import json
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from click.testing import CliRunner
from writing import write

from hwrec import Recognizer, kernels
from hwrec.cli.group import main
from hwrec.export.formats import FORMATS
from hwrec.sources import PACKAGE

OPTIONS = [
    *(f"--format {name}" for name in FORMATS),
    *(f"--grammar {name}" for name in ("capitals", "digits")),
    "--grammar capitals --expect letter",
    "--grammar digits --expect letter --ignore-strokes",
    "--format json --depth all --top 3 --expect word",
    "--format json --expect letter --alphabet ABC",
    "--format json --ignore-strokes --y-axis up",
    "--format json --pattern AAAAA",
    "--format json --lexicon none",
    "--format json --strict-lexicon",
]


def test_a_first_run_calls_every_kernel_as_later_runs_do(tmp_path):
    done = subprocess.run([sys.executable, __file__], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {"never called": [], "called in a new way": []}


def all_kernels():
    found = {}
    for file in PACKAGE.rglob("*.py"):
        if (
            re.search("@(kernel|chaining)\n", file.read_text("utf-8"))
            and "training" not in file.relative_to(PACKAGE).parts
        ):
            module = import_module(".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts))
            found |= {
                name_of(value): value
                for value in vars(module).values()
                if isinstance(getattr(value, "_cache", None), kernels._Cache)
            }
    return found


def name_of(kernel):
    return f"{kernel.py_func.__module__}.{kernel.py_func.__name__}"


def with_callees(kernel):
    body = kernel.py_func
    callees = [body.__globals__.get(name) for name in body.__code__.co_names]
    return {name_of(kernel)}.union(*(with_callees(one) for one in callees if hasattr(one, "py_func") and one != kernel))


def compare_runs():
    """Runs in a process of its own, where no kernel has been called yet."""
    every = all_kernels()
    kernels._Cache.has_grown = True
    Recognizer().recognize(write("I"))
    first = {name: set(kernel.signatures) for name, kernel in every.items()}
    called = set().union(*(with_callees(kernel) for kernel in every.values() if kernel.signatures))

    records = [{"strokes": write(text), "label": text} for text in ("HELLO", "THE CAT\nSAT")]
    Path("ink.jsonl").write_text("\n".join(map(json.dumps, records)))
    commands = [f"recognize ink.jsonl {options}" for options in OPTIONS]
    commands += ["evaluate ink.jsonl --report a.html", "convert ink.jsonl -o ink.csv", "recognize ink.csv"]
    for command in [*commands, "sample HELLO", "grammar check"]:
        assert CliRunner().invoke(main, command, catch_exceptions=False).exit_code == 0, command
    later = [name for name, kernel in every.items() if set(kernel.signatures) - first[name]]
    return {"never called": sorted(set(every) - called), "called in a new way": later}


if __name__ == "__main__":
    print(json.dumps(compare_runs()))
