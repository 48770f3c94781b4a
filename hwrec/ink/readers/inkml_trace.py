"""The text of an InkML trace: W3C Ink Markup Language, section 3.2.1."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

import numpy as np

from hwrec.arrays import Floats
from hwrec.ink.places import placed
from hwrec.markup import quoted

# A prefix or a sign is separator enough: '-29'35'903 is three values.
_VALUE = r"""\s*+([!'"]?)\s*+(-?\s*#[0-9A-Fa-f]{1,16}|[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|[TF*?])"""
_UNUSUAL = re.compile(r"[^-+\d.,eE\s]")


@dataclass(slots=True)
class _Channel:
    """One channel's state along a trace. A prefix holds until the next."""

    prefix: str = "!"
    given: float = 0.0
    value: float = 0.0
    velocity: float = 0.0

    def advance(self, prefix: str, text: str) -> float:
        """NaN where the value is unknown (`?`)."""
        self.prefix = prefix or self.prefix
        if text == "?":
            return math.nan
        if text in "TF":
            self.prefix, self.given = "!", float(text == "T")
        elif "#" in text:
            self.given = int("".join(text.replace("#", "").split()), 16)
        elif text != "*":
            self.given = float(text)
        if self.prefix == "!":
            self.velocity, self.value = self.given - self.value, self.given
        else:
            self.velocity = self.given if self.prefix == "'" else self.velocity + self.given
            self.value += self.velocity
        return self.value


def trace_values(text: str, columns: list[int], regular: int) -> Floats:
    """A row for each point: X and Y, which are NaN where unknown, and one more, which holds until it changes.

    Only the first `regular` channels must be given at each point.
    """
    points = list(filter(None, map(str.strip, text.replace("\n", " ").split(","))))
    if points and not _UNUSUAL.search(text):
        with suppress(ValueError):
            return np.loadtxt(points, usecols=columns, ndmin=2)
    x_channel, y_channel, further_channel = _Channel(), _Channel(), _Channel()
    x_column, y_column, *further = columns
    needed = max(x_column, y_column, *(column for column in further if column < regular)) + 1
    leading, held = _leading_values(needed, max(columns) + 1), math.nan
    rows: list[float] = []
    for number, point in enumerate(points, 1):
        found = leading.match(point)
        values = found.groups() if found else ()
        if not values or values[2 * x_column + 1] in "TF" or values[2 * y_column + 1] in "TF":
            raise placed(f"point {number}", f"expected {needed} numbers, found {quoted(point)}")
        if further and values[2 * further[0] + 1] not in (None, "?"):
            held = further_channel.advance(values[2 * further[0]], values[2 * further[0] + 1])
        x = x_channel.advance(values[2 * x_column], values[2 * x_column + 1])
        rows += x, y_channel.advance(values[2 * y_column], values[2 * y_column + 1]), held
    return np.array(rows).reshape(-1, 3)[:, : len(columns)]


@cache
def _leading_values(needed: int, most: int) -> re.Pattern[str]:
    """Captures a prefix and a number for each value."""
    return re.compile(f"(?>{_VALUE})" * needed + f"(?:{_VALUE})?+" * (most - needed))
