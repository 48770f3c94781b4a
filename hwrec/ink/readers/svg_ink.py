"""Finds the pen's strokes among an SVG file's shapes: not the paper, its ruling, or what was painted over."""

import math
from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element

import numpy as np

from hwrec.arrays import Flags, Floats
from hwrec.errors import InkError
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.erasing import Eraser
from hwrec.ink.limits import MAX_ERASER_STEPS, check_limit, check_point_count
from hwrec.ink.paint import BLACK, TRANSLUCENT, Colour, Paint, lightness, stroke_boxes, visible_ink
from hwrec.ink.readers.svg_frames import mapped
from hwrec.ink.readers.svg_outlines import Outlines, is_outline
from hwrec.ink.readers.svg_scene import Frame, Mask, Scene, Shape
from hwrec.ink.readers.svg_shapes import (
    MALFORMED,
    centre,
    diagonal,
    is_closed,
    length,
    malformed,
    radii,
    rectangle,
    subpaths,
)
from hwrec.ink.readers.svg_style import Coat, Style
from hwrec.ink.sample import Ink

_TOUCHING = 1e-6  # of the drawing's size
_RULING_SPAN = 0.75  # of the page, at least
_FEWEST_RULES = 3  # that are ruling wherever they come in the file
_FEWEST_RULES_ALONE = 5  # an E has four lines
_MOST_PANELS = 1_000  # that count as paper; the largest are taken
_MID_GREY = 0.5


def drawn_ink(scene: Scene, top: Element) -> Ink:
    canvas = _Canvas(scene.shapes(top))
    erasers = canvas.covers()
    for mask, over in canvas.masked.items():
        erasers += [eraser._replace(over=over) for eraser in _Canvas(scene.mask_shapes(mask)).holes()]
        check_limit(len(erasers), MAX_ERASER_STEPS, "eraser strokes on one page")
    ink = ink_from_strokes(canvas.strokes)
    is_straight = _straight(ink)
    is_shown = ~canvas.ruling(ink, is_straight) & canvas.unclipped(ink)
    # A path with no paint at all is ink only in a file that leaves the paint to the page around it.
    is_unpainted = np.isin(np.arange(len(is_shown)), canvas.unpainted)
    if (is_shown & ~is_unpainted & ~is_straight).any():
        is_shown &= ~is_unpainted
    paints = [
        paint if shown and not paper else Paint(paint.colour, paint.opacity * shown, paint.width, paper)
        for paint, shown, paper in zip(
            canvas.paints, is_shown.tolist(), canvas.papers(ink, scene.style.background), strict=True
        )
    ]
    shown = visible_ink(ink, paints, erasers)
    ink = _joined(shown)
    ink.painting = shown.painting
    if canvas.outlines.are_writing(pen_strokes=int((~_straight(ink)).sum())):
        raise InkError("holds filled outlines, not the pen's paths; export the ink as strokes, or in another format")
    return ink


class _Canvas:
    """Shapes sorted into strokes, panels of one colour, and filled outlines."""

    def __init__(self, shapes: Iterator[Shape]) -> None:
        self.strokes: list[Floats] = []
        self.paints: list[Paint] = []
        self.unpainted: list[int] = []
        self.masked: dict[Mask, range] = {}
        self.outlines = Outlines()
        self._frames: list[Frame] = []
        self._panels: list[tuple[Eraser, Colour | None, Frame]] = []  # with no colour for a picture
        self._points = 0
        for element, style, frame, is_reused in shapes:
            try:
                self._add(element, style, frame, is_reused)
            except MALFORMED:
                raise malformed(element) from None

    def covers(self) -> list[Eraser]:
        """The panels that lie over ink. One that is clipped or masked may cover less, and a picture may have holes."""
        return [panel for panel, colour, frame in self._panels if colour and frame.window is None and not frame.masks]

    def holes(self) -> list[Eraser]:
        """Of a mask: what is painted dark over a light ground."""
        marks = [(panel.over.stop - 0.5, panel, colour) for panel, colour, _ in self._panels if colour]
        for index, (points, paint) in enumerate(zip(self.strokes, self.paints, strict=True)):
            if paint.opacity > TRANSLUCENT:
                marks.append((index, Eraser(points, paint.width / 2, range(0)), paint.colour))
        ground = max((order for order, _, colour in marks if lightness(colour) > _MID_GREY), default=math.inf)
        return [mark for order, mark, colour in marks if order >= ground and lightness(colour) <= _MID_GREY]

    def papers(self, ink: Ink, background: Colour | None) -> list[Colour | None]:
        """The colour under the middle of each stroke."""
        middles = np.mean(stroke_boxes(ink), axis=0)
        found = np.full(len(middles), -1)
        panels = [panel for panel, _, _ in self._panels]
        largest = np.argsort([-math.dist(*panel.points) * float(panel.radius) for panel in panels])[:_MOST_PANELS]
        for index in sorted(largest.tolist()):
            (start, end), later = panels[index].points, slice(panels[index].over.stop, None)
            axis, offsets = end - start, middles[later] - start
            along, across = offsets @ axis, np.abs(offsets @ [-axis[1], axis[0]])
            is_on = (along >= 0) & (along <= axis @ axis) & (across <= panels[index].radius * np.hypot(*axis))
            found[later][is_on] = index
        colours = [*(colour for _, colour, _ in self._panels), background]
        return [colours[index] for index in found.tolist()]

    def unclipped(self, ink: Ink) -> Flags:
        """A stroke that is partly in sight is kept whole."""
        everywhere = np.array([[-np.inf] * 2, [np.inf] * 2])
        if all(frame.window is None for frame in self._frames):
            return np.ones(len(self._frames), dtype=bool)
        windows = np.array([everywhere if frame.window is None else frame.window for frame in self._frames])
        lows, highs = stroke_boxes(ink)
        return np.min(np.minimum(highs, windows[:, 1]) - np.maximum(lows, windows[:, 0]), axis=1) >= 0

    def ruling(self, ink: Ink, is_straight: Flags) -> Flags:
        """Lines across or down the page, in a paint that the writing does not have, and under it or many."""
        is_rule = np.zeros_like(is_straight)
        lows, highs = stroke_boxes(ink)
        for index in np.flatnonzero(is_straight & (highs == lows).any(axis=1)).tolist():
            page = self._frames[index].page
            is_rule[index] = page is not None and (highs[index] - lows[index] >= _RULING_SPAN * page).any()
        if is_rule.all() or not is_rule.any():
            return is_rule & (len(is_rule) >= _FEWEST_RULES_ALONE)
        writing = {self.paints[index] for index in np.flatnonzero(~is_rule).tolist()}
        rules, first_written = np.flatnonzero(is_rule).tolist(), is_rule.argmin()
        counts, widest = Counter(self.paints[index] for index in rules), max(paint.width for paint in writing)
        for index in rules:
            paint = self.paints[index]
            is_fine_and_many = counts[paint] >= _FEWEST_RULES and paint.width <= widest  # unlike whiteout
            is_rule[index] = paint not in writing and (index < first_written or is_fine_and_many)
        return is_rule

    def _add(self, element: Element, style: Style, frame: Frame, is_reused: bool) -> None:
        stroke, fill, width = style.stroke, style.fill, _pen_width(style, frame)
        if stroke and not (stroke[1] and width > 0):
            stroke = None
        if not stroke and "fill" not in style.values:
            fill = style.coat("fill", "black")
        solid = fill if fill and fill[1] and (not stroke or fill[0] == stroke[0]) else None  # one colour throughout
        is_unstyled = "stroke" not in style.values and not style.fill
        if solid and element.tag in ("circle", "ellipse"):
            dot = Paint(*solid, 2 * min(radii(element, frame.size)) * frame.scale)
            self._add_strokes([centre(element, frame.size)], dot, frame)
        elif element.tag in ("rect", "image") or (solid and not stroke and rectangle(element, frame.size) is not None):
            self._add_panel(element, fill, frame)
        elif (stroke or is_unstyled) and not (solid and is_closed(element)):
            paths, first = subpaths(element, frame.size), len(self.strokes)
            if solid and is_outline(paths):
                self._points += sum(map(len, paths))
                self.outlines.add(element, frame.size, solid, is_reused)
                paths = []
            self._add_strokes(paths, Paint(*(stroke or (BLACK, style.opacity)), width), frame)
            self.unpainted += () if stroke or fill else range(first, len(self.strokes))
        elif solid and element.tag != "line":
            self.outlines.add(element, frame.size, solid, is_reused)

    def _add_strokes(self, paths: list[Floats], paint: Paint, frame: Frame) -> None:
        first = len(self.strokes)
        for points in filter(len, paths):
            self.strokes.append(mapped(points, frame.matrix))
            self.paints.append(paint)
            self._frames.append(frame)
        self._points += sum(len(points) or 1 for points in paths)
        check_point_count(self._points)
        for mask in frame.masks:
            self.masked[mask] = range(self.masked[mask].start if mask in self.masked else first, len(self.strokes))

    def _add_panel(self, element: Element, fill: Coat | None, frame: Frame) -> None:
        box = rectangle(element, frame.size)
        if box is not None and (element.tag == "image" or (fill and fill[1] > TRANSLUCENT)):
            first, second, third, fourth = mapped(box, frame.matrix)
            middle = np.array([first + fourth, second + third]) / 2
            panel = Eraser(middle, math.dist(first, fourth) / 2, range(len(self.strokes)), is_round=False)
            self._panels.append((panel, fill[0] if fill and element.tag != "image" else None, frame))


def _pen_width(style: Style, frame: Frame) -> float:
    width = length(style.get("stroke-width", "1"), diagonal(frame.size))
    return width if style.get("vector-effect") == "non-scaling-stroke" else width * frame.scale


def _straight(ink: Ink) -> Flags:
    """Strokes that a ruler could have made: dots, lone lines, and paths that only run across and down."""
    is_sloped = (np.roll(ink.points, -1, axis=0) != ink.points).all(axis=1)
    is_sloped[ink.starts[1:] - 1] = False
    sloped_steps = np.diff(np.append(0, np.cumsum(is_sloped))[ink.starts])
    return (sloped_steps == 0) | (np.diff(ink.starts) <= 2)


def _joined(pieces: Ink) -> Ink:
    """Programs that vary the pen's width write one stroke as many pieces, each starting where the last ended."""
    points, inner = pieces.points, pieces.starts[1:-1]
    if not len(inner):
        return pieces
    gaps = np.abs(points[inner] - points[inner - 1]).max(axis=1)
    touches = gaps <= _TOUCHING * np.ptp(points, axis=0).max()
    starts = np.concatenate([[0], (inner - np.cumsum(touches))[~touches], [len(points) - touches.sum()]])
    return Ink(np.delete(points, inner[touches], axis=0), starts.astype(np.int64))
