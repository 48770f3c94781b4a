"""`hwrec evaluate`"""

import sys
from itertools import chain
from pathlib import Path
from typing import Any

import click

from hwrec import __version__
from hwrec.cli.messages import say
from hwrec.cli.options import form_option, input_options, recognizer_options
from hwrec.cli.output import check_page, open_output, refuse_overwriting
from hwrec.errors import OptionError
from hwrec.markup import inert


def share_or_percentage(text: str) -> float:
    value = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    if not 0 <= value <= 1:
        raise ValueError(f"{text} is not a share from 0 to 1, such as 0.05, or a percentage, such as 5%")
    return value


@click.command()
@click.argument("datasets", nargs=-1, required=True, type=click.Path(readable=False, allow_dash=True))
@click.option("--format", type=click.Choice(["text", "json"]), default="text", show_default=True)
@click.option(
    "--report",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Also write an HTML page, with drawings of the errors.",
)
@click.option(
    "--max-error",
    type=share_or_percentage,
    metavar="P",
    help="Exit with 1 if a data set's character error is higher: 0.05 or 5%.",
)
@click.option("--against", metavar="GRAMMAR", help="Compare with another grammar, sample by sample.")
@form_option
@recognizer_options
@input_options
def evaluate(
    datasets: tuple[str, ...],
    format: str,
    report: Path | None,
    max_error: float | None,
    against: str | None,
    **values: Any,
) -> None:
    """Measure the error on labelled ink. Each file or folder is one data set, with its own figures."""
    # These load NumPy, which help and completion should not wait for.
    import msgspec

    from hwrec.cli.answers import Request, found_inputs, load_engine
    from hwrec.cli.measuring import measure
    from hwrec.evaluation.report import report_page
    from hwrec.evaluation.summary import Evaluation, Model, scoring_for
    from hwrec.evaluation.terminal import print_evaluation

    inputs = {dataset: found_inputs([dataset]) for dataset in datasets}
    request = Request(**values)
    if report:
        check_page(report, "--report")
    if against and request.options.form:
        raise OptionError("--against does not compare forms. Evaluate each grammar by itself")
    engine = load_engine(request.grammar, request.options)
    if report:
        refuse_overwriting([report], [*chain(*inputs.values()), *request.files(engine), against or ""])
    rival = load_engine(against, request.options) if against else None
    job = request.job(scoring_for(engine, rival, draws_errors=report is not None), engine)
    measured = measure(inputs, job, request.jobs)
    if not measured.figures:
        sys.exit(1)
    other = Model(rival.grammar, rival.recognizer.model_hash) if rival else None
    evaluation = Evaluation(
        __version__,
        request.grammar,
        engine.recognizer.model_hash,
        request.options,
        request.y_axis,
        other,
        measured.figures,
    )
    with open_output(None) as stream:
        if format == "json":
            print(inert(msgspec.json.format(msgspec.json.encode(evaluation)).decode()), file=stream)
        else:
            print_evaluation(evaluation, stream)
    if report:
        with open_output(report) as stream:
            stream.writelines(report_page(evaluation, measured.drawn))
    too_high = [f for f in measured.figures if max_error is not None and f.character_error.value > max_error]
    for figures in too_high:
        say(f"{figures.name}: character error {figures.character_error.value:.2%} is over {max_error:.2%}")
    if too_high or measured.has_failures:
        sys.exit(1)
