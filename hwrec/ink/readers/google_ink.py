"""Quick, Draw! drawings and Google's handwriting requests, where a stroke is `[xs, ys]` or `[xs, ys, ts]`."""

from collections.abc import Iterator
from typing import Any

from hwrec.errors import InkError
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.places import within
from hwrec.ink.readers.native import Drawing, text_of
from hwrec.ink.readers.stroke_objects import zipped


def drawings(record: Any) -> Iterator[Drawing]:
    requests = record.get("requests") if isinstance(record, dict) else None
    for request in requests if isinstance(requests, list) else [record]:
        fields = request if isinstance(request, dict) else {"drawing": request}
        strokes = fields.get("drawing", fields.get("ink", fields.get("strokes")))
        if not isinstance(strokes, list):
            raise InkError('expected a list of strokes under "drawing" or "ink"')
        ink = ink_from_strokes([_points(stroke, number) for number, stroke in enumerate(strokes, 1)])
        own_id, label = fields.get("key_id", fields.get("id")), fields.get("word", fields.get("label"))
        yield ink, {"id": text_of(own_id), "label": text_of(label)}


def _points(stroke: Any, number: int) -> list[tuple[Any, Any]]:
    with within(f"stroke {number}"):
        if not isinstance(stroke, list) or len(stroke) < 2:
            raise InkError("expected [xs, ys] or [xs, ys, ts]")
        return zipped(stroke[0], stroke[1])
