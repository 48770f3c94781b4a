"""The `drawn` binding: whole paths of some form, which give no text."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.engine.nodes import Box, Node
from hwrec.engine.objects import Derivation, Objects, Ref
from hwrec.grammar.grammar import Grammar
from hwrec.grammar.schema import Drawn, Form


@dataclass(eq=False)
class DrawnInk(Objects):
    """A table of one object."""

    node: Node
    form: Form
    paths: Ints
    box: Box  # on the page as it is read
    curves: Sequence[Ref] = ()  # worked out only for a tree

    def derivation(self, row: int) -> Derivation:
        return Derivation(replace(self.node), self.curves)


def boxes_of(drawings: Sequence[DrawnInk], form: Form) -> Floats:
    return np.reshape([drawn.box for drawn in drawings if drawn.form == form], (-1, 4))


def drawn_node(grammar: Grammar, form: Form, size: float, ink: float, strokes: float) -> Node | None:
    """By the best rule of a form that has support at this size. Lengths are in letter heights."""
    terms = grammar.terms
    nodes = [
        Node(
            label,
            f"{label}/{rule.name}",
            {
                "label": math.log2(rule.prior),
                "placement": -terms.placement,
                "ink": terms.drawn * ink,
                "form": rule.saves * strokes,
            },
            {"size": round(size, 2)},
        )
        for label, rule in grammar.rules(Drawn)
        if rule.form == form and rule.size[0] <= size <= rule.size[1]
    ]
    return max(nodes, key=lambda node: node.energy, default=None)
