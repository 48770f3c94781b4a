"""Native JSON records, and the looser ways in which people and programs save a list of strokes."""

from collections.abc import Iterator
from typing import Any

import msgspec

from hwrec.errors import InkError
from hwrec.ink.build import Pair, ink_from_pairs, ink_from_points
from hwrec.ink.limits import check_point_count
from hwrec.ink.linking import ink_from_run
from hwrec.ink.readers.stroke_objects import ink_from_any_strokes, zipped
from hwrec.ink.sample import Ink
from hwrec.markup import quoted

Drawing = tuple[Ink, dict[str, Any]]  # ink, and the other fields of its Sample

# A record may come from anywhere, so its lexicon is words and never a path.
_TEXT = str, "text"
OPTION_TYPES: dict[str, tuple[Any, str]] = dict.fromkeys(("expect", "alphabet", "pattern", "regex"), _TEXT) | {
    "lexicon": (tuple[str, ...], "a list of words, each in quotes"),
    "strict_lexicon": (bool, "true or false"),
}
_EXPECTATIONS = ("text", "word", "letter")
_MAX_GRID_SIDE = 1_000_000


class _PlainRecord(msgspec.Struct, gc=False):
    """A record as the interface spells it, which msgspec checks while it parses."""

    strokes: list[list[Pair]] | None = None
    points: list[Pair] | None = None
    id: str | None = None
    label: str | None = None
    writer: str | None = None
    options: Any = None
    grid: None = None
    fields: None = None


_decode_plain = msgspec.json.Decoder(_PlainRecord).decode


def plain_drawing(text: bytes) -> Drawing | None:
    """The hot path. None for anything unusual or wrong, which `drawings` then reads or explains."""
    try:
        record = _decode_plain(text)
        if record.strokes is not None:
            ink = ink_from_pairs(record.strokes)
        elif record.points is not None:
            ink = ink_from_pairs([record.points])
            ink.is_cloud = True
        else:
            return None
        options = {} if record.options is None else checked_options(record.options)
    except (ValueError, RecursionError, InkError):
        return None
    return ink, {"id": record.id, "label": record.label, "writer": record.writer, "options": options}


def drawings(record: Any) -> Iterator[Drawing]:
    if isinstance(record, list):
        yield _bare_list(record), {}
        return
    if not isinstance(record, dict):
        raise InkError(f'expected an object with "strokes" or "points", found {quoted(str(record))}')
    if "strokes" not in record:
        record = {key.lower(): value for key, value in record.items()}
    facts: dict[str, Any] = {name: text_of(record.get(name)) for name in ("id", "label", "writer")}
    if record.get("options") is not None:
        facts["options"] = checked_options(record["options"])
    if isinstance(fields := record.get("fields") or record.get("label"), dict):
        facts["fields"] = {name: _field_label(value) for name, value in fields.items()}
    yield _ink_of(record), facts


def _field_label(value: Any) -> str:
    """Given as text, as a tick's true or false, or as a field of a result."""
    return "x" if value is True else text_of(value.get("text") if isinstance(value, dict) else value) or ""


def text_of(value: Any) -> str | None:
    """A name or label, which some files give as a number."""
    if type(value) is str:
        return value if value.isascii() else value.encode(errors="replace").decode()
    return str(value) if type(value) in (int, float) else None


def checked_options(options: Any) -> dict[str, Any]:
    if not isinstance(options, dict):
        raise InkError('"options" must be an object, such as {"expect": "word"}')
    given = {name: value for name, value in options.items() if value is not None}
    for name, value in given.items():
        if name not in OPTION_TYPES:
            raise InkError(f"a record has no option {quoted(name)}; it may set {', '.join(OPTION_TYPES)}")
        kind, described = OPTION_TYPES[name]
        try:
            given[name] = msgspec.convert(value, kind)
        except msgspec.ValidationError:
            raise InkError(f'option "{name}" must be {described}, not {quoted(str(value))}') from None
    if given.get("expect", "text") not in _EXPECTATIONS:
        raise InkError(f'option "expect" is {quoted(given["expect"])}; choose from {", ".join(_EXPECTATIONS)}')
    return given


def _ink_of(record: dict[str, Any]) -> Ink:
    if record.get("strokes") is not None:
        _refuse_coordinate_lists(record["strokes"])
        return ink_from_any_strokes(record["strokes"])
    if "points" in record:
        ink = ink_from_points(record["points"])
        ink.grid = _checked_grid(record.get("grid"), ink)
        return ink
    if "table" in record:
        return _laplace_table(record["table"])
    if "x" in record and "y" in record:
        return ink_from_run(zipped(record["x"], record["y"]))
    keys = ", ".join(map(quoted, list(record)[:5])) or "no keys"
    raise InkError(f'expected a list under "strokes" or "points", found {keys}')


def _bare_list(items: list[Any]) -> Ink:
    if items and _is_point(items[0]):
        return ink_from_run(items)
    _refuse_coordinate_lists(items)
    return ink_from_any_strokes(items)


def _is_point(item: Any) -> bool:
    if isinstance(item, dict):
        return isinstance(item.get("x", item.get("X")), int | float | str) and "points" not in item
    return isinstance(item, list) and bool(item) and not isinstance(item[0], list | dict)


def _refuse_coordinate_lists(strokes: Any) -> None:
    """`[xs, ys]` would pass for two points with many further values. Points all have one length; strokes do not."""
    if not isinstance(strokes, list):
        return
    lengths = set()
    for stroke in strokes:
        if type(stroke) is not list or not 2 <= len(stroke) <= 3 or type(stroke[0]) is not list:
            return
        if type(stroke[1]) is not list or len(stroke[0]) != len(stroke[1]):
            return
        lengths.add(len(stroke[0]))
    if max(lengths, default=0) > (3 if len(lengths) > 1 else 8):
        raise InkError("the strokes look like [xs, ys], not lists of points; if so, use --from quickdraw")


def _checked_grid(grid: Any, ink: Ink) -> tuple[int, int] | None:
    if grid is None:
        return None
    if not (isinstance(grid, list) and len(grid) == 2 and all(type(side) is int for side in grid)):
        raise InkError('"grid" must be [width, height], in whole numbers')
    if not all(0 < side <= _MAX_GRID_SIDE for side in grid):
        raise InkError(f'the sides of "grid" must be from 1 to {_MAX_GRID_SIDE:,}')
    if (ink.points < 0).any() or (ink.points >= grid).any():
        raise InkError(f"a point lies outside the grid of {grid[0]} by {grid[1]}")
    return grid[0], grid[1]


def _laplace_table(table: Any) -> Ink:
    if not isinstance(table, str):
        raise InkError('"table" must be text, with a space for each empty place')
    check_point_count(len(table))
    ink = ink_from_points([(place, 0) for place, symbol in enumerate(table) if not symbol.isspace()])
    ink.symbols = text_of("".join(table.split()))
    ink.grid = (len(table), 1)
    return ink
