"""Writes samples in the formats of `hwrec convert`. The readers give back every stroke and point."""

from collections.abc import Iterable
from importlib import import_module
from typing import TextIO

from hwrec.errors import OptionError
from hwrec.ink.formats import WRITE_FORMATS
from hwrec.ink.sample import Sample
from hwrec.markup import inert


def write_samples(samples: Iterable[Sample], format: str, stream: TextIO) -> None:
    """Writes one document to a UTF-8 stream. All formats but SVG write each sample as it comes."""
    if format not in WRITE_FORMATS:
        raise OptionError(f'ink cannot be written as "{format}"; choose from {", ".join(WRITE_FORMATS)}')
    is_terminal = stream.isatty()
    for text in import_module(f"hwrec.ink.writers.as_{format}").pieces(samples):
        stream.write(inert(text) if is_terminal else text)
        stream.flush()
