"""The curves that a rule's parts describe."""

import cmath
import math
from collections.abc import Callable, Sequence

import numpy as np

from hwrec.arrays import Floats
from hwrec.grammar.constituents import makers
from hwrec.grammar.grammar import Grammar
from hwrec.grammar.schema import STROKES, Layout, Meet, Part, Rule

Strokes = list[Floats]

_ARC_POINTS = 17
_SQUIGGLE: Floats = np.column_stack(
    [np.linspace(0, 3, 49), np.sin(np.linspace(0, 8 * np.pi, 49)) / 2]
)  # stands for writing
_INSET, _GAP = 0.25, 0.1  # of a part's size, for drawing what only a relation places beside it


def part_curves(part: Part, kind: Rule) -> Floats:
    """Start, middle and end of each curve in a part, (curves, 3, 2). `kind` is a rule that makes the part's label."""
    at = np.array(part.at, float)
    if isinstance(kind, Meet):
        lines = [at[:2], at[-2:]]
    elif len(at) == 3:
        return at[None]
    else:
        lines = [at[[0, -1]]]
    return np.array([[start, (start + end) / 2, end] for start, end in lines])


def arc_points(start: Floats, middle: Floats, end: Floats, count: int) -> Floats:
    """`count` points along the arc through three points, (count, 2); a straight line if they are in line."""
    a, m, b = (complex(*point) for point in (start, middle, end))
    first, second = m - a, b - m
    # The two chords of an arc differ in direction by half of its turn, which they share in proportion.
    half_turn = cmath.phase(second * first.conjugate())
    share = abs(first) / (abs(first) + abs(second)) if first or second else 0.5
    points = []
    for k in range(count):
        along = k / (count - 1)
        origin, chord, begun, part = (a, first, 0.0, share) if along <= share else (m, second, share, 1 - share)
        t, turn = (along - begun) / max(part, 1e-9), half_turn * part
        reach = math.sin(turn * t) / math.sin(turn) if 1e-6 < abs(turn) < 3 else t
        point = origin + chord * cmath.rect(reach, turn * (t - 1))
        points.append((point.real, point.imag))
    return np.array(points)


class Outliner:
    """Draws any layout down to its curves."""

    def __init__(self, grammar: Grammar, choose: Callable[[Sequence[Layout]], Layout] = lambda rules: rules[0]) -> None:
        self.grammar, self.choose = grammar, choose
        self.makers, self.sorts = makers(grammar.declared), grammar.sorts
        # For each label, its rules that need only labels which were drawable before it: those cannot recur for ever.
        self.rules: dict[str, list[Layout]] = {}
        waiting = grammar.rules(Layout)
        while waiting:
            pending = {label for label, _ in waiting}
            for label, rule in waiting:
                if all(set(choice) - pending for choice in rule.constituents()):
                    self.rules.setdefault(label, []).append(rule)
            waiting = [(label, rule) for label, rule in waiting if label not in self.rules]

    def parts(self, rule: Layout) -> dict[str, Strokes]:
        """The strokes of each part, in the rule's units."""
        drawn = {name: self._part(part) for name, part in rule.parts.items() if part.at}
        related = [(name, *stated) for name, part in rule.parts.items() for stated in part.relations.items()]
        while waiting := [name for name in rule.parts if name not in drawn]:
            name, relation, other = next((one for one in related if (one[0] in drawn) != (one[2] in drawn)), related[0])
            new, old = (other, name) if name in drawn else (name, other)
            drawn[new] = self._part(rule.parts[new])
            if old not in waiting:
                drawn[new] = fitted_into(drawn[new], _beside(drawn[old], relation, is_subject=new == name))
        return {name: drawn[name] for name in rule.parts}

    def strokes(self, rule: Layout) -> Strokes:
        return [stroke for strokes in self.parts(rule).values() for stroke in strokes]

    def _part(self, part: Part) -> Strokes:
        if self.sorts[part.label] in STROKES:
            curves = part_curves(part, self.makers[part.label]) if part.at else np.array([[[0, 0], [0.5, 0], [1, 0]]])
            return [arc_points(start, middle, end, _ARC_POINTS) for start, middle, end in curves]
        depths = list(self.rules)
        label = min(part.labels, key=lambda label: depths.index(label) if label in depths else -1)
        strokes = self.strokes(self.choose(self.rules[label])) if label in self.rules else [_SQUIGGLE]
        return fitted_into(strokes, np.array(part.at, float)) if part.at else strokes


def _beside(strokes: Strokes, relation: str, is_subject: bool) -> Floats:
    """A box for a part that has a relation to these strokes, or that they have one to."""
    points = np.concatenate(strokes)
    low, high = points.min(axis=0), points.max(axis=0)
    size = (high - low).max() or 1.0
    if relation == "contains":
        inset = (high - low) * (-2 * _INSET if is_subject else _INSET)
        return np.array([low + inset, high - inset])
    gap = 0.0 if relation == "touches" else _GAP * size
    left = high[0] + gap if is_subject == (relation == "points_from") else low[0] - gap - size
    return np.array([[left, (low[1] + high[1]) / 2 - size / 4], [left + size, (low[1] + high[1]) / 2 + size / 4]])


def fitted_into(strokes: Strokes, box: Floats) -> Strokes:
    """Stretched to fill a box, given as its top left and bottom right."""
    points = np.concatenate(strokes)
    low, high = points.min(axis=0), points.max(axis=0)
    scale = np.divide(box[1] - box[0], high - low, out=np.zeros(2), where=high - low > 1e-9)
    return [(stroke - (low + high) / 2) * scale + box.mean(axis=0) for stroke in strokes]
