"""Runs `hwrec train` in a process of its own, so that the page stays alive and a failure cannot take the pad along."""

import subprocess
import sys
from collections.abc import Callable
from itertools import count
from os.path import lexists
from pathlib import Path
from threading import Thread
from typing import Literal

from hwrec.errors import HwrecError
from hwrec.system.stopping import on_stop

# -P keeps the user's folder off the import path.
HWREC = [sys.executable, "-P", "-X", "utf8", "-c", "from hwrec.cli.main import run; run()"]


class Training:
    """One run, into a new folder beside the samples. `adopt` is given that folder if the run succeeds."""

    def __init__(self, samples: Path, base: str, adopt: Callable[[str], None]) -> None:
        folders = (samples.with_name(f"{samples.stem}-grammar-{number}") for number in count(1))
        self.folder = next(str(folder) for folder in folders if not lexists(folder))
        self.state: Literal["running", "done", "failed", "stopped"] = "running"
        self.lines: list[str] = []  # what it has said so far
        self._is_stopping = False
        self._process = subprocess.Popen(
            [*HWREC, "train", f"--grammar={base}", f"--output={self.folder}", "--", str(samples)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._follower = Thread(target=self._follow, args=(adopt,), daemon=True)
        self._follower.start()

    def stop(self) -> None:
        self._is_stopping = True
        self._process.terminate()
        self._follower.join()

    def _follow(self, adopt: Callable[[str], None]) -> None:
        with on_stop(self._process.terminate), self._process as process:
            for line in process.stdout or ():
                self.lines.append(line.strip().removeprefix("hwrec: "))
        # The folder appears whole or not at all. The exit status is also 1 if only some lines were unreadable.
        if not Path(self.folder).is_dir():
            self.state = "stopped" if self._is_stopping else "failed"
            return
        try:
            adopt(self.folder)
        except HwrecError as error:
            self.lines.append(str(error))
            self.state = "failed"
        else:
            self.state = "done"
