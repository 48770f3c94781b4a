"""CSV, TSV and plain `x y` lines, with a row for each point. None of them fixes the direction of y."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from unicodedata import normalize

import numpy as np

from hwrec.errors import InkError
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.formats import CSV_COLUMNS
from hwrec.ink.limits import MAX_POINTS, MAX_VALUES, check_limit
from hwrec.ink.places import placed
from hwrec.ink.readers.csv_columns import STATED_ROLES, Roles, inferred_roles, named_roles
from hwrec.ink.readers.csv_rows import (
    coordinates,
    find_delimiter,
    is_number,
    numbers_or_nan,
    opening_of,
    probed_rows,
    split_rows,
)
from hwrec.ink.readers.csv_strokes import divided
from hwrec.ink.sample import Failure, Ink, Sample
from hwrec.ink.source import Source
from hwrec.markup import from_csv_cell, quoted

_FACTS = ("id", "label", "writer")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])\s*")
_MAX_UNNAMED_COLUMNS = 12


@dataclass
class _Table:
    delimiter: str
    lines: list[int]  # of each row, in the file
    blanks_before: list[int]
    cells: dict[str, list[str]]  # the column of each role
    conflicts: dict[int, InkError] = field(default_factory=dict)  # by the first row of the sample

    def ink(self, start: int, end: int) -> Ink:
        has_point = [bool(x or y) for x, y in zip(self.cells["x"][start:end], self.cells["y"][start:end], strict=True)]
        rows = start + np.flatnonzero(has_point)
        if conflict := self.conflicts.get(start):
            raise conflict
        if not len(rows):
            return ink_from_strokes([])
        kept = rows.tolist()
        cells = {role: [column[row] for row in kept] for role, column in self.cells.items()}
        lines = [self.lines[row] for row in kept]
        points = np.column_stack([coordinates(cells[axis], lines, axis, self.delimiter) for axis in "xy"])
        # A row without coordinates parts strokes as a blank one does. Some files have a blank row after every row.
        gaps = np.array([self.blanks_before[row] for row in kept]) + np.diff(rows, prepend=start) - 1
        return divided(points, cells, lines, gaps > (gaps[1:].min() if len(gaps) > 3 else 0))


def read(source: Source) -> Iterator[Sample | Failure]:
    text = source.text()
    if not text.strip():
        raise InkError("the file is empty")
    opening = opening_of(text)
    delimiter = "\t" if source.format == "tsv" else find_delimiter(opening)
    check_limit(text.count(delimiter), 2 * MAX_VALUES, "cells")
    first_line, header, roles = _find_start(opening if opening.strip() else text, delimiter)
    roles = STATED_ROLES.get(source.format or "") or roles
    row_count = text.count("\n") + (not text.endswith("\n")) - text.count("\n\n") - (first_line - 1)
    check_limit(row_count, MAX_POINTS, "rows of points in one table")
    table = _table(text, delimiter, first_line, header, roles)
    if tuple(header) != CSV_COLUMNS:
        _settle_numbered_columns(table.cells)
    numbering = header[roles["sample"]].lower() if roles and table.cells.get("sample") else "page"
    bounds = _sample_bounds(table, is_numbered="page" not in numbering and "trial" not in numbering)
    for number, (start, end) in enumerate(pairwise(bounds), 1):
        facts = {role: _commonest(table.cells[role][start:end]) for role in _FACTS if table.cells.get(role)}
        if len(bounds) == 2:
            yield source.sample(table.ink(start, end), None, y_is_known=False, **facts)
        else:
            yield source.attempt(f"sample {number}", partial(table.ink, start, end), number, y_is_known=False, **facts)


def _find_start(text: str, delimiter: str) -> tuple[int, list[str], Roles | None]:
    """The first line after titles and the header, the header, and the roles that it names."""
    rows = list(probed_rows(text, delimiter))
    start: tuple[int, list[str], Roles] | None = None
    for line, cells in rows:
        header = cells[1:] if cells[:1] == ["#"] and delimiter == " " else cells
        if not any(map(is_number, cells)) and (roles := named_roles(header)):
            start = line + 1, header, roles  # a title may mention x and y too, so the last such row counts
        elif start and any(map(is_number, cells)) and len(cells) > 1:
            break
        elif start and start[0] == line and not any(map(is_number, cells)):  # units, or a rule under the header
            start = line + 1, start[1], start[2]
    if start:
        return start
    for line, cells in rows:
        numbers = sum(map(is_number, cells))
        if numbers >= 2 and 2 * numbers >= sum(map(bool, cells)) and not cells[0].startswith("#"):
            return line, [], None
    found = quoted(text.lstrip()[:100].splitlines()[0])
    raise InkError(f"expected rows of x and y, found {found}; if it is another format, name it with --from")


def _table(text: str, delimiter: str, first_line: int, header: list[str], roles: Roles | None) -> _Table:
    lines, blanks_before, rows, blanks = [], [], [], 0
    starts_with_text = any((roles or {}).get(role) == 0 for role in _FACTS)
    body = "".join(text.split("\n", first_line - 1)[first_line - 1 :])  # a quote in a title must not open a cell
    for line, cells in split_rows(body, delimiter):
        line += first_line - 1
        is_comment = cells and cells[0].startswith("#") and not _SPREADSHEET_ERROR.fullmatch(cells[0])
        if is_comment and not (starts_with_text and len(cells) == len(header) and any(map(is_number, cells))):
            continue
        is_remark = len(cells) == 1 and (roles or {}).get("sample") == 0  # such as a footer; it starts no sample
        if cells == header or is_remark or not "".join(cells).strip():
            blanks += 1
            continue
        if header and len(cells) > len(header) and "".join(cells[len(header) :]).strip():
            cause = f"{len(cells)} cells under a header of {len(header)}; with decimal commas, part cells by semicolons"
            raise placed(f"row {line}", cause)
        lines.append(line)
        blanks_before.append(blanks)
        rows.append(tuple(cells))  # tuples of text are not tracked by the garbage collector
        blanks = 0
    if roles is None:
        width = max(map(len, rows))
        if width > _MAX_UNNAMED_COLUMNS:
            raise InkError(f"rows of {width} cells and no header; expected a row for each point, such as x,y,stroke")
        filled = [index for index in range(width) if any(_column(rows, index))]
        roles = inferred_roles([numbers_or_nan(_column(rows, index)) for index in filled])
        roles = {role: filled[index] for role, index in roles.items()}
    return _Table(delimiter, lines, blanks_before, {role: _column(rows, index) for role, index in roles.items()})


def _column(rows: Sequence[Sequence[str]], index: int) -> list[str]:
    return [row[index] if index < len(row) else "" for row in rows]


def _settle_numbered_columns(cells: dict[str, list[str]]) -> None:
    """`id` and `sample` may count rows, strokes or samples."""
    for role in ("sample", "id"):
        if role in cells and len(set(cells[role])) > 0.9 * len(cells[role]):
            del cells[role]
    tells_strokes = cells.keys() & {"stroke", "down", "lift", "pen"}
    if "id" in cells and not tells_strokes and is_number(cells["id"][0]):
        cells["stroke"] = cells.pop("id")


def _sample_bounds(table: _Table, is_numbered: bool) -> list[int]:
    """A sample ends where its number, id, label or writer changes. A blank cell repeats the one above.

    Under one number or id, another letter case is the same word. Under one number, a stroke has only one label.
    """
    is_named = is_numbered or "id" in table.cells
    bounds = {0, len(table.lines), *_changes(table.cells.get("sample", []))}
    strokes, conflicts = table.cells.get("stroke") if is_numbered else None, []
    for role in _FACTS:
        column = table.cells.get(role, [])
        for row, above in _changes(column).items():
            if is_named and role != "id" and _plain_words(column[row]) == _plain_words(above):
                continue
            if row not in bounds and strokes and strokes[row] == strokes[row - 1]:
                conflicts.append((row, f"the {role} changes from {quoted(above)} to {quoted(column[row])}"))
            else:
                bounds.add(row)
    starts = sorted(bounds) if table.lines else [0, 0]
    for row, change in conflicts:
        cause = f"{change} within a stroke; correct it, or give the row another sample number"
        table.conflicts.setdefault(starts[bisect(starts, row) - 1], placed(f"row {table.lines[row]}", cause))
    return starts


def _changes(column: Sequence[str]) -> dict[int, str]:
    """The rows whose cell is not the last one above, and that one."""
    filled = [(row, cell) for row, cell in enumerate(column) if cell]
    return {row: above for (_, above), (row, cell) in pairwise(filled) if cell != above}


def _plain_words(text: str) -> list[str]:
    return normalize("NFKC", text).casefold().split()


def _commonest(cells: Sequence[str]) -> str | None:
    spellings = Counter(filter(None, cells)) if cells[0] else {}
    return from_csv_cell(max(spellings, key=spellings.__getitem__)) if spellings else None
