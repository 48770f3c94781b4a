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

PROBED_ROWS = 200
WHITE_SPACE = " "
_DELIMITERS = ("\t", ";", ",", "|", WHITE_SPACE)
_PROBED_CHARACTERS = 200_000
_MAX_COLUMNS = 1_000
_NUMBER = re.compile(r"[-+\u2212]?(\d++([.,]\d++|\.)?|[.,]\d++)(e[-+]?\d++)?|nan|-?inf", re.IGNORECASE)
# Thousands beside a decimal mark, or set off by a mark that is never a decimal one.
_SURELY_GROUPED = re.compile(r"-?\d{1,3}(?:(?:([.,])\d{3})+(?!\1)[.,]\d+|(?:(['\xa0\u202f])\d{3})+(?:[.,]\d+)?)")
_MAYBE_GROUPED = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(_ungrouped(cell)) is not None


def find_delimiter(text: str) -> str:
    """The one under which the first rows are most purely numbers."""

    def score(delimiter: str) -> float:
        total = 0.0
        with suppress(InkError):
            for _, cells in islice(split_rows(text[:_PROBED_CHARACTERS], delimiter), PROBED_ROWS):
                numbers = sum(map(is_number, cells))
                total += 1 + numbers / sum(map(bool, cells)) if numbers >= 2 else 0
        return total

    return max(_DELIMITERS, key=score) if any(map(score, _DELIMITERS)) else ","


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
