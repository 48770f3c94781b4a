"""Puts the place before the cause in an error message, layer by layer."""

from collections.abc import Iterator
from contextlib import contextmanager

from hwrec.errors import InkError


class PlacedError(InkError):
    """An error whose message starts with a place, such as `row 14: `."""


def placed(place: str, cause: InkError | str) -> PlacedError:
    return PlacedError(f"{place}, {cause}" if isinstance(cause, PlacedError) else f"{place}: {cause}")


@contextmanager
def within(place: str) -> Iterator[None]:
    try:
        yield
    except InkError as error:
        raise placed(place, error) from None
