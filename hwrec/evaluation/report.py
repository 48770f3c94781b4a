"""An evaluation as one self-contained page."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from importlib.resources import files

from hwrec.evaluation.figures import Evaluation, Figures
from hwrec.evaluation.scoring import Score
from hwrec.evaluation.tables import Table, confusion_table, disagreement_table, heading, headline, shown, tally_table
from hwrec.markup import xml_text

DRAWINGS_SHOWN = 200  # for each data set


def report_page(evaluation: Evaluation, drawn: list[list[Score]]) -> Iterator[str]:
    """`drawn` holds, for each data set, the wrong samples that have a drawing."""
    options = ", ".join(f"{name}={value}" for name, value in asdict(evaluation.options).items())
    yield (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        f"<title>hwrec evaluation</title>\n<style>\n{files(__package__).joinpath('report.css').read_text()}</style>\n"
        f"<h1>Evaluation</h1>\n{_tag('p', heading(evaluation))}{_tag('p', options, 'note')}"
    )
    for figures, scores in zip(evaluation.datasets, drawn, strict=True):
        yield from _section(figures, scores)
    yield "</html>\n"


def _section(figures: Figures, drawn: list[Score]) -> Iterator[str]:
    yield f"<section>\n{_tag('h2', figures.name)}<dl>\n"
    yield from (_tag("dt", name) + _tag("dd", value) for name, value in headline(figures))
    yield '</dl>\n<div class="tables">\n'
    tables = [
        tally_table("Letters", "letter", figures.letters),
        confusion_table(figures),
        tally_table("Writers, worst first", "writer", sorted(figures.writers, key=lambda tally: -tally.error)),
        *([disagreement_table(figures.against)] if figures.against else []),
    ]
    yield from (_table(table) for table in tables if table.rows)
    yield f"</div>\n{_matrix(figures)}"
    if drawn:
        yield f'<h3>Errors ({len(drawn):,} of {len(figures.mistakes):,})</h3>\n<div class="errors">\n'
        yield from map(_error, drawn)
        yield "</div>\n"
    yield "</section>\n"


def _table(table: Table) -> str:
    def row(tag: str, cells: Iterable[str]) -> str:
        kinds = ["number" if place >= table.first_number else "" for place in range(len(table.columns))]
        return f"<tr>{''.join(_tag(tag, cell, kind) for cell, kind in zip(cells, kinds, strict=True))}</tr>\n"

    body = "".join(row("td", cells) for cells in table.rows)
    return (
        f'<div>{_tag("h3", table.title)}<div class="list"><table>{row("th", table.columns)}{body}</table></div></div>'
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
    read = "".join(
        xml_text(read) if read == wanted else _tag("mark", read.replace(" ", "␣") or "·")
        for wanted, read in score.pairs
    )
    origin = score.id if score.writer is None else f"{score.id}, writer {score.writer}"
    return (
        f"<figure>{score.drawing.svg() if score.drawing else ''}<figcaption><b>{xml_text(score.label)}</b> "
        f"read as <b>{read}</b>{_tag('p', origin, 'note')}</figcaption></figure>\n"
    )


def _tag(name: str, text: str, kind: str = "") -> str:
    attribute = f' class="{kind}"' if kind else ""
    return f"<{name}{attribute}>{xml_text(text)}</{name}>"
