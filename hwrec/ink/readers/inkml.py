"""InkML, as Office, OneNote, CROHME and `hwrec convert` write it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from hwrec.errors import InkError
from hwrec.ink.build import Pair, coordinate, ink_from_pairs
from hwrec.ink.limits import check_nesting, check_point_count
from hwrec.ink.places import placed, within
from hwrec.ink.readers.inkml_trace import trace_points
from hwrec.ink.readers.own_notes import noted_sample
from hwrec.ink.sample import Failure, Ink, Sample
from hwrec.ink.source import Source
from hwrec.ink.xml_tree import expect_root
from hwrec.markup import quoted

_MILLIMETRES = {"m": 1000.0, "cm": 10.0, "mm": 1.0, "in": 25.4, "pt": 25.4 / 72, "himetric": 0.01}
_LABELS = ("truth", "transcription", "label")


def read(source: Source) -> Iterator[Sample | Failure]:
    root = expect_root(source.xml, "ink")
    document = _Document(root)
    groups = [group for group in root.findall("traceGroup") if "id" in _notes(group)]
    if not groups or root.find("trace") is not None:
        yield noted_sample(source, document.ink(root), None, _foreign_notes(root))
        return
    for number, group in enumerate(groups, 1):
        notes = _notes(group)
        if "truth" in notes:
            notes["label"] = notes["truth"]
        try:
            yield noted_sample(source, document.ink(group), number, notes)
        except InkError as error:
            yield source.failure(placed(f"sample {number}", error), number, notes["id"])


def _notes(element: Element) -> dict[str, str]:
    return {note.get("type", ""): note.text or "" for note in element.findall("annotation")}


def _foreign_notes(root: Element) -> dict[str, str]:
    notes = {name: text.strip() for name, text in _notes(root).items()}
    if label := next((notes[name] for name in _LABELS if name in notes), None):
        is_latex = len(label) > 2 and label[0] == label[-1] == "$"  # as in CROHME
        notes["label"] = label[1:-1].strip() if is_latex else label
    return notes


@dataclass(frozen=True)
class _Context:
    trace_format: Element | None = None
    ink_source: Element | None = None
    brush: Element | None = None


class _Document:
    def __init__(self, root: Element) -> None:
        self._by_id = {element.get("id"): element for element in root.iter() if "id" in element.attrib}
        self._contexts: dict[Element, _Context] = {}
        self._unit: float | None = None  # millimetres in one unit of the first X channel that says
        self._assign_contexts(root, _Context())

    def ink(self, parent: Element) -> Ink:
        strokes: list[list[Pair]] = []
        stroke_of: dict[str | None, list[Pair]] = {}
        traces = [(number, trace) for number, trace in enumerate(parent.iter("trace"), 1) if self._is_ink(trace)]
        check_point_count(sum((trace.text or "").count(",") + 1 for _, trace in traces))
        for number, trace in traces:
            with within(f"trace {number}"):
                points = self._points(trace, self._contexts[trace])
            if strokes and trace.get("continuation") in ("middle", "end"):
                stroke = stroke_of.get(trace.get("priorRef", "").lstrip("#"), strokes[-1])
                stroke += points
            else:
                strokes.append(stroke := points)
            stroke_of[trace.get("id")] = stroke
        return ink_from_pairs(strokes)

    def _is_ink(self, trace: Element) -> bool:
        return trace in self._contexts and trace.get("type") != "penUp" and _is_pen(self._contexts[trace].brush)

    def _assign_contexts(self, parent: Element, context: _Context) -> None:
        """Visits what is drawn, in order: not `definitions`, and not views, which only refer to traces."""
        for element in parent:
            if element.tag == "traceFormat":
                context = replace(context, trace_format=element)
            elif element.tag == "context":
                context = self._applied(element, context)
            elif element.tag == "traceGroup":
                self._assign_contexts(element, self._applied(element, context))
            elif element.tag == "trace":
                self._contexts[element] = self._applied(element, context)

    def _applied(self, element: Element, context: _Context, depth: int = 0) -> _Context:
        """`context` after what `element` holds or refers to."""
        check_nesting(depth)
        if element.get("contextRef") == "#DefaultContext":
            context = _Context()
        elif (base := self._referred(element, "context")) is not None:
            context = self._applied(base, _Context(brush=context.brush), depth + 1)
        if (ink_source := self._part(element, "inkSource")) is not None:
            context = replace(context, ink_source=ink_source, trace_format=ink_source.find("traceFormat"))
        if (trace_format := self._part(element, "traceFormat")) is not None:
            context = replace(context, trace_format=trace_format)
        if (brush := self._part(element, "brush")) is not None:
            context = replace(context, brush=brush)
        return context

    def _part(self, element: Element, tag: str) -> Element | None:
        held = element.find(tag) if element.tag == "context" else None
        return self._referred(element, tag) if held is None else held

    def _referred(self, element: Element, tag: str) -> Element | None:
        return self._by_id.get(element.get(f"{tag}Ref", "").lstrip("#") or None)

    def _points(self, trace: Element, context: _Context) -> list[Pair]:
        if context.trace_format is None:
            return trace_points(trace.text or "", 0, 1)
        channels = context.trace_format.findall("channel")
        names = [channel.get("name", "").upper() for channel in channels]
        if "X" not in names or "Y" not in names:
            raise InkError(f"expected channels X and Y, found {quoted(' '.join(names))}")
        x_index, y_index = names.index("X"), names.index("Y")
        x_scale, y_scale = self._scale(channels[x_index], context), self._scale(channels[y_index], context)
        return [(x * x_scale, y * y_scale) for x, y in trace_points(trace.text or "", x_index, y_index)]

    def _scale(self, channel: Element, context: _Context) -> float:
        """Brings a channel to the document's one unit, so that letters keep their proportions."""
        sign = -1.0 if channel.get("orientation") == "-ve" else 1.0
        for fact in () if context.ink_source is None else context.ink_source.iter("channelProperty"):
            if fact.get("name") == "resolution" and fact.get("channel") == channel.get("name"):
                resolution = coordinate(fact.get("value"), "the resolution")
                if resolution > 0:
                    unit = _MILLIMETRES.get(fact.get("units", "").removeprefix("1/"), 1.0) / resolution
                    self._unit = self._unit or unit
                    return sign * unit / self._unit
        return sign


def _is_pen(brush: Element | None) -> bool:
    """Office marks a highlighter by transparency, or by the way it is blended."""
    facts = {} if brush is None else {fact.get("name"): fact.get("value", "") for fact in brush}
    return not facts.get("transparency", "").strip("0. ") and facts.get("rasterOp") != "maskPen"
