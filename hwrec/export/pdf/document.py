"""Puts overlays on their paper or their original pages, and those into one file."""

import hashlib
import warnings
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from tempfile import TemporaryFile
from typing import IO, Any

import numpy as np
from pypdf import PaperSize, PdfWriter
from pypdf.generic import IndirectObject

from hwrec.errors import HwrecWarning, InkError
from hwrec.export.exporter import Exporter
from hwrec.export.pdf.fonts import Font
from hwrec.export.pdf.original import Beneath, Original
from hwrec.export.pdf.overlay import Overlay, overlay_of
from hwrec.export.pdf.pictures import add_picture
from hwrec.export.pdf.spool import DEFLATED, FORM, Spool
from hwrec.export.pdf.syntax import as_object, spelled, transform
from hwrec.ink.archive import opened
from hwrec.ink.limits import MAX_BYTES
from hwrec.ink.look import Backdrop, Stored, corners, mapped, scaling
from hwrec.ink.sample import Failure, Sample
from hwrec.ink.source import CHUNK_BYTES, bounded
from hwrec.reading.result import Result


class Pdf(Exporter[Overlay]):
    def render(self, sample: Sample, result: Result, y_is_up: bool) -> Overlay:
        return overlay_of(sample, result, y_is_up)

    def assemble(self, parts: Iterable[Overlay | Failure], several: bool) -> Iterator[bytes]:
        # pypdf cannot write to a pipe.
        with TemporaryFile() as objects, TemporaryFile() as whole, closing(_Book(objects)) as book:
            for part in parts:
                if not isinstance(part, Failure):
                    book.add(part)
            book.write(whole)
            whole.seek(0)
            yield from iter(lambda: whole.read(CHUNK_BYTES), b"")


class _Book:
    def __init__(self, scratch: IO[bytes]) -> None:
        self._inputs = ExitStack()
        self._writer = PdfWriter()
        self._writer.pdf_header = "%PDF-1.7"
        self._spool = Spool(self._writer, scratch)
        self._file: Stored | None = None
        self._original: Original | None = None  # one is open at a time
        self._layers: dict[str, list[Any]] = {"all": [], "off": []}
        self._pictures: dict[bytes, IndirectObject] = {}

    def add(self, overlay: Overlay) -> None:
        beneath = self._beneath(overlay.backdrop) if overlay.backdrop else None
        (left, bottom), (right, top) = overlay.extent
        to_page = scaling(1, -1) @ np.linalg.inv(beneath.to_shown) if beneath else scaling(1, 1, (left, bottom))
        extremes = mapped(overlay.extent, to_page)
        drawings = {name: self._picture(file) for name, file in overlay.pictures.items()}
        opening = transform(to_page)
        if beneath:
            extremes = np.concatenate([extremes, corners(beneath.box)])
            drawings["/Original"] = beneath.drawing
            opening = f"/Original Do\n{opening}"
        if overlay.paper:
            opening += f"q {spelled(overlay.paper)} rg {spelled([left, bottom, right - left, top - bottom])} re f Q\n"
        fonts = {name: self._font(font) for name, font in overlay.fonts.items()}
        entries = {
            "/MediaBox": np.concatenate([extremes.min(axis=0), extremes.max(axis=0)]).round(3).tolist(),
            "/Resources": self._spool.add({"/ExtGState": overlay.states, "/Font": fonts, "/XObject": drawings}),
            "/Contents": [self._spool.add_stream(opening.encode()), self._spool.add_stream(overlay.content, DEFLATED)],
        }
        page = self._writer.add_blank_page(1, 1)
        page.update(as_object({**entries, **(beneath.entries if beneath else {})}))
        if overlay.backdrop and self._original and page.indirect_reference:
            self._original.placed.setdefault(overlay.backdrop.page, page.indirect_reference)

    def write(self, stream: IO[bytes]) -> None:
        self._close_original()
        if not self._writer.pages:  # viewers refuse a file with none
            self._writer.add_blank_page(*PaperSize.A4)
        if self._layers["all"]:
            optional = {"/OCGs": self._layers["all"], "/D": {"/OFF": self._layers["off"]}}
            self._writer.root_object.update(as_object({"/OCProperties": optional}))
        self._writer.add_metadata({"/Creator": "hwrec"})
        self._writer.write(stream)

    def close(self) -> None:
        self._inputs.close()

    def _beneath(self, backdrop: Backdrop) -> Beneath | None:
        with _going_on_without(backdrop.file, "the ink is drawn on blank paper"):
            if backdrop.file != self._file:
                self._close_original()
                self._file = backdrop.file
                self._original = Original(self._inputs.enter_context(opened(backdrop.file)), self._spool)
            return self._original.page(backdrop.page) if self._original else None
        return None

    def _close_original(self) -> None:
        if self._file and self._original:
            with _going_on_without(self._file, "some of its bookmarks are left out"):
                self._original.finish(self._writer, self._layers)
        self._original = None
        self._inputs.close()

    def _picture(self, file: Stored) -> IndirectObject:
        with _going_on_without(file, "it is left out"):
            with opened(file) as stream:
                data = bounded(stream.read(MAX_BYTES + 1))
            if (digest := hashlib.sha256(data).digest()) not in self._pictures:
                self._pictures[digest] = add_picture(data, self._spool)
            return self._pictures[digest]
        return self._spool.add_stream(b"", {**FORM, "/BBox": (0, 0, 1, 1)})

    def _font(self, font: Font) -> dict[str, Any]:
        to_unicode = {"/ToUnicode": self._spool.add_stream(font.to_unicode())} if font.characters else {}
        return {**font.dictionary(), **to_unicode}


@contextmanager
def _going_on_without(file: Stored, outcome: str) -> Iterator[None]:
    try:
        yield
    except InkError as error:
        warnings.warn(f"{file.name}: {error}; {outcome}", HwrecWarning, stacklevel=1)
