"""Reads word lists: one word a line, in any letter case, with an optional count."""

import gzip
import re
import zlib
from collections.abc import Collection
from pathlib import Path

from hwrec.errors import GrammarError

MOST_BYTES = 64 << 20
_COUNTED = re.compile(r"(.*?\S)[\s,;]+(\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)[\s,;]*")


def read_word_list(path: Path, symbols: Collection[str]) -> dict[str, float]:
    """Each word's count. Letters are put into capitals unless the grammar has them as they are."""
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise GrammarError(f"{path}: a word list may hold at most {MOST_BYTES >> 20} MB")
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise GrammarError(f"{path}: is not UTF-8 text. Save it as UTF-8") from None
    except (OSError, EOFError, zlib.error) as error:
        raise GrammarError(f"{path}: {getattr(error, 'strerror', None) or error}") from None
    spelling = {ord(char): char.upper() for char in set(text) if char not in symbols}
    spelling |= {ord("\N{RIGHT SINGLE QUOTATION MARK}"): "'", ord('"'): "", 0: ""}
    counts: dict[str, float] = {}
    for line in text.translate(spelling).splitlines():
        if line.lstrip().startswith("#"):
            continue
        counted = _COUNTED.fullmatch(line)
        entry, count = (counted[1], min(float(counted[2]), 1e15)) if counted else (line.strip(" \t,;"), 1.0)
        for word in entry.split():
            counts[word] = counts.get(word, 0.0) + max(count, 1e-9)
    return counts
