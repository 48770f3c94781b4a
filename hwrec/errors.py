"""The errors that users see. Each message is one line: the place, the cause and the way out."""

import os
import reprlib
from typing import Any


class HwrecError(Exception):
    """The root of every error that hwrec raises on purpose."""


class InkError(HwrecError):
    """Input that cannot be read as ink."""


class GrammarError(HwrecError):
    """A mistake in a grammar, its fitted numbers or a word list."""


class OptionError(HwrecError):
    """An option that is wrong in itself or for the grammar."""


class TrainingError(HwrecError):
    """Samples or a destination that training cannot use."""


class HwrecWarning(UserWarning):
    """A part of an input that cannot be used, while the rest is."""


def check_type(name: str, value: object, kind: Any) -> None:
    """For what a Python caller gives."""
    if not isinstance(value, kind):
        raise OptionError(f"{name} cannot be {reprlib.repr(value)}, which is of type {type(value).__name__}")


def check_path(name: str, value: Any) -> None:
    check_type(name, value, str | os.PathLike)
    if "\0" in os.fsdecode(value):
        raise OptionError(f"{name} cannot hold a null character")
