"""What a caller may ask of the recognizer."""

import os
import shlex
from collections.abc import Container, Hashable, Mapping
from dataclasses import dataclass, fields, replace
from numbers import Integral, Real
from typing import Any, Literal, get_args

from hwrec.errors import OptionError, check_path, check_type
from hwrec.grammar.hints import did_you_mean

DEFAULT_GRAMMAR = "handwriting"
DEFAULT_CONFIDENCE = 0.6
VALUE_CONFIDENCE = 0.9  # for a field or under a pattern: a wrong value in a table is seldom noticed

_TYPES: dict[str, Any] = {
    **dict.fromkeys(("expect", "depth", "struck"), str),
    **dict.fromkeys(("alphabet", "pattern", "regex"), str | None),
    **dict.fromkeys(("top", "restarts", "seed"), Integral),
    **dict.fromkeys(("strict_lexicon", "ignore_strokes"), Hashable),
    "min_confidence": Real | None,
}


@dataclass(frozen=True, slots=True)
class Options:
    expect: Literal["text", "word", "letter"] = "text"
    alphabet: str | None = None
    lexicon: str | tuple[str, ...] | None = None  # a path, the words themselves, "none", or None for the grammar's own
    strict_lexicon: bool = False
    pattern: str | None = None
    regex: str | None = None
    form: str | None = None  # a path
    top: int = 1
    min_confidence: float | None = None
    restarts: int = 8
    seed: int = 0
    depth: Literal["curves", "all"] = "curves"
    ignore_strokes: bool = False
    struck: Literal["auto", "keep", "drop"] = "auto"

    def __post_init__(self) -> None:
        for name, kind in _TYPES.items():
            check_type(name, getattr(self, name), kind)
        for name in ("expect", "depth", "struck"):
            choices = get_args(Options.__annotations__[name])
            if getattr(self, name) not in choices:
                raise OptionError(f"{name} is {getattr(self, name)!r}, and must be one of {', '.join(choices)}")
        if self.lexicon is not None:
            object.__setattr__(self, "lexicon", _path_or_words(self.lexicon))
        if self.form is not None:
            check_path("form", self.form)
            object.__setattr__(self, "form", os.fspath(self.form))
            if self.is_binding or self.alphabet is not None or self.expect != "text":
                raise OptionError("with a form, say in its fields what each holds, not in the options")
        if self.pattern is not None and self.regex is not None:
            raise OptionError("a pattern and a regex are two ways to say the same. Give one of them")
        if self.top < 1 or self.restarts < 1:
            raise OptionError("top and restarts must be at least 1")
        if not 0 <= self.threshold <= 1:
            raise OptionError("min_confidence must be between 0 and 1")

    @property
    def threshold(self) -> float:
        """The confidence under which a letter or a word is doubtful."""
        return DEFAULT_CONFIDENCE if self.min_confidence is None else self.min_confidence

    @property
    def shape(self) -> str | None:
        """The pattern or the regex."""
        return self.regex if self.pattern is None else self.pattern

    @property
    def is_binding(self) -> bool:
        """Whether some texts are ruled out."""
        return self.shape is not None or self.strict_lexicon

    @property
    def is_one_value(self) -> bool:
        return self.shape is not None and self.expect != "letter"

    def overridden(self, overrides: Mapping[str, Any]) -> "Options":
        """A pattern takes the place of a regex too, and the other way round."""
        if unknown := sorted(overrides.keys() - Options.__annotations__.keys()):
            raise OptionError(f"there is no option {unknown[0]!r}.{did_you_mean(unknown[0], Options.__annotations__)}")
        shapes: dict[str, Any] = dict.fromkeys(("pattern", "regex"))
        return replace(self, **{**(shapes if shapes.keys() & overrides else {}), **overrides})

    def as_typed(self, without: Container[str] = ()) -> str:
        """Those that differ from their defaults, as they are given on the command line."""
        words = []
        for field in fields(self):
            if (value := getattr(self, field.name)) != field.default and field.name not in without:
                words += [f"--{field.name.replace('_', '-')}", *([] if value is True else [str(value)])]
        return shlex.join(words)


def _path_or_words(lexicon: Any) -> str | tuple[str, ...]:
    if isinstance(lexicon, str | os.PathLike):
        check_path("lexicon", lexicon)
        return os.fspath(lexicon)
    try:
        words = tuple(lexicon)
    except TypeError:
        raise OptionError(f"lexicon is a path or a list of words, not of type {type(lexicon).__name__}") from None
    for word in words:
        check_type("a word of the lexicon", word, str)
    return tuple(word.encode(errors="replace").decode() for word in words)  # a lone surrogate has no code
