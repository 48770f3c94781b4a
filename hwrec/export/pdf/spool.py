"""Keeps the objects of a PDF on disk until it is written, so that memory does not grow with its pages."""

import io
from typing import IO, Any

from pypdf import PdfWriter
from pypdf.generic import IndirectObject, PdfObject, StreamObject

from hwrec.export.pdf.syntax import as_object


class _Spooled(PdfObject):
    def __init__(self, file: IO[bytes]) -> None:
        self.file, self.start, self.size = file, 0, 0

    def write_to_stream(self, stream: IO[Any], *_: Any) -> None:
        self.file.seek(self.start)
        stream.write(self.file.read(self.size) or b"null")


class Spool:
    def __init__(self, writer: PdfWriter, file: IO[bytes]) -> None:
        self._writer, self._file = writer, file

    def reserve(self) -> IndirectObject:
        """A reference, to null until it is filled."""
        return self._writer._add_object(_Spooled(self._file))  # pypdf has no public name for this

    def fill(self, reference: IndirectObject, value: Any) -> IndirectObject:
        spooled: Any = reference.get_object()
        spooled.start = self._file.seek(0, io.SEEK_END)
        as_object(value).write_to_stream(self._file)
        spooled.size = self._file.tell() - spooled.start
        return reference

    def add(self, value: Any) -> IndirectObject:
        return self.fill(self.reserve(), value)

    def add_stream(self, data: bytes, entries: dict[str, Any] | None = None) -> IndirectObject:
        stream = StreamObject()
        stream.set_data(data)
        stream.update(as_object(entries or {}))
        return self.add(stream)


DEFLATED = {"/Filter": "/FlateDecode"}
FORM = {"/Type": "/XObject", "/Subtype": "/Form"}
