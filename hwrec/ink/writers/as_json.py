"""Native JSON: one sample is an object, and several are a list."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from hwrec.ink.sample import Sample
from hwrec.ink.writers.as_jsonl import record_text


def pieces(samples: Iterable[Sample]) -> Iterator[str]:
    records = map(record_text, samples)
    first_two = list(islice(records, 2))
    if len(first_two) < 2:
        yield (first_two[0] if first_two else "[]") + "\n"
        return
    for number, record in enumerate(chain(first_two, records)):
        yield (",\n" if number else "[\n") + record
    yield "\n]\n"
