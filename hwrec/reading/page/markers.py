"""Proposes bullets and tick boxes: small ink that stands by itself before the words of a row."""

import cmath
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Ints
from hwrec.bindings.blocks.drawn import DrawnInk
from hwrec.bindings.blocks.lists import FARTHEST_MARKER
from hwrec.geometry.page.aside import Aside
from hwrec.geometry.page.drawn_forms import is_spot, tick_box
from hwrec.geometry.page.gutters import stretches
from hwrec.reading.page.draft import NO_PATHS, Draft
from hwrec.reading.page.rivals import ReadRow

# In letter heights.
_CLEAR_BEFORE, _CLEAR_AFTER, _OPEN_CORNER = 1.3, 0.3, 0.12
_LARGEST = 2.2
_BULLET_LEVELS = 0.08, 0.9  # over the baseline: a point stands lower, and a quote higher
_NEXT_WORD = 5.0  # along the row, from which the baseline is taken
_IN_LINE, _NEXT_ITEM = 0.6, 12.0  # across and down, from a marker to another of its list
_NESTED, _FARTHEST_ITEM = 6.0, 25.0  # likewise, at another level or after a long item

_MOST_PATHS = 6
_BULLETS = "spot", "dash"


class _Head(NamedTuple):
    """Ink that stands where a marker would, and has the form of one."""

    marker: DrawnInk
    height: float
    is_plain: bool  # it needs no other marker to vouch for it


def take_markers(draft: Draft) -> None:
    """One spot or dash alone may be a slip of the pen, or a sign."""
    loose = np.concatenate([NO_PATHS, *draft.aside.values()])
    loose = loose[~draft.is_taken[loose]]
    heads = [head for read in draft.rows if len(read.letters) for head in _heads(draft, read, loose)]
    plain = [head for head in heads if head.is_plain]
    found: dict[int, DrawnInk] = {}
    for head in plain + [head for head in heads if any(_is_in_line(head, other) for other in plain)]:
        if found.keys().isdisjoint(head.marker.paths.tolist()):
            found |= dict.fromkeys(head.marker.paths.tolist(), head.marker)
    markers = list(dict.fromkeys(found.values()))
    lone = _lone_bullets([marker for marker in markers if marker.form in _BULLETS], draft.height)
    draft.take((marker, Aside.FRAME) for marker in markers if marker not in lone)


def _lone_bullets(bullets: list[DrawnInk], height: float) -> set[DrawnInk]:
    """Those with no other near enough to be in their list."""
    corners, reach = np.array([bullet.box[:2] for bullet in bullets]), np.multiply((_NESTED, _FARTHEST_ITEM), height)
    return {bullet for bullet in bullets if (abs(corners - bullet.box[:2]) < reach).all(axis=1).sum() == 1}


def _is_in_line(head: _Head, other: _Head) -> bool:
    across, down = (abs(head.marker.box[axis] - other.marker.box[axis]) / head.height for axis in range(2))
    return head.marker.form == other.marker.form and across < _IN_LINE and down < _NEXT_ITEM


def _heads(draft: Draft, read: ReadRow, loose: Ints) -> Iterator[_Head]:
    height, own = draft.height_in(read), draft.extents[loose]
    is_level = abs((own["y0"] + own["y1"]) / 2 - draft.level_of(read)) < height
    paths = np.append(read.row.members, loose[is_level & (draft.sheet.sketch.sizes[loose] < _LARGEST * height)])
    lefts, rights = stretches(draft.extents[paths], _OPEN_CORNER * height)
    gaps, places = (lefts[1:] - rights[:-1]) / height, lefts.searchsorted(draft.extents["x0"][paths], "right") - 1
    is_alone = (np.append(np.inf, gaps[:-1]) > _CLEAR_BEFORE) & (gaps > _CLEAR_AFTER) & (gaps < FARTHEST_MARKER)
    for k in np.flatnonzero(is_alone & (rights - lefts < _LARGEST * height)[:-1]).tolist():
        # Boxes side by side hold the letters of a form.
        is_next_boxed = np.isin(paths[places == k + 1], draft.aside.get(Aside.FRAME, NO_PATHS)).any()
        if np.count_nonzero(places == k) <= _MOST_PATHS and not is_next_boxed:
            marker = _marker(draft, paths[places == k], height)
            if marker and draft.beats_letters(marker):
                yield _Head(marker, height, _stands_plainly(draft, read, marker, height))


def _marker(draft: Draft, paths: Ints, height: float) -> DrawnInk | None:
    outlines = draft.outlines[paths]
    if (is_ticked := tick_box(outlines)) is not None:
        return draft.drawn("ticked-square" if is_ticked else "square", paths, height, len(paths))
    if is_spot(outlines, float(draft.sheet.sketch.lengths[paths].sum()), height):
        return draft.drawn("spot", paths, height)
    return draft.drawn("dash", paths, height) if draft.extents["is_flat"][paths].all() else None


def _stands_plainly(draft: Draft, read: ReadRow, marker: DrawnInk, height: float) -> bool:
    """A spot or a dash is at the level of a bullet, and is not the sign of a number."""
    if marker.form not in _BULLETS:
        return True
    feet = (read.letters["x0"] + 1j * read.letters["y1"]) * cmath.rect(read.row.height, read.row.angle - draft.angle)
    after = np.flatnonzero(feet.real > marker.box[2])
    if not len(after):
        return False
    baseline = np.median(feet.imag[after[feet.real[after] < feet.real[after[0]] + _NEXT_WORD * height]])
    rise = (baseline - draft.outlines[marker.paths].imag.mean()) / height
    is_sign = marker.form == "dash" and draft.source.reader.model.symbols[read.letters["symbol"][after[0]]].isdigit()
    return _BULLET_LEVELS[0] < rise < _BULLET_LEVELS[1] and not is_sign
