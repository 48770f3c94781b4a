"""Xournal and Xournal++: gzipped, zipped or plain XML. Each page is a sample."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial
from itertools import islice
from xml.etree.ElementTree import Element

import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.archive import ZIP_FIRST_BYTE, Archive
from hwrec.ink.build import coordinate, ink_from_strokes, split_words, table_from_words
from hwrec.ink.erasing import Eraser
from hwrec.ink.limits import MAX_PAGES, check_limit, check_point_count
from hwrec.ink.look import Look
from hwrec.ink.paint import POINTS_IN_A_PIXEL, Colour, Paint, Painting, visible_ink
from hwrec.ink.places import placed
from hwrec.ink.readers.xournal_look import Backgrounds, colour_named, paper_of
from hwrec.ink.sample import Failure, Ink, Sample
from hwrec.ink.source import Source
from hwrec.ink.xml_tree import stream_pages

_MARKER_OPACITY = 0.5
_DASHES = {"dash": (6.0, 3.0), "dashdot": (6.0, 3.0, 0.5, 3.0), "dot": (0.5, 3.0)}


def read(source: Source) -> Iterator[Sample | Failure]:
    pages, backgrounds = _open(source)
    for number, page in enumerate(pages, 1):
        check_limit(number, MAX_PAGES, "pages")
        yield source.attempt_page(number, partial(_page, page, backgrounds))


def count_pages(source: Source) -> int:
    return sum(1 for _ in islice(_open(source)[0], MAX_PAGES))


def named_files(source: Source) -> list[str]:
    pages, backgrounds = _open(source)
    with suppress(InkError):  # the pages before any damage are still read
        for page in islice(pages, MAX_PAGES):
            backgrounds.look(page)
    return sorted(backgrounds.paths)


def _open(source: Source) -> tuple[Iterator[Element], Backgrounds]:
    archive = Archive(source) if source.first_byte() == ZIP_FIRST_BYTE else None
    if archive and "content.xml" not in archive.members:
        raise InkError("a zip archive without Xournal++'s content.xml; unpack it and read its files")
    chunks = archive.chunks("content.xml") if archive else source.chunks()
    return stream_pages(chunks, "page", ("xournal", "MrWriter")), Backgrounds(source, archive)


def _page(page: Element, backgrounds: Backgrounds) -> tuple[Ink, Look]:
    look = backgrounds.look(page)
    look.painting = painting = _painting(page, paper_of(page))
    return visible_ink(painting.ink, painting.paints, painting.erasers, POINTS_IN_A_PIXEL), look


def _painting(page: Element, paper: Colour | None) -> Painting:
    """Whiteout is an eraser's stroke that stays in the file. It hides what came before, on lower layers too."""
    strokes: list[Floats] = []
    paints, erasers, widths, count = [], [], [], 0
    for number, stroke in enumerate(page.iter("stroke"), 1):
        if (tool := stroke.get("tool", "pen")) not in ("pen", "eraser", "highlighter"):
            continue
        nominal, _, pressed = stroke.get("width", "").strip().partition(" ")
        finish = (stroke.get(key, "") for key in ("color", "fill", "capStyle", "style"))
        try:
            points = table_from_words(split_words(stroke.text or ""))
            paint = _paint(tool, nominal, paper, *finish)
        except InkError as error:
            raise placed(f"stroke {number}", error) from None
        check_point_count(count := count + len(points))
        if tool == "eraser":
            erasers.append(Eraser(points, paint.width / 2, range(len(strokes))))
        strokes.append(points)
        paints.append(paint)
        widths.append(_widths(pressed, len(points)))
    return Painting(ink_from_strokes(strokes), paints, erasers, widths)


@lru_cache(maxsize=256)
def _paint(tool: str, width: str, paper: Colour | None, colour: str, fill: str, cap: str, style: str) -> Paint:
    rgb, opacity = colour_named(colour)
    return Paint(
        rgb,
        {"pen": opacity, "highlighter": _MARKER_OPACITY, "eraser": 0.0}[tool],
        coordinate(width.split()[0].replace(",", "."), "the width") if width else math.nan,
        paper,
        is_marker=tool == "highlighter",
        fill=min(int(fill[:3]) / 255, 1.0) if fill.isdecimal() else 0.0,
        cap=cap,
        dashes=_DASHES.get(style, ()),
    )


def _widths(text: str, points: int) -> Floats | None:
    """Under pressure, each step has a width of its own."""
    words = text.split(maxsplit=points)
    with suppress(ValueError):
        return np.array([*words, words[-1]][:points], dtype=np.float64) if words else None
    return None
