"""Draws a result as SVG elements: the ink coloured by letter, under its fitted lines, arcs and junctions."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from itertools import cycle
from statistics import median

import numpy as np
import shapely
from numpy.typing import ArrayLike

from hwrec.arrays import Floats
from hwrec.ink.sample import Ink
from hwrec.markup import xml_text
from hwrec.reading.result import Letter, Node, PointRange, Result

# Neighbours differ clearly, also to the colour-blind (after Okabe and Ito).
LETTER_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
UNEXPLAINED_COLOUR = "#9a9a9a"
FITTED_COLOUR = "#1a1a1a"

# In pixels.
LETTER_HEIGHT = 140
LONGEST_SIDE = 2000
MARGIN = 44
HALO = 12


@dataclass(frozen=True, slots=True)
class Drawing:
    width: int
    height: int
    elements: str

    def svg(self, attributes: str = "") -> str:
        size = f'width="{self.width}" height="{self.height}" viewBox="0 0 {self.width} {self.height}"'
        return f"<svg {attributes} {size}>\n{self.elements}</svg>\n"


class _Frame:
    """Maps the input's units to pixels, upright."""

    def __init__(self, ink: Ink, letters: list[Letter], y_is_up: bool) -> None:
        self._signs = np.array([1.0, -1.0 if y_is_up else 1.0])
        points = ink.points * self._signs if len(ink.points) else np.zeros((1, 2))
        self._corner = points.min(axis=0)
        extent = points.max(axis=0) - self._corner
        height = median(letter.box[3] - letter.box[1] for letter in letters) if letters else extent[1] / 2
        self._pixel = max(height / LETTER_HEIGHT, extent.max() / LONGEST_SIDE) or 1.0
        self.width, self.height = (int(side) + 2 * MARGIN for side in extent / self._pixel)
        self.zoom = min(max(height / self._pixel / LETTER_HEIGHT, 0.3), 1.0)  # thinner pens where a page is shrunk

    def pixels(self, points: ArrayLike) -> Floats:
        return (np.asarray(points) * self._signs - self._corner) / self._pixel + MARGIN


def draw(ink: Ink, result: Result, y_is_up: bool = False, wrong: Container[Letter] = ()) -> Drawing:
    """The letters in `wrong` get that class, for a style sheet to mark."""
    frame = _Frame(ink, result.letters, y_is_up)
    points = frame.pixels(ink.points)

    def runs(ranges: list[PointRange]) -> list[Floats]:
        return [points[ink.starts[stroke] + first : ink.starts[stroke] + last + 1] for stroke, first, last in ranges]

    def pen(paths: Iterable[Floats], colour: str, width: float) -> str:
        steps = "".join(map(dots if ink.is_cloud else polyline, paths))
        return f'<path d="{steps}" stroke="{colour}" stroke-width="{width * frame.zoom:.1f}"/>'

    elements = [
        '<rect width="100%" height="100%" fill="white"/>',
        '<g fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif" text-anchor="middle">',
        # Whole strokes first, so that one which two letters share shows no gap.
        pen((frame.pixels(stroke) for stroke in ink.strokes if len(stroke)), "#d8d8d8", 3),
        f'<g class="unexplained">{pen(runs(result.unexplained), UNEXPLAINED_COLOUR, 5)}</g>',
    ]
    for letter, colour in zip(result.letters, cycle(LETTER_COLOURS)):
        paths = runs(letter.points)
        title = f"<title>{xml_text(letter.label)}, confidence {letter.confidence:.3f}</title>"
        backdrop = _halo_and_label(letter, np.concatenate(paths), colour, frame.zoom)
        kind = "letter wrong" if letter in wrong else "letter"
        elements.append(f'<g class="{kind}">{title}{backdrop}{pen(paths, colour, 7)}</g>')
    elements.append(f'<g class="fitted" stroke="{FITTED_COLOUR}" stroke-width="{1.5 * frame.zoom:.1f}">')
    outlined = sorted(_outlined(result.objects), key=lambda node: len(node.outline or ()) == 1)  # junctions on top
    elements += [_fitted(node, frame) for node in outlined]
    return Drawing(frame.width, frame.height, "\n".join([*elements, "</g></g>\n"]))


def _halo_and_label(letter: Letter, points: Floats, colour: str, zoom: float) -> str:
    """The halo shows what belongs together where letters overlap."""
    halo = shapely.MultiPoint(points).convex_hull.buffer(HALO * zoom, quad_segs=4).simplify(0.5)
    left, top, right, _ = halo.bounds
    label = xml_text(f"[{letter.label}]" if letter.doubtful else letter.label)
    return (
        f'<path d="{polyline(shapely.get_coordinates(halo))}" fill="{colour}" fill-opacity="0.1"/>'
        f'<text x="{(left + right) / 2:.1f}" y="{top - 6 * zoom:.1f}" font-size="{22 * zoom:.0f}" fill="{colour}">'
        f"{label}</text>"
    )


def _outlined(nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        if node.outline:
            yield node
        yield from _outlined(node.children)


def _fitted(node: Node, frame: _Frame) -> str:
    outline = frame.pixels(node.outline or [])
    title = f"<title>{xml_text(node.rule or node.label)}, {node.energy:+.1f} bits</title>"
    if len(outline) > 1:
        return f'<path d="{polyline(outline)}">{title}</path>'
    x, y = outline[0]
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{5 * frame.zoom:.1f}" fill="white">{title}</circle>'


def polyline(points: Floats) -> str:
    if len(points) == 1:
        return dots(points)
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points.tolist())


def dots(points: Floats) -> str:
    return "".join(f"M{x:.1f} {y:.1f}h0.01" for x, y in points.tolist())
