"""What the pad's page can ask for: a reading of its ink, and that the ink be kept with a label."""

from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import Any

import msgspec

from hwrec.batch.engine import Engine
from hwrec.errors import InkError
from hwrec.export.drawing import LETTER_COLOURS
from hwrec.export.record import Record, encode_json, result_record
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Sample


class Writing(msgspec.Struct):
    strokes: list[Any]
    label: str = ""


@dataclass
class Pad:
    engine: Engine
    samples: Path  # JSON Lines, for `hwrec train`
    writer: str | None = None
    _lock: Lock = field(default_factory=Lock)  # requests come in threads

    def settings(self) -> Record:
        return {"grammar": self.engine.grammar, "samples": str(self.samples), "colours": LETTER_COLOURS}

    def recognize(self, writing: Writing) -> Record:
        sample = Sample(ink_from_strokes(writing.strokes), "pad")
        with self._lock:
            return result_record(sample, self.engine.read(sample, y_is_up=False), with_outlines=True)

    def keep(self, writing: Writing) -> Record:
        ink = ink_from_strokes(writing.strokes)
        label = " ".join(writing.label.split())
        if not len(ink.points) or not label:
            raise InkError("a sample needs both ink and the text that it should read")
        writer = {"writer": self.writer} if self.writer else {}
        with self._lock, self.samples.open("a+b") as file:
            file.seek(0)
            lines = file.readlines()
            unfinished = lines and not lines[-1].endswith(b"\n")
            record = encode_json({"label": label, **writer, "strokes": ink.strokes})
            file.write((b"\n" if unfinished else b"") + record + b"\n")
        return {"label": label, "count": sum(not line.isspace() for line in lines) + 1}
