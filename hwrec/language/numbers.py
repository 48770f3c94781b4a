"""The `number` binding: strings of a declared shape, as one weighted automaton."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.errors import GrammarError, OptionError
from hwrec.grammar.schema import Number
from hwrec.kernels import IMPOSSIBLE
from hwrec.language.pattern import MOST_STATES, by_symbols, characters_of, choices_of, split_pattern, subset_states

MOST_SHAPES = 5000  # of one rule, with all that may stand before and after them
_DIGITS = 10


class Numbers(NamedTuple):
    following: Ints  # as in Automaton
    lengths: Ints  # of the strings that reach each state
    shares: Floats  # (states, 2): log2 of the share of all strings that begin as one of those, and that are it
    rules: Ints  # the rule that gives most of the latter


def compile_numbers(rules: Sequence[Number], symbols: Sequence[str], spelled_as: Callable[[str], str] = str) -> Numbers:
    """A shape that needs a symbol which is not there is left out, and all of them are unless the ten digits are."""
    choices = choices_of(characters := characters_of(symbols))
    for k, char in enumerate(characters):  # 1st as well as 1ST
        if char.isascii() and (place := "\\" + spelled_as(char)) in choices:
            choices[place] |= {k}
    spelled = [
        (k, share, [choices[place] for place in places])
        for k, rule in enumerate(rules if len(choices.get("9", ())) >= _DIGITS else ())
        for places, share in _shapes(rule)
        if choices.keys() >= set(places)
    ]
    alternatives = [places for _, _, places in spelled]
    try:
        following, lengths, alive = subset_states(alternatives, len(characters))
    except OptionError:
        raise GrammarError(f"the number rules need more than {MOST_STATES:,} states. Give them fewer shapes") from None
    # Each symbol of a choice is as likely as the others, so all strings that reach a state are equally likely.
    widths = np.ones((lengths.max() + 1, len(spelled)))
    for k, places in enumerate(alternatives):
        widths[1 : len(places) + 1, k] = list(map(len, places))
    chances = np.array([share for _, share, _ in spelled]) / widths.cumprod(axis=0)
    state, shape = np.nonzero(alive)
    begun = chances[lengths[state], shape]
    is_whole = lengths[state] == np.array(list(map(len, alternatives)), int)[shape]
    by_rule = np.zeros((len(alive), len(rules) + 1))
    np.add.at(by_rule, (state, np.array([k for k, _, _ in spelled], int)[shape]), begun * is_whole)
    shares = np.stack([np.bincount(state, begun, len(alive)), by_rule.sum(axis=1)], axis=1)
    bits = np.log2(shares, out=np.full(shares.shape, IMPOSSIBLE), where=shares > 0)
    return Numbers(by_symbols(following, symbols), lengths, bits, by_rule.argmax(axis=1))


def _shapes(rule: Number) -> Iterator[tuple[list[str], float]]:
    prior = rule.prior / sum(rule.shapes.values())
    for (before, first), (shape, weight), (after, last) in product(*_parts(rule)):
        yield before + shape + after, prior * first * weight * last


def _parts(rule: Number) -> list[list[tuple[list[str], float]]]:
    """What stands before, the shapes, and what stands after: each alternative's places, and its part of a weight."""
    before, after = ({"": 1 - sum(shares.values()), **shares} for shares in (rule.before, rule.after))
    return [
        [
            (places, weight / len(alternatives))
            for pattern, weight in patterns.items()
            for alternatives in [split_pattern(pattern)]
            for places in alternatives
        ]
        for patterns in (before, rule.shapes, after)
    ]


def fault_of(rule: Number) -> str | None:
    """Why a rule cannot be honoured, if it cannot."""
    parts = _parts(rule)
    if not parts[1] or not all(places for places, _ in parts[1]):
        return 'needs shapes, and none of them empty. Write them as in {"99.99": 1}.'
    if any(" " in places for part in parts for places, _ in part):
        return "has a shape with a space in it, and a number is one string. Make two shapes of it."
    if max(sum(rule.before.values()), sum(rule.after.values())) > 1 + 1e-9:
        return 'has shares in "before" or "after" that add up to more than 1. Lower them.'
    count = math.prod(map(len, parts))
    return f"has {count:,} shapes in all. Keep it to {MOST_SHAPES:,}." if count > MOST_SHAPES else None
