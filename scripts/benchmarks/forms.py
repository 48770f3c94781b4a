"""Forms, field by field."""

import json
import string

import numpy as np
import yaml

from benchmarks.bench import LETTER_SETS, Bench, Record, Rows, hwrec, percent, shown
from benchmarks.filled_forms import FORM, TOWNS, Hand, filled, full_hands
from benchmarks.scenes import by_writer_and_label, laid_out

FORMS = 270
CODES = 520


def _hands(bench: Bench, split: str = "dev") -> list[Hand]:
    return full_hands(by_writer_and_label(bench.all_records(*LETTER_SETS, "digits", split=split)))


def laid_out_forms(bench: Bench, count: int, split: str = "dev") -> list[Record]:
    """Also writes form.yaml, in the scratch folder."""
    (bench.scratch / "form.yaml").write_text(FORM)
    (bench.scratch / "towns.txt").write_text(TOWNS)
    boxes = {name: field["box"] for name, field in yaml.safe_load(FORM)["fields"].items()}
    return list(filled(_hands(bench, split), boxes, count))


def fields(bench: Bench) -> Rows:
    """Forms of ten fields, each laid out from one writer's capitals and digits. Shares are of all the fields."""
    yield "options", "field", "fields", "wrong", "`ok` but wrong", "sent to review"
    records, shares = laid_out_forms(bench, bench.count(FORMS)), ("wrong", "ok_but_wrong", "to_review")
    for options in ((), ("--grammar", "alphanumeric")):
        figures = bench.evaluate(records, "--form", bench.scratch / "form.yaml", *options)
        yield shown(options), "all", f"{figures['fields']:,}", *(percent(figures[name]["value"]) for name in shares)
        for tally in () if options else figures["by_field"]:
            yield "", tally["name"], f"{tally['fields']:,}", *(percent(tally[name]) for name in shares)


def forcing(bench: Bench) -> Rows:
    """Five digits under `--pattern 99999`, one of which may be a capital. Even an I or an O counts as forced."""
    yield "ink", "samples", "given a text", "`ok`"
    hands, random = _hands(bench), np.random.default_rng(0)
    for name, intruders in (("a capital among digits", string.ascii_uppercase), ("digits alone", string.digits)):
        records = []
        for number in range(bench.count(CODES)):
            text = list(random.choice(list(string.digits), 5))
            text[random.integers(5)] = intruders[number % len(intruders)]
            records.append(laid_out("".join(text), hands[number % len(hands)], random))
        lines = hwrec("recognize", bench.file(records), "--pattern", "99999", "--format", "jsonl").splitlines()
        statuses = np.array([json.loads(line)["status"] for line in lines])
        yield name, f"{len(records):,}", percent((statuses != "unreadable").mean()), percent((statuses == "ok").mean())
