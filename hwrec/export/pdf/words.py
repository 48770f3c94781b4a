"""Lays invisible text over the ink of each word.

Text runs along the page's edge that is nearest to its line, across the word's whole box. Set at a slope, it would fit
more closely, but pdftotext and the viewers that share its library break such a word into letters.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from hwrec.arrays import Floats
from hwrec.export.pdf.fonts import ADVANCE, ASCENT, DESCENT, FIXED, Fonts
from hwrec.export.pdf.syntax import spelled
from hwrec.export.spelling import spelled_words
from hwrec.ink.look import Box, corners, mapped
from hwrec.reading.result import Result

_SMALLEST = 3.0  # points along a word and across it, so that an I and a dash can be found
_TALLEST = 6.0  # the font's size over a letter's advance; at 10, viewers take the letters for one that is overprinted


def invisible_words(result: Result, to_page: Floats, upright: Floats, fonts: Fonts) -> Iterator[str]:
    """`upright` is the direction on the page of a line that is too short to tell."""
    if not result.written:
        return
    runs = _runs_of_lines(result, to_page)
    usual = sum(runs.values(), upright * np.finfo(float).eps)
    yield "q BT 3 Tr\n"
    for word in result.words:
        if word.text and not (word.struck and result.left_out):
            run = runs[word.line] if runs[word.line].any() else usual
            yield from _word(word.text, mapped(corners(word.box), to_page), run, fonts)
    yield "ET Q\n"


def _runs_of_lines(result: Result, to_page: Floats) -> dict[int, Floats]:
    """From the first letter of each line to its last."""
    boxes: dict[int, list[Box]] = defaultdict(list)
    for word, letters in spelled_words(result):
        boxes[word.line] += [letter.box for letter in letters]
    runs: dict[int, Floats] = defaultdict(lambda: np.zeros(2))
    for line, listed in boxes.items():
        if listed:
            runs[line] = (corners(listed[-1]) - corners(listed[0])).mean(axis=0) @ to_page[:2, :2]
    return runs


def _word(text: str, box: Floats, run: Floats, fonts: Fonts) -> Iterator[str]:
    along = np.sign(run) * np.eye(2)[np.abs(run).argmax()]
    up = np.array([-along[1], along[0]])
    length, height = max(np.ptp(box @ along), _SMALLEST), max(np.ptp(box @ up), _SMALLEST)
    advance = length / len(text)
    size = height / (ASCENT + DESCENT)
    size = min(size, _TALLEST * advance) if len(text) > 1 else size
    start = box.mean(axis=0) - along * length / 2 - up * size * (ASCENT - DESCENT) / 2
    yield f"{spelled([*along, *up, *start])} Tm {spelled([100 * advance / (ADVANCE * size)])} Tz\n"
    yield from fonts.show(f"{text} ", FIXED, size)
