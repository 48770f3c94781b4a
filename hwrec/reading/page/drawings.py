"""Proposes the drawings of a page, which take their ink where they save more than the letters that it was read as."""

from collections.abc import Iterator
from itertools import compress

import numpy as np

from hwrec.arrays import Flags, Ints
from hwrec.bindings.blocks.drawn import DrawnInk
from hwrec.bindings.blocks.lines import letter_height
from hwrec.geometry.page.aside import Aside
from hwrec.geometry.page.forms import arrow_heads, find_hatching, find_lattices, is_loop
from hwrec.geometry.page.layers import are_straight
from hwrec.geometry.page.regions import connected, groups_of, touching
from hwrec.reading.page.draft import NO_PATHS, Draft
from hwrec.reading.page.rivals import ReadRow
from hwrec.reading.row_reader import loose_pieces

# In letter heights.
LARGE = 2.2  # from which a path is no letter of that writing
_LONG_TAILED = 3.2  # unless it is a part of a sound word, and no larger than this
_LEAST_SHAFT, _LEAST_SIDE = 0.8, 1.25  # of an arrow, and of a path that may be part of a larger drawing
_AT_LOOP = 1.0  # from it to its rays
_JOINED, _TOUCHING = 0.45, 0.12  # between the ends of two paths, and between any ink of a drawing

_IN_LETTERS = 0.6  # of a large path's ink, if it is writing
_HELD, _HELD_LETTERS = 0.2, 3  # of a ring, that a joined word in it measures; and the curved paths of another
_THROUGH = 0.3  # of a strike's length, that lies over the writing
_OVERGROWN = 0.6  # of a row's ink, that touches drawings
_ACROSS = 0.15, 0.8  # of the lesser of two boxes, that they share; and of a row's own, short of lying within
_MOSTLY_DRAWN, _PARTLY_DRAWN = 0.5, 0.2  # of the ink of a sketch; and of one whose rest is only lines and loops

Found = tuple[DrawnInk, Aside]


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
        if drawn and draft.beats_letters(drawn) and not len(_ink_within(draft, paths)):
            draft.take([(drawn, Aside.DRAWING)])


def _ink_within(draft: Draft, paths: Ints) -> Ints:
    (x0, y0, x1, y1), middles = draft.box_of(paths), draft.outlines.mean(axis=1)
    is_within = (x0 < middles.real) & (middles.real < x1) & (y0 < middles.imag) & (middles.imag < y1)
    return np.setdiff1d(np.flatnonzero(is_within), paths)


def _is_ruling(draft: Draft, patch: DrawnInk) -> bool:
    """Whether there is writing in it, for which its strokes leave room."""
    (x0, y0, x1, y1), paths = patch.box, _ink_within(draft, patch.paths)
    within = draft.extents[paths[~draft.is_plain[paths]]]
    room = (x1 - x0) * (y1 - y0) / draft.sheet.sketch.lengths[patch.paths].sum()
    return bool(len(within) and room > np.median(within["y1"] - within["y0"]))


def take_lines_and_frames(draft: Draft) -> None:
    """Arrows, loops, long lines, and whatever else dwarfs the writing."""
    sizes, height = draft.sheet.sketch.sizes, draft.height
    is_free = ~draft.is_taken
    is_free[draft.aside.get(Aside.SCRATCH, NO_PATHS)] = False
    is_large, is_written = is_free & (sizes > LARGE * height), np.zeros_like(is_free)
    for read in draft.rows:
        is_written[draft.in_words(read)] = True
        if is_large[read.row.members].any():
            kept = _large_writing(draft, read, is_large)
            is_large[kept] = is_free[kept] = False
    # A drawing may have kept a joined word from its row.
    for path in np.flatnonzero(is_large & draft.is_wiggly)[:, None]:
        is_large[path] = is_free[path] = not any(len(draft.in_words(read)) for read in draft.read(path).rows)
    is_tailed = is_large & is_written & (sizes < _LONG_TAILED * height)
    is_large &= ~is_tailed
    is_simple = is_free & ~draft.is_wiggly
    near = touching(draft.extents, np.where(~draft.is_taken, _JOINED * height, -height))
    near = near[:, ~draft.is_taken[near[0]]]
    for ring in _rings(draft, near):
        is_large[ring] = is_free[ring] = is_simple[ring] = True
    is_at_large = np.zeros_like(is_free)
    is_at_large[near[0, is_large[near[1]]]] = True
    is_shaft = (
        is_free & (sizes > _LEAST_SHAFT * height) & (is_large | is_tailed | ~is_written | (is_simple & is_at_large))
    )
    found = list(_arrows(draft, is_shaft, is_simple, is_large, near))
    for drawn, _ in found:
        is_large[drawn.paths] = is_simple[drawn.paths] = False
    is_side = is_simple & is_at_large & (sizes > _LEAST_SIDE * height)
    for paths in _joined_end_to_end(draft, np.flatnonzero(is_large | is_side)):
        found += _lines(draft, paths, is_large[paths]) if is_large[paths].any() else []
    draft.take(found)


def _rings(draft: Draft, near: Ints) -> list[int]:
    """Loops around a word, joined or not. They are no letters, however tall they have made the row seem."""
    near, sizes = near[:, ~draft.is_wiggly[near[0]]], draft.sheet.sketch.sizes
    outer, inner = draft.extents[near]
    is_around = np.ones(len(outer), bool)
    for low, high in (("x0", "x1"), ("y0", "y1")):
        is_around &= (outer[low] < inner[low]) & (inner[high] < outer[high])
    ring, held = near[:, is_around]
    is_word = draft.is_wiggly[held] & (sizes[held] > _HELD * sizes[ring])
    is_word |= np.bincount(ring, ~draft.is_plain[held])[ring] >= _HELD_LETTERS
    return [path for path in np.unique(ring[is_word]).tolist() if is_loop(draft.outlines[[path]])]


def _large_writing(draft: Draft, read: ReadRow, is_large: Flags) -> Ints:
    """Those of a row's large paths that stay in it: joined words, the letters of a heading, and strikes."""
    members, chart, sizes = read.row.members, read.reading.chart, draft.sheet.sketch.sizes
    if not len(read.letters):
        return NO_PATHS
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
    one, other = touching(draft.extents[paths], np.full(len(paths), _JOINED * draft.height))
    ends = draft.outlines[paths][:, [0, -1]]
    is_joined = abs(ends[one, :, None] - ends[other, None]).min(axis=(1, 2), initial=np.inf) < _JOINED * draft.height
    return [paths[group] for group in groups_of(connected(len(paths), one[is_joined], other[is_joined]))]


def _lines(draft: Draft, paths: Ints, is_large: Flags) -> Iterator[Found]:
    """Paths that are joined end to end, as one loop or each by itself."""
    if is_loop(draft.outlines[paths]):
        held = draft.extents[_ink_within(draft, paths)]  # frames may have made the writing seem taller than it is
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
    return any(len(draft.in_words(read)) and _holds(drawn, draft.box_of(read.row.members)) for read in draft.rows)


def _holds(drawn: DrawnInk, box: tuple[float, ...]) -> bool:
    return all(drawn.box[axis] < box[axis] and box[axis + 2] < drawn.box[axis + 2] for axis in range(2))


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
    are_overgrown = [_is_mostly(draft, read, is_at_hatching) for read in draft.rows]
    are_suspect = [is_weak or is_overgrown for is_weak, is_overgrown in zip(are_weak, are_overgrown, strict=True)]
    least = _PARTLY_DRAWN if is_plain[~is_drawn].all() else _MOSTLY_DRAWN
    is_sketch = all(are_suspect) and not draft.turned and lengths[is_drawn].sum() > least * lengths.sum()
    loops = [drawn for drawn in draft.drawings if drawn.form == "loop"]
    for read in compress(draft.rows, are_suspect):
        members = read.row.members
        is_label = not is_plain[members].all() and any(_holds(loop, draft.box_of(members)) for loop in loops)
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


def _is_mostly(draft: Draft, read: ReadRow, flags: Flags) -> bool:
    lengths = draft.sheet.sketch.lengths[read.row.members]
    return bool(lengths @ flags[read.row.members] > _OVERGROWN * lengths.sum())


def _touched(draft: Draft, is_drawn: Flags) -> Flags:
    """The paths that meet drawn ones. Writing may lean on a frame or a ruling, so only the ends of those count."""
    is_straight, slack = are_straight(draft.sheet, draft.sheet.members), _JOINED * draft.height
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
