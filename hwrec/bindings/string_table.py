"""The table of strings, words and lines of text. The steps of the beam are its back-pointers."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from operator import lshift
from typing import Literal, NamedTuple

import numpy as np

from hwrec.bindings.context.joins import JoinTable
from hwrec.bindings.spacing import LINK_VALUES, Usual, link_values
from hwrec.bindings.strings import Readings, Strings
from hwrec.engine.nodes import Node
from hwrec.engine.objects import Candidate, Derivation, Objects, Ref
from hwrec.grammar.schema import Rule, Sequence, Spacing
from hwrec.kernels import as_objects, as_python


class Span(NamedTuple):
    """Some steps of one reading: as all that its row says, as one word, or as the bare string of that word."""

    steps: np.ndarray
    role: Literal["row", "word", "string"]


class StringTable(Objects):
    __slots__ = ("joins", "letter_ref", "letters", "pieces", "readings", "strings", "usual")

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
        self.joins: JoinTable | None = None

    def candidates(self) -> Iterator[Candidate]:
        """The best readings of the whole row, and the words of the very best, each standing alone."""
        savings, starts, steps = self.readings
        bounds, (covers, inks, marks), spaces = starts.tolist(), self._columns(steps), steps["after_space"].tolist()
        for saving, (start, end) in zip(savings.tolist(), pairwise(bounds), strict=False):
            if not all(marks[start:end]):
                saving += self.strings.line_bits * any(spaces[start:end])
                # The row itself places the first letter, and only once: that is the bit past the pieces.
                yield Candidate(
                    sum(covers[start:end], 1 << self.pieces),
                    saving,
                    sum(inks[start:end]),
                    Ref(self, Span(steps[start:end], "row")),
                )
        if any(spaces[: bounds[min(1, len(savings))]]):
            yield from self.words(self.readings.first())

    def words(self, steps: np.ndarray) -> Iterator[Candidate]:
        (covers, inks, _), spans = self._columns(steps), _words(steps)
        for span, saving in zip(spans, self.strings.word_savings(self.letters, steps, spans), strict=True):
            yield Candidate(sum(covers[span]), saving, sum(inks[span]), Ref(self, Span(steps[span], "word")))

    def stretch(self, steps: np.ndarray) -> Candidate:
        """Some steps of a reading of the row, as they stand in it."""
        covers, savings, inks, _ = zip(*self.words(steps), strict=True)
        own = (
            sum(self._row(steps).node.terms.values()) if len(covers) > 1 else float(steps["link"][0] + steps["gap"][0])
        )
        return Candidate(sum(covers), sum(savings) + own, sum(inks), Ref(self, Span(steps, "row")))

    def _columns(self, steps: np.ndarray) -> tuple[list[int], list[float], list[bool]]:
        """The cover and ink of each step's letter, and whether it is a mark."""
        letters = self.letters.take(steps["letter"])
        covers = list(map(lshift, letters["mask"].tolist(), letters["first"].tolist()))
        return covers, letters["ink"].tolist(), letters["is_mark"].tolist()

    def derivation(self, row: Span) -> Derivation:
        if row.role == "row":
            return self._row(row.steps)
        spelled, symbols = self.strings.spelled(self.letters, row.steps), self.strings.model.symbols
        text = "".join([symbols[symbol] for symbol in self.letters["symbol"][row.steps["letter"]].tolist()])
        if spelled.rule and row.role == "word":
            label, rule = spelled.rule
            node = Node(label, f"{label}/{rule.name}", spelled.terms, {"text": text})
            return Derivation(node, [Ref(self, Span(row.steps, "string"))])
        letters, anchors = row.steps["letter"].tolist(), row.steps["anchor"].tolist()
        before = as_objects(self.letters.take(letters))
        anchors = before if anchors == letters else as_objects(self.letters.take(anchors))
        links = [as_python(link_values)(*three, self.usual) for three in zip(before, anchors, before[1:], strict=False)]
        values = {name: [round(float(link[k]), 2) for link in links] for k, name in enumerate(LINK_VALUES) if links}
        node = self._node(Sequence, spelled.string, text=text, **values)
        refs = [(place, self.letter_ref(letter)) for place, letter in enumerate(letters)]
        if self.joins:
            refs += [
                (join.after, Ref(self.joins, join)) for join in self.joins.among(self.letters[row.steps["letter"]])
            ]
        return Derivation(node, [ref for _, ref in sorted(refs, key=lambda placed: placed[0])])

    def _row(self, steps: np.ndarray) -> Derivation:
        words = [steps[span] for span in _words(steps)]
        placed = {name: sum(float(word[field][0]) for word in words) for name, field in _ENTRY_TERMS.items()}
        refs = [Ref(self, Span(word, "word")) for word in words]
        if len(words) > 1:
            placed |= {"label": self.strings.line_bits} if self.strings.line_bits else {}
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


def _words(steps: np.ndarray) -> list[slice]:
    firsts = [k for k, after_space in enumerate(steps["after_space"].tolist()) if after_space or not k]
    return [slice(*span) for span in pairwise([*firsts, len(steps)])]
