"""JSON, which is one object or a list of several, and JSON Lines."""

from collections.abc import Iterable, Iterator

import msgspec

from hwrec.export.exporter import Exporter
from hwrec.export.record import Record, encode_json, failure_record, result_record
from hwrec.ink.sample import Failure, Sample
from hwrec.markup import inert
from hwrec.reading.result import Result


class JsonLines(Exporter[str]):
    gives_reasons = True

    def render(self, sample: Sample, result: Result, y_is_up: bool) -> str:
        return self._encode(result_record(sample, result))

    def assemble(self, parts: Iterable[str | Failure], several: bool) -> Iterator[str]:
        return (f"{record}\n" for record in self._records(parts))

    def _records(self, parts: Iterable[str | Failure]) -> Iterator[str]:
        return (inert(self._encode(failure_record(part)) if isinstance(part, Failure) else part) for part in parts)

    def _encode(self, record: Record) -> str:
        return encode_json(record).decode()


class Json(JsonLines):
    def assemble(self, parts: Iterable[str | Failure], several: bool) -> Iterator[str]:
        if not several:
            yield from super().assemble(parts, several)
            return
        yield "["
        for number, record in enumerate(self._records(parts)):
            yield f"{',' if number else ''}\n{record}"
        yield "\n]\n"

    def _encode(self, record: Record) -> str:
        return msgspec.json.format(encode_json(record), indent=2).decode()
