"""CSV with a row for each sample, for a review queue."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator

from hwrec.export.exporter import Exporter
from hwrec.ink.sample import Failure, Sample
from hwrec.markup import csv_cell, inert
from hwrec.reading.result import Result


class ReviewCsv(Exporter[str]):
    def render(self, sample: Sample, result: Result, y_is_up: bool) -> str:
        return csv_row([sample.id, result.text, f"{result.confidence:.4f}", result.status])

    def assemble(self, parts: Iterable[str | Failure], several: bool) -> Iterator[str]:
        yield csv_row(["id", "text", "confidence", "status"])
        for part in parts:
            yield csv_row([part.id, "", "0.0000", "error"]) if isinstance(part, Failure) else part


def csv_row(cells: Iterable[str], guarded: Callable[[str], str] = csv_cell) -> str:
    row = io.StringIO()
    csv.writer(row).writerow(map(guarded, cells))
    return inert(row.getvalue())
