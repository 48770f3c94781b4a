"""The file of kept samples: JSON Lines, which `hwrec train` reads and which its owner may edit at any time."""

import hashlib
import os
import shutil
from pathlib import Path
from threading import Lock

import msgspec

from hwrec.errors import InkError, OptionError
from hwrec.export.record import Record, encode_json
from hwrec.ink.readers.native import drawings
from hwrec.ink.reading import read_source
from hwrec.ink.sample import Ink, Sample
from hwrec.system.drafts import check_file, drafting, is_device, writing_to


class SampleFile:
    def __init__(self, path: Path, writer: str | None = None) -> None:
        self.path, self.writer = path, writer
        self.removed = path.with_name(f"{path.name}.removed")  # not an ink extension, so folders of ink skip it
        self._lock = Lock()  # requests come in threads

    def check_writable(self) -> None:
        if is_device(self.path):
            raise OptionError(f"--samples needs a plain file, and {self.path} is not one")
        check_file(self.path)
        if self.path.exists():
            self.path.open("ab").close()

    def __len__(self) -> int:
        return len(self._filled_lines())

    def read(self) -> list[Sample]:
        """Without the lines that cannot be read, which training reports."""
        return [item for item in read_source(self.path) if isinstance(item, Sample)]

    def newest(self, count: int) -> list[Record]:
        return [_shown(line) for line in self._filled_lines()[::-1][:count]]

    def append(self, label: str, ink: Ink, options: Record) -> None:
        facts = {name: value for name, value in (("writer", self.writer), ("options", options)) if value}
        with self._lock:
            _append_line(self.path, encode_json({"label": label, **facts, "strokes": ink.strokes}))

    def remove(self, key: str) -> None:
        """Moves one line to the file of removed samples, and leaves every other byte as it is."""
        with self._lock:
            lines = self._lines()
            keys = list(map(_key, lines))
            if key not in keys:
                raise InkError(f"that sample is no longer in {self.path}")
            _append_line(self.removed, lines.pop(keys.index(key)).strip())
            with drafting(self.path) as draft:
                draft.write_bytes(b"".join(lines))
                shutil.copymode(self.path, draft)

    def _lines(self) -> list[bytes]:
        return self.path.read_bytes().splitlines(keepends=True) if self.path.is_file() else []

    def _filled_lines(self) -> list[bytes]:
        return [line for line in self._lines() if line.strip()]


def _key(line: bytes) -> str:
    """Names a line by its content, as its number changes when the file is edited."""
    return hashlib.sha256(line.strip()).hexdigest()


def _shown(line: bytes) -> Record:
    try:
        [(ink, facts)] = drawings(msgspec.json.decode(line.decode("utf-8-sig")))
    except (ValueError, InkError):
        return {"key": _key(line), "label": None, "strokes": []}
    return {"key": _key(line), "label": facts.get("label"), "strokes": ink.strokes}


def _append_line(path: Path, line: bytes) -> None:
    with writing_to(path), path.open("a+b") as file:
        file.seek(max(file.seek(0, os.SEEK_END) - 1, 0))
        is_unfinished = file.read(1) not in (b"", b"\n")
        file.write(b"\n" * is_unfinished + line + b"\n")
