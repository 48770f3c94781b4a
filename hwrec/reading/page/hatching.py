"""Proposes hatching and empty grids."""

import numpy as np

from hwrec.bindings.blocks.drawn import DrawnInk
from hwrec.geometry.page.aside import Aside
from hwrec.geometry.page.drawn_forms import find_hatching, find_lattices
from hwrec.geometry.page.layers import are_straight
from hwrec.reading.page.draft import NO_PATHS, Draft


def take_hatching(draft: Draft) -> None:
    """It counts as a scratching-out, until it turns out to lie on no word."""
    found = []
    for paths, legs in find_hatching(draft.sheet, draft.sheet.members, draft.outlines):
        if np.isin(paths, draft.aside.get(Aside.SCRATCH, NO_PATHS)).any():
            paths = paths[draft.row_of[paths] < 0]  # the stems under a scratch are its word's
        leg = float(draft.sheet.sketch.lengths[paths].sum()) / legs
        if (drawn := draft.drawn("hatching", paths, leg, legs)) and draft.beats_letters(drawn):
            found += [] if _is_ruling(draft, drawn) else [(drawn, Aside.SCRATCH)]
    draft.take(found)
    lines = np.flatnonzero(~draft.is_taken & are_straight(draft.sheet, draft.sheet.members))
    for paths in (lines[group] for group in find_lattices(draft.outlines[lines])):
        drawn = draft.drawn("hatching", paths, float(draft.sheet.sketch.lengths[paths].mean()), len(paths))
        if drawn and draft.beats_letters(drawn) and not len(draft.within(paths)):
            draft.take([(drawn, Aside.DRAWING)])


def _is_ruling(draft: Draft, patch: DrawnInk) -> bool:
    """Whether there is writing in it, for which its strokes leave room."""
    (x0, y0, x1, y1), paths = patch.box, draft.within(patch.paths)
    within = draft.extents[paths[~draft.is_plain[paths]]]
    room = (x1 - x0) * (y1 - y0) / draft.sheet.sketch.lengths[patch.paths].sum()
    return bool(len(within) and room > np.median(within["y1"] - within["y0"]))
