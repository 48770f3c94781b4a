"""The time of every reader and every export."""

import csv
from functools import partial

from benchmarks.bench import WORD, Bench, Rows, hwrec, letters_in, milliseconds
from hwrec import read_ink
from hwrec.export.formats import FORMATS
from hwrec.ink.formats import WRITE_FORMATS


def readers(bench: Bench) -> Rows:
    """`read_ink` on the small real files of each format, and on all the dev words as `convert` writes them."""
    with (bench.data / "formats" / "files.tsv").open(encoding="utf-8") as table:
        names = [row["file"] for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)]
    groups: dict[str, list[str]] = {}
    for name in names:
        if not name.endswith(".doc"):  # UNIPEN's documentation, which holds no ink
            groups.setdefault(name.split("/")[0], []).append(str(bench.data / "formats" / name))
    words = bench.file(bench.records("words"), "words")
    for format in WRITE_FORMATS:
        converted = bench.scratch / f"converted.{format}"
        hwrec("convert", words, "--format", format, "-o", converted)
        groups[f"words as {format}"] = [str(converted)]
    yield "files", "points", "time", "per 1,000 points"
    for name, files in groups.items():
        points = _points_in(files)
        seconds = bench.seconds(partial(_points_in, files))
        yield name, f"{points:,}", milliseconds(seconds), milliseconds(1000 * seconds / points)


def exports(bench: Bench) -> Rows:
    """`hwrec recognize --expect word` on the dev words in each output format, after start-up."""
    records = bench.records("words")
    path = bench.file(records)
    yield "options", "time per letter"
    for options in [*(f"--format {name}" for name in FORMATS), "--format jsonl --depth all", "--top 5"]:
        yield (
            f"`{options}`",
            milliseconds(bench.seconds_after_start(path, *WORD, *options.split()) / letters_in(records)),
        )


def _points_in(files: list[str]) -> int:
    return sum(len(sample.ink.points) for file in files for sample in read_ink(file))
