"""Samples the chart's own proposals in training scenes: true compositions, and the chance ones that give P*."""

from collections.abc import Iterable, Iterator

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.bindings.row_chart import RowChart, curve_chart, some_covers
from hwrec.geometry.covers import Covers
from hwrec.grammar.model import Model
from hwrec.ratios.perceptron import ABSENT, Perceptron
from hwrec.reading.page.pages import lay_rows
from hwrec.training.material import CHANCE, Scene

UNCLEAR = -2  # in place of a letter, like CHANCE
CHANCE_KEPT = {False: 0.35, True: 0.15}  # the share of chance covers that is trained on; clouds propose far more
_SAME, _NEARLY_SAME, _NEVER_SAME = 0.18, 0.5, 0.75  # letter heights of ink by which a cover differs from a letter
_DOT_INK = 0.25

Labelled = tuple[RowChart, Covers, Ints]  # for each cover, the label of its letter or CHANCE


def examples_of(covers: Iterable[Labelled], for_gate: bool = False) -> tuple[Floats, Ints]:
    """Inputs of the gate or of the shape term, and their labels."""
    inputs, labels = zip(
        *(
            (own.settings.copy() if for_gate else chart.shape_values(own, ABSENT), found)
            for chart, own, found in covers
        ),
        strict=True,
    )
    return np.concatenate(inputs), np.concatenate(labels)


def labelled_covers(
    scenes: Iterable[Scene], model: Model, is_cloud: bool, gate: Perceptron, rng: np.random.Generator
) -> Iterator[Labelled]:
    """With no gate, they are for fitting one: all the covers of rows, and none of lone letters."""
    for_gate = not len(gate.sizes)
    for ink, letter, scene_labels, is_whole in scenes:
        if is_whole and for_gate:
            continue
        paths, rows = lay_rows(ink, model, "letter" if is_whole else "word", is_cloud)
        chart = curve_chart(ink, paths, rows[0], model, is_cloud)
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
        yield chart, covers, np.append(scene_labels, CHANCE)[found]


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
