"""Synthetic variation of real ink: other hands, other devices, and marks that are not letters."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.ink.sample import Ink
from hwrec.training.scenes import Scenes

_ITALIC_SHARE, _ITALIC_SLANT = 0.06, (0.15, 0.6)  # of scenes; widths in a height
_WIDE_SHARE, _WIDENING = 0.07, (1.3, 2.1)  # of scenes: some hands sprawl, and some tablets have oblong pixels


def vary_letters(scenes: Scenes, strength: float, rng: np.random.Generator) -> Scenes:
    """Turns, shears and bends each letter about its centre, and shifts its strokes against each other."""
    low, high = scenes.boxes()
    letter, count = scenes.letter, len(low)
    centres = ((low + high) / 2)[letter]
    x, y = (scenes.points - centres).T
    amount = strength * rng.uniform(0.3, 1.3, count)
    amount[-1] = 0

    def draw(spread: float) -> Floats:
        return (rng.normal(0, spread, count) * amount)[letter]

    def wave() -> Floats:
        across, down, phase = rng.normal(0, 3, (3, count)).astype(np.float32)[:, letter]
        return draw(0.055) * np.sin((across * x + down * y + 2 * phase).astype(np.float32))

    # Waves across a narrow letter would make another letter of it.
    x, y = x + wave() * np.minimum(0.3 + 1.5 * (high - low)[letter, 0], 1), y + wave()
    x, y = x * np.exp(draw(0.17) + draw(0.25) * y), y * np.exp(draw(0.2) * x) + draw(0.25) * (y * y - 0.25)
    turn = draw(0.09)
    x, y = x + (draw(0.13) - turn) * y, y + turn * x
    stroke = np.cumsum(scenes.lifts) - 1
    shifts = rng.normal(0, 0.028 * strength, (len(scenes.lifts) and stroke[-1] + 1, 2))[stroke]
    return replace(scenes, points=np.stack([x, y], axis=1) + centres + shifts)


def vary_scenes(scenes: Scenes, rng: np.random.Generator) -> Scenes:
    """Slants and stretches whole scenes, lifts the pen at some corners, and imitates slow and coarse tablets."""
    scene, count = scenes.scene_of_point, len(scenes)
    x, y = scenes.points.T
    slants = rng.normal(0.02, 0.13, count) + (rng.random(count) < _ITALIC_SHARE) * rng.uniform(*_ITALIC_SLANT, count)
    widths = np.exp(rng.normal(0, 0.1, count)) * rng.uniform(*_WIDENING, count) ** (rng.random(count) < _WIDE_SHARE)
    x = x * widths[scene] - slants[scene] * y
    points = np.stack([x, y], axis=1)

    before, after = points - np.roll(points, 2, axis=0), np.roll(points, -2, axis=0) - points
    is_corner = (before * after).sum(axis=1) < 0.2 * np.hypot(*before.T) * np.hypot(*after.T)
    is_corner &= ~np.any([np.roll(scenes.lifts, shift) for shift in range(-3, 4)], axis=0)
    lifts = scenes.lifts | (is_corner & ~np.roll(is_corner, 1) & (rng.random(count) < 0.06)[scene])

    pixel = np.where(rng.random(count) < 0.1, rng.uniform(0.02, 0.09, count), 1e-4)[scene, None]
    per_letter = np.diff(scenes.point_starts) / np.maximum(np.diff(scenes.letter_starts), 1)
    every = np.where(rng.random(count) < 0.25, np.maximum(per_letter // rng.uniform(14, 40, count), 1), 1)
    is_kept = lifts | np.roll(lifts, -1) | (np.arange(len(x)) % every[scene] == 0)
    return replace(scenes, points=np.round(points / pixel) * pixel, lifts=lifts).keep(is_kept)


def add_clutter(ink: Ink, letter: Ints, rng: np.random.Generator) -> tuple[Ink, Ints]:
    """Strikes a scene through, underlines it, dots it, or scribbles beside it."""
    low, high = ink.points.min(axis=0), ink.points.max(axis=0)
    extra = [rng.uniform(low - 0.3, high + 0.3, (1, 2)) for _ in range(rng.integers(0, 10))]
    t = np.linspace(0, 1, 30)
    for level, share in ((rng.uniform(0.3, 0.7), 0.7), (rng.uniform(1.0, 1.25), 0.5)):
        left, right = low[0] - rng.uniform(0.1, 0.5), high[0] + rng.uniform(0.1, 0.5)
        if rng.random() < share and right - left > 1.7:
            y = (
                low[1]
                + level * (high[1] - low[1])
                + rng.normal(0, 0.12) * (t - 0.5)
                + 0.03 * np.sin(t * rng.normal(0, 8))
            )
            extra.append(np.stack([left + (right - left) * t, y], axis=1))
    if rng.random() < 0.1:
        count = int(rng.integers(4, 9) * (high[0] - low[0])) + 4
        y = (low[1] + high[1]) / 2 + rng.uniform(0.15, 0.5) * (-1) ** np.arange(count) + rng.normal(0, 0.05, count)
        extra.append(np.stack([np.linspace(low[0], high[0], count), y], axis=1))
    if rng.random() < 0.3:
        extra.append(scribble(rng) + np.array([high[0] + rng.uniform(0.7, 1.2), 0]))
    return with_strokes(ink, letter, extra)


def with_strokes(ink: Ink, letter: Ints, strokes: Sequence[Floats]) -> tuple[Ink, Ints]:
    """A scene with further strokes, which are in no letter."""
    starts = np.append(ink.starts, ink.starts[-1] + np.cumsum([len(stroke) for stroke in strokes], dtype=int))
    points = np.concatenate([ink.points, *strokes])
    return Ink(points, starts), np.append(letter, np.full(len(points) - len(letter), -1))


def stray_mark(rng: np.random.Generator) -> Floats:
    """A dot, or a nearly level line."""
    t = np.linspace(0, 1, 1 if rng.random() < 0.2 else 20)
    return np.stack([t, rng.normal(0, 0.2) * t + rng.normal(0, 0.02) * np.sin(rng.uniform(2, 9) * t)], axis=1)


def turned_over(letters: Scenes, rng: np.random.Generator) -> Scenes:
    """Lone letters, each mirrored or turned by right angles."""
    ways = np.array(
        [[[a, 0], [0, b]] if keeps else [[0, a], [b, 0]] for keeps in (1, 0) for a in (1, -1) for b in (1, -1)]
    )
    matrices = ways[rng.choice([1, 1, 2, 3, 4, 5, 6, 7], len(letters))][letters.letter]
    return replace(letters, points=np.einsum("pij,pj->pi", matrices, letters.points)).letters()


def scribble(rng: np.random.Generator) -> Floats:
    """A spiral, a zigzag or a tangle, about 1 high."""
    kind = rng.integers(4)
    if kind == 0:
        return spiral(rng) * rng.uniform(0.8, 1.4)
    if kind == 1:
        z = np.linspace(0, rng.uniform(0.5, 1.6), count := int(rng.integers(8, 20))) + rng.normal(0, 0.05, count)
        z = (z + 1j * (np.arange(count) % 2 + rng.normal(0, 0.1, count))) * np.exp(1j * rng.normal(0, 0.8))
    elif kind == 2:
        z = rng.uniform(0, 1, (int(rng.integers(9, 20)), 2)) @ np.array([1, 1j])
    else:
        z = (np.exp(2j * np.pi * (np.outer(np.linspace(0, 1, 150), rng.uniform(-5, 5, 6)) + rng.random(6)))).sum(axis=1)
    return _unit_points(z) * rng.uniform(0.8, 1.4)


def spiral(rng: np.random.Generator) -> Floats:
    """Of under two turns or up to nine, round or oval, 1 across."""
    turns, inner = np.exp(rng.uniform(np.log(1.6), np.log(9))), rng.uniform(0, 0.4) * rng.integers(2)
    t = np.linspace(0, 1, int(turns * rng.uniform(14, 40)))
    z = (inner + (1 - inner) * t) * np.exp(2j * np.pi * (turns * t * rng.choice([-1, 1]) + rng.random()))
    return _unit_points(z.real * np.exp(rng.normal(0, 0.2)) + 1j * z.imag)


def _unit_points(z: np.ndarray) -> Floats:
    points = np.stack([z.real, z.imag], axis=1)
    return (points - points.mean(axis=0)) / np.ptp(points, axis=0).max()
