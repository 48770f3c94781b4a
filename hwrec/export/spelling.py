"""Ties a result's letters to its words and to its text."""

from collections.abc import Iterator

from hwrec.reading.result import Letter, Result, Word


def spelled_words(result: Result) -> list[tuple[Word, list[Letter]]]:
    """Empty where the letters are not simply those of the words, as in the papers' lattice systems."""
    if "".join(word.text for word in result.words) != "".join(letter.label for letter in result.letters):
        return []
    letters = iter(result.letters)
    return [(word, list(_spelling(word, letters))) for word in result.words]


def _spelling(word: Word, letters: Iterator[Letter]) -> Iterator[Letter]:
    """A letter may read as several characters."""
    left = len(word.text)
    while left > 0:
        yield (letter := next(letters))
        left -= len(letter.label)


def letters_of_text(result: Result) -> list[Letter]:
    """Without those of the words that the text leaves out."""
    if not result.written:
        return []
    if not result.left_out:
        return result.letters
    return [letter for word, letters in spelled_words(result) if not word.struck for letter in letters]
