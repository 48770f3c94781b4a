"""`hwrec train`: fits a grammar to labelled ink."""

from pathlib import Path

import click

from hwrec.cli.inputs import Inputs, plain_input_options
from hwrec.cli.messages import say
from hwrec.markup import terminal_text


@click.command()
@click.argument(
    "paths", metavar="DATASET...", nargs=-1, required=True, type=click.Path(readable=False, allow_dash=True)
)
@click.option("-o", "--output", metavar="DIR", required=True, type=click.Path(path_type=Path), help="A new folder.")
@click.option("--grammar", metavar="BASE", help="A grammar to adapt or extend. Default: a new alphabet.")
@click.option("--seed", type=click.IntRange(min=0), default=0, help="The same samples and seed give the same grammar.")
@plain_input_options
def train(
    paths: tuple[str, ...],
    output: Path,
    grammar: str | None,
    seed: int,
    input_format: str | None,
    level: str | None,
    y_axis: str | None,
) -> None:
    """Fit a grammar to labelled letters, words or lines. DIR is then a --grammar."""
    from hwrec.ink.reading import find_inputs
    from hwrec.training.teaching import teach

    inputs = Inputs(input_format, level, y_axis)
    training = teach(inputs.samples(find_inputs(paths)[0], warn_of_y=True), output, grammar, seed, say)
    for line in training.summary():
        click.echo(terminal_text(line))
    for note in training.notes:
        say(note)
    if inputs.failures:
        raise click.exceptions.Exit(1)
