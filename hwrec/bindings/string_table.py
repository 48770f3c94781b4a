"""The table of strings, words and lines of text. The steps of the beam are its back-pointers."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from hwrec.bindings.spacing import LINK_VALUES, Usual, link_values
from hwrec.bindings.strings import Readings, Strings
from hwrec.engine.nodes import Node
from hwrec.engine.objects import Candidate, Derivation, Objects, Ref
from hwrec.grammar.schema import Rule, Sequence, Spacing
from hwrec.kernels import as_objects, as_python

_READINGS_ON_OFFER = 4


class Span(NamedTuple):
    """Some steps of one reading: as all that its row says, as one word, or as the bare string of that word."""

    steps: np.ndarray
    role: Literal["row", "word", "string"]


class StringTable(Objects):
    __slots__ = ("letter_ref", "letters", "pieces", "readings", "strings", "usual")

    def __init__(
        self,
        strings: Strings,
        letters: np.ndarray,
        letter_ref: Callable[[int], Ref],
        pieces: int,
        usual: Usual,
        readings: Readings,
    ) -> None:
        self.strings, self.letters, self.letter_ref, self.pieces = strings, letters, letter_ref, pieces
        self.usual, self.readings = usual, readings

    def candidates(self) -> Iterator[Candidate]:
        """The best readings of the whole row, and the words of the very best, each standing alone."""
        savings, starts, steps = self.readings
        spans = pairwise(starts[: _READINGS_ON_OFFER + 1].tolist())
        for saving, (start, end) in zip(savings.tolist(), spans, strict=False):
            if not self.letters["is_mark"][steps["letter"][start:end]].all():
                # The row itself places the first letter, and only once: that is the bit past the pieces.
                yield self._candidate(Span(steps[start:end], "row"), saving, 1 << self.pieces)
        if (best := self.readings.first())["after_space"].any():
            yield from self.words(best)

    def words(self, steps: np.ndarray) -> Iterator[Candidate]:
        for word in _words(steps):
            saving = (
                float(self.letters["saving"][word["letter"]].sum()) + self.strings.spelled(self.letters, word).saving
            )
            yield self._candidate(Span(word, "word"), saving, 0)

    def _candidate(self, span: Span, saving: float, cover: int) -> Candidate:
        ink = 0.0
        for first, mask, own in self.letters[["first", "mask", "ink"]][span.steps["letter"]].tolist():
            cover, ink = cover | mask << first, ink + own
        return Candidate(cover, saving, ink, Ref(self, span))

    def derivation(self, row: Span) -> Derivation:
        if row.role == "row":
            return self._row(row.steps)
        spelled, symbols = self.strings.spelled(self.letters, row.steps), self.strings.model.symbols
        text = "".join([symbols[symbol] for symbol in self.letters["symbol"][row.steps["letter"]].tolist()])
        if spelled.rule and row.role == "word":
            label, rule = spelled.rule
            node = Node(label, f"{label}/{rule.name}", spelled.terms, {"text": text})
            return Derivation(node, [Ref(self, Span(row.steps, "string"))])
        before, anchors = (as_objects(self.letters[row.steps[role]]) for role in ("letter", "anchor"))
        links = [as_python(link_values)(*three, self.usual) for three in zip(before, anchors, before[1:], strict=False)]
        values = {name: [round(float(link[k]), 2) for link in links] for k, name in enumerate(LINK_VALUES) if links}
        node = self._node(Sequence, spelled.string, text=text, **values)
        return Derivation(node, [self.letter_ref(letter) for letter in row.steps["letter"].tolist()])

    def _row(self, steps: np.ndarray) -> Derivation:
        words = _words(steps)
        placed = {name: sum(float(word[field][0]) for word in words) for name, field in _ENTRY_TERMS.items()}
        refs = [Ref(self, Span(word, "word")) for word in words]
        if len(words) > 1:
            # A pattern may put spaces where the grammar has no rule for them.
            return Derivation(
                self._node(Spacing if self.strings.model.grammar.rules(Spacing) else Sequence, placed), refs
            )
        derivation = self.derivation(refs[0].row)
        derivation.node.terms["placement"] = sum(placed.values())
        return derivation

    def _node(self, kind: type[Rule], terms: dict[str, float], **binding: object) -> Node:
        label, rule = self.strings.model.grammar.rules(kind)[-1]
        return Node(label, f"{label}/{rule.name}", terms, binding)


_ENTRY_TERMS = {"placement": "link", "gaps": "gap"}  # of a word's first step


def _words(steps: np.ndarray) -> list[np.ndarray]:
    return np.split(steps, np.flatnonzero(steps["after_space"][1:]) + 1)
