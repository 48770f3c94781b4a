"""What a run does with its inputs, cut into pieces that any process can do."""

import io
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from hwrec.batch.engine import Engine
from hwrec.batch.feed import is_live
from hwrec.batch.orientation import Notice, Oriented, Upward, YAxis, oriented
from hwrec.errors import HwrecError, InkError
from hwrec.ink.readers import json_text
from hwrec.ink.reading import read_source, reader_of
from hwrec.ink.sample import Failure, Sample
from hwrec.ink.source import STANDARD_INPUT, Source, open_source, shown_name

T = TypeVar("T")

CHUNK_BYTES = 64_000  # of input for a worker at a time: some tens of milliseconds, against half of one to send it
BYTES_PER_POINT = 12  # about, as text
LEAST_BYTES = 200  # what an empty piece counts as, so that chunks of them stay small too


class EndOfInput:
    """Follows the answers to each input."""


class WholeFile(NamedTuple):
    name: str
    size: int


class Lines(NamedTuple):
    """Records of JSON Lines, not yet parsed."""

    source: str
    numbered: list[tuple[int, bytes]]
    size: int


Piece = WholeFile | Lines | Oriented | EndOfInput


@dataclass(frozen=True)
class Job(Generic[T]):
    task: Callable[[Sample, bool], T]  # of a sample, and whether its y grows upward
    engine: Engine
    format: str | None = None
    level: str | None = None
    y_axis: YAxis = "auto"
    reads_ahead: bool = False  # small samples are then read some dozens at a time, unless they come from a stream
    skims: bool = False  # the task seldom wants more than a text and its status

    def answer_input(self, name: str) -> Iterator[T | Failure | Notice]:
        return map(self._answer, self._read(name)) if is_live(name) else self._answers(self._read(name))

    def answer_pieces(self, pieces: Iterable[Piece]) -> Iterator[T | Failure | Notice | EndOfInput]:
        for piece in pieces:
            if isinstance(piece, Lines):
                source = Source(piece.source, io.BytesIO(), format=self.format)
                records = (
                    item for n, text in piece.numbered for item in json_text.read_record(source, text, n, "line")
                )
                yield from self._answers(oriented(records, self.y_axis, self.engine))
            elif isinstance(piece, WholeFile):
                yield from self.answer_input(piece.name)
            else:
                yield piece if isinstance(piece, EndOfInput) else self._answer(piece)

    def pieces(self, names: Iterable[str]) -> Iterator[Piece]:
        """Leaves as much of the parsing as it can to whoever answers them."""
        for name in names:
            is_file = name != STANDARD_INPUT and os.path.isfile(name)
            if is_file and (size := os.path.getsize(name)) < CHUNK_BYTES / 4:  # gzip may hide that much more
                yield WholeFile(name, size)
            else:
                yield from self._cut(name)
            yield EndOfInput()

    def _cut(self, name: str) -> Iterator[Piece]:
        try:
            with open_source(name, self.format, self.level) as source:
                reader = reader_of(source)
                if reader is json_text and json_text.is_line_by_line(source):
                    yield from _bundles(source, 0 if is_live(name) else CHUNK_BYTES)
                else:
                    yield from oriented(reader.read(source), self.y_axis, self.engine)
        except InkError as error:
            yield Source(shown_name(name), io.BytesIO()).failure(error)

    def _read(self, name: str) -> Iterator[Oriented]:
        return oriented(read_source(name, self.format, self.level), self.y_axis, self.engine)

    def _answers(self, items: Iterator[Oriented]) -> Iterator[T | Failure | Notice]:
        while self.reads_ahead and (batch := _next_batch(items)):
            self.engine.read_ahead([item for item in batch if isinstance(item, Sample)], self.skims)
            yield from map(self._answer, batch)
        yield from map(self._answer, items)

    def _answer(self, item: Oriented) -> T | Failure | Notice:
        if isinstance(item, Sample):
            sample, y_is_up = item, False
        elif isinstance(item, Upward):
            sample, y_is_up = item.sample, True
        else:
            return item
        try:
            return self.task(sample, y_is_up)
        except HwrecError as error:
            place = sample.id if sample.id.startswith(sample.source) else f"{sample.source}, {sample.id}"
            return Failure(sample.id, sample.source, f"{place}: {error}")


def _next_batch(items: Iterator[Oriented]) -> list[Oriented]:
    batch, size = [], 0
    for item in items:
        batch.append(item)
        if (size := size + weight(item)) >= CHUNK_BYTES:
            break
    return batch


def _bundles(source: Source, least_size: int) -> Iterator[Lines]:
    numbered, size = [], 0
    try:
        for line in source.lines():
            numbered.append(line)
            size += len(line[1])
            if size >= least_size:
                yield Lines(source.name, numbered, size)
                numbered, size = [], 0
    except Exception:
        yield Lines(source.name, numbered, size)  # what came before the damage is still read
        raise
    yield Lines(source.name, numbered, size)


def weight(piece: Piece) -> int:
    """Roughly how many bytes of input it stands for."""
    if isinstance(piece, WholeFile | Lines):
        return max(piece.size, LEAST_BYTES)
    sample = piece.sample if isinstance(piece, Upward) else piece
    return LEAST_BYTES + (BYTES_PER_POINT * len(sample.ink.points) if isinstance(sample, Sample) else 0)
