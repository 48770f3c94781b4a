"""The same work through each way of calling hwrec."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from statistics import median
from urllib.request import ProxyHandler, Request, build_opener

import numpy as np

from benchmarks.bench import HELLO, LETTER, LETTER_SETS, Bench, Record, Rows, hwrec, milliseconds, run, timed
from hwrec import Recognizer

BATCH_COPIES = 8
ROUND_TRIPS = 40


def start(bench: Bench) -> Rows:
    """Whole processes, from a cold shell, with the kernels cached."""
    commands: dict[str, tuple[object, ...]] = {
        'python -c "import numba"': (sys.executable, "-c", "import numba"),
        "hwrec recognize hello.json": ("hwrec", "recognize", HELLO),
        "hwrec convert hello.json --format inkml": ("hwrec", "convert", HELLO, "--format", "inkml"),
        "hwrec --help": ("hwrec", "--help"),
        "hwrec --version": ("hwrec", "--version"),
    }
    yield "command", "time"
    for name, command in commands.items():
        yield f"`{name}`", f"{bench.seconds(partial(run, *command)):.2f} s"


def first_run(bench: Bench) -> Rows:
    """The very first run, which compiles the kernels."""
    seconds = timed(lambda: run("hwrec", "recognize", HELLO, NUMBA_CACHE_DIR=str(bench.scratch / "kernels")))
    yield "command", "time"
    yield "`hwrec recognize hello.json`", f"{seconds:.1f} s"


def throughput(bench: Bench) -> Rows:
    """A large batch of isolated letters with `--expect letter`, after start-up."""
    records = bench.records(*LETTER_SETS) * BATCH_COPIES
    path = bench.file(records, "batch")
    start_up = bench.seconds(lambda: hwrec("recognize", HELLO, *LETTER))
    recognizer = Recognizer(expect="letter")
    recognizer.warm_up()
    arrays = [[np.array(stroke, float) for stroke in record["strokes"]] for record in records]
    ways: dict[str, tuple[Callable[[], object], float]] = {
        "a file": (lambda: hwrec("recognize", path, *LETTER), start_up),
        "a file, `--jobs 2`": (lambda: hwrec("recognize", path, *LETTER, "--jobs", 2), start_up),
        "a stream": (lambda: hwrec("recognize", *LETTER, stdin=path), start_up),
        "a stream, `--jobs 2`": (lambda: hwrec("recognize", *LETTER, "--jobs", 2, stdin=path), start_up),
        "Python, lists": (lambda: [recognizer.recognize(record["strokes"]).text for record in records], 0),
        "Python, arrays": (lambda: [recognizer.recognize(strokes).text for strokes in arrays], 0),
        "`evaluate`": (lambda: hwrec("evaluate", path, *LETTER), start_up),
    }
    yield "interface", "time per letter", "against a file"
    times = []
    for name, (action, overhead) in ways.items():
        times.append((bench.seconds(action) - overhead) / len(records))
        yield name, milliseconds(times[-1]), f"{times[-1] / times[0]:.2f}"


def latency(bench: Bench) -> Rows:
    """From sending a word of nine to eleven letters to having its result."""
    words = [record for record in bench.all_records("words") if 9 <= len(record["label"]) <= 11]
    yield "interface", "median", "slowest"
    for name, connect in {"a stream, `--format jsonl`": _stream, "the pad's server": _pad}.items():
        with connect() as ask:
            ask(words[0])  # waits for start-up
            times = [timed(partial(ask, word)) for word in words[: bench.count(ROUND_TRIPS)]]
        yield name, milliseconds(median(times)), milliseconds(max(times))


@contextmanager
def _started(*words: str) -> Iterator[Callable[[str], str]]:
    """Gives a function that sends text to a running hwrec and waits for its next line."""
    pipe = subprocess.PIPE
    with subprocess.Popen(["hwrec", *words], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True) as process:

        def exchange(text: str) -> str:
            assert process.stdin and process.stdout
            print(text, end="", file=process.stdin, flush=True)
            return process.stdout.readline()

        try:
            yield exchange
        finally:
            process.terminate()


@contextmanager
def _stream() -> Iterator[Callable[[Record], object]]:
    with _started("recognize", "--format", "jsonl") as exchange:
        yield lambda record: json.loads(exchange(json.dumps(record) + "\n"))


@contextmanager
def _pad() -> Iterator[Callable[[Record], object]]:
    with _started("pad") as exchange:
        origin = exchange("").strip().removesuffix("/")
        opener = build_opener(ProxyHandler({}))

        def ask(record: Record) -> object:
            with opener.open(Request(f"{origin}/recognize", json.dumps(record).encode(), {"Origin": origin})) as answer:
                return json.load(answer)

        yield ask
