"""Reads word lists: words in any letter case, parted by spaces, commas or lines, with an optional count at the end."""

import gzip
import io
import re
import unicodedata
import warnings
import zlib
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from hwrec.errors import GrammarError, HwrecWarning
from hwrec.markup import quoted

MOST_BYTES = 64 << 20
_MOST_NAMED = 10  # unusable lines; the rest are counted
_LEAST_COUNT, _MOST_COUNT = 1e-9, 1e15
_COUNT = re.compile(r"\d+(?:\.\d*)?(?:[eE][-+]?\d+)?")
_GROUPED_COUNT = re.compile(r"(?<=[ \t;])\d{1,3}(?:,\d{3}){1,5}(?=[ \t]*+$)", re.MULTILINE)


def read_word_list(
    source: Path | Sequence[str],
    symbols: Collection[str],
    is_quiet: bool = False,
    spelled_as: Callable[[str], str] = str,
) -> dict[str, float]:
    """Each word's count. Letters are put into capitals unless the grammar has them as they are.

    `source` is a file, or words that have no counts. `spelled_as` gives the character under which one of the symbols is
    listed. Lines with words that `symbols` cannot spell are named in a warning, unless `is_quiet`.
    """
    if isinstance(source, Path):
        path, text = str(source), _GROUPED_COUNT.sub(lambda count: count[0].replace(",", ""), list_text(source))
    else:
        path, text = "the word list", "".join(f"{word} 1\n" for word in source if word.strip())
    text = unicodedata.normalize("NFC", text)
    spelling = {ord(char): char.upper() for char in set(text) if char not in symbols}
    spelling |= {ord(char): spelled_as(char) for char in symbols if len(char) == 1 and spelled_as(char) != char}
    spelling |= {ord("\N{RIGHT SINGLE QUOTATION MARK}"): "'", ord('"'): "", 0: ""} | dict.fromkeys(map(ord, ",;|"), " ")
    known, counts = set(symbols), dict[str, float]()
    faults, unusable = [], 0
    for number, line in enumerate(io.StringIO(text.translate(spelling)), 1):
        words = line.split()
        if not words or words[0].startswith("#"):
            continue
        count = float(words.pop()) if len(words) > 1 and _COUNT.fullmatch(words[-1]) else 1.0
        for word in words:
            counts[word] = counts.get(word, 0.0) + min(max(count, _LEAST_COUNT), _MOST_COUNT)
        if not is_quiet and not known.issuperset("".join(words)) and (unusable := unusable + 1) <= _MOST_NAMED:
            word, char = next((word, char) for word in words for char in word if char not in known)
            faults.append(f"{path}, line {number}: {quoted(word)} is not used, since the grammar has no {quoted(char)}")
    if unusable > _MOST_NAMED:
        faults.append(f"{path}: {unusable:,} lines in all have words that the grammar cannot spell")
    for fault in faults:
        warnings.warn(fault, HwrecWarning, stacklevel=2)
    return counts


def list_text(path: Path) -> str:
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise GrammarError(f"{path}: a word list may hold at most {MOST_BYTES >> 20} MB")
        return io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()
    except UnicodeDecodeError:
        raise GrammarError(f"{path}: is not UTF-8 text. Save it as UTF-8") from None
    except (OSError, EOFError, zlib.error) as error:
        raise GrammarError(f"{path}: {getattr(error, 'strerror', None) or error}") from None
