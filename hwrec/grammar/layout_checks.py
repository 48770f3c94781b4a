"""What the `layout` binding function accepts."""

from hwrec.grammar.grammar_file import Entry
from hwrec.grammar.hints import mistake
from hwrec.grammar.schema import CURVES, Layout, Meet, Part, Rule, Sort, Sorts

MAX_CURVES = 8  # matching a layout costs 2 ** curves


def check_layout(entry: Entry, makers: dict[str, Rule], sorts: Sorts) -> None:
    d, rule = entry.declared, entry.declared.rule
    assert isinstance(rule, Layout)
    if not rule.parts:
        raise mistake(d.file, d.line, f"rule {d.id} has no parts. Give it at least one.")
    if len(d.label) != 1:
        message = f"rule {d.id} is a layout, so its label is the text that it reads as. Make that one character."
        raise mistake(d.file, d.line, message)
    for name, part in rule.parts.items():
        if fault := _fault(part, makers, sorts):
            raise mistake(d.file, entry.source["parts"].lines[name], f'rule {d.id} has a part "{name}" {fault}')
    curves = sum(2 if sorts[part.label] is Sort.JUNCTION else 1 for part in rule.parts.values())
    if curves > MAX_CURVES:
        message = f"has {curves} curves, a junction counting as two. Describe it with at most {MAX_CURVES}."
        raise mistake(d.file, d.line, f"rule {d.id} {message}")


def _fault(part: Part, makers: dict[str, Rule], sorts: Sorts) -> str | None:
    match sorts[part.label], makers.get(part.label):
        case Sort.DOT, _:
            counts, needs = [1], "one point"
        case Sort.LINE, _:
            counts, needs = [2], "two points: its start and end"
        case Sort.ARC, _:
            counts, needs = [3], "three points: its start, middle and end"
        case _, Meet(touch=("end", "end")):
            counts, needs = [3, 4], "three points (end, corner, end), or both ends of each line"
        case _, Meet():
            counts, needs = [4], "four points: both ends of the first line, then of the second"
        case _:
            usable = [label for label, sort in reversed(list(sorts.items())) if sort in {*CURVES, Sort.JUNCTION}]
            return f'that is "{part.label}", which a layout cannot place. Choose from {", ".join(usable)}.'
    if len(part.at) not in counts:
        return f'with {len(part.at)} in "at", and "{part.label}" takes {needs}.'
    if len(part.at) > 1 and len(set(part.at)) == 1:
        return "of no length. Move its points apart."
    return None
