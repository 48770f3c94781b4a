"""Sets two interpretations of the same ink side by side, term by term."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from hwrec.engine.nodes import Node, walk
from hwrec.grammar.model import Model

_NOTHING = 0.05  # bits

Terms = defaultdict[str, float]


class Difference(NamedTuple):
    """Where two interpretations have different symbols; or, with none on either side, all the rest."""

    winner: list[str]  # the rules of its symbols there
    held: list[str]
    missing: list[str]  # the parts of those held that were not found
    terms: dict[str, tuple[float, float]]  # bits in the winner and in the held one, the greatest loss first


class Weighed(NamedTuple):
    trees: list[Node]
    saving: float  # as selection weighs it: against leaving the ink as loose curves


def differences(winner: Weighed, held: Weighed, model: Model) -> list[Difference]:
    """The terms of all add up to the difference in savings."""
    layouts = {f"{label}/{rule.name}": rule for label, rule in model.layouts}

    def symbols(nodes: list[Node]) -> Iterator[Node]:
        for node in nodes:
            yield from [node] if node.rule in layouts else symbols(node.children)

    ours, theirs = list(symbols(winner.trees)), list(symbols(held.trees))
    rests, found = (_terms(winner.trees), _terms(held.trees)), []
    for rest, side in zip(rests, (winner, held), strict=True):
        rest["curves"] = side.saving - sum(rest.values())  # what they save as parts, more than they would loose
    runs = Levenshtein.opcodes(*([(node.label, node.box) for node in side] for side in (ours, theirs)))
    for run in _merged(runs.as_list()):
        sides = ours[run[0] : run[1]], theirs[run[2] : run[3]]
        terms = _terms(sides[0]), _terms(sides[1])
        for rest, own in zip(rests, terms, strict=True):
            for name, bits in own.items():
                rest[name] -= bits
        missing = [
            f"{node.rule}: {part}"
            for node in sides[1]
            for part in layouts[node.rule or ""].parts
            if part not in node.binding.get("parts", [part])
        ]
        ids = ([node.rule or "" for node in side] for side in sides)
        found.append(Difference(next(ids), next(ids), missing, _paired(*terms)))
    return [*found, *([Difference([], [], [], left)] if (left := _paired(*rests)) else [])]


def _merged(runs: list[tuple[str, int, int, int, int]]) -> list[list[int]]:
    """The stretches between those that are equal."""
    merged: list[list[int]] = []
    for kind, start, end, other_start, other_end in runs:
        if kind != "equal" and merged and merged[-1][1::2] == [start, other_start]:
            merged[-1][1::2] = end, other_end
        elif kind != "equal":
            merged.append([start, end, other_start, other_end])
    return merged


def _terms(trees: list[Node]) -> Terms:
    terms: Terms = defaultdict(float)
    for node in walk(trees):
        for name, bits in () if node.is_curve else node.terms.items():
            terms[name] += bits
    return terms


def _paired(winner: Terms, held: Terms) -> dict[str, tuple[float, float]]:
    names = sorted({*winner, *held}, key=lambda name: (held[name] - winner[name], name))
    return {name: (winner[name], held[name]) for name in names if abs(winner[name] - held[name]) > _NOTHING}
