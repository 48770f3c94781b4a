"""Splits delimited text into rows of cells, and reads its numbers with either decimal mark."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

import numpy as np

from hwrec.arrays import Flags, Floats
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
_GROUPED = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell.strip()) is not None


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
    lines = io.StringIO(text, newline="")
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
        marked = np.array([mark in cell for cell in cells], dtype=bool)
        # 1,002 beside 998 is a thousand and two, but whether it is cannot be known in general.
        if marked.any() and not marked.all() and _look_grouped(cells, values, marked):
            index = int(marked.argmax())
            cause = f"{axis} is {quoted(cells[index])}, which may be thousands or a decimal"
            raise placed(f"row {lines[index]}", f"{cause}; save the file without thousands separators")
    return values


def _look_grouped(cells: Sequence[str], values: Floats, marked: Flags) -> bool:
    is_out_of_scale = np.abs(values[~marked]).max() > 10 * np.abs(values[marked]).min()
    return is_out_of_scale and all(
        _GROUPED.fullmatch(cells[index].strip()) for index in np.flatnonzero(marked).tolist()
    )


def _plain(cell: str) -> str:
    return cell.replace(",", ".").replace("\u2212", "-")
