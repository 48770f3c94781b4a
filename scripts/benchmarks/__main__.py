"""The command behind scripts/benchmark."""

import os
import platform
import shutil
import tempfile
from pathlib import Path

import click

from benchmarks import (
    ablations,
    accents,
    accuracy,
    foreign,
    formats,
    forms,
    handwriting,
    interfaces,
    notebooks,
    pad,
    robustness,
    speed,
    training,
    trust,
)
from benchmarks.bench import HELLO, ROOT, Bench, hwrec
from hwrec import __version__

SECTIONS = {
    "accuracy": accuracy.beside_peers,
    "options": accuracy.under_options,
    "status": trust.status,
    "foreign": foreign.foreign,
    "faults": trust.faults,
    "handwriting": handwriting.handwriting,
    "accents": accents.accented_names,
    "notebooks": notebooks.transcribed,
    "blocks": notebooks.blocks,
    "drawings": notebooks.false_words,
    "long": notebooks.long_inputs,
    "forms": forms.fields,
    "forcing": forms.forcing,
    "parts": ablations.parts_alone,
    "share": ablations.shape_share,
    "selection": ablations.selection,
    "lexicon": ablations.lexicon_on_codes,
    "codes": robustness.codes,
    "invariance": robustness.invariance,
    "y-axis": robustness.y_axis,
    "speed": speed.per_letter,
    "scale": speed.scale,
    "start": interfaces.start,
    "compile": interfaces.first_run,
    "interfaces": interfaces.throughput,
    "latency": interfaces.latency,
    "readers": formats.readers,
    "exports": formats.exports,
    "training": training.adaptation,
    "joined-hands": training.joined_hands,
    "pad": pad.in_browser,
    "new-alphabet": training.new_alphabet,
}
SECTIONS_WITH_PEERS = {"accuracy", "speed"}
PEER_PROGRAMS = {"zinnia": "zinnia-utils", "tesseract": "tesseract-ocr", "rsvg-convert": "librsvg2-bin"}


@click.command(epilog=f"Sections: {', '.join(SECTIONS)}.")
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path), default=ROOT.parent / "shared")
@click.option("--only", "-s", multiple=True, type=click.Choice(list(SECTIONS)), metavar="SECTION", help="Repeatable.")
@click.option("--quick", is_flag=True, help="A twentieth of the samples, timed once: a trial, not a measurement.")
def main(data: Path, only: tuple[str, ...], quick: bool) -> None:
    """Measure hwrec beside its peers. DATA holds ink/train, ink/dev and formats (default: ../shared)."""
    missing = [package for program, package in PEER_PROGRAMS.items() if not shutil.which(program)]
    if missing and (sections := SECTIONS_WITH_PEERS.intersection(only or SECTIONS)):
        raise click.ClickException(f"install Debian's {', '.join(missing)} for {' and '.join(sorted(sections))}")
    if "foreign" in (only or SECTIONS) and not foreign.FONTS.is_dir():
        raise click.ClickException("install Debian's hershey-fonts-data for foreign")
    print(f"hwrec {__version__}, Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    hwrec("recognize", HELLO)  # compiles the kernels if need be
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(data, Path(scratch), quick)
        for name in only or SECTIONS:
            print(f"\n## {name}\n\n{SECTIONS[name].__doc__}\n")
            for number, row in enumerate(SECTIONS[name](bench)):
                print(f"| {' | '.join(row)} |", flush=True)
                if number == 0:
                    print("|---" * len(row) + "|")


main(prog_name="scripts/benchmark")
