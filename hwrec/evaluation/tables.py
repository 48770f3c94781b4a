"""The figures in words and tables, for the terminal and the report alike."""

from dataclasses import dataclass

from hwrec.evaluation.alignment import NOTHING
from hwrec.evaluation.fields import FormFigures
from hwrec.evaluation.figures import Comparison, Figures, Tally
from hwrec.evaluation.statistics import Rate
from hwrec.evaluation.summary import AnyFigures, Evaluation

CONFUSIONS_SHOWN = 15
DISAGREEMENTS_SHOWN = 20
SKIP_REASONS = {"no_label": "with no label", "outside_grammar": "outside the grammar", "failed": "that failed"}


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]
    first_number: int = 1  # columns from here on are aligned to the right


def heading(evaluation: Evaluation) -> str:
    line = f"hwrec {evaluation.version}, grammar {evaluation.grammar} (model {evaluation.model_hash[:12]})"
    other = evaluation.against
    return f"{line}, against {other.grammar} (model {other.model_hash[:12]})" if other else line


def skips(skipped: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {SKIP_REASONS[reason]}" for reason, count in skipped.items() if count) or "none"


def headline(figures: AnyFigures) -> list[tuple[str, str]]:
    if isinstance(figures, FormFigures):
        return [
            ("forms", f"{figures.samples:,}, with {figures.fields:,} labelled fields"),
            ("skipped", skips(figures.skipped)),
            ("fields wrong", f"{_with_interval(figures.wrong)}, 95% interval by {figures.resampled_by}"),
            ("ok but wrong", _with_interval(figures.ok_but_wrong)),
            ("sent to review", _with_interval(figures.to_review)),
            ("character error", _with_interval(figures.character_error)),
            ("exact samples", _with_interval(figures.exact)),
        ]
    caught = figures.calibration.errors_in_least_confident_tenth
    rows = [
        ("samples", f"{figures.samples:,}, with {figures.characters:,} characters"),
        ("skipped", skips(figures.skipped)),
        ("character error", f"{_with_interval(figures.character_error)}, 95% interval by {figures.resampled_by}"),
        ("without spaces", _with_interval(figures.character_error_without_spaces)),
        ("without case", _with_interval(figures.character_error_without_case)),
        ("word error", f"{_with_interval(figures.word_error)}, without case"),
        ("exact samples", _with_interval(figures.exact)),
        ("samples not ok", _with_interval(figures.not_ok)),
        ("wrong among the ok", _with_interval(figures.wrong_among_ok)),
        ("top-3 letters", f"{figures.top_3:.2%}"),
        ("calibration error", f"{figures.calibration.expected_error:.3f}"),
        ("least confident 10%", "no wrong letters" if caught is None else f"holds {caught:.0%} of the wrong letters"),
        ("time per letter", f"{figures.ms_per_letter:.3f} ms"),
    ]
    if other := figures.against:
        rows += [
            ("error against", _with_interval(other.character_error)),
            ("difference", f"{_with_interval(other.difference, '+')}, paired"),
            ("sample by sample", f"{other.better:,} better, {other.worse:,} worse"),
        ]
    return rows


def field_table(figures: FormFigures) -> Table:
    rows = [
        (t.name, f"{t.fields:,}", *(f"{s:.1%}" for s in (t.wrong, t.ok_but_wrong, t.to_review)))
        for t in figures.by_field
    ]
    return Table("Fields", ("field", "labelled", "wrong", "ok but wrong", "to review"), rows)


def wrong_field_table(figures: FormFigures) -> Table:
    rows = [(m.id, m.field, m.label, m.text, m.status) for m in figures.mistakes[:DISAGREEMENTS_SHOWN]]
    title = f"Wrong fields ({len(rows):,} of {len(figures.mistakes):,})"
    return Table(title, ("id", "field", "label", "read as", "status"), [*rows], first_number=5)


def confusion_table(figures: Figures) -> Table:
    rows = [(shown(c.label), shown(c.read), f"{c.count:,}") for c in figures.confusions[:CONFUSIONS_SHOWN]]
    return Table("Confusions", ("label", "read as", "count"), [*rows], first_number=2)


def tally_table(title: str, column: str, tallies: list[Tally]) -> Table:
    rows = [(t.name, f"{t.characters:,}", f"{t.errors:,}", f"{t.error:.1%}") for t in tallies]
    return Table(title, (column, "characters", "errors", "error"), [*rows])


def disagreement_table(comparison: Comparison) -> Table:
    rows = [(d.id, d.label, d.text, d.against) for d in comparison.disagreements[:DISAGREEMENTS_SHOWN]]
    title = f"Disagreements ({len(rows):,} of {len(comparison.disagreements):,})"
    return Table(title, ("id", "label", "read as", "against"), [*rows], first_number=4)


def shown(character: str) -> str:
    return {NOTHING: "(none)", " ": "(space)"}.get(character, character)


def _with_interval(rate: Rate, sign: str = "") -> str:
    return f"{rate.value:{sign}.2%} ({rate.low:{sign}.2%} to {rate.high:{sign}.2%})"
