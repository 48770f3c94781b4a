"""Finds hand-drawn boxes and combs, which are no part of the writing inside them."""

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.kernels import inner, kernel

_HUG = 0.11  # of a box's shorter side; a circle strays 0.146 from its box
_MOST_SIDES = 4000  # bounds the pairs that are compared
_STRAIGHT = 0.16  # of its length: a path no wider is a straight side
_SIDE_HUGS, _RING_HUGS, _CORNER_HUGS = 1.5, 1.3, 1.2  # the slack for a bent side, a whole ring, and reaching a corner
_SAG = 0.02  # more slack, for each unit by which a box is wider than tall
_RING_PATHS = 4  # at most
_JOINING = 0.2  # of a ring's longer side: the gap from one path to the next
_CLOSING = 0.35  # of its shorter side: the gap from its last path to its first
_MARGIN = 0.03  # of its shorter side, between a box and the ink that it holds
_LEAST_HELD = 0.3  # of its height: the heights of that ink together
_LEAST_CLIMB = 1.5  # of its height: two rulings make no box with the stems of the letters between them
_ALL_CORNERS, _BOTH_ENDS = 0b1111, 0b11

# In heights of a comb's post.
_SHORTEST_RULE, _TALLEST_RULE = 1.9, 1.3  # a rule may be drawn in one with the end posts
_OVERHANG, _TOUCH = 0.15, 0.1  # of a post past a rule's end, and from its tip to the rule
_BESIDE, _AS_TALL = 2, 0.9  # the distance and height of a letter which shows that the post is a stem
_NARROWEST_LETTER, _WIDEST_LETTER = 0.3, 1.5


@kernel
def find_frames(nodes: Floats, starts: Ints, members: Ints, extents: np.ndarray) -> Flags:
    """Members that close into a rectangle around other ink, and the posts between two long rules."""
    count = len(extents)
    is_frame, sides, total = np.zeros(count, np.bool_), np.empty(count, np.int64), 0
    for p in range(count if count > 1 else 0):
        if total < _MOST_SIDES and _is_side(nodes, starts, members[p], extents[p]):
            sides[total], total = p, total + 1
    ring, ring_paths = np.empty(_RING_PATHS, np.int64), np.empty(_RING_PATHS, np.int64)
    for p in sides[:total]:
        if not is_frame[p]:
            is_frame[p], ring[0] = _is_post(extents, sides[:total], p), p
            for side in ring[: _close_ring(nodes, starts, members, extents, sides[:total], ring, ring_paths)]:
                is_frame[side] = True
    return is_frame


@inner
def _is_side(nodes: Floats, starts: Ints, path: int, box: np.record) -> bool:
    """Whether a path is straight, or keeps to the edges of its own box."""
    short, long = min(box.x1 - box.x0, box.y1 - box.y0), max(box.x1 - box.x0, box.y1 - box.y0)
    edges = (box.x0, box.y0, box.x1, box.y1)
    return long > 0 and (short < _STRAIGHT * long or _hugs(nodes, starts, path, edges, _SIDE_HUGS * _HUG * short))


@inner
def _close_ring(
    nodes: Floats, starts: Ints, members: Ints, extents: np.ndarray, sides: Ints, ring: Ints, ring_paths: Ints
) -> int:
    """Follows sides end to end from `ring[0]`, filling `ring`. Returns how many close into a box, or 0."""
    p = ring[0]
    box = (extents[p].x0, extents[p].y0, extents[p].x1, extents[p].y1)
    ring_paths[0], home, tip = members[p], starts[members[p]], starts[members[p] + 1] - 1
    for size in range(1, _RING_PATHS + 1):
        short, long = min(box[2] - box[0], box[3] - box[1]), max(box[2] - box[0], box[3] - box[1])
        if _apart(nodes, home, tip) < _CLOSING * short and _is_box(nodes, starts, extents, ring_paths[:size], box):
            return size
        nearest, least, onward = -1, _JOINING * long, 0
        for other in sides[: len(sides) if size < _RING_PATHS else 0]:
            for end in range(2):
                near, far = starts[members[other] + end] - end, starts[members[other] + 1 - end] - 1 + end
                if _apart(nodes, tip, near) < least and other != p and other != ring[size - 1]:
                    nearest, least, onward = other, _apart(nodes, tip, near), far
        if nearest < 0:
            break
        side, ring[size], ring_paths[size], tip = extents[nearest], nearest, members[nearest], onward
        box = (min(box[0], side.x0), min(box[1], side.y0), max(box[2], side.x1), max(box[3], side.y1))
    return 0


@inner
def _apart(nodes: Floats, i: int, j: int) -> float:
    return max(abs(nodes[i, 0] - nodes[j, 0]), abs(nodes[i, 1] - nodes[j, 1]))


@inner
def _hugs(nodes: Floats, starts: Ints, p: int, box: tuple[float, float, float, float], slack: float) -> bool:
    for i in range(starts[p] + 1, starts[p + 1]):
        x, y = (nodes[i, 0] + nodes[i - 1, 0]) / 2, (nodes[i, 1] + nodes[i - 1, 1]) / 2
        if min(x - box[0], y - box[1], box[2] - x, box[3] - y) > slack:
            return False
    return True


@inner
def _is_box(
    nodes: Floats, starts: Ints, extents: np.ndarray, ring: Ints, box: tuple[float, float, float, float]
) -> bool:
    width, height = box[2] - box[0], box[3] - box[1]
    slack = _HUG * min(width, height) + _SAG * max(width - height, 0.0)
    corners, climb = 0, 0.0
    for p in ring:
        if not _hugs(nodes, starts, p, box, _RING_HUGS * slack):
            return False
        for i in range(starts[p], starts[p + 1]):
            x, y = nodes[i, 0] - box[0], nodes[i, 1] - box[1]
            climb += abs(nodes[i, 1] - nodes[max(i - 1, starts[p]), 1])
            if max(min(x, width - x), min(y, height - y)) < _CORNER_HUGS * slack:
                corners |= 1 << (2 * (x > width / 2) + (y > height / 2))
    held = 0.0
    for inside in extents[: len(extents) if corners == _ALL_CORNERS and climb > _LEAST_CLIMB * height else 0]:
        margin = min(inside.x0 - box[0], inside.y0 - box[1], box[2] - inside.x1, box[3] - inside.y1)
        if margin > _MARGIN * min(width, height):
            held += inside.y1 - inside.y0
    return held > _LEAST_HELD * height


@inner
def _is_post(extents: np.ndarray, sides: Ints, p: int) -> bool:
    post = extents[p]
    height, touched = post.y1 - post.y0, 0
    for other in sides[: len(sides) if post.x1 - post.x0 < _STRAIGHT * height else 0]:
        rule = extents[other]
        is_rule = rule.x1 - rule.x0 > _SHORTEST_RULE * height and rule.y1 - rule.y0 < _TALLEST_RULE * height
        if is_rule and rule.x0 - _OVERHANG * height < post.x0 < rule.x1 + _OVERHANG * height:
            touched |= (abs(rule.y0 - post.y0) < _TOUCH * height) + 2 * (abs(rule.y1 - post.y1) < _TOUCH * height)
    for other in range(len(extents) if touched == _BOTH_ENDS else 0):
        letter = extents[other]
        is_beside = abs(letter.x0 - post.x0) < _BESIDE * height and abs(letter.y0 - post.y0) < height / 2
        is_as_tall = letter.y1 - letter.y0 > _AS_TALL * height
        if is_beside and is_as_tall and _NARROWEST_LETTER < (letter.x1 - letter.x0) / height < _WIDEST_LETTER:
            return False  # the writing is as tall: it is a stem, between a strike-through and an underline
    return touched == _BOTH_ENDS
