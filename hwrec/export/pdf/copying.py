"""Copies objects out of a stranger's PDF, less whatever runs, launches, fetches or is attached."""

import copy
from typing import Any

from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, NullObject, StreamObject

from hwrec.export.pdf.spool import Spool
from hwrec.ink.pdf_pages import entry

# Only what draws a page is copied, and none of these belongs there. They are barred in case a file hides one in it.
_BARRED = {
    "/Type": ("/Action", "/Annot", "/Catalog", "/EmbeddedFile", "/Filespec", "/Page", "/Pages"),
    "/Subtype": ("/PS",),
    "/Subtype2": ("/PS",),
    "/S": ("/JavaScript", "/Launch", "/GoToR", "/GoToE", "/ImportData", "/SubmitForm", "/Rendition", "/URI"),
}
_BARRED_IN_STREAMS = ("/F", "/Ref", "/OPI", "/AF", "/AA", "/PS", "/PieceInfo", "/Metadata", "/Length")


class Copier:
    """Each object is copied once, however many pages use it."""

    def __init__(self, spool: Spool) -> None:
        self._spool = spool
        self._copies: dict[int, IndirectObject] = {}
        self._waiting: list[IndirectObject] = []

    def copy(self, value: Any) -> Any:
        copied = self._copied(value)
        while self._waiting:
            reference = self._waiting.pop()
            self._spool.fill(self._copies[reference.idnum], self._copied(reference.get_object()))
        return copied

    def _copied(self, value: Any) -> Any:
        if isinstance(value, IndirectObject):
            if value.idnum not in self._copies:
                self._copies[value.idnum] = self._spool.reserve()
                self._waiting.append(value)
            return self._copies[value.idnum]
        if isinstance(value, list):
            return ArrayObject(map(self._copied, value))
        if not isinstance(value, dict):
            return NullObject() if value is None else value
        if any(entry(value, key) in barred for key, barred in _BARRED.items()) or _is_attachment(value):
            return NullObject()
        is_stream = isinstance(value, StreamObject)
        copied = copy.copy(value) if is_stream else DictionaryObject()
        copied.clear()
        for key, item in value.items():
            if not (is_stream and key in _BARRED_IN_STREAMS):
                copied[key] = self._copied(item)
        return copied


def _is_attachment(value: Any) -> bool:
    """A font or a glyph may be named EF too."""
    return any(isinstance(entry(entry(value, "/EF"), key), StreamObject) for key in ("/F", "/UF"))
