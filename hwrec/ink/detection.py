"""Tells the format of an input from its extension or, failing that, from how it starts."""

import re
from itertools import islice

from hwrec.errors import InkError
from hwrec.ink.foreign import refuse_by_extension, refuse_by_opening
from hwrec.ink.formats import EXTENSIONS, extension_of
from hwrec.ink.source import Source

_OPENINGS = {
    rb"[\[{]": "json",
    rb"reMarkable ": "remarkable",
    rb"%PDF": "pdf",
    rb"\(\s*character\b": "zinnia",
    rb"\.[A-Z][A-Z_]+\b": "unipen",
    rb"P[1-6](\s|#|$)": "pbm",
}
_XML_ROOTS = {"ink": "inkml", "svg": "svg", "xournal": "xournal", "MrWriter": "xournal"}
_LINES_TRIED = 3
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*")


def detect_format(source: Source) -> str:
    refuse_by_extension(extension_of(source.name))
    if by_extension := EXTENSIONS.get(extension_of(source.name)):
        return by_extension
    opening = next(source.peek_lines(), b"")
    if not opening:
        return "json"
    refuse_by_opening(opening)
    if opening.startswith(b"PK\x03\x04"):
        from hwrec.ink.archive import Archive

        return "rmdoc" if any(name.endswith(".content") for name in Archive(source).members) else "xournal"
    if opening.startswith(_PICTURES):
        raise InkError("a picture, not ink; hwrec reads the pen's coordinates, not scans")
    if opening.startswith(b"<") or extension_of(source.name) == ".xml":
        is_inkml = source.xml.find(".//ink//trace") is not None  # Office wraps it in other XML
        return _XML_ROOTS.get(source.xml.tag, "inkml" if is_inkml else "stroke-xml")
    for pattern, name in _OPENINGS.items():
        if re.match(pattern, opening):
            return name
    # One bad first line must not cost a stream of records.
    return "json" if any(line.startswith(b"{") for line in islice(source.peek_lines(), _LINES_TRIED)) else "csv"
