"""The shapes that a browser would draw for an SVG file, in order, each with its style and its place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from hwrec.arrays import Floats
from hwrec.ink.limits import check_limit, check_nesting, check_point_count
from hwrec.ink.readers import svg_frames as frames
from hwrec.ink.readers.svg_shapes import MALFORMED, SHAPES, Size, corners, lengths, malformed, subpaths
from hwrec.ink.readers.svg_sheet import StyleSheet
from hwrec.ink.readers.svg_style import UNSTYLED, Style, cascaded

MAX_REUSED_ELEMENTS = 20_000  # <use> can multiply elements as entities multiply text
MAX_REUSED_CHARACTERS = 20_000_000  # in their attributes and styles
_DRAWN = frozenset((*SHAPES, "svg", "g", "a", "switch", "use"))
_ALTERNATIVES = _DRAWN | {"text", "foreignObject"}
_KNOWN_EXTENSIONS = {"http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML"}
_LANGUAGE = "en"
_SIDES = ("width", "height")
_FAR = 1e30  # the extent of what cannot be measured, such as text
_REFERENCE = re.compile(r"""url\(\s*+["']?(#[^"')\s]++)""")
_CHANGES_FRAME = frozenset((*frames.TRANSFORMS, "clip-path", "mask"))


@dataclass(frozen=True, eq=False)
class Frame:
    matrix: Floats  # onto the drawing
    size: Size  # of the nearest viewport, in its contents' units
    page: Floats | None = None  # the width and height of the nearest <svg> that says, in the drawing's units
    window: Floats | None = None  # the least and greatest corner of what clipping leaves
    masks: tuple["Mask", ...] = ()

    @cached_property
    def scale(self) -> float:
        return frames.magnification(self.matrix)

    def clipped(self, points: Floats) -> "Frame":
        box = _bounds(frames.mapped(points, self.matrix))
        if self.window is not None:
            box = np.array([np.maximum(box[0], self.window[0]), np.minimum(box[1], self.window[1])])
        return replace(self, window=box)


class Mask(NamedTuple):
    element: Element
    frame: Frame


Shape = tuple[Element, Style, Frame, bool]  # and whether <use> repeats it


class Scene:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._by_id = {f"#{each.get('id')}": each for each in reversed(list(root.iter())) if "id" in each.attrib}
        self._clip_corners: dict[tuple[Element, Size], Floats] = {}
        self._reused = self._reused_characters = self._measured = 0
        matrix, size = frames.root_viewport(root)
        self._frame = Frame(matrix, size or frames.UNKNOWN_SIZE, None if size is None else np.array(size))
        self._sheet = StyleSheet(root, self._frame.size)
        self.style = cascaded(UNSTYLED, self._sheet.declarations(root))

    def shapes(self, top: Element) -> Iterator[Shape]:
        return self._visit(top, UNSTYLED if top is self._root else self.style, self._frame, 0, False)

    def mask_shapes(self, mask: Mask) -> Iterator[Shape]:
        style = cascaded(UNSTYLED, self._sheet.declarations(mask.element))
        is_by_lightness = style.get("mask-type") != "alpha"
        if is_by_lightness and mask.element.get("maskContentUnits") != "objectBoundingBox":
            yield from self._children(mask.element, style, mask.frame, 0, True)

    def _visit(
        self, element: Element, inherited: Style, frame: Frame, depth: int, is_reused: bool, use: Element | None = None
    ) -> Iterator[Shape]:
        check_nesting(depth)
        if is_reused:
            self._reused += 1
            check_limit(self._reused, MAX_REUSED_ELEMENTS, "elements repeated by <use>, masks and clipping")
        is_symbol = element.tag == "symbol" and use is not None
        if not (element.tag in _DRAWN or is_symbol) or not _is_offered(element):
            return
        try:
            declarations = self._sheet.declarations(element)
            if is_reused:
                self._reused_characters += sum(map(len, chain(element.attrib.values(), *declarations)))
                check_limit(self._reused_characters, MAX_REUSED_CHARACTERS, "characters repeated by <use>")
            style = cascaded(inherited, declarations)
            if style.get("display") == "none" and not is_symbol:
                return
            if "transform" in element.attrib or not _CHANGES_FRAME.isdisjoint(style.values):
                frame = self._own_frame(element, style, frame, depth)
            if is_symbol or (element.tag == "svg" and element is not self._root):
                frame = self._inner_frame(element, style, frame, use)
            yield from self._contents(element, style, frame, depth, is_reused)
        except MALFORMED:
            raise malformed(element) from None

    def _contents(self, element: Element, style: Style, frame: Frame, depth: int, is_reused: bool) -> Iterator[Shape]:
        if element.tag in SHAPES:
            if style.get("visibility", "visible") == "visible":
                yield element, style, frame, is_reused
        elif element.tag != "use":
            yield from self._children(element, style, frame, depth, is_reused)
        elif (target := self._by_id.get(element.get("href", "").strip())) is not None:
            frame = replace(frame, matrix=frame.matrix @ frames.shift(*lengths(element, frame.size, "x", "y")))
            yield from self._visit(target, style, frame, depth + 1, True, element)

    def _children(self, parent: Element, style: Style, frame: Frame, depth: int, is_reused: bool) -> Iterator[Shape]:
        children = list(parent)
        if parent.tag == "switch":
            self._reused += is_reused * len(children)
            children = [child for child in children if child.tag in _ALTERNATIVES and _is_offered(child)][:1]
        for child in children:
            yield from self._visit(child, style, frame, depth + 1, is_reused)

    def _own_frame(self, element: Element, style: Style, frame: Frame, depth: int) -> Frame:
        reference = (0.0, 0.0, *frame.size)
        if frames.is_about_own_box(style):
            low, high = self._extent(self._contents(element, style, Frame(frames.IDENTITY, frame.size), depth, True))
            reference = (*low, *(high - low))
        matrix = frame.matrix @ frames.transform(element, style, reference)
        frame = Frame(matrix, frame.size, frame.page, frame.window, frame.masks)
        clip = self._referred(style.get("clip-path", ""), "clipPath")
        if clip is not None and clip.get("clipPathUnits") != "objectBoundingBox":
            if (clip, frame.size) not in self._clip_corners:
                self._clip_corners[clip, frame.size] = corners(-_FAR, -_FAR, 2 * _FAR, 2 * _FAR)  # if it clips itself
                inside = Frame(frames.transform(clip, UNSTYLED, reference), frame.size)
                low, high = self._extent(self._children(clip, UNSTYLED, inside, depth, False))
                self._clip_corners[clip, frame.size] = corners(*low, *(high - low))
            frame = frame.clipped(self._clip_corners[clip, frame.size])
        if (mask := self._referred(style.get("mask", ""), "mask")) is not None:
            frame = replace(frame, masks=(*frame.masks, Mask(mask, Frame(frame.matrix, frame.size))))
        return frame

    def _inner_frame(self, element: Element, style: Style, outer: Frame, use: Element | None) -> Frame:
        box, matrix, size = frames.viewport(element, use, outer.size)
        is_sized = all(name in element.attrib or (use is not None and name in use.attrib) for name in _SIDES)
        if is_sized and style.get("overflow") not in ("visible", "auto"):
            outer = outer.clipped(corners(*box))
        page = np.array(box[2:]) * outer.scale if is_sized and element.tag == "svg" else outer.page
        return replace(outer, matrix=outer.matrix @ matrix, size=size, page=page)

    def _extent(self, shapes: Iterator[Shape]) -> Floats:
        paths: list[Floats] = [np.empty((0, 2))]
        for element, _, frame, _ in shapes:
            for points in subpaths(element, frame.size):
                paths.append(frames.mapped(points, frame.matrix))
                self._measured += len(points) or 1
            check_point_count(self._measured)
        points = np.concatenate(paths)
        return _bounds(points) if len(points) else np.array([[-_FAR, -_FAR], [_FAR, _FAR]])

    def _referred(self, value: str, tag: str) -> Element | None:
        found = _REFERENCE.match(value)
        element = self._by_id.get(found[1]) if found else None
        return element if element is not None and element.tag == tag else None


def _is_offered(element: Element) -> bool:
    """To a browser that is set to English."""
    extensions, languages = element.get("requiredExtensions"), element.get("systemLanguage")
    if extensions is not None and not set(extensions.split() or [""]) <= _KNOWN_EXTENSIONS:
        return False
    return languages is None or _LANGUAGE in (tag.strip().lower().partition("-")[0] for tag in languages.split(","))


def _bounds(points: Floats) -> Floats:
    return np.array([points.min(axis=0), points.max(axis=0)])
