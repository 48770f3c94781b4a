"""Ink that the model was not fitted or tuned on: codes, and the same ink in another order, place and size."""

import string
from dataclasses import replace

import numpy as np

from benchmarks.bench import CAPITALS, LETTER_SETS, Bench, Rows, percent, shown, with_interval
from benchmarks.scenes import by_writer_and_label, laid_out
from hwrec import Recognizer, read_ink
from hwrec.batch.engine import Engine
from hwrec.batch.mirror import mirrored_sample
from hwrec.batch.orientation import Upward, oriented
from hwrec.ink.sample import Sample
from hwrec.reading.options import DEFAULT_GRAMMAR, Options

PATTERN = "AA99 AAA"
CODES = 400
CHOICES = {"A": string.ascii_uppercase, "9": string.digits, " ": " "}

Strokes = list[np.ndarray]


def codes(bench: Bench) -> Rows:
    """Random codes such as AB12 CDE, each laid out from one writer's letters and digits."""
    random = np.random.default_rng(0)
    hands = by_writer_and_label(bench.all_records(*LETTER_SETS, "digits")).values()
    complete = [hand for hand in hands if set(hand) >= {*string.ascii_uppercase, *string.digits}]
    texts = ["".join(random.choice(list(CHOICES[place])) for place in PATTERN) for _ in range(bench.count(CODES))]
    records = [laid_out(text, complete[number % len(complete)], random) for number, text in enumerate(texts)]
    yield "options", "character error", "exact"
    for options in (("--pattern", PATTERN), ()):
        figures = bench.evaluate(records, *options)
        yield shown(options), with_interval(figures["character_error"]), percent(figures["exact"]["value"])


def invariance(bench: Bench) -> Rows:
    """The share of texts that change, with no option but the grammar."""
    random = np.random.default_rng(0)
    yield "set", "grammar", "samples", "strokes shuffled and reversed", "shifted, and scaled by 0.001 to 1000"
    sets = [(name, CAPITALS[1]) for name in (*LETTER_SETS, "words", "overlap", "lines")]
    for name, grammar in [*sets, *((name, DEFAULT_GRAMMAR) for name in ("words-joined", "sentences", "numbers"))]:
        recognizer = Recognizer(grammar)
        inks = [[np.array(stroke, float) for stroke in record["strokes"]] for record in bench.records(name)]
        texts = np.array([recognizer.recognize(ink).text for ink in inks])
        changed = [
            texts != [recognizer.recognize(change(ink, random)).text for ink in inks] for change in (_reordered, _moved)
        ]
        yield name, grammar, f"{len(inks):,}", *(percent(flags.mean()) for flags in changed)


def y_axis(bench: Bench) -> Rows:
    """The share of samples that `--y-axis auto` flips, each taken as a file of its own that leaves y open."""
    engine = Engine(DEFAULT_GRAMMAR, Options())

    def is_flipped(sample: Sample) -> bool:
        return any(isinstance(item, Upward) for item in oriented([replace(sample, y_is_known=False)], "auto", engine))

    yield "set", "y downward", "y upward"
    for name in ("letters-unipen", "words", "lines"):
        downward = read_ink(bench.file(bench.records(name)))
        ways = downward, map(mirrored_sample, downward)
        yield name, *(percent(sum(map(is_flipped, samples)) / len(downward)) for samples in ways)


def _reordered(strokes: Strokes, random: np.random.Generator) -> Strokes:
    return [strokes[k][:: random.choice([1, -1])] for k in random.permutation(len(strokes))]


def _moved(strokes: Strokes, random: np.random.Generator) -> Strokes:
    shift, scale = random.uniform(-1e4, 1e4, 2), 10 ** random.uniform(-3, 3)
    return [(stroke + shift) * scale for stroke in strokes]
