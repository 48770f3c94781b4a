"""Where results go: standard output, `-o FILE` or `-o DIR/`. Files appear whole or not at all.

destination = Destination(output, inputs, "json")
for path, names in destination.groups:
    with open_output(path) as stream:
        ...  # write what was read from each of `names`
"""

import io
import os
import shutil
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from hwrec.errors import OptionError
from hwrec.system.drafts import check_file, drafting, is_device, writing_to

STANDARD_STREAM = "-"
STANDARD_OUTPUT_NAME = "<stdout>"
_SYNONYMS = {"ndjson": "jsonl", "text": "txt"}  # of extensions


def is_folder(output: str | None) -> bool:
    return output is not None and (output.endswith(("/", os.sep)) or os.path.isdir(output))


def format_by_extension(output: str | None, extensions: Mapping[str, str]) -> str:
    """The format that `-o FILE` implies, given each one's extension. With no extension it is the first."""
    suffix = "" if output is None or is_folder(output) else Path(output).suffix[1:].lower()
    for format, extension in extensions.items():
        if not suffix or _SYNONYMS.get(suffix, suffix) == extension:
            return format
    known = ", ".join(f".{extension}" for extension in extensions.values())
    raise OptionError(f"{output}: this command writes no .{suffix} files. End the name in {known}, or give --format")


class Destination:
    """Plans the files of one run, and refuses one that would overwrite an input or cannot be written."""

    def __init__(self, output: str | None, inputs: Sequence[str], extension: str) -> None:
        # (file, the inputs whose results go there); None is standard output.
        self.groups: list[tuple[Path | None, list[str]]]
        if output is None or output == STANDARD_STREAM:
            self.groups = [(None, list(inputs))]
        elif is_folder(output):
            stems = _distinct_stems(inputs)
            self.groups = [(Path(output, f"{s}.{extension}"), [name]) for s, name in zip(stems, inputs, strict=True)]
        else:
            self.groups = [(Path(output), list(inputs))]
        paths = [path for path, _ in self.groups if path]
        refuse_overwriting(paths, inputs)
        if output is not None and is_folder(output):
            os.makedirs(output, exist_ok=True)
        for path in paths[:1] + [path for path in paths[1:] if is_device(path)]:  # the others share the first's folder
            check_file(path)


def refuse_overwriting(paths: Sequence[Path], inputs: Sequence[str]) -> None:
    """Raises if one of `paths` is an input, under whatever name or link."""
    existing = {_identity(path): path for path in paths if path.is_file()}
    for name in inputs if existing else ():
        with suppress(OSError):  # a missing input is reported when it is read
            if path := existing.get(_identity(sys.stdin.fileno() if name == STANDARD_STREAM else name)):
                raise OptionError(f"{path} is an input and would be overwritten. Write to another file or folder")


def check_page(path: Path, option: str) -> None:
    """Raises unless an HTML page can be written there."""
    import mimetypes

    kind, compression = mimetypes.guess_type(path)
    if compression or (kind and "html" not in kind):
        raise OptionError(f"{path}: {option} writes an HTML page. End the name in .html")
    check_file(path)


def refuse_terminal(output: str | None, extension: str) -> None:
    """For a binary format, whose bytes a terminal would obey."""
    if sys.stdout.isatty() if output in (None, STANDARD_STREAM) else _is_terminal(Path(str(output))):
        raise OptionError(f"{extension.upper()} is not written to a terminal. Give -o FILE.{extension}, or redirect it")


@contextmanager
def open_output(path: Path | None) -> Iterator[TextIO]:
    """A UTF-8 stream to `path`, which is replaced only if the block succeeds; or to standard output."""
    if path is None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
            # Even under PYTHONUNBUFFERED, since a system call for each line shows in a batch. Streams flush themselves.
            sys.stdout.reconfigure(write_through=False, line_buffering=sys.stdout.isatty())
        with writing_to(STANDARD_OUTPUT_NAME):
            yield sys.stdout
    elif is_device(path):
        with writing_to(path), _open_text(path) as stream:
            yield stream
    else:
        with drafting(path) as draft, _open_text(draft) as stream:
            if path.exists():
                shutil.copymode(path, draft)
            yield stream


def _is_terminal(path: Path) -> bool:
    if not path.is_char_device():
        return False
    with open(os.open(path, os.O_WRONLY | os.O_NOCTTY), "wb") as device:
        return device.isatty()


def _open_text(path: Path) -> TextIO:
    return path.open("w", encoding="utf-8", errors="backslashreplace", newline="")


def _identity(file: Path | str | int) -> tuple[int, int]:
    status = os.stat(file)
    return status.st_dev, status.st_ino


def _distinct_stems(inputs: Sequence[str]) -> list[str]:
    """Each input's name without folder or extension, numbered where two would be the same."""
    stems, taken = [], set()
    repeats: Counter[str] = Counter()
    for name in inputs:
        base = stem = "stdin" if name == STANDARD_STREAM else Path(name.removesuffix(".gz")).stem
        while stem.casefold() in taken:
            repeats[base.casefold()] += 1
            stem = f"{base}-{repeats[base.casefold()] + 1}"
        taken.add(stem.casefold())
        stems.append(stem)
    return stems
