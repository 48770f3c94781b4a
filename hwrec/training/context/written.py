"""Rows of ink as the training of the `context` term handles them, and their synthetic variation."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.geometry.cloud import follow_nearness
from hwrec.geometry.strands import Strands, cut_strands
from hwrec.geometry.upright import set_upright
from hwrec.ink.sample import Ink, Sample
from hwrec.ratios.context import IN_LETTER, STRAY
from hwrec.training.context.sums import Labelled

_CLOUD_REACH = 0.42  # letter heights, as in the shipped grammars


class Written(NamedTuple):
    """Paths whose x-height is about 1."""

    nodes: Floats
    lifts: Flags  # where a path begins
    roles: Ints  # of each node

    @property
    def starts(self) -> Ints:
        return np.append(np.flatnonzero(self.lifts), len(self.lifts))

    def strands(self) -> Strands:
        starts = self.starts
        return cut_strands(self.nodes, starts, np.arange(len(starts) - 1))

    def moved(self, scale: Floats | float, shift: Floats | Sequence[float]) -> "Written":
        return self._replace(nodes=self.nodes * scale + shift)

    def as_role(self, role: int) -> "Written":
        return self._replace(roles=np.full_like(self.roles, role))

    def keep(self, is_kept: Flags) -> "Written":
        return Written(self.nodes[is_kept], self.lifts[is_kept], self.roles[is_kept])


class Example(NamedTuple):
    rows: list[Written]
    text: str  # empty for foreign ink

    def labelled(self) -> Labelled:
        cut = [row.strands() for row in self.rows]
        return Labelled(
            cut, [row.roles[own.strands["first_node"]] for row, own in zip(self.rows, cut, strict=True)], self.text
        )

    def sample(self) -> Sample:
        """Of its first row."""
        return Sample(Ink(self.rows[0].nodes, self.rows[0].starts), "drawn", label=self.text)


def one_path(nodes: Floats, role: int = IN_LETTER) -> Written:
    return Written(nodes, np.arange(len(nodes)) == 0, np.full(len(nodes), role, np.int8))


def together(parts: Sequence[Written]) -> Written:
    return Written(*map(np.concatenate, zip(*parts, strict=True)))


def written_of(nodes: Floats, starts: Ints, members: Ints) -> Written:
    """Some paths, centred and scaled, but with their own slope and slant."""
    row = together([one_path(nodes[starts[path] : starts[path + 1]]) for path in members])
    unit = set_upright(nodes, starts, members).unit
    return row.moved(1 / unit, -np.median(row.nodes, axis=0) / unit)


def vary(row: Written, rng: np.random.Generator) -> Written:
    """As another hand might have written it, on another tablet."""
    strength = rng.uniform(0.2, 1.2)
    nodes, path = row.nodes, np.cumsum(row.lifts) - 1
    # Three waves bend the letters, and two long ones the baseline and the pitch.
    lengths = np.array([1.3, 1.3, 2.2, 0.3, 0.4])
    heights = np.array([[0.08, 0.08, 0.04, 0.2, 0.1], [0.07, 0.07, 0.04, 0.1, 0.22]]).T
    waves = np.sin((nodes @ (rng.normal(size=(2, 5)) * lengths) + rng.uniform(0, 7, 5)).astype(np.float32))
    nodes = nodes + waves @ (rng.normal(size=(5, 2)) * heights * strength)
    nodes += rng.normal(0, (0.055 * strength, 0.05 * strength), (path[-1] + 1, 2))[path]
    stretch, shear, turn, reach, swell = strength * rng.normal(0, (0.17, 0.2, 0.04, 0.12, 0.1))
    nodes[:, 1] *= np.exp(reach * np.minimum(abs(nodes[:, 1]), 2) + swell * waves[:, 3])  # ascenders, and size
    row = row._replace(nodes=nodes @ np.array([[np.exp(stretch), turn], [shear - turn, 1]]))

    chance = rng.random(3)
    if chance[0] < 0.05:
        pixel = rng.uniform(0.03, 0.12)
        row = row._replace(nodes=np.round(row.nodes / pixel) * pixel)
    if chance[1] < 0.15:
        along = np.cumsum(np.hypot(*np.diff(row.nodes, axis=0, prepend=0).T)) // rng.uniform(0.1, 0.45)
        row = row.keep(row.lifts | np.roll(row.lifts, -1) | (along != np.roll(along, 1)))
    if chance[2] < 0.06:
        row = row._replace(lifts=row.lifts | (rng.random(len(row.lifts)) < 0.02))
    return row


def as_cloud(row: Written) -> Written:
    """With the paths that would be found in its bare points."""
    paths, _ = follow_nearness(row.nodes, _CLOUD_REACH, False)
    return Written(paths.nodes, np.isin(np.arange(len(paths.nodes)), paths.starts), row.roles[paths.source])


def with_clutter(row: Written, rng: np.random.Generator) -> Written:
    """Struck through, underlined, or among stray dots."""
    low, high = row.nodes.min(axis=0), row.nodes.max(axis=0)
    strays = [rng.uniform(low - 0.5, high + 0.5, (1, 2)) for _ in range(rng.integers(10) * (rng.random() < 0.5))]
    t = np.linspace(0, 1, 40)
    middle, base = np.percentile(row.nodes[:, 1], (50, 88))
    strikes = middle + rng.normal(0, 0.22, 2)
    underline = rng.choice((base, high[1])) + rng.uniform(0.1, 0.6)  # across the tails, or clear of them
    for level, chance in zip((*strikes, underline), (0.5, 0.15, 0.6), strict=True):
        if rng.random() < chance and high[0] - low[0] > 2.5:
            left, right = low[0] - rng.uniform(0, 0.8), high[0] + rng.uniform(0, 0.8)
            wobble = rng.normal(0, 0.25) * (t - 0.5) + 0.05 * np.sin(t * rng.normal(0, 8))
            strays.append(np.stack([left + (right - left) * t, level + wobble], axis=1))
    return together([row, *(one_path(stray, STRAY) for stray in strays)])
