"""Where fitted numbers stand in for written ones. They do so only while the rule says what it said in training."""

from collections.abc import Iterator

from hwrec.bindings.spacing import LINK_VALUES
from hwrec.grammar.fitted import Fitted, Statements, load_fitted, rule_key
from hwrec.grammar.grammar import Declared, Grammar
from hwrec.grammar.schema import Layout, Meet, Sequence, Spacing


def statements(grammar: Grammar) -> Statements:
    """The written numbers that training overrides, and that are not in a `rule_key` already."""
    stated: Statements = {}
    for label, layout in grammar.rules(Layout):
        stated[rule_key(label, layout)] = [layout.spread or 0.0, *(layout.band or ())]
    for _, sequence in grammar.rules(Sequence):
        stated |= {name: list(sequence.distribution.get(name, ())) for name in LINK_VALUES}
    for _, spacing in grammar.rules(Spacing):
        stated["gap"] = [spacing.gap]
    return stated


def fitted_for(grammar: Grammar) -> Fitted:
    """The grammar's fitted numbers, less those whose rule has been edited since."""
    fitted = load_fitted(grammar.fitted)
    for name, now in _edits(grammar, fitted).items():
        fitted.forms.pop(name, None)
        if name == "gap":
            fitted.numbers.pop("gaps", None)
        if name in LINK_VALUES and now and "links" in fitted.numbers:
            place = 2 * LINK_VALUES.index(name)
            fitted.numbers["links"][place : place + 2] = now
    return fitted


def _edits(grammar: Grammar, fitted: Fitted) -> Statements:
    return {name: now for name, now in statements(grammar).items() if fitted.stated.get(name, now) != now}


def describe_overrides(grammar: Grammar) -> Iterator[str]:
    """Sentences for `grammar check`."""
    stored = load_fitted(grammar.fitted)
    edits, keys = _edits(grammar, stored), {*stored.forms, *stored.numbers}
    once_fitted = {key.rpartition("#")[0] for key in keys}
    layouts, junctions, lapsed, others = 0, 0, list[Declared](), []
    for d in grammar.declared:
        if isinstance(d.rule, Layout | Meet):
            key = rule_key(d.label, d.rule)
            if key in keys and key not in edits:
                layouts += isinstance(d.rule, Layout)
                junctions += isinstance(d.rule, Meet)
            elif d.id in once_fitted:
                lapsed.append(d)
        elif isinstance(d.rule, Sequence) and "links" in keys:
            others += [f"the {name} of {d.id}" for name in d.rule.distribution if name not in edits]
        elif isinstance(d.rule, Spacing) and "gaps" in keys and "gap" not in edits:
            others.append(f"the gap of {d.id}")
    counted = [f"the places and spreads in {layouts} of the layouts"] * bool(layouts)
    counted += [f"the distribution of {junctions} of the junctions"] * bool(junctions)
    if counted or others:
        yield f"fitted numbers override {', '.join(counted + others)}. What you edit there wins"
    for d in lapsed:
        yield f"{d.file.name}, line {d.line}: {d.id} has been edited since training, and works on what it says"
