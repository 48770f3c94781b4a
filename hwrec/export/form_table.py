"""CSV with a row for each form: its fields' texts first, and then how far each can be trusted."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from hwrec.export.exporter import Exporter
from hwrec.export.review_csv import csv_row
from hwrec.forms.form_file import DETAILS, read_form
from hwrec.ink.sample import Failure, Sample
from hwrec.markup import csv_cell
from hwrec.reading.result import Field, Result

_NEGATIVE = re.compile(r"-[\d.,]*\d")  # which a spreadsheet should take for the number that it is


class FormTable(Exporter[str]):
    gives_reasons = True

    def render(self, sample: Sample, result: Result, y_is_up: bool) -> str:
        fields = (result.fields or {}).values()
        judged: list[Result | Field] = [result, *fields]
        details = [cell for one in judged for cell in (f"{one.confidence:.4f}", one.status, one.reason or "")]
        return csv_row([sample.id, *(field.text for field in fields), *details], _guarded)

    def assemble(self, parts: Iterable[str | Failure], several: bool) -> Iterator[str]:
        names = [blank.name for blank in read_form(Path(self.options.form or "")).blanks]
        details = [f"{name}_{detail}" for name in names for detail in DETAILS]
        id, *own = (_unlike(column, {*names, *details}) for column in ("id", *DETAILS))
        yield csv_row([id, *names, *own, *details])
        for part in parts:
            if isinstance(part, Failure):
                part = csv_row(
                    [
                        part.id,
                        *[""] * len(names),
                        "0.0000",
                        "error",
                        part.message,
                        *["0.0000", "error", ""] * len(names),
                    ]
                )
            yield part


def _guarded(text: str) -> str:
    return text if _NEGATIVE.fullmatch(text) else csv_cell(text)


def _unlike(column: str, taken: set[str]) -> str:
    """A field may be called "id" or "status"."""
    return _unlike(f"form_{column}", taken) if column in taken else column
