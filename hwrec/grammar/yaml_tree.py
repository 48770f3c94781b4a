"""YAML as mappings, lists and strings that remember their lines.

Built from the parser's events, so no tag ever runs code. Every scalar stays a string, as labels such as 0, N and ON
must; the schema turns into numbers those that should be.
"""

import re
from pathlib import Path
from typing import Any

import yaml

from hwrec.errors import GrammarError
from hwrec.grammar.hints import mistake

MAX_DEPTH = 20  # a rule's points lie seven deep
MAX_ALIASED = 100_000  # values that aliases may repeat; a large alphabet has about 30,000 in all
_LOOSE_NUMBER = re.compile(r"[-+]?\.\d+|\+\d+\.?\d*|-?\d+\.")  # YAML's spellings that JSON, and so the schema, lacks


class Keyed(dict[str, Any]):
    __slots__ = ("lines",)
    lines: dict[str, int]


class Listed(list[Any]):
    __slots__ = ("lines",)
    lines: list[int]


def read_yaml(file: Path) -> Any:
    """The file's one document; None if it is empty."""
    try:
        source = file.read_bytes()
        return _Builder(file, yaml.CSafeLoader(source)).document()
    except OSError as error:
        raise GrammarError(f"{file}: {error.strerror}") from None
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        raise mistake(file, line, f"this is not UTF-8 text ({error.reason}). Save it as UTF-8.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        opened = f" {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
        fix = "Check the brackets, indent with spaces, and put a label that is punctuation in quotes."
        raise mistake(file, line, f"this is not YAML: {error.problem}{opened}. {fix}") from None


class _Builder:
    def __init__(self, file: Path, parser: Any) -> None:
        self.file = file
        self.next_event = parser.get_event
        self.anchors: dict[str, tuple[Any, int]] = {}  # the value, and how many values it unfolds to
        self.written = 0
        self.aliased = 0

    def document(self) -> Any:
        self.next_event()
        if type(self.next_event()) is yaml.StreamEndEvent:
            return None
        root = self.value(self.next_event(), 0)
        self.next_event()
        if type(event := self.next_event()) is not yaml.StreamEndEvent:
            raise self.refuse(event, "a second document starts here. Put it in its own file and include that.")
        return root

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event)
        if event.tag is not None:
            raise self.refuse(event, f'a grammar has no use for the tag "{event.tag}". Remove it, or put it in quotes.')
        before = self.written + self.aliased
        self.written += 1
        value: Any
        if kind is yaml.ScalarEvent:
            value = event.value
            if not event.style and _LOOSE_NUMBER.fullmatch(value):
                value = str(float(value))
        elif depth > MAX_DEPTH:
            raise self.refuse(event, f"this is nested more than {MAX_DEPTH} deep. Check the brackets.")
        else:
            value = self.listed(depth + 1) if kind is yaml.SequenceStartEvent else self.keyed(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.written + self.aliased - before
        return value

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.refuse(event, f"*{event.anchor} needs a finished &{event.anchor} before it.")
        value, size = self.anchors[event.anchor]
        self.aliased += size
        if self.aliased > MAX_ALIASED:
            raise self.refuse(event, f"aliases repeat more than {MAX_ALIASED:,} values. Use fewer of them.")
        return value

    def listed(self, depth: int) -> Listed:
        items = Listed()
        items.lines = []
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.lines.append(event.start_mark.line + 1)
            items.append(self.value(event, depth))
        return items

    def keyed(self, depth: int) -> Keyed:
        items = Keyed()
        items.lines = {}
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key = self.value(event, depth)
            if not isinstance(key, str) or not key:
                raise self.refuse(event, "a key must be a word. Put a label that is punctuation in quotes.")
            if key in items:
                raise self.refuse(event, f'"{key}" is already on line {items.lines[key]}. Join the two or rename one.')
            items.lines[key] = event.start_mark.line + 1
            items[key] = self.value(self.next_event(), depth)
        if "<<" in items:
            self.merge(items)
        return items

    def merge(self, items: Keyed) -> None:
        merged, line = items.pop("<<"), items.lines.pop("<<")
        for other in merged if isinstance(merged, list) else [merged]:
            if not isinstance(other, Keyed):
                raise mistake(self.file, line, "<< takes the alias of a mapping, such as *line.")
            for key in other:
                items.setdefault(key, other[key])
                items.lines.setdefault(key, other.lines[key])

    def refuse(self, event: Any, message: str) -> GrammarError:
        return mistake(self.file, event.start_mark.line + 1, message)
