"""Proposes bullets and tick boxes: small ink that stands by itself before the words of a row."""

import cmath
from collections.abc import Iterator

import numpy as np

from hwrec.arrays import Ints
from hwrec.bindings.blocks.drawn import DrawnInk
from hwrec.bindings.blocks.lists import FARTHEST_MARKER
from hwrec.geometry.page.aside import Aside
from hwrec.geometry.page.forms import is_spot, tick_box
from hwrec.geometry.page.gutters import stretches
from hwrec.reading.page.draft import NO_PATHS, Draft
from hwrec.reading.page.rivals import ReadRow

# In letter heights.
_CLEAR_BEFORE, _CLEAR_AFTER = 1.3, 0.3
_LARGEST = 2.2
_BULLET_LEVELS = 0.08, 0.9  # over the baseline: a point stands lower, and a quote higher
_NEXT_WORD = 5.0  # along the row, from which the baseline is taken

_MOST_PATHS = 6


def take_markers(draft: Draft) -> None:
    """One spot alone may be a slip of the pen, or a word. Dashes stay in the text, unless some were not read."""
    loose = np.concatenate([NO_PATHS, *draft.aside.values()])
    found: dict[int, DrawnInk] = {}
    for read in draft.rows:
        for marker in _markers(draft, read, loose[~draft.is_taken[loose]]) if len(read.letters) else ():
            if found.keys().isdisjoint(marker.paths.tolist()) and draft.beats_letters(marker):
                found |= dict.fromkeys(marker.paths.tolist(), marker)
    markers = list(dict.fromkeys(found.values()))
    if all(draft.stake_in(marker.paths) for marker in markers if marker.form == "dash"):
        markers = [marker for marker in markers if marker.form != "dash"]
    if len(bullets := [marker for marker in markers if marker.form in ("spot", "dash")]) == 1:
        markers.remove(*bullets)
    draft.take((marker, Aside.FRAME) for marker in markers)


def _markers(draft: Draft, read: ReadRow, loose: Ints) -> Iterator[DrawnInk]:
    height, own = draft.height_in(read), draft.extents[loose]
    is_level = abs((own["y0"] + own["y1"]) / 2 - draft.level_of(read)) < height
    paths = np.append(read.row.members, loose[is_level & (draft.sheet.sketch.sizes[loose] < _LARGEST * height)])
    lefts, rights = stretches(draft.extents[paths])
    gaps, places = (lefts[1:] - rights[:-1]) / height, lefts.searchsorted(draft.extents["x0"][paths], "right") - 1
    is_alone = (np.append(np.inf, gaps[:-1]) > _CLEAR_BEFORE) & (gaps > _CLEAR_AFTER) & (gaps < FARTHEST_MARKER)
    for k in np.flatnonzero(is_alone & (rights - lefts < _LARGEST * height)[:-1]).tolist():
        # Boxes side by side hold the letters of a form.
        is_next_boxed = np.isin(paths[places == k + 1], draft.aside.get(Aside.FRAME, NO_PATHS)).any()
        if np.count_nonzero(places == k) <= _MOST_PATHS and not is_next_boxed:
            yield from filter(None, [_marker(draft, read, paths[places == k], height)])


def _marker(draft: Draft, read: ReadRow, paths: Ints, height: float) -> DrawnInk | None:
    outlines = draft.outlines[paths]
    if (is_ticked := tick_box(outlines)) is not None:
        return draft.drawn("ticked-square" if is_ticked else "square", paths, height, len(paths))
    feet = (read.letters["x0"] + 1j * read.letters["y1"]) * cmath.rect(read.row.height, read.row.angle - draft.angle)
    after = np.flatnonzero(feet.real > outlines.real.max())
    if not len(after):
        return None
    baseline = np.median(feet.imag[after[feet.real[after] < feet.real[after[0]] + _NEXT_WORD * height]])
    if not _BULLET_LEVELS[0] < (baseline - outlines.imag.mean()) / height < _BULLET_LEVELS[1]:
        return None
    if is_spot(outlines, float(draft.sheet.sketch.lengths[paths].sum()), height):
        return draft.drawn("spot", paths, height)
    is_sign = draft.source.reader.model.symbols[read.letters["symbol"][after[0]]].isdigit()
    return draft.drawn("dash", paths, height) if draft.extents["is_flat"][paths].all() and not is_sign else None
