"""Options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from hwrec.ink.formats import READ_FORMATS
from hwrec.reading.options import DEFAULT_CONFIDENCE, DEFAULT_GRAMMAR, VALUE_CONFIDENCE, Options

F = TypeVar("F", bound=Callable[..., Any])

_DEFAULTS = Options()


def _field(flag: str, help: str, **settings: Any) -> Callable[[F], F]:
    """An option for the field of Options with the same name."""
    default = getattr(_DEFAULTS, flag.removeprefix("--").replace("-", "_"))
    return click.option(flag, default=default, show_default=bool(default), help=help, **settings)


def together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


# `grammar`, and the fields of Options.
recognizer_options = together(
    click.option(
        "--grammar",
        default=DEFAULT_GRAMMAR,
        show_default=True,
        metavar="NAME|PATH",
        help="A shipped grammar (handwriting, capitals, digits, ...), a YAML file, or a folder from `hwrec train`.",
    ),
    _field("--expect", "What one sample holds.", type=click.Choice(["text", "word", "letter"])),
    _field("--alphabet", "Read only these characters.", metavar="CHARS"),
    _field("--lexicon", "A word list, one word a line, in place of the English one.", metavar="PATH|none"),
    _field("--strict-lexicon", "Read only words of the lexicon.", is_flag=True),
    _field("--pattern", "The shape of a field: A a letter, 9 a digit, | between alternatives.", metavar="P"),
    _field("--regex", "The same as a regular expression, which the whole text must match.", metavar="R"),
    _field("--top", "Give up to this many readings.", type=click.IntRange(min=1), metavar="N"),
    _field(
        "--min-confidence",
        f"What is less sure is doubtful (default: {DEFAULT_CONFIDENCE}; {VALUE_CONFIDENCE} for a field or a pattern). "
        "Text then puts such letters in brackets.",
        type=click.FloatRange(0, 1),
        metavar="P",
    ),
    _field(
        "--struck", "Crossed-out words; auto drops those beside others.", type=click.Choice(["auto", "keep", "drop"])
    ),
    _field("--ignore-strokes", "Read the ink as a bare cloud of points.", is_flag=True),
    _field("--depth", "Where trees stop: at lines and arcs, or at points.", type=click.Choice(["curves", "all"])),
    _field("--restarts", "Greedy passes of selection.", type=click.IntRange(min=1), metavar="N"),
    _field("--seed", "Seed of the restarts.", type=int, metavar="N"),
)

form_option: Callable[[Any], Any] = _field(
    "--form", "Read the named fields of a form from each page.", metavar="FORM.yaml"
)

# `input_format` and `level`.
format_options = together(
    click.option(
        "--from",
        "input_format",
        type=click.Choice(READ_FORMATS),
        metavar="FORMAT",
        help=f"The input's format, if its name and content do not tell: {', '.join(READ_FORMATS)}.",
    ),
    click.option("--level", metavar="LEVEL", help="The UNIPEN level to read, such as WORD. Default: the outermost."),
)

# Those, `y_axis` and `jobs`.
input_options = together(
    format_options,
    click.option(
        "--y-axis",
        type=click.Choice(["auto", "down", "up"]),
        default="auto",
        show_default=True,
        help="The way y grows; auto decides for each file whose format leaves it open.",
    ),
    click.option(
        "--jobs",
        "-j",
        type=click.IntRange(1, 512),
        default=1,
        show_default=True,
        metavar="N",
        help="Worker processes. The output is the same for any number.",
    ),
)
