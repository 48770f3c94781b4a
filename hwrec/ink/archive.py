"""Zip archives, read in place and under the limits of any other input."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import IO

from hwrec.errors import InkError
from hwrec.ink.limits import MAX_ARCHIVED_FILES, check_limit, check_size
from hwrec.ink.look import Stored
from hwrec.ink.source import CHUNK_BYTES, Source, open_source
from hwrec.markup import quoted

ZIP_FIRST_BYTE = b"P"
_DIRECTORY_ENTRY = b"PK\x01\x02"
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile unpacks the others without a limit


class Archive:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._unpacked = 0
        stream = source.seekable
        stream.seek(0)
        entries = sum(chunk.count(_DIRECTORY_ENTRY) for chunk in iter(lambda: stream.read(CHUNK_BYTES), b""))
        check_limit(entries, MAX_ARCHIVED_FILES, "files in an archive")
        with _reporting_damage():
            self._zip = zipfile.ZipFile(stream)
        self.members = {entry.filename.replace("\\", "/").lstrip("/"): entry for entry in self._zip.infolist()}

    def check_room(self, names: Iterable[str]) -> None:
        """zipfile gives no more of a file than the archive declares."""
        sizes = (self.members[name].file_size for name in names if name in self.members)
        check_size(self._unpacked + sum(sizes), self._source.notebook_limit)

    def chunks(self, name: str) -> Iterator[bytes]:
        entry = self.members[name]
        if entry.compress_type not in _BOUNDED_METHODS or entry.flag_bits & 1:
            raise InkError(f"{quoted(name)} is encrypted or packed in an unusual way; unpack it and zip it again")
        self.check_room([name])
        self._unpacked += entry.file_size
        with _reporting_damage(), self._zip.open(entry) as member:
            yield from iter(lambda: member.read(CHUNK_BYTES), b"")

    def read(self, name: str) -> bytes:
        check_size(self.members[name].file_size)
        return b"".join(self.chunks(name))

    def stored(self, name: str) -> Stored:
        return Stored(f"{self._source.name}, {name}", self._source.where if name in self.members else None, name)


@contextmanager
def opened(file: Stored) -> Iterator[IO[bytes]]:
    if file.where is None:
        raise InkError("not found in the notebook or beside it")
    with ExitStack() as stack:
        if isinstance(file.where, bytes):
            source = Source(file.name, io.BytesIO(file.where))
        else:
            source = stack.enter_context(open_source(file.where))
        yield io.BytesIO(Archive(source).read(file.member)) if file.member else source.seekable


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError) as error:
        raise InkError(f"damaged zip archive ({error})") from None
