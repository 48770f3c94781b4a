"""Proposes arrows, frames and long lines, which take their ink where they save more than its letters did."""

from collections.abc import Iterator

import numpy as np

from hwrec.arrays import Flags, Ints
from hwrec.bindings.blocks.drawn import DrawnInk
from hwrec.bindings.blocks.lines import letter_height
from hwrec.geometry.page.aside import Aside
from hwrec.geometry.page.drawn_forms import arrow_heads, is_loop
from hwrec.geometry.page.layers import are_straight
from hwrec.geometry.page.regions import connected, groups_of, touching
from hwrec.reading.page.draft import NO_PATHS, Draft
from hwrec.reading.page.rivals import ReadRow
from hwrec.reading.row_reader import loose_pieces

# In letter heights.
LARGE = 2.2  # from which a path is no letter of that writing
_LONG_TAILED = 3.2  # unless it is a part of a sound word, and no larger than this
_LEAST_SHAFT, _LEAST_SIDE = 0.8, 1.25  # of an arrow, and of a path that may be part of a larger drawing
JOINED = 0.45  # between the ends of two paths

_IN_LETTERS = 0.6  # of a large path's ink, if it is writing
_HELD, _HELD_LETTERS = 0.2, 3  # of a ring, that a joined word in it measures; and the curved paths of another
_GOOD_LETTER = 4.0  # bits of shape
_THROUGH = 0.3  # of a strike's length, that lies over the writing

Found = tuple[DrawnInk, Aside]


def take_lines_and_frames(draft: Draft) -> None:
    """Arrows, loops, long lines, and whatever else dwarfs the writing."""
    sizes, height = draft.sheet.sketch.sizes, draft.height
    near = touching(draft.extents, np.full(len(sizes), JOINED * height))
    near = near[:, ~draft.is_taken[near[0]]]
    is_free, is_written = ~draft.is_taken, np.zeros_like(draft.is_taken)
    is_free[draft.aside.get(Aside.SCRATCH, NO_PATHS)] = False
    is_written[np.concatenate([NO_PATHS, *map(draft.in_words, draft.rows)])] = True
    is_large = is_free & (sizes > LARGE * height)
    kept = _large_writing(draft, is_large)
    is_large[kept] = is_free[kept] = False
    is_tailed = is_large & is_written & (sizes < _LONG_TAILED * height)
    is_large &= ~is_tailed
    is_simple = is_free & ~draft.is_wiggly
    frames = _frames(draft, near)
    is_large[frames] = is_free[frames] = is_simple[frames] = True
    is_at_large = np.zeros_like(is_free)
    is_at_large[near[0, is_large[near[1]]]] = True
    may_be_shaft = is_large | is_tailed | ~is_written | (is_simple & is_at_large)
    may_be_shaft[_within_words(draft, is_written)] = False
    found = list(_arrows(draft, is_free & may_be_shaft & (sizes > _LEAST_SHAFT * height), is_simple, is_large, near))
    for drawn, _ in found:
        is_large[drawn.paths] = is_simple[drawn.paths] = False
    is_side = is_simple & is_at_large & (sizes > _LEAST_SIDE * height)
    for paths in _joined_end_to_end(draft, np.flatnonzero(is_large | is_side)):
        found += _lines(draft, paths, is_large[paths]) if is_large[paths].any() else []
    draft.take(found)


def _within_words(draft: Draft, is_written: Flags) -> Ints:
    """The paths of good letters that have others of their sound word on both sides: a tall t has a shaft and barbs."""
    found: list[Ints] = [NO_PATHS]
    for read in draft.rows:
        letters = read.reading.chart.letters[[letter for word in read.reading.words for letter in word[1:-1]]]
        found.append(in_good_letters(draft, read, letters))
    return np.intersect1d(np.concatenate(found), np.flatnonzero(is_written))


def in_good_letters(draft: Draft, read: ReadRow, letters: np.ndarray) -> Ints:
    return read.paths_of(letters[letters["shape"] > _GOOD_LETTER * draft.grammar.terms.learned])


def _frames(draft: Draft, near: Ints) -> list[int]:
    """Loops around a word, and large parts of such. They are no letters, however tall they have made the row seem."""
    near, sizes = near[:, ~draft.is_wiggly[near[0]]], draft.sheet.sketch.sizes
    outer, inner = draft.extents[near]
    is_around = np.ones(len(outer), bool)
    for low, high in (("x0", "x1"), ("y0", "y1")):
        is_around &= (outer[low] < inner[low]) & (inner[high] < outer[high])
    frame, held = near[:, is_around]
    is_word = draft.is_wiggly[held] & (sizes[held] > _HELD * sizes[frame])
    is_word |= np.bincount(frame, ~draft.is_plain[held])[frame] >= _HELD_LETTERS
    paths = np.unique(frame[is_word]).tolist()
    return [path for path in paths if sizes[path] > LARGE * draft.height or is_loop(draft.outlines[[path]])]


def _large_writing(draft: Draft, is_large: Flags) -> Ints:
    rows = [read for read in draft.rows if len(read.letters) and is_large[read.row.members].any()]
    kept = np.concatenate([NO_PATHS, *(_large_in_row(draft, read, is_large) for read in rows)])
    # A drawing may have kept a joined word from its row.
    wiggly = np.setdiff1d(np.flatnonzero(is_large & draft.is_wiggly), kept)
    are_words = [any(len(draft.in_words(read)) for read in draft.read(path).rows) for path in wiggly[:, None]]
    return np.append(kept, wiggly[np.array(are_words, bool)])


def _large_in_row(draft: Draft, read: ReadRow, is_large: Flags) -> Ints:
    """Those of a row's large paths that stay in it: joined words, the letters of a heading, and strikes."""
    members, chart, sizes = read.row.members, read.reading.chart, draft.sheet.sketch.sizes
    inks, owners = chart.pieces["ink"], chart.pieces["member"]
    taken = np.bincount(owners, inks * ~loose_pieces(read.reading), len(members))
    is_read = taken > _IN_LETTERS * np.bincount(owners, inks, len(members))
    usual = float(np.median(read.letters["y1"] - read.letters["y0"])) * read.row.height
    fits = sizes[members] < LARGE * min(letter_height(read.letters, read.row), LARGE * usual)
    in_words = draft.in_words(read)
    is_text = is_read & np.where(draft.is_wiggly[members], len(read.letters) > 1, fits & bool(len(in_words)))
    letters, paths = read.paths_by_letter(read.letters)
    for k in np.flatnonzero(is_read & ~is_text & is_large[members] & ~draft.is_plain[members]):
        is_text[k] = members[k] in in_words and np.ptp(letters[paths == members[k]]) > 0  # it joins several
    own = read.letters[draft.source.reader.model.is_added[read.letters["symbol"]]]
    is_text |= np.isin(members, read.paths_of(own))
    under = draft.extents[members[is_read & (is_text | ~is_large[members])]]
    strikes = [path for path in members[is_large[members] & ~is_text] if _strikes(draft.outlines[path], under)]
    return np.array([*members[is_large[members] & is_text], *strikes], np.int64)


def _strikes(outline: np.ndarray, under: np.ndarray) -> bool:
    x, y, margin = outline.real[:, None], outline.imag[:, None], (under["y1"] - under["y0"]) / 5
    is_over = (under["x0"] - margin < x) & (x < under["x1"] + margin)
    return bool((is_over & (under["y0"] + margin < y) & (y < under["y1"] - margin)).any(axis=1).mean() > _THROUGH)


def _arrows(draft: Draft, is_shaft: Flags, is_simple: Flags, is_large: Flags, near: Ints) -> Iterator[Found]:
    sketch, is_left = draft.sheet.sketch, np.ones_like(is_shaft)
    near = near[:, is_shaft[near[0]] & is_simple[near[1]] & (near[0] != near[1])]
    beside = {int(near[0, group[0]]): near[1, group] for group in groups_of(near[0])}
    for shaft in sorted(np.flatnonzero(is_shaft).tolist(), key=lambda path: -sketch.sizes[path]):
        others = beside.get(shaft, NO_PATHS)
        others = others[is_left[others]]
        heads = arrow_heads(draft.outlines[shaft], draft.outlines[others], draft.height) if is_left[shaft] else None
        if heads is not None:
            drawn = draft.drawn("arrow", np.append(shaft, others[heads]), draft.height, 1 + len(heads))
            if drawn and (is_large[shaft] or draft.beats_letters(drawn)):
                is_left[drawn.paths] = False
                yield drawn, Aside.DRAWING


def _joined_end_to_end(draft: Draft, paths: Ints) -> list[Ints]:
    one, other = touching(draft.extents[paths], np.full(len(paths), JOINED * draft.height))
    ends = draft.outlines[paths][:, [0, -1]]
    is_joined = abs(ends[one, :, None] - ends[other, None]).min(axis=(1, 2), initial=np.inf) < JOINED * draft.height
    return [paths[group] for group in groups_of(connected(len(paths), one[is_joined], other[is_joined]))]


def _lines(draft: Draft, paths: Ints, is_large: Flags) -> Iterator[Found]:
    """Paths that are joined end to end, as one loop or each by itself."""
    if is_loop(draft.outlines[paths]):
        held = draft.extents[draft.within(paths)]  # frames may have made the writing seem taller than it is
        height = min(draft.height, float((held["y1"] - held["y0"]).max(initial=0.0)) or np.inf)
        drawn = draft.drawn("loop", paths, height, len(paths))
        if drawn and (not draft.is_wiggly[paths].any() or _holds_words(draft, drawn)):
            yield drawn, Aside.FRAME
            return
    for path in paths[is_large | [not draft.stake_in(path) for path in paths[:, None]], None]:
        drawn = draft.drawn("line", path, draft.height) if are_straight(draft.sheet, path)[0] else None
        if drawn := drawn or draft.drawn("any", path, draft.height):
            was = next((kind for kind, own in draft.aside.items() if path[0] in own), None)
            yield drawn, was or (Aside.UNREAD if draft.is_wiggly[path[0]] else Aside.DRAWING)


def _holds_words(draft: Draft, drawn: DrawnInk) -> bool:
    return any(len(draft.in_words(read)) and holds(drawn, draft.box_of(read.row.members)) for read in draft.rows)


def holds(drawn: DrawnInk, box: tuple[float, ...]) -> bool:
    return all(drawn.box[axis] < box[axis] and box[axis + 2] < drawn.box[axis + 2] for axis in range(2))
