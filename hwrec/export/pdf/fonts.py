"""Sets any Unicode text in PDF's standard fonts, which every viewer has. Text is written in hex, so it stays text."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from hwrec.export.pdf.syntax import spelled

# Every character of the font for invisible text, in font sizes.
FIXED, ADVANCE, ASCENT, DESCENT = "/Courier", 0.6, 0.629, 0.157

_FIRST_CODE, _CODES = 33, 100  # a CMap lists at most 100 characters at a time
_FACES = {  # plain, bold, italic, both
    "mono": ("/Courier", "/Courier-Bold", "/Courier-Oblique", "/Courier-BoldOblique"),
    "sans": ("/Helvetica", "/Helvetica-Bold", "/Helvetica-Oblique", "/Helvetica-BoldOblique"),
    "serif": ("/Times-Roman", "/Times-Bold", "/Times-Italic", "/Times-BoldItalic"),
}
_FAMILIES = {"mono": "mono", "courier": "mono", "sans": "sans", "serif": "serif", "times": "serif"}
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def /CMapName /Adobe-Identity-UCS def
/CMapType 2 def 1 begincodespacerange <00> <FF> endcodespacerange
{} beginbfchar
{}
endbfchar endcmap CMapName currentdict /CMap defineresource pop end end"""


class Font(NamedTuple):
    face: str
    characters: list[str]  # by code; none for a font in Windows-1252

    def dictionary(self) -> dict[str, Any]:
        common = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": self.face}
        if not self.characters:
            return {**common, "/Encoding": "/WinAnsiEncoding"}
        names = [f"/uni{code:04X}" if code <= 0xFFFF else f"/u{code:X}" for code in map(ord, self.characters)]
        is_wide = [self.face != FIXED and unicodedata.east_asian_width(each) in "WF" for each in self.characters]
        return {
            **common,
            "/Encoding": {"/Differences": [_FIRST_CODE, *names]},
            "/FirstChar": _FIRST_CODE,
            "/LastChar": _FIRST_CODE + len(names) - 1,
            "/Widths": [1000 if wide else round(1000 * ADVANCE) for wide in is_wide],
        }

    def to_unicode(self) -> bytes:
        codes = enumerate(self.characters, _FIRST_CODE)
        pairs = "\n".join(f"<{code:02x}> <{each.encode('utf-16-be', 'replace').hex()}>" for code, each in codes)
        return _CMAP.format(len(self.characters), pairs).encode()


class Fonts:
    """Those of one page."""

    def __init__(self) -> None:
        self.used: dict[str, Font] = {}
        self._others: dict[str, dict[str, int]] = {}  # for each face, the characters beyond Windows-1252, numbered

    def show(self, text: str, face: str, size: float) -> Iterator[str]:
        for name, run in groupby((self._code(character, face) for character in text), key=lambda code: code[0]):
            yield f"{name} {spelled([size])} Tf <{bytes(code for _, code in run).hex()}> Tj\n"

    def _code(self, character: str, face: str) -> tuple[str, int]:
        if character.isprintable() and (encoded := character.encode("cp1252", "ignore")):
            self.used.setdefault(face, Font(face, []))
            return face, encoded[0]
        others = self._others.setdefault(face, {})
        number, code = divmod(others.setdefault(character, len(others)), _CODES)
        font = self.used.setdefault(f"{face}-{number}", Font(face, []))
        font.characters[code : code + 1] = [character]
        return f"{face}-{number}", _FIRST_CODE + code


def face_like(description: str) -> str:
    words = description.lower()
    family = next((family for sign, family in _FAMILIES.items() if sign in words), "sans")
    return _FACES[family][("bold" in words) + 2 * ("italic" in words or "oblique" in words)]
