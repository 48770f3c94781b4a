"""How far two parts are from containing, touching or pointing at each other, in spreads."""

import math

import shapely

from hwrec.bindings.figures.board import Shape
from hwrec.bindings.figures.template import extent

REACH = 1.0  # of a part's size: no relation holds with what lies further off
_OUTSIDE = 0.1  # spread of how far the inner part sticks out, over its shorter side
_GAP = 0.08  # spread of the gap between parts that touch, over the smaller one's size
_SHORT = 0.25  # spread of how far a tip stops from its target, over the smaller of the two
_WIDE = 0.1  # spread of how far its line passes by the target, likewise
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
    return float(shapely.distance(corners, outer.hull).max()) / (_OUTSIDE * side)


def _astray(tail: complex, tip: complex, target: Shape, size: float) -> float:
    start, end = shapely.Point(tail.real, tail.imag), shapely.Point(tip.real, tip.imag)
    gap = float(end.distance(target.hull.boundary if target.hull.area else target.hull))
    if start.distance(target.hull) <= end.distance(target.hull):
        return math.inf
    beyond = tip + (tip - tail) / abs(tip - tail) * REACH * size
    way = shapely.LineString([(tip.real, tip.imag), (beyond.real, beyond.imag)])
    return math.hypot(gap / _SHORT, float(way.distance(target.hull)) / _WIDE) / size
