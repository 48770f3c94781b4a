"""The `hwrec` command: finds its subcommands, and turns every failure into one line and an exit status."""

import os
import sys
from importlib import import_module
from typing import Any

import click

from hwrec import __version__
from hwrec.cli.messages import say
from hwrec.errors import HwrecError, OptionError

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

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            _discard_stdout()
            ctx.exit(PIPE_CLOSED)
        except OSError as error:
            say(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error))
            ctx.exit(FAILED)
        except HwrecError as error:
            say(str(error))
            ctx.exit(WRONG_USAGE if isinstance(error, OptionError) else FAILED)


def _discard_stdout() -> None:
    """Python flushes standard output once more as it exits, and would complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(cls=Commands, name="hwrec", context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="hwrec", message="%(prog)s %(version)s")
def main() -> None:
    """Reads on-line handwriting (block capitals and digits) through a compositional grammar."""


def run() -> None:
    """The installed command."""
    # Where SciPy is installed, Numba loads its linear algebra, which hwrec never uses: a sixth of the start-up.
    sys.modules.setdefault("scipy", None)  # type: ignore[arg-type]
    main()
