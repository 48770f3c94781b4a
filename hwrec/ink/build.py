"""Checks lists and arrays of points, and makes ink of them."""

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import accumulate, chain
from struct import error as PackingError
from struct import pack_into
from typing import Any

import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.limits import MAX_COORDINATE, check_point_count
from hwrec.ink.places import placed
from hwrec.ink.sample import Ink
from hwrec.markup import quoted

_PLAIN_NUMBERS = {int, float}
_PLAIN_LISTS = {list, tuple}


def ink_from_strokes(strokes: Iterable[Any]) -> Ink:
    """Ink from strokes, each a list or array of points: `[x, y, ...]` or `{"x": x, "y": y}`."""
    listed = _listed(strokes, "strokes")
    if not set(map(type, listed)) <= _PLAIN_LISTS:
        listed = [_listed(stroke, "points", f"stroke {number}") for number, stroke in enumerate(listed, 1)]
    starts = list(accumulate(map(len, listed), initial=0))
    check_point_count(starts[-1])
    points = _from_plain_lists(listed)
    if points is None:
        points = _from_arrays(listed)
    if points is None or not np.abs(points).max(initial=0.0) <= MAX_COORDINATE:
        points = _point_by_point(listed)
    return Ink(points, np.array(starts, dtype=np.int64))


def ink_from_points(points: Iterable[Any]) -> Ink:
    """A cloud: points with no order and no strokes."""
    ink = ink_from_strokes([_listed(points, "points")])
    ink.is_cloud = True
    return ink


def coordinate(value: Any, axis: str) -> float:
    """A number, or text that spells one, as a coordinate."""
    try:
        if isinstance(value, bool):
            raise TypeError
        number = float(value)
    except OverflowError:
        number = math.inf
    except (TypeError, ValueError):
        raise InkError(f"{axis} is {_shown(value)}, not a number") from None
    if not math.isfinite(number):
        raise InkError(f"{axis} is {'NaN' if math.isnan(number) else 'infinite'}, not a finite number")
    if abs(number) > MAX_COORDINATE:
        raise InkError(f"{axis} is {number:g}, beyond the limit of {MAX_COORDINATE:g}")
    return number


def _listed(items: Any, contents: str, place: str | None = None) -> Any:
    if type(items) is list or (isinstance(items, np.ndarray) and items.ndim):
        return items
    if isinstance(items, Iterable) and not isinstance(items, str | bytes | Mapping | np.ndarray):
        return list(items)
    cause = f"expected a list of {contents}, found {_shown(items)}"
    raise placed(place, cause) if place else InkError(cause)


def _from_plain_lists(strokes: Sequence[Any]) -> Floats | None:
    """The hot path, with no Python loop: points that are equally long lists of numbers."""
    if len(strokes) and isinstance(strokes[0], np.ndarray):
        return None
    points = list(chain.from_iterable(strokes))
    if not set(map(type, points)) <= _PLAIN_LISTS:
        return None
    widths = set(map(len, points))
    if len(widths) != 1 or (width := widths.pop()) < 2:
        return None
    values = list(chain.from_iterable(points))
    if not set(map(type, values)) <= _PLAIN_NUMBERS:
        return None
    table = np.empty((len(points), width))
    try:
        pack_into(f"{len(values)}d", table.data, 0, *values)  # quicker than NumPy's own conversions
    except (OverflowError, PackingError):
        return None
    return table if width == 2 else table[:, :2].copy()


def _from_arrays(strokes: Sequence[Any]) -> Floats | None:
    with suppress(ValueError):  # ragged lists
        arrays = [np.asarray(stroke) for stroke in strokes if len(stroke)]
        is_numeric = all(array.ndim == 2 and array.shape[1] >= 2 and array.dtype.kind in "iuf" for array in arrays)
        if is_numeric and any(isinstance(stroke, np.ndarray) for stroke in strokes):
            return np.ascontiguousarray(np.concatenate([array[:, :2] for array in arrays], dtype=np.float64))
    return None


def _point_by_point(strokes: Sequence[Any]) -> Floats:
    """Takes every spelling of a point, and names the first that is wrong."""
    pairs = []
    for stroke_number, stroke in enumerate(strokes, 1):
        for point_number, point in enumerate(stroke, 1):
            try:
                pairs.append(_pair(point))
            except InkError as error:
                raise placed(f"stroke {stroke_number}, point {point_number}", error) from None
    return np.array(pairs, dtype=np.float64).reshape(-1, 2)


def _pair(point: Any) -> tuple[float, float]:
    if isinstance(point, Mapping):
        x, y = point.get("x", point.get("X")), point.get("y", point.get("Y"))
    elif (isinstance(point, list | tuple) or np.ndim(point) == 1) and len(point) >= 2:
        x, y = point[0], point[1]
    else:
        raise InkError(f"expected [x, y], found {_shown(point)}")
    return coordinate(x, "x"), coordinate(y, "y")


def _shown(value: Any) -> str:
    if value is None:
        return "missing"
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}"
    return "an object" if isinstance(value, Mapping) else quoted(str(value))
