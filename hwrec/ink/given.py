"""Samples as a Python caller gives them."""

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from hwrec.errors import InkError
from hwrec.ink.places import placed
from hwrec.ink.readers.native import drawings
from hwrec.ink.reading import find_inputs, read_source
from hwrec.ink.sample import Failure, Sample
from hwrec.markup import quoted

_KINDS = "a path, a sample, a (label, strokes) pair or a record with a label and strokes"


def given_samples(data: Any) -> Iterator[Sample | Failure]:
    """`data` is one of `_KINDS`, or any number of them. Raises InkError for anything else, and for a missing file."""
    is_one = isinstance(data, str | bytes | Mapping) or not isinstance(data, Iterable)
    for number, item in enumerate([data] if is_one else data, 1):
        if isinstance(item, Sample):
            yield item
        elif isinstance(item, str | os.PathLike):
            if not os.path.exists(item):
                raise InkError(f"{quoted(os.fspath(item))} is no file or folder. Give {_KINDS}")
            yield from (sample for name in find_inputs([item])[0] for sample in read_source(name))
        elif isinstance(item, Mapping):
            yield _of_record(dict(item), f"sample {number}")
        elif isinstance(item, tuple | list) and len(item) == 2 and isinstance(item[0], str):
            yield _of_record({"label": item[0], "strokes": item[1]}, f"sample {number}")
        else:
            raise InkError(f"sample {number} is of type {type(item).__name__}. Give {_KINDS}")


def _of_record(record: dict[str, Any], place: str) -> Sample | Failure:
    try:
        [(ink, facts)] = drawings({str(key): value for key, value in record.items()})
    except InkError as error:
        return Failure(place, "", str(placed(place, error)))
    return Sample(ink, facts.pop("id") or place, **facts)
