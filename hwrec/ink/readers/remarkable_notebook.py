"""A reMarkable document: a zip archive of a list of pages, their ink, and perhaps the PDF beneath."""

import io
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

import msgspec
import numpy as np

from hwrec.errors import InkError
from hwrec.ink.archive import Archive
from hwrec.ink.build import ink_from_pairs
from hwrec.ink.limits import MAX_PAGES, check_limit
from hwrec.ink.look import Backdrop, Look, mapped, turning
from hwrec.ink.readers.remarkable import POINTS_IN_A_SCREEN_PIXEL, SCREEN, paper_box, read_page
from hwrec.ink.sample import Failure, Ink, Sample
from hwrec.ink.source import Source

if TYPE_CHECKING:
    from pypdf import PdfReader

T = TypeVar("T")

_MOST_LIST_BYTES = 500 * MAX_PAGES


class _Stamped(msgspec.Struct, Generic[T]):
    value: T


class _Listed(msgspec.Struct):
    id: str
    idx: _Stamped[str] | None = None  # sorts the pages
    redir: _Stamped[int] | None = None
    deleted: _Stamped[int | bool] | None = None


class _List(msgspec.Struct):
    pages: list[_Listed] = []


class _Content(msgspec.Struct, rename="camel"):
    """Format 2 has `cPages`, and format 1 the next two."""

    c_pages: _List | None = None
    pages: list[str] | None = None
    redirection_page_map: list[int] | None = None
    file_type: str = ""
    orientation: str = ""


class _Page(NamedTuple):
    id: str
    beneath: int  # a page of the PDF; negative for one that was added


def read(source: Source) -> Iterator[Sample | Failure]:
    notebook = _Notebook(Archive(source))
    for number, page in enumerate(notebook.pages, 1):
        yield source.attempt_page(number, partial(notebook.read, page))


def count_pages(source: Source) -> int:
    return len(_Notebook(Archive(source)).pages)


class _Notebook:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        lists = [name for name in archive.members if name.endswith(".content") and "__MACOSX/" not in name]
        if len(lists) != 1:
            raise InkError(f"expected one reMarkable document, found {len(lists)}; export each as an .rmdoc of its own")
        self._stem = lists[0].removesuffix(".content")
        check_limit(archive.members[lists[0]].file_size, _MOST_LIST_BYTES, "bytes in the list of pages")
        try:
            content = msgspec.json.decode(archive.read(lists[0]).decode("utf-8-sig"), type=_Content)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise InkError(f"damaged list of pages ({error})") from None
        self._is_landscape = content.orientation == "landscape"
        self._has_pdf = content.file_type == "pdf" or f"{self._stem}.pdf" in archive.members
        self.pages = _pages(content)
        if not self.pages:
            raise InkError("a reMarkable document that lists no pages; open it on the tablet, and export it again")
        check_limit(len(self.pages), MAX_PAGES, "pages")
        archive.check_room([f"{self._stem}.pdf", *map(self._member, self.pages)])

    def read(self, page: _Page) -> tuple[Ink, Look]:
        if self._member(page) in self._archive.members:
            ink, look = read_page(self._archive.read(self._member(page)), self._is_landscape)
        else:
            ink, look = ink_from_pairs([]), Look(paper_box(SCREEN, self._is_landscape), POINTS_IN_A_SCREEN_PIXEL)
        if self._has_pdf and page.beneath >= 0:
            look.backdrop = Backdrop(self._archive.stored(f"{self._stem}.pdf"), page.beneath)
            with suppress(InkError):  # the ink is read all the same, and an export that needs the PDF reports it
                ink = self._laid_on_pdf(ink, look, page.beneath)
        return ink, look

    def _laid_on_pdf(self, ink: Ink, look: Look, index: int) -> Ink:
        from hwrec.ink.pdf_pages import forget_objects, quarters_to_upright, reporting_damage, showing

        if self._pdf is None:
            return ink
        with reporting_damage():
            page = self._pdf.pages[index]
            width, height = showing(page)[1] / look.unit
            look.box = paper_box((width, height))
            turn = turning(look.box, quarters_to_upright(page) if len(ink.points) else 0)
        forget_objects(self._pdf)
        look.from_ink = np.linalg.inv(turn)
        return Ink(mapped(ink.points, turn), ink.starts)

    @cached_property
    def _pdf(self) -> "PdfReader | None":
        from hwrec.ink.pdf_pages import open_pdf

        with suppress(InkError, KeyError):
            return open_pdf(io.BytesIO(self._archive.read(f"{self._stem}.pdf")))
        return None

    def _member(self, page: _Page) -> str:
        return f"{self._stem}/{page.id}.rm"


def _pages(content: _Content) -> list[_Page]:
    if content.c_pages and content.c_pages.pages:
        kept = [page for page in content.c_pages.pages if not (page.deleted and page.deleted.value)]
        kept.sort(key=lambda page: page.idx.value if page.idx else "")
        return [_Page(page.id, page.redir.value if page.redir else -1) for page in kept]
    ids = content.pages or []
    beneath = dict(enumerate(content.redirection_page_map or range(len(ids))))
    return [_Page(id, beneath.get(index, -1)) for index, id in enumerate(ids)]
