"""Finds combs: a rule with evenly spaced teeth of any height, or a row of cups or boxes, one for each letter."""

import math
from collections.abc import Iterator
from functools import partial
from statistics import median

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.paths import Paths
from hwrec.kernels import kernel

_SHORTEST_RULE = 2.0  # usual sizes
_FLAT = 0.1  # of its width: a lower path is all floor
_BAND, _SAG = 0.1, 0.015  # of a path's shorter and longer side: how far its floor may lie from its bottom
_FLOORED = 0.8  # of its width
_WALL = 0.15  # of its width, within which a cup rises at either end
_JOINED = 0.35  # of a cup's width: the gap and the step to the next
_UPRIGHT = 0.3  # of its height: a tooth is no wider
_TOUCH, _ALIKE, _HUG = (
    0.12,
    0.3,
    0.15,
)  # pitches: from tooth to floor; between two that are one; from a wall to its line
_EVEN, _MOSTLY = 0.15, 0.7  # how far a step may be from the pitch, and the share of steps that must be so near
_PITCH_RANK = 0.75  # the quantile of the steps between teeth that is their pitch
_AS_TALL = 0.25  # of the usual tooth
_FEWEST_TEETH, _FEWEST_EMPTY = 3, 4
_NARROWEST_CELL, _WIDEST_CELL = 0.5, 2.5  # letter heights
_BOWL = 0.75  # of a stem's height, that a bar or a bowl at its top reaches down
_APART = 0.12  # letter heights, by which a tooth's ends differ from the letters'


def find_combs(paths: Paths, members: Ints, extents: np.ndarray, usual: float) -> list[int]:
    """The places among the members of the paths that make combs."""
    rules, cups = _floors(paths.nodes, paths.starts, members, extents, _SHORTEST_RULE * usual)
    if not (len(rules) or len(cups) > 1):
        return []
    boxes = np.column_stack([extents[side] for side in ("x0", "y0", "x1", "y1")])
    floors = [*(_rows_of_cups(cups, boxes) if len(cups) > 1 else ()), *rules[:, None]]
    return [place for floor in floors for place in _Comb(paths, members, boxes, floor).parts()]


@kernel
def _floors(nodes: Floats, starts: Ints, members: Ints, extents: np.ndarray, shortest: float) -> tuple[Ints, Ints]:
    """Paths that run along their own bottom: the long ones, and those that rise at both ends."""
    rules, cups, rule_count, cup_count = np.empty(len(members), np.int64), np.empty(len(members), np.int64), 0, 0
    for m in range(len(members)):
        box, floor, walls = extents[m], 0.0, 0
        width, height = box.x1 - box.x0, box.y1 - box.y0
        level = box.y1 - _BAND * min(width, height) - _SAG * width
        for i in range(starts[members[m]] + 1, starts[members[m] + 1]):
            if min(nodes[i, 1], nodes[i - 1, 1]) > level:
                floor += abs(nodes[i, 0] - nodes[i - 1, 0])
            for j in (i - 1, i):
                if nodes[j, 1] < box.y1 - height / 2:
                    walls |= (nodes[j, 0] < box.x0 + _WALL * width) + 2 * (nodes[j, 0] > box.x1 - _WALL * width)
        if width > shortest and (floor > _FLOORED * width or height < _FLAT * width):
            rules[rule_count], rule_count = m, rule_count + 1
        elif walls == 3 and floor > _FLOORED * width and height > _FLAT * width:
            cups[cup_count], cup_count = m, cup_count + 1
    return rules[:rule_count], cups[:cup_count]


def _rows_of_cups(cups: Ints, boxes: Floats) -> Iterator[Ints]:
    cups = cups[np.argsort(boxes[cups, 0], kind="stable")]
    (x0, _, x1, y1), is_free = boxes[cups].T, np.ones(len(cups), bool)
    for first in range(len(cups)):
        row, following = [], [first] if is_free[first] else []
        while following:
            row.append(last := following[0])
            is_free[last], reach = False, _JOINED * (x1[last] - x0[last])
            following = np.flatnonzero(is_free & (abs(x0 - x1[last]) < reach) & (abs(y1 - y1[last]) < reach)).tolist()
        if len(row) > 1:
            yield cups[row]


class _Comb:
    """What stands on one floor, which may be several paths."""

    def __init__(self, paths: Paths, members: Ints, boxes: Floats, floor: Ints) -> None:
        self.boxes, self.floor = boxes, floor
        self.lines = [paths.nodes[paths.starts[path] : paths.starts[path + 1]] for path in members[floor]]
        self.left, self.right = boxes[floor, 0].min(), boxes[floor, 2].max()
        # A rule may slope, so its level is taken from its lowest point near either end.
        nodes, reach = np.concatenate(self.lines), _WALL * (self.right - self.left)
        ends = [nodes[abs(nodes[:, 0] - x) <= reach, 1].max() for x in (self.left, self.right)]
        self.x = (boxes[:, 0] + boxes[:, 2]) / 2
        self.level = partial(np.interp, xp=[self.left, self.right], fp=ends)
        self.tops, self.bottoms = (self.level(self.x) - boxes[:, side] for side in (1, 3))  # over the floor

    def parts(self) -> list[int]:
        """None, unless it is a comb."""
        walls, posts = self._walls(), self._posts()
        teeth = np.concatenate([walls, np.column_stack([self.x[posts], self.tops[posts]])])
        if len(teeth) < _FEWEST_TEETH:
            return []
        # Letters may stand on the floor too, but they are not as alike as the teeth, nor as many.
        alike = abs(teeth[:, 1, None] - teeth[:: len(teeth) // 50 + 1, 1]) < _AS_TALL * teeth[:, 1, None]
        is_tooth = alike[:, alike.sum(axis=0).argmax()]
        if np.count_nonzero(is_tooth) < _FEWEST_TEETH:
            return []
        places, height = np.sort(teeth[is_tooth, 0]), median(teeth[is_tooth, 1].tolist())
        steps = sorted((places[1:] - places[:-1]).tolist())
        pitch = steps[math.ceil(_PITCH_RANK * (len(steps) - 1))]
        if len(walls) and height < _TOUCH * pitch:  # the waves of a hand-drawn line
            return []
        posts = posts[is_tooth[len(walls) :] & (self.bottoms[posts] < _TOUCH * pitch)]
        posts = posts[self._are_in_step(self.x[posts], places, pitch)]
        if len(walls) + len(posts) < _FEWEST_TEETH:
            return []
        places = np.sort(np.append(walls[:, 0], self.x[posts]))
        places = places[np.diff(places, prepend=-np.inf) > _ALIKE * pitch]
        if len(places) < _FEWEST_TEETH or (abs(np.diff(places) / pitch - 1) < _EVEN).mean() < _MOSTLY:
            return []
        if not (self._is_bare(walls[:, 0], height, pitch) and self._holds_letters(places, posts, height, pitch)):
            return []
        if self._are_stems(posts, pitch):
            return []
        widths, heights = (self.boxes[:, 2:] - self.boxes[:, :2]).T
        is_lid = (heights < _FLAT * widths) & (widths > _FLOORED * (self.right - self.left))
        is_lid &= (abs(self.tops - height) < _ALIKE * pitch) & (self.left < self.x) & (self.x < self.right)
        return [*self.floor.tolist(), *posts.tolist(), *np.flatnonzero(is_lid).tolist()]

    def _walls(self) -> Floats:
        """The place and height of each tooth that is drawn in one with the floor."""
        walls = [np.zeros((0, 2))]
        for line in self.lines:
            rise = self.level(line[:, 0]) - line[:, 1]
            if rise.max() > min(_FLAT * np.ptp(line[:, 0]), _SAG * (self.right - self.left)):
                crossings = line[:-1][np.diff(rise > rise.max() / 2), 0]
                walls.append(np.column_stack([crossings, np.full(len(crossings), rise.max())]))
        return np.concatenate(walls)

    def _posts(self) -> Ints:
        widths, heights = (self.boxes[:, 2:] - self.boxes[:, :2]).T
        reach = np.maximum(_AS_TALL * heights, _SAG * (self.right - self.left))
        is_on_floor = (
            (self.bottoms < reach) & (self.tops > 0) & (self.left - reach < self.x) & (self.x < self.right + reach)
        )
        return np.flatnonzero(is_on_floor & (widths < _UPRIGHT * heights))

    def _are_in_step(self, xs: Floats, places: Floats, pitch: float) -> np.ndarray:
        """Whether each is a pitch from some other, or at an end of the floor."""
        marks = np.sort(np.append(places, [self.left + pitch, self.right - pitch]))
        near = [np.searchsorted(marks, xs + (way + _EVEN * np.array([[-1], [1]])) * pitch) for way in (-1, 1)]
        return (near[0][1] > near[0][0]) | (near[1][1] > near[1][0])

    def _are_stems(self, posts: Ints, pitch: float) -> bool:
        """Whether most have a bar or a bowl at their top, as the stems of an underlined word do."""
        (x0, y0, x1, y1), slack = self.boxes.T, _TOUCH * pitch
        x, top = self.x[posts, None], y0[posts, None]
        is_part = (x1 - x0 < _WIDEST_CELL * pitch) & (y1 < top + _BOWL * (y1[posts, None] - top))
        is_at_top = (x0 - slack < x) & (x < x1 + slack) & (abs(y0 - top) < 2 * slack)
        return 2 * int((is_part & is_at_top).any(axis=1).sum()) > len(posts)

    def _is_bare(self, walls: Floats, height: float, pitch: float) -> bool:
        """Whether the floor's own paths hold nothing but floor, lid and walls."""
        nodes = np.concatenate([(line[1:] + line[:-1]) / 2 for line in self.lines])
        rise, walls = self.level(nodes[:, 0]) - nodes[:, 1], np.sort(walls)
        xs = nodes[np.minimum(abs(rise), abs(rise - height)) > _HUG * pitch, 0]
        return bool((walls.searchsorted(xs + _HUG * pitch) > walls.searchsorted(xs - _HUG * pitch)).all())

    def _holds_letters(self, places: Floats, posts: Ints, height: float, pitch: float) -> bool:
        """Or is empty. The ones of an underlined 10101 are no teeth, and a table's cells are too wide."""
        heights = self.tops - self.bottoms
        is_held = (places[0] < self.x) & (self.x < places[-1]) & (self.bottoms < pitch / 2) & (self.tops > pitch / 3)
        is_held &= heights > pitch / 4
        is_held[posts] = is_held[self.floor] = False
        spans_floor = max(places[0] - self.left, self.right - places[-1]) < _ALIKE * pitch
        if not is_held.any():
            return spans_floor and len(places) >= _FEWEST_EMPTY and pitch > _NARROWEST_CELL * height
        letter = np.quantile(heights[is_held], 0.75)
        differs = max(abs(np.median(self.tops[is_held]) - height), np.median(self.bottoms[is_held])) > _APART * letter
        spans_cells = max(places[0] - self.left, self.right - places[-1]) < (1 + _ALIKE) * pitch
        return bool(_NARROWEST_CELL < pitch / letter < _WIDEST_CELL and (spans_floor or (differs and spans_cells)))
