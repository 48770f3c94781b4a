"""What `hwrec train` gains from a few samples, and how long it takes."""

from collections import defaultdict
from functools import partial
from statistics import median
from string import ascii_lowercase

import numpy as np

from benchmarks.bench import CAPITALS, LETTER, Bench, Record, Rows, cpu_timed, hwrec, percent, timed
from benchmarks.scenes import by_writer_and_label
from hwrec import Recognizer, train
from hwrec.evaluation.alignment import edit_distance, normalized

ADAPTING_SAMPLES = 2  # of each letter
JOINED_WORDS, FEW_WORDS, OTHERS_WORDS = 30, 8, 100  # to train on, the least to test on, and of other writers
NEW_SAMPLES = 5, 1  # of each letter, all by one writer
DRAWS, TESTED_ONE_IN = 3, 3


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


def joined_hands(bench: Bench) -> Rows:
    """`handwriting` adapted to each words-joined writer on 30 of their words. Character error, ignoring case."""
    records, hands = bench.all_records("words-joined"), defaultdict(list)
    for record in records:
        hands[record["writer"]].append(record)
    printed = bench.all_records("words-print")
    writers = [writer for writer, hand in hands.items() if len(hand) > JOINED_WORDS + FEW_WORDS]
    names = "the writer's other joined words", "the writer's printed words", "other writers' joined words"
    counts, base = {name: np.zeros(3) for name in names}, Recognizer("handwriting")
    for number, writer in enumerate(writers[: bench.count(len(writers))]):
        hand, random = hands[writer], np.random.default_rng(number)
        hand = [hand[k] for k in random.permutation(len(hand))]
        adapted = Recognizer(train(hand[:JOINED_WORDS], bench.scratch / f"joined-{number}", "handwriting").folder)
        others = [record for record in records if record["writer"] != writer]
        others = [others[k] for k in random.permutation(len(others))[:OTHERS_WORDS]]
        tests = hand[JOINED_WORDS:], [record for record in printed if record["writer"] == writer], others
        for count, tested in zip(counts.values(), tests, strict=True):
            count += (sum(len(record["label"]) for record in tested), _errors(base, tested), _errors(adapted, tested))
    yield "tested on", "letters", "error before", "error after", "ratio"
    for name, (letters, before, after) in counts.items():
        errors = percent(before / max(letters, 1)), percent(after / max(letters, 1)), f"{after / max(before, 1):.2f}"
        yield name, f"{letters:,.0f}", *errors


def _errors(recognizer: Recognizer, records: list[Record]) -> int:
    texts = (recognizer.recognize(record["strokes"]).text for record in records)
    return sum(edit_distance(r["label"].lower(), normalized(t).lower()) for r, t in zip(records, texts, strict=True))


def new_alphabet(bench: Bench) -> Rows:
    """Small letters learned with no base grammar, and tested on other writers under default options."""
    # The shape term that training starts from has seen some small letters, but none upside down.
    records = bench.all_records("lower")
    hands = [hand for hand in by_writer_and_label(records).values() if len(hand) == len(ascii_lowercase)]
    hands = [hand for hand in hands if min(map(len, hand.values())) >= NEW_SAMPLES[0]][: bench.count(DRAWS)]
    yield "samples a letter", "letters", "error", "under `--expect letter`", "median processor time to train"
    for count, is_turned in [*((count, False) for count in NEW_SAMPLES), (NEW_SAMPLES[0], True)]:
        errors, times, given = [], [], _upside_down if is_turned else list
        for draw, hand in enumerate(hands):
            taught = [record for samples in hand.values() for record in samples[:count]]
            tested = [record for record in records if record["writer"] != taught[0]["writer"]][draw::TESTED_ONE_IN]
            model = bench.scratch / f"lower-{count}-{is_turned}-{draw}"
            times.append(cpu_timed(partial(hwrec, "train", bench.file(given(taught)), "-o", model)))
            figures = (bench.evaluate(given(tested), "--grammar", model, *options) for options in ((), LETTER))
            errors.append([one["character_error"]["value"] for one in figures])
        kind = "upside down" if is_turned else "as written"
        yield str(count), kind, *map(percent, np.mean(errors, axis=0)), f"{median(times):.1f} s"


def _upside_down(records: list[Record]) -> list[Record]:
    return [r | {"strokes": [[(x, -y) for x, y, *_ in stroke] for stroke in r["strokes"]]} for r in records]
