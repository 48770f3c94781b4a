"""Writes rules as YAML that a person can read and edit, and that loads back equal."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import msgspec
import yaml

from hwrec.grammar.grammar import Grammar
from hwrec.grammar.grammar_file import FORMAT, Primitive
from hwrec.grammar.locate import name_of
from hwrec.grammar.schema import Rule

_NEEDS_NO_QUOTES = re.compile(r"[^\W\d][\w./-]*")
_NO_FOLDING = 1 << 20  # a line width


def dump_rules(rules: Iterable[tuple[str, Rule]], **header: Any) -> str:
    """A whole grammar file. `header` holds its other keys, such as include=["writing"]; empty ones are left out."""
    by_label: dict[str, list[str]] = {}
    for label, rule in rules:
        by_label.setdefault(label, []).extend(_rule_lines(rule))
    lines = [f"{key}: {_flow(_plain(value))}" for key, value in {"format": FORMAT, **header}.items() if _plain(value)]
    lines += ["", "rules:" if by_label else "rules: {}"]
    for label, rule_lines in by_label.items():
        lines += [f"  {_flow(label)}:", *rule_lines, ""]
    return "\n".join(lines).rstrip() + "\n"


def dump_grammar(
    grammar: Grammar, include: Sequence[str] = (), variants: Sequence[str] = (), fitted: str | None = None
) -> str:
    """One file with the grammar's primitive, terms and rules. Its variants become rules like any other."""
    return dump_rules(
        ((d.label, d.rule) for d in grammar.declared),
        include=include,
        variants=variants,
        fitted=fitted,
        rival=grammar.rival and name_of(Path(grammar.rival.file)),
        primitive=Primitive(grammar.primitive, grammar.primitive_bits or None),
        # All of them, since an include may state another value for one that is at its default here.
        terms={name: value for name, value in msgspec.structs.asdict(grammar.terms).items() if value is not None},
    )


def _plain(value: Any) -> Any:
    return msgspec.to_builtins(value, enc_hook=lambda number: number.tolist())  # training computes in NumPy


def _rule_lines(rule: Rule) -> list[str]:
    values = _plain(rule)
    lines = [f"    - name: {_flow(values.pop('name'))}"]
    for key, value in values.items():
        if key == "parts" and isinstance(value, dict):
            lines += ["      parts:", *(f"        {_flow(name)}: {_flow(part)}" for name, part in value.items())]
        else:
            lines.append(f"      {key}: {_flow(value)}")
    return lines


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if not isinstance(value, str):
        return str(value + 0).removesuffix(".0")  # adding 0 turns -0.0 into 0.0
    if _NEEDS_NO_QUOTES.fullmatch(value):
        return value
    return yaml.safe_dump(value, default_style='"', allow_unicode=True, width=_NO_FOLDING).rstrip("\n")
