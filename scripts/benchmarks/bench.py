"""What every section needs: the data, and ways to run and time commands."""

import gzip
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any

import click

ROOT = Path(__file__).parents[2]
HELLO = ROOT / "data" / "examples" / "hello.json"
CAPITALS = ("--grammar", "capitals")
LETTER = ("--expect", "letter")
WORD = ("--expect", "word")
LETTER_SETS = ("letters-unipen", "letters-digilets")
QUICK_STRIDE = 20
REPEATS = 3

Record = dict[str, Any]
Rows = Iterator[tuple[str, ...]]  # a table: its head, then its rows

# A child's peak memory starts from its parent's, so a small process stands between.
_PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@dataclass(frozen=True)
class Bench:
    data: Path
    scratch: Path
    is_quick: bool

    def set_file(self, name: str, split: str = "dev") -> Path:
        return self.data / "ink" / split / f"{name}.jsonl.gz"

    def all_records(self, *names: str, split: str = "dev") -> list[Record]:
        files = [self.set_file(name, split) for name in names]
        return [json.loads(line) for file in files for line in gzip.decompress(file.read_bytes()).splitlines()]

    def records(self, *names: str, split: str = "dev") -> list[Record]:
        return self.thinned(self.all_records(*names, split=split))

    def thinned(self, records: list[Record]) -> list[Record]:
        return records[:: QUICK_STRIDE if self.is_quick else 1]

    def count(self, full: int) -> int:
        return max(full // QUICK_STRIDE, 1) if self.is_quick else full

    def file(self, records: Iterable[Record], name: str = "samples") -> Path:
        path = self.scratch / f"{name}.jsonl"
        path.write_text("".join(json.dumps(record, separators=(",", ":")) + "\n" for record in records))
        return path

    def evaluate(self, records: list[Record], *options: object) -> Record:
        report = hwrec("evaluate", self.file(records), "--format", "json", *options)
        return json.loads(report)["datasets"][0]

    def seconds(self, action: Callable[[], object]) -> float:
        """The least of a few tries, since other work on the machine only ever adds time."""
        return min(timed(action) for _ in range(1 if self.is_quick else REPEATS))

    def seconds_after_start(self, path: Path, *options: object) -> float:
        """The time of `hwrec recognize`, less that of the same command on one small sample."""
        whole = self.seconds(lambda: hwrec("recognize", path, *options))
        return whole - self.seconds(lambda: hwrec("recognize", HELLO, *options))


def run(*words: object, stdin: Path | None = None, **environment: str) -> str:
    command = [str(word) for word in words]
    feed = stdin.read_bytes() if stdin else b""
    done = subprocess.run(command, input=feed, capture_output=True, env=os.environ | environment, check=False)
    if done.returncode:
        raise click.ClickException(f"{' '.join(command)} failed:\n{done.stderr.decode()}")
    return done.stdout.decode()


def hwrec(*words: object, stdin: Path | None = None) -> str:
    return run("hwrec", *words, stdin=stdin)


def peak_megabytes(*words: object, stdin: Path | None = None) -> float:
    return int(run(sys.executable, "-S", "-c", _PEAK_MEMORY, "hwrec", *words, stdin=stdin)) / 1024


def timed(action: Callable[[], object]) -> float:
    start = perf_counter()
    action()
    return perf_counter() - start


def cpu_timed(action: Callable[[], object]) -> float:
    """The processor time of the commands that it runs, which other work on the machine hardly changes."""
    start = os.times()
    action()
    return sum(os.times()[2:4]) - sum(start[2:4])


def letters_in(records: list[Record]) -> int:
    return sum(len("".join(record["label"].split())) for record in records)


def percent(share: float | None) -> str:
    return "" if share is None else f"{share:.2%}"


def with_interval(rate: Record) -> str:
    return f"{rate['value']:.2%} ({rate['low']:.1%} to {rate['high']:.1%})"


def milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:.3g} ms"


def shown(options: Iterable[object]) -> str:
    words = " ".join(map(str, options))
    return f"`{words}`" if words else "none"
