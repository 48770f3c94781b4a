"""What strings may look like, as an automaton over symbols and the space."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Ints
from hwrec.errors import OptionError
from hwrec.markup import quoted

MOST_STATES = 20_000


class Automaton(NamedTuple):
    following: Ints  # (states, symbols + 1), the space last; -1 where nothing may follow. State 0 is the start
    accepts: Flags


def any_string(symbols: int, with_spaces: bool) -> Automaton:
    following = np.zeros((1, symbols + 1), np.int64)
    following[0, -1] = 0 if with_spaces else -1
    return Automaton(following, np.ones(1, bool))


def automaton_of(alternatives: Sequence[Sequence[frozenset[int]]], symbols: int) -> Automaton:
    """Each alternative lists the choice of symbols at each place; `symbols` itself stands for the space."""
    states = [(0, tuple(range(len(alternatives))))]
    numbers, rows = {states[0]: 0}, []
    for place, alive in states:
        row = []
        for symbol in range(symbols + 1):
            left = tuple(k for k in alive if place < len(alternatives[k]) and symbol in alternatives[k][place])
            if left and (place + 1, left) not in numbers:
                numbers[place + 1, left] = len(states)
                states.append((place + 1, left))
            row.append(numbers[place + 1, left] if left else -1)
        rows.append(row)
        if len(states) > MOST_STATES:
            raise OptionError("the pattern has too many alternatives. Put them in a --lexicon instead")
    accepts = [any(len(alternatives[k]) == place for k in alive) for place, alive in states]
    return Automaton(np.array(rows, np.int64), np.array(accepts))


def parse_pattern(pattern: str, symbols: Sequence[str]) -> Automaton:
    r"""`A` is a letter, `9` a digit, `|` divides alternatives, and `\` makes the next character stand for itself."""
    classes = {"A": ("letters", str.isalpha), "9": ("digits", str.isdigit)}
    space = frozenset([len(symbols)])
    alternatives: list[list[frozenset[int]]] = [[]]
    chars = iter(pattern)
    for char in chars:
        places = alternatives[-1]
        if char == "|":
            alternatives.append([])
        elif char.isspace():
            places += [space] * (places[-1:] not in ([], [space]))
        else:
            if char in classes:
                wanted, test = classes[char]
                choice = frozenset(k for k, symbol in enumerate(symbols) if test(symbol))
            else:
                char = next(chars, char) if char == "\\" else char
                wanted, choice = quoted(char), frozenset(k for k, symbol in enumerate(symbols) if symbol == char)
            if not choice:
                raise OptionError(f"the pattern {quoted(pattern)} needs {wanted}, which the grammar does not read")
            places.append(choice)
    if not any(alternatives):
        raise OptionError("the pattern is empty")
    return automaton_of([places[:-1] if places[-1:] == [space] else places for places in alternatives], len(symbols))
