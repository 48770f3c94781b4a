"""What `hwrec train` gains from a few samples, and how long it takes."""

from functools import partial
from statistics import median

import numpy as np

from benchmarks.bench import CAPITALS, LETTER, Bench, Record, Rows, hwrec, percent, timed, with_interval
from benchmarks.scenes import by_writer_and_label

ADAPTING_SAMPLES = 2  # of each letter
NEW_SAMPLES = 5  # of each digit
DRAWS = 3


def adaptation(bench: Bench) -> Rows:
    """`capitals` adapted to each letters-digilets writer in turn, on two samples of each letter."""
    records = bench.all_records("letters-digilets")
    hands = list(by_writer_and_label(records).items())
    counts = {"the writer's other samples": np.zeros(3), "other writers": np.zeros(3)}  # samples, errors before, after
    times: list[float] = []
    for writer, hand in hands[: bench.count(len(hands))]:
        taught = [record for samples in hand.values() for record in samples[:ADAPTING_SAMPLES]]
        own = [record for samples in hand.values() for record in samples[ADAPTING_SAMPLES:]]
        others = [record for record in bench.records("letters-digilets") if record["writer"] != writer]
        model = bench.scratch / f"hand-{len(times)}"
        times.append(timed(partial(hwrec, "train", bench.file(taught), *CAPITALS, "-o", model)))
        for count, tested in zip(counts.values(), (own, others), strict=True):
            errors = [
                bench.evaluate(tested, *LETTER, *grammar)["errors"] for grammar in (CAPITALS, ("--grammar", model))
            ]
            count += (len(tested), *errors)
    yield "tested on", "samples", "error before", "error after", "median time to train"
    for name, (samples, before, after) in counts.items():
        yield name, f"{samples:,.0f}", percent(before / samples), percent(after / samples), f"{median(times):.1f} s"


def new_alphabet(bench: Bench) -> Rows:
    """Digits learned with no base grammar from five random training samples of each, and tested on dev."""
    digits: dict[str, list[Record]] = {}
    for record in bench.all_records("digits", split="train"):
        digits.setdefault(record["label"], []).append(record)
    yield "draw", "error", "time to train"
    for draw in range(bench.count(DRAWS)):
        random = np.random.default_rng(draw)
        taught = [samples[k] for samples in digits.values() for k in random.permutation(len(samples))[:NEW_SAMPLES]]
        model = bench.scratch / f"digits-{draw}"
        seconds = timed(partial(hwrec, "train", bench.file(taught), "-o", model))
        figures = bench.evaluate(bench.records("digits"), *LETTER, "--grammar", model)
        yield str(draw + 1), with_interval(figures["character_error"]), f"{seconds:.1f} s"
