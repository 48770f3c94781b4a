"""Finds rules that load but cannot match: a part drawn outside the support of its own label, or an empty support."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from shapely import LineString, Point, shortest_line

from hwrec.arrays import Floats
from hwrec.errors import GrammarError
from hwrec.grammar.grammar import Declared, Grammar
from hwrec.grammar.hints import mistake
from hwrec.grammar.outline import part_curves
from hwrec.grammar.schema import Layout, Meet, Part, Rule, Run

SLACK = 1e-6  # so that a right angle is within a support that ends at 90


def lint(grammar: Grammar) -> list[GrammarError]:
    """Learned variants are passed over: they come from ink that did match."""
    written = [d for d in grammar.declared if not d.is_variant]
    return [mistake(d.file, d.line, f"rule {d.id} {fault}") for d in written for fault in _faults(d, grammar)]


def _faults(d: Declared, grammar: Grammar) -> Iterator[str]:
    if empty := _empty_support(d.rule):
        yield f'has an empty support for "{empty}", so nothing that uses it can match. Write it as [low, high].'
    if not isinstance(d.rule, Layout):
        return
    if d.rule.band and d.rule.band[0] > d.rule.band[1]:
        yield "has its band upside down. Write it as [top, bottom], with y growing downward."
    for name, part in d.rule.parts.items():
        excesses = [_excess(part, other.rule) for other in grammar.declared if other.label == part.label]
        if all(excesses):
            yield f'draws its part "{name}" {excesses[0]}'


def _empty_support(rule: Rule) -> str | None:
    return (
        next((name for name, (low, high) in rule.support.items() if high < low), None) if type(rule) is Meet else None
    )


def _excess(part: Part, maker: Rule) -> str | None:
    """How a part lies outside the support of a rule that makes its label, if it does."""
    if isinstance(maker, Run) and maker.fit == "circular":
        start, middle, end = np.array(part.at)
        turn = 2 * _angle(middle - start, end - middle)
        if turn > maker.turn:
            return f'turning {turn:.0f} degrees, and "{part.label}" turns at most {maker.turn:g}. Split it in two.'
    if isinstance(maker, Meet) and not _empty_support(maker):
        first, second = part_curves(part, maker)[:, ::2]
        if not (np.ptp(first, axis=0).any() and np.ptp(second, axis=0).any()):
            return "with a line of no length. Move its points apart."
        values = _meeting(first, second, maker.touch)
        for name, (low, high) in maker.support.items():
            if not low - SLACK <= values[name] <= high + SLACK:
                order = " Its first line is the one that ends on the other." if maker.touch == ("end", "side") else ""
                return (
                    f'with {name} {values[name]:.3g}, and "{part.label}" supports {low:g} to {high:g}.{order} '
                    "Move its points, or use another junction or two lines."
                )
    return None


def _meeting(first: Floats, second: Floats, touch: tuple[str, str]) -> dict[str, float]:
    """The binding values of two segments, each (2, 2), at the nearest places where they may touch."""
    lines = [LineString(first), LineString(second)]
    places = [list(map(Point, line.coords)) if how == "end" else [line] for line, how in zip(lines, touch, strict=True)]
    link = min((shortest_line(a, b) for a, b in product(*places)), key=lambda link: link.length)
    along = [line.project(Point(at), normalized=True) for line, at in zip(lines, link.coords, strict=True)]
    away = [(end - start) * (1 if t < 0.5 else -1) for (start, end), t in zip((first, second), along, strict=True)]
    angle = _angle(*away)
    return {
        "gap": 2 * link.length / (lines[0].length + lines[1].length),
        "angle": min(angle, 180 - angle) if "side" in touch else angle,
        "offset": max((abs(t - 0.5) for t, how in zip(along, touch, strict=True) if how == "side"), default=0.0),
    }


def _angle(u: Floats, v: Floats) -> float:
    return abs(float(np.angle(complex(*v) * complex(*u).conjugate(), deg=True)))
