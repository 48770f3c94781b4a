"""Pieces: the stretches of path that a letter takes whole or not at all."""

import numpy as np

from hwrec.arrays import Flags, Floats
from hwrec.bindings.run import DOT, FITS, Curves, describe, grow_curves
from hwrec.geometry.trace import Trace
from hwrec.kernels import ascending, inner, kernel

PIECE = np.dtype(
    [
        ("member", "i8"),  # its path's place in the row
        ("first", "i8"),  # cuts
        ("last", "i8"),
        ("x0", "f8"),
        ("y0", "f8"),
        ("x1", "f8"),
        ("y1", "f8"),
        ("left", "f8"),  # x0 and x1 with the row's slant taken out
        ("right", "f8"),
        ("ink", "f8"),  # length
        ("loose", "f8"),  # what its curves save when it is in no letter
        ("middle", "f8"),  # Row.guides
        ("size", "f8"),
        ("slant", "f8"),  # of the upright ink in the whole row
        ("joints", "i8"),  # how many of its ends are in the midst of a path
        ("is_dot", "?"),
        ("is_rule", "?"),  # a strike-through or an underline: no letter takes it
    ],
    align=True,
)

_WIDEST_BAR, _WIDEST_TOP_BAR = 1.6, 2.5  # letter heights; two letters may share a bar at the top
_TOP = -0.35  # letter heights below the middle line: a bar above this is at the top
_RULE_INK, _RULE_HEIGHT = 1.12, 0.2  # of its width: the most that a straight rule has
_UPRIGHT = 0.9  # across for each unit down: steeper ink tells the slant
_PEN_LIFT = 2  # steps: samples so far apart are of two paths
# Pieces are ordered near the left edge, but not at it: the bar of a T may reach over the letter before.
_LEFT_SHARE, _RIGHT_SHARE = 0.7, 0.3


@kernel
def curves_and_pieces(trace: Trace, kinds: np.ndarray, guides: Floats) -> tuple[Curves, np.ndarray]:
    """With every path whole. One call, since for a letter a second would cost as much as the work."""
    curves = grow_curves(trace, kinds)
    return curves, cut_pieces(trace, curves, guides, np.zeros(len(trace.cuts), np.bool_))


@kernel
def cut_pieces(trace: Trace, curves: Curves, guides: Floats, is_joint: Flags) -> np.ndarray:
    """Paths divided at the cuts marked `is_joint`, from left to right."""
    samples, cuts, path_cuts, step = trace
    count = len(path_cuts) - 1
    for flag in is_joint:
        count += flag
    slant = _slant(samples, step)
    found, keys = np.empty(count, PIECE), np.empty(count)
    count = 0
    for member in range(len(path_cuts) - 1):
        first = path_cuts[member]
        for last in range(first + 1, path_cuts[member + 1]):
            if not is_joint[last] and last < path_cuts[member + 1] - 1:
                continue
            piece = found[count]
            piece.member, piece.first, piece.last = member, first, last
            piece.x0 = piece.y0 = piece.left = np.inf
            piece.x1 = piece.y1 = piece.right = -np.inf
            for s in range(cuts[first].sample, cuts[last].sample + 1):
                piece.x0, piece.x1 = min(piece.x0, samples[s, 0]), max(piece.x1, samples[s, 0])
                piece.y0, piece.y1 = min(piece.y0, samples[s, 1]), max(piece.y1, samples[s, 1])
                x = samples[s, 0] + slant * (samples[s, 1] - guides[member, 0])
                piece.left, piece.right = min(piece.left, x), max(piece.right, x)
            piece.ink = (cuts[last].sample - cuts[first].sample) * step
            piece.loose, chosen = describe(curves, first, last)
            piece.middle, piece.size, piece.slant = guides[member, 0], guides[member, 1], slant
            piece.joints, piece.is_dot = int(is_joint[first]) + int(is_joint[last]), chosen[0, 3] % FITS == DOT
            piece.is_rule = _is_rule(piece)
            keys[count] = _LEFT_SHARE * piece.x0 + _RIGHT_SHARE * piece.x1
            first, count = last, count + 1
    pieces = np.empty(count, PIECE)
    order = ascending(keys, count)
    for rank in range(count):
        pieces[rank] = found[order[rank]]
    return pieces


@inner
def _slant(samples: Floats, step: float) -> float:
    """The lean of the upright ink to the right, for each unit of height."""
    lean, upright = 0.0, 1.0  # the prior is a letter height of upright ink
    for s in range(1, len(samples)):
        dx, dy = samples[s, 0] - samples[s - 1, 0], samples[s, 1] - samples[s - 1, 1]
        if abs(dx) < _UPRIGHT * abs(dy) < _PEN_LIFT * step:
            lean, upright = lean - (dx if dy > 0 else -dx), upright + abs(dy)
    return lean / upright


@inner
def _is_rule(piece: np.record) -> bool:
    width, level = piece.x1 - piece.x0, (piece.y0 + piece.y1) / 2 - piece.middle
    is_straight = piece.ink < _RULE_INK * width and piece.y1 - piece.y0 < _RULE_HEIGHT * width and not piece.joints
    return is_straight and width > (_WIDEST_TOP_BAR if level < _TOP else _WIDEST_BAR)


_NARROWEST_JOINED, _NARROWEST_IN_CLOUD = 0.75, 0.375  # letter heights
_SCRIBBLE = 12  # widths of ink, from which a path is no run of letters
_MOST_OVERLAP = 0.45  # letter heights, across, of the ink before a joint and the ink after it
_OVERLAP_COST, _TURN_GAIN, _GAP_GAIN = 2, 0.5, 8  # rank a cut: by letter height, by radian, and by height in a cloud
_JOINTS_PER_HEIGHT = 2.5  # of width
_NEAR_CUTS = 3  # to either side, among which another joint may be too near
_LEAST_PART = 8  # samples on either side of a joint, and between joints


@kernel
def find_joints(samples: Floats, cuts: np.ndarray, pieces: np.ndarray, suspects: Flags, is_cloud: bool) -> Flags:
    """Cuts at which the suspect paths may pass from one letter to the next: corners that part left from right."""
    is_joint = np.zeros(len(cuts), np.bool_)
    for p in range(len(pieces)):
        piece = pieces[p]
        width, count = piece.x1 - piece.x0, piece.last - piece.first
        if not suspects[p] or width < (_NARROWEST_IN_CLOUD if is_cloud else _NARROWEST_JOINED):
            continue
        if piece.is_rule or piece.ink > _SCRIBBLE * width:
            continue
        start, end = cuts[piece.first].sample, cuts[piece.last].sample
        lows, highs = np.empty(end - start + 1), np.empty(end - start + 1)
        low = high = samples[end, 0]
        for s in range(end, start - 1, -1):
            low, high = min(low, samples[s, 0]), max(high, samples[s, 0])
            lows[s - start], highs[s - start] = low, high
        costs = np.empty(count)
        low = high = samples[start, 0]
        s = start
        for k in range(count):
            cut = cuts[piece.first + k]
            while s < cut.sample:
                s += 1
                low, high = min(low, samples[s, 0]), max(high, samples[s, 0])
            overlap = min(high - lows[s - start], highs[s - start] - low)
            costs[k] = _OVERLAP_COST * overlap - _TURN_GAIN * cut.turn - (_GAP_GAIN * cut.gap if is_cloud else 0.0)
            if overlap > _MOST_OVERLAP or min(s - start, end - s) < _LEAST_PART:
                costs[k] = np.inf
        wanted = int(1 + _JOINTS_PER_HEIGHT * width)
        for k in ascending(costs, count):
            if wanted == 0 or costs[k] == np.inf:
                break
            here = piece.first + k
            is_clear = True
            for other in range(max(here - _NEAR_CUTS, piece.first), min(here + _NEAR_CUTS + 1, piece.last)):
                if is_joint[other] and abs(cuts[other].sample - cuts[here].sample) < _LEAST_PART:
                    is_clear = False
            if is_clear:
                is_joint[here] = True
                wanted -= 1
    return is_joint
