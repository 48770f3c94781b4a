"""Whether `ok` can be trusted, and what faulty pens and busy pages cost."""

import csv
import io
import json
import runpy
import sys
from typing import NamedTuple

from benchmarks.bench import CAPITALS, Bench, Record, Rows, hwrec, percent, run, shown
from hwrec.evaluation.alignment import edit_distance, normalized
from hwrec.markup import from_csv_cell

STATUS_SETS = [
    *((name, ()) for name in ("words-print", "words-joined", "words", "numbers")),
    *((name, CAPITALS) for name in ("words", "words-joined")),
]


class Answer(NamedTuple):
    label: str
    text: str
    is_ok: bool


def status(bench: Bench) -> Rows:
    """Samples by their status, and the share of the `ok` ones whose text differs from the label."""
    yield "set", "options", "samples", "not `ok`", "`ok` and wrong", "of the `ok`", "of the `ok`, ignoring case"
    for name, options in STATUS_SETS:
        answers = _answers(bench, bench.records(name), *options)
        accepted = [answer for answer in answers if answer.is_ok]
        wrong = sum(answer.text != answer.label for answer in accepted)
        misspelled = sum(answer.text.upper() != answer.label.upper() for answer in accepted)
        shares = wrong / len(answers), wrong / max(len(accepted), 1), misspelled / max(len(accepted), 1)
        yield name, shown(options), f"{len(answers):,}", *map(percent, (1 - len(accepted) / len(answers), *shares))


def faults(bench: Bench) -> Rows:
    """Character error on the words that ink/spoil.py takes, with no options, and the points that each fault adds."""
    spoil, words = bench.data / "ink" / "spoil.py", bench.set_file("words")

    def spoiled(kind: str) -> list[Record]:
        return [json.loads(line) for line in run(sys.executable, spoil, kind, words).splitlines()]

    kinds = runpy.run_path(str(spoil))["KINDS"]
    taken = {record["label"] for record in spoiled(next(iter(kinds)))}  # it chooses by the label
    clean = _error(_answers(bench, bench.thinned([one for one in bench.all_records("words") if one["label"] in taken])))
    yield "fault", "character error", "points added"
    yield "none", percent(clean), ""
    for kind in kinds:
        error = _error(_answers(bench, bench.thinned(spoiled(kind))))
        yield kind, percent(error), f"{100 * (error - clean):.1f}"


def _answers(bench: Bench, records: list[Record], *options: str) -> list[Answer]:
    rows = csv.DictReader(io.StringIO(hwrec("recognize", bench.file(records), "--format", "csv", *options)))
    return [
        Answer(normalized(record["label"]), normalized(from_csv_cell(row["text"])), row["status"] == "ok")
        for record, row in zip(records, rows, strict=True)
    ]


def _error(answers: list[Answer]) -> float:
    return sum(edit_distance(one.label, one.text) for one in answers) / sum(len(one.label) for one in answers)
