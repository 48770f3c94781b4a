"""Synthetic ink of a capital's size that is no symbol: letters of other scripts, invented ones, and drawn shapes."""

import string
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Sample
from hwrec.training.context.drawing import Drawer, pick
from hwrec.training.context.material import example_of
from hwrec.training.context.written import Example, Written, one_path
from hwrec.training.corpus import label_of
from hwrec.training.material import CHANCE
from hwrec.training.scenes import Scenes, collect
from hwrec.training.shapes import draw_shape

_MOST_LENT = 200  # samples of a symbol
_OF_SCRIPTS, _INVENTED = 0.5, 0.35  # shares; the rest are shapes


def strangers(samples: Sequence[Sample], count: int, rng: np.random.Generator) -> Scenes:
    """They are put together from the lone symbols among `samples`."""
    lent: dict[str, list[Written]] = defaultdict(list)
    for k in rng.permutation(len(samples)):
        label = label_of(samples[k])
        if len(label) == 1 and len(lent[label]) < _MOST_LENT and (example := example_of(samples[k])):
            lent[label] += example.rows
    stroke = one_path(np.linspace((0, 0), (1, 1), 10))  # for a symbol that the samples lack
    drawer = Drawer({symbol: lent[symbol] or [stroke] for symbol in string.printable}, ())
    capitals, inks = [char for char in drawer.foreign if not char.islower()], []
    for kind in rng.random(count):
        if kind < _OF_SCRIPTS + _INVENTED:
            drawn = drawer.symbol(pick(capitals, rng), {}, rng) if kind < _OF_SCRIPTS else drawer.invented({}, rng)
            inks.append(Example([drawn], "").sample().ink)
        else:
            inks.append(ink_from_strokes(draw_shape(rng)))
    return collect([(ink, np.zeros(len(ink.points), int), np.array([CHANCE])) for ink in inks]).letters()
