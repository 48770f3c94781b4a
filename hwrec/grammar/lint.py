"""Finds rules that load but cannot match: a part drawn outside the support of its own label, or an empty support."""

from collections.abc import Iterator

import numpy as np

from hwrec.bindings.meet import VALUES, meet_values
from hwrec.errors import GrammarError
from hwrec.grammar.fitted import load_fitted, rule_key
from hwrec.grammar.grammar import Declared, Grammar
from hwrec.grammar.hints import mistake
from hwrec.grammar.outline import part_curves
from hwrec.grammar.schema import Layout, Meet, Part, Rule, Run
from hwrec.kernels import as_python

SLACK = 1e-6  # so that a right angle is within a support that ends at 90


def lint(grammar: Grammar) -> list[GrammarError]:
    """Learned variants and other fitted forms are passed over: they come from ink that did match."""
    fitted = load_fitted(grammar.fitted).forms
    written = [
        d
        for d in grammar.declared
        if not d.is_variant and not (isinstance(d.rule, Layout) and rule_key(d.label, d.rule) in fitted)
    ]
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
        if part.at and all(excesses):
            yield f'draws its part "{name}" {excesses[0]}'


def _empty_support(rule: Rule) -> str | None:
    return (
        next((name for name, (low, high) in rule.support.items() if high < low), None) if type(rule) is Meet else None
    )


def _excess(part: Part, maker: Rule) -> str | None:
    """How a part lies outside the support of a rule that makes its label, if it does."""
    if isinstance(maker, Run) and maker.fit == "circular":
        start, middle, end = (complex(*point) for point in part.at)
        turn = 2 * abs(np.angle((end - middle) * (middle - start).conjugate(), deg=True))
        if turn > maker.turn:
            return f'turning {turn:.0f} degrees, and "{part.label}" turns at most {maker.turn:g}. Split it in two.'
    if isinstance(maker, Meet) and not _empty_support(maker):
        first, second = ((*start, *end) for start, _, end in part_curves(part, maker).tolist())
        if first[:2] == first[2:] or second[:2] == second[2:]:
            return "with a line of no length. Move its points apart."
        at_ends = (place == "end" for place in maker.touch)
        values = dict(zip(VALUES, as_python(meet_values)(first, second, *at_ends), strict=False))
        for name, (low, high) in maker.support.items():
            if not low - SLACK <= values[name] <= high + SLACK:
                order = " Its first line is the one that ends on the other." if maker.touch == ("end", "side") else ""
                return (
                    f'with {name} {values[name]:.3g}, and "{part.label}" supports {low:g} to {high:g}.{order} '
                    "Move its points, or use another junction or two lines."
                )
    return None
