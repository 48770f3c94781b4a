"""Plain PBM (P1): the black pixels are a cloud of (column, row) points on the image's grid."""

import re
from collections.abc import Iterator

import numpy as np

from hwrec.errors import InkError
from hwrec.ink.build import ink_from_points
from hwrec.ink.limits import check_point_count
from hwrec.ink.sample import Sample
from hwrec.ink.source import Source
from hwrec.markup import quoted

_HEADER = re.compile(rb"\s*P1\s+(\d{1,6})\s+(\d{1,6})\s")


def read(source: Source) -> Iterator[Sample]:
    if re.match(rb"P[2-6]", source.data):
        raise InkError(f"a {source.data[:2].decode()} image, and only plain PBM (P1) is read; use pnmtoplainpnm")
    data = re.sub(rb"#[^\r\n]*", b"", source.text().encode())
    header = _HEADER.match(data)
    if not header:
        raise InkError("expected a plain PBM header: P1, the width and the height")
    width, height = int(header[1]), int(header[2])
    pixels = data[header.end() :].translate(None, b" \t\r\n")
    if stray := pixels.translate(None, b"01"):
        raise InkError(f"a pixel is {quoted(stray[:1].decode(errors='replace'))}, not 0 or 1")
    if len(pixels) != width * height or not pixels:
        raise InkError(f"expected {width} by {height} pixels, found {len(pixels)}")
    check_point_count(pixels.count(b"1"))
    rows, columns = np.nonzero(np.frombuffer(pixels, dtype=np.uint8).reshape(height, width) == ord("1"))
    ink = ink_from_points(np.column_stack([columns, rows]))
    ink.grid = (width, height)
    yield source.sample(ink)
