"""The place and the likely fix in a message about a grammar."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from hwrec.errors import GrammarError

MOST_CHOICES = 16  # a longer list no longer reads as one line


def mistake(file: Path, line: int, message: str) -> GrammarError:
    here = Path.cwd()
    return GrammarError(f"{file.relative_to(here) if file.is_relative_to(here) else file}, line {line}: {message}")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append, with its leading space: the nearest known word, else all of them if they are few."""
    by_folded = {choice.casefold(): choice for choice in known}
    if near := get_close_matches(word.casefold(), by_folded, n=1):
        return f' Did you mean "{by_folded[near[0]]}"?'
    return f" Choose from {', '.join(by_folded.values())}." if 0 < len(by_folded) <= MOST_CHOICES else ""
