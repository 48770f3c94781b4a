"""A field's word list, whose entries are whole values and may have several words."""

import re
import unicodedata
from collections.abc import Iterable

from hwrec.language.folding import folded

_BETWEEN_ENTRIES = re.compile(r"[,;|\t]")
_UNTYPED = str.maketrans({"\N{RIGHT SINGLE QUOTATION MARK}": "'", '"': None, "\0": None})


def entries_of(text: str) -> list[str]:
    """Of a file, where they are parted by lines or commas. Numbers that follow an entry are its count."""
    entries = []
    for line in text.splitlines():
        cells = [] if line.lstrip().startswith("#") else _BETWEEN_ENTRIES.split(line.translate(_UNTYPED))
        cells = [cell for cell in map(str.strip, cells) if cell]
        is_counted = len(cells) > 1 and not cells[0].isdigit()
        entries += [cell for cell in cells if not (is_counted and cell.replace(".", "").isdigit())]
    return entries


class Choices:
    def __init__(self, entries: Iterable[str]) -> None:
        listed = [unicodedata.normalize("NFC", entry.translate(_UNTYPED)).split() for entry in entries]
        self._by_key = {_key("".join(words)): words for words in listed}
        # A gap may be too narrow to see, so an entry is also listed as one word.
        self.words = tuple(dict.fromkeys(word for words in listed for word in (*words, "".join(words))))

    def spaced(self, text: str) -> str | None:
        """The text with the spaces of its entry, if it is one but for case, accents and spaces."""
        letters = iter(joined := "".join(text.split()))
        words = self._by_key.get(_key(joined))
        return " ".join("".join(next(letters) for _ in word) for word in words) if words else None


def _key(word: str) -> str:
    return word.upper() if word.isascii() else "".join(map(folded, word))
