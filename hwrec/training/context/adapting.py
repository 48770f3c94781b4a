"""Adapts the `context` term to a hand, and teaches it new symbols, without PyTorch.

Only its last layer is fitted. The loss is linear in that layer's outputs, given the shares of the interpretations.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from hwrec.evaluation.alignment import without_spaces
from hwrec.grammar.model import Model
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Sample
from hwrec.ratios.context import ON_NUMPY, Term
from hwrec.training.context.drawing import Drawer, pick
from hwrec.training.context.material import example_of
from hwrec.training.context.sums import batch_of, judge
from hwrec.training.context.written import Example, Written, vary
from hwrec.training.synthesis import draw_text

_STEPS, _LETTERS_IN_STEP = 40, 240
_RATE, _NEW_RATE = 0.004, 0.05  # the change of a weight in one step, for a known symbol and for a new one
_MOMENTUM = 0.7
_DRAWINGS, _WORDS = 4, 2000  # of each known symbol, and from the list, to stand beside new symbols


def adapted(model: Model, term: Term, samples: Sequence[Sample], rng: np.random.Generator) -> Term:
    examples = [example for sample in samples if (example := example_of(sample))]
    new = "".join(sorted({char for example in examples for char in example.text if not term.knows(char)}))
    layer = np.vstack([term.weights["symbols"], term.weights["symbols bias"]])
    layer = np.hstack([layer, np.repeat(layer.mean(axis=1, keepdims=True), len(new), axis=1)])
    rates = np.append(np.full(len(term.symbols), _RATE), np.full(len(new), _NEW_RATE))
    term = Term(term.symbols + new, term.accents, term.weights | {"symbols": layer[:-1], "symbols bias": layer[-1]})
    rows = _RowsWith(new, model, examples, rng) if new else None
    momentum, squares = np.zeros_like(layer), np.zeros(len(rates))
    for step in range(_STEPS if examples else 0):
        chosen, letters = [], 0
        while letters < _LETTERS_IN_STEP:
            example = rows.draw(rng) if rows and rng.random() < 0.5 else pick(examples, rng)
            chosen.append(example._replace(rows=[vary(row, rng) for row in example.rows]).labelled())
            letters += len(without_spaces(example.text)) + 1
        outputs, shares = judge(batch_of(chosen, term.symbols, term.accents), term.weights)
        errors = shares.free[:, None] * np.exp(ON_NUMPY.log_shares(outputs.symbols)) - shares.spelled[:, : len(rates)]
        gradient = np.vstack([outputs.runs.T @ errors, errors.sum(axis=0)])
        momentum += (1 - _MOMENTUM) * (gradient - momentum)
        squares += ((gradient**2).mean(axis=0) - squares) / (step + 1)
        # A symbol that is seldom in question keeps its weights.
        layer -= (
            rates * 2 * (1 - step / _STEPS) * momentum / np.sqrt(squares + squares[: -len(new) or None].mean() + 1e-9)
        )
    return term


class _RowsWith:
    """Synthetic rows in which new symbols stand among known ones, which the grammar draws if the hand lacks them."""

    def __init__(self, new: str, model: Model, examples: Sequence[Example], rng: np.random.Generator) -> None:
        self.hand: dict[str, list[Written]] = defaultdict(list)
        for example in examples:
            self.hand[example.text] += example.rows
        self.new = [symbol for symbol in new if self.hand[symbol]]
        listed = model.words.text.tobytes().decode("utf-32-le").split("\0")
        words = [word for word in listed[:: len(listed) // _WORDS + 1] if word.isascii() and word.isalpha()]
        drawn: dict[str, list[Written]] = defaultdict(list)
        for symbol in [symbol for symbol in model.symbols if symbol.isascii()] * _DRAWINGS:
            one = example_of(Sample(ink_from_strokes(draw_text(model, symbol, rng)[0]), "", label=symbol))
            drawn[symbol] += one.rows if one else []
        self.drawer = Drawer(drawn, words or ["".join(self.new)])

    def draw(self, rng: np.random.Generator) -> Example:
        token = [symbol for symbol in self.drawer.token(rng) if symbol in self.drawer.everyone]
        if self.new:
            token.insert(rng.integers(len(token) + 1), pick(self.new, rng) + " " * (rng.random() < 0.3))
        return self.drawer.row(
            ["".join(token).strip() or pick(list(self.drawer.everyone), rng)[0]], self.hand, 0.0, rng
        )
