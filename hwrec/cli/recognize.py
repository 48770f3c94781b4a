"""`hwrec recognize`"""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from hwrec.cli.messages import say
from hwrec.cli.options import form_option, input_options, recognizer_options
from hwrec.cli.output import (
    STANDARD_STREAM,
    Destination,
    check_page,
    format_by_extension,
    refuse_overwriting,
    refuse_terminal,
)
from hwrec.errors import InkError, OptionError
from hwrec.export.formats import FORMATS, exporter_type

_COMPARING_FORMATS = ("text", "tree", "json", "jsonl")


@click.command()
@click.argument("paths", nargs=-1, metavar="[FILE|DIR|-]...", type=click.Path(readable=False, allow_dash=True))
@click.option("--format", type=click.Choice(list(FORMATS)), help="Default: text; with -o FILE, by its extension.")
@click.option(
    "-o",
    "--output",
    metavar="FILE|DIR/",
    type=click.Path(readable=False),
    help="Write here. A folder gets one file for each input.",
)
@click.option(
    "--as",
    "held_text",
    metavar="TEXT",
    help="Also give the best interpretation that spells TEXT, and what it loses or what rules it out.",
)
@click.option(
    "--review",
    metavar="FILE.html",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Also write a page of the fields and words that need a person, each with its ink.",
)
@form_option
@recognizer_options
@input_options
def recognize(
    paths: tuple[str, ...],
    format: str | None,
    output: str | None,
    held_text: str | None,
    review: Path | None,
    **values: Any,
) -> None:
    """Read ink from files, folders or standard input, and print its text.

    Exits with 1 if some input could not be read; the rest is read all the same.
    """
    format = format or format_by_extension(output, {name: one.extension for name, one in FORMATS.items()})
    if FORMATS[format].is_binary:
        refuse_terminal(output, FORMATS[format].extension)
    if held_text is not None and format not in _COMPARING_FORMATS:
        raise OptionError(f"--as has no place in {format}. Choose a --format from {', '.join(_COMPARING_FORMATS)}")
    # These load NumPy, which help and completion should not wait for.
    from hwrec.batch.runner import running
    from hwrec.cli.answers import Request, Teller, found_inputs, load_engine
    from hwrec.cli.documents import Rendering, write_document
    from hwrec.cli.progress import progress_in_pages
    from hwrec.cli.review import reviewed
    from hwrec.ink.reading import named_files

    if held_text is not None:
        from hwrec.reading.held.pages import checked_text

        checked_text(held_text)
    names = found_inputs(paths or [STANDARD_STREAM])
    if not names:
        raise InkError(f"{', '.join(paths)}: no ink files there")
    if not paths and sys.stdin.isatty():
        say("reading ink from standard input; name a file, or see hwrec recognize --help")
    destination = Destination(output, names, FORMATS[format].extension)
    request = Request(**values)
    outputs, reviewing = [path for path, _ in destination.groups if path], None
    if review:
        from hwrec.export.review_page import section_of

        check_page(review, "--review")
        if review.resolve() in map(Path.resolve, outputs):
            raise OptionError(f"{review} is also the output. Give --review a file of its own")
        outputs, reviewing = [*outputs, review], section_of
    engine = load_engine(request.grammar, request.options)
    if existing := [path for path in outputs if path.is_file()]:
        backgrounds = [file for name in names for file in named_files(name, values["input_format"])]
        refuse_overwriting(existing, [*names, *request.files(engine), *backgrounds])
    exporter = exporter_type(format, bool(request.options.form))(
        request.options, in_colour=output is None and sys.stdout.isatty()
    )
    teller = Teller()
    job = request.job(Rendering(engine, exporter, held_text, reviewing), engine)
    job = replace(job, reads_ahead=True, skims=format == "text")
    prints_results = output in (None, STANDARD_STREAM)
    with (
        reviewed(review) as noting,
        running(job, request.jobs) as run,
        progress_in_pages(noting(run(names)), names, job.format, prints_results) as answers,
    ):
        for path, group in destination.groups:
            write_document(path, group, teller.take(answers, len(group)), exporter, FORMATS[format].records_failures)
    if teller.failures:
        sys.exit(1)
