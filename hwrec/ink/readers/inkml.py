"""InkML, as the W3C defines it and as Office, OneNote, CROHME and `hwrec convert` write it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.limits import check_limit, check_point_count
from hwrec.ink.paint import visible_ink
from hwrec.ink.places import placed
from hwrec.ink.readers.inkml_context import Context, Contexts
from hwrec.ink.readers.inkml_trace import trace_values
from hwrec.ink.readers.inkml_views import ALL_POINTS, Span, Views
from hwrec.ink.readers.own_notes import noted_sample
from hwrec.ink.sample import Failure, Ink, Sample
from hwrec.ink.source import Source
from hwrec.ink.xml_tree import expect_root

MAX_VIEWED_POINTS = 10_000_000
_LABELS = ("truth", "transcription", "label")


def read(source: Source) -> Iterator[Sample | Failure]:
    root = expect_root(source.xml, "ink")
    document = _Document(root)
    groups = [group for group in root.findall("traceGroup") if "id" in _notes(group)]
    if not groups or root.find("trace") is not None:
        yield noted_sample(source, document.ink(root), None, document.notes(root))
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


def _foreign_notes(element: Element) -> dict[str, str]:
    notes = {name: text.strip() for name, text in _notes(element).items()}
    if label := next((notes[name] for name in _LABELS if name in notes), None):
        is_latex = len(label) > 2 and label[0] == label[-1] == "$"  # as in CROHME
        notes["label"] = label[1:-1].strip() if is_latex else label
    return notes


class _Document:
    def __init__(self, root: Element) -> None:
        self._contexts = Contexts(root)
        self._views = Views(self._contexts)
        self._context_of: dict[Element, Context] = {}
        self._read: set[Element] = set()
        self._reread = 0
        self._assign_contexts(root, Context())
        self._has_own_traces = next(_drawn(root, "trace"), None) is not None

    @np.errstate(all="ignore")
    def ink(self, parent: Element) -> Ink:
        shown = self._shown(parent)
        counts = {trace: (trace.text or "").count(",") + 1 for trace in shown}
        check_point_count(sum(counts.values()))
        self._reread += sum(count for trace, count in counts.items() if trace in self._read)
        self._read.update(counts)
        check_limit(self._reread, MAX_VIEWED_POINTS, "points that several samples share by <traceView>")
        strokes: list[list[Floats]] = []  # each in the pieces that continue it
        stroke_of: dict[str | None, list[Floats]] = {}
        brushes = []
        for number, (trace, spans) in enumerate(shown.items(), 1):
            try:
                runs = self._runs(trace, spans)
            except InkError as error:
                raise placed(f"trace {number}", error) from None
            for index, run in enumerate(runs):
                if strokes and not index and trace.get("continuation") in ("middle", "end"):
                    stroke = stroke_of.get(trace.get("priorRef", "").lstrip("#"), strokes[-1])
                else:
                    strokes.append(stroke := [])
                    brushes.append(self._context_of[trace].brush)
                stroke.append(run)
                stroke_of[trace.get("id")] = stroke
        ink = ink_from_strokes([np.concatenate(pieces) if len(pieces) > 1 else pieces[0] for pieces in strokes])
        pixel = self._contexts.pixel
        paints = {brush: self._contexts.paint(brush) for brush in set(brushes)}
        paints = {brush: paint._replace(width=paint.width * pixel) for brush, paint in paints.items()}
        return visible_ink(ink, [paints[brush] for brush in brushes], pixel=pixel)

    def notes(self, parent: Element) -> dict[str, str]:
        """Its own, else those of the groups that hold all its ink between them."""
        notes = _foreign_notes(parent)
        if "label" in notes or any(child.tag in ("trace", "traceView") for child in parent):
            return notes
        groups = [group for group in parent.findall("traceGroup") if self._holds_ink(group)]
        inner = [self.notes(group) for group in groups]
        if len(inner) == 1:
            return {name: inner[0][name] for name in ("label", "writer") if name in inner[0]} | notes
        if inner and all(labels := [each.get("label", "") for each in inner]):
            notes["label"] = ("" if max(map(len, labels)) == 1 else " ").join(labels)
        return notes

    def _holds_ink(self, group: Element) -> bool:
        return next(_drawn(group, "trace" if self._has_own_traces else "traceView"), None) is not None

    def _assign_contexts(self, parent: Element, context: Context) -> None:
        for element in parent:
            if element.tag == "trace":
                self._context_of[element] = self._contexts.inside(element, context)
            elif element.tag in ("traceGroup", "traceView"):
                self._assign_contexts(element, self._contexts.inside(element, context))
            elif element.tag == "definitions":
                self._assign_contexts(element, Context(trace_format=context.trace_format))
            elif element.tag == "context" and parent.tag != "definitions":
                context = self._contexts.resolved(element, context)
            elif element.tag == "traceFormat" and parent.tag != "definitions":
                context = replace(context, trace_format=element)

    def _shown(self, parent: Element) -> dict[Element, list[range]]:
        """Its traces, and those that it views. Views label ink that is already there as often as they show new ink."""
        shown: defaultdict[Element, list[range]] = defaultdict(list)
        for element in _drawn(parent, "trace", "traceView"):
            for trace, span in [(element, ALL_POINTS)] if element.tag == "trace" else self._viewed(element):
                if trace in self._context_of and trace.get("type") != "penUp":
                    shown[trace].append(span)
        return shown

    def _viewed(self, view: Element) -> Iterator[Span]:
        reference = view.get("traceDataRef", "")
        is_stale_label = self._has_own_traces and reference and "#" not in reference[1:]  # as in parts of CROHME
        return iter(()) if is_stale_label and not self._contexts.has(reference) else self._views.spans(view)

    def _runs(self, trace: Element, spans: list[range]) -> list[Floats]:
        """The stretches of a trace in which the pen touches the page."""
        channels, regular, matrix = self._contexts.layout(self._context_of[trace])
        contact = "S" if "S" in channels or trace.get("type") != "indeterminate" else "F"
        text = trace.text or ""
        values = trace_values(text, [channels.index(name) for name in ("X", "Y", contact) if name in channels], regular)
        points = values[:, :2] if matrix is None else values[:, :2] @ matrix[:, :2].T + matrix[:, 2]
        if contact not in channels and ALL_POINTS in spans and "?" not in text:
            return [points]
        is_known = ~np.isnan(values[:, :2]).any(axis=1)
        is_down = _covered(spans, len(points)) & (values[:, 2:] != 0).all(axis=1)
        points, is_down = points[is_known], is_down[is_known]
        changes = np.flatnonzero(np.diff(is_down, prepend=False, append=False))
        return [points[start:end] for start, end in changes.reshape(-1, 2).tolist()]


def _drawn(parent: Element, *tags: str) -> Iterator[Element]:
    """In order, and not under `definitions`."""
    for element in parent:
        if element.tag in tags:
            yield element
        elif element.tag == "traceGroup":
            yield from _drawn(element, *tags)


def _covered(spans: list[range], count: int) -> np.ndarray:
    bounds = np.minimum([(span.start, max(span.start, span.stop)) for span in spans], count)
    opened, closed = (np.bincount(column, minlength=count + 1) for column in bounds.T)
    return np.cumsum(opened - closed)[:count] > 0
