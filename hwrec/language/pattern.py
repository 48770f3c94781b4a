"""What strings may look like, as an automaton over symbols and the space."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Ints
from hwrec.errors import OptionError
from hwrec.markup import quoted

MOST_STATES = 20_000
_CLASSES = {"A": ("letters", str.isalpha), "9": ("digits", str.isdigit)}

Places = Sequence[frozenset[int]]  # the choice of symbols at each place; the number of symbols stands for the space


class Automaton(NamedTuple):
    following: Ints  # (states, symbols + 1), the space last; -1 where nothing may follow. State 0 is the start
    accepts: Flags


def any_string(symbols: int, with_spaces: bool) -> Automaton:
    following = np.zeros((1, symbols + 1), np.int64)
    following[0, -1] = 0 if with_spaces else -1
    return Automaton(following, np.ones(1, bool))


def automaton_of(alternatives: Sequence[Places], symbols: int) -> Automaton:
    following, places, alive = subset_states(alternatives, symbols)
    return Automaton(following, (alive & (places[:, None] == list(map(len, alternatives)))).any(axis=1))


def automaton_of_words(words: Sequence[Sequence[str]], symbols: Sequence[str]) -> Automaton:
    """Accepts just these words, each given as its symbols."""
    numbers = [number for word in words for number in (*map(symbols.index, word), len(symbols))][:-1]
    return automaton_of([[frozenset([number]) for number in numbers]], len(symbols))


def subset_states(alternatives: Sequence[Places], symbols: int) -> tuple[Ints, Ints, Flags]:
    """Automaton.following; and for each state, the number of places read and the alternatives that are still open."""
    moves = [_moves(alternatives, place, symbols) for place in range(max(map(len, alternatives), default=0) + 1)]
    states = [(0, (1 << len(alternatives)) - 1)]  # a set of alternatives is the bits of a number
    numbers, rows = {states[0]: 0}, []
    for place, alive in states:
        row = [-1] * (symbols + 1)
        for takers, alike in moves[place].items():
            if left := alive & takers:
                number = numbers.setdefault((place + 1, left), len(states))
                states += [(place + 1, left)] * (number == len(states))
                for symbol in alike:
                    row[symbol] = number
        rows.append(row)
        if len(states) > MOST_STATES:
            raise OptionError("the pattern has too many alternatives. Put them in a --lexicon instead")
    size = len(alternatives) // 8 + 1
    packed = np.frombuffer(b"".join(alive.to_bytes(size, "little") for _, alive in states), np.uint8)
    bits = np.unpackbits(packed.reshape(-1, size), axis=1, count=len(alternatives), bitorder="little")
    return np.array(rows, np.int64), np.array([place for place, _ in states]), bits.view(bool)


def _moves(alternatives: Sequence[Places], place: int, symbols: int) -> dict[int, list[int]]:
    """The symbols, grouped by the set of alternatives that take them at this place."""
    by_choice: dict[frozenset[int], int] = {}
    for k, places in enumerate(alternatives):
        if place < len(places):
            by_choice[places[place]] = by_choice.get(places[place], 0) | 1 << k
    moves: dict[int, list[int]] = {}
    for symbol in range(symbols + 1):
        moves.setdefault(sum(takers for choice, takers in by_choice.items() if symbol in choice), []).append(symbol)
    return moves


def split_pattern(pattern: str) -> list[list[str]]:
    r"""The places of each alternative: "A", "9", " ", or a character that stands for itself with `\` before it."""
    alternatives: list[list[str]] = [[]]
    for token in _tokens(pattern):
        places = alternatives[-1]
        if token == "|":
            alternatives.append([])
        elif token != " " or places[-1:] not in ([], [" "]):
            places.append(token)
    return [places[:-1] if places[-1:] == [" "] else places for places in alternatives]


def _tokens(pattern: str) -> Iterator[str]:
    chars = iter(pattern)
    for char in chars:
        if char == "|" or char in _CLASSES:
            yield char
        else:
            yield " " if char.isspace() else "\\" + (next(chars, char) if char == "\\" else char)


def choices_of(symbols: Sequence[str]) -> dict[str, frozenset[int]]:
    """The symbols that each place of `split_pattern` takes, if it takes any."""
    choices = {"\\" + symbol: frozenset([k]) for k, symbol in enumerate(symbols)} | {" ": frozenset([len(symbols)])}
    for name, (_, test) in _CLASSES.items():
        if members := frozenset(k for k, symbol in enumerate(symbols) if test(symbol)):
            choices[name] = members
    return choices


def parse_pattern(pattern: str, symbols: Sequence[str]) -> Automaton:
    r"""`A` is a letter, `9` a digit, `|` divides alternatives, and `\` makes the next character stand for itself."""
    characters = characters_of(symbols)
    alternatives, choices = split_pattern(pattern), choices_of(characters)
    if lacking := next((place for places in alternatives for place in places if place not in choices), None):
        wanted = _CLASSES[lacking][0] if lacking in _CLASSES else quoted(lacking[1:])
        raise OptionError(f"the pattern {quoted(pattern)} needs {wanted}, which the grammar does not read")
    if not any(alternatives):
        raise OptionError("the pattern is empty")
    following, accepts = automaton_of(
        [[choices[place] for place in places] for places in alternatives], len(characters)
    )
    return Automaton(by_symbols(following, symbols), accepts)


def characters_of(symbols: Sequence[str]) -> list[str]:
    """The symbols themselves, unless one reads as several characters."""
    return list(dict.fromkeys("".join(symbols)))


def by_symbols(following: Ints, symbols: Sequence[str]) -> Ints:
    """Automaton.following, from that for their characters."""
    columns = {char: k for k, char in enumerate([*characters_of(symbols), " "])}
    moves = np.empty((len(following), len(symbols) + 1), np.int64)
    for number, symbol in enumerate([*symbols, " "]):
        states = following[:, columns[symbol[0]]]
        for char in symbol[1:]:
            states = np.where(states < 0, -1, following[states, columns[char]])
        moves[:, number] = states
    return moves
