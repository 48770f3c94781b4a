"""What `convert` notes beside a sample's strokes in InkML and SVG."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from hwrec.ink.readers.native import OPTION_NAMES, checked_options
from hwrec.ink.sample import Ink, Sample
from hwrec.ink.source import Source


def noted_sample(source: Source, ink: Ink, number: int | None, notes: Mapping[str, str]) -> Sample:
    if notes.get("order") == "none":
        ink = Ink(ink.points, np.array([0, len(ink.points)], dtype=np.int64), is_cloud=True)
    facts: dict[str, Any] = {name: notes.get(name) for name in ("id", "label", "writer")}
    options = checked_options({name: notes.get(name) for name in OPTION_NAMES})
    return source.sample(ink, number, options=options, **facts)
