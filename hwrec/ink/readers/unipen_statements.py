"""The statements of a UNIPEN file, with those of the files that it includes."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from hwrec.errors import InkError
from hwrec.ink.limits import MAX_BYTES, check_limit, check_nesting
from hwrec.ink.places import placed, within
from hwrec.ink.source import Source, open_source
from hwrec.markup import quoted

MAX_INCLUDES = 1_000
_KEYWORD = re.compile(r"^\.([A-Z][A-Z_0-9]*)", re.MULTILINE)
# In free text an indented keyword is only mentioned. After these it was meant, and its ink would be lost.
_WITHOUT_FREE_TEXT = re.compile(r"VERSION|COORD|SEGMENT|START_\w+|PEN_\w+|\w*POINTS_PER_\w+|[XY]_DIM|HIERARCHY|\w+_ID")
_INDENTED_KEYWORD = re.compile(r"\n[ \t]++(\.(?:PEN_DOWN|PEN_UP|SEGMENT|COORD|INCLUDE|START_SET)\b)")


@dataclass(frozen=True, slots=True)
class Statement:
    keyword: str
    text: str  # all that follows, up to the next keyword
    place: str


class Statements:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._roots = _data_set_roots(source.path) if source.path else []
        self._includes = self._characters = 0

    def __iter__(self) -> Iterator[Statement]:
        return self._of(self._source.text(), [self._source.path.resolve()] if self._source.path else [], "")

    def _of(self, text: str, open_files: list[Path], prefix: str) -> Iterator[Statement]:
        self._characters += len(text)
        check_limit(self._characters, MAX_BYTES, "bytes, with included files")
        preamble, *parts = _KEYWORD.split(text)
        if not parts and not prefix:
            raise InkError("expected UNIPEN keywords such as .PEN_DOWN in column 1, found none")
        line = 1 + preamble.count("\n")
        for keyword, body in zip(parts[::2], parts[1::2], strict=True):
            place = f"{prefix}line {line}"
            if (indented := _INDENTED_KEYWORD.search(body)) and _WITHOUT_FREE_TEXT.fullmatch(keyword):
                line += body.count("\n", 0, indented.end())
                raise placed(f"{prefix}line {line}", f"{indented[1]} is indented; a keyword starts in column 1")
            line += body.count("\n")
            if keyword != "INCLUDE":
                yield Statement(keyword, body, place)
                continue
            name = body.strip().strip('"')
            with within(place):
                path = self._locate(name, open_files)
                with within(name), open_source(str(path)) as included:
                    included_text = included.text()
            yield from self._of(included_text, [*open_files, path], f"{name}, ")

    def _locate(self, name: str, open_files: list[Path]) -> Path:
        if not self._roots:
            raise InkError(".INCLUDE cannot be followed from standard input; name the file")
        self._includes += 1
        check_limit(self._includes, MAX_INCLUDES, "included files")
        check_nesting(len(open_files))
        candidates = [Path(os.path.realpath(folder / name)) for folder in (open_files[-1].parent, *self._roots)]
        inside = [path for path in candidates if any(path.is_relative_to(root) for root in self._roots)]
        if not inside:
            raise InkError(f".INCLUDE {quoted(name)} leads outside the data set")
        path = next(filter(os.path.isfile, inside), None)
        if path is None:
            raise InkError(f".INCLUDE {quoted(name)} is neither beside the file nor in the data set's include folder")
        if path in open_files:
            raise InkError(f".INCLUDE {quoted(name)} includes itself")
        return path


def _data_set_roots(path: Path) -> list[Path]:
    """The file's folder and, as in the public release, the `include` folder beside `data`."""
    folder = path.resolve().parent
    homes = [folder, folder.parent, *(above.parent for above in folder.parents if above.name == "data")]
    return [folder, *(home / "include" for home in homes if (home / "include").is_dir())]
