"""Scores data sets, with a progress bar on a terminal."""

import sys
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import TypeVar

from hwrec.batch.feed import is_live
from hwrec.batch.job import Job
from hwrec.batch.runner import running
from hwrec.cli.answers import Teller
from hwrec.cli.messages import say
from hwrec.cli.progress import progress
from hwrec.evaluation.report import DRAWINGS_SHOWN
from hwrec.evaluation.scoring import Skip
from hwrec.evaluation.summary import AnyFigures, AnyScore, figures_of
from hwrec.evaluation.tables import SKIP_REASONS, skips
from hwrec.ink.reading import read_source
from hwrec.ink.sample import Failure
from hwrec.ink.source import shown_name

T = TypeVar("T")


@dataclass
class Measured:
    figures: list[AnyFigures] = field(default_factory=list)
    drawn: list[list[AnyScore]] = field(default_factory=list)  # for each data set, the errors that have a drawing
    has_failures: bool = False

    def add(self, dataset: str, answers: Iterable[AnyScore | Skip | Failure]) -> None:
        scores: list[AnyScore] = []
        drawn: list[AnyScore] = []
        skipped = dict.fromkeys(SKIP_REASONS, 0)
        for answer in answers:
            if isinstance(answer, Skip | Failure):
                skipped[answer.value if isinstance(answer, Skip) else "failed"] += 1
                continue
            scores.append(answer)
            if answer.drawing and len(drawn) < DRAWINGS_SHOWN:
                drawn.append(answer)
            else:
                answer.drawing = None
        self.has_failures |= bool(skipped["failed"]) or not scores
        if scores:
            self.figures.append(figures_of(dataset, scores, skipped))
            self.drawn.append(drawn)
        elif not skipped["failed"] or sum(skipped.values()) > 1:
            say(f"{dataset}: no labelled samples to measure (skipped: {skips(skipped)})")


def measure(inputs: dict[str, list[str]], job: Job[AnyScore | Skip], processes: int) -> Measured:
    """`inputs` gives the files of each data set."""
    measured = Measured()
    with running(job, processes) as run:
        for dataset, names in inputs.items():
            answers = Teller().take(run(names), len(names))
            shown = progress(answers, dataset, _count(names, job)) if sys.stderr.isatty() else nullcontext(answers)
            with shown as counted:
                measured.add(shown_name(dataset), counted)
    return measured


def _count(names: list[str], job: Job[T]) -> int | None:
    if any(map(is_live, names)):
        return None  # it can be read only once
    return sum(1 for name in names for _ in read_source(name, job.format, job.level))
