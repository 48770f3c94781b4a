"""Reads a form's YAML file, and says on which line it is wrong."""

import math
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from hwrec.engine.nodes import Box
from hwrec.errors import GrammarError, OptionError
from hwrec.forms.choices import Choices, entries_of
from hwrec.forms.moments import regex_of_format
from hwrec.grammar.hints import did_you_mean, mistake
from hwrec.grammar.yaml_tree import Keyed, read_yaml
from hwrec.language.word_list import list_text
from hwrec.markup import quoted

MOST_FIELDS = 2000
TICK = "tick"
DETAILS = ("confidence", "status", "reason")  # each field has a column for these, beside that of its text

_HERE = Path(__file__).parent
_KEYS = ("box", "type", "format", "regex", "pattern", "lexicon", "alphabet", "required")
_SYNONYMS = {
    **dict.fromkeys(("checkbox", "check", "bool", "boolean"), TICK),
    **dict.fromkeys(("int", "integer", "float", "decimal", "amount", "digits"), "number"),
    **dict.fromkeys(("string", "str"), "text"),
    **dict.fromkeys(("words", "list", "choices", "options", "values"), "lexicon"),
    **dict.fromkeys(("rect", "area", "bbox", "position"), "box"),
    "tel": "phone",
}
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_SHARED_AREA = 0.5  # of the larger of two boxes, from which they are one by mistake


@dataclass(slots=True)
class Blank:
    """A place on the form that is to be filled in."""

    name: str
    box: Box
    type: str
    wanted: str  # what it holds, in words
    options: dict[str, Any]  # for the recognizer
    line: int  # of the key that gives those
    type_regex: str | None = None  # where a narrower constraint guides the search
    choices: Choices | None = None
    is_required: bool = False
    is_constrained: bool = False  # by more than its type


@dataclass(slots=True)
class Form:
    path: Path
    blanks: list[Blank] = field(default_factory=list)
    ignored: list[Box] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)  # its word lists


def read_form(path: Path) -> Form:
    """Raises GrammarError."""
    return _Reader(path).form()


@cache
def _types() -> dict[str, Any]:
    return read_yaml(_HERE / "types.yaml")


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path, self.lists = path, dict[Path, Choices]()

    def form(self) -> Form:
        root, example = read_yaml(self.path), "Write it as in `surname: {box: [40, 100, 420, 150], type: name}`."
        if not isinstance(root, Keyed) or not root:
            raise self.wrong(1, f"a form starts with `fields:`, and has a field on each line under it. {example}")
        if misplaced := next((name for name, one in root.items() if isinstance(one, Keyed) and "box" in one), None):
            raise self.wrong(root.lines[misplaced], f"the field {quoted(misplaced)} must be indented under `fields:`.")
        self.check_keys(root, ("fields", "ignore"), "a form")
        if not isinstance(fields := root.get("fields"), Keyed) or not fields:
            raise self.wrong(root.lines.get("fields", 1), f"`fields` must give each field by its name. {example}")
        if len(fields) > MOST_FIELDS:
            raise self.wrong(root.lines["fields"], f"a form may have at most {MOST_FIELDS:,} fields. Divide it.")
        form = Form(self.path)
        for name, keys in fields.items():
            if not isinstance(keys, Keyed):
                raise self.wrong(fields.lines[name], f"{quoted(name)} has no keys. {example}")
            form.blanks.append(self.blank(name, keys, fields.lines[name]))
            self.check_apart(form.blanks, fields)
        if not isinstance(ignored := root.get("ignore") or [], list):
            raise self.wrong(root.lines["ignore"], "`ignore` is a list of boxes, as in [[40, 500, 420, 580]].")
        is_one_box = bool(ignored) and isinstance(ignored[0], str)
        form.ignored = [self.box(box, root.lines["ignore"]) for box in ([ignored] if is_one_box else ignored)]
        form.files = list(self.lists)
        return form

    def blank(self, name: str, keys: Keyed, line: int) -> Blank:
        self.check_keys(keys, _KEYS, f"the field {quoted(name)}")
        if "box" not in keys:
            raise self.wrong(line, f"{quoted(name)} has no box. Add `box: [left, top, right, bottom]`.")
        for key in keys.keys() - {"box", "lexicon"}:
            if not isinstance(keys[key], str) or not keys[key]:
                raise self.wrong(keys.lines[key], f"the {key} of {quoted(name)} must be text. Put it in single quotes.")
        kind = keys.get("type", "text").lower()
        if kind not in _types():
            raise self.wrong(keys.lines["type"], f"there is no type {quoted(keys['type'])}.{_hint(kind, _types())}")
        if keys.get("required", "no").lower() not in _FLAGS:
            raise self.wrong(keys.lines["required"], f"`required` is {quoted(keys['required'])}. Write true or false.")
        blank = Blank(name, self.box(keys["box"], keys.lines["box"]), kind, f"a valid {kind}", {}, line)
        blank.is_required = _FLAGS[keys.get("required", "no").lower()]
        self.apply_type(blank, keys)
        self.apply_constraints(blank, keys)
        return blank

    def apply_type(self, blank: Blank, keys: Keyed) -> None:
        declared = _types()[blank.type]
        formats, regexes = declared.get("formats", []), [declared["regex"]] if "regex" in declared else []
        if "format" in keys:
            if not formats:
                raise self.wrong(
                    keys.lines["format"], "only a date or a time has a format. Add its `type`, or use `regex`."
                )
            formats, regexes, blank.wanted = [keys["format"]], [], f"{blank.wanted} as {keys['format']}"
        try:
            regexes += [regex_of_format(blank.type, format) for format in formats]
        except OptionError as error:
            raise self.wrong(keys.lines["format"], f"{error}.") from None
        blank.options["regex"] = "|".join(regexes) or None
        if "lexicon" in declared:
            blank.options["lexicon"] = str(_HERE / declared["lexicon"])

    def apply_constraints(self, blank: Blank, keys: Keyed) -> None:
        given = [key for key in keys if key in ("regex", "pattern", "lexicon", "alphabet")]
        if given and blank.type == TICK:
            raise self.wrong(keys.lines[given[0]], f"a tick has no {given[0]}. Remove it, or change the type.")
        if {"regex", "pattern"} <= keys.keys():
            raise self.wrong(keys.lines["pattern"], "a field has a regex or a pattern, not both. Remove one.")
        if {"regex", "pattern", "lexicon"} & keys.keys():
            blank.type_regex = blank.options.pop("regex")
        for key in given:
            blank.line, blank.is_constrained = keys.lines[key], True
            if key == "lexicon":
                blank.choices, blank.wanted = self.choices(keys[key], blank.line), "in the field's word list"
                blank.options |= {"lexicon": blank.choices.words, "strict_lexicon": True}
            else:
                blank.options[key] = keys[key]
                blank.wanted = blank.wanted if key == "alphabet" else f"a match for {quoted(keys[key])}"

    def choices(self, given: Any, line: int) -> Choices:
        if isinstance(given, list) and given and all(isinstance(entry, str) for entry in given):
            return Choices(given)
        if not isinstance(given, str) or not given:
            raise self.wrong(line, "a lexicon is the name of a file, or a list such as [YES, NO].")
        if (path := self.path.parent / given.replace("\\", "/")) not in self.lists:
            try:
                self.lists[path] = Choices(entries_of(list_text(path)))
            except GrammarError as error:
                beside = [one.name for one in path.parent.glob("*") if one != self.path]
                hint = "" if path.exists() else f" Paths are relative to the form.{did_you_mean(path.name, beside)}"
                raise self.wrong(line, f"{error}.{hint}") from None
            if not self.lists[path].words:
                raise self.wrong(line, f"{path} has no words. Put one entry on each line.")
        return self.lists[path]

    def box(self, given: Any, line: int) -> Box:
        try:
            x0, y0, x1, y1 = box = tuple(map(float, given if isinstance(given, list) else ()))
        except (TypeError, ValueError):
            raise self.wrong(line, "a box is four numbers in brackets: [left, top, right, bottom].") from None
        if not all(map(math.isfinite, box)):
            raise self.wrong(line, "a box's numbers must be finite. Give them in the ink's units.")
        if x1 <= x0 or y1 <= y0:
            sized = f" If the last two are its size, write [{x0:g}, {y0:g}, {x0 + x1:g}, {y0 + y1:g}]."
            cause = "a box is [left, top, right, bottom], with the lesser x and y first."
            raise self.wrong(line, cause + sized * (min(x1, y1) > 0))
        return x0, y0, x1, y1

    def check_apart(self, blanks: list[Blank], fields: Keyed) -> None:
        """The last from the others."""
        *others, last = blanks
        line, (x0, y0, x1, y1) = fields.lines[last.name], last.box
        stem, _, detail = last.name.rpartition("_")
        if detail in DETAILS and stem in fields:
            raise self.wrong(line, f"{quoted(last.name)} is the column for the {detail} of {quoted(stem)}. Rename it.")
        for other in others:
            left, top, right, bottom = other.box
            if left < x1 and x0 < right and top < y1 and y0 < bottom:
                shared = (min(x1, right) - max(x0, left)) * (min(y1, bottom) - max(y0, top))
                if shared > _SHARED_AREA * max((x1 - x0) * (y1 - y0), (right - left) * (bottom - top)):
                    cause = f"the box of {quoted(last.name)} lies on that of {quoted(other.name)}"
                    raise self.wrong(line, f"{cause} (line {fields.lines[other.name]}). Move one of them.")

    def check_keys(self, keys: Keyed, known: tuple[str, ...], owner: str) -> None:
        for key in keys:
            if key not in known:
                if ":" in key:
                    hint = " Put a space after the colon."
                elif keys[key] == "" and "regex" in keys:
                    hint = " A regex with a comma needs single quotes."
                else:
                    hint = _hint(key, known)
                raise self.wrong(keys.lines[key], f"{owner} has no key {quoted(key)}.{hint}")

    def wrong(self, line: int, message: str) -> GrammarError:
        return mistake(self.path, line, message)


def _hint(word: str, known: Any) -> str:
    return did_you_mean(_SYNONYMS[word] if _SYNONYMS.get(word) in known else word, known)
