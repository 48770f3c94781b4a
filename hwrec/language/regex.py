"""Regular expressions as automata, by way of Glushkov's positions: one for each character to be matched."""

import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import product
from re import _compiler, _parser  # type: ignore[attr-defined]
from typing import Any, NamedTuple

import numpy as np

from hwrec.errors import OptionError
from hwrec.language.pattern import Automaton, by_symbols, characters_of
from hwrec.markup import quoted

MOST_LENGTH = 20_000  # characters
MOST_POSITIONS = 2000  # with every repeat written out
MOST_STATES = 5000
_MOST_STEPS = 1_000_000  # positions that are followed on the way to those
_END = 1  # the bit of the position after the last
_ONE_CHARACTER = {"LITERAL", "NOT_LITERAL", "ANY", "IN"}
_ANCHORS = {"AT_BEGINNING", "AT_BEGINNING_STRING", "AT_END", "AT_END_STRING"}  # the whole text is matched anyway
_UNSUPPORTED = {
    "AT": "a word boundary",
    "ASSERT": "a look-ahead or look-behind",
    "ASSERT_NOT": "a look-ahead or look-behind",
    "GROUPREF": "a back-reference",
    "GROUPREF_EXISTS": "a condition",
    "ATOMIC_GROUP": "an atomic group",
    "POSSESSIVE_REPEAT": "a possessive repeat",
}
_TOO_LARGE = "is too large to search with. Lower its repeats, or put its alternatives in a word list"


class _Refusal(Exception):
    """The rest of a sentence about an expression."""


class _Part(NamedTuple):
    """Of an expression. Sets of positions are the bits of a number."""

    first: int = 0
    last: int = 0
    may_be_empty: bool = True


def parse_regex(regex: str, symbols: Sequence[str]) -> Automaton:
    """The texts that a Python regular expression matches in full. Case counts if the symbols have both cases."""
    characters = characters_of(symbols)
    try:
        automaton = _without_dead_ends(_Positions([*characters, " "]).automaton(regex))
    except _Refusal as refusal:
        raise OptionError(f"the regex {quoted(regex)} {refusal}") from None
    if automaton.following[0, :-1].max() < 0:
        raise OptionError(f"the regex {quoted(regex)} matches nothing that the grammar reads")
    return Automaton(by_symbols(automaton.following, symbols), automaton.accepts)


def has_optional_spaces(automaton: Automaton) -> bool:
    """Whether some text is accepted in two spacings. If that takes long to tell, it is taken to be so."""
    moves = np.unique(automaton.following[:, :-1], axis=1).tolist()
    spaces, accepts = automaton.following[:, -1].tolist(), automaton.accepts.tolist()
    pairs = [pair for state, spaced in enumerate(spaces) if state for pair in _after(moves, state, spaced)]
    seen = set(pairs)
    for one, other in pairs:
        if one == other or (accepts[one] and accepts[other]) or len(seen) > MOST_STATES:
            return True
        for both in product((one, spaces[one]), (other, spaces[other])):
            pairs += (new := _after(moves, *both) - seen)
            seen |= new
    return False


def _after(moves: list[list[int]], one: int, other: int) -> set[tuple[int, int]]:
    """Where two states may be after the same symbol."""
    pairs = zip(moves[one], moves[other], strict=True) if min(one, other) >= 0 else ()
    return {pair for pair in pairs if min(pair) >= 0}


def _without_dead_ends(automaton: Automaton) -> Automaton:
    """They come of characters that the grammar lacks, and would take places in the beam."""
    following, accepts = automaton
    distinct, is_live = np.unique(following, axis=1), np.append(accepts, False)
    while (grown := is_live[distinct].any(axis=1) & ~is_live[:-1]).any():
        is_live[:-1] |= grown
    return Automaton(np.where(is_live[following], following, -1), accepts)


class _Positions:
    def __init__(self, characters: list[str]) -> None:
        self.characters = characters
        self.follows = [0]  # for each position, those that may come next
        self.takers = [0] * len(characters)  # for each character, the positions that match it
        self.matched: dict[str, list[int]] = {}

    def automaton(self, regex: str) -> Automaton:
        """A state is the set of positions that may come next."""
        whole = self._then(self._parsed(regex), _Part(_END, 0, False))
        columns = {takers: k for k, takers in enumerate(dict.fromkeys(self.takers))}
        states, numbers, rows = [whole.first], {whole.first: 0, 0: -1}, []
        reached, steps = dict[int, int](), 0
        for state in states:
            for taken in (state & takers for takers in columns):
                if taken not in reached:
                    after, steps = 0, steps + taken.bit_count()
                    for position in _members(taken):
                        after |= self.follows[position]
                    if after not in numbers:
                        numbers[after] = len(states)
                        states.append(after)
                    reached[taken] = numbers[after]
                rows.append(reached[taken])
            if len(states) > MOST_STATES or steps > _MOST_STEPS:
                raise _Refusal(_TOO_LARGE)
        following = np.array(rows, np.int64).reshape(len(states), -1)[:, [columns[one] for one in self.takers]]
        return Automaton(following, np.array([state & _END for state in states], bool))

    def _parsed(self, regex: str) -> _Part:
        if len(regex) > MOST_LENGTH:
            raise _Refusal(_TOO_LARGE)
        has_case = any(map(str.islower, self.characters)) and any(map(str.isupper, self.characters))
        try:
            with warnings.catch_warnings(action="error"):  # as for [[:alpha:]], which Python would misread
                parsed = _parser.parse(regex, 0 if has_case else re.IGNORECASE)
            return self._sequence(parsed, parsed.state.flags)
        except (re.error, FutureWarning, DeprecationWarning) as error:
            raise _Refusal(f"is not one that Python reads: {error}") from None
        except (RecursionError, OverflowError):
            raise _Refusal(_TOO_LARGE) from None

    def _sequence(self, items: Any, flags: int) -> _Part:
        part = _Part()
        for item in items:
            part = self._then(part, self._item(item, flags))
        return part

    def _item(self, item: tuple[Any, Any], flags: int) -> _Part:
        kind, value = item[0].name, item[1]
        if kind in _ONE_CHARACTER:
            return self._character(item, flags)
        if kind == "SUBPATTERN":
            _, added, removed, items = value
            return self._sequence(items, (flags | added) & ~removed)
        if kind == "BRANCH":
            firsts, lasts, empties = zip(*(self._sequence(items, flags) for items in value[1]), strict=True)
            return _Part(sum(firsts), sum(lasts), any(empties))
        if kind in ("MAX_REPEAT", "MIN_REPEAT"):
            return self._repeat(flags, *value)
        if kind == "AT" and value.name in _ANCHORS:
            return _Part()
        raise _Refusal(f"has {_UNSUPPORTED.get(kind, kind.lower())}, which is not supported. Write it without")

    def _character(self, item: tuple[Any, Any], flags: int) -> _Part:
        if len(self.follows) > MOST_POSITIONS:
            raise _Refusal(_TOO_LARGE)
        if (key := repr((item, flags))) not in self.matched:
            alone = _compiler.compile(_parser.SubPattern(_parser.State(), [item]), flags)
            self.matched[key] = [k for k, char in enumerate(self.characters) if alone.match(char)]
        position = 1 << len(self.follows)
        self.follows.append(0)
        for k in self.matched[key]:
            self.takers[k] |= position
        return _Part(position, position, False)

    def _repeat(self, flags: int, least: int, most: int, items: Any) -> _Part:
        """x{2,4} is xx(x(x)?)?, and x{2,} is xx+."""
        is_endless, part = most == _parser.MAXREPEAT, _Part()
        for count in range(max(least, 1) if is_endless else most, 0, -1):
            if not (copy := self._sequence(items, flags)).first:
                break
            if is_endless and not part.first:
                self._then(copy, copy)
            part = self._then(copy, part)
            part = part._replace(may_be_empty=part.may_be_empty or count > least)
        return part

    def _then(self, before: _Part, after: _Part) -> _Part:
        for position in _members(before.last if after.first else 0):
            self.follows[position] |= after.first
        return _Part(
            before.first | after.first * before.may_be_empty,
            after.last | before.last * after.may_be_empty,
            before.may_be_empty and after.may_be_empty,
        )


def _members(positions: int) -> Iterator[int]:
    while positions:
        yield (position := positions.bit_length() - 1)
        positions ^= 1 << position
