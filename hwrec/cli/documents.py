"""Turns the answers to some inputs into one document, written as they come."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from hwrec.batch.engine import Engine
from hwrec.batch.feed import Feed, is_live
from hwrec.cli.messages import say
from hwrec.cli.output import open_output
from hwrec.export.exporter import Exporter
from hwrec.ink.sample import Failure, Sample
from hwrec.reading.result import Result

if TYPE_CHECKING:
    from hwrec.export.review_page import Section

# A pipe that is still open this long after its first sample was read is taken for a stream of several.
PATIENCE_SECONDS = 0.25
_STRUCK_NAMED = 5


class Rendered(NamedTuple):
    part: Any  # an exporter's
    remark: str | None
    to_review: "Section | None"


@dataclass(frozen=True)
class Rendering:
    engine: Engine
    exporter: Exporter[Any]
    held_text: str | None = None  # of --as
    reviewing: "Callable[[Sample, Result, bool], Section] | None" = None

    def __call__(self, sample: Sample, y_is_up: bool) -> Rendered:
        result = self.engine.read(sample, y_is_up)
        if self.held_text is not None:
            result.comparison = self.engine.read_as(sample, y_is_up, self.held_text)
        remarks = []
        if result.reason and not self.exporter.gives_reasons:
            remarks.append(f"{result.status}: {result.reason}")
        if result.left_out:
            more = len(result.left_out) - _STRUCK_NAMED
            named = ", ".join(result.left_out[:_STRUCK_NAMED]) + (f" and {more:,} more" if more > 0 else "")
            remarks.append(f"left out as struck through: {named}; --struck keep keeps it")
        remark = f"{sample.id}: {'; '.join(remarks)}" if remarks else None
        to_review = self.reviewing(sample, result, y_is_up) if self.reviewing else None
        return Rendered(self.exporter.render(sample, result, y_is_up), remark, to_review)


def write_document(
    path: Path | None,
    names: Sequence[str],
    answers: Iterator[Rendered | Failure],
    exporter: Exporter[Any],
    records_failures: bool,
) -> None:
    is_stream = any(map(is_live, names))
    parts = _parts(answers)
    several = True
    if len(names) == 1:
        several, parts = _has_several(parts, PATIENCE_SECONDS if is_stream else None)
    if not records_failures:
        start = list(islice(parts, 1))
        if start and isinstance(start[0], Failure):
            start = list(islice((part for part in parts if not isinstance(part, Failure)), 1))
            if not start:
                return  # nothing was read, so a file from an earlier run is left as it is
        parts = chain(start, parts)
    with open_output(path) as stream:
        for piece in exporter.assemble(parts, several):
            if isinstance(piece, bytes):
                stream.buffer.write(piece)
            else:
                stream.write(piece)
            if is_stream:
                stream.flush()


def _parts(answers: Iterator[Rendered | Failure]) -> Iterator[Any]:
    for answer in answers:
        if isinstance(answer, Failure):
            yield answer
            continue
        part, remark, _ = answer
        if remark:
            say(remark)
        yield part


def _has_several(parts: Iterator[Any], patience: float | None) -> tuple[bool, Iterator[Any]]:
    """Whether there is other than exactly one part, and all the parts again."""
    if patience is None:
        start = list(islice(parts, 2))
        return len(start) != 1, chain(start, parts)
    start = list(islice(parts, 1))
    second = Feed(islice(parts, 1), depth=2)
    start += second.take(patience)
    several = len(start) != 1 or not second.has_ended
    return several, chain(start, chain.from_iterable(iter(second.take, [])), parts)
