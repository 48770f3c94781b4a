"""Finds hand-drawn boxes and combs, which are no part of the writing inside them."""

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.kernels import inner, kernel

_HUG = 0.11  # of a box's shorter side; a circle strays 0.146 from its box
_MOST_SIDES = 4000  # bounds the pairs that are compared


@kernel
def find_frames(nodes: Floats, starts: Ints, members: Ints, extents: np.ndarray) -> Flags:
    """Members that close into a rectangle around other ink, and the posts between two long rules."""
    count = len(extents)
    is_frame, sides, total = np.zeros(count, np.bool_), np.empty(count, np.int64), 0
    for p in range(count if count > 1 else 0):
        box = extents[p]
        short, long = min(box.x1 - box.x0, box.y1 - box.y0), max(box.x1 - box.x0, box.y1 - box.y0)
        is_side = short < 0.16 * long or _hugs(
            nodes, starts, members[p], (box.x0, box.y0, box.x1, box.y1), 1.5 * _HUG * short
        )
        if is_side and long > 0 and total < _MOST_SIDES:
            sides[total], total = p, total + 1
    ring, ring_paths = np.empty(4, np.int64), np.empty(4, np.int64)
    for p in sides[:total]:
        if is_frame[p]:
            continue
        is_frame[p] = _is_post(extents, sides[:total], p)
        box = (extents[p].x0, extents[p].y0, extents[p].x1, extents[p].y1)
        ring_paths[0], ring[0], home, tip = members[p], p, starts[members[p]], starts[members[p] + 1] - 1
        for size in range(1, 5):
            short, long = min(box[2] - box[0], box[3] - box[1]), max(box[2] - box[0], box[3] - box[1])
            if _apart(nodes, home, tip) < 0.35 * short and _is_box(nodes, starts, extents, ring_paths[:size], box):
                for side in ring[:size]:
                    is_frame[side] = True
                break
            nearest, least, onward = -1, 0.2 * long, 0
            for other in sides[: total if size < 4 else 0]:
                for end in range(2):
                    near, far = starts[members[other] + end] - end, starts[members[other] + 1 - end] - 1 + end
                    if _apart(nodes, tip, near) < least and other != p and other != ring[size - 1]:
                        nearest, least, onward = other, _apart(nodes, tip, near), far
            if nearest < 0:
                break
            side, ring[size], ring_paths[size], tip = extents[nearest], nearest, members[nearest], onward
            box = (min(box[0], side.x0), min(box[1], side.y0), max(box[2], side.x1), max(box[3], side.y1))
    return is_frame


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
    slack = _HUG * min(width, height) + 0.02 * max(width - height, 0.0)
    corners = 0
    for p in ring:
        if not _hugs(nodes, starts, p, box, 1.3 * slack):
            return False
        for i in range(starts[p], starts[p + 1]):
            x, y = nodes[i, 0] - box[0], nodes[i, 1] - box[1]
            if max(min(x, width - x), min(y, height - y)) < 1.2 * slack:
                corners |= 1 << (2 * (x > width / 2) + (y > height / 2))
    held = 0.0
    for inside in extents[: len(extents) if corners == 15 else 0]:
        if min(inside.x0 - box[0], inside.y0 - box[1], box[2] - inside.x1, box[3] - inside.y1) > 0.03 * min(
            width, height
        ):
            held += inside.y1 - inside.y0
    return held > 0.3 * height


@inner
def _is_post(extents: np.ndarray, sides: Ints, p: int) -> bool:
    post = extents[p]
    height, touched = post.y1 - post.y0, 0
    for other in sides[: len(sides) if post.x1 - post.x0 < 0.16 * height else 0]:
        rule = extents[other]
        is_long = rule.x1 - rule.x0 > 1.9 * height
        if is_long and rule.x0 - 0.15 * height < post.x0 < rule.x1 + 0.15 * height and rule.y1 - rule.y0 < 1.3 * height:
            touched |= (abs(rule.y0 - post.y0) < 0.1 * height) + 2 * (abs(rule.y1 - post.y1) < 0.1 * height)
    for other in range(len(extents) if touched == 3 else 0):
        letter = extents[other]
        is_beside = abs(letter.x0 - post.x0) < 2 * height and abs(letter.y0 - post.y0) < height / 2
        if is_beside and letter.y1 - letter.y0 > 0.9 * height and 0.3 < (letter.x1 - letter.x0) / height < 1.5:
            return False  # the writing is as tall: it is a stem, between a strike-through and an underline
    return touched == 3
