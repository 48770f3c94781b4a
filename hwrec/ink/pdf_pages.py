"""Opens PDFs through pypdf, and tells how their pages lie."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

import numpy as np
from pypdf import PageObject, PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError
from pypdf.generic import NullObject

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.limits import MAX_PAGES, check_limit
from hwrec.ink.look import Box, corners, mapped, scaling, turning

_MOST_PRINT = 300_000  # bytes of a page's content that are searched for the direction of its text

# pypdf logs each fault that it mends.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


@contextmanager
def reporting_damage() -> Iterator[None]:
    try:
        yield
    except (InkError, OSError):
        raise
    except (DependencyError, FileNotDecryptedError):
        raise InkError("an encrypted PDF; save a copy without a password or restrictions, and read that") from None
    except Exception as error:  # pypdf reports damage with whatever exception comes first
        raise InkError(f"damaged PDF ({str(error)[:80] or type(error).__name__})") from None


def open_pdf(stream: IO[bytes]) -> PdfReader:
    with reporting_damage():
        pdf = PdfReader(stream)
        check_limit(len(pdf.pages), MAX_PAGES, "pages")
    return pdf


def forget_objects(pdf: PdfReader) -> None:
    """pypdf keeps all that it has parsed, which for ink is many times the file's size."""
    pdf.resolved_objects.clear()


def entry(dictionary: Any, key: str, default: Any = None) -> Any:
    """With references followed. PDF takes a null for a missing entry."""
    value = dictionary[key] if isinstance(dictionary, dict) and key in dictionary else None
    return default if value is None or isinstance(value, NullObject) else value


def annotations(page: PageObject) -> Iterator[Any]:
    return (each for listed in entry(page, "/Annots", ()) if isinstance(each := listed.get_object(), dict))


def visible_box(page: PageObject) -> Box:
    """In the page's own space."""
    crop, media = (np.sort(np.array(box, float).reshape(2, 2), axis=0) for box in (page.cropbox, page.mediabox))
    low, high = np.maximum(crop[0], media[0]), np.minimum(crop[1], media[1])
    if not (np.isfinite(high - low) & (low < high)).all():
        raise InkError("damaged PDF (a page has no size)")
    return low[0], low[1], high[0], high[1]


def showing(page: PageObject) -> tuple[Floats, Floats]:
    """The matrix from the page's own space to points from its top left corner as it is shown; and its size there."""
    left, bottom, right, top = box = visible_box(page)
    unit = abs(float(entry(page, "/UserUnit", 1))) or 1.0
    unturned = (0.0, 0.0, unit * (right - left), unit * (top - bottom))
    matrix = scaling(unit, -unit, (left, top)) @ turning(unturned, int(page.rotation) // 90)
    return matrix, mapped(corners(box), matrix).max(axis=0)


def quarters_to_upright(page: PageObject) -> int:
    """Clockwise turns of the shown page that set its print upright. Notes are written the way that the print runs.

    A page's own turn may have righted it, as with a scan, or laid it on its side, so that alone does not tell.
    """
    if not page.rotation % 360:
        return 0
    to_shown = showing(page)[0]
    characters: Counter[int] = Counter()

    def count(text: str, page_matrix: Any, text_matrix: Any, *_: Any) -> None:
        x, y = np.array(text_matrix[:2]) @ np.reshape(page_matrix[:4], (2, 2)) @ to_shown[:2, :2]
        characters[round(-2 * np.arctan2(y, x) / np.pi) % 4] += len(text.strip())

    content = page.get_contents()
    if content is not None and len(content.get_data()) <= _MOST_PRINT:
        page.extract_text(visitor_text=count)
    return max(range(4), key=lambda quarters: characters[quarters])
