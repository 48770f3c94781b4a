"""Spelling across case and accents."""

import unicodedata

NO_CASE, CAPITAL, SMALL = range(3)


def folded(char: str) -> str:
    """The bare capital that a letter is spelled as, where one character can say it."""
    bare = unicodedata.normalize("NFD", char)[0]
    return bare.upper() if len(bare.upper()) == 1 and bare.isalpha() else char


def case_of(char: str) -> int:
    """A small letter with no capital of its own stands in words of either case."""
    if len(char.swapcase()) != 1:
        return NO_CASE
    return CAPITAL if char.isupper() else SMALL if char.islower() else NO_CASE
