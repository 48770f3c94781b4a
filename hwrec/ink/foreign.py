"""Notebooks that hwrec does not read, and the way out of each."""

from typing import NamedTuple

from hwrec.errors import InkError


class _Foreign(NamedTuple):
    name: str
    way_out: str
    extensions: tuple[str, ...]
    openings: tuple[bytes, ...] = ()


_AS_ANNOTATIONS = "it can be read only if exported as a PDF with editable ink annotations, or as SVG strokes"
_FOREIGN = [
    # Its SVG export holds filled outlines.
    _Foreign(
        "an Rnote document",
        "in Rnote, export the document as Xournal++ (.xopp), and read that",
        (".rnote",),
        (b"RNOTE",),
    ),
    _Foreign(
        "a OneNote file",
        "fetch the page's InkML from Microsoft Graph (content?includeinkML=true), and read that",
        (".one", ".onepkg", ".onetoc2"),
        (bytes.fromhex("e4525c7b8cd8a74d"), bytes.fromhex("a12fff43d9ef764c")),
    ),
    _Foreign("a Goodnotes document", "export it as an editable PDF, and read that", (".goodnotes",)),
    _Foreign("a Supernote notebook", _AS_ANNOTATIONS, (), (b"noteSN_FILE", b"markSN_FILE")),
    _Foreign("a Notability, Boox or Supernote notebook", _AS_ANNOTATIONS, (".note", ".ntb")),
    _Foreign("a Samsung Notes file", _AS_ANNOTATIONS, (".sdoc", ".sdocx")),
    _Foreign("a Nebo notebook", _AS_ANNOTATIONS, (".nebo",)),
    _Foreign("a Kindle Scribe notebook", _AS_ANNOTATIONS, (".nbk",)),
    _Foreign("a Saber note", _AS_ANNOTATIONS, (".sbn", ".sbn2", ".sba")),
    _Foreign("a Windows Journal file", "convert it to OneNote, and read the InkML of its pages", (".jnt",)),
    _Foreign("Microsoft's Ink Serialized Format", "save the ink as InkML, and read that", (".isf",)),
]


def refuse_by_extension(extension: str) -> None:
    _refuse([each for each in _FOREIGN if extension in each.extensions])


def refuse_by_opening(opening: bytes) -> None:
    _refuse([each for each in _FOREIGN if opening.startswith(each.openings)])


def _refuse(found: list[_Foreign]) -> None:
    if found:
        raise InkError(f"{found[0].name}, which is not read; {found[0].way_out}")
