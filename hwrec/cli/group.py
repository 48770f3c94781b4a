"""The `hwrec` command: finds its subcommands, and turns every failure into one line and an exit status."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from hwrec import __version__
from hwrec.cli.messages import say, saying_warnings
from hwrec.cli.output import STANDARD_OUTPUT_NAME
from hwrec.cli.streams import discard_standard_output
from hwrec.errors import HwrecError, OptionError
from hwrec.system.drafts import writing_to

# Each is the click command of that name in hwrec/cli/<name>.py, imported only when it is run.
SUMMARIES = {
    "recognize": "Read ink and print its text.",
    "evaluate": "Measure the error on labelled ink.",
    "train": "Fit a grammar to labelled ink.",
    "convert": "Move ink between formats.",
    "grammar": "Check or show a grammar.",
    "sample": "Draw ink from a grammar.",
    "pad": "Serve a local page to write on.",
}

FAILED = 1
WRONG_USAGE = 2
INTERRUPTED = 130  # what a shell reports for SIGINT
PIPE_CLOSED = 141  # and for SIGPIPE


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUMMARIES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"hwrec.cli.{cmd_name}"), cmd_name) if cmd_name in SUMMARIES else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(SUMMARIES.items()))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _reporting_failures(ctx):  # --help and --version print here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _reporting_failures(ctx), saying_warnings():
            return super().invoke(ctx)


@contextmanager
def _reporting_failures(ctx: click.Context) -> Iterator[None]:
    try:
        try:
            yield
        finally:
            _flush_standard_output()
    except KeyboardInterrupt:  # when called from another program, which keeps its own signal handlers
        ctx.exit(INTERRUPTED)
    except BrokenPipeError:
        ctx.exit(PIPE_CLOSED)
    except OSError as error:
        say(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error))
        ctx.exit(FAILED)
    except HwrecError as error:
        say(str(error))
        ctx.exit(WRONG_USAGE if isinstance(error, OptionError) else FAILED)


def _flush_standard_output() -> None:
    try:
        with writing_to(STANDARD_OUTPUT_NAME):
            sys.stdout.flush()
    except OSError:
        discard_standard_output()
        raise


@click.group(cls=Commands, name="hwrec", context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="hwrec", message="%(prog)s %(version)s")
def main() -> None:
    """Reads on-line handwriting through a compositional grammar."""
