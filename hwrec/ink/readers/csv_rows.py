"""Splits delimited text into rows of cells, and reads its numbers with either decimal mark."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.build import coordinate
from hwrec.ink.limits import MAX_COORDINATE
from hwrec.ink.places import placed, within
from hwrec.markup import quoted

Row = tuple[int, list[str]]  # its line in the file, and its cells

WHITE_SPACE = " "
_DELIMITERS = ("\t", ";", ",", "|", WHITE_SPACE)
_PROBED_ROWS = 200  # with numbers
_MOST_PROBED_ROWS = 2_000
_PROBED_CHARACTERS = 200_000
_MAX_COLUMNS = 1_000
_COMMENT = re.compile(r"#(?<![^\n]#)(?![,;|\t]).*")
# It names x and y, and few other comments follow it.
_MAY_BE_HEADER = re.compile(r"(?=.*?x)(?=.*?y)(?!(?:.*+\n#){20})", re.IGNORECASE)
_NUMBER = re.compile(r"[-+\u2212]?(\d++([.,]\d++|\.)?|[.,]\d++)(e[-+]?\d++)?|nan|-?inf", re.IGNORECASE)
# Thousands beside a decimal mark, or set off by a mark that is never a decimal one.
_SURELY_GROUPED = re.compile(r"-?\d{1,3}(?:(?:([.,])\d{3})+(?!\1)[.,]\d+|(?:(['\xa0\u202f])\d{3})+(?:[.,]\d+)?)")
_MAYBE_GROUPED = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(_ungrouped(cell)) is not None


def opening_of(text: str) -> str:
    """The start of the text for `probed_rows`, with its comments blanked, but those that may be a header."""
    opening = _COMMENT.sub(lambda comment: comment[0] if _MAY_BE_HEADER.match(text, comment.start()) else "", text)
    return opening[: len(opening) - len(opening.lstrip("\n")) + _PROBED_CHARACTERS]


def probed_rows(opening: str, delimiter: str) -> Iterator[Row]:
    """The rows that are not blank, until enough of them have had numbers."""
    numbered = 0
    for line, cells in islice((row for row in split_rows(opening, delimiter) if row[1]), _MOST_PROBED_ROWS):
        yield line, cells
        if (numbered := numbered + (sum(map(is_number, cells)) >= 2)) == _PROBED_ROWS:
            return


def find_delimiter(opening: str) -> str:
    """The one under which the first rows are most purely numbers."""
    scores = dict.fromkeys(_DELIMITERS, 0.0)
    for delimiter in _DELIMITERS:
        with suppress(InkError):
            for _, cells in probed_rows(opening, delimiter) if _may_part(opening, delimiter) else ():
                numbers = sum(map(is_number, cells))
                scores[delimiter] += 1 + numbers / sum(map(bool, cells)) if numbers >= 2 else 0
    return max(_DELIMITERS, key=scores.__getitem__) if any(scores.values()) else ","


def _may_part(text: str, delimiter: str) -> bool:
    return delimiter in text or (delimiter == WHITE_SPACE and "\t" in text)


def split_rows(text: str, delimiter: str) -> Iterator[Row]:
    lines = io.StringIO(text)
    if delimiter == WHITE_SPACE:
        yield from enumerate((line.split(maxsplit=_MAX_COLUMNS) for line in lines), 1)
        return
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            yield reader.line_num, cells
    except csv.Error as error:
        raise placed(f"row {reader.line_num}", f"broken CSV ({error})") from None


def numbers_or_nan(cells: Sequence[str]) -> Floats:
    with suppress(ValueError):
        return np.array(cells, dtype=np.float64)
    return np.array([float(_plain(cell)) if is_number(cell) else np.nan for cell in cells])


def coordinates(cells: Sequence[str], lines: Sequence[int], axis: str, delimiter: str) -> Floats:
    values = numbers_or_nan(cells)
    for index in np.flatnonzero(~(np.abs(values) <= MAX_COORDINATE)).tolist():
        with within(f"row {lines[index]}"):
            coordinate(_plain(cells[index]) if is_number(cells[index]) else cells[index] or None, axis)
    for mark in ".," if delimiter == ";" else ",":
        if (doubtful := _first_maybe_grouped(cells, values, mark)) is not None:
            cause = f"{axis} is {quoted(cells[doubtful])}, which may be thousands or a decimal"
            raise placed(f"row {lines[doubtful]}", f"{cause}; save the file without thousands separators")
    return values


def _first_maybe_grouped(cells: Sequence[str], values: Floats, mark: str) -> int | None:
    """Finds 1,002 among the likes of 998. Where every number has the mark, both readings give the same shape."""
    marked = [index for index, cell in enumerate(cells) if mark in cell and cell.strip() == _ungrouped(cell)]
    if not marked or not all(_MAYBE_GROUPED.fullmatch(cells[index].strip()) for index in marked):
        return None
    is_out_of_scale = np.abs(np.delete(values, marked)).max(initial=0) > 10 * np.abs(values[marked]).min()
    return marked[0] if is_out_of_scale else None


def _ungrouped(cell: str) -> str:
    cell = cell.strip()
    grouped = _SURELY_GROUPED.fullmatch(cell)
    return cell.replace(grouped[1] or grouped[2], "") if grouped else cell


def _plain(cell: str) -> str:
    return _ungrouped(cell).replace(",", ".").replace("\u2212", "-")
