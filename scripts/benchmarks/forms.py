"""Forms, field by field."""

import yaml

from benchmarks.bench import Bench, Record, Rows, percent, shown
from benchmarks.filled_forms import FORM, TOWNS, filled, full_hands
from benchmarks.scenes import by_writer_and_label

FORMS = 270


def laid_out_forms(bench: Bench, count: int, split: str = "dev") -> list[Record]:
    """Also writes form.yaml, in the scratch folder."""
    (bench.scratch / "form.yaml").write_text(FORM)
    (bench.scratch / "towns.txt").write_text(TOWNS)
    letters = bench.all_records("letters-unipen", "letters-digilets", "digits", split=split)
    boxes = {name: field["box"] for name, field in yaml.safe_load(FORM)["fields"].items()}
    return list(filled(full_hands(by_writer_and_label(letters)), boxes, count))


def fields(bench: Bench) -> Rows:
    """Forms of ten fields, each laid out from one writer's capitals and digits. Shares are of all the fields."""
    yield "options", "field", "fields", "wrong", "`ok` but wrong", "sent to review"
    records, shares = laid_out_forms(bench, bench.count(FORMS)), ("wrong", "ok_but_wrong", "to_review")
    for options in ((), ("--grammar", "alphanumeric")):
        figures = bench.evaluate(records, "--form", bench.scratch / "form.yaml", *options)
        yield shown(options), "all", f"{figures['fields']:,}", *(percent(figures[name]["value"]) for name in shares)
        for tally in () if options else figures["by_field"]:
            yield "", tally["name"], f"{tally['fields']:,}", *(percent(tally[name]) for name in shares)
