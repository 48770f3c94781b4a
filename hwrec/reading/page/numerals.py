"""Reads short rows again as numbers where their company calls for that: alone, 5 is as good an S, and "1." a "to"."""

from collections.abc import Callable
from itertools import compress

import numpy as np

from hwrec.arrays import Ints
from hwrec.bindings.blocks.lists import leader_of, missing_numbers, numbers_of
from hwrec.geometry.page.gutters import stretches
from hwrec.geometry.page.sheet import propose_rows
from hwrec.geometry.row import letter_row
from hwrec.grammar.schema import List
from hwrec.reading.page.draft import Draft
from hwrec.reading.page.rivals import Passage, ReadRow
from hwrec.reading.row_reader import word_texts

_COMPANY_BITS = 12.0  # that a reading as a number may save less
_SHORT, _NEAR_ROWS = 3, 60  # letters of a row that may be misread so, and rows to either side that may be in its column
_NUMERIC_SHARE, _LEAST_COMPANY = 0.6, 2
_NEAR_ITEMS = 12  # rows
# In letter heights.
_WIDEST_LEADER, _CLEAR_AFTER, _POINT, _IN_LINE = 2.2, 0.3, 0.35, 0.7


def read_among_numbers(draft: Draft) -> None:
    """Cells whose column is mostly numbers."""
    boxes = np.array([draft.box_of(read.row.members) for read in draft.rows])
    is_numeric = np.array([_is_number(draft, read) for read in draft.rows])
    for number, read in enumerate(draft.rows if np.count_nonzero(is_numeric) >= _LEAST_COMPANY else ()):
        if not is_numeric[number] and 0 < len(read.letters) <= _SHORT:
            near = slice(max(number - _NEAR_ROWS, 0), number + _NEAR_ROWS)
            company = is_numeric[near][(boxes[near, 0] < boxes[number, 2]) & (boxes[number, 0] < boxes[near, 2])]
            if company.sum() >= max(_NUMERIC_SHARE * (len(company) - 1), _LEAST_COMPANY):
                draft.rows[number] = _as_number(draft, read) or read


def read_leaders(draft: Draft) -> None:
    """A row's first sign or two may be the number of an item. They become a row of their own that a list puts back."""
    leaders, cut, parts = [leader_of(_text(draft, read), _shapes(draft)) for read in draft.rows], set(), []
    numbered = [number for number, leader in enumerate(leaders) if leader[:1].isdigit()]
    if not numbered:
        return
    lefts = np.array([draft.box_of(read.row.members)[0] for read in draft.rows])
    for number, read in enumerate(draft.rows):
        if read.reading.words and not begins_with_leader(draft, read):
            in_line = [k for k in numbered if abs(lefts[k] - lefts[number]) < _IN_LINE * draft.height]
            company = [leaders[k] for k in in_line if abs(k - number) < _NEAR_ITEMS]
            if again := _leader_in(draft, read, company):
                rest = np.setdiff1d(read.row.members, again.row.members)
                parts += [Passage([again], {}, draft.angle), *([draft.read(rest)] if len(rest) else [])]
                cut.add(number)
    draft.replace(cut, parts)


def begins_with_leader(draft: Draft, read: ReadRow) -> bool:
    """As a word of its own."""
    text = _text(draft, read)
    return leader_of(text, _shapes(draft)) == text.partition(" ")[0]


def _leader_in(draft: Draft, read: ReadRow, company: list[str]) -> ReadRow | None:
    """The ink before a gap. It ends in a low point, or else in the sign that the leaders in line with it end in."""
    height, extents = draft.height_in(read), draft.extents[read.row.members]
    lefts, rights = stretches(extents, _CLEAR_AFTER * height)
    for right in rights[rights < lefts[0] + _WIDEST_LEADER * height]:
        head = read.row.members[extents["x1"] <= right]
        has_point = len(head) > 1 and _ends_in_point(draft, head, height)
        if has_point or (len(head) > 1 and len(company) >= _LEAST_COMPANY):
            (row,) = propose_rows(draft.sheet, head, draft.angle, is_one_row=True)
            alone, missing = draft.source.read(row), missing_numbers(company)
            for sign in [None, *(leader[-1] for leader in company[:1])]:
                again = _as_number(draft, alone, sign)
                if again and leader_of(text := _text(draft, again), _shapes(draft), missing) == text:
                    return again
            if has_point and company and (digit := _as_missing_digit(draft, head, company)):
                return digit
    return None


def _as_missing_digit(draft: Draft, head: Ints, company: list[str]) -> ReadRow | None:
    """A plain stroke and a speck save too little to be a string, but may be the one letter that a list lacks."""
    digit = read_as_one_of(draft, head, _signs(draft, str.isdigit))
    text, numbers = _text(draft, digit), numbers_of(company)
    return digit if text.isdigit() and int(text) in set(range(1, max(numbers) + 2)) - numbers else None


def _ends_in_point(draft: Draft, paths: Ints, height: float) -> bool:
    own = draft.extents[paths]
    last = own["x1"].argmax()
    is_low = own["y0"][last] > (own["y0"].min() + own["y1"].max()) / 2
    return bool(is_low and draft.sheet.sketch.sizes[paths[last]] < _POINT * height)


def _as_number(draft: Draft, read: ReadRow, sign: str | None = None) -> ReadRow | None:
    """Of digits and any signs, or one `sign`."""
    reader = draft.source.reader
    alphabet = _signs(draft, lambda symbol: symbol.isdigit() or (not symbol.isalpha() and sign in (None, symbol)))
    again = draft.source._replace(reader=reader.keeping_to(alphabet)).read(read.row)
    is_as_good = again.saving > read.saving - _COMPANY_BITS and again.is_complete >= read.is_complete
    return again if is_as_good and _is_number(draft, again) else None


def read_as_one_of(draft: Draft, members: Ints, symbols: str) -> ReadRow:
    source = draft.source._replace(expect="letter", reader=draft.source.reader.keeping_to(symbols))
    return source.read(letter_row(draft.sheet.paths, members, draft.angle))


def _signs(draft: Draft, is_wanted: Callable[[str], bool]) -> str:
    reader = draft.source.reader
    return "".join(filter(is_wanted, compress(reader.model.symbols, reader.allowed)))


def _shapes(draft: Draft) -> list[str]:
    return [leader for _, rule in draft.grammar.rules(List) for leader in rule.leaders]


def _text(draft: Draft, read: ReadRow) -> str:
    return " ".join(word_texts(read.reading, draft.source.reader.model.symbols))


def _is_number(draft: Draft, read: ReadRow) -> bool:
    text = _text(draft, read)
    return any(map(str.isdigit, text)) and not any(map(str.isalpha, text))
