"""The `list` binding: items one under another, each led by a drawn marker or by a written one."""

import re
from bisect import bisect
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from hwrec.bindings.blocks.chart import Block, LinesBinding, PageChart
from hwrec.bindings.blocks.drawn import DrawnInk
from hwrec.bindings.blocks.lines import Line, chains, levels, links_down
from hwrec.engine.nodes import box_around
from hwrec.engine.objects import Candidate, Ref
from hwrec.grammar.schema import List

# In letter heights.
FARTHEST_MARKER = 3.5  # from its text
_HANGING = 0.4  # past its marker, where a further line of an item begins
_NESTING = 1.0  # past the marker of another item, where that of one under it stands

_BARE_NUMBER = re.compile(r"\d{1,2}(?= |$)")


class Item(NamedTuple):
    marker: DrawnInk | None
    leader: str  # as it is written, where there is no drawn marker
    lines: list[Line]
    level: int  # of nesting, from 0


@dataclass(eq=False)
class ItemList(Block):
    items: list[Item]


def leader_of(text: str, leaders: Sequence[str], missing: Container[int] = ()) -> str:
    """What a text begins with, of the shapes given. 3.5 and -8 are numbers, and begin with none.

    A number that is `missing` from those of the other items needs no point or bracket.
    """
    if (bare := _BARE_NUMBER.match(text)) and int(bare[0]) in missing:
        return bare[0]
    shape = re.sub(r"\d", "9", re.sub(r"[^\W\d]", "A", text[: max(map(len, leaders), default=0) + 1]))
    found = [one for one in leaders if shape.startswith(one) and shape[len(one) : len(one) + 1] in ("", " ", "A")]
    return text[: max(map(len, found), default=0)]


def numbers_of(leaders: Iterable[str]) -> set[int]:
    return {int(digits) for leader in leaders for digits in re.findall(r"\d+", leader)}


def missing_numbers(leaders: Iterable[str], texts: Iterable[str] = ()) -> set[int]:
    """Those that a list of some leaders lacks, down to 1; and those that count on from it at the start of `texts`."""
    numbers = numbers_of(leaders)
    bare, last = {int(found[0]) for text in texts if (found := _BARE_NUMBER.match(text))}, max(numbers, default=0)
    while numbers and last + 1 in bare:
        last += 1
    known = numbers | bare | {0}
    return {n for n in range(1, last + 1) if n - 1 in known and (n + 1 in known or n == last)} - numbers


def markers_of(lines: Sequence[Line], markers: Sequence[DrawnInk]) -> dict[Line, DrawnInk]:
    """Each marker leads the nearest line that begins to its right."""
    x, y, heights = np.reshape([(line.start.real, line.start.imag, line.height) for line in lines], (-1, 3)).T
    found = {}
    for marker in markers:
        _, top, right, bottom = marker.box
        gaps, rises = (x - right) / heights, abs(y - heights / 2 - (top + bottom) / 2) / heights
        near = np.flatnonzero((gaps > -_HANGING) & (gaps < FARTHEST_MARKER) & (rises < 1))
        if len(near):
            found[lines[near[(gaps + FARTHEST_MARKER * rises)[near].argmin()]]] = marker
    return found


class ComposeLists(LinesBinding[List]):
    def compose(self, chart: PageChart) -> Iterator[Block]:
        lines = self.free_lines(chart)
        drawn = [one for one in chart.drawings if one.node.label in self.labels]
        leaders = [leader_of(line.text, self.rule.leaders) for line in lines]
        if not drawn and not any(leaders):
            return
        missing = missing_numbers(leaders, (line.text for line in lines))
        lines = self._with_leaders_joined(lines, missing)
        markers = markers_of(lines, drawn)
        heads = {_led(line, markers[line]): markers[line] for line in markers}
        lines = [line for line in lines if line not in markers] + list(heads)
        links = links_down(lines, self.rule.reach, is_any_size=True)
        for chain in chains(lines, {line: link.below for line, link in links.items()}):
            items: list[Item] = []
            for line in chain:
                leader = "" if line in heads else leader_of(line.text, self.rule.leaders, missing)
                if line in heads or leader:
                    items.append(Item(heads.get(line), leader, [line], 0))
                elif items and (line.start - items[-1].lines[0].start).real > _HANGING * line.height:
                    items[-1].lines.append(line)
                elif items:
                    yield self._list_of(items)
                    items = []
            if items:
                yield self._list_of(items)

    def _with_leaders_joined(self, lines: list[Line], missing: set[int]) -> list[Line]:
        """A leader that stands far from its text was read by itself."""
        joined: list[Line] = []
        for level in levels(lines):
            for k, line in enumerate(level):
                before = joined[-1] if k else None
                if before and before.text == leader_of(before.text, self.rule.leaders, missing):
                    line = replace(
                        line,
                        rows=joined.pop().rows + line.rows,
                        start=complex(before.start.real, line.start.imag),
                        box=box_around([before.box, line.box]),
                        text=f"{before.text} {line.text}",
                        parts=[*before.parts, *line.parts],
                    )
                joined.append(line)
        return joined

    def _list_of(self, items: list[Item]) -> ItemList:
        stops: list[float] = []  # the left edges of the items that the last one is nested in, and its own
        for k, item in enumerate(items):
            left, height = item.lines[0].start.real, item.lines[0].height
            stops[bisect(stops, left - _NESTING * height) :] = [left]
            items[k] = item._replace(level=len(stops) - 1)
        lines = [line for item in items for line in item.lines]
        return ItemList(self.declared, self.stacked(self.rule.distribution, list(pairwise(lines))), lines, items)


def _led(line: Line, marker: DrawnInk) -> Line:
    """The line from where its marker begins."""
    part = Candidate(0, marker.node.energy, 1.0, Ref(marker, 0))
    start, box = complex(marker.box[0], line.start.imag), (marker.box[0], *line.box[1:])
    return replace(line, start=start, box=box, parts=[part, *line.parts])
