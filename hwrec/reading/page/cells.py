"""Cuts rows at gutters and at drawn lines, and reads each part by itself."""

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.bindings.blocks.columns import ColumnSet
from hwrec.bindings.blocks.lists import FARTHEST_MARKER
from hwrec.geometry.page.aside import Aside
from hwrec.geometry.page.gutters import Gapped, find_gutters, stretches
from hwrec.geometry.page.regions import groups_of
from hwrec.geometry.page.sheet import propose_rows
from hwrec.grammar.schema import List, Paragraph, Stack
from hwrec.reading.page.arranging import arrange
from hwrec.reading.page.draft import NO_PATHS, Draft
from hwrec.reading.page.drawings import LARGE
from hwrec.reading.page.fragments import as_one, gathered
from hwrec.reading.page.numerals import begins_with_leader, read_as_one_of
from hwrec.reading.page.rivals import ROW_BITS, Passage, ReadRow

# In letter heights.
_SPECK = 0.15  # smaller ink does not bridge a gutter
_AT_A_WALL = 0.4  # the least gap

_UNLIKE = 1.7  # times the height of other writing
_WHOLLY = 0.8  # of a row's ink, that its letters take. Joins are the rest


def cut_rows(draft: Draft, gutter: float) -> list[ReadRow]:
    """Returns the rows that were cut, as they were."""
    numbers = [number for number, read in enumerate(draft.rows) if read.reading.words]
    if len(numbers) < (1 if draft.drawings else 2):
        return []
    rows = [_gapped(draft, draft.rows[number]) for number in numbers]
    walls = np.concatenate([draft.aside.get(kind, NO_PATHS) for kind in (Aside.FRAME, Aside.DRAWING)])
    cut, parts, wholes = set(), [], []
    for number, row, is_gutter in zip(numbers, rows, find_gutters(rows, gutter), strict=True):
        whole, is_walled = draft.rows[number], _are_walled(draft, row, walls)
        is_cut = (is_gutter & (len(rows) > 1)) | is_walled
        if is_walled.any() or (is_cut.any() and not _only_parts_leader(draft, whole, row, is_cut)):
            members, places = whole.row.members, (row.lefts[1:] + row.rights[:-1])[is_cut] / 2
            middles = (draft.extents["x0"][members] + draft.extents["x1"][members]) / 2
            parts += [_read_cell(draft, whole, members[group]) for group in groups_of(places.searchsorted(middles))]
            wholes.append(whole)
            cut.add(number)
    draft.replace(cut, parts)
    return wholes


def _only_parts_leader(draft: Draft, whole: ReadRow, row: Gapped, is_cut: Flags) -> bool:
    """The number of an item reads better with its text than alone."""
    is_first = is_cut & row.parts_words & (row.parts_words.cumsum() == 1) & (row.gaps < FARTHEST_MARKER)
    return np.array_equal(is_first, is_cut) and begins_with_leader(draft, whole)


def mend_rows(draft: Draft, wholes: list[ReadRow]) -> None:
    """Takes back each cut that no block has a use for, unless it parted writing of two sizes, or a drawing from it."""
    needs, columns = _uses(draft)
    parts, mended = set(), []
    for whole in wholes:
        members, numbers = whole.row.members, np.setdiff1d(draft.row_of[whole.row.members], -1)
        if draft.is_taken[members].any() or any(set(draft.rows[k].row.members) - set(members) for k in numbers):
            continue
        for own in (numbers[group] for group in groups_of(columns[numbers])):
            rows = [draft.rows[number] for number in own]
            heights = [draft.height_in(read) for read in rows if len(draft.in_words(read))] or [1.0]
            if needs[own].sum() < 1 and max(heights) < _UNLIKE * min(heights):
                parts.update(own.tolist())
                mended += [whole] if len(own) == len(numbers) else as_one(draft, rows)
    draft.replace(parts, [Passage(mended, {}, draft.angle)] if mended else [])


def _uses(draft: Draft) -> tuple[Floats, Ints]:
    """For each row, its need to stay apart, of which 1 keeps a cut; and its column, from 1, or else 0."""
    arranged = arrange([read.reading for read in draft.rows], draft.drawings, draft.angle, draft.source.reader)
    needs, columns = np.zeros(len(draft.rows)), np.zeros(len(draft.rows), int)
    for block in arranged.blocks:
        if isinstance(block, ColumnSet):
            for number, column in enumerate(block.columns, 1):
                columns[[row for member in column for row in member.rows]] = number
        elif isinstance(block.declared.rule, Paragraph | List):
            needs[block.rows] = 0.5 * (len(block.rows) > 1)  # only together with a line of another
        elif not isinstance(block.declared.rule, Stack):
            needs[block.rows] = 1
    return needs, columns


def _gapped(draft: Draft, read: ReadRow) -> Gapped:
    height, members = draft.height_in(read), read.row.members
    sizes = draft.sheet.sketch.sizes[members]
    lefts, rights = stretches(draft.extents[members[sizes >= min(_SPECK * height, sizes.max())]])
    firsts = read.paths_of(read.reading.chart.letters[[word[0] for word in read.reading.words[1:]]])
    begun = lefts.searchsorted(draft.extents["x0"][firsts], side="right") - 1
    return Gapped(lefts, rights, draft.level_of(read), height, np.isin(np.arange(1, len(lefts)), begun))


def _are_walled(draft: Draft, row: Gapped, walls: Ints) -> Flags:
    """For each gap, whether large drawn ink passes through it."""
    own = draft.extents[walls]
    walls = walls[(own["y0"] < row.level) & (row.level < own["y1"])]
    walls = walls[draft.sheet.sketch.sizes[walls] > LARGE * row.height]
    outlines = draft.outlines[walls]
    is_over = outlines.imag < row.level
    crossings = ((outlines[:, 1:] + outlines[:, :-1]).real / 2)[is_over[:, 1:] != is_over[:, :-1]]
    is_between = (row.rights[:-1, None] < crossings) & (crossings < row.lefts[1:, None])
    return is_between.any(axis=1) & (row.gaps > _AT_A_WALL)


def _read_cell(draft: Draft, whole: ReadRow, members: Ints) -> Passage:
    """Marks alone make no string, but a cell may hold just what its row showed to be a dash or a plus."""
    letters, reader = whole.reading.symbols, draft.source.reader
    marks = [
        mark
        for mark in letters[letters["is_mark"], None]
        if np.array_equal(np.unique(whole.paths_of(mark)), np.sort(members))
    ]
    if len(marks) == 1:
        alone = read_as_one_of(draft, members, reader.model.symbols[marks[0]["symbol"][0]])
        if alone.reading.words:
            return Passage([alone], {}, draft.angle)
    return _read_part(draft, members)


def _read_part(draft: Draft, members: Ints) -> Passage:
    """As the one line that it was a part of, unless that had run two lines of its column together."""
    (row,) = propose_rows(draft.sheet, members, draft.angle, is_one_row=True)
    line = draft.source.read(row)
    if line.share > _WHOLLY and draft.source.is_sure(line):
        return Passage([line], {}, draft.angle)
    rivals = Passage([line], {}, draft.angle), gathered(draft, draft.read(members))
    return max(rivals, key=lambda passage: passage.saving - ROW_BITS * len(passage.rows))
