"""How the rules of a grammar use each other's labels."""

from collections.abc import Iterable
from dataclasses import replace

import msgspec

from hwrec.errors import GrammarError
from hwrec.grammar.grammar import Declared
from hwrec.grammar.grammar_file import Entry
from hwrec.grammar.hints import did_you_mean, mistake
from hwrec.grammar.schema import Layout, Meet, Neighbours, Part, Rule, Run, Speck

MAX_CURVES = 8  # matching a layout costs 2 ** curves


def constituents(rule: Rule) -> list[list[str]]:
    """For each constituent, the labels that it may have."""
    if isinstance(rule, Layout):
        return [[part.label] for part in rule.parts.values()]
    return [[part] if isinstance(part, str) else part for part in getattr(rule, "parts", ())]


def makers(declared: Iterable[Declared]) -> dict[str, Rule]:
    """The first rule of each label, whose binding function says what kind of object the label is."""
    return {d.label: d.rule for d in reversed(list(declared))}


def check_labels(entry: Entry, known: set[str]) -> None:
    d, parts = entry.declared, entry.source.get("parts")
    for place, choice in enumerate(constituents(d.rule)):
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
        ready = [all(made.intersection(choice) for choice in constituents(d.rule)) for d in waiting]
        if not any(ready):
            break
        made.update(d.label for d, is_ready in zip(waiting, ready, strict=True) if is_ready)
        waiting = [d for d, is_ready in zip(waiting, ready, strict=True) if not is_ready]
    lacking = {d.id for d in waiting}
    return [_narrowed(d, made) for d in declared if d.id not in lacking]


def _narrowed(d: Declared, made: set[str]) -> Declared:
    choices = constituents(d.rule)
    if all(made.issuperset(choice) for choice in choices):
        return d
    left = [[label for label in choice if label in made] for choice in choices]
    return replace(d, rule=msgspec.structs.replace(d.rule, parts=[c if len(c) > 1 else c[0] for c in left]))


def check_parts(entry: Entry, kinds: dict[str, Rule]) -> None:
    """Refuses parts that the rule's binding function cannot take."""
    d, rule = entry.declared, entry.declared.rule

    def refuse(message: str, line: int = d.line) -> GrammarError:
        return mistake(d.file, line, f"rule {d.id} {message}")

    count = len(constituents(rule))
    if hasattr(rule, "parts") and not count:
        raise refuse("has no parts. Give it at least one.")
    if isinstance(rule, Neighbours | Run | Meet) and count != 2:
        raise refuse(f"has {count} parts, and its binding function joins two.")
    if not isinstance(rule, Layout):
        return
    if len(d.label) != 1:
        raise refuse("is a layout, so its label is the text that it reads as. Make that one character.")
    for name, part in rule.parts.items():
        if fault := _fault(part, kinds):
            raise refuse(f'has a part "{name}" {fault}', entry.source["parts"].lines[name])
    curves = sum(2 if isinstance(kinds[part.label], Meet) else 1 for part in rule.parts.values())
    if curves > MAX_CURVES:
        raise refuse(f"has {curves} curves, a junction counting as two. Describe it with at most {MAX_CURVES}.")


def _fault(part: Part, kinds: dict[str, Rule]) -> str | None:
    match kinds.get(part.label):
        case Speck():
            counts, needs = [1], "one point"
        case Run(fit="straight"):
            counts, needs = [2], "two points: its start and end"
        case Run():
            counts, needs = [3], "three points: its start, middle and end"
        case Meet(touch=("end", "end")):
            counts, needs = [3, 4], "three points (end, corner, end), or both ends of each line"
        case Meet():
            counts, needs = [4], "four points: both ends of the first line, then of the second"
        case _:
            usable = [label for label, kind in reversed(kinds.items()) if isinstance(kind, Speck | Run | Meet)]
            return f'that is "{part.label}", which a layout cannot place. Choose from {", ".join(usable)}.'
    if len(part.at) not in counts:
        return f'with {len(part.at)} in "at", and "{part.label}" takes {needs}.'
    if len(part.at) > 1 and len(set(part.at)) == 1:
        return "of no length. Move its points apart."
    return None
