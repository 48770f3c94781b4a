"""Adapts the `context` term to a hand, and teaches it new symbols, without PyTorch.

Only its first layer changes, and the outputs of new symbols. More gains little on the hand, and loses on others.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

import numpy as np

from hwrec.arrays import Floats
from hwrec.grammar.fitted import Fitted
from hwrec.grammar.model import Model
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Sample
from hwrec.ratios.context import Term
from hwrec.training.context.drawing import Drawer, pick
from hwrec.training.context.gradient import gradient
from hwrec.training.context.material import example_of
from hwrec.training.context.sums import Batch, batch_of, judge
from hwrec.training.context.written import Example, Written, vary
from hwrec.training.corpus import label_of, symbols_in, words_in
from hwrec.training.synthesis import draw_text

_STEPS_BY_ROOT, _LEAST_STEPS, _MOST_STEPS = 3.5, 20, 1000  # the first, times the root of the letters' number
_LEAST_FOR_NEW = 50  # steps: after fewer, a new symbol takes twice as many letters for itself
_LETTERS_IN_STEP = 100
_RATE, _NEW_RATE = 1.8e-3, 0.02  # the change of a weight in one step: in the first layer, and a new symbol's own
_USUAL_LETTERS, _DAMPING = 1200, 0.08  # to estimate the features' covariance from, and of its mean added to it
_MOMENTUM = 0.8
_DRAWINGS, _WORDS = 4, 2000  # of each known symbol, and from the list, to stand beside new symbols
_UNSPELLABLE = 8.0  # nats a letter: even the hardest hand surprises the term less
_FIRST_STAND_IN = 0xF0000  # for private use


def can_spell(term: Term, sample: Sample) -> bool:
    """Whether the ink could say its label. Of a label with other symbols, the term cannot say that it does not."""
    return not term.knows(label_of(sample)) or surprise(term, sample) < _UNSPELLABLE


def surprise(term: Term, sample: Sample) -> float:
    """Nats for each letter, at the ink saying its label. Infinite where the term cannot spell that from it."""
    if not (term.knows(label := label_of(sample)) and (example := example_of(replace(sample, label=label)))):
        return math.inf
    batch = batch_of([example.labelled()], term.symbols, term.accents)
    return float(judge(batch, term.weights)[1].losses[0]) / len(batch.letters)


def adapt(
    model: Model, fitted: Fitted, samples: Sequence[Sample], names: set[str], rng: np.random.Generator
) -> list[Sample]:
    """Replaces `fitted.context`. Returns the samples with their labels in the term's characters."""
    term = fitted.context
    assert term
    symbols = sorted({symbol for sample in samples for symbol in symbols_in(sample, names)})
    free = (char for code in count(_FIRST_STAND_IN) if (char := chr(code)) not in (*term.symbols, *symbols))
    stand_ins = fitted.stand_ins = {one: next(free) for one in symbols if len(one) > 1} | fitted.stand_ins
    # The term knows ń as n with an accent, which is of no use unless a rule composes that.
    new = [stand_ins.get(one, one) for one in symbols if len(one) > 1 or not (term.knows(one) and one in model.symbols)]
    spelled = [
        replace(one, label=" ".join("".join(stand_ins.get(s, s) for s in word) for word in words_in(one, names)))
        for one in samples
    ]
    # The term has no say on an accent without its letter.
    examples = [example for one in spelled if (example := example_of(one)) and example.text not in term.accents]
    if examples:
        fitted.context = _descended(model, term, "".join(one for one in new if one not in term.symbols), examples, rng)
    return spelled


def _descended(model: Model, base: Term, new: str, examples: Sequence[Example], rng: np.random.Generator) -> Term:
    weights, rates = dict(base.weights), {"entry": np.array(_RATE, np.float32)}
    for name in ("symbols", "symbols bias") if new else ():
        added = np.repeat(weights[name].mean(axis=-1, keepdims=True), len(new), axis=-1)
        weights[name] = np.concatenate([weights[name], added], axis=-1)
        rates[name] = np.repeat(np.array([0, _NEW_RATE], np.float32), [len(base.symbols), len(new)])
    term, drawn = Term(base.symbols + new, base.accents, weights), _Drawn(model, new, examples, rng)
    stream = _shuffled(examples, drawn if drawn.new else None, rng)

    def batch(source: Iterator[Example], letters: int) -> Batch:
        chosen = []
        while letters > 0:
            example = next(source)
            chosen.append(example._replace(rows=[vary(row, rng) for row in example.rows]).labelled())
            letters -= len(example.text)
        return batch_of(chosen, term.symbols, term.accents)

    usual = batch(_shuffled(examples, drawn, rng), _USUAL_LETTERS).inputs.features - weights["usual features"]
    whitening = _whitening(usual)
    momenta, squares = {name: np.zeros_like(weights[name]) for name in rates}, dict.fromkeys(rates, 0.0)
    letters = sum(len(example.text) for example in examples)
    steps = int(np.clip(_STEPS_BY_ROOT * math.sqrt(letters), _LEAST_FOR_NEW if new else _LEAST_STEPS, _MOST_STEPS))
    for step in range(steps):
        slopes = gradient(weights, rates, batch(stream, _LETTERS_IN_STEP))
        slopes["entry"] = whitening @ slopes["entry"]
        for name, momentum in momenta.items():
            momentum += (1 - _MOMENTUM) * (slopes[name] - momentum)
            # One scale for a whole layer, so that a weight which is seldom in question stays as it is.
            squares[name] += (float(np.mean(slopes[name] ** 2)) - squares[name]) / (step + 1)
            rate = rates[name] * (2 * (1 - step / steps) / math.sqrt(squares[name] + 1e-18))
            weights[name] = weights[name] - rate * momentum
    return term


def _whitening(features: Floats) -> Floats:
    """Turns a step away from what all strands share, and so from other hands, toward what is peculiar to some."""
    covariance = features.T @ features / len(features)
    return np.linalg.inv(covariance + _DAMPING * covariance.diagonal().mean() * np.eye(len(covariance), dtype="f4"))


def _shuffled(examples: Sequence[Example], rows: "_Drawn | None", rng: np.random.Generator) -> Iterator[Example]:
    while True:
        for k in rng.permutation(len(examples)):
            yield examples[k]
            if rows:
                yield rows.draw(rng)


class _Drawn:
    """Synthetic rows of known symbols, which the grammar draws if the hand lacks them, with any new one among them."""

    def __init__(self, model: Model, new: str, examples: Sequence[Example], rng: np.random.Generator) -> None:
        term = model.context
        assert term
        self.hand: dict[str, list[Written]] = defaultdict(list)
        for example in examples:
            self.hand[example.text] += example.rows
        self.new = [symbol for symbol in new if self.hand[symbol]]
        listed = model.words.text.tobytes().decode("utf-32-le").split("\0")
        words = [word for word in listed[:: len(listed) // _WORDS + 1] if word.isascii() and word.isalpha()]
        drawn: dict[str, list[Written]] = defaultdict(list)
        for symbol in [symbol for symbol in model.symbols if symbol in term.symbols and symbol.isascii()] * _DRAWINGS:
            one = example_of(Sample(ink_from_strokes(draw_text(model, symbol, rng)[0]), "", label=symbol))
            drawn[symbol] += one.rows if one else []
        self.known = [symbol for symbol, rows in drawn.items() if rows]
        self.drawer = Drawer(drawn, words or ["".join(self.known)])

    def draw(self, rng: np.random.Generator) -> Example:
        token = [symbol for symbol in self.drawer.token(rng) if symbol in self.known]
        if self.new:
            token.insert(rng.integers(len(token) + 1), pick(self.new, rng) + " " * (rng.random() < 0.3))
        return self.drawer.row(["".join(token).strip() or pick(self.known, rng)], self.hand, 0.0, rng)
