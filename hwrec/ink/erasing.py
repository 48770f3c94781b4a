"""Cuts out of the ink what erasers have passed over.

A place along the ink is a point's index plus a fraction of the step to the next point, and a stretch is two places.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.ink.limits import MAX_ERASER_CROSSINGS, MAX_ERASER_STEPS, check_limit, check_point_count
from hwrec.ink.sample import Ink

# An eraser that is aimed at one stroke grazes others. The eye reads across such a nick, so it is not cut:
NICK_SHARE = 0.13  # of its stroke's length, at most
ALL_NICKS_SHARE = 0.3  # with all else that is hidden of that stroke
NICK_DETOUR = np.pi / 2  # its length over its chord: half a circle, which is less than a letter of a joined word
# In eraser radii.
_CRUMB = 0.1  # a shorter remnant is dropped
_ERASER_STEP = 0.25  # closer points add nothing to an eraser's track
_PAIRS_AT_ONCE = 2_000_000


class Eraser(NamedTuple):
    points: Floats
    radius: float | Floats  # one for all, or one for each point
    over: range  # the strokes that lie under it
    is_round: bool = True  # else its track ends square, at its first and last points


class _Steps(NamedTuple):
    """Each step of each eraser."""

    start: Floats
    end: Floats
    radius: Floats
    over: Ints  # (n, 2): the first stroke under it, and the one after the last
    is_round: Flags


def erased(ink: Ink, erasers: Sequence[Eraser], is_ink: Flags) -> Ink:
    """What is left of the strokes that `is_ink` marks."""
    return remnants(ink, erasers, is_ink)[0]


@np.errstate(all="ignore")  # a miss is NaN
def remnants(ink: Ink, erasers: Sequence[Eraser], is_ink: Flags) -> tuple[Ink, Ints]:
    """The same, and the stroke that each remnant is of."""
    check_limit(len(erasers), MAX_ERASER_STEPS, "eraser strokes on one page")
    erasers = [eraser for eraser in erasers if len(eraser.points) and eraser.over and np.max(eraser.radius) > 0]
    if not erasers or not len(ink.points):
        counts = np.diff(ink.starts)
        return Ink(ink.points[np.repeat(is_ink, counts)], np.append(0, np.cumsum(counts[is_ink]))), np.flatnonzero(
            is_ink
        )
    steps = _eraser_steps(erasers)
    is_ink = is_ink & (np.diff(ink.starts) > 0)
    hidden = _merged(np.concatenate([np.empty((0, 2)), *_hidden_stretches(ink, is_ink, steps)]))
    left = _remains(ink, is_ink, hidden, _CRUMB * float(np.median(steps.radius)))
    return _stretches_as_strokes(ink, left), np.searchsorted(ink.starts, left[:, 0], "right") - 1


def _eraser_steps(erasers: Sequence[Eraser]) -> _Steps:
    tracks, count = [], 0
    for eraser in erasers:
        radii = np.broadcast_to(eraser.radius, len(eraser.points))
        marks = _distances_along(eraser.points) // (_ERASER_STEP * radii.max())
        kept = np.append(np.flatnonzero(np.diff(marks[:-1], prepend=-1)), len(marks) - 1)
        before, after = (kept[:-1], kept[1:]) if len(kept) > 1 else (kept, kept)
        tracks.append((eraser.points[before], eraser.points[after], radii[after]))
        check_limit(count := count + len(after), MAX_ERASER_STEPS, "eraser points on one page")
    counts = [len(radii) for _, _, radii in tracks]
    start, end, radius = map(np.concatenate, zip(*tracks, strict=True))
    over = np.repeat([(eraser.over.start, eraser.over.stop) for eraser in erasers], counts, axis=0)
    return _Steps(start, end, radius, over, np.repeat([eraser.is_round for eraser in erasers], counts))


def _hidden_stretches(ink: Ink, is_ink: Flags, steps: _Steps) -> Iterator[Floats]:
    import shapely  # most files have no eraser

    reach = steps.radius[:, None]
    corners = np.minimum(steps.start, steps.end) - reach, np.maximum(steps.start, steps.end) + reach
    tree = shapely.STRtree(np.asarray(shapely.linestrings(np.stack(corners, axis=1))))
    owners = np.repeat(np.arange(len(is_ink)), np.diff(ink.starts))
    following = np.minimum(np.arange(1, len(owners) + 1), ink.starts[owners + 1] - 1)  # a last point follows itself
    is_near = is_ink[owners] & _shares_a_band(ink.points, ink.points[following], *corners)
    near, crossings = np.flatnonzero(is_near), 0
    for chunk in np.array_split(near, 1 + len(near) * len(steps.radius) // _PAIRS_AT_ONCE):
        found, step = tree.query(shapely.linestrings(ink.points[np.column_stack([chunk, following[chunk]])]))
        check_limit(crossings := crossings + len(step), MAX_ERASER_CROSSINGS, "crossings of ink by erasers")
        is_under = (steps.over[step, 0] <= owners[chunk[found]]) & (owners[chunk[found]] < steps.over[step, 1])
        if is_under.any():
            point, step = chunk[found[is_under]], step[is_under]
            crossing = _Steps(*(column[step] for column in steps))
            enters, leaves = _inside(ink.points[point], ink.points[following[point]], crossing)
            stretches = point[:, None] + np.column_stack([enters, leaves]) * (following[point] - point)[:, None]
            yield _merged(stretches[enters <= leaves])


def _shares_a_band(start: Floats, end: Floats, lows: Floats, highs: Floats) -> Flags:
    """Whether each step of the pen overlaps some box in x and some box in y: a quick sieve."""
    shares = np.ones(len(start), dtype=bool)
    for axis in range(2):
        opened = np.searchsorted(np.sort(lows[:, axis]), np.maximum(start[:, axis], end[:, axis]), "right")
        shares &= opened > np.searchsorted(np.sort(highs[:, axis]), np.minimum(start[:, axis], end[:, axis]))
    return shares


def _inside(start: Floats, end: Floats, steps: _Steps) -> tuple[Floats, Floats]:
    """The fractions at which each step of the pen enters and leaves its eraser's track. It misses if it enters later.

    A track is a box and two discs. Together they are convex, so their three stretches make one.
    """
    origin, move, axis = (_complex(each) for each in (start - steps.start, end - start, steps.end - steps.start))
    length = np.abs(axis)
    turn = np.conj(axis) / length
    along = _between((origin * turn).real, (move * turn).real, np.zeros_like(length), length)
    across = _between((origin * turn).imag, (move * turn).imag, -steps.radius, steps.radius)
    box = np.array([np.maximum(along[0], across[0]), np.minimum(along[1], across[1])])
    parts = [np.where((length > 0) & (box[0] <= box[1]), box, np.nan)]
    parts += [np.where(steps.is_round, _in_disc(origin - centre, move, steps.radius), np.nan) for centre in (0, axis)]
    enters, leaves = np.stack(parts, axis=1)
    return np.maximum(np.fmin.reduce(enters), 0), np.minimum(np.fmax.reduce(leaves), 1)


def _complex(points: Floats) -> np.ndarray:
    return points[:, 0] + 1j * points[:, 1]


def _between(origin: Floats, move: Floats, low: Floats, high: Floats) -> Floats:
    resting = np.where((low <= origin) & (origin <= high), [[0.0], [1.0]], np.nan)
    return np.where(move == 0, resting, np.sort([(low - origin) / move, (high - origin) / move], axis=0))


def _in_disc(origin: np.ndarray, move: np.ndarray, radius: Floats) -> Floats:
    seen = origin / move  # from the centre, in units of the step
    half = np.sqrt((radius / np.abs(move)) ** 2 - seen.imag**2)
    resting = np.where(np.abs(origin) <= radius, [[0.0], [1.0]], np.nan)
    return np.where(move == 0, resting, [-seen.real - half, -seen.real + half])


def _merged(stretches: Floats) -> Floats:
    if not len(stretches):
        return stretches
    starts, ends = stretches[np.argsort(stretches[:, 0])].T
    ends = np.maximum.accumulate(ends)
    is_first = np.append(True, starts[1:] > ends[:-1])
    return np.column_stack([starts[is_first], ends[np.append(is_first[1:], True)]])


def _remains(ink: Ink, is_ink: Flags, hidden: Floats, crumb: float) -> Floats:
    distances = _distances_along(ink.points)

    def lengths(stretches: Floats) -> Floats:
        return np.diff(np.interp(stretches, np.arange(len(distances)), distances))[:, 0]

    strokes = np.column_stack([ink.starts[:-1], ink.starts[1:] - 1])[is_ink].astype(np.float64)
    owner = np.searchsorted(strokes[:, 0], hidden[:, 0], "right") - 1
    length, whole = lengths(hidden), lengths(strokes)[owner]
    is_nick = (hidden != strokes[owner]).all(axis=1) & (length <= NICK_SHARE * whole)
    is_nick &= np.bincount(owner, length)[owner] <= ALL_NICKS_SHARE * whole
    is_nick &= length <= NICK_DETOUR * np.hypot(*(_at(ink, hidden[:, 1]) - _at(ink, hidden[:, 0])).T)
    cuts = hidden[~is_nick]
    left = np.sort(np.concatenate([strokes, cuts[:, ::-1]]), axis=0)
    is_cut = np.isin(np.searchsorted(strokes[:, 0], left[:, 0], "right") - 1, owner[~is_nick])
    return left[~is_cut | (lengths(left) > crumb)]


def _stretches_as_strokes(ink: Ink, stretches: Floats) -> Ink:
    firsts = np.floor(stretches[:, 0])
    counts = (np.ceil(stretches[:, 1]) - firsts + 1).astype(np.int64)
    starts = np.append(0, np.cumsum(counts))
    check_point_count(starts[-1])
    places = np.arange(starts[-1]) + np.repeat(firsts - starts[:-1], counts)
    places[starts[:-1]], places[starts[1:] - 1] = stretches.T
    return Ink(_at(ink, places), starts)


def _at(ink: Ink, places: Floats) -> Floats:
    before, after = (ink.points[rounded(places).astype(np.int64)] for rounded in (np.floor, np.ceil))
    return before + (places % 1)[:, None] * (after - before)


def _distances_along(points: Floats) -> Floats:
    return np.append(0.0, np.cumsum(np.hypot(*np.diff(points, axis=0).T)))
