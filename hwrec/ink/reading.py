"""Reads files, folders and standard input into samples."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import IO, Any

from hwrec.errors import InkError, OptionError, check_path, check_type
from hwrec.ink.detection import detect_format
from hwrec.ink.formats import EXTENSIONS, READERS, extension_of
from hwrec.ink.places import placed
from hwrec.ink.sample import Failure, Sample
from hwrec.ink.source import STANDARD_INPUT, Source, open_source, shown_name
from hwrec.markup import terminal_text

__all__ = ["Failure", "count_pages", "find_inputs", "named_files", "read_ink", "read_source", "reader_of"]


def read_ink(path: str | os.PathLike[str], format: str | None = None, level: str | None = None) -> list[Sample]:
    """Every record, page, segment or drawing of a file. Raises InkError at the first that cannot be read.

    `format` is a `--from` name, and `level` a UNIPEN level such as WORD.
    """
    check_path("the path", path)
    check_type("format", format, str | None)
    check_type("level", level, str | None)
    samples = []
    for item in read_source(path, format, level):
        if isinstance(item, Failure):
            raise InkError(item.message)
        samples.append(item)
    return samples


def read_source(
    name: str | os.PathLike[str], format: str | None = None, level: str | None = None, upload: IO[bytes] | None = None
) -> Iterator[Sample | Failure]:
    """The samples of one file, or of standard input for "-", with a Failure for whatever cannot be read.

    An `upload` holds the file's content, and then nothing is read from the disk.
    """
    if format is not None and format not in READERS:
        raise OptionError(f'no ink format is named "{format}"; choose from {", ".join(READERS)}')
    name = os.fspath(name)
    try:
        with open_source(name, format, level, upload) as source:
            yield from reader_of(source).read(source)
    except InkError as error:
        shown = shown_name(name)
        yield Failure(shown, shown, terminal_text(str(placed(shown, error))))


def count_pages(name: str, format: str | None = None) -> int | None:
    """Of a notebook, without reading its ink. None for other input, and for one that cannot be read."""
    return _ask_reader("count_pages", name, format)


def named_files(name: str, format: str | None = None) -> list[str]:
    """The backgrounds that a notebook takes from beside itself. They are inputs too."""
    return _ask_reader("named_files", name, format) or []


def reader_of(source: Source) -> ModuleType:
    return import_module(f"hwrec.ink.readers.{READERS[source.format or detect_format(source)]}")


def _ask_reader(question: str, name: str, format: str | None) -> Any:
    if name != STANDARD_INPUT and os.path.isfile(name):  # a pipe can be read only once
        with suppress(InkError), open_source(name, format) as source:
            return getattr(reader_of(source), question, lambda _: None)(source)
    return None


def find_inputs(paths: Iterable[str | os.PathLike[str]]) -> tuple[list[str], int]:
    """The files to read, with folders opened recursively in sorted order, and how many entries were skipped.

    Whatever is named outright is kept, even if missing, so that reading it reports the cause.
    """
    files: list[str] = []
    skipped = 0
    for path in (os.fspath(each) for each in paths):
        if path != STANDARD_INPUT and os.path.isdir(path):
            skipped += _search_folder(path, files)
        else:
            files.append(path)
    return files, skipped


def _search_folder(folder: str, files: list[str]) -> int:
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        files.append(folder)  # reading it reports the cause
        return 0
    skipped = 0
    for entry in entries:
        if entry.name.startswith("."):
            skipped += 1
        elif entry.is_dir(follow_symlinks=False):
            skipped += _search_folder(entry.path, files)
        elif extension_of(entry.name) in EXTENSIONS and os.path.isfile(entry.path) and _may_hold_ink(entry.path):
            files.append(entry.path)
        else:
            skipped += 1
    return skipped


def _may_hold_ink(path: str) -> bool:
    """Most PDFs in a folder are papers, or the backgrounds of its notebooks."""
    return extension_of(path) != ".pdf" or bool(_ask_reader("has_ink", path, "pdf"))
