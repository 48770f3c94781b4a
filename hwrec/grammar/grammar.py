"""A grammar with its includes resolved."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from hwrec.grammar.schema import Layout, Rule, Sort, Sorts, Terms

R = TypeVar("R", bound=Rule)


@dataclass(frozen=True, slots=True)
class Declared:
    """A rule and where it stands."""

    label: str
    rule: Rule
    file: Path
    line: int
    is_variant: bool = False  # from a file listed under `variants`

    @property
    def id(self) -> str:
        return f"{self.label}/{self.rule.name}"

    @property
    def binding(self) -> str:
        return str(self.rule.__struct_config__.tag)


def parts_below(labels: Iterable[str], declared: Iterable[Declared]) -> set[str]:
    """These labels, the labels of their layouts' parts, and so on down."""
    parts: dict[str, set[str]] = {}
    for d in declared:
        if isinstance(d.rule, Layout):
            parts.setdefault(d.label, set()).update(*d.rule.constituents())
    found, waiting = set(), set(labels)
    while waiting:
        found.add(label := waiting.pop())
        waiting |= parts.get(label, set()) - found
    return found


class Rival(NamedTuple):
    """Another grammar, which reads again what this one is unsure of."""

    file: str
    symbols: tuple[str, ...]  # those of its symbols whose written rules this grammar has too, unchanged


@dataclass(frozen=True)
class Grammar:
    name: str
    primitive: str  # the label of a primitive
    primitive_bits: float  # the cost of a lone one, where the grammar states it
    declared: tuple[Declared, ...]
    terms: Terms
    fitted: Path | None  # the file of fitted numbers
    files: tuple[Path, ...]  # every YAML file that was read
    rival: Rival | None = None
    _by_kind: dict[type, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    @cached_property
    def sorts(self) -> Sorts:
        return {d.label: d.rule.makes(d.label) for d in self.declared} | {self.primitive: Sort.PRIMITIVE}

    def rules(self, kind: type[R]) -> list[tuple[str, R]]:
        """(label, rule) for each rule of one binding function, in the order declared."""
        if kind not in self._by_kind:
            self._by_kind[kind] = [(d.label, d.rule) for d in self.declared if isinstance(d.rule, kind)]
        return self._by_kind[kind]
