"""All that hwrec draws on one page. Places are in points from the paper's top left corner, with y growing upward."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from hwrec.arrays import Floats
from hwrec.export.pdf.fonts import Font, Fonts, face_like
from hwrec.export.pdf.strokes import Pen
from hwrec.export.pdf.syntax import FARTHEST, spelled, transform
from hwrec.export.pdf.words import invisible_words
from hwrec.ink.look import Backdrop, Look, Stored, Typed, corners, mapped, scaling
from hwrec.ink.paint import BLACK, WHITE, Colour, Paint, Painting, lightness, stroke_boxes
from hwrec.ink.sample import Ink, Sample
from hwrec.reading.result import Result

# In points.
_LARGEST_PAGE = 14_000.0  # viewers stop at 14,400
_SMALLEST_PAGE = 3.0
_MARGIN = 18.0
_STROKE_SIZE = 16.0  # of a typical stroke, on a page whose file gives no paper
_CLOUD_STEP = 2.5  # the side of a cloud's page over the root of its number of points
_DARK = 0.5  # lightness


@dataclass(frozen=True)
class Overlay:
    extent: Floats  # two corners of the paper and of all that lies beyond it
    paper: Colour | None
    backdrop: Backdrop | None
    content: bytes  # deflated
    states: dict[str, dict[str, Any]]
    fonts: dict[str, Font]
    pictures: dict[str, Stored]


def overlay_of(sample: Sample, result: Result, y_is_up: bool) -> Overlay:
    look = sample.look or _look_of_bare(sample.ink)
    to_page = scaling(look.unit, -look.unit, look.box[:2])
    if y_is_up and not sample.look:
        to_page = scaling(look.unit, look.unit, (look.box[0], look.box[3]))
    pen, fonts = Pen(), Fonts()
    pictures = {f"/Picture{number}": picture for number, picture in enumerate(look.pictures)}
    drawn = list(pen.draw(look.ruling, to_page)) if look.ruling else []
    for name, picture in pictures.items():
        _, top_right, bottom_right, bottom_left = frame = mapped(corners(picture.box), to_page)
        drawn += ["q ", transform(np.array([bottom_right - bottom_left, top_right - bottom_right, bottom_left]))]
        drawn.append(f"{name} Do Q\n")
        pen.extremes += list(frame)
    for line in look.typed:
        pen.extremes.append(start := mapped(np.array([line.x, line.baseline]), to_page))
        drawn += _typed(line, start, look.unit, fonts)
    if look.painting:
        drawn += pen.draw(look.painting, to_page, can_multiply=bool(lightness(look.paper or WHITE) > _DARK))
    from_ink = look.from_ink @ to_page
    drawn += invisible_words(result, from_ink, from_ink[0, :2], fonts)
    extent = _extent(mapped(corners(look.box), to_page), pen.extremes)
    files = {name: picture.file for name, picture in pictures.items()}
    content = zlib.compress("".join(drawn).encode())
    return Overlay(extent, look.paper, look.backdrop, content, pen.states, fonts.used, files)


def _typed(line: Typed, start: Floats, unit: float, fonts: Fonts) -> Iterator[str]:
    yield f"q BT {spelled(line.colour)} rg {spelled(start)} Td\n"
    yield from fonts.show(line.text, face_like(line.font), line.size * unit)
    yield "ET Q\n"


def _extent(paper: Floats, drawn: list[Floats]) -> Floats:
    """The page grows on each side where something lies beyond the paper."""
    low, high = paper.min(axis=0), paper.max(axis=0)
    least, most = np.min([low, *drawn], axis=0), np.max([high, *drawn], axis=0)
    low = np.where(least < low - 1, least - _MARGIN, low).clip(-FARTHEST, FARTHEST)
    high = np.where(most > high + 1, most + _MARGIN, high).clip(-FARTHEST, FARTHEST)
    return np.array([low, np.maximum(high, low + _SMALLEST_PAGE)])


def _look_of_bare(ink: Ink) -> Look:
    """A page that fits the ink, at the size of ordinary writing."""
    painting = ink.painting or _plain_painting(ink)
    points = painting.ink.points[np.repeat(painting.is_shown, np.diff(painting.ink.starts))]
    if not len(points):
        return Look((0.0, 0.0, 2 * _MARGIN, 2 * _MARGIN))
    low, high = points.min(axis=0), points.max(axis=0)
    side = float((high - low).max()) or 1.0
    lows, highs = stroke_boxes(painting.ink)
    sizes = (highs - lows).max(axis=1)
    unit = _STROKE_SIZE / np.median(sizes[sizes > 0]) if sizes.any() else _CLOUD_STEP * len(points) ** 0.5 / side
    unit = min(float(unit), _LARGEST_PAGE / side)
    (left, top), (right, bottom) = low - _MARGIN / unit, high + _MARGIN / unit
    return Look((left, top, right, bottom), unit, _paper_under(painting), painting=painting)


def _plain_painting(ink: Ink) -> Painting:
    strokes = replace(ink, starts=np.arange(len(ink.points) + 1)) if ink.is_cloud else ink
    return Painting(strokes, [Paint()] * (len(strokes.starts) - 1))


def _paper_under(painting: Painting) -> Colour | None:
    """White ink on paper that the file does not state is that of a dark theme."""
    shown = [paint for paint in painting.paints if paint.opacity > 0]
    is_white = sum(paint.colour == WHITE for paint in shown) > len(shown) / 2
    return shown[0].paper or (BLACK if is_white else None)
