"""Runs hwrec in this process, which is quick, or in its own, where pipes and signals matter."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from click.testing import CliRunner
from writing import write

from hwrec.cli.group import main

COMMAND = [sys.executable, "-c", "from hwrec.cli.main import run; run()"]


def hwrec(*words, input=None, env=None):
    return CliRunner().invoke(main, [str(word) for word in words], input=input, env=env, catch_exceptions=False)


@contextmanager
def started(*words):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, *map(str, words)], **pipes, text=True, start_new_session=True) as process:
        try:
            yield process
        finally:
            process.kill()


def line(text, **fields):
    """A record of JSON Lines whose ink spells `text`."""
    return json.dumps({"strokes": write(text), **fields}) + "\n"


def saved(path, *lines):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(lines))
    return path
