"""Ink annotations in PDF (ISO 32000, 12.5.6.13). Each page is a sample, in points from its top left corner."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from pypdf import PageObject, PdfReader

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.build import ink_from_strokes, table_from_words
from hwrec.ink.limits import check_point_count
from hwrec.ink.look import Backdrop, Look, Stored, mapped, turning
from hwrec.ink.paint import BLACK, POINTS_IN_A_PIXEL, Colour, Paint, visible_ink
from hwrec.ink.pdf_pages import (
    annotations,
    entry,
    forget_objects,
    open_pdf,
    quarters_to_upright,
    reporting_damage,
    showing,
)
from hwrec.ink.places import within
from hwrec.ink.sample import Failure, Ink, Sample
from hwrec.ink.source import Source

_HIDDEN = 2 | 32  # the flags Hidden and NoView


def read(source: Source) -> Iterator[Sample | Failure]:
    pdf = open_pdf(source.seekable)
    if not _has_ink(pdf):
        raise InkError(
            "a PDF without ink annotations; hwrec reads the pen's coordinates, not scans or flattened ink. "
            "Export it with editable annotations, or read the notebook's own file"
        )
    file = Stored(source.name, source.where)
    for index, page in enumerate(pdf.pages):
        yield source.attempt_page(index + 1, partial(_page, page, Backdrop(file, index)))
        forget_objects(pdf)


def count_pages(source: Source) -> int:
    return len(open_pdf(source.seekable).pages)


def has_ink(source: Source) -> bool:
    return _has_ink(open_pdf(source.seekable))


def _has_ink(pdf: PdfReader) -> bool:
    with reporting_damage():
        return any(entry(each, "/Subtype") == "/Ink" for page in pdf.pages for each in annotations(page))


@reporting_damage()
def _page(page: PageObject, backdrop: Backdrop) -> tuple[Ink, Look]:
    to_shown, (width, height) = showing(page)
    strokes: list[Floats] = []
    paints, count = [], 0
    for number, annotation in enumerate(annotations(page), 1):
        if _is_ink(annotation):
            with within(f"annotation {number}"):
                paint = _paint(annotation)
                for path in _paths(annotation):
                    check_point_count(count := count + len(path))
                    strokes.append(path)
                    paints.append(paint)
    box = (0.0, 0.0, width, height)
    turn = turning(box, quarters_to_upright(page) if strokes else 0)
    ink = ink_from_strokes([mapped(stroke, to_shown @ turn) for stroke in strokes])
    return visible_ink(ink, paints, pixel=POINTS_IN_A_PIXEL), Look(box, backdrop=backdrop, from_ink=np.linalg.inv(turn))


def _is_ink(annotation: Any) -> bool:
    is_marker = entry(annotation, "/IT") == "/InkHighlight"
    return entry(annotation, "/Subtype") == "/Ink" and not is_marker and not int(entry(annotation, "/F", 0)) & _HIDDEN


def _paths(annotation: Any) -> Iterator[Floats]:
    paths = entry(annotation, "/InkList")
    if paths is None:
        raise InkError("has a picture of its ink but no InkList; save the file again in the program that drew it")
    for path in paths:
        yield table_from_words([number.get_object() for number in path.get_object()])


def _paint(annotation: Any) -> Paint:
    border = entry(annotation, "/Border", (0, 0, 1))
    width = entry(entry(annotation, "/BS"), "/W", border[2] if len(border) > 2 else 1)
    return Paint(_colour(entry(annotation, "/C", ())), float(entry(annotation, "/CA", 1)), float(width))


def _colour(channels: Any) -> Colour:
    match [float(channel.get_object()) for channel in channels]:
        case [grey]:
            return grey, grey, grey
        case [red, green, blue]:
            return red, green, blue
        case [cyan, magenta, yellow, black]:
            return (1 - cyan) * (1 - black), (1 - magenta) * (1 - black), (1 - yellow) * (1 - black)
    return BLACK
