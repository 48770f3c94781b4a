"""One YAML file of a grammar, checked against the schema. Includes are left to loading.py."""

import re
from dataclasses import dataclass
from math import isfinite
from pathlib import Path
from typing import Any, TypeVar, get_args

import msgspec
from msgspec.structs import astuple, fields

from hwrec.grammar.grammar import Declared
from hwrec.grammar.hints import did_you_mean, mistake
from hwrec.grammar.lattice_schema import LATTICE_RULES
from hwrec.grammar.schema import HANDWRITING_RULES, Layout, Part, Positive, Rule, Strict, Terms
from hwrec.grammar.yaml_tree import Keyed, Listed, read_yaml

FORMAT = 1
BINDINGS: dict[str, type[Rule]] = {str(kind.__struct_config__.tag): kind for kind in HANDWRITING_RULES + LATTICE_RULES}
S = TypeVar("S", bound=Strict)

_PLAIN_WORDS = {"float": "a number", "int": "a whole number", "str": "a word", "array": "a list", "object": "a mapping"}


class Primitive(Strict):
    label: str
    bits: Positive | None = None  # a lattice grammar's cost follows from its grid


class Header(Strict):
    format: int = FORMAT
    include: str | tuple[str, ...] = ()
    variants: str | tuple[str, ...] = ()
    without: str | tuple[str, ...] = ()
    fitted: str | None = None
    rival: str | None = None
    primitive: Any = None
    terms: Any = None
    rules: Any = None


@dataclass(frozen=True, slots=True)
class Entry:
    """A declared rule with its source, for the lines of its parts."""

    declared: Declared
    source: Keyed


class GrammarFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.root = root = read_yaml(path)
        if not isinstance(root, Keyed):
            raise mistake(path, 1, 'a grammar is a mapping, with keys such as "include" and "rules".')
        if root.get("format", str(FORMAT)) != str(FORMAT):
            message = f"this is format {root['format']}, and this hwrec reads format {FORMAT}. Upgrade hwrec."
            raise mistake(path, root.lines["format"], message)
        # A key with nothing after it, as when its entries are commented out, says nothing.
        for key in [key for key in Header.__struct_fields__ if root.get(key) == ""]:
            del root[key]
        self.fitted = self._convert(root, Header, "the grammar", 1).fitted
        self.primitive = self._section("primitive", Primitive)
        terms = self._section("terms", Terms)
        self.terms = {key: getattr(terms, key) for key in root.get("terms", ())}

    def names(self, key: str) -> list[tuple[str, int]]:
        """The items of `include`, `variants`, `without` or `rival`, with their lines."""
        items = self.root.get(key)
        if isinstance(items, Listed):
            return list(zip(items, items.lines, strict=True))
        return [(items, self.root.lines[key])] if items else []

    def entries(self, is_variant: bool) -> list[Entry]:
        if "rules" not in self.root:
            return []
        by_label = self.root["rules"]
        if not isinstance(by_label, Keyed):
            raise mistake(self.path, self.root.lines["rules"], '"rules" maps each label to a list of its rules.')
        entries: dict[str, Entry] = {}
        for label, sources in by_label.items():
            if not isinstance(sources, Listed) or not sources:
                message = f'"{label}" needs a list of rules, each starting with "- name:".'
                raise mistake(self.path, by_label.lines[label], message)
            for source, line in zip(sources, sources.lines, strict=True):
                declared = Declared(label, self._rule(label, source, line), self.path, line, is_variant)
                if twin := entries.get(declared.id):
                    message = f"rule {declared.id} is already on line {twin.declared.line}. Rename one."
                    raise mistake(self.path, line, message)
                entries[declared.id] = Entry(declared, source)
        return list(entries.values())

    def _section(self, key: str, kind: type[S]) -> S | None:
        return self._convert(self.root[key], kind, f'"{key}"', self.root.lines[key]) if key in self.root else None

    def _rule(self, label: str, source: Any, line: int) -> Rule:
        if not isinstance(source, Keyed):
            raise mistake(self.path, line, f'a rule of "{label}" is a mapping with a name, a binding and parts.')
        what = f"rule {label}/{source['name']}" if "name" in source else f'a rule of "{label}"'
        if "binding" not in source:
            raise mistake(self.path, line, f'{what} has no "binding". For a symbol, add "binding: layout".')
        binding = str(source["binding"])
        if binding not in BINDINGS:
            message = f'{what} has the unknown binding "{binding}".{did_you_mean(binding, BINDINGS)}'
            raise mistake(self.path, source.lines["binding"], message)
        return self._convert(source, BINDINGS[binding], what, line)

    def _convert(self, source: Any, kind: type[S], what: str, line: int) -> S:
        try:
            value = msgspec.convert(source, kind, strict=False)
        except msgspec.ValidationError as error:
            problem = str(error)
        else:
            if _is_finite(value):
                return value
            where = next(f.encode_name for f in fields(kind) if not _is_finite(getattr(value, f.name)))
            problem = f"Expected finite numbers - at `$.{where}`"
        # msgspec's path does not name the key of a mapping, so look for the part at fault.
        if kind is Layout and isinstance(parts := source.get("parts"), Keyed):
            for name, part in parts.items():
                self._convert(part, Part, f'part "{name}" of {what}', parts.lines[name])
        key, message = _explain(problem, source, kind)
        raise mistake(self.path, source.lines[key] if key else line, f"{what} {message}")


def _is_finite(value: Any) -> bool:
    if isinstance(value, float):
        return isfinite(value)
    if isinstance(value, list | tuple):
        return all(map(_is_finite, value))
    if isinstance(value, dict):
        return all(map(_is_finite, value.values()))
    return not isinstance(value, Strict) or _is_finite(astuple(value))


def _explain(problem: str, source: Any, kind: type[Strict]) -> tuple[str | None, str]:
    """The key at fault, if one is, and msgspec's complaint in the words of someone who writes YAML."""
    types = {field.encode_name: field.type for field in fields(kind)}
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        return unknown[1], f'has the unknown key "{unknown[1]}".{did_you_mean(unknown[1], types)}'
    if missing := re.fullmatch(r"Object missing required field `(.*)`", problem):
        return None, f'has no "{missing[1]}". Add it.'
    cause, _, path = problem.partition(" - at `")
    key = next(iter(re.findall(r"\$\.(\w+)", path)), None)
    if key and (word := re.fullmatch(r"Invalid enum value '(.*)'", cause)):
        return key, f'has "{word[1]}" in "{key}".{did_you_mean(word[1], _literals(types[key]))}'
    found = source[key] if key else source
    for index in re.findall(r"\[(\d+)\]", path) if "[...]" not in path else ():
        found = found[int(index)]
    cause = cause.replace(" | null", "")
    if isinstance(found, str):
        cause = re.sub(r"(, got `str`)?$", lambda _: f', got "{found}"', cause, count=1)
    cause = re.sub(r"`([\w |]+)`", lambda m: " or ".join(_PLAIN_WORDS.get(t, t) for t in m[1].split(" | ")), cause)
    fault = f'has a wrong "{key}"' if key else "is wrong"
    return key, f"{fault}: {cause[0].lower()}{cause[1:]}."


def _literals(annotation: Any) -> list[str]:
    if isinstance(annotation, str):
        return [annotation]
    return [word for argument in get_args(annotation) for word in _literals(argument)]
