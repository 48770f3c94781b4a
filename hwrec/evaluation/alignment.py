"""Edit distance, and the pairing of characters that achieves it."""

from itertools import zip_longest

from rapidfuzz.distance import Levenshtein

NOTHING = ""  # stands opposite a character that was missed or added

Pair = tuple[str, str]  # a character of the label, and what was read for it


def normalized(text: str) -> str:
    """Runs of white space count as one space, and as none at the ends."""
    return " ".join(text.split())


def without_spaces(text: str) -> str:
    return "".join(text.split())


def edit_distance(label: str, text: str) -> int:
    return Levenshtein.distance(label, text)


def word_distance(label: str, text: str) -> int:
    """In whole words, ignoring case."""
    return Levenshtein.distance(label.lower().split(), text.lower().split())


def align(label: str, text: str) -> list[Pair]:
    """Pairs in order, with as few unequal ones as can be."""
    pairs: list[Pair] = []
    for run in Levenshtein.opcodes(label, text):
        pairs += zip_longest(label[run.src_start : run.src_end], text[run.dest_start : run.dest_end], fillvalue=NOTHING)
    return pairs
