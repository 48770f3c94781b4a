"""Fits what joins letters into strings and words."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from hwrec.arrays import Floats
from hwrec.bindings.spacing import gap_values, link_values, usual_gaps
from hwrec.kernels import as_objects, as_python
from hwrec.training.corpus import Alignment

_LEAST_LINKS, _LEAST_SPACES = 500, 100  # to fit on; with fewer, the declared numbers stay
_LONE_WORDS_ONE_IN = 6  # data sets abound in lone words, which would make every word gap seem unlikely
_QUARTILE = 0.765  # of the Student distribution on links, in spreads


def fit_strings(alignments: Sequence[Alignment], numbers: dict[str, list[float]]) -> None:
    links, gaps, spaces = [], [], []
    for number, alignment in enumerate(alignments):
        letters = as_objects(alignment.letters)
        ends = [0, *np.flatnonzero(alignment.after_space).tolist(), len(letters)]
        # Each two words of a line are a row too, or a short row would never seem to hold a word gap.
        rows = {(0, len(letters)), *zip(ends, ends[2:], strict=False)}
        for first, end in sorted(rows, key=lambda row: row[1] - row[0]):
            usual = usual_gaps(alignment.letters, np.arange(first, end))
            if number % _LONE_WORDS_ONE_IN == 0 or len(ends) > 2:
                gaps += [as_python(gap_values)(*pair, usual) for pair in pairwise(letters[first:end])]
                spaces += alignment.after_space[first + 1 : end].tolist()
        for k in range(1, len(letters) if len(letters) > 3 else 0):
            if not alignment.after_space[k]:
                links.append(as_python(link_values)(letters[k - 1], letters[k - 1], letters[k], usual))
    if len(links) >= _LEAST_LINKS:
        middles = np.median(links, axis=0)
        spreads = np.maximum(np.median(abs(np.array(links) - middles), axis=0) / _QUARTILE, 0.02)
        numbers["links"] = np.stack([middles, spreads], axis=1).ravel().tolist()
    if min(sum(spaces), len(spaces) - sum(spaces)) >= _LEAST_SPACES:
        numbers["gaps"] = logistic_weights(np.array(gaps), np.array(spaces, float))


def logistic_weights(inputs: Floats, outcomes: Floats, counts: Floats | float = 1.0) -> list[float]:
    """Logistic regression by Newton's method, with a light ridge. `counts` says how much each case weighs."""
    weights, ridge = np.zeros(inputs.shape[1]), 0.05 * np.eye(inputs.shape[1])
    for _ in range(30):
        chances = (1 + np.tanh(inputs @ weights / 2)) / 2
        curvature = (inputs.T * counts * chances * (1 - chances)) @ inputs + ridge
        weights += np.linalg.solve(curvature, inputs.T @ (counts * (outcomes - chances)) - ridge @ weights)
    return weights.tolist()
