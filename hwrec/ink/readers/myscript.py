"""MyScript's JIIX exports and batch requests, whose strokes lie in nested items."""

from collections.abc import Iterator
from typing import Any

from hwrec.errors import InkError
from hwrec.ink.limits import check_nesting
from hwrec.ink.readers.native import Drawing, text_of
from hwrec.ink.readers.stroke_objects import ink_from_any_strokes

KEYS = ("expressions", "words", "chars", "items", "elements", "strokeGroups")


def drawings(record: Any) -> Iterator[Drawing]:
    # A stroke is listed again under each word and character that it is part of; ids alone can repeat.
    strokes = {repr([stroke.get(key) for key in ("id", "X", "Y", "x", "y")]): stroke for stroke in _strokes(record, 0)}
    if not strokes:
        raise InkError("no strokes in it; export JIIX with export.jiix.strokes set to true")
    label = text_of(record.get("label")) if isinstance(record, dict) else None
    yield ink_from_any_strokes(list(strokes.values())), {"label": label}


def _strokes(node: Any, depth: int) -> Iterator[dict[str, Any]]:
    check_nesting(depth)
    if isinstance(node, dict):
        if isinstance(node.get("X", node.get("x")), list):
            yield node
            return
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _strokes(child, depth + 1)
