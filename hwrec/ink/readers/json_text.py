"""JSON and JSON Lines: splits the text into records, and hands each to the dialect it is written in."""

import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec

from hwrec.errors import InkError
from hwrec.ink.foreign import refuse_by_extension
from hwrec.ink.formats import EXTENSIONS, extension_of
from hwrec.ink.limits import MAX_LISTS, MAX_POINTS, MAX_VALUES, check_limit
from hwrec.ink.places import placed
from hwrec.ink.readers import excalidraw, google_ink, myscript, native
from hwrec.ink.readers.native import Drawing
from hwrec.ink.sample import Failure, Sample
from hwrec.ink.source import Source

_DIALECTS = {
    "quickdraw": google_ink.drawings,
    "google-ink": google_ink.drawings,
    "jiix": myscript.drawings,
    "excalidraw": excalidraw.drawings,
}
_KEYS_OF_DIALECTS = {
    "drawing": "quickdraw",
    "ink": "google-ink",
    "requests": "google-ink",
    "library": "excalidraw",
    "libraryItems": "excalidraw",
} | dict.fromkeys(myscript.KEYS, "jiix")
# `points` alone could as well be a stroke of signature_pad's, so it needs a key that only a sample has.
_RECORD_KEYS = {"strokes", "drawing", "ink", "table", "label", "writer", "grid"}
_RNOTE_KEYS = {"engine_snapshot", "store_snapshot", "sheet"}
_LIST_OF_OBJECTS = re.compile(rb"\s*\[\s*\{")
_decode = msgspec.json.Decoder().decode


def read(source: Source) -> Iterator[Sample | Failure]:
    if is_line_by_line(source):
        for number, line in source.lines():
            yield from read_record(source, line, number, "line")
        return
    document = source.data.removeprefix(b"\xef\xbb\xbf")
    if not document.strip():
        raise InkError("the file is empty")
    records = _listed_records(document)
    if records is None:
        yield from _samples(source, _parse(document), None)
    for number, record in enumerate(records or (), 1):
        yield from read_record(source, bytes(record), number, "record")


def is_line_by_line(source: Source) -> bool:
    if (source.format or EXTENSIONS.get(extension_of(source.name))) == "jsonl":
        return next(source.peek_lines(), b"") not in (b"{", b"[")
    lines = source.peek_lines()
    first = next(lines, b"")
    if source.path is None:  # a stream is answered without waiting for its next line
        if not first.startswith((b"{", b"[")) or _is_closed_object(first):
            return True
        if _is_whole(first):
            return _listed_records(first) is None
    second = next(lines, b"")
    if second and _is_whole(first):
        return True
    if not _is_closed_object(second):
        return False
    # The first record is the broken one, unless the second line is an item of a list that then ends.
    is_record = first.startswith(b"{") and b'"strokes"' in second
    return is_record or not next(lines, b"").startswith((b"]", b"}", b","))


def _is_closed_object(line: bytes) -> bool:
    return line.startswith(b"{") and line.endswith(b"}") and (line.count(b"{") == line.count(b"}") or _is_whole(line))


def _is_whole(text: bytes) -> bool:
    try:
        msgspec.json.decode(text, type=msgspec.Raw)
    except (ValueError, RecursionError):
        return False
    return True


def _listed_records(document: bytes) -> list[msgspec.Raw] | None:
    """The items of a list of samples, unparsed, so that limits and failures are those of each."""
    if not _LIST_OF_OBJECTS.match(document) or document.count(b",") > 4 * MAX_VALUES:
        return None
    check_limit(document.count(b"{"), MAX_LISTS, "JSON objects")
    try:
        records = msgspec.json.decode(document, type=list[msgspec.Raw])
        first = msgspec.json.decode(records[0], type=dict[str, msgspec.Raw])
    except (ValueError, RecursionError):
        return None
    is_cloud = first.keys() == {"id", "points"} and b"{" not in bytes(first["points"])
    return records if is_cloud or _RECORD_KEYS & first.keys() else None


def read_record(source: Source, text: bytes, number: int, unit: str) -> list[Sample | Failure]:
    is_native = source.format not in _DIALECTS
    if is_native and len(text) <= MAX_LISTS and (drawing := native.plain_drawing(text)):
        return [source.sample(drawing[0], number, **drawing[1])]
    value = None
    try:
        value = _parse(text, has_lines=False)
        return [*_samples(source, value, number)]
    except InkError as error:
        own_id = native.text_of(value.get("id")) if isinstance(value, dict) else None
        return [source.failure(placed(f"{unit} {number}", error), number, own_id)]


def _parse(text: bytes, has_lines: bool = True) -> Any:
    if len(text) > MAX_LISTS:
        things = f"JSON lists and objects (a sample may have {MAX_POINTS:,} points)"
        check_limit(text.count(b"[") + text.count(b"{"), MAX_LISTS, things)
        check_limit(text.count(b","), MAX_VALUES, "JSON values")
    try:
        try:
            return _decode(text)
        except ValueError:
            # The standard parser gives the line of a mistake, and takes NaN, whose place is then reported.
            return json.loads(text.decode())
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}" if has_lines else f"column {error.colno}"
        cause = "it ends too early" if error.pos >= len(error.doc.rstrip()) else error.msg.removesuffix(" at").lower()
        raise placed(place, f"broken JSON ({cause})") from None
    except UnicodeDecodeError:
        raise InkError("not UTF-8 text; save it as UTF-8") from None
    except ValueError:
        raise InkError("broken JSON (a number is too long)") from None
    except RecursionError:
        raise InkError("JSON nested deeper than the limit of about 1,000 levels") from None


def _samples(source: Source, value: Any, number: int | None) -> list[Sample]:
    dialect = _DIALECTS.get(source.format or "") or _DIALECTS.get(_dialect_of(value), native.drawings)
    drawings: list[Drawing] = list(dialect(value))
    samples = [source.sample(ink, number, **facts) for ink, facts in drawings]
    if len(samples) > 1:
        for part, (sample, (_, facts)) in enumerate(zip(samples, drawings, strict=True), 1):
            if not facts.get("id"):
                sample.id += f":{part}"
    return samples


def _dialect_of(value: Any) -> str:
    if not isinstance(value, dict) or "strokes" in value or "points" in value:
        return "native"
    if "version" in value and isinstance(value.get("data"), dict) and _RNOTE_KEYS & value["data"].keys():
        refuse_by_extension(".rnote")
    if str(value.get("type")).startswith("excalidraw") or excalidraw.has_ink(value.get("elements")):
        return "excalidraw"
    return next((dialect for key, dialect in _KEYS_OF_DIALECTS.items() if key in value), "native")
