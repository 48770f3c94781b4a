"""Finds single strokes that are drawn about writing: scratchings-out, wavy underlines, rings and spirals."""

import math

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.page.aside import Aside
from hwrec.geometry.paths import Paths, distances_along
from hwrec.geometry.sketch import SEGMENTS, USUAL_RANK
from hwrec.kernels import ascending, inner, kernel

_SWING = 0.15  # of a path's width or height: a shorter way back is no swing
_WOBBLE = 0.012  # of its width, by which a straight line may stray up and down
_MANY_SWINGS = 8  # more than any letter has
_SWINGS_ACROSS, _SWINGS_DOWN = 2, 4  # that are enough for a stroke as wide as a word
_WORD_WIDE = 2.0  # letter heights
_COVERED, _PLACES = 0.6, 20  # of a scratch's width, under which other ink lies
_RING_TURNS, _SPIRAL_TURNS = 0.85, 1.45
_OPENING = 0.6  # of its size, between the ends of a ring at most
_SPIRAL_SWINGS = 3
_SPIRAL_RETREAT = 0.4  # of its radius so far, to which an uneven spiral may come back
_TALLEST_RING = 4.5  # letter heights: a taller loop is a drawing
_WAVE_WIDTH = 3.0  # times its height, at least
_WAVE_TRAVEL, _WAVE_CLIMB = 1.05, 0.2  # widths: to and fro at most, and up and down at least
_COMPANY = 40  # paths to either side in level, among which a stroke's neighbours are looked for at least
_MOST_SCANNED = 1000  # and at most, which bounds the work in an endless row

# A member that may be a doodle. Its neighbours are `first:end` of the members in the order of their levels.
_SUSPECT = np.dtype([("member", "i8"), ("across", "i8"), ("down", "i8"), ("first", "i8"), ("end", "i8")], align=True)


def find_doodles(paths: Paths, outlines: Floats, members: Ints, extents: np.ndarray) -> dict[int, Aside]:
    """What some of the members are, by their places among them."""
    suspects, by_level = _suspects(paths.nodes, paths.starts, outlines, members, extents)
    if not len(suspects):
        return {}
    kinds = {}
    suspect_paths = zip(suspects["member"].tolist(), members[suspects["member"]].tolist(), strict=True)
    own_nodes = {member: paths.nodes[paths.starts[path] : paths.starts[path + 1]] for member, path in suspect_paths}
    for member, across, down, first, end in suspects.tolist():
        near = by_level[first:end][by_level[first:end] != member]
        nodes, box, others = own_nodes[member], extents[member].item()[:4], extents[near]
        is_under = _lie_under(box, others)
        if _is_scratch(box, others[is_under], across, down):
            rivals = [own_nodes[other] for other in near[is_under].tolist() if other in own_nodes]
            if all(_sweeps(rival) < _sweeps(nodes) for rival in rivals):
                kinds[member] = Aside.SCRATCH
        elif _is_wave(nodes, box, others, down) or (
            min(across, down) >= _SPIRAL_SWINGS and is_spiral(outlines[members[member]])
        ):
            kinds[member] = Aside.DRAWING
        elif _is_ring(nodes, box, others, paths, members[near]):
            kinds[member] = Aside.FRAME
    return kinds


Box = tuple[float, ...]


def _sweeps(nodes: Floats) -> float:
    """How often a path crosses its own box. A joined word may swing oftener than the zigzag on it, but not so far."""
    return float((abs(np.diff(nodes, axis=0)).sum(axis=0) / (np.ptp(nodes, axis=0) + 1e-30)).sum())


def _lie_under(box: Box, others: np.ndarray) -> np.ndarray:
    x0, y0, x1, y1 = box
    x, y, heights = (others["x0"] + others["x1"]) / 2, (others["y0"] + others["y1"]) / 2, others["y1"] - others["y0"]
    is_around = (others["x0"] < x0) & (x1 < others["x1"]) & (others["y0"] < y0) & (y1 < others["y1"])  # as a ring is
    return (x0 < x) & (x < x1) & (abs(y - (y0 + y1) / 2) < 0.35 * heights) & (heights > 0.3 * (y1 - y0)) & ~is_around


def _is_scratch(box: Box, under: np.ndarray, across: int, down: int) -> bool:
    if not len(under):
        return False
    width = box[2] - box[0]
    is_wide = len(under) > 1 and width > _WORD_WIDE * (under["y1"] - under["y0"]).max()
    is_busy = max(across, down) >= _MANY_SWINGS or (is_wide and (across >= _SWINGS_ACROSS or down >= _SWINGS_DOWN))
    places = np.linspace(box[0], box[2], _PLACES)[:, None]
    slack = (under["y1"] - under["y0"]) / 4  # for the gaps between letters
    is_covered = ((under["x0"] - slack < places) & (places < under["x1"] + slack)).any(axis=1)
    return bool(is_busy and is_covered.mean() > _COVERED)


def _is_wave(nodes: Floats, box: Box, others: np.ndarray, down: int) -> bool:
    """It never turns back, as joined writing does, and it is much lower than the writing."""
    x0, y0, x1, y1 = box
    sideways, upright = abs(np.diff(nodes, axis=0)).sum(axis=0) / (x1 - x0 + 1e-30)
    if down < _SWINGS_DOWN or not len(others) or sideways > _WAVE_TRAVEL or upright < _WAVE_CLIMB:
        return False
    height = np.quantile(others["y1"] - others["y0"], USUAL_RANK)
    return bool(y1 - y0 < 0.6 * height and x1 - x0 > _WORD_WIDE * height)


def _turns(nodes: Floats, centre: Floats) -> float:
    """How often a path goes round a place."""
    angles = np.unwrap(np.arctan2(*(nodes - centre).T))
    return float(abs(angles[-1] - angles[0]) / math.tau)


@kernel
def is_spiral(outline: Floats) -> bool:
    """Whether an outline winds round one of its ends, and moves steadily away from it."""
    for way in (1, -1):
        eye = 0 if way > 0 else SEGMENTS
        turn = farthest = last_x = last_y = 0.0
        for s in range(1, SEGMENTS + 1):
            x, y = outline[eye + way * s, 0] - outline[eye, 0], outline[eye + way * s, 1] - outline[eye, 1]
            farthest = max(farthest, x * x + y * y)
            if x * x + y * y < _SPIRAL_RETREAT**2 * farthest:
                turn = 0.0
                break
            turn += math.atan2(last_x * y - last_y * x, last_x * x + last_y * y) if s > 1 else 0.0
            last_x, last_y = x, y
        if abs(turn) > _SPIRAL_TURNS * math.tau:
            return True
    return False


def _is_ring(nodes: Floats, box: Box, others: np.ndarray, paths: Paths, numbers: Ints) -> bool:
    x0, y0, x1, y1 = box
    is_inside = (x0 < others["x0"]) & (others["x1"] < x1) & (y0 < others["y0"]) & (others["y1"] < y1)
    inside = others[is_inside]
    # A joined word holds its dots, and one of its loops may go round its centre.
    if not len(inside) or abs(nodes[0] - nodes[-1]).sum() > _OPENING * max(x1 - x0, y1 - y0):
        return False
    left, top, right, bottom = inside["x0"].min(), inside["y0"].min(), inside["x1"].max(), inside["y1"].max()
    is_centred = abs(left + right - x0 - x1) < 0.4 * (x1 - x0) and abs(top + bottom - y0 - y1) < 0.4 * (y1 - y0)
    height = np.quantile(others["y1"] - others["y0"], USUAL_RANK, method="higher")
    if not is_centred or bottom - top < 0.25 * (y1 - y0) or (y1 - y0 < 1.4 * height and x1 - x0 < _WORD_WIDE * height):
        return False
    if y1 - y0 > _TALLEST_RING * height:
        return False
    if len(inside) == 1:  # the slash of a nought is straight
        held = paths.nodes[paths.starts[numbers[is_inside][0]] :][: np.diff(paths.starts)[numbers[is_inside][0]]]
        if distances_along(held)[-1] < 1.4 * math.hypot(right - left, bottom - top):
            return False
    return _turns(nodes, np.array([x0 + x1, y0 + y1]) / 2) > _RING_TURNS


@kernel
def _suspects(
    nodes: Floats, starts: Ints, outlines: Floats, members: Ints, extents: np.ndarray
) -> tuple[np.ndarray, Ints]:
    """Members that swing often or go round others, and the order of the members by level."""
    count = len(members)
    levels, suspects, found = np.empty(count), np.empty(count, _SUSPECT), 0
    for m in range(count):
        levels[m] = (extents[m].y0 + extents[m].y1) / 2
    by_level = ascending(levels, count)
    for rank in range(count):
        m = by_level[rank]
        box, path = extents[m], nodes[starts[members[m]] : starts[members[m] + 1]]
        width, height = box.x1 - box.x0, box.y1 - box.y0
        across, down = _swings(path, 0, _SWING * width), _swings(path, 1, max(_SWING * height, _WOBBLE * width))
        if not across and down < _SWINGS_DOWN:
            continue
        first, end, reach = rank, rank + 1, max(height / 2, min(width / 4, 2 * height))
        while first > max(rank - _MOST_SCANNED, 0) and levels[by_level[first - 1]] > levels[m] - reach:
            first -= 1
        while end < min(rank + _MOST_SCANNED, count) and levels[by_level[end]] < levels[m] + reach:
            end += 1
        is_suspect = (not across and width > _WAVE_WIDTH * height) or (
            min(across, down) >= _SPIRAL_SWINGS and is_spiral(outlines[members[m]])
        )
        for other in by_level[first:end]:
            is_suspect |= other != m and _may_be_about(path, box, extents[other], across, down)
        if is_suspect:
            suspect = suspects[found]
            suspect.member, suspect.across, suspect.down = m, across, down
            suspect.first, suspect.end, found = max(first - _COMPANY, 0), end + _COMPANY, found + 1
    return suspects[:found], by_level


@inner
def _may_be_about(path: Floats, box: np.record, other: np.record, across: int, down: int) -> bool:
    """Whether a path may scratch another out, or be a ring round it."""
    width, height, own_height = box.x1 - box.x0, box.y1 - box.y0, other.y1 - other.y0
    if not box.x0 < (other.x0 + other.x1) / 2 < box.x1 or own_height < _SWING * height:
        return False
    is_wide = width > _WORD_WIDE * max(own_height, height / 2) and (across >= _SWINGS_ACROSS or down >= _SWINGS_DOWN)
    is_within = min(other.x0 - box.x0, box.x1 - other.x1, other.y0 - box.y0, box.y1 - other.y1) > 0
    is_closed = abs(path[0, 0] - path[-1, 0]) + abs(path[0, 1] - path[-1, 1]) < _OPENING * max(width, height)
    return bool(is_wide or max(across, down) >= _MANY_SWINGS or (is_within and is_closed and min(across, down) > 0))


@inner
def _swings(path: Floats, axis: int, least: float) -> int:
    """How often a path turns back along an axis, by more than `least`."""
    low = high = path[0, axis]
    legs = way = 0
    for i in range(1, len(path)):
        place = path[i, axis]
        low, high = min(low, place), max(high, place)
        if way <= 0 and place - low > least:
            legs, way, high = legs + 1, 1, place
        elif way >= 0 and high - place > least:
            legs, way, low = legs + 1, -1, place
    return max(legs - 1, 0)
