"""What the binding functions of a lattice grammar need of their rules."""

from collections.abc import Sequence

from hwrec.grammar.grammar import Declared
from hwrec.grammar.hints import mistake
from hwrec.grammar.lattice_schema import LATTICE_RULES, Offset, Position, Row

LEAST_PRIOR = 1e-100  # products of two must not underflow


def check_lattice(declared: Sequence[Declared], primitive: str) -> None:
    """Passes a grammar that has no lattice rules."""
    on_lattice = [d for d in declared if isinstance(d.rule, LATTICE_RULES)]
    if not on_lattice:
        return
    first = on_lattice[0]
    if stranger := next((d for d in declared if not isinstance(d.rule, LATTICE_RULES)), None):
        message = f"rule {first.id} is for a lattice and {stranger.id} for handwriting. Put them in separate grammars."
        raise mistake(first.file, first.line, message)
    positions = [d for d in declared if isinstance(d.rule, Position)]
    if [d.label for d in positions] != [primitive]:
        d = positions[-1] if positions else first
        message = f'a lattice grammar has one rule with "binding: position", and its label is "{primitive}".'
        raise mistake(d.file, d.line, message)
    symbols = getattr(positions[0].rule, "symbols", None) or ""
    for d in declared:
        if fault := _fault(d, primitive, symbols):
            raise mistake(d.file, d.line, f"rule {d.id} {fault}")


def _fault(d: Declared, primitive: str, symbols: str) -> str | None:
    rule = d.rule
    if rule.prior < LEAST_PRIOR:
        return f"has a prior under {LEAST_PRIOR:g}. Raise it, or remove the rule."
    if isinstance(rule, Offset) and rule.by == (0, 0):
        return 'would bind a primitive to itself. Make "by" other than [0, 0].'
    if isinstance(rule, Row) and (word := next((word for word in rule.words if not set(word) <= set(symbols)), None)):
        return f'lists "{word}", which the "symbols" of "{primitive}" cannot spell. Add them, or respell it.'
    return None
