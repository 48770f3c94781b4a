"""Tells small writing from much larger ink beside it."""

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.geometry.page.regions import connected, touching
from hwrec.geometry.page.sheet import Sheet
from hwrec.geometry.row import Row
from hwrec.geometry.sketch import SEGMENTS, USUAL_RANK, near_pairs

DWARFING = 2.6  # times the height of some writing, from which ink is no part of it
LARGE, _TOUCH = 1.6, 0.25  # letter heights: of a path that may be part of a drawing, and between two such
_KIN, _PLAIN_KIN = 6.0, 4.5  # letter heights of the tallest letter that small ones stand beside, and of a line or loop
_LETTER_GAP = 0.8  # letter heights
_NEIGHBOURLY = 2.5  # of their own sizes: strokes of writing lie this near each other, and scattered specks do not
_LEAST_WORD = 5.0  # of its heights, in ink
_STRAIGHT = 1.12  # length over the distance between the ends
_CLOSED, _ROUND = 0.3, 4.2  # sizes between the ends of a loop, and of its length


def size_of_writing(sheet: Sheet, paths: Ints) -> float:
    """The letter height that some paths would have as writing, or 0 if they are only scattered specks."""
    sizes = sheet.sketch.sizes[paths]
    paths, sizes = paths[sizes > 0], np.sort(sizes[sizes > 0])
    if len(sizes) < 2:
        return 0.0
    size = max(float(sizes[int(USUAL_RANK * len(sizes))]), sheet.least_height)
    return size if len(near_pairs(sheet.sketch.outlines[paths, SEGMENTS // 2], _NEIGHBOURLY * size)) else 0.0


def size_beside_drawing(sheet: Sheet, members: Ints, heights: Floats) -> float:
    """The height of the curved ink that some lines and loops dwarf, or 0. A joined word may be one path."""
    is_curved = ~are_plain(sheet, members)
    size = float(heights[is_curved].max(initial=0.0))
    is_long = sheet.sketch.lengths[members[heights <= size]].sum() > _LEAST_WORD * size
    return size if is_long and heights.max() > DWARFING * size else 0.0


def find_giants(sheet: Sheet, members: Ints, angle: float, size: float) -> Ints:
    """For each member its figure, a set of large paths that touch, if that dwarfs a letter height `size`; else -1."""
    extents = sheet.extents(members, angle)
    heights = extents["y1"] - extents["y0"]
    is_part = (heights > LARGE * size) | ((sheet.sketch.sizes[members] > LARGE * size) & are_straight(sheet, members))
    parts, figures = extents[is_part], np.full(len(members), -1)
    figure = connected(len(parts), *touching(parts, np.full(len(parts), _TOUCH * size)))
    tops, bottoms = np.full(len(parts), np.inf), np.full(len(parts), -np.inf)
    np.minimum.at(tops, figure, parts["y0"])
    np.maximum.at(bottoms, figure, parts["y1"])
    figures[is_part] = np.where((bottoms - tops)[figure] > DWARFING * size, figure, -1)
    return figures


def tallest_kin(sheet: Sheet, row: Row, giants: Ints) -> float:
    """The height of the giants whose low letters or small strokes a row of small paths is, or 0 if it stands apart."""
    own, tall = sheet.extents(row.members, row.angle), sheet.extents(giants, row.angle)
    left, right, middle = own["x0"].min(), own["x1"].max(), float(np.median(row.guides[:, 0])) * row.height
    above, below = (middle - tall["y0"]) / row.height, (tall["y1"] - middle) / row.height
    beyond = np.maximum(left - tall["x1"], tall["x0"] - right) / row.height
    is_plain, is_level = are_plain(sheet, giants), np.minimum(above, below) > 0
    is_margin = is_plain & (np.minimum(above, below) > 1) & (beyond > 0)
    is_kin = is_level & (beyond < _LETTER_GAP) & (above + below < np.where(is_plain, _PLAIN_KIN, _KIN)) & ~is_margin
    return float((above + below)[is_kin].max(initial=0.0)) * row.height


def are_straight(sheet: Sheet, paths: Ints) -> Flags:
    return sheet.sketch.lengths[paths] <= _STRAIGHT * _spans(sheet, paths)


def are_plain(sheet: Sheet, paths: Ints) -> Flags:
    """Lines and loops, which are letters only in the company of other letters."""
    sizes = sheet.sketch.sizes[paths]
    is_loop = (_spans(sheet, paths) < _CLOSED * sizes) & (sheet.sketch.lengths[paths] < _ROUND * sizes)
    return is_loop | are_straight(sheet, paths)


def _spans(sheet: Sheet, paths: Ints) -> np.ndarray:
    return np.hypot(*(sheet.sketch.outlines[paths, 0] - sheet.sketch.outlines[paths, -1]).T)
