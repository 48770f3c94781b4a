"""`hwrec sample`: draws synthetic ink from a grammar."""

from itertools import islice

import click

from hwrec.cli.output import Destination, format_by_extension, is_folder, open_output
from hwrec.ink.formats import WRITE_FORMATS
from hwrec.reading.options import DEFAULT_GRAMMAR

_FORMATS = (*WRITE_FORMATS, "tree")


@click.command()
@click.argument("text")
@click.option(
    "--grammar", default=DEFAULT_GRAMMAR, show_default=True, metavar="NAME|PATH", help="The grammar to draw from."
)
@click.option("--seed", type=click.IntRange(min=0), default=0, help="The same seed gives the same ink.")
@click.option("--count", "-n", type=click.IntRange(min=1), default=1, metavar="N", help="Draw the text so many times.")
@click.option("--format", type=click.Choice(_FORMATS), help="Default: by -o, else jsonl.")
@click.option("-o", "--output", metavar="FILE|DIR/", type=click.Path(), help="Default: standard output.")
def sample(text: str, grammar: str, seed: int, count: int, format: str | None, output: str | None) -> None:
    """Draw synthetic ink for TEXT from the grammar's own distribution. `--format tree` lists the rules drawn."""
    from hwrec.grammar.model_cache import load_model
    from hwrec.ink.writing import write_samples
    from hwrec.training.synthesis import drawn_samples, outline_of

    format = format or format_by_extension(output, {name: name for name in _FORMATS})
    [(path, _)] = Destination(output, ["sample"] if is_folder(output) else [], format).groups
    model = load_model(grammar)
    drawn = islice(drawn_samples(model, text, seed), count)
    with open_output(path) as stream:
        if format == "tree":
            stream.writelines(outline_of(model, forms) for _, forms in drawn)
        else:
            write_samples((one for one, _ in drawn), format, stream)
