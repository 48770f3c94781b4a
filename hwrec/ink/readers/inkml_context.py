"""What governs an InkML trace: its channels, its brush and its way onto the canvas. InkML, sections 4 to 6."""

import math
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.build import coordinate, split_words, table_from_words
from hwrec.ink.limits import check_limit, check_nesting
from hwrec.ink.paint import PIXELS_IN_A_MILLIMETRE, Paint, colour_of
from hwrec.markup import quoted

MAX_CHANNELS = 100
_MILLIMETRES = {"m": 1000.0, "cm": 10.0, "mm": 1.0, "in": 25.4, "pt": 25.4 / 72, "pc": 25.4 / 6, "himetric": 0.01}
_BRUSH_PROPERTIES = ("color", "transparency", "rasterOp", "width", "height")
_FULL_TRANSPARENCY = 255
_AXES = ["X", "Y"]

# What the names such as #DefaultBrush refer to.
_DEFAULTS = {tag: Element(tag) for tag in ("context", "brush", "traceFormat", "inkSource", "canvasTransform")}
_DEFAULTS["traceFormat"].extend(Element("channel", name=axis) for axis in _AXES)


@dataclass(frozen=True, eq=False)
class Context:
    trace_format: Element = _DEFAULTS["traceFormat"]
    ink_source: Element = _DEFAULTS["inkSource"]
    transform: Element = _DEFAULTS["canvasTransform"]
    brush: Element | None = None
    group_brush: Element | None = None  # an enclosing group's, for a context that has none


class Layout(NamedTuple):
    channels: list[str]  # the regular ones, then the intermittent ones
    regular: int
    matrix: Floats | None  # (2, 3): from a trace's X, Y and 1 to the page, if that changes them


class Contexts:
    def __init__(self, root: Element) -> None:
        self._by_id = {element.get("id"): element for element in root.iter() if "id" in element.attrib}
        self._resolved = {_DEFAULTS["context"]: Context()}
        self._unit: float | None = None  # millimetres in one unit of the first X channel that says
        # Any number of traces may share one element.
        self._layout, self.paint, self._brush = cache(self._layout_of), cache(self._paint), cache(self._brush_of)
        self._channels, self._resolutions, self._onto_canvas = cache(_channels), cache(_resolutions), cache(self._map)
        self._inside = cache(self._changed)
        self._formats = cache(lambda ink_source: ink_source.findall("traceFormat")[:1])

    def referred(self, element: Element, attribute: str, *tags: str) -> Element | None:
        reference = element.get(attribute, "").strip()
        name = reference.removeprefix("#")
        found = self._by_id.get(name)
        if found is None and name.lower() == f"default{tags[0]}".lower():
            return _DEFAULTS.get(tags[0])
        if reference and (found is None or found.tag not in tags):
            raise InkError(f"{attribute} is {quoted(reference)}, but this file has no such <{tags[0]}>; copy it in")
        return found

    def has(self, reference: str) -> bool:
        return reference.strip().removeprefix("#") in self._by_id

    def resolved(self, context: Element, current: Context, depth: int = 0) -> Context:
        """What a `<context>` holds, else what it refers to, else what was current where it stands."""
        if context not in self._resolved:
            check_nesting(depth)
            if (base := self.referred(context, "contextRef", "context")) is not None:
                current = self.resolved(base, Context(), depth + 1)
            if (ink_source := self._part(context, "inkSource")) is not None:
                formats = [*self._formats(ink_source), current.trace_format]
                current = replace(current, ink_source=ink_source, trace_format=formats[0])
            for field, tag in (("trace_format", "traceFormat"), ("transform", "canvasTransform"), ("brush", "brush")):
                if (part := self._part(context, tag)) is not None:
                    current = replace(current, **{field: part})
            self._resolved[context] = current
        return self._resolved[context]

    def inside(self, element: Element, outer: Context) -> Context:
        """The context of a trace or a group."""
        return self._inside(element.get("contextRef", ""), element.get("brushRef", ""), outer)

    def _changed(self, context_name: str, brush_name: str, outer: Context) -> Context:
        element, context = Element("trace", contextRef=context_name, brushRef=brush_name), outer
        if (named := self.referred(element, "contextRef", "context")) is not None:
            context = self.resolved(named, Context())
            if outer.group_brush is not None and context.brush is None and named is not _DEFAULTS["context"]:
                context = replace(context, brush=outer.group_brush, group_brush=outer.group_brush)
        if (brush := self.referred(element, "brushRef", "brush")) is not None:
            context = replace(context, brush=brush, group_brush=brush)
        return context

    def layout(self, context: Context) -> Layout:
        return self._layout(context.trace_format, context.ink_source, context.transform)

    @property
    def pixel(self) -> float:
        return 1 / PIXELS_IN_A_MILLIMETRE / (self._unit or 1.0)

    def _part(self, context: Element, tag: str) -> Element | None:
        held = context.find(tag)
        return self.referred(context, f"{tag}Ref", tag) if held is None else held

    def _layout_of(self, trace_format: Element, ink_source: Element, transform: Element) -> Layout:
        channels, regular = self._channels(trace_format)
        names = [channel.get("name", "").upper() for channel in channels]
        if not set(_AXES) <= set(names):
            raise InkError(f"expected channels X and Y, found {quoted(' '.join(names))}")
        axes = [channels[names.index(axis)] for axis in _AXES]
        signs = [-1.0 if channel.get("orientation") == "-ve" else 1.0 for channel in axes]
        units = _units(axes, self._resolutions(ink_source))
        self._unit = self._unit or (units[0] if units else None)
        scales = np.divide(units, self._unit or 1.0) if units else np.ones(2)
        matrix = self._onto_canvas(transform, tuple(names), 0)[:2]
        if not np.array_equal(matrix, np.eye(2, 3)):
            # The transform sets the size. If it also stretches, it has already allowed for the channels' units.
            lengths = np.hypot(*matrix[:, :2])
            scales = scales / scales[0] if math.isclose(*lengths, rel_tol=1e-3) else np.ones(2)
        matrix = matrix * [*(scales * signs), 1.0]
        return Layout(names, regular, None if np.array_equal(matrix, np.eye(2, 3)) else matrix)

    def _map(self, element: Element, channels: tuple[str, ...], depth: int) -> Floats:
        """A `<canvasTransform>` or `<mapping>` as a 3 by 3 matrix."""
        check_nesting(depth)
        if (named := self.referred(element, "mappingRef", "mapping")) is not None:
            return self._onto_canvas(named, channels, depth + 1)
        parts = element.findall("mapping")
        check_limit(len(parts), MAX_CHANNELS, "mappings in one")
        kind = element.get("type", "affine" if element.find("affine") is not None else "unknown")
        if element.tag == "canvasTransform" and parts:
            if len(parts) == 1 or parts[0].get("type") != "unknown":
                return self._onto_canvas(parts[0], channels, depth + 1)
            return np.linalg.pinv(self._onto_canvas(parts[1], channels, depth + 1))  # the second leads back
        if kind == "product":  # each part gives some of the channels
            return np.eye(3) + sum(self._onto_canvas(part, channels, depth + 1) - np.eye(3) for part in parts)
        return np.eye(3) if kind == "unknown" else _bound_matrix(element, kind, channels)

    def _paint(self, brush: Element | None) -> Paint:
        """With its width in pixels."""
        facts = {} if brush is None else self._brush(brush, 0)
        values = {name: fact.get("value", "").strip() for name, fact in facts.items()}
        opacity = 1 - coordinate(values.get("transparency") or 0, "the transparency") / _FULL_TRANSPARENCY
        if values.get("rasterOp") in ("maskPen", "noOperation"):  # Office's highlighter, and no ink at all
            opacity = 0.0
        sizes = [
            coordinate(values[name], f"the {name}") * _MILLIMETRES.get(facts[name].get("units", ""), 1.0)
            for name in ("width", "height")
            if values.get(name)
        ]
        width = max(sizes, default=np.nan) * PIXELS_IN_A_MILLIMETRE
        return Paint(colour_of(values.get("color"))[0], max(opacity, 0.0), width)

    def _brush_of(self, brush: Element, depth: int) -> dict[str, Element]:
        check_nesting(depth)
        base = self.referred(brush, "brushRef", "brush")
        own = {fact.attrib["name"]: fact for fact in brush if fact.get("name") in _BRUSH_PROPERTIES}
        return own if base is None else self._brush(base, depth + 1) | own


def _channels(trace_format: Element) -> tuple[list[Element], int]:
    """Its channels, and how many of them are regular."""
    regular = trace_format.findall("channel")
    channels = regular + trace_format.findall("intermittentChannels/channel")
    check_limit(len(channels), MAX_CHANNELS, "channels")
    return channels, len(regular)


def _resolutions(ink_source: Element) -> dict[str, Element]:
    facts = ink_source.iter("channelProperty")
    return {fact.get("channel", "").upper(): fact for fact in facts if fact.get("name") == "resolution"}


def _units(axes: list[Element], resolutions: dict[str, Element]) -> list[float] | None:
    """Millimetres in one unit of X and of Y, if either says. Office's values count steps of the resolution."""
    units, steps = [], []
    for channel in axes:
        unit = _MILLIMETRES.get(channel.get("units", ""))
        fact = resolutions.get(channel.attrib["name"].upper(), Element("none"))
        resolution = coordinate(fact.get("value", 0), "the resolution")
        if resolution > 0:
            unit = _MILLIMETRES.get(fact.get("units", "").removeprefix("1/"), unit or 1.0) / resolution
            steps.append(unit)
        units.append(unit)
    if len(steps) == 1:  # the other axis counts such steps too
        return steps * 2
    return [unit or 1.0 for unit in units] if any(units) else None


def _bound_matrix(mapping: Element, kind: str, channels: tuple[str, ...]) -> Floats:
    binds = mapping.findall("bind")
    check_limit(len(binds), 2 * MAX_CHANNELS, "channels in one mapping")
    sources, targets = (
        [bind.attrib[end].upper() for bind in binds if end in bind.attrib] for end in ("source", "target")
    )
    if targets and not set(_AXES) & set(targets):
        return np.eye(3)
    rows: Floats
    if kind == "identity":
        rows = np.eye(len(targets), len(sources) + 1) if sources and targets else np.eye(2, 3)
    elif kind == "affine":
        text = (mapping.findtext("affine") or mapping.findtext("matrix") or "").strip(", \t\r\n")
        words = split_words(text)
        rows = table_from_words(
            words, len(text.partition(",")[0].split()) if "," in text else len(sources or _AXES) + 1
        )
    else:
        raise InkError(f"the canvas transform is of type {quoted(kind)}; save the ink with an affine one, or none")
    sources = sources or (_AXES if rows.shape[1] == len(_AXES) + 1 else list(channels))
    targets = targets or (list(channels) if len(rows) == len(channels) > len(_AXES) else _AXES)
    if rows.shape[1] != len(sources) + 1 or len(rows) < len(targets) or not np.isfinite(rows).all():
        raise InkError(f"expected an affine mapping of {len(targets)} rows, each of {len(sources) + 1} finite numbers")
    matrix = np.eye(3)
    for target, row in zip(targets, rows.tolist(), strict=False):
        if target in _AXES:
            weights = dict(zip(sources, row, strict=False))
            matrix[_AXES.index(target)] = [*(weights.pop(axis, 0.0) for axis in _AXES), row[-1]]
            if any(weights.values()):
                raise InkError(f"the canvas transform makes {target} of channels other than X and Y; save it without")
    return matrix
