"""Reads labels that run another way than their page."""

from functools import cache, partial

import numpy as np

from hwrec.arrays import Flags
from hwrec.geometry.page.aside import add_aside
from hwrec.geometry.page.direction import long_axis, turn_between
from hwrec.geometry.page.layers import are_straight
from hwrec.geometry.page.regions import connected, groups_of, touching
from hwrec.reading.page.draft import NO_PATHS, Draft
from hwrec.reading.page.drawings import LARGE, in_good_letters
from hwrec.reading.page.passages import read_passage
from hwrec.reading.page.turns import best_turn

_SHORE = 2.0  # letter heights of clear paper around an island
_WORD_GAP, _MOSTLY_ASHORE = 1.0, 0.6  # letter heights to a sound word; and of its paths, if it is a part of those rows
_MOSTLY_LOOPS = 0.5  # of its ink, if it is the tick boxes or bullets of a list
_OTHER_WAY = 0.35  # radians: a row follows a gentler slope by itself
_SURE_ROW, _SURE_SHARE = 7, 0.9  # letters, and of its ink: a row with so many runs the way that it was read
_ADJOINING = 0.5  # letter heights between the parts of a label


def take_turned_labels(draft: Draft) -> None:
    sketch, is_sound = draft.sheet.sketch, _are_sound(draft)
    least = LARGE * draft.height
    members = np.flatnonzero(~draft.is_taken & ~is_sound & (draft.is_wiggly | (sketch.sizes < least)))
    near = touching(draft.extents[members], np.full(len(members), _SHORE * draft.height))
    islands, taken = [members[group] for group in groups_of(connected(len(members), *near))], []
    is_loop = draft.is_plain & ~are_straight(draft.sheet, draft.sheet.members)
    ashore = cache(partial(_are_ashore, draft, is_sound))  # few pages have an island that it is asked of
    for paths in islands if len(members) < len(is_sound) or len(islands) > 1 else ():
        axis, is_long = long_axis(draft.sheet, paths), np.ptp(sketch.outlines[paths], axis=(0, 1)).max() > least
        if (
            draft.is_plain[paths].all()
            or np.average(is_loop[paths], weights=sketch.lengths[paths] + 1e-30) > _MOSTLY_LOOPS
            or axis is None
            or not is_long
            or turn_between(2 * axis, 2 * draft.angle) < 2 * _OTHER_WAY
            or ashore()[paths].mean() > _MOSTLY_ASHORE
        ):
            continue
        passage, _ = best_turn(draft.source, read_passage(draft.source, paths, 0.0), paths)
        if turn_between(passage.angle, draft.angle) > _OTHER_WAY and any(map(len, map(draft.in_words, passage.rows))):
            taken.append((paths, passage))
    draft.remove(np.concatenate([NO_PATHS, *(paths for paths, _ in taken)]))
    for _, passage in taken:
        draft.turned += passage.rows
        for kind, left in passage.aside.items():
            add_aside(draft.aside, kind, left)


def _are_sound(draft: Draft) -> Flags:
    """The paths of words that run the way of the page. A short one that adjoins junk may be the end of a label."""
    is_sound, is_junk, short = np.zeros(len(draft.extents), bool), np.zeros(len(draft.extents), bool), []
    for read in draft.rows:
        words = draft.in_words(read)
        is_junk[read.row.members] = not len(words)
        if read.share > _SURE_SHARE and turn_between(read.row.angle, draft.angle) < _OTHER_WAY:
            is_sound[words] = len(read.letters) >= _SURE_ROW
            short += [words] if len(read.letters) < _SURE_ROW and draft.source.is_sure(read) else []
    is_at_junk = _are_near(draft, is_junk, _ADJOINING)
    for words in short:
        is_sound[words] = not is_at_junk[words].any()
    return is_sound


def _are_ashore(draft: Draft, is_sound: Flags) -> Flags:
    """The paths that are near sound words, or good letters in their rows, as the numbers of a list are."""
    is_ashore = _are_near(draft, is_sound, _WORD_GAP)
    for read in draft.rows:
        if is_sound[read.row.members].any():
            is_ashore[in_good_letters(draft, read, read.reading.symbols)] = True
    return is_ashore


def _are_near(draft: Draft, is_target: Flags, reach: float) -> Flags:
    """The other paths that lie within so many letter heights of some."""
    is_near = np.zeros_like(is_target)
    if is_target.any():
        near = touching(draft.extents, np.where(is_target, -LARGE, reach) * draft.height)
        is_near[near[0, is_target[near[1]]]] = True
    return is_near
