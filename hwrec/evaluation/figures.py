"""Sums the scores of a data set. These types are also the JSON of `hwrec evaluate`."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np

from hwrec.arrays import Ints
from hwrec.evaluation.alignment import NOTHING, edit_distance, word_distance
from hwrec.evaluation.scoring import Score
from hwrec.evaluation.statistics import Calibration, Rate, calibration, groups_of, rate, resampled, share


@dataclass(frozen=True, slots=True)
class Tally:
    """The characters of one letter, or of one writer."""

    name: str
    characters: int
    errors: int
    error: float


@dataclass(frozen=True, slots=True)
class Confusion:
    label: str  # empty for a character that was added
    read: str  # empty for one that was missed
    count: int


@dataclass(frozen=True, slots=True)
class Mistake:
    id: str
    label: str
    text: str


@dataclass(frozen=True, slots=True)
class Disagreement:
    id: str
    label: str
    text: str
    against: str


@dataclass(frozen=True, slots=True)
class Comparison:
    character_error: Rate  # of the other grammar
    difference: Rate  # this grammar's error less the other's, paired
    better: int  # samples with fewer errors than under the other grammar
    worse: int
    disagreements: list[Disagreement]


@dataclass(frozen=True, slots=True)
class Figures:
    name: str
    samples: int
    characters: int
    errors: int
    skipped: dict[str, int]
    resampled_by: str
    character_error: Rate
    character_error_without_spaces: Rate
    character_error_without_case: Rate
    word_error: Rate  # without case
    exact: Rate
    not_ok: Rate
    wrong_among_ok: Rate
    top_3: float
    calibration: Calibration
    ms_per_letter: float
    letters: list[Tally]
    writers: list[Tally]
    confusions: list[Confusion]
    mistakes: list[Mistake]
    against: Comparison | None

    def __str__(self) -> str:
        from hwrec.evaluation.tables import headline  # it imports this module

        return "\n".join(f"{name}: {value}" for name, value in headline(self))


def sum_up(name: str, scores: list[Score], skipped: dict[str, int]) -> Figures:
    resampled_by, groups = groups_of([score.writer for score in scores])
    errors = [score.errors for score in scores]
    lengths = [len(score.label) for score in scores]
    letters = [score.letters for score in scores]
    guesses = np.array([guess for score in scores for guess in score.guesses], float).reshape(-1, 3)
    pairs = Counter(pair for score in scores for pair in score.pairs)
    return Figures(
        name=name,
        samples=len(scores),
        characters=sum(lengths),
        errors=sum(errors),
        skipped=skipped,
        resampled_by=resampled_by,
        character_error=rate(errors, lengths, groups),
        character_error_without_spaces=rate([score.errors_without_spaces for score in scores], letters, groups),
        character_error_without_case=rate(
            [edit_distance(s.label.lower(), s.text.lower()) for s in scores], lengths, groups
        ),
        word_error=rate(
            [word_distance(s.label, s.text) for s in scores], [len(s.label.split()) for s in scores], groups
        ),
        exact=rate([not count for count in errors], [1] * len(scores), groups),
        not_ok=rate([not score.is_ok for score in scores], [1] * len(scores), groups),
        wrong_among_ok=rate([s.is_ok and s.errors > 0 for s in scores], [score.is_ok for score in scores], groups),
        top_3=share(float(guesses[:, 2].sum()), sum(letters)),
        calibration=calibration(guesses[:, 0], guesses[:, 1] > 0),
        ms_per_letter=share(1000 * sum(score.seconds for score in scores), sum(letters)),
        letters=_tallies([(a, count, count * (a != b)) for (a, b), count in pairs.items() if a not in (NOTHING, " ")]),
        writers=_tallies([(s.writer, len(s.label), s.errors) for s in scores if s.writer is not None]),
        confusions=[
            Confusion(a, b, count) for (a, b), count in sorted(pairs.items(), key=lambda p: (-p[1], p[0])) if a != b
        ],
        mistakes=[Mistake(score.id, score.label, score.text) for score in scores if score.errors],
        against=None if scores[0].rival_text is None else _comparison(scores, lengths, groups),
    )


def _tallies(rows: list[tuple[str, int, int]]) -> list[Tally]:
    characters: defaultdict[str, int] = defaultdict(int)
    errors: defaultdict[str, int] = defaultdict(int)
    for name, count, wrong in rows:
        characters[name] += count
        errors[name] += wrong
    return [Tally(name, count, errors[name], share(errors[name], count)) for name, count in sorted(characters.items())]


def _comparison(scores: list[Score], lengths: list[int], groups: Ints) -> Comparison:
    rivals = [score.rival_text or "" for score in scores]
    errors = [edit_distance(score.label, rival) for score, rival in zip(scores, rivals, strict=True)]
    differences = [score.errors - other for score, other in zip(scores, errors, strict=True)]
    return Comparison(
        character_error=rate(errors, lengths, groups),
        difference=resampled(differences, lengths, groups),
        better=sum(difference < 0 for difference in differences),
        worse=sum(difference > 0 for difference in differences),
        disagreements=[
            Disagreement(score.id, score.label, score.text, rival)
            for score, rival in zip(scores, rivals, strict=True)
            if score.text != rival
        ],
    )
