"""What every export does."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar, cast

from hwrec.ink.sample import Failure, Sample
from hwrec.reading.options import Options
from hwrec.reading.result import Result

Part = TypeVar("Part")


@dataclass(frozen=True)
class Exporter(ABC, Generic[Part]):
    """Works in two steps, so that the costly first can run in a worker process."""

    gives_reasons: ClassVar[bool] = False  # whether the document says why a sample is not ok

    options: Options
    in_colour: bool = False

    @abstractmethod
    def render(self, sample: Sample, result: Result, y_is_up: bool) -> Part:
        """One sample's share of the document."""

    @abstractmethod
    def assemble(self, parts: Iterable[Part | Failure], several: bool) -> Iterator[str] | Iterator[bytes]:
        """The document, as far as the parts so far allow."""

    def document(self, sample: Sample, result: Result) -> str:
        """Of a format that is text."""
        pieces = self.assemble([self.render(sample, result, y_is_up=False)], several=False)
        return "".join(cast(Iterator[str], pieces))
