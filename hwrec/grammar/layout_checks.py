"""What the `layout` binding function accepts."""

from collections.abc import Sequence

from hwrec.grammar.grammar import Declared, parts_below
from hwrec.grammar.grammar_file import Entry
from hwrec.grammar.hints import did_you_mean, mistake
from hwrec.grammar.schema import MAX_READS, STROKES, WRITING, Layout, Meet, Part, Rule, Sort, Sorts

MAX_CURVES = 8  # matching a layout costs 2 ** curves
_BOXED = {Sort.SYMBOL, Sort.FIGURE, *WRITING}


def check_layout(entry: Entry, makers: dict[str, Rule], sorts: Sorts) -> None:
    d, rule = entry.declared, entry.declared.rule
    assert isinstance(rule, Layout)
    if not rule.parts:
        raise mistake(d.file, d.line, f"rule {d.id} has no parts. Give it at least one.")
    for name, part in rule.parts.items():
        fault = _label_fault(part, sorts) or _place_fault(part, makers, sorts) or _relation_fault(name, rule, sorts)
        if fault:
            raise mistake(d.file, entry.source["parts"].lines[name], f'rule {d.id} has a part "{name}" {fault}')
    if adrift := _adrift(rule):
        message = f'rule {d.id} has a part "{adrift}" that nothing places. Give it "at", or a relation to the others.'
        raise mistake(d.file, entry.source["parts"].lines[adrift], message)
    curves = sum(2 if sorts[part.label] is Sort.JUNCTION else 1 for part in rule.parts.values())
    if curves > MAX_CURVES:
        message = f"has {curves} curves, a junction counting as two. Describe it with at most {MAX_CURVES}."
        raise mistake(d.file, d.line, f"rule {d.id} {message}")
    for key, fault in _key_faults(d, rule).items():
        raise mistake(d.file, entry.source.lines[key], f"rule {d.id} {fault}")


def check_nesting(entries: Sequence[Entry], sorts: Sorts) -> None:
    """Strings are made of symbols, so no symbol can be made of strings, at any depth."""
    declared = [entry.declared for entry in entries]
    holders = [d for d in declared if isinstance(d.rule, Layout) and not d.rule.fused_as(d.label, sorts)]
    for d in (d for d in holders if sorts[d.label] is Sort.SYMBOL):
        below = parts_below(d.rule.takes(sorts), holders)
        if held := sorted(label for label in below if sorts[label] in WRITING):
            message = f'reads as text and holds "{held[0]}", which is text already. Give it a name, and no "reads".'
            raise mistake(d.file, d.line, f"rule {d.id} {message}")


def is_readable(text: str) -> bool:
    """Whether a rule may give it as its `reads`. Emoji and some scripts hold a joiner, which prints nothing."""
    return 0 < len(text) <= MAX_READS and text.replace("\N{ZERO WIDTH JOINER}", "").isprintable()


def _key_faults(d: Declared, rule: Layout) -> dict[str, str]:
    faults = {}
    if rule.reads is not None and not is_readable(rule.reads):
        faults["reads"] = f'has a wrong "reads": it takes 1 to {MAX_READS} printable characters.'
    if rule.reads and " " in rule.reads:
        faults["reads"] = 'has a space in "reads". Spaces come from the gaps between words, so leave it out.'
    if rule.band and not rule.text(d.label):
        faults["band"] = 'has a "band", which places a mark in a line of text, and reads as no text. Add "reads".'
    if rule.turns and not any(part.at for part in rule.parts.values()):
        faults["turns"] = 'has "turns", and no drawing to turn. Give its parts "at", or remove it.'
    return faults


def _label_fault(part: Part, sorts: Sorts) -> str | None:
    if not part.labels:
        return 'with nothing in "is". Give it a label.'
    for label in part.labels:
        if sorts[label] not in STROKES | _BOXED:
            usable = ", ".join(label for label, sort in reversed(list(sorts.items())) if sort in STROKES)
            return f'that is "{label}", which a layout cannot place. Choose from {usable}, or a layout or a word.'
        if sorts[label] in STROKES and len(part.labels) > 1:
            return f'with "{label}" in a choice. A choice takes layouts and words only, so write a rule for each.'
    return None


def _place_fault(part: Part, makers: dict[str, Rule], sorts: Sorts) -> str | None:
    match sorts[part.label], makers.get(part.label):
        case Sort.DOT, _:
            counts, needs = [0, 1], "one point"
        case Sort.LINE, _:
            counts, needs = [0, 2], "two points: its start and end"
        case Sort.ARC, _:
            counts, needs = [0, 3], "three points: its start, middle and end"
        case _, Meet(touch=("end", "end")):
            counts, needs = [3, 4], "three points (end, corner, end), or both ends of each line"
        case _, Meet():
            counts, needs = [4], "four points: both ends of the first line, then of the second"
        case _:
            counts, needs = [0, 2], "two points: the top left and bottom right of its box"
    if len(part.at) not in counts:
        return f'with {len(part.at)} in "at", and "{part.label}" takes {needs}.'
    if len(part.at) > 1 and len(set(part.at)) == 1:
        return "of no length. Move its points apart."
    xs, ys = [x for x, _ in part.at], [y for _, y in part.at]
    if sorts[part.label] in _BOXED and (xs != sorted(xs) or ys != sorted(ys)):
        return "whose box is inside out. Give its top left and then its bottom right, with y growing downward."
    for way, places in {"across": xs, "down": ys}.items():
        if part.stretch in (way, "both") and len(set(places)) < 2:
            return f'that stretches {way}, and has no extent that way in "at". Change "stretch", or remove it.'
    return None


def _relation_fault(name: str, rule: Layout, sorts: Sorts) -> str | None:
    part = rule.parts[name]
    for relation, other in part.relations.items():
        if other == name or other not in rule.parts:
            others = [key for key in rule.parts if key != name]
            return f'whose "{relation}" names "{other}", which is no other part of it.{did_you_mean(other, others)}'
        if relation.startswith("points") and any(sorts[one] in {Sort.DOT, *WRITING} for one in part.labels):
            return f'with "{relation}", and only a line, an arc, a junction or a layout has a direction.'
        if relation == "contains" and sorts[part.label] in (Sort.DOT, Sort.LINE):
            return f'with "contains", and "{part.label}" has no inside.'
    return None


def _adrift(rule: Layout) -> str | None:
    """A part that neither the drawing nor a chain of relations ties to the others."""
    tied = {name for name, part in rule.parts.items() if part.at}
    pairs = [{name, other} for name, part in rule.parts.items() for other in part.relations.values()]
    tied = tied or next(iter(pairs), set())
    for _ in pairs:
        tied = tied.union(*(pair for pair in pairs if pair & tied))
    return next((name for name in rule.parts if name not in tied), None)
