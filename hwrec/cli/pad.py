"""`hwrec pad`"""

import webbrowser
from pathlib import Path
from typing import Any

import click

from hwrec.cli.messages import say
from hwrec.cli.options import recognizer_options
from hwrec.errors import HwrecError, OptionError
from hwrec.reading.options import Options

LEAST_READINGS = 4  # the page shows alternatives whether or not --top asks for them


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: any free port.")
@click.option(
    "--samples",
    type=click.Path(dir_okay=False, path_type=Path),
    default="mine.jsonl",
    show_default=True,
    help='Where "This should read" appends labelled ink, for `hwrec train`.',
)
@click.option("--writer", metavar="NAME", help="The writer to name in those samples.")
@click.option("--open", "opens_browser", is_flag=True, help="Open the page in the default browser.")
@recognizer_options
def pad(port: int, samples: Path, writer: str | None, opens_browser: bool, grammar: str, **fields: Any) -> None:
    """Serve a page to write on with a pen, finger or mouse. Only this computer can reach it."""
    # These load NumPy, which help and completion should not wait for.
    from hwrec.cli.answers import load_engine
    from hwrec.pad.pad import Pad
    from hwrec.pad.server import PadServer

    if samples.suffix != ".jsonl":
        raise OptionError(f"--samples appends JSON Lines, so it needs a name that ends in .jsonl, not {samples}")
    fields["top"] = max(fields["top"], LEAST_READINGS)
    engine = load_engine(grammar, Options(**fields))
    try:
        server = PadServer(Pad(engine, samples, writer), port)
    except OSError as error:
        raise HwrecError(f"cannot listen on port {port}: {error.strerror}. Leave --port out for a free one") from None
    with server:
        say("open this address to write; Ctrl-C stops the pad")
        print(server.url, flush=True)
        if opens_browser:
            webbrowser.open(server.url)
        server.serve_forever()
