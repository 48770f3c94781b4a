"""Tells the forms of drawn ink apart: hatching, arrows, loops, squares and spots. Outlines are complex places."""

import math
from itertools import combinations

import numpy as np

from hwrec.arrays import Floats, Ints, Places
from hwrec.geometry.page.regions import connected, groups_of, touching
from hwrec.geometry.page.sheet import Sheet

_ALONG = 0.82  # of 1 for a straight line and 0 for a circle: how much of a path runs along one axis
_SAME_AXIS = 0.8  # the cosine of twice the angle between two axes
_SIDE_BY_SIDE = 0.55  # of their length, between two strokes of hatching
_LEAST_LEGS, _LEAST_DENSITY = 6, 6.0  # and legs across a breadth of one leg's length
_COARSELY = 8  # one in so many places of an outline is enough to tell that

_MANY_STROKES, _PARALLEL = 9, 0.96  # so many so nearly parallel need not lie as close: they are no M, N or W
_MORE_THAN_A_WORD = 16  # legs, from which half of that density will do
_BLOT = 9.0  # length over size, from which a path is a blot whichever way it runs

_LEAST_CROSSINGS, _MOST_IN_LATTICE = 4, 500  # of a line; and lines, which bounds the work
_SHORT_OF_CROSSING, _STEEPLY = 0.05, 0.5  # of a line's length; and the sine of the angle between two

_AT_TIP, _LONGEST_BARB = 0.45, 2.2  # letter heights
_OWN_HEAD = 0.45  # of an arrow in one stroke
_BARB_ANGLES = math.radians(17), math.radians(78)
_AHEAD, _LEAST_BARB, _EVEN_BARB = 0.35, 0.35, 0.55  # of the head's length
_SHORT_SHAFT, _STRAIGHT_SHAFT = 2.0, 1.15  # letter heights; and the length over the span of such a one
_OWN_BARB = 1.3  # length over reach, of a head that is in the stroke of its shaft
_THIN_SHAFT = 1.6  # length over reach, of what is not the head

_SECTORS, _CLOSED_SHARE, _HOLLOW = 12, 0.9, 0.45
_OFF_SIDE, _OBLONG = 0.125, 1.7  # of a side, where a circle strays by 0.21; and one side over another
_MOST_BOX_PATHS, _MOST_TICK_PATHS = 4, 2
_LEAST_TICK, _SLANTED = 0.4, 0.35  # of its box; and the lesser side of a tick's own box, over the greater
_DOT = 0.33  # letter heights: smaller ink is a spot whatever its shape
_ROUND, _FILLED = 0.16, 6.5  # the spread of a ring's radius; and the length over the size of a blot


def length_of(outline: Places) -> float:
    return float(abs(np.diff(outline)).sum())


def find_hatching(sheet: Sheet, members: Ints, outlines: Places) -> list[tuple[Ints, float]]:
    """Patches of long strokes that lie close side by side, whether or not the pen was lifted; and how many each has."""
    nodes, starts = sheet.paths.nodes @ (1, 1j), sheet.paths.starts
    steps = np.diff(nodes, append=nodes[-1])
    steps[starts[1:] - 1] = 0
    lengths = sheet.sketch.lengths[members] + 1e-30
    doubled = np.add.reduceat(steps**2 / (abs(steps) + 1e-30), starts[:-1])[members] / lengths
    is_along, passes = abs(doubled) > _ALONG, lengths / (sheet.sketch.sizes[members] + 1e-29)
    patches = [(members[[k]], float(passes[k])) for k in np.flatnonzero(~is_along & (passes > _BLOT))]
    members, lengths, doubled = members[is_along], lengths[is_along], doubled[is_along] / abs(doubled[is_along])
    if not len(members):
        return patches
    turned = outlines[members] / np.sqrt(doubled)[:, None]
    legs = np.ptp(turned.real, axis=1) + 1e-30
    one, other = touching(sheet.extents(members, 0.0), _SIDE_BY_SIDE * legs)
    shorter, longer = np.minimum(legs[one], legs[other]), np.maximum(legs[one], legs[other])
    is_like = (one < other) & ((doubled[one] / doubled[other]).real > _SAME_AXIS) & (longer < 3 * shorter)
    one, other, shorter = one[is_like], other[is_like], shorter[is_like]
    middles = outlines[members[one], outlines.shape[1] // 2]
    is_beside = abs(outlines[members[other], ::_COARSELY] - middles[:, None]).min(axis=1) < _SIDE_BY_SIDE * shorter
    patch = connected(len(members), one[is_beside], other[is_beside])
    counts = np.bincount(patch, lengths / legs)
    for number in np.flatnonzero(counts >= _LEAST_LEGS):
        group = np.flatnonzero(patch == number)
        axis, ink = doubled[group] @ lengths[group], lengths[group].sum()
        breadth = np.ptp((outlines[members[group]] / np.exp(0.5j * np.angle(axis))).imag)
        is_ruled = len(group) >= _MANY_STROKES and abs(axis) > _PARALLEL * ink
        least = _LEAST_DENSITY / (2 if counts[number] > _MORE_THAN_A_WORD else 1)
        if ink > breadth * (1 / _SIDE_BY_SIDE if is_ruled else least):
            patches.append((members[group], float(counts[number])))
    return patches


def find_lattices(outlines: Places) -> list[Ints]:
    """Sets of straight outlines, most of which cross or meet more others than the strokes of letters do."""
    if not _LEAST_LEGS <= len(outlines) <= _MOST_IN_LATTICE:
        return []
    starts, spans = outlines[:, 0], outlines[:, -1] - outlines[:, 0]
    lean = (spans.conj()[:, None] * spans).imag
    along = ((starts - starts[:, None]).conj() * spans).imag / np.where(lean, lean, np.nan)
    reaches = abs(along - 0.5) < 0.5 + _SHORT_OF_CROSSING
    crosses = reaches & reaches.T & (abs(lean) > _STEEPLY * np.outer(abs(spans), abs(spans)))
    groups, counts = groups_of(connected(len(outlines), *np.nonzero(crosses))), crosses.sum(axis=1)
    return [group for group in groups if len(group) > _LEAST_CROSSINGS and np.median(counts[group]) >= _LEAST_CROSSINGS]


def arrow_heads(shaft: Places, others: Places, height: float) -> list[int] | None:
    """Which of the other outlines are barbs on a shaft. None if it is no arrow."""
    one = shaft[abs(shaft - shaft[0]).argmax()]
    other = shaft[abs(shaft - one).argmax()]
    span, heads, is_arrow = abs(other - one), list[int](), False
    for end in (one, other):
        apart, slack = abs(others - end), _AT_TIP * min(height, span / 2)
        near = np.flatnonzero((apart.min(axis=1) < slack) & (apart.max(axis=1) < min(span, _LONGEST_BARB * height)))
        corners = [corner for corner in map(_corner, others[near]) if abs(corner - end) < slack]
        for tip in [*corners, end]:
            barbs = [k for k in near.tolist() if _lies_behind(others[k] - tip, shaft - tip)]
            if _is_head(others[barbs] - tip, shaft - tip, span, height):
                heads, is_arrow = heads + barbs, True
                break
    return sorted(set(heads)) if is_arrow else None


def _corner(outline: Places) -> complex:
    return complex(outline[(abs(outline - outline[0]) + abs(outline - outline[-1])).argmax()])


def _is_head(barbs: Places, shaft: Places, span: float, height: float) -> bool:
    """All are given from the tip. Some of the head, or all, may be in the shaft's own stroke."""
    if span < _SHORT_SHAFT * height:  # many a letter ends in something like a head
        if not len(barbs) or length_of(shaft) > _STRAIGHT_SHAFT * span:
            return False
        places = _from_tip(np.ravel(barbs), shaft, abs(barbs).max() + 1e-30)
        angles = np.angle(places[abs(places) > _EVEN_BARB])
        is_open = abs(angles).min(initial=math.pi) > _BARB_ANGLES[0]
        return bool(is_open and len(set(angles > 0)) == 2 and _has_barbs(np.ravel(barbs), shaft, abs(barbs).max()))
    if len(barbs) and _has_barbs(np.ravel(barbs), shaft, abs(barbs).max()):
        return True
    reach = min(_OWN_HEAD * span, height)
    is_far = abs(shaft) > reach
    is_thin = length_of(shaft) * is_far.mean() < _THIN_SHAFT * (span - reach)
    is_bent_back = length_of(shaft) * (~is_far).mean() > _OWN_BARB * reach
    return is_thin and is_bent_back and _has_barbs(np.append(shaft[~is_far], barbs), shaft, reach)


def _from_tip(head: Places, shaft: Places, reach: float) -> Places:
    """With the shaft along the real axis."""
    beyond = np.where(abs(shaft) > reach, abs(shaft), np.inf)
    back = shaft[beyond.argmin() if np.isfinite(beyond.min()) else abs(shaft).argmax()]
    return head * abs(back) / back / reach


def _lies_behind(barb: Places, shaft: Places) -> bool:
    return bool(_from_tip(barb, shaft, abs(barb).max() + 1e-30).real.min() > -_AHEAD)


def _has_barbs(head: Places, shaft: Places, reach: float) -> bool:
    places = _from_tip(head, shaft, reach + 1e-30)
    angles = np.angle(places[abs(places) > _LEAST_BARB])
    low, high = _BARB_ANGLES
    return bool(len(angles) and low < angles.max() < high and low < -angles.min() < high)


def is_loop(outlines: Places) -> bool:
    """Whether the outlines together go all round the middle of their box, and keep away from it."""
    x, y = np.ravel(outlines.real), np.ravel(outlines.imag)
    if not min(np.ptp(x), np.ptp(y)) > 0:
        return False
    places = (2 * (x - x.min()) / np.ptp(x) - 1) + 1j * (2 * (y - y.min()) / np.ptp(y) - 1)
    sectors = np.unique((np.angle(places) / math.tau % 1 * _SECTORS).astype(int))
    return bool(len(sectors) >= _CLOSED_SHARE * _SECTORS and abs(places).min() > _HOLLOW / 2)


def is_square(outlines: Places) -> bool:
    """Whether the ink keeps to the four sides between its corners, and is all along them."""
    places = np.ravel(outlines)
    corners = places[(places * np.array([[1 + 1j], [1 - 1j], [-1 - 1j], [-1 + 1j]])).real.argmax(axis=1)]
    sides = np.roll(corners, -1) - corners
    if not _OBLONG * abs(sides).min() > abs(sides).max():
        return False
    along = np.ravel(corners[:, None] + sides[:, None] * np.linspace(0, 1, 9))
    apart = abs(places[:, None] - along) / abs(sides).mean()
    return bool(apart.min(axis=1).max() < _OFF_SIDE and apart.min(axis=0).max() < 1.5 * _OFF_SIDE)


def tick_box(outlines: Places) -> bool | None:
    """Whether a square is ticked, crossed or filled in. None if the outlines are no such square, open or not."""
    count = len(outlines)
    for size in range(min(count, _MOST_BOX_PATHS), max(count - _MOST_TICK_PATHS - 1, 0), -1):
        for sides in map(list, combinations(range(count), size)):
            if is_square(outlines[sides]):
                ticks = np.delete(outlines, sides, axis=0)
                return bool(len(ticks)) if all(_is_tick(tick, outlines[sides]) for tick in ticks) else None
    return None


def _is_tick(tick: Places, square: Places) -> bool:
    """An upright or a level line in a box is a digit or a sign."""
    side, (width, height) = _sides(square).max(), _sides(tick)
    is_inside = abs(tick - square.mean()).min() < side / 2 and max(width, height) > _LEAST_TICK * side
    is_open = abs(tick[0] - tick[-1]) > length_of(tick) / 2 or length_of(tick) > _FILLED / 2 * side
    return bool(is_inside and is_open and min(width, height) > _SLANTED * max(width, height))


def is_spot(outlines: Places, length: float, height: float) -> bool:
    """Whether some ink of a given length is a dot, a blot or a round ring."""
    size = _sides(outlines).max()
    if size < _DOT * height or length > _FILLED * size:
        return True
    radii = abs(outlines - outlines.mean())
    return len(outlines) == 1 and is_loop(outlines) and bool(radii.std() < _ROUND * radii.mean())


def _sides(places: Places) -> Floats:
    return np.array([np.ptp(places.real), np.ptp(places.imag)])
