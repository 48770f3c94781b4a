"""Hands symbols that were composed outside a row's own covers to its strings."""

from collections.abc import Iterator, Sequence

import numpy as np

from hwrec.bindings.layout.energy import band_bits
from hwrec.bindings.row_chart import RowChart
from hwrec.bindings.symbols import letter_candidates, shown_terms
from hwrec.engine.objects import Candidate, Derivation, Objects, Ref
from hwrec.grammar.model import Model
from hwrec.kernels import as_objects, as_python


class LetterTable(Objects):
    """Each letter is an object of another table, with further terms for its place in the row."""

    __slots__ = ("letters", "refs", "terms")

    def __init__(self, letters: np.ndarray, refs: Sequence[Ref], terms: Sequence[dict[str, float]]) -> None:
        letters["saving"] += [sum(own.values()) for own in terms]
        self.letters, self.refs, self.terms = letters, refs, terms

    def candidates(self) -> Iterator[Candidate]:
        return letter_candidates(self, self.letters)

    def derivation(self, row: int) -> Derivation:
        derivation = self.refs[row].table.derivation(self.refs[row].row)
        own, added = derivation.node.terms, self.terms[row]
        derivation.node.terms = shown_terms(own | {name: own.get(name, 0.0) + bits for name, bits in added.items()})
        return derivation


def band_in_row(chart: RowChart, model: Model, letter: np.void) -> float:
    (form,), (piece,) = as_objects(model.forms.forms[[letter["form"]]]), as_objects(chart.pieces[[letter["first"]]])
    return float(as_python(band_bits)(form, piece, letter["y0"], letter["y1"]))
