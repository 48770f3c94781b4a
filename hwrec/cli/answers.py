"""What `recognize` and `evaluate` share: finding inputs, loading the engine, and telling what went wrong."""

import gc
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import numpy as np

from hwrec.batch.engine import Engine
from hwrec.batch.job import EndOfInput, Job
from hwrec.batch.orientation import Notice, YAxis
from hwrec.cli.messages import say
from hwrec.ink.reading import find_inputs
from hwrec.ink.sample import Failure, Sample
from hwrec.markup import counted
from hwrec.reading.options import Options

T = TypeVar("T")

_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # more than a batch of samples keeps alive
_KEPT_BYTES = 24_000_000


class Request:
    """The values of `recognizer_options` and `input_options`."""

    def __init__(
        self, grammar: str, input_format: str | None, level: str | None, y_axis: YAxis, jobs: int, **fields: Any
    ) -> None:
        self.grammar = grammar
        self.options = Options(**fields)
        self.y_axis = y_axis
        self.jobs = jobs
        self._format = input_format
        self._level = level

    def files(self, engine: Engine) -> list[str]:
        """What the options name, which are inputs too where they are paths."""
        form = engine.recognizer.form
        return [self.grammar, *map(str, [self.options.lexicon or "", *([form.path, *form.files] if form else ())])]

    def job(self, task: Callable[[Sample, bool], T], engine: Engine) -> Job[T]:
        return Job(task, engine, self._format, self._level, self.y_axis)


def found_inputs(paths: Sequence[str]) -> list[str]:
    names, skipped = find_inputs(paths)
    if skipped:
        say(f"skipped {counted(skipped, 'file')}, hidden or of no known ink format")
    return names


def load_engine(grammar: str, options: Options) -> Engine:
    # What is loaded lives until exit. Searching it for garbage slows start-up, reading and exit alike.
    gc.disable()
    # Once it has freed a block this large, the C library keeps smaller ones rather than map them afresh for each row.
    np.empty(_KEPT_BYTES, np.uint8)
    try:
        return Engine(grammar, options)
    finally:
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()


class Teller:
    """Says failures and notices as they pass, and counts the failures."""

    def __init__(self) -> None:
        self.failures = 0

    def take(self, answers: Iterator[T | Failure | Notice | EndOfInput], inputs: int) -> Iterator[T | Failure]:
        """The answers to the next so many inputs."""
        while inputs:
            answer = next(answers)
            if isinstance(answer, EndOfInput):
                inputs -= 1
            elif isinstance(answer, Notice):
                say(answer.message)
            else:
                if isinstance(answer, Failure):
                    self.failures += 1
                    say(answer.message)
                yield answer
