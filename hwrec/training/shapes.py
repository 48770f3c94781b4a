"""Synthetic shapes, such as people draw among their writing and no grammar of letters reads."""

import numpy as np

from hwrec.arrays import Floats

_TURN = np.linspace(0, 2 * np.pi, 25)
_RING = np.stack([np.sin(_TURN), np.cos(_TURN)], axis=1) / 2 + 0.5
_SHAPES = (
    [[(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)]],
    [[(0, 0), (0, 1)], [(0, 0), (1, 0), (1, 1)], [(0, 1), (1, 1)]],
    [[(0.5, 0), (0, 1), (1, 1), (0.5, 0)]],
    [[(0.5, 0), (0, 0.5), (0.5, 1), (1, 0.5), (0.5, 0)]],
    [[(0.2, 1), (0.5, 0), (0.8, 1), (0, 0.35), (1, 0.35), (0.2, 1)]],
    [[(0.3, 0), (0.3, 1.3)], [(0, 1), (0.3, 1.3), (0.6, 1)]],
    [[(0.15, 0), (0.15, 1.5)], [(0, 1.25), (0.15, 1.5), (0.3, 1.25)]],
    [_RING, [(0.15, 0.15), (0.85, 0.85)], [(0.15, 0.85), (0.85, 0.15)]],
)
_POINTS_PER_HEIGHT = 16


def draw_shape(rng: np.random.Generator) -> list[Floats]:
    """A box, a triangle, a star, an arrow or the like, about 1 high, turned by some right angles."""
    warp = np.linalg.matrix_power(np.array([[0, 1], [-1, 0]]), rng.integers(4)) + rng.normal(0, 0.04, (2, 2))
    strokes = []
    for outline in _SHAPES[rng.integers(len(_SHAPES))]:
        corners = np.array(outline, float) + rng.normal(0, 0.01, (len(outline), 2))
        along = np.append(0, np.hypot(*np.diff(corners, axis=0).T).cumsum())
        places = np.linspace(0, along[-1], int(along[-1] * _POINTS_PER_HEIGHT) + 2)
        strokes.append(np.stack([np.interp(places, along, axis) for axis in corners.T], axis=1) @ warp)
    return strokes
