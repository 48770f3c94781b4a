"""A recognizer that can be handed to a worker process."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hwrec.batch.mirror import mirrored_result, mirrored_sample
from hwrec.ink.sample import Sample
from hwrec.reading.options import Options
from hwrec.reading.result import Result

if TYPE_CHECKING:
    from hwrec.reading.held.comparison import Comparison


class Engine:
    def __init__(self, grammar: str | Path, options: Options) -> None:
        from hwrec.reading.recognizer import Recognizer  # loads Numba, which help and usage errors should not wait for

        self.grammar = str(grammar)
        self.options = options
        self.recognizer = Recognizer(grammar, **asdict(options))
        self.recognizer.warm_up()
        self._ahead: dict[int, Result] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """Where workers are not forked, each loads the grammar for itself."""
        return Engine, (self.grammar, self.options)

    def read_ahead(self, samples: list[Sample], skims: bool) -> None:
        """These are the next that `read` will be asked for."""
        self._ahead = self.recognizer.read_ahead(samples, skims)

    def read_as(self, sample: Sample, y_is_up: bool, text: str) -> "Comparison":
        comparison = self.recognizer.read_as(mirrored_sample(sample) if y_is_up else sample, text)
        if y_is_up and comparison.result:
            comparison.result = mirrored_result(comparison.result)
            comparison.result.sample = sample
        return comparison

    def read(self, sample: Sample, y_is_up: bool) -> Result:
        """The reading, with boxes in the sample's own units whichever way its y grows."""
        if y_is_up:
            return mirrored_result(self.recognizer.recognize(mirrored_sample(sample)))
        return self._ahead.pop(id(sample), None) or self.recognizer.recognize(sample)
