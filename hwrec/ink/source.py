"""One input as the readers see it: decompressed, bounded in size, and able to name its samples."""

import gzip
import io
import re
import sys
import zlib
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, cast

from hwrec.errors import InkError
from hwrec.ink.limits import MAX_BLANK_LINES, MAX_BYTES, MAX_ROWS, check_limit, check_size, notebook_limit
from hwrec.ink.places import placed
from hwrec.ink.sample import Failure, Ink, Sample
from hwrec.markup import terminal_text

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from hwrec.ink.look import Look

STANDARD_INPUT = "-"
CHUNK_BYTES = 2**16
_GZIP_FIRST_BYTE = b"\x1f"
_LINE = re.compile(rb"[^\r\n]*+(?:\r\n?|\n)|[^\r\n]++")


@dataclass
class Source:
    name: str
    stream: IO[bytes]
    path: Path | None = None  # None for standard input and uploads
    format: str | None = None  # what `--from` said
    level: str | None = None
    _ahead: list[bytes] = field(default_factory=list)  # lines that were looked at but not yet consumed
    _unsplit: Iterator[re.Match[bytes]] | None = None  # lines parted by carriage returns

    def peek_lines(self) -> Iterator[bytes]:
        """The lines that are not blank, stripped, leaving them to be read again. Waits for no more than is asked."""
        position = 0
        while position < len(self._ahead) or self._look_ahead():
            if line := self._ahead[position].removeprefix(BOM_UTF8).strip():
                yield line
            position += 1

    def first_byte(self) -> bytes:
        """Of an input that has only been looked at. Unlike a line, it is short whatever the file."""
        if "data" in vars(self):
            return self.data[:1]
        return (self._ahead[0] if self._ahead else cast(io.BufferedReader, self.stream).peek(1))[:1]

    def lines(self) -> Iterator[tuple[int, bytes]]:
        """Each line that is not blank, with its number, as soon as it arrives."""
        self._ahead.reverse()
        number = last_filled = 0
        while line := self._ahead.pop() if self._ahead else self._next_line():
            number += 1
            if line := line.removeprefix(BOM_UTF8).strip():
                last_filled = number
                yield number, line
            else:
                check_limit(number - last_filled, MAX_BLANK_LINES, "blank lines")

    @cached_property
    def data(self) -> bytes:
        start = self._take_ahead()
        return bounded(start + self.stream.read(max(MAX_BYTES + 1 - len(start), 0)))

    @cached_property
    def notebook_limit(self) -> int:
        """In bytes, decompressed. A pipe has no size, and so gets the limit of any file."""
        return notebook_limit(self.path.stat().st_size if self.path else 0)

    def chunks(self) -> Iterator[bytes]:
        """A notebook's bytes, without holding them all."""
        start = self.data if "data" in vars(self) else self._take_ahead()
        size = 0
        for stream in (io.BytesIO(start), self.stream):
            while chunk := stream.read(CHUNK_BYTES):
                check_size(size := size + len(chunk), self.notebook_limit)
                yield chunk

    @cached_property
    def seekable(self) -> IO[bytes]:
        """For formats that are read from their end. A plain file stays on disk."""
        if self.path and self.path.is_file() and isinstance(getattr(self.stream, "raw", None), io.FileIO):
            check_size(self.path.stat().st_size, self.notebook_limit)
            return self.stream
        return io.BytesIO(self.data)

    @property
    def where(self) -> str | bytes:
        """What is needed to read this input again: its path or, for a pipe, its content."""
        return str(self.path.resolve()) if self.path and self.path.is_file() else self.data

    def text(self) -> str:
        """With plain line breaks. Bytes that are not UTF-8 can only be in names and comments, so they are replaced."""
        if b"\0" in self.data:
            raise InkError("not UTF-8 text; save it as UTF-8, or name its format with --from")
        check_limit(max(self.data.count(b"\n"), self.data.count(b"\r")), MAX_ROWS, "lines")
        return io.TextIOWrapper(io.BytesIO(self.data), "utf-8-sig", errors="replace").read()

    @cached_property
    def xml(self) -> "Element":
        from hwrec.ink.xml_tree import parse_xml

        return parse_xml(self.data)

    def sample(self, ink: Ink, number: int | None = None, id: str | None = None, **facts: Any) -> Sample:
        """A sample of this input; `number` is its page or record, where the format can hold several."""
        return Sample(ink, id or self._default_id(number), self.name, number=number, **facts)

    def failure(self, error: InkError, number: int | None = None, id: str | None = None) -> Failure:
        return Failure(id or self._default_id(number), self.name, terminal_text(str(placed(self.name, error))))

    def attempt(
        self, place: str, make_ink: Callable[[], Ink], number: int | None, id: str | None = None, **facts: Any
    ) -> Sample | Failure:
        """One of several samples, whose failure leaves the others to be read."""
        try:
            return self.sample(make_ink(), number, id, **facts)
        except InkError as error:
            return self.failure(placed(place, error), number, id)

    def attempt_page(self, number: int, read_page: Callable[[], tuple[Ink, "Look"]]) -> Sample | Failure:
        try:
            ink, look = read_page()
        except InkError as error:
            return self.failure(placed(f"page {number}", error), number)
        return self.sample(ink, number, page=number, look=look)

    def _take_ahead(self) -> bytes:
        rest = next(self._unsplit or iter(()), None)
        start = b"".join([*self._ahead, rest.string[rest.start() :] if rest else b""])
        self._unsplit = None
        self._ahead.clear()
        return start

    def _default_id(self, number: int | None) -> str:
        return self.name if number is None else f"{self.name}:{number}"

    def _next_line(self) -> bytes:
        if self._unsplit and (found := next(self._unsplit, None)):
            return found[0]
        line = bounded(self.stream.readline(MAX_BYTES + 1))
        if line.find(b"\r", 0, -2) < 0:
            return line
        self._unsplit = _LINE.finditer(line)
        return self._next_line()

    def _look_ahead(self) -> bool:
        check_limit(len(self._ahead), MAX_BLANK_LINES, "blank lines")
        if line := self._next_line():
            self._ahead.append(line)
        return bool(line)


def bounded(data: bytes) -> bytes:
    check_size(len(data))
    return data


def shown_name(name: str) -> str:
    """A file's name as text that can be written anywhere, whatever its bytes."""
    return "<stdin>" if name == STANDARD_INPUT else name.encode(errors="replace").decode()


@contextmanager
def open_source(
    name: str, format: str | None = None, level: str | None = None, upload: IO[bytes] | None = None
) -> Iterator[Source]:
    """Opens a file, standard input or an upload. Trouble with its bytes, then or later, becomes an InkError."""
    path = None if upload or name == STANDARD_INPUT else Path(name)
    try:
        with ExitStack() as stack:
            stream: Any = stack.enter_context(path.open("rb")) if path else upload or sys.stdin.buffer
            if not hasattr(stream, "peek"):
                stream = io.BufferedReader(stream)
                stack.callback(stream.detach)
            if stream.peek(1).startswith(_GZIP_FIRST_BYTE):
                # A second buffer halves the time that GzipFile takes for each line.
                stream = stack.enter_context(io.BufferedReader(gzip.GzipFile(fileobj=stream), CHUNK_BYTES))
            yield Source(shown_name(name), stream, path, format, level)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InkError(f"damaged gzip data ({error})") from None
    except OSError as error:
        raise InkError((error.strerror or str(error)).lower()) from None
