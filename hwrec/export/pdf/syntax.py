"""Spells numbers for a content stream, and makes pypdf's objects of plain values."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject, NumberObject, PdfObject

from hwrec.arrays import Floats

FARTHEST = 1e7  # points; readers take no exponents, and no integer past 2**31


def spelled(numbers: Iterable[float]) -> str:
    return " ".join(f"{min(max(number, -FARTHEST), FARTHEST):.6f}".rstrip("0").rstrip(".") for number in numbers)


def transform(matrix: Floats) -> str:
    return f"{spelled(np.ravel(matrix[:, :2]))} cm\n"


def as_object(value: Any) -> Any:
    """A string is a name."""
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, dict):
        return DictionaryObject({NameObject(key): as_object(item) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return ArrayObject(map(as_object, value))
    if isinstance(value, str):
        return NameObject(value)
    return NumberObject(value) if isinstance(value, int) else FloatObject(float(value))
