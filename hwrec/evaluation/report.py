"""An evaluation as one self-contained page."""

import shlex
from collections.abc import Iterable, Iterator
from importlib.resources import files
from typing import Any

from hwrec.evaluation.alignment import Pair
from hwrec.evaluation.fields import FormFigures, FormScore
from hwrec.evaluation.figures import Figures
from hwrec.evaluation.scoring import Score
from hwrec.evaluation.summary import AnyFigures, Evaluation
from hwrec.evaluation.tables import (
    Table,
    confusion_table,
    disagreement_table,
    field_table,
    heading,
    headline,
    shown,
    tally_table,
)
from hwrec.export.review_page import review_style
from hwrec.markup import page_head, xml_text
from hwrec.reading.options import DEFAULT_GRAMMAR

DRAWINGS_SHOWN = 200  # for each data set
_SHORT_TEXT = 20  # characters
_ROWS_IN_SIGHT = 15  # of a list, as report.css sets its height

# For the figures of `headline`.
_MEANINGS = {
    "skipped": "Samples that count toward no figure.",
    "character error": (
        "Characters to change, add or remove to turn the readings into the labels, as a share of the labels' "
        "characters. The interval shows how far it might move with other writers or samples of the same kind."
    ),
    "fields wrong": "Fields whose text is not their label, whatever their status.",
    "ok but wrong": "Of all the fields, those that are wrong and were passed as ok or blank.",
    "sent to review": "Fields that hwrec itself called doubtful or unreadable.",
    "without spaces": "The same, with spaces left out of both.",
    "without case": "The character error if a small letter and its capital count as one.",
    "word error": "Words that were wrong, missed or added, as a share of the words in the labels.",
    "exact samples": "Samples that were read without any error.",
    "samples not ok": "Samples that hwrec itself called doubtful, unreadable or blank.",
    "wrong among the ok": "Of the samples that it called ok, those with an error.",
    "top-3 letters": "Letters that were read right, or were among the first two alternatives.",
    "calibration error": "How far letters' confidence lies from how often they are right. 0 is best.",
    "least confident 10%": "What checking only the least sure tenth of the letters would catch.",
    "time per letter": "Reading alone, without start-up or parsing of files.",
    "error against": "The character error of the other grammar.",
    "difference": "This grammar's character error less the other's: below zero, this one is better.",
    "sample by sample": "Samples with fewer, and with more, errors than under the other grammar.",
}
_KEY_TO_DRAWINGS = (
    "Wrong letters are orange and boxed, right ones blue, and ink in no letter grey. Thin lines are the fitted curves, "
    "and [brackets] mean doubt. In captions, ␣ is a space, and · stands opposite a missed or added character."
)


def report_page(evaluation: Evaluation, drawn: list[list[Any]]) -> Iterator[str]:
    """`drawn` holds, for each data set, the wrong samples that have a drawing."""
    style = review_style() * bool(evaluation.options.form) + files(__package__).joinpath("report.css").read_text()
    yield page_head("hwrec evaluation", style) + (
        f"<h1>Evaluation</h1>\n{_overview(evaluation.datasets)}"
        f"{_tag('p', _MEANINGS['character error'], 'note')}"
        f"{_tag('p', heading(evaluation))}<p>{_tag('code', _command(evaluation))}</p>\n"
    )
    for number, (figures, scores) in enumerate(zip(evaluation.datasets, drawn, strict=True), 1):
        yield f'<section id="set-{number}">\n{_tag("h2", figures.name)}<dl>\n'
        for name, value in headline(figures):
            yield _tag("dt", name) + _tag("dd", value) + _tag("dd", _MEANINGS.get(name, ""), "note")
        yield "</dl>\n"
        yield from _fields(figures, scores) if isinstance(figures, FormFigures) else _letters(figures, scores)
        yield "</section>\n"
    yield "</html>\n"


def _overview(datasets: list[AnyFigures]) -> str:
    def row(number: int, figures: AnyFigures) -> str:
        error = figures.character_error
        cells = f"{error.value:.2%}", f"{error.low:.2%} to {error.high:.2%}", f"{figures.samples:,}"
        name = f'<td><a href="#set-{number}">{xml_text(figures.name)}</a></td>'
        return f"<tr>{name}{''.join(_tag('td', cell, 'number') for cell in cells)}</tr>\n"

    head = "".join(_tag("th", column, "number") for column in ("character error", "95% interval", "samples"))
    rows = "".join(row(*numbered) for numbered in enumerate(datasets, 1))
    return f'<table class="overview"><tr><th>data set</th>{head}</tr>\n{rows}</table>\n'


def _command(evaluation: Evaluation) -> str:
    """What a person would type to get these figures."""
    words = ["hwrec", "evaluate", *(figures.name for figures in evaluation.datasets)]
    if evaluation.grammar != DEFAULT_GRAMMAR:
        words += ["--grammar", evaluation.grammar]
    if evaluation.against:
        words += ["--against", evaluation.against.grammar]
    if evaluation.y_axis != "auto":
        words += ["--y-axis", evaluation.y_axis]
    return f"{shlex.join(words)} {evaluation.options.as_typed()}".rstrip()


def _fields(figures: FormFigures, drawn: list[FormScore]) -> Iterator[str]:
    yield _table(field_table(figures), len(figures.by_field))
    if wrong := sum(field.is_wrong for score in drawn for field in score.fields):
        yield f"<h3>Wrong fields ({len(figures.mistakes):,})</h3>\n{_cut_short(wrong, len(figures.mistakes))}"
        yield from (score.drawing or "" for score in drawn)


def _letters(figures: Figures, drawn: list[Score]) -> Iterator[str]:
    yield '<div class="tables">\n'
    writers = sorted(figures.writers, key=lambda tally: -tally.error)
    yield _table(tally_table("Letters", "letter", figures.letters), len(figures.letters))
    yield _table(confusion_table(figures), len(figures.confusions))
    yield _table(tally_table("Writers, worst first", "writer", writers), len(writers))
    if figures.against:
        yield _table(disagreement_table(figures.against), len(figures.against.disagreements))
    yield f"</div>\n{_matrix(figures)}"
    if drawn:
        yield f"<h3>Errors ({len(figures.mistakes):,})</h3>\n{_cut_short(len(drawn), len(figures.mistakes))}"
        yield f'{_tag("p", _KEY_TO_DRAWINGS, "note")}<div class="errors">\n'
        yield from map(_error, drawn)
        yield "</div>\n"


def _cut_short(listed: int, total: int) -> str:
    note = f"The first {listed:,} of {total:,}. --format json lists them all."
    return _tag("p", note, "note") if listed < total else ""


def _table(table: Table, total: int) -> str:
    if not table.rows:
        return ""

    def row(tag: str, cells: Iterable[str]) -> str:
        kinds = ["number" if place >= table.first_number else "" for place in range(len(table.columns))]
        return f"<tr>{''.join(_tag(tag, cell, kind) for cell, kind in zip(cells, kinds, strict=True))}</tr>\n"

    body = "".join(row("td", cells) for cells in table.rows)
    scrolls = _tag("p", f"{len(table.rows):,} rows: the list scrolls.", "note") * (len(table.rows) > _ROWS_IN_SIGHT)
    return (
        f"<div>{_tag('h3', table.title)}{_cut_short(len(table.rows), total)}{scrolls}"
        f'<div class="list"><table>{row("th", table.columns)}{body}</table></div></div>'
    )


def _matrix(figures: Figures) -> str:
    wrong = {(c.label, c.read): c.count for c in figures.confusions}
    right = {tally.name: tally.characters - tally.errors for tally in figures.letters}
    labels = sorted({*right, *(label for label, _ in wrong)})
    readings = sorted({*right, *(read for _, read in wrong)})
    most = max(wrong.values(), default=1)

    def cell(label: str, read: str) -> str:
        if label == read:
            return _tag("td", str(right.get(label, "")), "right")
        if (label, read) not in wrong:
            return "<td></td>"
        count = wrong[label, read]
        title = xml_text(f"{shown(label)} read as {shown(read)}")
        return f'<td title="{title}" style="background: rgb(213 94 0 / {0.15 + 0.7 * count / most:.2f})">{count}</td>'

    head = "".join(_tag("th", shown(read)) for read in readings)
    rows = "".join(
        f"<tr>{_tag('th', shown(label))}{''.join(cell(label, read) for read in readings)}</tr>\n" for label in labels
    )
    return (
        f"<h3>Confusion matrix</h3>\n{_tag('p', 'A row for each label, a column for what was read.', 'note')}"
        f'<div class="wide"><table class="matrix"><tr><th></th>{head}</tr>\n{rows}</table></div>\n'
    )


def _error(score: Score) -> str:
    label, read = _marked(score.pairs), _marked((read, wanted) for wanted, read in score.pairs)
    origin = score.id if score.writer is None else f"{score.id}, writer {score.writer}"
    kind = ' class="short"' * (len(score.pairs) <= _SHORT_TEXT)
    return (
        f"<figure{kind}>{score.drawing.svg() if score.drawing else ''}<figcaption><b>{label}</b> "
        f"read as <b>{read}</b>{_tag('p', origin, 'note')}</figcaption></figure>\n"
    )


def _marked(pairs: Iterable[Pair]) -> str:
    """The first character of each pair, marked where the second differs."""
    return "".join(
        xml_text(own) if own == other else _tag("mark", own.replace(" ", "␣") or "·") for own, other in pairs
    )


def _tag(name: str, text: str, kind: str = "") -> str:
    attribute = f' class="{kind}"' if kind else ""
    return f"<{name}{attribute}>{xml_text(text)}</{name}>"
