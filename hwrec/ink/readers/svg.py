"""SVG whose paths follow the pen. Points are in the units of the outermost viewBox."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from xml.etree.ElementTree import Element

import numpy as np
from svgelements import Matrix, Viewbox

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.limits import check_limit, check_nesting, check_point_count
from hwrec.ink.places import placed, within
from hwrec.ink.readers.own_notes import noted_sample
from hwrec.ink.readers.svg_shapes import SHAPES, centre, check_path_sizes, lengths, subpaths
from hwrec.ink.readers.svg_style import Style, StyleSheet, is_highlighter_or_invisible, is_painted, is_white
from hwrec.ink.sample import Failure, Ink, Sample
from hwrec.ink.source import Source
from hwrec.ink.xml_tree import expect_root
from hwrec.markup import quoted

MAX_REUSED_ELEMENTS = 20_000  # <use> can multiply elements as entities multiply text
_CONTAINERS = ("svg", "g", "a", "switch")
_TOUCHING = 1e-6  # of the drawing's size
# What svgelements raises on malformed numbers, paths and transforms.
_MALFORMED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)


def read(source: Source) -> Iterator[Sample | Failure]:
    root = expect_root(source.xml, "svg")
    own = [group for group in root.findall("g") if group.get("class") == "hwrec-sample"]
    pages = [group for group in root.findall("g") if re.fullmatch(r"p\d+", group.get("id", ""))]
    if own:
        for number, group in enumerate(own, 1):
            notes = {name.removeprefix("data-"): text for name, text in group.items() if name.startswith("data-")}
            with within(f"sample {number}"), _malformed_reported(group):
                strokes = [centre(shape) if shape.tag == "circle" else subpaths(shape)[0] for shape in group]
                sample = noted_sample(source, ink_from_strokes(strokes), number, notes)
            yield sample
    elif len(pages) > 1 and any("none" in page.get("style", "") for page in pages):
        # reMarkable's exporters hide all pages but one, and turn them with a script.
        for number, page in enumerate(pages, 1):
            page.attrib.pop("style", None)
            yield source.attempt(f"page {number}", partial(_Drawing(root).ink, page), number, page=number)
    else:
        yield source.sample(_Drawing(root).ink(root))


@contextmanager
def _malformed_reported(element: Element) -> Iterator[None]:
    try:
        with np.errstate(all="ignore"):
            yield
    except _MALFORMED:
        name = f" id={quoted(element.attrib['id'])}" if "id" in element.attrib else ""
        raise placed(f"<{element.tag}{name}>", "malformed coordinates, transform or style") from None


class _Drawing:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._sheet = StyleSheet(root)
        self._by_id = {f"#{element.get('id')}": element for element in root.iter() if "id" in element.attrib}
        self._pieces: list[tuple[Floats, bool]] = []  # with whether each is white
        self._outlines = self._points = self._reused = 0

    def ink(self, top: Element) -> Ink:
        check_path_sizes(top)
        self._visit(top, self._sheet.style(self._root, {}), Matrix(), 0, False)
        # Among darker strokes, white ones are an eraser's.
        pieces = [points for points, white in self._pieces if not white] or [points for points, _ in self._pieces]
        if self._outlines and all(len(points) == 1 for points in pieces):
            raise InkError(
                "holds filled outlines, not the pen's paths; export the ink as strokes, or in another format"
            )
        return _joined(ink_from_strokes(pieces))

    def _visit(self, element: Element, inherited: Style, outer: Matrix, depth: int, is_reused: bool) -> None:
        check_nesting(depth)
        self._reused += is_reused
        check_limit(self._reused, MAX_REUSED_ELEMENTS, "elements repeated by <use>")
        style = self._sheet.style(element, inherited)
        if style.get("display") == "none":
            return
        with _malformed_reported(element):
            matrix = self._own_transform(element) * outer
            if element.tag in SHAPES and style.get("visibility") not in ("hidden", "collapse"):
                self._add_shape(element, style, matrix)
        if element.tag in _CONTAINERS or (element.tag == "symbol" and is_reused):
            for child in element:
                self._visit(child, style, matrix, depth + 1, is_reused)
        elif element.tag == "use" and (target := self._by_id.get(element.get("href", ""))) is not None:
            self._visit(target, style, matrix, depth + 1, True)

    def _own_transform(self, element: Element) -> Matrix:
        matrix = Matrix(element.get("transform", ""))
        if element is self._root or element.tag not in ("svg", "use"):
            return matrix
        x, y, width, height = lengths(element, "x", "y", "width", "height")
        if "viewBox" not in element.attrib or not (width and height):
            return Matrix.translate(x, y) * matrix
        box, aspect = Viewbox(element.attrib["viewBox"]), element.get("preserveAspectRatio")
        return (
            Matrix(Viewbox.viewbox_transform(x, y, width, height, box.x, box.y, box.width, box.height, aspect)) * matrix
        )

    def _add_shape(self, shape: Element, style: Style, matrix: Matrix) -> None:
        is_stroked = is_painted(style, "stroke")
        if shape.tag in ("circle", "ellipse") and (is_painted(style, "fill") or not is_stroked):
            paths = [centre(shape)]
        elif is_stroked or _is_unstyled_pen_path(shape, style):
            paths = [] if is_highlighter_or_invisible(style) else subpaths(shape)
        else:
            self._outlines += style.get("fill") != "none"
            return
        linear = np.array([[matrix.a, matrix.b], [matrix.c, matrix.d]], dtype=np.float64)
        shift = np.array([matrix.e, matrix.f], dtype=np.float64)
        for points in filter(len, paths):
            self._pieces.append((points @ linear + shift, is_white(style)))
            self._points += len(points)
        check_point_count(self._points)


def _is_unstyled_pen_path(shape: Element, style: Style) -> bool:
    """An open shape whose paint is left to the page that shows it."""
    is_closed = shape.tag == "polygon" or "z" in shape.get("d", "").lower()
    return "stroke" not in style and not is_painted(style, "fill") and ("fill" in style or not is_closed)


def _joined(pieces: Ink) -> Ink:
    """Programs that vary the pen's width write one stroke as many pieces, each starting where the last ended."""
    points, inner = pieces.points, pieces.starts[1:-1]
    if not len(inner):
        return pieces
    gaps = np.abs(points[inner] - points[inner - 1]).max(axis=1)
    touches = gaps <= _TOUCHING * np.ptp(points, axis=0).max()
    starts = np.concatenate([[0], (inner - np.cumsum(touches))[~touches], [len(points) - touches.sum()]])
    return Ink(np.delete(points, inner[touches], axis=0), starts.astype(np.int64))
