"""CSV with a row for each point. A sample without ink has one row with no coordinates."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import Any

from hwrec.ink.formats import CSV_CLOUD, CSV_COLUMNS
from hwrec.ink.sample import Sample
from hwrec.ink.writers.spelling import exact_pairs, facts
from hwrec.markup import csv_cell


def pieces(samples: Iterable[Sample]) -> Iterator[str]:
    yield _text([CSV_COLUMNS])
    for number, sample in enumerate(samples):
        start = [number, *(csv_cell(text or "") for text in (sample.id, sample.label, sample.writer))]
        rows = [
            [*start, CSV_CLOUD if sample.ink.is_cloud else stroke_number, x, y]
            for stroke_number, stroke in enumerate(sample.ink.strokes)
            for x, y in exact_pairs(stroke)
        ]
        is_indented = any(text.startswith(" ") for text in facts(sample).values())  # readers skip bare spaces
        yield _text(rows or [[*start, "", "", ""]], quotes_text=is_indented)


def _text(rows: Iterable[Iterable[Any]], quotes_text: bool = False) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC if quotes_text else csv.QUOTE_MINIMAL).writerows(rows)
    return text.getvalue()
