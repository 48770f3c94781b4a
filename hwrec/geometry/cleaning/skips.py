"""Joins the paths of a stroke that was broken where the pen lost contact."""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.geometry.paths import Paths, lies_between
from hwrec.geometry.sketch import Sketch, near_pairs, sketch_of
from hwrec.kernels import inner, kernel

# The log-odds that a skip lies between two ends, fitted on the training words with points dropped. They fall with
# the log of the gap, rise as both ends head for each other, and fall where the pen was too slow to have crossed it.
_PRIOR, _PER_GAP, _PER_HEADING, _PER_SLOWNESS = -5.1, -1.25, 2.4, -2.7
_PER_ACROSS = -3.0  # for how much further it runs across than down: a false join across ties two letters
_FREE_STEPS = 2.0  # of the pen, that a gap may span before it is too slow
_SURE, _LIKELY, _POSSIBLE = 1.5, 0.0, -3.0
_STAGES = (-1.1, _POSSIBLE)  # links are joined a stage at a time, and the stage that reads best is kept
_SIGN, _HABIT, _FEW = 0.16, 0.18, 2  # likely skips for each path, and those that chance gives any sample
# Where the pen surely skips: log-odds for any link, and for its oddness beyond that of this share of the likely ones.
_HABIT_ODDS, _PER_ODDNESS, _USUAL_SKIPS = 1.5, -5.0, 0.7
_TANGLE = 6  # possible links for each path: with more, any end continues some other

# In usual sizes.
_BLUR = 0.02  # shorter gaps and steps are all alike
_HEADING = 0.1  # of path that gives an end its direction
_WIDEST_GAP = 1.0
_WIDEST_SIGN = 0.6  # a gap that counts towards the habit
_WIDEST_STROKE = 1.4  # a wider one takes in the next letter, as the bars of TT would

_NO_HEADING = 0.6  # stands for the cosine at a path that is too short to have one
_IN_LINE = 1e-3  # of the path that gives an end its direction
_WIDENING = 1.1
_END = np.dtype([("dx", "f8"), ("dy", "f8"), ("vagueness", "f8"), ("step", "f8")], align=True)


class Skips(NamedTuple):
    links: Ints  # (links, 2) ends that may be joined. Path p has the ends 2p and 2p + 1
    odds: Floats
    is_habit: bool  # whether there are so many that the pen surely skips
    stage: int = 0  # of _STAGES, down to which links are to be joined


def find_skips(paths: Paths, sketch: Sketch) -> Skips | None:
    """None unless there is some sign that the pen skips."""
    links, odds, likely = possible_links(paths.nodes, paths.starts, sketch.sizes, sketch.usual)
    if not suggests_skips(len(sketch.sizes), len(links), likely):
        return None
    return Skips(links, odds, likely > _FEW + _HABIT * len(sketch.sizes))


@kernel
def suggests_skips(paths: int, possible: int, likely: int) -> bool:
    return likely > _SIGN * paths and possible <= _TANGLE * paths


def without_skips(paths: Paths, sketch: Sketch, skips: Skips) -> Paths:
    # Fragments understate the size of the writing, which a first joining gives.
    usual = sketch_of(_joined(paths, skips.links, skips.odds, np.inf)).usual
    links, odds, _ = possible_links(paths.nodes, paths.starts, sketch.sizes, usual)
    if skips.is_habit and (odds > _LIKELY).any():
        odds = odds + _by_habit(paths, links, odds > _LIKELY, usual)
    is_due = odds > _STAGES[skips.stage]
    return _joined(paths, links[is_due], odds[is_due], _WIDEST_STROKE * usual)


def _by_habit(paths: Paths, links: Ints, is_likely: Flags, usual: float) -> Floats:
    """Further log-odds: a pen loses about as many steps at each skip, while strokes that merely touch have any gap."""
    first, last = paths.starts[links // 2], paths.starts[links // 2 + 1] - 1
    tips = paths.nodes[np.where(links % 2, last, first)]
    behind = paths.nodes[np.where(links % 2, np.maximum(last - 1, first), np.minimum(first + 1, last))]
    gaps, steps = np.linalg.norm(tips[:, 0] - tips[:, 1], axis=1), np.linalg.norm(tips - behind, axis=2).mean(axis=1)
    lost = np.log((gaps + _BLUR * usual) / (steps + _BLUR * usual))
    oddness = abs(lost - np.median(lost[is_likely]))
    return _HABIT_ODDS + _PER_ODDNESS * np.maximum(oddness - np.quantile(oddness[is_likely], _USUAL_SKIPS), 0)


def further_skips(paths: Paths, sketch: Sketch, joined: Skips) -> Skips | None:
    """The next stage that has any links."""
    links, odds, _ = possible_links(paths.nodes, paths.starts, sketch.sizes, sketch.usual)
    stages = (stage for stage in range(joined.stage + 1, len(_STAGES)) if (odds > _STAGES[stage]).any())
    return next((Skips(links, odds, False, stage) for stage in stages), None)


@kernel
def possible_links(nodes: Floats, starts: Ints, sizes: Floats, usual: float) -> tuple[Ints, Floats, int]:
    """The possible links, their log-odds, and how many of them are likely."""
    places, ends = np.empty((2 * len(sizes), 2)), np.empty(2 * len(sizes), _END)
    for e in range(len(ends)):
        first, last = starts[e // 2], starts[e // 2 + 1] - 1
        tip, far = (last, first) if e % 2 else (first, last)
        places[e, 0], places[e, 1] = nodes[tip, 0], nodes[tip, 1]
        _describe_end(nodes, tip, far, _HEADING * usual, ends[e])
    pairs = near_pairs(places, _WIDEST_GAP * usual)
    odds, likely, kept = np.empty(len(pairs)), 0, 0
    for k in range(len(pairs)):
        a, b = pairs[k, 0], pairs[k, 1]
        one, other = ends[a], ends[b]
        step = (one.step + other.step) / 2
        unit = min(usual, 1.5 * (sizes[a // 2] + sizes[b // 2]) + 8 * step)  # small writing beside large has its own
        dx, dy = (places[b, 0] - places[a, 0]) / unit, (places[b, 1] - places[a, 1]) / unit
        gap = math.sqrt(dx * dx + dy * dy) + _BLUR
        heading = (dx * (one.dx - other.dx) + dy * (one.dy - other.dy)) / gap + one.vagueness + other.vagueness
        odds[k] = -np.inf
        if a // 2 != b // 2 and (heading > 0 or gap < _HEADING):
            slowness = math.log(max(gap / (_FREE_STEPS * (step / unit + _BLUR)), 1.0))
            odds[k] = _PRIOR + _PER_GAP * math.log(gap) + _PER_HEADING * heading + _PER_SLOWNESS * slowness
            odds[k] += _PER_ACROSS * (abs(dx) - abs(dy))
        # A lone tap, as in ! or i, is no sign of a skipping pen. Nor are stems in line, one row under another.
        is_near = gap < _WIDEST_SIGN
        likely += odds[k] > _LIKELY and is_near and min(sizes[a // 2], sizes[b // 2]) > _BLUR * usual
        if odds[k] > _POSSIBLE:
            pairs[kept, 0], pairs[kept, 1], odds[kept], kept = a, b, odds[k], kept + 1
    return pairs[:kept], odds[:kept], likely


@inner
def _describe_end(nodes: Floats, tip: int, far: int, reach: float, end: np.record) -> None:
    dx = dy = distance = step = 0.0
    i = tip
    while i != far and distance < reach:
        i += 1 if far > tip else -1
        dx, dy = nodes[tip, 0] - nodes[i, 0], nodes[tip, 1] - nodes[i, 1]
        distance = math.sqrt(dx * dx + dy * dy)
    corner, way = tip, 1 if far > tip else -1
    while corner != far and (not step or lies_between(nodes, tip, corner, corner + way, _IN_LINE * reach)):
        corner += way  # past points that were repeated or interpolated
        step = math.sqrt((nodes[tip, 0] - nodes[corner, 0]) ** 2 + (nodes[tip, 1] - nodes[corner, 1]) ** 2)
    norm = max(distance, reach / 2)
    end.dx, end.dy, end.vagueness, end.step = dx / norm, dy / norm, _NO_HEADING * (1 - distance / norm), step or reach


def _joined(paths: Paths, links: Ints, odds: Floats, widest: float) -> Paths:
    """Takes the likeliest links first, but none that would branch a path, close it or make it too wide."""
    bounds = paths.starts.tolist()
    partner: dict[int, int] = {}
    far = {end: end ^ 1 for end in range(2 * len(bounds) - 2)}  # the other end of each chain
    left, right = (
        side.reduceat(paths.nodes[: bounds[-1], 0], bounds[:-1]).repeat(2).tolist() for side in (np.minimum, np.maximum)
    )
    for sureness, (a, b) in sorted(zip(odds.tolist(), links.tolist(), strict=True), reverse=True):
        x0, x1 = min(left[a], left[b]), max(right[a], right[b])
        fits = x1 - x0 <= max(widest, _WIDENING * (right[a] - left[a]), _WIDENING * (right[b] - left[b]))
        if a in far and b in far and far[a] != b and (fits or sureness > _SURE):
            partner[a], partner[b] = b, a
            one, other = far.pop(a), far.pop(b)
            far[one], far[other] = other, one
            left[one], left[other], right[one], right[other] = x0, x0, x1, x1
    spans, starts = [], [0]
    for end in (end for end in far if end < far[end]):
        starts.append(starts[-1])
        while end >= 0:
            spans.append(np.arange(bounds[end // 2], bounds[end // 2 + 1])[:: -1 if end % 2 else 1])
            starts[-1] += len(spans[-1])
            end = partner.get(end ^ 1, -1)
    order = np.concatenate(spans)
    return Paths(paths.nodes[order], np.array(starts), paths.source[order], paths.frame)
