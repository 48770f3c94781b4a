"""How the rules of a grammar use each other's labels, and whether their binding functions accept those."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import msgspec

from hwrec.grammar.grammar import Declared
from hwrec.grammar.grammar_file import Entry
from hwrec.grammar.hints import did_you_mean, mistake
from hwrec.grammar.layout_checks import check_layout, check_nesting
from hwrec.grammar.schema import Join, Layout, Lexicon, Meet, Number, Rule, Run, Sort, Sorts, Spacing
from hwrec.language.numbers import fault_of


def makers(declared: Iterable[Declared]) -> dict[str, Rule]:
    """The first rule of each label."""
    return {d.label: d.rule for d in reversed(list(declared))}


def check_labels(entry: Entry, known: set[str]) -> None:
    d, parts = entry.declared, entry.source.get("parts")
    for place, choice in enumerate(d.rule.constituents()):
        for label in choice:
            if label not in known:
                assert parts is not None
                line = parts.lines[list(parts)[place] if isinstance(parts, dict) else place]
                hint = did_you_mean(label, sorted(other for other in known if len(other) > 1))
                raise mistake(d.file, line, f'rule {d.id} uses "{label}", which no rule makes.{hint}')


def makeable(declared: list[Declared], primitive: str) -> list[Declared]:
    """The rules whose constituents can all be built up from primitives, less any choice of label that cannot."""
    made, waiting = {primitive}, declared
    while True:
        ready = [all(made.intersection(choice) for choice in d.rule.constituents()) for d in waiting]
        if not any(ready):
            break
        made.update(d.label for d, is_ready in zip(waiting, ready, strict=True) if is_ready)
        waiting = [d for d, is_ready in zip(waiting, ready, strict=True) if not is_ready]
    lacking = {d.id for d in waiting}
    return [narrowed(d, made) for d in declared if d.id not in lacking]


def narrowed(d: Declared, made: set[str]) -> Declared:
    choices = d.rule.constituents()
    if all(made.issuperset(choice) for choice in choices):
        return d
    left = [[label for label in choice if label in made] for choice in choices]
    parts: object = [c if len(c) > 1 else c[0] for c in left]
    if isinstance(d.rule, Layout):
        named = zip(d.rule.parts.items(), left, strict=True)
        parts = {name: msgspec.structs.replace(part, choice=choice) for (name, part), choice in named}
    return replace(d, rule=msgspec.structs.replace(d.rule, parts=parts))


def check_rules(entries: Sequence[Entry], primitive: str) -> None:
    """Refuses what no binding function would honour."""
    declared = [entry.declared for entry in entries]
    first = makers(declared)
    sorts = {label: rule.makes(label) for label, rule in first.items()} | {primitive: Sort.PRIMITIVE}
    earlier: dict[type[Rule], list[Declared]] = {}
    for entry in entries:
        d = entry.declared
        siblings = earlier.setdefault(type(d.rule), [])
        if fault := _label_fault(d, sorts) or _second_rule_fault(d, siblings):
            raise mistake(d.file, d.line, f"rule {d.id} {fault}")
        if isinstance(d.rule, Layout):
            check_layout(entry, first, sorts)
        elif fault := _parts_fault(d, sorts) or _choice_fault(d, first[d.label], sorts):
            raise mistake(d.file, entry.source.lines["parts"], f"rule {d.id} {fault}")
        if isinstance(d.rule, Number) and (fault := fault_of(d.rule)):
            raise mistake(d.file, d.line, f"rule {d.id} {fault}")
        siblings.append(d)
    check_nesting(entries, sorts)


def _label_fault(d: Declared, sorts: Sorts) -> str | None:
    if isinstance(d.rule, Join) and d.rule.prior != 1:
        return 'has a "prior", and a join saves and costs nothing. Remove it.'
    if (sort := d.rule.makes(d.label)) is sorts[d.label]:
        return None
    return f'makes {sort}, and "{d.label}" is already {sorts[d.label]}. Give it another label.'


def _second_rule_fault(d: Declared, siblings: list[Declared]) -> str | None:
    """A lexicon rule with no words is only a place for --lexicon, so one that has words may follow it."""
    if isinstance(d.rule, Lexicon):
        siblings = [other for other in siblings if getattr(other.rule, "words", None) or not d.rule.words]
    if siblings and (d.rule.is_single or isinstance(d.rule, Lexicon)):
        return (
            f'is a second "{d.binding}" rule, and a grammar has one. To replace {siblings[0].id}, give this its label '
            "and name."
        )
    return None


def _parts_fault(d: Declared, sorts: Sorts) -> str | None:
    choices, accepts = d.rule.constituents(), d.rule.accepts
    if len(choices) != len(accepts):
        return f'has {len(choices)} in "parts", and "{d.binding}" takes {len(accepts)}.'
    for choice, accepted in zip(choices, accepts, strict=True):
        if stranger := next((label for label in choice if sorts[label] not in accepted), None):
            usable = ", ".join(label for label, sort in sorted(sorts.items()) if sort in accepted)
            return f'has "{stranger}", {sorts[stranger]}, where "{d.binding}" takes only: {usable}.'
    return None


def _choice_fault(d: Declared, first: Rule, sorts: Sorts) -> str | None:
    """Labels that are each of a sort that the binding function accepts, but not in this combination."""
    choices = [set(choice) for choice in d.rule.constituents()]
    if isinstance(d.rule, Run):
        linelets, points = ({label for label in sorts if sorts[label] is s} for s in (Sort.LINELET, Sort.PRIMITIVE))
        if choices not in ([{*linelets, d.label}, points], [{d.label}, {d.label}]):
            grows = f"[[{', '.join([*linelets, d.label])}], {', '.join(points)}]"
            return f"must grow a curve, with parts: {grows}, or join two, with parts: [{d.label}, {d.label}]."
    if isinstance(d.rule, Meet) and (len(choices[0] | choices[1]) > 1 or d.rule.constituents() != first.constituents()):
        return f'must join two curves of one label, the same in every rule of "{d.label}".'
    if isinstance(d.rule, Spacing) and not any(sorts[label] is Sort.STRING for label in choices[0]):
        return "must take plain strings too. To read listed words alone, use --strict-lexicon."
    return None
