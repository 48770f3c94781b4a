"""Cuts the capitals out of ordinary handwriting. Those that begin words have the script forms that block hands lack."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from hwrec.arrays import Ints
from hwrec.geometry.paths import distances_along
from hwrec.grammar.model import Model, case_rule
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Ink, Sample
from hwrec.training.context.letters import placed_letters
from hwrec.training.corpus import label_of

_MOST_OF_ONE_HAND = 8  # samples of a letter
_LONGEST_STEP = 0.15  # of a letter's size: more ink than this between two of its points is another letter's


def capitals_in(samples: Iterable[Sample], model: Model) -> Iterator[Sample]:
    """`model` has a context term, which places them. A lone small letter that is shaped like its capital counts too."""
    assert model.context
    case, taken = case_rule(model.grammar), Counter[tuple[str | None, str]]()
    for sample in samples:
        label = label_of(sample)
        if len(label) == 1:
            if case and label in case.alike.lower():
                yield replace(sample, label=label.upper())
        elif any(char.isupper() and taken[sample.writer, char] < _MOST_OF_ONE_HAND for char in label):
            for name, chart, pieces in placed_letters(sample, model, model.context):
                if name.isupper() and name in label and taken[sample.writer, name] < _MOST_OF_ONE_HAND:
                    points = chart.points_in(pieces)
                    if len(points) > 1:
                        taken[sample.writer, name] += 1
                        yield replace(sample, ink=_part_of(sample.ink, points), label=name)


def _part_of(ink: Ink, points: Ints) -> Ink:
    """Paths leave out repeated and crowded points, so a stroke is taken whole between those that are given."""
    points = np.unique(points)
    strokes = ink.starts.searchsorted(points, side="right")
    along = distances_along(ink.points)
    is_left_out = along[points[1:] - 1] - along[points[:-1]] > _LONGEST_STEP * np.ptp(ink.points[points], axis=0).max()
    runs = np.split(points, 1 + np.flatnonzero((np.diff(strokes) > 0) | is_left_out))
    return ink_from_strokes([ink.points[run[0] : run[-1] + 1] for run in runs])
