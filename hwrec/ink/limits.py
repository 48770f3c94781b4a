"""Limits on input, far above real use: a dense page is some 100,000 points.

The counts of rows, tags and values are checked before parsing, which is what costs time and memory.
"""

from hwrec.errors import InkError

MAX_POINTS = 1_000_000  # in one sample
MAX_COORDINATE = 1e30  # its powers in a curve fit stay finite
MAX_BYTES = 100 * 2**20  # of one document or one line of JSON Lines, decompressed
# A notebook is read a page at a time, so it may be longer, if it unpacks no further than ink does: some 3 to 6 times.
MAX_NOTEBOOK_BYTES = 2**30
MAX_UNPACKING = 20
MAX_ROWS = 2_000_000  # of a text file other than JSON Lines
MAX_BLANK_LINES = 100_000  # in a row, which would otherwise let a small gzip file run for minutes
MAX_XML_TAGS = 1_000_000
MAX_LISTS = 1_200_000  # and objects, in one JSON record or S-expression
MAX_VALUES = 6_000_000  # numbers in one JSON record, trace or list of coordinates
MAX_ERASER_STEPS = 100_000  # on one page, not counting points closer than a quarter of the eraser's radius
MAX_ERASER_CROSSINGS = 10_000_000  # pairs of a step of the pen and a step of an eraser that lie close
MAX_PAGES = 20_000  # of a notebook
MAX_ARCHIVED_FILES = 100_000
MAX_NESTING = 100  # of XML elements, JIIX items and UNIPEN includes


def check_limit(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise InkError(f"more than the limit of {limit:,} {things}; split the input")


def notebook_limit(size_on_disk: int) -> int:
    return min(max(MAX_BYTES, MAX_UNPACKING * size_on_disk), MAX_NOTEBOOK_BYTES)


def check_size(size: int, limit: int | None = None) -> None:
    if size > (limit := limit or MAX_BYTES):
        raise InkError(f"larger than the limit of {limit >> 20} MB, decompressed; split the input")


def check_point_count(count: int) -> None:
    check_limit(count, MAX_POINTS, "points in one sample")


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise InkError(f"nested deeper than the limit of {MAX_NESTING} levels")
