"""Reads short rows again as numbers where their company calls for that: alone, 5 is as good an S, and "1." a "to"."""

from itertools import compress

import numpy as np

from hwrec.arrays import Flags
from hwrec.bindings.blocks.lists import leader_of
from hwrec.geometry.page.gutters import stretches
from hwrec.geometry.page.sheet import propose_rows
from hwrec.grammar.schema import List
from hwrec.reading.page.draft import Draft
from hwrec.reading.page.rivals import Passage, ReadRow
from hwrec.reading.row_reader import word_texts

_COMPANY_BITS = 12.0  # that a reading as a number may save less
_SHORT, _NEAR_ROWS = 3, 60  # letters of a row that may be misread so, and rows to either side that may be in its column
_NUMERIC_SHARE, _LEAST_COMPANY = 0.6, 2
# In letter heights.
_WIDEST_LEADER, _CLEAR_AFTER, _POINT = 2.2, 0.3, 0.35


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
    """A row's first sign or two, if they end in a point, become a row of their own that a list puts back."""
    leaders = [leader for _, rule in draft.grammar.rules(List) for leader in rule.leaders]
    texts, cut, parts = [_text(draft, read) for read in draft.rows], set(), []
    if not any(leader_of(text, leaders)[:1].isdigit() for text in texts):
        return
    for number, (read, text) in enumerate(zip(draft.rows, texts, strict=True)):
        is_led = leader_of(text, leaders) == text.partition(" ")[0]
        if not is_led and len(read.letters) and (head := _pointed_head(draft, read)) is not None:
            (row,) = propose_rows(draft.sheet, read.row.members[head], draft.angle, is_one_row=True)
            again = _as_number(draft, draft.source.read(row))
            if again and leader_of(_text(draft, again), leaders) == _text(draft, again):
                parts += [Passage([again], {}, draft.angle)]
                parts += [] if head.all() else [draft.read(read.row.members[~head])]
                cut.add(number)
    draft.replace(cut, parts)


def _pointed_head(draft: Draft, read: ReadRow) -> Flags | None:
    """Which members come before the first gap that follows a low point."""
    height, extents = draft.height_in(read), draft.extents[read.row.members]
    lefts, rights = stretches(extents, _CLEAR_AFTER * height)
    for right in rights[rights < lefts[0] + _WIDEST_LEADER * height]:
        is_head = extents["x1"] <= right
        head, last = extents[is_head], read.row.members[is_head][extents["x1"][is_head].argmax()]
        is_low = draft.extents["y0"][last] > (head["y0"].min() + head["y1"].max()) / 2
        if len(head) > 1 and is_low and draft.sheet.sketch.sizes[last] < _POINT * height:
            return is_head
    return None


def _as_number(draft: Draft, read: ReadRow) -> ReadRow | None:
    reader = draft.source.reader
    alphabet = "".join(symbol for symbol in compress(reader.model.symbols, reader.allowed) if not symbol.isalpha())
    again = draft.source._replace(reader=reader.keeping_to(alphabet)).read(read.row)
    is_as_good = again.saving > read.saving - _COMPANY_BITS and again.is_complete >= read.is_complete
    return again if is_as_good and _is_number(draft, again) else None


def _text(draft: Draft, read: ReadRow) -> str:
    return " ".join(word_texts(read.reading, draft.source.reader.model.symbols))


def _is_number(draft: Draft, read: ReadRow) -> bool:
    text = _text(draft, read)
    return any(map(str.isdigit, text)) and not any(map(str.isalpha, text))
