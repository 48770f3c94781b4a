"""`hwrec train`: fits a grammar to labelled ink."""

from pathlib import Path

import click

from hwrec.cli.inputs import Inputs, plain_input_options
from hwrec.cli.messages import counted, say
from hwrec.errors import TrainingError

_NO_BASE = "writing"  # lines, arcs, junctions and strings, with no symbols


@click.command()
@click.argument(
    "paths", metavar="DATASET...", nargs=-1, required=True, type=click.Path(readable=False, allow_dash=True)
)
@click.option("-o", "--output", metavar="DIR", required=True, type=click.Path(path_type=Path), help="A new folder.")
@click.option(
    "--grammar", metavar="BASE", default=_NO_BASE, help="A grammar to adapt or extend. Default: a new alphabet."
)
@click.option("--seed", type=click.IntRange(min=0), default=0, help="The same samples and seed give the same grammar.")
@plain_input_options
def train(
    paths: tuple[str, ...],
    output: Path,
    grammar: str,
    seed: int,
    input_format: str | None,
    level: str | None,
    y_axis: str | None,
) -> None:
    """Fit a grammar to labelled letters, words or lines. DIR is then a --grammar."""
    from hwrec.grammar.loading import load_grammar
    from hwrec.grammar.overrides import fitted_for
    from hwrec.ink.reading import find_inputs
    from hwrec.reading.lattice import is_lattice
    from hwrec.reading.recognizer import Recognizer
    from hwrec.training.corpus import label_of
    from hwrec.training.saving import check_destination, save_trained
    from hwrec.training.trainer import train as fit

    base = load_grammar(grammar)
    if is_lattice(base):
        raise TrainingError(f"{base.name} is not a handwriting grammar, and has nothing to train")
    check_destination(output)
    inputs = Inputs(input_format, level, y_axis)
    read = list(inputs.samples(find_inputs(paths)[0], warn_of_y=True))
    samples = [sample for sample in read if label_of(sample) and len(sample.ink.points) and not sample.ink.is_cloud]
    if len(samples) < len(read):
        say(f"skipped {counted(len(read) - len(samples), 'sample')} with no label or no strokes")
    if not samples:
        raise TrainingError('found no labelled strokes to train on. Give each sample a "label"')

    Recognizer().warm_up()  # a first run compiles all the kernels here
    trained = fit(base, fitted_for(base), samples, seed, say)
    save_trained(base, trained, output)
    if trained.unaligned:
        say(f"skipped {counted(trained.unaligned, 'sample')} whose ink could not be matched to the label")
    click.echo(f"{output}: {counted(len(trained.learned), 'rule')} learned from {counted(len(samples), 'sample')}")
    if trained.held_out_error is None:
        click.echo("no error is measured: there are too few samples to hold any out")
    else:
        click.echo(f"character error on {counted(trained.held_out, 'held-out sample')}: {trained.held_out_error:.1%}")
    if inputs.failures:
        raise click.exceptions.Exit(1)
