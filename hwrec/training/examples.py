"""Samples the chart's own proposals in training scenes: true compositions, and the chance ones that give P*."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.bindings.perceptron import ABSENT, Perceptron
from hwrec.ink.sample import Ink
from hwrec.model import Model
from hwrec.page_reader import lay_rows
from hwrec.row_chart import RowChart, some_covers
from hwrec.training.distortion import add_clutter, scribble, stray_mark, vary_letters, vary_scenes
from hwrec.training.scenes import Scenes, lay_out

CHANCE, UNCLEAR = -1, -2  # in place of a letter
CHANCE_KEPT = {False: 0.35, True: 0.15}  # the share of chance covers that is trained on; clouds propose far more
_OVERLAPPING, _CLUTTERED = 0.3, 0.15  # shares of rows
_TANGLED_CLOUDS = 0.2  # of those shares: tangled clouds cost the most to train on, and teach the least
_SAME, _NEARLY_SAME, _NEVER_SAME = 0.18, 0.5, 0.75  # letter heights of ink by which a cover differs from a letter
_DOT_INK = 0.25

Scene = tuple[Ink, Ints, Ints, bool]  # as Scenes gives them, and whether it is told to be one letter


@dataclass(slots=True)
class Material:
    """What scenes are made of."""

    letters: Scenes
    chances: Floats  # of drawing each of them
    words: Scenes
    is_mark: Flags  # by label

    def draw(self, count: int, chances: Floats, strength: float, rng: np.random.Generator) -> Scenes:
        return vary_letters(
            self.letters.take(rng.choice(len(chances), count, p=chances / chances.sum())), strength, rng
        )

    def scenes(self, letters: int, strength: float, is_cloud: bool, rng: np.random.Generator) -> Iterator[Scene]:
        """About so many letters: a third alone, the rest in real words and in synthetic rows."""
        tangled = _TANGLED_CLOUDS if is_cloud else 1.0
        in_words = min(letters // 4, 4 * len(self.words.labels))
        alone = self.chances * ~self.is_mark[self.letters.labels]
        for scene in vary_scenes(self.draw(letters // 3, alone, strength, rng), rng) if alone.any() else ():
            yield *scene, True
        nothing = np.zeros(0, int)
        for k in range(letters // 50):
            points = scribble(rng) if k % 6 > 1 else stray_mark(rng)
            yield Ink(points, np.array([0, len(points)])), np.full(len(points), -1), nothing, k % 4 > 1
        lengths = rng.integers(1, 11, (letters - letters // 3 - in_words) * 2 // 11)
        rows = lay_out(
            self.draw(lengths.sum(), self.chances, strength, rng), lengths, self.is_mark, tangled * _OVERLAPPING, rng
        )
        for ink, letter, labels in vary_scenes(rows, rng):
            if not self.is_mark[labels].all():
                yield (
                    *(add_clutter(ink, letter, rng) if rng.random() < tangled * _CLUTTERED else (ink, letter)),
                    labels,
                    False,
                )
        if in_words:
            words = self.words.take(
                rng.integers(len(self.words), size=in_words * len(self.words) // len(self.words.labels) + 1)
            )
            for scene in vary_scenes(vary_letters(words, 0.75 * strength, rng), rng):
                yield *scene, False


def examples_of(
    scenes: Iterator[Scene], model: Model, is_cloud: bool, gate: Perceptron, for_gate: bool, rng: np.random.Generator
) -> tuple[Floats, Ints]:
    """Inputs of the gate or of the shape term, and for each the label of its letter or CHANCE."""
    inputs, labels = [], []
    for ink, letter, scene_labels, is_whole in scenes:
        if is_whole and for_gate:
            continue
        paths, rows = lay_rows(ink, model, "letter" if is_whole else "word", is_cloud)
        chart = RowChart(paths, rows[0], model.kinds, is_cloud)
        if is_whole:
            covers = chart.propose(ABSENT, whole=True)
            found = np.full(len(covers.settings), 0 if len(scene_labels) else CHANCE)
        else:
            shares = _ink_shares(chart, letter, len(scene_labels))
            is_shared = shares[:, :-1].sum(axis=1) - shares[:, :-1].max(axis=1, initial=0) > 0.4
            joints = chart.joints(is_shared | (rng.random(len(shares)) < np.where(shares[:, -1] > 0, 0.7, 0.06)))
            if joints.any():
                chart.cut(joints)
                shares = _ink_shares(chart, letter, len(scene_labels))
            covers = chart.propose(gate, whole=False)
            if not len(covers.settings):
                continue
            found = _letters_of(chart, covers.starts, covers.members, shares)
            is_kept = (found >= 0) | ((found == CHANCE) & (for_gate | (rng.random(len(found)) < CHANCE_KEPT[is_cloud])))
            covers, found = some_covers(covers, is_kept), found[is_kept]
        inputs.append(covers.settings.copy() if for_gate else chart.shape_values(covers, ABSENT))
        labels.append(np.append(scene_labels, CHANCE)[found])
    return np.concatenate(inputs), np.concatenate(labels)


def _ink_shares(chart: RowChart, letter: Ints, letters: int) -> Floats:
    """(pieces, letters + 1): each piece's ink by the letter that it belongs to, with ink of no letter last."""
    cuts, pieces = chart.trace.cuts, chart.pieces
    middles = np.minimum((cuts["node"][:-1] + cuts["node"][1:]) // 2, len(letter) - 1)
    running = np.zeros((len(cuts), letters + 1))
    running[np.arange(1, len(cuts)), letter[chart.paths.source[middles]]] = np.diff(cuts["sample"]) * chart.trace.step
    running = running.cumsum(axis=0)
    shares = running[pieces["last"]] - running[pieces["first"]]
    if not chart.is_cloud:
        shares[pieces["is_dot"]] *= _DOT_INK / pieces["ink"][pieces["is_dot"], None]
    return shares


def _letters_of(chart: RowChart, starts: Ints, members: Ints, shares: Floats) -> Ints:
    """For each cover, the letter that it is; CHANCE; or UNCLEAR, where an inexact cut leaves that open."""
    if shares.shape[1] == 1:
        return np.full(len(starts) - 1, CHANCE)
    held, totals = np.add.reduceat(shares[members], starts[:-1]), shares.sum(axis=0)
    letter = held[:, :-1].argmax(axis=1)
    own = held[np.arange(len(held)), letter]
    difference = totals[letter] + held.sum(axis=1) - 2 * own
    least = np.full(len(totals), np.inf)
    np.minimum.at(least, letter, difference)
    is_most = (own > 0.6 * totals[letter]) & (difference < _NEVER_SAME)
    is_inexact = chart.is_cloud | (np.add.reduceat(chart.pieces["joints"][members], starts[:-1]) > 0)
    excess = difference - least[letter]
    otherwise = np.where(is_most & is_inexact & (excess < _NEARLY_SAME), UNCLEAR, CHANCE)
    return np.where(is_most & (excess < _SAME), letter, otherwise)
