"""Tells a pen's strokes from a highlighter's and from whiteout by how they are painted, in any format."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Floats
from hwrec.ink.erasing import Eraser, erased
from hwrec.ink.sample import Ink

Colour = tuple[float, float, float]  # red, green and blue, from 0 to 1

BLACK, WHITE = (0.0, 0.0, 0.0), (1.0, 1.0, 1.0)
TRANSLUCENT = 0.7  # opacity, at most
_FAINT = 0.51  # the same for a dark colour, which hides more
PIXELS_IN_A_MILLIMETRE = 96 / 25.4
POINTS_IN_A_PIXEL = 0.75

# A marker's nib is broad beside the page's pen and beside its letters or, with no pen to compare, in itself.
_BROAD_OVER_PEN = 3.0
_BROAD_OVER_STROKE_SIZE = 0.12
_GREY_BROAD_OVER_STROKE_SIZE = 0.3  # a soft pencil is broad too
_BROAD_PIXELS = 8.0
# Lightness is from 0 to 1, as is chroma: the strongest of red, green and blue less the weakest.
_LUMA = np.array([0.299, 0.587, 0.114])
_DARK, _LIGHT = 0.28, 0.5
_TINTED, _VIVID = 0.15, 0.5
_SAME_COLOUR = 0.02
_HEX = re.compile("#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?")
_LONGEST_COLOUR = 100  # characters


class Paint(NamedTuple):
    colour: Colour = BLACK
    opacity: float = 1.0
    width: float = np.nan  # in the ink's units; NaN where the file does not say
    paper: Colour | None = None  # what lies under the stroke, where the file says
    is_marker: bool = False  # where the file names the tool
    fill: float = 0.0  # the opacity of its inside
    cap: str = "round"  # or butt, or square
    dashes: tuple[float, ...] = ()  # lengths on and off


class Painting(NamedTuple):
    """Every stroke of a page, ink or not, in the order of drawing."""

    ink: Ink
    paints: Sequence[Paint]
    erasers: Sequence[Eraser] = ()
    widths: Sequence[Floats | None] = ()  # of each stroke at each point, where pressure varies it

    @property
    def is_shown(self) -> Flags:
        return np.array([paint.opacity > 0 for paint in self.paints], dtype=bool)


@lru_cache(maxsize=1024)
def parse_colour(text: str) -> tuple[Colour, float] | None:
    """A CSS colour and its opacity."""
    if _HEX.fullmatch(text):
        red, green, blue, alpha = (byte / 255 for byte in bytes.fromhex(f"{text[1:]}ff")[:4])
        return (red, green, blue), alpha
    from tinycss2.color4 import Color, parse_color

    try:
        colour = parse_color(text[:_LONGEST_COLOUR])
    except ValueError:
        return None
    if not isinstance(colour, Color):
        return None
    if colour.space in ("lab", "lch", "oklab", "oklch"):  # the library gives their lightness but no RGB
        channels = [(colour[0] or 0) / (1 if colour.space.startswith("ok") else 100)] * 3
    else:
        channels = (colour.to("srgb") if colour.space in ("hsl", "hwb") else colour).coordinates
    red, green, blue = (min(max(channel or 0.0, 0.0), 1.0) for channel in channels)
    return (red, green, blue), colour.alpha


def colour_of(text: object) -> tuple[Colour, float]:
    """Opaque black, unless `text` is a colour."""
    return (isinstance(text, str) and parse_colour(text)) or (BLACK, 1.0)


def lightness(colours: Colour | Floats) -> Floats:
    return np.asarray(colours) @ _LUMA


def visible_ink(ink: Ink, paints: Sequence[Paint], erasers: Sequence[Eraser] = (), pixel: float = 1.0) -> Ink:
    """The pen's strokes, less what erasers and whiteout have hidden. `pixel` is 1/96 inch in the ink's units."""
    return replace(_pen_strokes(ink, paints, erasers, pixel), painting=Painting(ink, paints, erasers))


def _pen_strokes(ink: Ink, paints: Sequence[Paint], erasers: Sequence[Eraser], pixel: float) -> Ink:
    if markers := [number for number, paint in enumerate(paints) if paint.is_marker]:
        is_kept = ~np.isin(np.arange(len(paints)), markers)
        before = np.append(0, np.cumsum(is_kept)).tolist()
        erasers = [each._replace(over=range(before[each.over.start], before[each.over.stop])) for each in erasers]
        ink, paints = erased(ink, (), is_kept), [paint for paint in paints if not paint.is_marker]
    if all(_is_plain_pen(*look) for look in {(paint.colour, paint.opacity, paint.paper) for paint in paints}):
        return erased(ink, erasers, np.ones(len(paints), dtype=bool)) if erasers else ink
    page = _Page(ink, paints)
    is_whiteout = page.whiteout()
    is_ink = (page.opacities > 0) & ~is_whiteout & ~page.markers(is_whiteout, pixel)
    whiteout = [
        Eraser(ink.points[ink.starts[stroke] : ink.starts[stroke + 1]], page.widths[stroke] / 2, range(stroke))
        for stroke in np.flatnonzero(is_whiteout & (page.opacities > TRANSLUCENT)).tolist()
    ]
    return erased(ink, [*erasers, *whiteout], is_ink)


def _is_plain_pen(colour: Colour, opacity: float, paper: Colour | None) -> bool:
    """Opaque and dark on light paper, as all of most pages is."""
    return opacity > TRANSLUCENT and bool(lightness(colour) < _LIGHT < lightness(paper or WHITE) - _SAME_COLOUR)


def stroke_boxes(ink: Ink) -> tuple[Floats, Floats]:
    """The least and greatest x and y of each stroke that has points."""
    firsts = ink.starts[:-1][np.diff(ink.starts) > 0]
    return np.minimum.reduceat(ink.points, firsts), np.maximum.reduceat(ink.points, firsts)


class _Page:
    def __init__(self, ink: Ink, paints: Sequence[Paint]) -> None:
        colours, opacities, widths, papers, *_ = zip(*paints, strict=True)
        self.colours, self.opacities, self.widths = np.array(colours), np.array(opacities), np.array(widths)
        self._knows_paper = np.array([paper is not None for paper in papers])
        self._papers = np.array([paper or WHITE for paper in papers])
        firsts = ink.starts[:-1][np.diff(ink.starts) > 0]
        is_new = (firsts == 0) | (ink.points[firsts] != ink.points[firsts - 1]).any(axis=1)  # not the last one's sequel
        lows, highs = stroke_boxes(Ink(ink.points, np.append(firsts[is_new], len(ink.points))))
        self._stroke_size = _median((highs - lows).max(axis=1))

    def whiteout(self) -> Flags:
        """Strokes in the paper's colour. Where the paper is not stated, white may be the ink of a dark theme."""
        is_blank = np.abs(self.colours - self._papers).max(axis=1) <= _SAME_COLOUR
        is_other = ~is_blank & (self.opacities > 0)
        if not is_other.any():
            return is_other
        is_paper_white = (is_other & (lightness(self.colours) <= _DARK)).sum() >= is_blank.sum()
        return is_blank & (self._knows_paper | is_paper_white | self._is_broad(is_other))

    def markers(self, is_whiteout: Flags, pixel: float) -> Flags:
        """A thin translucent stroke is a faint pen's, unless it is one of a few in a highlighter's colour."""
        chroma, is_light = np.ptp(self.colours, axis=1), lightness(self.colours) >= _LIGHT
        is_tinted, is_unmeasured = is_light & (chroma >= _TINTED), np.isnan(self.widths)
        is_translucent = self.opacities <= np.where(is_light | is_unmeasured, TRANSLUCENT, _FAINT)
        is_pencil = (chroma < _TINTED) & (self.widths < _GREY_BROAD_OVER_STROKE_SIZE * self._stroke_size)
        is_pen = ~is_translucent & ~is_tinted & ~is_whiteout
        if is_pen.any():
            is_vivid = is_translucent & is_light & (chroma >= _VIVID)
            is_highlighter = (is_translucent & is_unmeasured) | (is_vivid & (is_vivid.sum() <= is_pen.sum()))
            return is_highlighter | (~is_pen & ~is_pencil & self._is_broad(is_pen))
        is_highlighter = is_translucent & is_tinted & (self.widths >= _BROAD_PIXELS * pixel)
        return is_highlighter | (is_translucent & ~is_pencil & self._is_broad(~is_whiteout))

    def _is_broad(self, is_pen: Flags) -> Flags:
        least = max(_BROAD_OVER_PEN * _median(self.widths[is_pen]), _BROAD_OVER_STROKE_SIZE * self._stroke_size)
        return self.widths >= least


def _median(values: Floats) -> float:
    known = values[~np.isnan(values)]
    return float(np.median(known)) if len(known) else 0.0
