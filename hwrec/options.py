"""What a caller may ask of the recognizer."""

from dataclasses import dataclass
from typing import Literal

DEFAULT_GRAMMAR = "alphanumeric"


@dataclass(frozen=True, slots=True)
class Options:
    expect: Literal["text", "word", "letter"] = "text"
    alphabet: str | None = None
    lexicon: str | None = None  # a path, "none", or None for the grammar's own
    strict_lexicon: bool = False
    pattern: str | None = None
    top: int = 1
    min_confidence: float = 0.0
    restarts: int = 8
    seed: int = 0
    depth: Literal["curves", "all"] = "curves"
    ignore_strokes: bool = False
    struck: Literal["auto", "keep", "drop"] = "auto"
