"""Reads samples for the commands that do not recognize them, and so cannot judge the direction of y."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import click

from hwrec.cli.messages import say
from hwrec.cli.options import format_options, together

if TYPE_CHECKING:
    from hwrec.ink.sample import Sample


@dataclass
class Inputs:
    """Reads samples, and reports on standard error whatever it cannot read or has to assume."""

    format: str | None
    level: str | None
    y_axis: str | None
    failures: int = 0
    _warned: set[str] = field(default_factory=set)

    def samples(self, names: Sequence[str], warn_of_y: bool) -> Iterator["Sample"]:
        from hwrec.ink.reading import Failure, read_source

        for item in (item for name in names for item in read_source(name, self.format, self.level)):
            if isinstance(item, Failure):
                say(item.message)
                self.failures += 1
                continue
            if self.y_axis == "up":
                item.ink.points[:, 1] = 0.0 - item.ink.points[:, 1]
            elif not item.y_is_known and warn_of_y and self.y_axis is None and item.source not in self._warned:
                say(f"{item.source}: y is taken to grow downward; if the ink is upside down, use --y-axis up")
                self._warned.add(item.source)
            yield item


# `input_format`, `level` and `y_axis`.
plain_input_options = together(
    format_options,
    click.option("--y-axis", type=click.Choice(["down", "up"]), help="The way y grows. Default: down."),
)
