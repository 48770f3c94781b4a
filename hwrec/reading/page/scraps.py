"""Takes rows that are no sound writing for parts of the drawings that they lie at."""

from collections.abc import Iterator
from itertools import compress

import numpy as np

from hwrec.arrays import Flags
from hwrec.geometry.page.aside import Aside
from hwrec.geometry.page.layers import are_straight
from hwrec.geometry.page.regions import touching
from hwrec.reading.page.draft import NO_PATHS, Draft
from hwrec.reading.page.drawings import JOINED, holds
from hwrec.reading.page.rivals import ReadRow

_TOUCHING, _AT_LOOP = 0.12, 1.0  # letter heights: between any ink of a drawing, and from a loop to its rays
_OVERGROWN = 0.6  # of a row's ink, that touches drawings
_ACROSS = 0.15, 0.8  # of the lesser of two boxes, that they share; and of a row's own, short of lying within
_MOSTLY_DRAWN, _PARTLY_DRAWN = 0.5, 0.2  # of the ink of a sketch; and of one whose rest is only lines and loops


def take_scraps(draft: Draft) -> None:
    """Rows with no sound word, or only lines and loops. Those at a drawing are part of it, as all are in a sketch."""
    lengths, found = draft.sheet.sketch.lengths, []
    is_plain = draft.is_plain
    is_drawn = draft.row_of < 0
    is_drawn[np.concatenate([NO_PATHS, *(read.row.members for read in draft.turned)])] = False
    are_weak = [bool(is_plain[read.row.members].all()) or not len(draft.in_words(read)) for read in draft.rows]
    for read in compress(draft.rows, are_weak):
        is_lone_mark = len(read.reading.words) == 1 and not len(read.letters)
        is_drawn[read.row.members] = not is_lone_mark and (read.saving < draft.rival_of(read) or not len(read.letters))
    if not (draft.drawings or any(are_weak)):
        return
    for read in _entangled(draft, list(compress(draft.rows, are_weak))):
        is_drawn[read.row.members] = True
    is_at_hatching = _in_hatching(draft)
    is_touched = _touched(draft, is_drawn) | is_at_hatching
    are_overgrown = [_is_overgrown(draft, read, is_at_hatching) for read in draft.rows]
    are_suspect = [is_weak or is_overgrown for is_weak, is_overgrown in zip(are_weak, are_overgrown, strict=True)]
    least = _PARTLY_DRAWN if is_plain[~is_drawn].all() else _MOSTLY_DRAWN
    is_sketch = all(are_suspect) and not draft.turned and lengths[is_drawn].sum() > least * lengths.sum()
    loops = [drawn for drawn in draft.drawings if drawn.form == "loop"]
    for read in compress(draft.rows, are_suspect):
        members = read.row.members
        is_label = not is_plain[members].all() and any(holds(loop, draft.box_of(members)) for loop in loops)
        is_part = is_drawn[members[0]] or _is_mostly(draft, read, is_touched) or (is_sketch and not is_label)
        drawn = draft.drawn("any", members, read.row.height) if is_part and not read.reading.is_refused else None
        if drawn and (read.reading.words or drawn.node.energy > 0) and np.isfinite(draft.stake_in(members)):
            found.append((drawn, Aside.DRAWING if is_plain[members].all() else Aside.UNREAD))
    draft.take(found)


def _entangled(draft: Draft, rows: list[ReadRow]) -> Iterator[ReadRow]:
    """Those that lie across another of them or across a loop, as lines of writing do not, and the rays of a loop."""
    loops = [drawn.box for drawn in draft.drawings if drawn.form == "loop"]
    boxes = np.reshape([draft.box_of(read.row.members) for read in rows] + loops, (-1, 4))
    areas = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)
    for k, read in enumerate(rows):
        shared = (np.minimum(boxes[:, 2:], boxes[k, 2:]) - np.maximum(boxes[:, :2], boxes[k, :2])).clip(0).prod(axis=1)
        if ((_ACROSS[0] * np.minimum(areas, areas[k]) < shared) & (shared < _ACROSS[1] * areas[k])).any():
            yield read
        elif are_straight(draft.sheet, read.row.members).all():
            gaps = np.maximum(boxes[:, :2] - boxes[k, 2:], boxes[k, :2] - boxes[:, 2:]).max(axis=1)
            if ((gaps < _AT_LOOP * draft.height) & (shared < _ACROSS[1] * areas[k]))[len(rows) :].any():
                yield read


def _in_hatching(draft: Draft) -> Flags:
    """The paths that reach into the box of a patch."""
    own, is_within = draft.extents, np.zeros(len(draft.extents), bool)
    for x0, y0, x1, y1 in (drawn.box for drawn in draft.drawings if drawn.form == "hatching"):
        is_within |= (x0 < own["x1"]) & (own["x0"] < x1) & (y0 < own["y1"]) & (own["y0"] < y1)
    return is_within


def _is_overgrown(draft: Draft, read: ReadRow, is_at_hatching: Flags) -> bool:
    """Not if a sound word stands clear of it: the hatching has then only cancelled that word's neighbours."""
    if not _is_mostly(draft, read, is_at_hatching):
        return False
    words = (read.paths_of(read.reading.chart.letters[word]) for word in read.reading.words)
    return not any(np.isin(paths, draft.in_words(read)).any() and not is_at_hatching[paths].any() for paths in words)


def _is_mostly(draft: Draft, read: ReadRow, flags: Flags) -> bool:
    lengths = draft.sheet.sketch.lengths[read.row.members]
    return bool(lengths @ flags[read.row.members] > _OVERGROWN * lengths.sum())


def _touched(draft: Draft, is_drawn: Flags) -> Flags:
    """The paths that meet drawn ones. Writing may lean on a frame or a ruling, so only the ends of those count."""
    is_straight, slack = are_straight(draft.sheet, draft.sheet.members), JOINED * draft.height
    is_ruling, is_touched = np.zeros_like(is_drawn), np.zeros_like(is_drawn)
    for paths in [draft.aside.get(Aside.FRAME, NO_PATHS), *(one.paths for one in draft.drawings if one.form == "line")]:
        is_ruling[paths] = True
    near = touching(draft.extents, np.where(is_drawn, -slack, slack)) if is_drawn.any() else np.zeros((2, 0), int)
    for path, drawn in near[:, is_drawn[near[1]] & ~is_drawn[near[0]]].T.tolist():
        if not is_touched[path]:
            apart = abs(draft.outlines[path, ::2, None] - draft.outlines[drawn]).min(axis=0)
            is_at_end = draft.is_plain[path] and is_straight[drawn] and min(apart[0], apart[-1]) < slack
            is_touched[path] = is_at_end or (not is_ruling[drawn] and apart.min() < _TOUCHING * draft.height)
    return is_touched
