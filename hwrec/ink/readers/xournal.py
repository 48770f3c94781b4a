"""Xournal and Xournal++: gzipped, zipped or plain XML. Each page is a sample."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from hwrec.errors import InkError
from hwrec.ink.build import ink_from_strokes, split_words, table_from_words
from hwrec.ink.limits import MAX_BYTES, check_point_count
from hwrec.ink.places import within
from hwrec.ink.sample import Failure, Ink, Sample
from hwrec.ink.source import Source, bounded
from hwrec.ink.xml_tree import expect_root, parse_xml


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
    strokes, count = [], 0
    for number, stroke in enumerate(page.iter("stroke"), 1):
        if stroke.get("tool", "pen") == "pen":
            with within(f"stroke {number}"):
                strokes.append(table_from_words(split_words(stroke.text or "")))
            check_point_count(count := count + len(strokes[-1]))
    return ink_from_strokes(strokes)
