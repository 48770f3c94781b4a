"""Zinnia's S-expressions: `(character (value A) (strokes ((x y) (x y)) ...))`, many to a file."""

import re
from collections.abc import Iterator
from functools import partial

from hwrec.errors import InkError
from hwrec.ink.build import ink_from_strokes, split_words, table_from_words
from hwrec.ink.limits import MAX_LISTS, check_limit
from hwrec.ink.sample import Failure, Ink, Sample
from hwrec.ink.source import Source
from hwrec.markup import quoted

_CHARACTER = re.compile(r"\(\s*+character\b")
_COMMENT = re.compile(r"^[ \t]*+;.*", re.MULTILINE)
_VALUE = re.compile(r"\(\s*+value\s++([()]|[^()]++)\s*+\)")
_STROKES = re.compile(r"\(\s*+strokes\b\s*+")
_STROKE = re.compile(r"\(((?:\s*+\(\s*+[^\s()]++\s++[^\s()]++\s*+\))*+)\s*+\)\s*+")


def read(source: Source) -> Iterator[Sample | Failure]:
    preamble, *characters = _CHARACTER.split(_COMMENT.sub("", source.text()))
    if not characters:
        raise InkError(f"expected (character ...), found {quoted(preamble.strip())}")
    line = 1 + preamble.count("\n")
    for number, text in enumerate(characters, 1):
        value = _VALUE.search(text)
        yield source.attempt(f"line {line}", partial(_ink, text), number, label=value[1].strip() if value else None)
        line += text.count("\n")


def _ink(text: str) -> Ink:
    check_limit(text.count("("), MAX_LISTS, "lists in one character")
    opening = _STROKES.search(text)
    if not opening:
        raise InkError("the character has no (strokes ...)")
    strokes, position = [], opening.end()
    while stroke := _STROKE.match(text, position):
        strokes.append(table_from_words(split_words(stroke[1].replace("(", " ").replace(")", " "))))
        position = stroke.end()
    if not text.startswith(")", position):
        found = quoted(text[position:].strip()) if position < len(text) else "the end"
        raise InkError(f"expected stroke {len(strokes) + 1} as ((x y) (x y) ...), found {found}")
    return ink_from_strokes(strokes)
