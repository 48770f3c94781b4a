"""Puts together the rows that are parts of one line: its words of another size, and its far dots and tails."""

import numpy as np

from hwrec.geometry.page.regions import connected, groups_of, touching
from hwrec.geometry.page.sheet import propose_rows
from hwrec.geometry.row import EXTENT
from hwrec.reading.page.draft import Draft
from hwrec.reading.page.rivals import Passage, ReadRow

# In letter heights.
_WORD_GAP, _SAME_LEVEL = 1.5, 0.45
_SCRAP, _SCRAP_REACH = 0.7, 1.8  # its size, and from the middle of its line to its own

_UNLIKE = 2.3  # times the height of other writing
_ABREAST = 0.8  # of the height of either one's box, that two share
_AS_GOOD = 0.8  # of what the parts save


def gathered(draft: Draft, passage: Passage) -> Passage:
    rows = passage.rows
    if len(rows) < 2:
        return passage
    boxes = np.array([(*draft.box_of(read.row.members), False) for read in rows], EXTENT)
    heights, levels = np.array([(draft.height_in(read), _level(draft, read)) for read in rows]).T
    is_sound = np.array([len(draft.in_words(read)) > 0 for read in rows])
    one, other = touching(boxes, _WORD_GAP * heights)
    is_pair = is_sound[one] & (one != other)
    one, other = one[is_pair], other[is_pair]
    rises = abs(levels[one] - levels[other]) / heights[one]
    tops, bottoms = boxes["y0"][[one, other]], boxes["y1"][[one, other]]
    is_abreast = bottoms.min(axis=0) - tops.max(axis=0) > _ABREAST * (bottoms - tops).max(axis=0)
    is_beside = ((rises < _SAME_LEVEL) | is_abreast) & (abs(np.log(heights[one] / heights[other])) < np.log(_UNLIKE))
    sizes = np.maximum(boxes["x1"] - boxes["x0"], boxes["y1"] - boxes["y0"])
    is_over = (boxes["x0"][one] < boxes["x1"][other]) & (boxes["x0"][other] < boxes["x1"][one])
    is_scrap = is_over & ~is_sound[other] & (sizes[other] < _SCRAP * heights[one]) & (rises < _SCRAP_REACH)
    farthest_first = np.flatnonzero(is_scrap)[np.argsort(-rises[is_scrap])]
    nearest = np.array([*dict(zip(other[farthest_first].tolist(), farthest_first, strict=True)).values()], int)
    links = np.append(np.flatnonzero(is_beside & is_sound[other]), nearest)
    lines = groups_of(connected(len(rows), one[links], other[links]))
    return passage._replace(rows=[read for line in lines for read in as_one(draft, [rows[k] for k in line])])


def _level(draft: Draft, read: ReadRow) -> float:
    """Of most of its ink, which tails and tall stems hardly move."""
    members = read.row.members
    return float(
        np.average(draft.outlines[members].imag.mean(axis=1), weights=draft.sheet.sketch.lengths[members] + 1e-30)
    )


def as_one(draft: Draft, parts: list[ReadRow]) -> list[ReadRow]:
    if len(parts) == 1:
        return parts
    members = np.sort(np.concatenate([read.row.members for read in parts]))
    (row,) = propose_rows(draft.sheet, members, draft.angle, is_one_row=True)
    whole = draft.source.read(row)
    return [whole] if whole.saving > _AS_GOOD * sum(read.saving for read in parts) else parts
