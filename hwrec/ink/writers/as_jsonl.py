"""Native JSON Lines."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from hwrec.ink.sample import Ink, Sample
from hwrec.ink.writers.spelling import exact_pairs, facts


def pieces(samples: Iterable[Sample]) -> Iterator[str]:
    for sample in samples:
        yield record_text(sample) + "\n"


def record_text(sample: Sample) -> str:
    options = {"options": dict(sample.options)} if sample.options else {}
    fields = {"fields": dict(sample.fields)} if sample.fields else {}
    return msgspec.json.encode({**facts(sample), **options, **fields, **_ink_fields(sample.ink)}).decode()


def _ink_fields(ink: Ink) -> dict[str, Any]:
    if ink.symbols is not None and ink.grid:
        symbol_at = dict(zip(ink.points[:, 0].tolist(), ink.symbols, strict=True))
        return {"table": "".join(symbol_at.get(place, " ") for place in range(ink.grid[0]))}
    if ink.is_cloud:
        return {"points": exact_pairs(ink.points)} | ({"grid": ink.grid} if ink.grid else {})
    return {"strokes": [exact_pairs(stroke) for stroke in ink.strokes]}
