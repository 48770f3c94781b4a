"""Synthetic ink for forms."""

from itertools import pairwise

import numpy as np
from writing import FONT, write

SIZE = 30
SIGNS = {**FONT, ":": [[(0, 0.35), (0.02, 0.37)], [(0, 0.92), (0.02, 0.94)]]}


def at(text, x, y, **style):
    return write(text, **{"size": SIZE, "origin": (x, y), "font": SIGNS, **style})


def line(*corners):
    return np.concatenate([np.linspace(a, b, 8) for a, b in pairwise(corners)]).tolist()


def rectangle(x0, y0, x1, y1):
    return line((x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0))


def right_of(strokes):
    return max(x for stroke in strokes for x, _ in stroke)


def struck(text, x, y, kind="line"):
    strokes = at(text, x, y)
    left, right = x - 5, right_of(strokes) + 5
    zigzag = [(place, y + SIZE * (k % 2)) for k, place in enumerate(np.arange(left, right, 5))]
    corners = {"line": [(left, y + 16), (right, y + 14)], "slash": [(left, y + 28), (right, y + 2)], "zigzag": zigzag}
    return [*strokes, line(*corners[kind])]


def combed(text, x, y, kind, height, cells=9, pitch=40):
    """One letter a cell. `height` is that of the teeth, in letter heights."""
    floor, xs = y + 1.2 * SIZE, x + pitch * np.arange(cells + 1)
    top = floor - height * SIZE
    ruling = {
        "rule": [line((x, floor), (xs[-1], floor)), *(line((a, floor), (a, top)) for a in xs)],
        "cups": [line((a + 2, top), (a + 2, floor), (a + pitch - 2, floor), (a + pitch - 2, top)) for a in xs[:-1]],
        "boxes": [rectangle(a, top, a + pitch, floor) for a in xs[:-1]],
        "one stroke": [line(*(corner for a in xs for corner in ((a, floor), (a, top), (a, floor))))],
    }
    return [*ruling[kind], *(stroke for a, char in zip(xs, text, strict=False) for stroke in at(char, a + 9, y))]
