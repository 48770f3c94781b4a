"""Edit distance, and the pairing of characters that achieves it."""

import numpy as np

NOTHING = ""  # stands opposite a character that was missed or added

Pair = tuple[str, str]  # a character of the label, and what was read for it


def normalized(text: str) -> str:
    """Runs of white space count as one space, and as none at the ends."""
    return " ".join(text.split())


def without_spaces(text: str) -> str:
    return "".join(text.split())


def edit_distance(label: str, text: str) -> int:
    return 0 if label == text else sum(wanted != read for wanted, read in align(label, text))


def align(label: str, text: str) -> list[Pair]:
    """Pairs in order, with as few unequal ones as can be."""
    if label == text or len(label) == len(text) == 1:
        return list(zip(label, text, strict=True))
    costs = _costs(label, text)
    pairs = []
    i, j = len(label), len(text)
    while i or j:
        if i and j and costs[i, j] == costs[i - 1, j - 1] + (label[i - 1] != text[j - 1]):
            i, j = i - 1, j - 1
            pairs.append((label[i], text[j]))
        elif i and costs[i, j] == costs[i - 1, j] + 1:
            i -= 1
            pairs.append((label[i], NOTHING))
        else:
            j -= 1
            pairs.append((NOTHING, text[j]))
    return pairs[::-1]


def _costs(label: str, text: str) -> np.ndarray:
    """The distance between every two prefixes, (len(label) + 1, len(text) + 1)."""
    codes = np.array([ord(character) for character in text], np.int32)
    steps = np.arange(len(text) + 1, dtype=np.int32)
    costs = np.empty((len(label) + 1, len(text) + 1), np.int32)
    costs[0] = steps
    for i, character in enumerate(label, 1):
        above, row = costs[i - 1], costs[i]
        row[0] = i
        row[1:] = np.minimum(above[1:] + 1, above[:-1] + (codes != ord(character)))
        row[:] = np.minimum.accumulate(row - steps) + steps  # insertions, all along the row at once
    return costs
