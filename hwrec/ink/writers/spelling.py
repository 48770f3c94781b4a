"""What all writers say of a sample."""

from typing import Any

import msgspec
import numpy as np

from hwrec.arrays import Floats
from hwrec.ink.sample import Sample

_LARGEST_EXACT_INTEGER = 2**53


def exact_pairs(points: Floats) -> list[Any]:
    """Numbers that print without loss, and without `.0` where all are whole."""
    is_whole = np.all((points == points.round()) & (np.abs(points) < _LARGEST_EXACT_INTEGER))
    return (points.astype(np.int64) if is_whole else points).tolist()


def facts(sample: Sample) -> dict[str, str]:
    named = {"id": sample.id, "label": sample.label, "writer": sample.writer}
    return {name: value for name, value in named.items() if value is not None}


def noted_options(sample: Sample) -> dict[str, str]:
    """Those that are not text, as JSON."""
    return {
        name: value if isinstance(value, str) else msgspec.json.encode(value).decode()
        for name, value in sample.options.items()
    }
