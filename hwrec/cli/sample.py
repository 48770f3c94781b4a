"""`hwrec sample`: draws synthetic ink from a grammar."""

import click

from hwrec.cli.output import Destination, format_by_extension, is_folder, open_output
from hwrec.errors import OptionError
from hwrec.ink.formats import WRITE_FORMATS
from hwrec.reading.options import DEFAULT_GRAMMAR

_FORMATS = (*WRITE_FORMATS, "tree")
_HEIGHT = 100  # of a capital, in the units written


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
    import numpy as np

    from hwrec.grammar.model_cache import load_model
    from hwrec.ink.build import ink_from_strokes
    from hwrec.ink.sample import Sample
    from hwrec.ink.writing import write_samples
    from hwrec.training.synthesis import draw_text, outline_of

    format = format or format_by_extension(output, {name: name for name in _FORMATS})
    [(path, _)] = Destination(output, ["sample"] if is_folder(output) else [], format).groups
    model, rng = load_model(grammar), np.random.default_rng(seed)
    if model.is_lattice:
        raise OptionError(f"{model.grammar.name} is not a handwriting grammar, and has no ink to draw")
    text = "".join(char if char in "".join(model.symbols) else char.upper() for char in text)
    drawn = (draw_text(model, text, rng) for _ in range(count))
    with open_output(path) as stream:
        if format == "tree":
            stream.writelines(outline_of(model, forms) for _, forms in drawn)
        else:
            inks = (ink_from_strokes([(stroke * _HEIGHT).round(1) for stroke in strokes]) for strokes, _ in drawn)
            write_samples((Sample(ink, f"synthetic-{k}", label=text) for k, ink in enumerate(inks, 1)), format, stream)
