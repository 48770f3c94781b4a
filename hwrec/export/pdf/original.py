"""The PDF that a notebook was written on: its pages, comments, links, bookmarks and layers."""

import zlib
from collections.abc import Iterator
from functools import cached_property
from typing import IO, Any, NamedTuple

from pypdf import PdfWriter
from pypdf.generic import IndirectObject, TextStringObject

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.export.pdf.copying import Copier
from hwrec.export.pdf.spool import DEFLATED, FORM, Spool
from hwrec.ink.look import Box
from hwrec.ink.pdf_pages import annotations, entry, forget_objects, open_pdf, reporting_damage, showing, visible_box

_PASSIVE = (
    *("/Ink", "/Text", "/FreeText", "/Stamp", "/Caret", "/Link", "/Redact"),
    *("/Highlight", "/Underline", "/Squiggly", "/StrikeOut", "/Line", "/Square", "/Circle", "/Polygon", "/PolyLine"),
)
_FROZEN = ("/Widget", "/Watermark")  # kept as a stamp of how they look
_ANNOTATION_KEYS = (
    *("/Subtype", "/Rect", "/F", "/AP", "/AS", "/OC", "/C", "/IC", "/CA", "/BM", "/BS", "/BE", "/Border", "/RD"),
    *("/Contents", "/T", "/Subj", "/M", "/CreationDate", "/Name", "/IT", "/DA", "/Q", "/Rotate"),
    *("/InkList", "/QuadPoints", "/Vertices", "/L", "/LE", "/CL"),
)
_SAFE_ADDRESSES = ("https://", "http://", "mailto:")


class Beneath(NamedTuple):
    drawing: IndirectObject  # a form, which keeps the page's graphics state and names apart from ours
    box: Box
    to_shown: Floats
    entries: dict[str, Any]  # for the new page


class Original:
    def __init__(self, stream: IO[bytes], spool: Spool) -> None:
        self._pdf = open_pdf(stream)
        self._spool, self._copier = spool, Copier(spool)
        self._destinations: dict[int, IndirectObject] = {}
        self.placed: dict[int, IndirectObject] = {}  # the page of the output that shows each of its own

    @reporting_damage()
    def page(self, index: int) -> Beneath:
        if not 0 <= index < len(self._pdf.pages):
            raise InkError(f"has no page {index + 1}")
        page = self._pdf.pages[index]
        content, box = page.get_contents(), visible_box(page)
        form = {**FORM, **DEFLATED, "/BBox": box, "/Resources": {}, **self._entries(page, ("/Resources",))}
        drawing = self._spool.add_stream(zlib.compress(b"" if content is None else content.get_data()), form)
        entries = self._entries(page, ("/Rotate", "/UserUnit", "/Group"))
        entries["/Annots"] = self._spool.add([kept for each in annotations(page) for kept in self._annotation(each)])
        beneath = Beneath(drawing, box, showing(page)[0], entries)
        forget_objects(self._pdf)
        return beneath

    @reporting_damage()
    def finish(self, writer: PdfWriter, layers: dict[str, list[Any]]) -> None:
        """Once its pages are placed. `layers` gathers the optional content of all originals, and what is off."""
        for index, destination in self._destinations.items():
            if index in self.placed:
                self._spool.fill(destination, [self.placed[index], "/Fit"])
        optional = entry(self._pdf.root_object, "/OCProperties")
        every, usual = entry(optional, "/OCGs", []), entry(optional, "/D")
        is_off = entry(usual, "/BaseState") == "/OFF"
        off = [each for each in every if each not in entry(usual, "/ON", [])] if is_off else entry(usual, "/OFF", [])
        layers["all"] += self._copier.copy(every)
        layers["off"] += self._copier.copy(off)
        self._add_bookmarks(writer, self._pdf.outline, None)

    def _entries(self, dictionary: Any, keys: tuple[str, ...]) -> dict[str, Any]:
        return {key: self._copier.copy(dictionary.raw_get(key)) for key in keys if entry(dictionary, key) is not None}

    def _annotation(self, annotation: Any) -> Iterator[IndirectObject]:
        kind = entry(annotation, "/Subtype")
        if kind not in _PASSIVE and not (kind in _FROZEN and entry(annotation, "/AP")):
            return
        kept = {"/Type": "/Annot", **self._entries(annotation, _ANNOTATION_KEYS)}
        if kind in _FROZEN:
            kept["/Subtype"] = "/Stamp"
        if kind == "/Link":
            kept |= self._target(annotation)
        yield self._spool.add(kept)

    def _target(self, link: Any) -> dict[str, Any]:
        action = entry(link, "/A")
        address = entry(action, "/URI")
        if isinstance(address, str) and address.lower().startswith(_SAFE_ADDRESSES):
            return {"/A": {"/S": "/URI", "/URI": TextStringObject(address)}}
        place = entry(action, "/D") if entry(action, "/S") == "/GoTo" else entry(link, "/Dest")
        if isinstance(place, str):
            index = self._named_pages.get(place)
        else:
            index = self._index_of(place[0]) if isinstance(place, list) and place else None
        if index is None:
            return {}
        if index not in self._destinations:
            self._destinations[index] = self._spool.reserve()
        return {"/Dest": self._destinations[index]}

    def _add_bookmarks(self, writer: PdfWriter, bookmarks: list[Any], parent: IndirectObject | None) -> None:
        last = parent
        for bookmark in bookmarks:
            if isinstance(bookmark, list):
                self._add_bookmarks(writer, bookmark, last)
            elif (index := self._index_of(bookmark.get("/Page"))) in self.placed:
                last = writer.add_outline_item(title=str(bookmark.title), page_number=self.placed[index], parent=parent)
            else:
                last = parent

    def _index_of(self, page: Any) -> int | None:
        return self._indices.get(getattr(getattr(page, "indirect_reference", None), "idnum", None))

    @cached_property
    def _indices(self) -> dict[int | None, int]:
        pages = enumerate(self._pdf.pages)
        return {page.indirect_reference.idnum: index for index, page in pages if page.indirect_reference}

    @cached_property
    def _named_pages(self) -> dict[str, int | None]:
        return {name: self._index_of(place.get("/Page")) for name, place in self._pdf.named_destinations.items()}
