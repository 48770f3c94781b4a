"""Synthetic scenes of marks and of ink that is near to being a symbol, made from real shapes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats
from hwrec.grammar.constituents import makers
from hwrec.grammar.model import Model
from hwrec.grammar.tables import rule_curves
from hwrec.ink.build import ink_from_strokes
from hwrec.training.distortion import spiral, with_strokes
from hwrec.training.material import Scene
from hwrec.training.scenes import Scenes

FIGURE = 0  # in place of a label
_SIZE_SPREAD, _LEVEL_SPREAD = 0.09, 0.08  # letter heights
_SIZE_RATIOS = (0.1, 0.5)  # bounds on the spread of the log of a size
_TOO_TALL = (1.7, 2.6)  # letter heights
_ACCENTED = 0.4  # share of the letters in a row with accents
_ACCENTS = (  # each 1 wide, as strokes
    [[(0.5, 0)]],
    [[(0, 0)], [(1, 0)]],
    [[(0, 0), (0, 0.35)], [(1, 0), (1, 0.35)]],
    [[(0.2, 0.7), (0.8, 0)]],
    [[(0.2, 0), (0.8, 0.7)]],
    [[(0, 0), (1, 0)]],
    [[(0, 0.55), (0.5, 0), (1, 0.55)]],
    [[(0, 0), (0.5, 0.55), (1, 0)]],
    [[(0, 0.3), (0.3, 0), (0.7, 0.3), (1, 0)]],
    [[(0.5, 0), (0.75, 0.25), (0.5, 0.5), (0.25, 0.25), (0.5, 0)]],
    [[(0.5, 0), (0.5, 0.25), (0.75, 0.45), (0.3, 0.7)]],
)


class Place(NamedTuple):
    size: float  # a mark's longer side, in letter heights
    level: float  # of its middle, under the middle of the row
    weight: float = 1.0


def places_of(model: Model, symbol: str) -> list[Place]:
    """One for each rule of a mark: as high as its band, or as wide as it is drawn."""
    kinds, places = makers(model.grammar.declared), []
    for label, rule in model.layouts:
        if label == symbol and rule.band:
            (top, bottom), width = rule.band, float(np.ptp(rule_curves(rule, kinds)[..., 0]))
            places.append(Place(max(bottom - top, width), (top + bottom - 1) / 2, rule.prior))
    return places


def placed(marks: Scenes, places: Sequence[Sequence[Place]], rng: np.random.Generator) -> Scenes:
    """Lone marks have lost their size and level. Each is given about those of one of its label's `places`."""
    sizes, levels = np.zeros(len(marks)), np.zeros(len(marks))
    for label in np.unique(marks.labels).tolist():
        options, is_own = np.array(places[label]), marks.labels == label
        chosen = rng.choice(options, np.count_nonzero(is_own), p=options[:, 2] / options[:, 2].sum())
        sizes[is_own], levels[is_own] = chosen[:, 0], chosen[:, 1]
    sizes = sizes * np.exp(rng.normal(0, np.clip(_SIZE_SPREAD / sizes, *_SIZE_RATIOS)))
    low, high = marks.boxes()
    points = marks.points * (sizes / np.maximum((high - low)[:-1].max(axis=1), 1e-9))[marks.letter, None]
    points[:, 1] += rng.normal(levels, _LEVEL_SPREAD)[marks.letter]
    return replace(marks, points=points)


def with_accents(rows: Scenes, rng: np.random.Generator) -> Iterator[Scene]:
    for ink, letter, labels in rows:
        accents = [stroke for k in range(len(labels)) for stroke in _accent(ink.points[letter == k], rng)]
        yield *with_strokes(ink, letter, accents), labels, False


def figures(rows: Scenes, rng: np.random.Generator) -> Iterator[Scene]:
    """Ink that is no symbol: a spiral, two bare upright bars, or a line or ring that is too tall for its row.

    Each lies at one end of a row, or by itself. It is the scene's one letter, FIGURE, and the row's ink is in none.
    """
    for ink, _, _ in rows:
        kind, is_alone = rng.integers(3), rng.random() < 0.5
        if kind == 0:
            strokes = [spiral(rng) * rng.uniform(0.8, 2.6)]
        elif kind == 1:
            lean = rng.normal(-0.05, 0.12)
            strokes = [_bar(lean, rng), _bar(lean, rng) + np.array([rng.uniform(0.15, 0.9), 0])]
        else:
            strokes, is_alone = [_too_tall(rng)], False
        if is_alone:
            figure = ink_from_strokes(strokes)
            yield figure, np.zeros(len(figure.points), int), np.array([FIGURE]), rng.random() < 0.3
            continue
        side = rng.choice([-1, 1])
        reach = (side * ink.points[:, 0]).max() - (side * np.concatenate(strokes)[:, 0]).min() + rng.uniform(0.1, 1.0)
        shift = np.array([side * reach, rng.normal(0, 0.08)])
        both, letter = with_strokes(ink, np.zeros(len(ink.points), int), [stroke + shift for stroke in strokes])
        yield both, -1 - letter, np.array([FIGURE]), False


def cut_spirals(count: int, rng: np.random.Generator) -> Iterator[Scene]:
    """Spirals that are in no letter, and so are often cut in pieces."""
    for _ in range(count):
        ink = ink_from_strokes([spiral(rng)])
        yield ink, np.full(len(ink.points), -1), np.zeros(0, int), False


def _accent(letter: Floats, rng: np.random.Generator) -> list[Floats]:
    if rng.random() > _ACCENTED:
        return []
    size, gap = rng.uniform(0.2, 0.55), rng.uniform(0.05, 0.3)
    strokes = [np.array(stroke) * size for stroke in _ACCENTS[rng.integers(len(_ACCENTS))]]
    depth = max(stroke[:, 1].max() for stroke in strokes)
    top = letter[:, 1].min() - gap - depth if rng.random() < 0.8 else letter[:, 1].max() + gap / 2
    corner = np.array([letter[:, 0].mean() - size / 2 + rng.normal(0.03, 0.1), top])
    return [stroke + corner + rng.normal(0, 0.015, stroke.shape) for stroke in strokes]


def _bar(lean: float, rng: np.random.Generator) -> Floats:
    y = np.linspace(rng.normal(-0.5, 0.06), rng.normal(0.5, 0.06), 20)
    return np.stack([rng.normal(lean, 0.04) * y + rng.normal(0, 0.015) * np.sin(rng.uniform(2, 7) * y), y], axis=1)


def _too_tall(rng: np.random.Generator) -> Floats:
    turn = np.linspace(0, 2 * np.pi * rng.uniform(0.95, 1.1), 60) + rng.uniform(0, 2 * np.pi)
    ring = np.stack([rng.uniform(0.3, 0.55) * np.cos(turn), np.sin(turn) / 2], axis=1)
    return (ring if rng.random() < 0.45 else _bar(rng.normal(0, 0.04), rng)) * rng.uniform(*_TOO_TALL)
