"""Synthetic handwriting from a small pen font, which owes nothing to the grammar's rules."""

import numpy as np

POINTS_PER_HEIGHT = 16  # about 40 points a letter
LETTER_GAP, WORD_GAP, LEADING = 0.28, 0.85, 1.9  # in letter heights


def oval(x, y, half_width, half_height, start, end):
    """Part of an ellipse about (x, y), between two angles in degrees, anticlockwise from the right."""
    turn = np.radians(np.linspace(start, end, 32))
    return list(zip(x + half_width * np.cos(turn), y - half_height * np.sin(turn), strict=True))


def bowl(top, bottom, width):
    """Out from a stem at x = 0, round, and back."""
    radius = (bottom - top) / 2
    return [(0, top), *oval(width - radius, top + radius, radius, radius, 90, -90), (0, bottom)]


STEM = [(0, 0), (0, 1)]

# Strokes of each symbol; capitals run from 0 at the top to 1 at the baseline.
FONT = {
    "A": [[(0, 1), (0.36, 0), (0.72, 1)], [(0.14, 0.62), (0.58, 0.62)]],
    "B": [STEM, bowl(0, 0.47, 0.52) + bowl(0.47, 1, 0.6)],
    "C": [oval(0.42, 0.5, 0.42, 0.5, 45, 315)],
    "D": [STEM, [(0, 0), *oval(0.15, 0.5, 0.52, 0.5, 90, -90), (0, 1)]],
    "E": [[*STEM, (0.58, 1)], [(0, 0), (0.58, 0)], [(0, 0.49), (0.48, 0.49)]],
    "F": [STEM, [(0, 0), (0.6, 0)], [(0, 0.47), (0.48, 0.47)]],
    "G": [[*oval(0.41, 0.5, 0.41, 0.5, 50, 352), (0.42, 0.57)]],
    "H": [STEM, [(0.64, 0), (0.64, 1)], [(0, 0.51), (0.64, 0.51)]],
    "I": [[(0.25, 0), (0.25, 1)], [(0, 0), (0.5, 0)], [(0, 1), (0.5, 1)]],
    "J": [[(0.46, 0), *oval(0.23, 0.75, 0.23, 0.25, 0, -175)], [(0.14, 0), (0.76, 0)]],
    "K": [STEM, [(0.56, 0), (0.02, 0.53), (0.6, 1)]],
    "L": [[*STEM, (0.6, 1)]],
    "M": [[(0, 1), (0.07, 0), (0.45, 0.66), (0.83, 0), (0.9, 1)]],
    "N": [[(0, 1), (0, 0), (0.66, 1), (0.66, 0)]],
    "O": [oval(0.43, 0.5, 0.43, 0.5, 90, 448)],
    "P": [STEM, bowl(0, 0.53, 0.56)],
    "Q": [oval(0.42, 0.48, 0.42, 0.48, 90, 448), [(0.48, 0.66), (0.9, 1.03)]],
    "R": [STEM, [*bowl(0, 0.5, 0.54), (0.6, 1)]],
    "S": [oval(0.31, 0.24, 0.28, 0.24, 30, 270) + oval(0.31, 0.74, 0.31, 0.26, 90, -155)],
    "T": [[(0, 0), (0.78, 0)], [(0.39, 0), (0.39, 1)]],
    "U": [[(0, 0), *oval(0.34, 0.64, 0.34, 0.36, 180, 360), (0.68, 0)]],
    "V": [[(0, 0), (0.36, 1), (0.72, 0)]],
    "W": [[(0, 0), (0.25, 1), (0.54, 0.28), (0.83, 1), (1.08, 0)]],
    "X": [[(0, 0), (0.7, 1)], [(0.7, 0), (0, 1)]],
    "Y": [[(0, 0), (0.34, 0.48), (0.68, 0)], [(0.34, 0.48), (0.34, 1)]],
    "Z": [[(0, 0), (0.68, 0), (0, 1), (0.7, 1)]],
    "0": [oval(0.28, 0.5, 0.28, 0.5, 90, 448)],
    "1": [[(0, 0.32), (0.3, 0), (0.3, 1)]],
    "2": [[*oval(0.29, 0.26, 0.27, 0.26, 165, -35), (0, 1), (0.62, 1)]],
    "3": [oval(0.25, 0.23, 0.27, 0.23, 150, -95) + oval(0.25, 0.73, 0.32, 0.27, 95, -145)],
    "4": [[(0.2, 0), (0, 0.64), (0.68, 0.64)], [(0.48, 0.2), (0.48, 1)]],
    "5": [[(0.1, 0), *oval(0.26, 0.69, 0.32, 0.31, 130, -145)], [(0.1, 0), (0.6, 0)]],
    "6": [oval(0.5, 0.7, 0.5, 0.7, 95, 180) + oval(0.29, 0.73, 0.29, 0.27, 180, 525)],
    "7": [[(0, 0), (0.6, 0), (0.2, 1)]],
    "8": [
        oval(0.29, 0.23, 0.24, 0.23, 60, 255)
        + oval(0.29, 0.74, 0.29, 0.26, 70, -250)
        + oval(0.29, 0.23, 0.24, 0.23, -75, 55)
    ],
    "9": [[*oval(0.27, 0.25, 0.27, 0.25, 20, 380), (0.5, 1)]],
    ".": [[(0, 0.97), (0.02, 0.99)]],
    ",": [[(0.1, 0.88), (0.08, 1.03), (0, 1.2)]],
    "-": [[(0, 0.54), (0.44, 0.54)]],
    "/": [[(0.54, -0.06), (0, 1.08)]],
    "'": [[(0.04, -0.04), (0, 0.26)]],
    "?": [[*oval(0.25, 0.23, 0.25, 0.23, 170, -80), (0.26, 0.73)], [(0.25, 0.97), (0.27, 0.99)]],
    "!": [[(0, 0), (0, 0.72)], [(0, 0.97), (0.02, 0.99)]],
}


def trace(corners):
    """Evenly spaced points along a polyline, (n, 2)."""
    corners = np.array(corners, float)
    along = np.concatenate([[0], np.hypot(*np.diff(corners, axis=0).T).cumsum()])
    steps = np.linspace(0, along[-1], int(along[-1] * POINTS_PER_HEIGHT) + 2)
    return np.column_stack([np.interp(steps, along, axis) for axis in corners.T])


def write(text, *, seed=0, size=100.0, origin=(0.0, 0.0), jitter=0.01, gap=LETTER_GAP, slant=0.0, font=FONT):
    """Strokes, as lists of [x, y], that spell `text` in letters `size` high, with their top left at `origin`.

    `jitter` and `gap` are in letter heights, and a negative gap overlaps letters. `slant` is the lean to the right
    for each unit of height. `font` may add symbols: {**FONT, "△": [[(0, 1), (0.5, 0), (1, 1), (0, 1)]]}.
    """
    random = np.random.default_rng(seed)
    strokes = []
    for row, line in enumerate(text.split("\n")):
        left = 0.0
        for symbol in line:
            if symbol == " ":
                left += WORD_GAP
                continue
            # A hand varies a letter's shape and place more than it shakes.
            warp = np.eye(2) + random.normal(0, 2 * jitter, (2, 2))
            place = np.array([left, row * LEADING]) + random.normal(0, jitter, 2)
            for corners in font[symbol]:
                points = trace(corners) @ warp
                points[:, 0] += slant * (1 - points[:, 1])
                points += place + random.normal(0, jitter / 4, points.shape)
                strokes.append((points.round(4) * size + origin).tolist())
            left += max(x for corners in font[symbol] for x, _ in corners) + gap
    return strokes
