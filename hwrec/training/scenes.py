"""Ink whose segmentation is known, and the synthetic scenes that are laid out from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.ink.sample import Ink


@dataclass(frozen=True, slots=True)
class Scenes:
    """Many scenes in one table, so that they are distorted and laid out at once. Letters are about 1 high."""

    points: Floats  # (points, 2)
    lifts: Flags  # true at the first point of a stroke
    letter: Ints  # for each point, its letter's place in `labels`, or -1
    labels: Ints  # for each letter, its symbol
    point_starts: Ints  # (scenes + 1,)
    letter_starts: Ints  # (scenes + 1,)

    def __len__(self) -> int:
        return len(self.point_starts) - 1

    def __iter__(self) -> Iterator[tuple[Ink, Ints, Ints]]:
        """Each scene's ink, the letter of each of its points, and the labels of its letters."""
        for k in range(len(self)):
            points, first = slice(self.point_starts[k], self.point_starts[k + 1]), self.letter_starts[k]
            starts = np.append(np.flatnonzero(self.lifts[points]), points.stop - points.start)
            letter = np.maximum(self.letter[points] - first, -1)
            yield Ink(self.points[points], starts), letter, self.labels[first : self.letter_starts[k + 1]]

    @property
    def scene_of_point(self) -> Ints:
        return np.repeat(np.arange(len(self)), np.diff(self.point_starts))

    def boxes(self) -> tuple[Floats, Floats]:
        """The low and high corner of each letter. A last row stands for the points that are in no letter."""
        low, high = np.full((2, len(self.labels) + 1), np.inf), np.full((2, len(self.labels) + 1), -np.inf)
        for axis in range(2):
            np.minimum.at(low[axis], self.letter, self.points[:, axis])
            np.maximum.at(high[axis], self.letter, self.points[:, axis])
        low[:, -1] = high[:, -1] = 0
        return low.T, high.T

    def take(self, chosen: Ints) -> "Scenes":
        points, point_starts = _gather(self.point_starts, chosen)
        letters, letter_starts = _gather(self.letter_starts, chosen)
        shift = np.repeat(letter_starts[:-1] - self.letter_starts[chosen], np.diff(point_starts))
        letter = np.where(self.letter[points] < 0, -1, self.letter[points] + shift)
        return Scenes(
            self.points[points], self.lifts[points], letter, self.labels[letters], point_starts, letter_starts
        )

    def keep(self, points: Flags) -> "Scenes":
        starts = np.append(0, np.cumsum(points))[self.point_starts]
        return Scenes(
            self.points[points], self.lifts[points], self.letter[points], self.labels, starts, self.letter_starts
        )

    def letters(self) -> "Scenes":
        """Each letter as a scene of its own, 1 high and centred."""
        lifts = self.lifts | (np.diff(self.letter, prepend=-1) != 0)
        order = np.argsort(self.letter, kind="stable")[np.count_nonzero(self.letter < 0) :]
        letter = self.letter[order]
        low, high = self.boxes()
        sizes = np.maximum(((high - low) * (0.5, 1)).max(axis=1), 1e-9)
        points = (self.points[order] - (low + high)[letter] / 2) / sizes[letter, None]
        each = np.arange(len(self.labels) + 1)
        return Scenes(points, lifts[order], letter, self.labels, np.searchsorted(letter, each), each)


def _gather(starts: Ints, chosen: Ints) -> tuple[Ints, Ints]:
    counts = starts[chosen + 1] - starts[chosen]
    new_starts = np.append(0, np.cumsum(counts))
    return np.arange(new_starts[-1]) + np.repeat(starts[chosen] - new_starts[:-1], counts), new_starts


def collect(scenes: Sequence[tuple[Ink, Ints, Ints]], rescales: bool = True) -> Scenes:
    """The inverse of iterating over Scenes. `rescales` centres each scene and makes its letters about 1 high."""
    point_starts = np.cumsum([0, *(len(ink.points) for ink, _, _ in scenes)])
    letter_starts = np.cumsum([0, *(len(labels) for _, _, labels in scenes)])
    lifts = np.zeros(point_starts[-1], bool)
    points: list[Floats] = [np.zeros((0, 2))]
    letters, all_labels = [np.zeros(0, int)], [np.zeros(0, int)]
    for (ink, letter, labels), start, first in zip(scenes, point_starts, letter_starts, strict=False):
        lifts[start + ink.starts[ink.starts < len(ink.points)]] = True
        extents = [np.ptp(ink.points[letter == k], axis=0) * (0.5, 1) for k in range(len(labels))]
        height = np.median(np.max(extents, axis=1)) if extents else 1.0
        points.append((ink.points - ink.points.mean(axis=0)) / (height or 1.0) if rescales else ink.points)
        letters.append(np.where(letter < 0, -1, letter + first))
        all_labels.append(labels)
    return Scenes(
        np.concatenate(points), lifts, np.concatenate(letters), np.concatenate(all_labels), point_starts, letter_starts
    )


def join(tables: Sequence[Scenes]) -> Scenes:
    first_letters = np.cumsum([0, *(len(table.labels) for table in tables)])
    letters = [np.where(t.letter < 0, -1, t.letter + first) for t, first in zip(tables, first_letters, strict=False)]
    return Scenes(
        np.concatenate([table.points for table in tables]),
        np.concatenate([table.lifts for table in tables]),
        np.concatenate(letters),
        np.concatenate([table.labels for table in tables]),
        np.cumsum(np.concatenate([[0], *(np.diff(table.point_starts) for table in tables)])),
        np.cumsum(np.concatenate([[0], *(np.diff(table.letter_starts) for table in tables)])),
    )


def lay_out(letters: Scenes, lengths: Ints, is_mark: Flags, overlap: float, rng: np.random.Generator) -> Scenes:
    """Rows of the given lengths from lone letters. `overlap` is the share of rows whose letters lie over each other.

    A symbol that `is_mark` keeps its own size and level.
    """
    row = np.repeat(np.arange(len(lengths)), lengths)
    count, rows = len(row), len(lengths)
    low, high = (corner[:-1] for corner in letters.boxes())
    sizes = np.exp(rng.normal(0, 1, count) * rng.uniform(0.02, 0.16, rows)[row])
    sizes *= np.where(rng.random(count) < 0.05, np.exp(rng.normal(0, 0.35, count)), 1)  # an initial, or a small letter
    marks = is_mark[letters.labels]
    sizes = np.where(marks, sizes**2, sizes / np.maximum(((high - low) * (0.5, 1)).max(axis=1), 1e-9))
    stretch = np.stack([sizes * np.exp(rng.normal(-0.05, 0.13, rows))[row], sizes], axis=1)
    widths = (high - low)[:, 0] * stretch[:, 0]

    usual = np.where(rng.random(rows) < 0.2, rng.uniform(0.3, 0.9, rows), rng.uniform(-0.03, 0.3, rows))
    gaps = usual[row] + rng.normal(0, 0.07, count) + (rng.random(count) < 0.08) * rng.uniform(0.3, 1.0, count)
    overlapping = -rng.uniform(0.15, 0.65, count) * np.minimum(widths, np.roll(widths, 1))
    gaps = np.where((rng.random(rows) < overlap)[row], overlapping, gaps)
    gaps = np.where(marks | np.roll(marks, 1), np.maximum(gaps, rng.uniform(-0.05, 0.2, count)), gaps)
    x = np.cumsum(widths + gaps) - widths / 2
    y = rng.normal(0, 1, count) * rng.uniform(0.02, 0.11, rows)[row] + marks * (low + high)[:, 1] / 2
    y += (
        ~marks * np.clip(1 - sizes * (high - low)[:, 1], -0.6, 0.6) / 2 * rng.choice([1, 1, 0, -1], count)
    )  # on a guide line
    letter_starts = np.append(0, np.cumsum(lengths))
    centres = np.stack([x - x[letter_starts[row]], y], axis=1)
    points = (letters.points - (low + high)[letters.letter] / 2) * stretch[letters.letter] + centres[letters.letter]

    # Some writers go on to the next letter without lifting the pen.
    firsts, lifts = letters.point_starts[:-1], letters.lifts.copy()
    is_joined = np.linalg.norm(points[firsts] - points[firsts - 1], axis=1) < rng.uniform(0.1, 1.0, count)
    is_joined &= (rng.random(rows) < 0.15)[row] & (gaps > -0.08) & ~marks & ~np.roll(marks, 1)
    is_joined[letter_starts[:-1]] = False
    lifts[firsts[is_joined]] = False
    return replace(
        letters,
        points=points,
        lifts=lifts,
        point_starts=letters.point_starts[letter_starts],
        letter_starts=letter_starts,
    )
