"""Zinnia, trained on the same letters, and Tesseract, on renderings of the ink."""

import re
import string
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.bench import LETTER_SETS, Bench, Record, letters_in, run
from hwrec.evaluation.alignment import edit_distance, normalized

ZINNIA_BOX = 1000
LETTER_PIXELS = 40  # about the height that Tesseract reads best
MARGIN_PIXELS = 20
PEN_PIXELS = 3
# Tesseract's page segmentation mode for each set that it is given: a line, or a block.
TESSERACT_MODES = {"words": 7, "overlap": 7, "clutter": 7, "lines": 6, "pages": 6}


@dataclass(frozen=True)
class Outcome:
    error: float
    seconds_per_letter: float  # of the whole process


@cache
def zinnia(bench: Bench, *names: str) -> Outcome:
    records = bench.all_records(*names)
    command = "zinnia", "-m", _zinnia_model(bench), "-n", 1, _zinnia_file(records, bench.scratch / "zinnia-dev.s")
    texts = re.findall(r"^Answer: .*\n(\S+)", run(*command), re.MULTILINE)
    return _outcome(records, texts, bench.seconds(lambda: run(*command)))


def z_seconds(bench: Bench) -> float:
    """The unit of the speed tables: Zinnia's time per letter."""
    return zinnia(bench, *LETTER_SETS).seconds_per_letter


@cache
def tesseract(bench: Bench, name: str) -> Outcome:
    """The time leaves out rendering."""
    records = bench.records(name)
    pictures = [_render(record, bench.scratch / f"{name}-{number}.png") for number, record in enumerate(records)]
    listing = bench.scratch / "pictures.txt"
    listing.write_text("".join(f"{picture}\n" for picture in pictures))
    allowed = string.ascii_uppercase + (" " if TESSERACT_MODES[name] == 6 else "")
    command = "tesseract", listing, "-", "--psm", TESSERACT_MODES[name], "-c", f"tessedit_char_whitelist={allowed}"
    outputs = []
    seconds = bench.seconds(lambda: outputs.append(run(*command, OMP_THREAD_LIMIT="1")))
    return _outcome(records, outputs[0].split("\f")[: len(records)], seconds)


def _outcome(records: list[Record], texts: list[str], seconds: float) -> Outcome:
    labels = [normalized(record["label"]) for record in records]
    errors = sum(edit_distance(label, normalized(text)) for label, text in zip(labels, texts, strict=True))
    return Outcome(errors / sum(map(len, labels)), seconds / letters_in(records))


@cache
def _zinnia_model(bench: Bench) -> Path:
    model = bench.scratch / "zinnia.model"
    run("zinnia_learn", _zinnia_file(bench.records(*LETTER_SETS, split="train"), bench.scratch / "zinnia.s"), model)
    return model


def _zinnia_file(records: list[Record], path: Path) -> Path:
    """Each letter centred in Zinnia's box."""
    lines = []
    for record in records:
        strokes = [np.array(stroke, float) for stroke in record["strokes"]]
        low, high = _corners(strokes)
        scale = 0.9 * ZINNIA_BOX / max((high - low).max(), 1)
        placed = [((stroke - (low + high) / 2) * scale + ZINNIA_BOX / 2).astype(int).tolist() for stroke in strokes]
        body = "".join("(" + "".join(f"({x} {y})" for x, y in stroke) + ")" for stroke in placed)
        lines.append(
            f"(character (value {record['label']})(width {ZINNIA_BOX})(height {ZINNIA_BOX})(strokes {body}))\n"
        )
    path.write_text("".join(lines))
    return path


def _render(record: Record, path: Path) -> Path:
    strokes = [np.array(stroke, float) for stroke in record["strokes"]]
    low, high = _corners(strokes)
    letter_height = np.quantile([np.ptp(stroke[:, 1]) for stroke in strokes], 0.8)  # stems, not bars and dots
    scale = LETTER_PIXELS / max(letter_height, 1)
    width, height = ((high - low) * scale + 2 * MARGIN_PIXELS).astype(int)
    placed = [(stroke - low) * scale + MARGIN_PIXELS for stroke in strokes]
    steps = "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in stroke) + "h0.01" for stroke in placed)
    drawing = path.with_suffix(".svg")
    drawing.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><path d="{steps}" fill="none" '
        f'stroke="black" stroke-width="{PEN_PIXELS}" stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    run("rsvg-convert", "--background-color", "white", "-o", path, drawing)
    return path


def _corners(strokes: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    points = np.concatenate(strokes)
    return points.min(axis=0), points.max(axis=0)
