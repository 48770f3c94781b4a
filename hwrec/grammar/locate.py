"""Finds a grammar's file. Imports neither YAML nor NumPy, so that a command can call it before it needs them."""

import os
from pathlib import Path

from hwrec.errors import GrammarError, check_path
from hwrec.grammar.hints import did_you_mean

_PACKAGE = Path(__file__).resolve().parent.parent
SHIPPED = _PACKAGE / "grammars" if (_PACKAGE / "grammars").is_dir() else _PACKAGE.parent / "grammars"


def shipped_names() -> list[str]:
    return sorted(path.stem for path in SHIPPED.glob("*.yaml"))


def name_of(path: Path) -> str:
    """What finds a grammar's file from anywhere."""
    return path.stem if path.parent == SHIPPED else str(path)


def locate(name_or_path: str | Path, beside: Path | None = None) -> Path:
    """The YAML file of a shipped name, a file, or a folder with a grammar.yaml.

    `beside` is the file that includes it. Its neighbours come before shipped names, but it never finds itself
    where there is another, so that your own capitals.yaml may include the shipped capitals.
    """
    check_path("the grammar", name_or_path)
    name = os.fspath(name_or_path)
    path = (beside.parent if beside else Path()) / name
    local = [path, Path(f"{path}.yaml"), path / "grammar.yaml"]
    shipped = [SHIPPED / f"{name}.yaml"] if name in shipped_names() else []
    found = [place.resolve() for place in (local + shipped if beside else shipped + local) if os.path.isfile(place)]
    if found:
        return next((place for place in found if place != beside), found[0])
    if os.path.isdir(path):
        raise GrammarError(f'the folder "{name}" has no grammar.yaml')
    raise GrammarError(f'there is no grammar or file "{name}".{did_you_mean(name, shipped_names())}')
