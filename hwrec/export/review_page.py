"""The page of `--review`. Its items wait in a temporary file, since their number comes first."""

import shutil
from importlib.resources import files
from typing import NamedTuple, TextIO

from hwrec.export.review_items import Item, item_html, items_of
from hwrec.ink.sample import Failure, Sample
from hwrec.markup import counted, page_head, xml_text
from hwrec.reading.result import Result


class Section(NamedTuple):
    """One sample's items."""

    items: int
    html: str


def section_of(sample: Sample, result: Result, y_is_up: bool) -> Section:
    return _section(sample.id, [item_html(item, sample.ink, y_is_up) for item in items_of(result)])


def _section(id: str, items: list[str]) -> Section:
    return Section(len(items), f"<section>\n<h2>{xml_text(id)}</h2>\n{''.join(items)}</section>\n" if items else "")


def review_style() -> str:
    return files(__package__).joinpath("review.css").read_text()


class ReviewPage:
    def __init__(self, spool: TextIO) -> None:
        self.spool = spool
        self.items = self.samples = self.listed = 0

    def add(self, section: Section | Failure) -> None:
        if isinstance(section, Failure):
            section = _section(section.id, [item_html(Item("whole page", "error", "", section.message))])
        self.spool.write(section.html)
        self.items += section.items
        self.samples += 1
        self.listed += section.items > 0

    def write(self, stream: TextIO) -> None:
        samples = counted(self.samples, "page")
        summary = f"{counted(self.items, 'item')} to check, on {self.listed:,} of {samples}."
        summary = f"{summary} The ink in question is black." if self.items else f"Nothing to check on {samples}."
        stream.write(f"{page_head('hwrec review', review_style())}<h1>Review</h1>\n<p>{summary}</p>\n")
        self.spool.seek(0)
        shutil.copyfileobj(self.spool, stream)
        stream.write("</html>\n")
