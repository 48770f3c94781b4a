"""Which points of which traces an InkML element shows. InkML, section 3.3."""

import re
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element

from hwrec.errors import InkError
from hwrec.ink.limits import MAX_POINTS, check_limit, check_nesting
from hwrec.ink.readers.inkml_context import Contexts
from hwrec.markup import quoted

TRACE_DATA = ("trace", "traceGroup", "traceView")
ALL_POINTS = range(MAX_POINTS + 1)
MAX_VIEWED_ELEMENTS = 1_000_000  # views can multiply traces as entities multiply text
_INDEX = re.compile(r"0*[1-9]\d{0,8}(:0*[1-9]\d{0,8}){0,99}")

Span = tuple[Element, range]  # a trace, and some of its points
_Bounds = tuple[list[int], list[int]]  # `from` and `to`, an index for each level; none is the start or the end


class Views:
    def __init__(self, contexts: Contexts) -> None:
        self._contexts = contexts
        self._members = cache(lambda parent: [child for child in parent if child.tag in TRACE_DATA])
        self._viewed = 0

    def spans(self, element: Element, selections: tuple[_Bounds, ...] = (), depth: int = 0) -> Iterator[Span]:
        """Each of `selections` counts within what the one before has selected."""
        check_nesting(depth)
        self._viewed += 1
        check_limit(self._viewed, MAX_VIEWED_ELEMENTS, "traces and groups shown by <traceView>")
        if element.tag == "traceView":
            selections = ((_index(element, "from"), _index(element, "to")), *selections)
            if (target := self._contexts.referred(element, "traceDataRef", *TRACE_DATA)) is not None:
                yield from self.spans(target, selections, depth + 1)
                return
        members = self._members(element)
        chosen, ends = ALL_POINTS if element.tag == "trace" else range(len(members)), []
        for first, last in filter(any, selections):
            chosen = chosen[first[0] - 1 if first else None : last[0] if last else None]
            ends.append((chosen, first[1:], last[1:]))
        if element.tag == "trace":
            yield element, chosen
            return
        for index in chosen:
            inner = [(first * (index == among[0]), last * (index == among[-1])) for among, first, last in ends]
            yield from self.spans(members[index], tuple(inner), depth + 1)


def _index(view: Element, name: str) -> list[int]:
    text = view.get(name, "").strip()
    if text and not _INDEX.fullmatch(text):
        raise InkError(f"a <traceView> has {name}={quoted(text)}; expected a count from 1, such as 3 or 2:14")
    return [int(part) for part in text.split(":") if part]
