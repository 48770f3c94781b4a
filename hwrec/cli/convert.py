"""`hwrec convert`: moves ink between formats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import TYPE_CHECKING

import click

from hwrec.cli.messages import say
from hwrec.cli.output import STANDARD_STREAM, Destination, format_by_extension, open_output
from hwrec.ink.formats import READ_FORMATS, WRITE_FORMATS

if TYPE_CHECKING:
    from hwrec.ink.sample import Sample


@dataclass
class _Inputs:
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
            if not item.y_is_known and self.y_axis == "up":
                item.ink.points[:, 1] = 0.0 - item.ink.points[:, 1]
            elif not item.y_is_known and warn_of_y and self.y_axis is None and item.source not in self._warned:
                say(f"{item.source}: y is taken to grow downward; if the ink is upside down, use --y-axis up")
                self._warned.add(item.source)
            yield item


@click.command()
@click.argument("paths", metavar="[FILE|DIR|-]...", nargs=-1, type=click.Path(readable=False, allow_dash=True))
@click.option("--format", type=click.Choice(WRITE_FORMATS), help="What to write. Default: by -o, else jsonl.")
@click.option("-o", "--output", metavar="FILE|DIR/", type=click.Path(), help="A folder gets one file for each input.")
@click.option(
    "--from",
    "from_format",
    type=click.Choice(READ_FORMATS),
    metavar="FORMAT",
    help=f"What to read, if neither extension nor content tells: {', '.join(READ_FORMATS)}.",
)
@click.option("--level", help="The UNIPEN level to read, such as WORD. Default: the outermost.")
@click.option("--y-axis", type=click.Choice(["down", "up"]), help="Which way y grows in CSV and plain text.")
def convert(
    paths: tuple[str, ...],
    format: str | None,
    output: str | None,
    from_format: str | None,
    level: str | None,
    y_axis: str | None,
) -> None:
    """Move ink between formats, keeping every pen stroke and point."""
    from hwrec.ink.reading import find_inputs
    from hwrec.ink.writing import write_samples

    format = format or format_by_extension(output, WRITE_FORMATS, "jsonl")
    files, skipped = find_inputs(paths or [STANDARD_STREAM])
    if skipped:
        say(f"skipped {skipped} hidden or unknown {'file' if skipped == 1 else 'files'}")
    inputs = _Inputs(from_format, level, y_axis)
    for path, names in Destination(output, files, format).groups:
        samples = inputs.samples(names, warn_of_y=format != "csv")
        if first := list(islice(samples, 1)):  # with nothing read, an existing file is left as it was
            with open_output(path) as stream:
                write_samples(chain(first, samples), format, stream)
    if not files:
        say("found no ink files")
    if inputs.failures or not files:
        raise click.exceptions.Exit(1)
