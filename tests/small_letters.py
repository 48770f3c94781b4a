"""Synthetic small letters, accents and joined words, in the pen font of writing.py. The x-height is from 0.5 to 1."""

import numpy as np
from writing import FONT, oval, trace, write

RING = oval(0.22, 0.75, 0.22, 0.25, 40, 385)
DOT = [(0, 0), (0.02, 0.01)]


def arch(x):
    """Up from the foot of a stem at x, over, and down."""
    return [(x, 0.8), *oval(x + 0.18, 0.7, 0.17, 0.2, 170, 0), (x + 0.36, 1)]


def moved(stroke, x, y):
    return [(u + x, v + y) for u, v in stroke]


SMALL = {
    "a": [[*RING, (0.45, 0.52), (0.46, 0.9), (0.52, 1)]],
    "c": [oval(0.22, 0.75, 0.22, 0.25, 50, 315)],
    "d": [[*RING, (0.46, 0), (0.46, 1)]],
    "e": [[(0.02, 0.76), (0.3, 0.72), *oval(0.22, 0.75, 0.22, 0.25, 25, 320)]],
    "f": [[*oval(0.3, 0.2, 0.15, 0.2, 20, 180), (0.15, 1)], [(0, 0.52), (0.38, 0.5)]],
    "g": [[*RING, (0.45, 0.52), *oval(0.23, 1.28, 0.21, 0.2, 0, -160)]],
    "h": [[(0, 0), (0, 1), *arch(0)]],
    "i": [[(0.02, 0.5), (0.02, 1)], moved(DOT, 0.02, 0.25)],
    "l": [[(0.02, 0), (0.02, 1)]],
    "m": [[(0, 0.5), (0, 1), *arch(0), *arch(0.36)]],
    "n": [[(0, 0.5), (0, 1), *arch(0)]],
    "o": [oval(0.22, 0.75, 0.22, 0.25, 90, 448)],
    "p": [[(0, 0.5), (0, 1.5)], oval(0.2, 0.75, 0.22, 0.25, 150, -150)],
    "r": [[(0, 0.5), (0, 1), (0, 0.78), *oval(0.2, 0.72, 0.19, 0.22, 170, 45)]],
    "s": [oval(0.17, 0.62, 0.15, 0.12, 30, 270) + oval(0.17, 0.87, 0.17, 0.13, 90, -155)],
    "t": [[(0.16, 0.15), (0.16, 0.9), (0.22, 1), (0.32, 0.97)], [(0, 0.5), (0.36, 0.5)]],
    "u": [[(0, 0.5), *oval(0.18, 0.8, 0.18, 0.2, 180, 350), (0.37, 0.5), (0.39, 1)]],
    "w": [[(0, 0.5), (0.15, 1), (0.31, 0.6), (0.47, 1), (0.62, 0.5)]],
}
MIXED = FONT | SMALL
MIXED |= {
    "é": [*SMALL["e"], [(0.18, 0.36), (0.34, 0.16)]],
    "ñ": [*SMALL["n"], oval(0.08, 0.3, 0.1, 0.06, 180, 0) + oval(0.28, 0.3, 0.1, 0.06, 180, 360)],
    "Ü": [*FONT["U"], moved(DOT, 0.18, -0.22), moved(DOT, 0.48, -0.22)],
    "Ä": [*FONT["A"], [(0.22, -0.38), (0.22, -0.16)], [(0.5, -0.38), (0.5, -0.16)]],
    "€": [moved(FONT["C"][0], 0.14, 0), [(0, 0.4), (0.62, 0.4)], [(0, 0.6), (0.6, 0.6)]],
}


def printed(text, **options):
    return write(text, **{"font": MIXED, "gap": 0.14, **options})


def joined(word, gap=0.3):
    """One stroke for the bodies of all the letters, which must start on their left; then the dots and bars."""
    body, others, left = [], [], 0.0
    for letter in word:
        first, *rest = (moved(stroke, left, 0) for stroke in SMALL[letter])
        body, others, left = body + first, others + rest, max(x for x, _ in first) + gap
    return [(100 * np.round(trace(stroke), 4)).tolist() for stroke in (body, *others)]
