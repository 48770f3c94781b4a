"""`hwrec convert`: moves ink between formats."""

from itertools import chain, islice

import click

from hwrec.cli.inputs import Inputs, plain_input_options
from hwrec.cli.messages import say
from hwrec.cli.output import STANDARD_STREAM, Destination, format_by_extension, open_output
from hwrec.ink.formats import WRITE_FORMATS


@click.command()
@click.argument("paths", metavar="[FILE|DIR|-]...", nargs=-1, type=click.Path(readable=False, allow_dash=True))
@click.option("--format", type=click.Choice(WRITE_FORMATS), help="What to write. Default: by -o, else jsonl.")
@click.option("-o", "--output", metavar="FILE|DIR/", type=click.Path(), help="A folder gets one file for each input.")
@plain_input_options
def convert(
    paths: tuple[str, ...],
    format: str | None,
    output: str | None,
    input_format: str | None,
    level: str | None,
    y_axis: str | None,
) -> None:
    """Move ink between formats, keeping every pen stroke and point."""
    from hwrec.ink.reading import find_inputs
    from hwrec.ink.writing import write_samples

    format = format or format_by_extension(output, {name: name for name in WRITE_FORMATS})
    files, skipped = find_inputs(paths or [STANDARD_STREAM])
    if skipped:
        say(f"skipped {skipped} hidden or unknown {'file' if skipped == 1 else 'files'}")
    inputs = Inputs(input_format, level, y_axis)
    for path, names in Destination(output, files, format).groups:
        samples = inputs.samples(names, warn_of_y=format != "csv")
        if first := list(islice(samples, 1)):  # with nothing read, an existing file is left as it was
            with open_output(path) as stream:
                write_samples(chain(first, samples), format, stream)
    if not files:
        say("found no ink files")
    if inputs.failures or not files:
        raise click.exceptions.Exit(1)
