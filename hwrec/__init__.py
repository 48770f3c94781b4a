"""Reads on-line handwriting through a compositional grammar, and can say why."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hwrec.errors import HwrecError
    from hwrec.functions import evaluate, sample, train
    from hwrec.ink.reading import read_ink
    from hwrec.reading.recognizer import Recognizer

__version__ = "0.1.0"
__all__ = ["HwrecError", "Recognizer", "evaluate", "read_ink", "sample", "train"]

# Imported on first use, so that `hwrec --help` loads neither NumPy nor Numba.
_HOMES = {"HwrecError": "hwrec.errors", "Recognizer": "hwrec.reading.recognizer", "read_ink": "hwrec.ink.reading"}
_HOMES |= dict.fromkeys(("evaluate", "sample", "train"), "hwrec.functions")


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'hwrec' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
