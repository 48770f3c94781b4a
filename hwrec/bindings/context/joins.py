"""The `join` binding: where a path passes from one letter of a string to another, with any ink that lies between.

A join saves nothing, since the context term gives ink in no letter an energy of 0. So it cannot sway the choice of
letters, and is composed only for the strings that were chosen.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from hwrec.bindings.curves import CurveTable
from hwrec.engine.nodes import Node
from hwrec.engine.objects import Derivation, Objects
from hwrec.geometry.covers import Covers
from hwrec.grammar.schema import Join


class Joined(NamedTuple):
    after: int  # the place in its string of the letter on its left
    cut: int  # where it leaves a letter
    pieces: list[int]  # none if the next letter begins there


class JoinTable(Objects):
    def __init__(self, label: str, rule: Join, curves: CurveTable, pieces: np.ndarray, covers: Covers) -> None:
        self.label, self.rule, self.curves, self.pieces, self.covers = label, rule, curves, pieces, covers

    def among(self, letters: np.ndarray) -> Iterator[Joined]:
        """Between the letters of one string. Its pieces lie among theirs, so no other string has them."""
        starts, members, _ = self.covers
        spans = self.pieces[["first", "last", "ink"]]
        places = {
            piece: place
            for place, cover in enumerate(letters["cover"].tolist())
            for piece in members[starts[cover] : starts[cover + 1]].tolist()
        }
        near = enumerate(spans[min(places) : max(places) + 1].tolist(), min(places))
        onward = {first: (piece, last, ink) for piece, (first, last, ink) in near if first < last}
        for piece, last, _ in onward.values():
            if piece not in places:
                continue
            cut, length = last, 0.0
            pieces: list[int] = []
            while last in onward and onward[last][0] not in places:
                following, last, ink = onward[last]
                pieces, length = [*pieces, following], length + ink
            other = places.get(onward[last][0], places[piece]) if last in onward else places[piece]
            if other != places[piece] and length <= self.rule.longest:
                yield Joined(min(other, places[piece]), cut, pieces)

    def derivation(self, row: Joined) -> Derivation:
        scene, length = self.curves.scene, round(float(self.pieces["ink"][row.pieces].sum()), 3)
        node = Node(self.label, f"{self.label}/{self.rule.name}", {}, {"length": length})
        if not row.pieces:
            place = scene.in_input(scene.trace.samples[[scene.trace.cuts["sample"][row.cut]]])
            node.box, node.points, node.draw = (*place[0], *place[0]), [], place.copy
            return Derivation(node)
        curves = self.curves.described(row.cut, self.pieces["last"][row.pieces[-1]])
        return Derivation(node, [ref for curve in curves for ref in self.curves.refs(curve)])
