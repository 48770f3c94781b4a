"""`hwrec pad`"""

import errno
import webbrowser
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from hwrec.cli.messages import say
from hwrec.cli.options import recognizer_options
from hwrec.errors import HwrecError, OptionError
from hwrec.reading.options import Options

LEAST_READINGS = 4  # the page shows alternatives whether or not --top asks for them


@click.command()
@click.option(
    "--host",
    metavar="ADDRESS",
    help="Serve a tablet at this address of this computer. The printed address then holds a secret token.",
)
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: any free port.")
@click.option(
    "--samples",
    type=click.Path(dir_okay=False, path_type=Path),
    default="mine.jsonl",
    show_default=True,
    help="Where labelled ink is kept. Grammars that are trained on it go into new folders beside it.",
)
@click.option("--writer", metavar="NAME", help="The writer to name in those samples.")
@click.option("--open", "opens_browser", is_flag=True, help="Open the page in the default browser.")
@recognizer_options
def pad(
    host: str | None, port: int, samples: Path, writer: str | None, opens_browser: bool, grammar: str, **fields: Any
) -> None:
    """Serve a page to write on with a pen, finger or mouse. Without --host, only this computer can reach it."""
    # These load NumPy, which help and completion should not wait for.
    from hwrec.cli.answers import load_engine
    from hwrec.pad.pad import Pad
    from hwrec.pad.samples import SampleFile
    from hwrec.pad.server import LOOPBACK, PadServer

    if samples.suffix != ".jsonl":
        raise OptionError(f"--samples appends JSON Lines, so it needs a name that ends in .jsonl, not {samples}")
    kept = SampleFile(samples, writer)
    # Whoever only wants to write may do so from a folder that cannot be written.
    if click.get_current_context().get_parameter_source("samples") != ParameterSource.DEFAULT:
        kept.check_writable()
    fields["top"] = max(fields["top"], LEAST_READINGS)
    engine = load_engine(grammar, Options(**fields))
    try:
        server = PadServer(Pad(engine, kept), port, host)
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno in (errno.EADDRINUSE, errno.EACCES):
            cause = f"port {port}: {error.strerror}. Leave --port out for a free one"
        else:
            cause = f"{host or LOOPBACK}: {error}. --host takes an address of this computer"
        raise HwrecError(f"cannot listen on {cause}") from None
    with server:
        if host is not None:
            say("whoever has the address can write, see and remove samples, and train. It is not encrypted")
        say("open this address to write; Ctrl-C stops the pad")
        print(server.url, flush=True)
        if opens_browser:
            webbrowser.open(server.url)
        server.serve_forever()
