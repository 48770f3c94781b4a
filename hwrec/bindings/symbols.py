"""The table of symbols that the `layout` kernel composed from curves and junctions."""

from collections.abc import Iterator

import numpy as np

from hwrec.bindings.curves import Curve, CurveTable
from hwrec.bindings.junctions import JunctionTable
from hwrec.bindings.layout.records import TERMS, Matches
from hwrec.engine.nodes import Node
from hwrec.engine.objects import Candidate, Derivation, Objects, Ref
from hwrec.geometry.covers import Covers
from hwrec.grammar.model import Model

_NOTHING = 1e-9  # bits that are not worth printing


class SymbolTable(Objects):
    __slots__ = ("covers", "curves", "junctions", "matches", "model", "pieces")

    def __init__(
        self,
        model: Model,
        matches: Matches,
        covers: Covers,
        pieces: np.ndarray,
        curves: CurveTable,
        junctions: JunctionTable | None,
    ) -> None:
        self.model, self.matches, self.covers, self.pieces = model, matches, covers, pieces
        self.curves, self.junctions = curves, junctions

    def candidates(self) -> Iterator[Candidate]:
        return letter_candidates(self, self.matches.letters)

    def derivation(self, row: int) -> Derivation:
        record, curves = self.matches.letters[row], self.curves
        letter = dict(zip(record.dtype.names, record.item(), strict=True))
        (label, rule), forms = self.model.layouts[letter["form"]], self.model.forms
        first, count, *_ = forms.forms.item(letter["form"])
        slots = forms.slots[first : first + count].tolist()
        numbers, constituents, used, parts, j = self.matches.slots[row].tolist(), [], [], [], 0
        for name in rule.parts:
            kind, *meets, _, _ = slots[j]
            own = numbers[j : j + (2 if meets[1] > meets[0] else 1)]
            if own[0] >= 0:
                found = [curves.curve_at(number, kind) for number in own]
                if self.junctions and len(found) == 2:
                    constituents.append(self.junctions.best(range(*meets), *found))
                else:
                    constituents += curves.refs(found[0])
                used += found
                parts.append(name)
            j += len(own)
        absorbed = self._absorbed(letter["cover"], used)
        terms = {name: letter[field] for name, field in TERMS.items()}
        if self.model.context:
            terms["context"] = terms.pop("shape") + terms.pop("ink")
        # The price of absorbed ink stands in place of what its curves cost, which their own nodes show.
        terms["absorbed"] -= sum(map(curves.saving, absorbed))
        binding = {"parts": parts, "absorbed": len(absorbed), "misfit": round(letter["misfit"], 2)}
        node = Node(label, f"{label}/{rule.name}", shown_terms(terms), binding)
        return Derivation(node, constituents + [ref for curve in absorbed for ref in curves.refs(curve)])

    def _absorbed(self, cover: int, used: list[Curve]) -> list[Curve]:
        """The cover's ink that is in no part."""
        pieces = self.covers.members[self.covers.starts[cover] : self.covers.starts[cover + 1]]
        spans = zip(self.pieces["first"][pieces].tolist(), self.pieces["last"][pieces].tolist(), strict=True)
        return self.curves.around(list(spans), used)


class LoneLetters(Objects):
    """Letters that are all the ink, and so bear the spelling of a string of one. A row is a letter's own `Ref`."""

    __slots__ = ("spelling",)

    def __init__(self, spelling: float) -> None:
        self.spelling = spelling

    def derivation(self, row: Ref) -> Derivation:
        derivation = row.table.derivation(row.row)
        derivation.node.terms |= shown_terms({"spelling": self.spelling})
        return derivation


def letter_candidates(table: Objects, letters: np.ndarray) -> Iterator[Candidate]:
    """A mark means nothing by itself, so it is on offer only in a string."""
    columns = (letters[name].tolist() for name in ("first", "mask", "saving", "ink", "is_mark"))
    for row, (first, mask, saving, ink, is_mark) in enumerate(zip(*columns, strict=True)):
        if saving > 0 and not is_mark:
            yield Candidate(mask << first, saving, ink, Ref(table, row))


def shown_terms(terms: dict[str, float]) -> dict[str, float]:
    return {name: bits for name, bits in terms.items() if abs(bits) > _NOTHING}
