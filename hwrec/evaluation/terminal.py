"""An evaluation as text."""

from typing import TextIO

from rich import box
from rich.columns import Columns
from rich.console import Console
from rich.table import Column
from rich.table import Table as RichTable
from rich.text import Text

from hwrec.evaluation.fields import FormFigures
from hwrec.evaluation.summary import AnyFigures, Evaluation
from hwrec.evaluation.tables import (
    Table,
    confusion_table,
    disagreement_table,
    field_table,
    heading,
    headline,
    tally_table,
    wrong_field_table,
)
from hwrec.markup import terminal_text


def print_evaluation(evaluation: Evaluation, stream: TextIO) -> None:
    console = Console(file=stream, force_terminal=stream.isatty(), width=None if stream.isatty() else 100)
    with console.capture() as captured:
        console.print(_text(heading(evaluation)), soft_wrap=True)
        for figures in evaluation.datasets:
            console.print(Text("\n") + _text(figures.name, "bold"), soft_wrap=True)
            for name, value in headline(figures):
                console.print(_text(f"  {name:<21}{value}"), soft_wrap=True)
            tables = _tables(figures)
            console.print()
            console.print(Columns([_rich_table(table) for table in tables if table.rows], padding=(1, 4)))
    stream.writelines(f"{line.rstrip()}\n" for line in captured.get().splitlines())


def _tables(figures: AnyFigures) -> list[Table]:
    if isinstance(figures, FormFigures):
        return [field_table(figures), wrong_field_table(figures)]
    tables = [tally_table("Letters", "letter", figures.letters), confusion_table(figures)]
    return [*tables, disagreement_table(figures.against)] if figures.against else tables


def _rich_table(table: Table) -> RichTable:
    columns = [
        Column(name, justify="right" if place >= table.first_number else "left", overflow="fold")
        for place, name in enumerate(table.columns)
    ]
    built = RichTable(*columns, title=table.title, title_justify="left", box=box.SIMPLE_HEAD, show_edge=False)
    for row in table.rows:
        built.add_row(*map(_text, row))
    return built


def _text(text: str, style: str = "") -> Text:
    return Text(terminal_text(text), style)
