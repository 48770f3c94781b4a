"""Reads one labelled sample and compares the text with its label."""

from dataclasses import dataclass
from enum import Enum
from itertools import accumulate, pairwise
from time import perf_counter
from typing import NamedTuple

from hwrec.batch.engine import Engine
from hwrec.evaluation.alignment import NOTHING, Pair, align, edit_distance, normalized, without_spaces
from hwrec.export.drawing import Drawing, draw
from hwrec.export.spelling import letters_of_text
from hwrec.ink.sample import Sample
from hwrec.reading.result import Letter, Result


class Skip(Enum):
    NO_LABEL = "no_label"
    OUTSIDE_GRAMMAR = "outside_grammar"


class Guess(NamedTuple):
    """A letter of the text."""

    confidence: float
    is_right: bool
    is_in_top_three: bool  # the label's letter is this one or one of its first two alternatives


@dataclass(slots=True)
class Score:
    id: str
    writer: str | None
    label: str
    text: str
    pairs: list[Pair]
    errors: int
    errors_without_spaces: int
    guesses: list[Guess]
    seconds: float
    is_ok: bool
    drawing: Drawing | None = None
    rival_text: str | None = None  # what the grammar of --against read

    @property
    def letters(self) -> int:
        return len(self.label) - self.label.count(" ")


class Scoring:
    def __init__(self, engine: Engine, rival: Engine | None = None, draws_errors: bool = False) -> None:
        self._engine = engine
        self._rival = rival
        self._draws_errors = draws_errors
        self._symbols = frozenset("".join(engine.recognizer.symbols)) | {" "}

    def __call__(self, sample: Sample, y_is_up: bool) -> Score | Skip:
        if sample.label is None:
            return Skip.NO_LABEL
        label = normalized(sample.label)
        if not self._symbols.issuperset(label):
            return Skip.OUTSIDE_GRAMMAR
        start = perf_counter()
        result = self._engine.read(sample, y_is_up)
        score = compare(sample, label, result, perf_counter() - start)
        if score.errors and self._draws_errors:
            score.drawing = draw(sample.ink, result, y_is_up, _wrong_letters(score.pairs, result))
        if self._rival:
            score.rival_text = normalized(self._rival.read(sample, y_is_up).text)
        return score


def _wrong_letters(pairs: list[Pair], result: Result) -> list[Letter]:
    owners = [letter for letter in letters_of_text(result) for _ in letter.label]
    are_wrong = [read != wanted for wanted, read in pairs if read not in (NOTHING, " ")]
    return [letter for letter, is_wrong in zip(owners, are_wrong, strict=False) if is_wrong]


def compare(sample: Sample, label: str, result: Result, seconds: float) -> Score:
    text = normalized(result.text)
    pairs = align(label, text)
    errors = edit_distance(label, text)
    errors_without_spaces = edit_distance(without_spaces(label), without_spaces(text))
    wanted = [wanted for wanted, read in align(without_spaces(label), without_spaces(text)) if read != NOTHING]
    letters = letters_of_text(result)
    ends = list(accumulate(len(letter.label) for letter in letters))  # a letter may read as several characters
    truths = ["".join(wanted[start:end]) for start, end in pairwise([0, *ends]) if start < len(wanted)]
    guesses = [
        Guess(
            letter.confidence,
            letter.label == truth,
            letter.label == truth or any(other.text == truth for other in letter.alternatives[:2]),
        )
        for letter, truth in zip(letters, truths, strict=False)
    ]
    return Score(
        sample.id,
        sample.writer,
        label,
        text,
        pairs,
        errors,
        errors_without_spaces,
        guesses,
        seconds,
        result.status == "ok",
    )
