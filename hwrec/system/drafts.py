"""Files and folders that appear whole or not at all."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from hwrec.system.stopping import on_stop


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """A name for the file or folder that takes the place of `path` if the block succeeds."""
    final = Path(os.path.realpath(path))
    with _scratch_in(final.parent, path) as draft:
        yield draft
        draft.replace(final)


def check_file(path: Path) -> None:
    """Raises now what writing a file at `path` would raise after the work."""
    if path.is_dir():
        raise _write_error(errno.EISDIR, path)
    if not is_device(path):
        _try_folder(Path(os.path.realpath(path)).parent, path)
    elif not os.access(path, os.W_OK):  # opening a pipe would wait for its reader
        raise _write_error(errno.EACCES, path)


def check_new_folder(path: Path) -> None:
    """Likewise for a folder, whose parents need not exist yet."""
    _try_folder(next(parent for parent in Path(os.path.realpath(path)).parents if parent.exists()), path)


def is_device(path: Path) -> bool:
    """Or a pipe: something to write to, and not to replace."""
    return path.exists() and not path.is_file()


@contextmanager
def writing_to(name: Path | str, draft: Path | None = None) -> Iterator[None]:
    """Puts the name that the user knows into write errors, which come with that of the draft or with none."""
    try:
        yield
    except OSError as error:
        named = [Path(file) for file in (error.filename, error.filename2) if file]
        if error.errno and (not named or (draft and any(file.is_relative_to(draft) for file in named))):
            raise _write_error(error.errno, name) from None
        raise


def _try_folder(folder: Path, name: Path) -> None:
    with _scratch_in(folder, name) as trial:
        trial.write_bytes(b"\n")  # an empty file would fit on a full disk


@contextmanager
def _scratch_in(folder: Path, name: Path) -> Iterator[Path]:
    scratch = folder / f".hwrec-{os.urandom(6).hex()}.partial"
    with on_stop(partial(_remove, scratch)), writing_to(name, scratch):
        try:
            yield scratch
        finally:
            _remove(scratch)


def _remove(path: Path) -> None:
    with suppress(OSError):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def _write_error(number: int, name: Path | str) -> OSError:
    return OSError(number, f"cannot write there: {os.strerror(number)}", str(name))
