"""A first text for a page that has gained some strokes, from reading again only the line that they are on."""

from collections.abc import Callable
from itertools import groupby

import numpy as np

from hwrec.arrays import Floats
from hwrec.engine.nodes import box_around
from hwrec.reading.result import Result

_LEAST_LINES = 2  # fewer are read whole as quickly


def glance(before: Result, strokes: list[Floats], read: Callable[[list[Floats]], str]) -> str | None:
    """`before` is the reading of the first of `strokes`. None unless its lines are plain and only one has changed."""
    by_line = [list(words) for _, words in groupby(before.words, lambda word: word.line)]
    lines = [" ".join(word.text for word in words) for words in by_line]
    if len(lines) < _LEAST_LINES or "\n".join(lines) != before.text or not all(map(len, strokes)):
        return None
    _, tops, _, bottoms = np.array([box_around([word.box for word in words]) for words in by_line]).T
    middles = (tops + bottoms) / 2
    if (middles[1:] < bottoms[:-1]).any():  # columns, or lines that slope
        return None
    middles = np.append(middles, middles[-1] + np.diff(middles).mean())  # where a further line would be
    line_of = abs(middles - np.array([[np.median(stroke[:, 1])] for stroke in strokes])).argmin(axis=1)
    changed = np.unique(line_of[len(before.sample.ink.starts) - 1 :])
    if len(changed) != 1:
        return None
    [line] = changed
    text = read([stroke for stroke, own in zip(strokes, line_of, strict=True) if own == line])
    return "\n".join(filter(None, [*lines[:line], text, *lines[line + 1 :]]))
