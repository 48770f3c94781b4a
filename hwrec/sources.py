"""Digests of hwrec's own source, by which the caches know that they are stale."""

import hashlib
import re
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parent

# A pattern, since parsing the modules would add a tenth of a second to every start. Relative imports are linted out.
_IMPORT = re.compile(rb"(?:from|import) hwrec((?:\.\w+)*)(?: import (\([^)]*\)|.*))?")


def source_digest(module: Path) -> str:
    """Changes with the content of a module, and of every hwrec module that it imports, however indirectly."""
    reached, waiting = {module}, [module]
    while waiting:
        found = imported_by(waiting.pop()) - reached
        reached |= found
        waiting += found
    return hashlib.sha256(b"".join(sorted(map(_content_digest, reached)))).hexdigest()


@cache
def imported_by(module: Path) -> frozenset[Path]:
    """The files of the hwrec modules that a module's import statements name."""
    files: set[Path | None] = set()
    for dotted, names in _IMPORT.findall(_content(module)):
        file = _file_of(dotted.decode())
        files.add(file)
        if file and file.name == "__init__.py":  # what is taken from a package may be a module
            files.update(_file_of(f"{dotted.decode()}.{name.decode()}") for name in re.findall(rb"\w+", names))
    return frozenset(filter(None, files))


@cache
def _file_of(dotted: str) -> Path | None:
    stem = PACKAGE.joinpath(*dotted.split("."))
    file = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
    return file if file.is_file() else None


@cache
def _content(module: Path) -> bytes:
    return module.read_bytes()


@cache
def _content_digest(module: Path) -> bytes:
    return hashlib.sha256(_content(module)).digest()
