"""Runs a job over inputs, in this process or in several, answering in input order and in constant memory."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from hwrec.batch.job import EndOfInput, Job
from hwrec.batch.orientation import Notice
from hwrec.ink.sample import Failure

T = TypeVar("T")

Run = Callable[[Sequence[str]], Iterator[T | Failure | Notice | EndOfInput]]


@contextmanager
def running(job: Job[T], processes: int) -> Iterator[Run[T]]:
    """Gives a function from the names of inputs to their answers. Enter it before starting any thread."""
    if processes == 1:
        yield partial(_answer_here, job)
        return
    from hwrec.batch.workers import answer_in_workers, workers

    with workers(job, processes) as pool:
        yield partial(answer_in_workers, job, pool, processes)


def _answer_here(job: Job[T], names: Sequence[str]) -> Iterator[T | Failure | Notice | EndOfInput]:
    for name in names:
        yield from job.answer_input(name)
        yield EndOfInput()
