"""How far two parts are from containing, touching or pointing at each other, in spreads."""

import math

import shapely

from hwrec.bindings.figures.board import Shape
from hwrec.bindings.figures.template import extent

REACH = 1.0  # of a part's size: no relation holds with what lies further off
_OUTSIDE = 0.1  # spread of how far the inner part sticks out, over its shorter side
_ROOM = 0.5  # spreads for room to spare, so that of two parts which contain a third the tighter one wins
_GAP = 0.08  # spread of the gap between parts that touch, over the smaller one's size
_SHORT = 0.25  # spread of how far a tip stops from its target, over the smaller of the two
_MOST_SHORT = 0.8  # of its own length
_WIDE = 0.2  # spread of how far its line passes by the target, likewise
_THINNEST = 0.25  # of a box's longer side, as its shorter one


def strain(relation: str, part: Shape, other: Shape) -> float:
    """Infinite where the relation cannot hold."""
    own, others = float(extent(part.points)), float(extent(other.points))
    size = min(own, others) or max(own, others, 1e-9)  # a dot has none
    if relation == "touches":
        return float(part.lines.distance(other.lines)) / (_GAP * size)
    if relation == "contains":
        return _outside(part, other)
    if part.ends is None:
        return math.inf
    tail, tip = part.ends if relation == "points_at" else part.ends[::-1]
    return _astray(tail, tip, other, size)


def _outside(outer: Shape, inner: Shape) -> float:
    x0, y0, x1, y1 = inner.hull.bounds
    if not outer.hull.contains(inner.hull.centroid) or inner.hull.area > outer.hull.area:
        return math.inf
    side = max(min(x1 - x0, y1 - y0), _THINNEST * max(x1 - x0, y1 - y0), 1e-9)
    corners = shapely.points(shapely.get_coordinates(inner.hull))
    room = math.log1p(outer.hull.area / (side * max(x1 - x0, y1 - y0, side)))
    return math.hypot(float(shapely.distance(corners, outer.hull).max()) / (_OUTSIDE * side), _ROOM * math.sqrt(room))


def _astray(tail: complex, tip: complex, target: Shape, size: float) -> float:
    gap = float(shapely.Point(tip.real, tip.imag).distance(target.lines))
    if gap >= _MOST_SHORT * abs(tip - tail):
        return math.inf
    # A tip may have gone a little past the target's outline.
    start, end = (tip + (tip - tail) / abs(tip - tail) * reach * size for reach in (-_SHORT, REACH))
    way = shapely.LineString([(start.real, start.imag), (end.real, end.imag)])
    return math.hypot(gap / _SHORT, float(way.distance(target.lines)) / _WIDE) / size
