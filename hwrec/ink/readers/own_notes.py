"""What `convert` notes beside a sample's strokes in InkML and SVG."""

from collections.abc import Mapping
from typing import Any

import msgspec
import numpy as np

from hwrec.ink.readers.native import OPTION_TYPES, checked_options
from hwrec.ink.sample import Ink, Sample
from hwrec.ink.source import Source


def noted_sample(source: Source, ink: Ink, number: int | None, notes: Mapping[str, str]) -> Sample:
    if notes.get("order") == "none":
        ink = Ink(ink.points, np.array([0, len(ink.points)], dtype=np.int64), is_cloud=True)
    facts: dict[str, Any] = {name: notes.get(name) for name in ("id", "label", "writer")}
    options = checked_options({name: _option(name, notes[name]) for name in OPTION_TYPES if name in notes})
    return source.sample(ink, number, options=options, **facts)


def _option(name: str, note: str) -> Any:
    """One that is not text is noted as JSON."""
    try:
        return note if OPTION_TYPES[name][0] is str else msgspec.json.decode(note)
    except msgspec.DecodeError:
        return note  # which is then refused by name
