"""The text of an InkML trace: W3C Ink Markup Language, section 3.2.1."""

import re
from dataclasses import dataclass

from hwrec.errors import InkError
from hwrec.ink.build import Pair
from hwrec.ink.places import placed
from hwrec.markup import quoted

# A prefix or a sign is separator enough: '-29'35'903 is three values.
_VALUE = re.compile(r"""\s*+([!'"]?)\s*+(-?\s*#[0-9A-Fa-f]{1,16}|[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|[TF*?])""")


@dataclass(slots=True)
class _Channel:
    """One channel's state along a trace. A prefix holds until the next."""

    prefix: str = "!"
    given: float = 0.0
    value: float = 0.0
    velocity: float = 0.0

    def advance(self, prefix: str, text: str) -> float:
        self.prefix = prefix or self.prefix
        if text in "TF":
            raise InkError(f"a coordinate is {text}, not a number")
        if "#" in text:
            self.given = int("".join(text.replace("#", "").split()), 16)
        elif text not in "*?":
            self.given = float(text)
        if self.prefix == "!":
            self.velocity, self.value = self.given - self.value, self.given
        elif text != "?":
            self.velocity = self.given if self.prefix == "'" else self.velocity + self.given
            self.value += self.velocity
        return self.value


def trace_points(text: str, x_index: int, y_index: int) -> list[Pair]:
    """Points whose X or Y is unknown (`?`) are left out."""
    x_channel, y_channel = _Channel(), _Channel()
    points = []
    for number, point in enumerate(filter(str.strip, text.split(",")), 1):
        try:
            values = _leading_values(point, max(x_index, y_index) + 1)
            pair = x_channel.advance(*values[x_index]), y_channel.advance(*values[y_index])
        except InkError as error:
            raise placed(f"point {number}", error) from None
        if "?" not in (values[x_index][1], values[y_index][1]):
            points.append(pair)
    return points


def _leading_values(point: str, count: int) -> list[tuple[str, str]]:
    point = point.strip()
    values, position = [], 0
    for _ in range(count):
        found = _VALUE.match(point, position)
        if not found:
            raise InkError(f"expected {count} numbers, found {quoted(point)}")
        values.append((found[1], found[2]))
        position = found.end()
    return values
