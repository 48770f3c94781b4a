"""Xournal and Xournal++: gzipped, zipped or plain XML. Each page is a sample."""

import io
import math
import zipfile
import zlib
from collections.abc import Iterator
from functools import lru_cache, partial
from xml.etree.ElementTree import Element

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.build import coordinate, ink_from_strokes, split_words, table_from_words
from hwrec.ink.erasing import Eraser
from hwrec.ink.limits import MAX_BYTES, check_point_count
from hwrec.ink.paint import BLACK, WHITE, Colour, Paint, colour_of, visible_ink
from hwrec.ink.places import placed
from hwrec.ink.sample import Failure, Ink, Sample
from hwrec.ink.source import Source, bounded
from hwrec.ink.xml_tree import expect_root, parse_xml

_POINTS_IN_A_PIXEL = 0.75


def read(source: Source) -> Iterator[Sample | Failure]:
    root = parse_xml(_zipped_content(source.data)) if source.data.startswith(b"PK") else source.xml
    for number, page in enumerate(expect_root(root, "xournal", "MrWriter").iter("page"), 1):
        yield source.attempt(f"page {number}", partial(_ink, page), number, page=number)


def _zipped_content(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, archive.open("content.xml") as content:
            return bounded(content.read(MAX_BYTES + 1))
    except KeyError:
        raise InkError("a zip archive without Xournal++'s content.xml; unpack it and read its files") from None
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError) as error:
        raise InkError(f"damaged zip archive ({error})") from None


def _ink(page: Element) -> Ink:
    """Whiteout is an eraser's stroke that stays in the file. It hides what came before, on lower layers too."""
    background = page.find("background[@type='solid']")
    paper = None if background is None else _paper(background.get("color", "white"))
    strokes: list[Floats] = []
    paints, erasers, count = [], [], 0
    for number, stroke in enumerate(page.iter("stroke"), 1):
        if (tool := stroke.get("tool", "pen")) not in ("pen", "eraser"):
            continue
        try:
            points = table_from_words(split_words(stroke.text or ""))
            paint = _paint(tool, stroke.get("color", ""), stroke.get("width", "").strip().partition(" ")[0], paper)
        except InkError as error:
            raise placed(f"stroke {number}", error) from None
        check_point_count(count := count + len(points))
        if tool == "eraser":
            erasers.append(Eraser(points, paint.width / 2, range(len(strokes))))
        strokes.append(points)
        paints.append(paint)
    return visible_ink(ink_from_strokes(strokes), paints, erasers, _POINTS_IN_A_PIXEL)


@lru_cache(maxsize=256)
def _paint(tool: str, colour: str, width: str, paper: Colour | None) -> Paint:
    """`width` is the first of the stroke's widths. The rest follow the pressure."""
    rgb, opacity = _colour(colour)
    nominal = coordinate(width.split()[0].replace(",", "."), "the width") if width else math.nan
    return Paint(rgb, opacity if tool == "pen" else 0.0, nominal, paper)


def _paper(text: str) -> Colour | None:
    return _colour(text)[0] if text == "white" or text.startswith("#") else None


def _colour(text: str) -> tuple[Colour, float]:
    """Of the colours that Xournal names, only white can hide ink, and none is translucent."""
    return (WHITE, 1.0) if text == "white" else colour_of(text) if text.startswith("#") else (BLACK, 1.0)
