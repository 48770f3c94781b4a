"""Checks lists and arrays of points, and makes ink of them."""

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import accumulate, chain
from operator import itemgetter
from struct import pack_into
from typing import Any

import msgspec
import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import InkError
from hwrec.ink.limits import MAX_COORDINATE, MAX_VALUES, check_limit, check_point_count
from hwrec.ink.places import placed
from hwrec.ink.sample import Ink
from hwrec.markup import quoted

Pair = tuple[float, float]


def ink_from_strokes(strokes: Iterable[Any]) -> Ink:
    """Ink from strokes, each a list or array of points: `[x, y, ...]` or `{"x": x, "y": y}`."""
    listed = _listed(strokes, "strokes")
    if set(map(type, listed)) != {list}:
        listed = [_listed(stroke, "points", f"stroke {number}") for number, stroke in enumerate(listed, 1)]
    starts = _starts(listed)
    if len(listed) and all(map(_is_table, listed)):
        points = np.concatenate([stroke[:, :2] for stroke in listed], dtype=np.float64)
        return _checked(np.ascontiguousarray(points), starts)
    return ink_from_pairs(_plain_pairs(listed))


def ink_from_pairs(strokes: list[list[Pair]]) -> Ink:
    """The hot path, for points already known to be pairs of numbers."""
    starts = _starts(strokes)
    points = np.empty((starts[-1], 2))
    # Quicker than any of NumPy's own conversions.
    pack_into(f"{points.size}d", points.data, 0, *chain.from_iterable(chain.from_iterable(strokes)))
    return _checked(points, starts)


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


def table_from_words(words: Sequence[str], width: int = 2) -> Floats:
    """Numbers spelled as text, in rows of `width`: one row for each point."""
    check_point_count(len(words) // width)
    if len(words) % width:
        raise InkError(f"{len(words)} numbers do not make points of {width} numbers each")
    try:
        return np.array(words, dtype=np.float64).reshape(-1, width)
    except ValueError:
        return np.array([coordinate(word, "a coordinate") for word in words]).reshape(-1, width)


def split_words(text: str) -> list[str]:
    """Splits at white space and commas, within the limit on memory."""
    words = text.replace(",", " ").split(maxsplit=MAX_VALUES)
    check_limit(len(words), MAX_VALUES, "numbers in one stroke")
    return words


def _listed(items: Any, contents: str, place: str | None = None) -> Any:
    if type(items) is list or (isinstance(items, np.ndarray) and items.ndim):
        return items
    if isinstance(items, Iterable) and not isinstance(items, str | bytes | Mapping | np.ndarray):
        return list(items)
    cause = f"expected a list of {contents}, found {_shown(items)}"
    raise placed(place, cause) if place else InkError(cause)


def _plain_pairs(strokes: list[Any]) -> list[list[Pair]]:
    """The strokes as pairs of floats, without a Python loop where they already are lists of numbers."""
    with suppress(msgspec.ValidationError, OverflowError):
        return msgspec.convert(strokes, list[list[Pair]])
    with suppress(msgspec.ValidationError, OverflowError, LookupError, TypeError):
        return msgspec.convert([[point[:2] for point in stroke] for stroke in strokes], list[list[Pair]])
    with suppress(msgspec.ValidationError, OverflowError, LookupError, TypeError):
        return msgspec.convert([list(map(itemgetter("x", "y"), stroke)) for stroke in strokes], list[list[Pair]])
    return _point_by_point(strokes)


def _is_table(stroke: Any) -> bool:
    return isinstance(stroke, np.ndarray) and stroke.ndim == 2 and stroke.shape[1] >= 2 and stroke.dtype.kind in "iuf"


def _checked(points: Floats, starts: list[int]) -> Ink:
    ink = Ink(points, np.array(starts, dtype=np.int64))
    if not np.vdot(points, points) <= MAX_COORDINATE**2:  # one quick sum clears nearly all ink; NaN fails it
        _point_by_point([stroke.tolist() for stroke in ink.strokes])
    return ink


def _starts(strokes: Sequence[Any]) -> list[int]:
    starts = list(accumulate(map(len, strokes), initial=0))
    check_point_count(starts[-1])
    return starts


def _point_by_point(strokes: Sequence[Any]) -> list[list[Pair]]:
    """Takes every spelling of a point, and names the first that is wrong."""
    pairs: list[list[Pair]] = []
    for stroke_number, stroke in enumerate(strokes, 1):
        pairs.append([])
        for point_number, point in enumerate(stroke, 1):
            try:
                pairs[-1].append(_pair(point))
            except InkError as error:
                raise placed(f"stroke {stroke_number}, point {point_number}", error) from None
    return pairs


def _pair(point: Any) -> Pair:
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
