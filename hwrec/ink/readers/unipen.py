"""UNIPEN. Each segment of one level is a sample; y grows upward in the file and is turned downward."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.build import coordinate, ink_from_strokes, split_words, table_from_words
from hwrec.ink.limits import check_point_count
from hwrec.ink.places import within
from hwrec.ink.readers.unipen_statements import Statement, Statements
from hwrec.ink.sample import Failure, Ink, Sample
from hwrec.ink.source import Source
from hwrec.markup import quoted

_USUAL_HIERARCHY = ["DOCUMENT", "PAGE", "TEXT", "PARAGRAPH", "SENTENCE", "LINE", "WORD", "CHARACTER", "STROKE"]
_RANGE = re.compile(r"(\d{1,9})(?::(\d{1,9}))?(?:-(\d{1,9})(?::(\d{1,9}))?)?")
_LABEL = re.compile(r'"((?:[^"\\]|\\.)*+)"', re.DOTALL)
_RESOLUTION = re.compile("([XY])_POINTS_PER_(INCH|MM)")
_IN_AN_INCH = {"INCH": 1.0, "MM": 25.4}
_ESCAPES = {"n": "\n", "t": "\t"}


@dataclass
class _Component:
    points: Floats
    is_down: bool
    writer: str | None


@dataclass
class _Segment:
    level: str
    delineation: str
    label: str | None
    place: str
    components: list[_Component]  # of its set; those that follow the segment are added later
    first: int  # without a delineation, a segment runs from here to the next of its level
    end: int | None = None

    def ink(self) -> Ink:
        strokes, count = [], 0
        for component, points in self._pieces():
            if component.is_down:
                strokes.append(points)
                check_point_count(count := count + len(points))
        return ink_from_strokes(strokes)

    def writer(self) -> str | None:
        found = _RANGE.match(self.delineation)
        first = int(found[1]) if found else self.first
        return self.components[first].writer if first < len(self.components) else None

    def _pieces(self) -> Iterator[tuple[_Component, Floats]]:
        if self.delineation == "?":
            yield from ((component, component.points) for component in self.components[self.first : self.end])
            return
        for text in filter(None, self.delineation.split(",")):
            found = _RANGE.fullmatch(text)
            if not found:
                raise InkError(f"expected a range such as 0-3 or 2:10-4:5, found {quoted(text)}")
            first, last = int(found[1]), int(found[3] or found[1])
            last_point = found[4] if found[3] else found[2]
            if not first <= last < len(self.components):
                raise InkError(f"the segment covers {text}, but its set has {len(self.components)} components")
            for index in range(first, last + 1):
                start = int(found[2] or 0) if index == first else 0
                end = int(last_point) + 1 if index == last and last_point else None
                yield self.components[index], self.components[index].points[start:end]


@dataclass
class _Contents:
    segments: list[_Segment] = field(default_factory=list)
    sets: list[list[_Component]] = field(default_factory=lambda: [[]])
    declared: dict[str, list[str]] = field(default_factory=dict)  # the words of the latest statement of each kind
    resolutions: dict[str, float] = field(default_factory=dict)  # points in an inch, by axis
    _latest: dict[str, _Segment] = field(default_factory=dict)

    def add(self, statement: Statement) -> None:
        if statement.keyword in ("PEN_DOWN", "PEN_UP"):
            if statement.text.strip():  # empty components are not counted
                writer = " ".join(self.declared.get("WRITER_ID", [])) or None
                self.sets[-1].append(_Component(self._points(statement.text), statement.keyword == "PEN_DOWN", writer))
        elif statement.keyword == "SEGMENT":
            self._add_segment(statement)
        elif statement.keyword == "START_SET":
            self.sets.append([])
            self._latest.clear()
        elif stated := _RESOLUTION.fullmatch(statement.keyword):
            words = statement.text.split(maxsplit=1)
            if words and words[0] != "?":
                self.resolutions[stated[1]] = coordinate(words[0], "the resolution") * _IN_AN_INCH[stated[2]]
        else:
            self.declared[statement.keyword] = statement.text.split(maxsplit=100)

    def _add_segment(self, statement: Statement) -> None:
        words = re.sub(r", +", ",", statement.text.partition('"')[0]).split()
        if not words:
            raise InkError(".SEGMENT names no level")
        found = _LABEL.match(statement.text, max(statement.text.find('"'), 0))
        label = re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), found[1]) if found else None
        level, components = words[0].upper(), self.sets[-1]
        delineation = words[1] if len(words) > 1 and not words[1].isalpha() else "?"
        if level in self._latest:
            self._latest[level].end = len(components)
        self._latest[level] = _Segment(level, delineation, label, statement.place, components, len(components))
        self.segments.append(self._latest[level])

    def _points(self, text: str) -> Floats:
        names = self.declared.get("COORD")
        if names and not {"X", "Y"} <= set(names):
            raise InkError(f".COORD is {quoted(' '.join(names))}, without X and Y")
        width = len(names) if names else max(2, len(split_words(text.strip().partition("\n")[0])))
        table = table_from_words(split_words(text), width)
        x, y = (table[:, names.index(axis) if names else index] for index, axis in enumerate("XY"))
        return np.column_stack([x, 0.0 - y * self._aspect()])

    def _aspect(self) -> float:
        x, y = self.resolutions.get("X", 0.0), self.resolutions.get("Y", 0.0)
        return x / y if min(x, y) > 0 else 1.0


def read(source: Source) -> Iterator[Sample | Failure]:
    contents = _Contents()
    for statement in Statements(source):
        with within(statement.place):
            contents.add(statement)
    segments = contents.segments
    if not segments:
        filled = [components for components in contents.sets if components] or [[]]
        segments = [_Segment("", "?", None, f"set {n}", components, 0) for n, components in enumerate(filled, 1)]
    else:
        level = _chosen_level(contents, source.level)
        segments = [segment for segment in segments if segment.level == level]
    for number, segment in enumerate(segments, 1):
        yield source.attempt(segment.place, segment.ink, number, label=segment.label, writer=segment.writer())


def _chosen_level(contents: _Contents, asked: str | None) -> str:
    """Levels nest, so reading more than one would count ink twice."""
    present = list(dict.fromkeys(segment.level for segment in contents.segments))
    if asked is None:
        order = [*map(str.upper, contents.declared.get("HIERARCHY", [])), *_USUAL_HIERARCHY, *present]
        return min(present, key=order.index)
    if asked.upper() not in present:
        raise InkError(f"no segments of level {quoted(asked)}; --level can be {', '.join(present)}")
    return asked.upper()
