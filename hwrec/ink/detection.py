"""Tells the format of an input from its extension or, failing that, from how it starts."""

import re
from itertools import islice

from hwrec.errors import InkError
from hwrec.ink.formats import EXTENSIONS, RNOTE_REFUSAL, extension_of
from hwrec.ink.source import Source

_OPENINGS = {
    rb"[\[{]": "json",
    rb"reMarkable ": "remarkable",
    rb"PK\x03\x04": "xournal",
    rb"\(\s*character\b": "zinnia",
    rb"\.[A-Z][A-Z_]+\b": "unipen",
    rb"P[1-6](\s|#|$)": "pbm",
}
_XML_ROOTS = {"ink": "inkml", "svg": "svg", "xournal": "xournal", "MrWriter": "xournal"}
_LINES_TRIED = 3
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"%PDF", b"GIF8", b"II*\0", b"MM\0*")


def detect_format(source: Source) -> str:
    if extension_of(source.name) == ".rnote":
        raise InkError(RNOTE_REFUSAL)
    if by_extension := EXTENSIONS.get(extension_of(source.name)):
        return by_extension
    opening = next(source.peek_lines(), b"")
    if not opening:
        return "json"
    if opening.startswith(b"RNOTE"):
        raise InkError(RNOTE_REFUSAL)
    if opening.startswith(_PICTURES):
        raise InkError("a picture or PDF, not ink; hwrec reads the pen's coordinates, not scans")
    if opening.startswith(b"<") or extension_of(source.name) == ".xml":
        is_inkml = source.xml.find(".//ink//trace") is not None  # Office wraps it in other XML
        return _XML_ROOTS.get(source.xml.tag, "inkml" if is_inkml else "stroke-xml")
    for pattern, name in _OPENINGS.items():
        if re.match(pattern, opening):
            return name
    # One bad first line must not cost a stream of records.
    return "json" if any(line.startswith(b"{") for line in islice(source.peek_lines(), _LINES_TRIED)) else "csv"
