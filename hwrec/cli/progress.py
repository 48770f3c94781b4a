"""A progress bar on standard error, for a terminal."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from hwrec.batch.job import EndOfInput
from hwrec.batch.orientation import Notice
from hwrec.ink.reading import count_pages
from hwrec.markup import terminal_text
from hwrec.system.stopping import on_stop

T = TypeVar("T")

_FEWEST_PAGES = 3  # that make a long notebook


@contextmanager
def progress(answers: Iterator[T], title: str, total: int | None) -> Iterator[Iterator[T]]:
    """The same answers, counted as they pass."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    console = Console(stderr=True, soft_wrap=True)
    # Refreshed seldom, as drawing the bar counts toward the time of whichever sample it interrupts.
    bar = Progress(*columns, console=console, transient=True, refresh_per_second=4, redirect_stdout=False)
    task = bar.add_task(terminal_text(title), total=total)

    def counted() -> Iterator[T]:
        for answer in answers:
            bar.advance(task, not isinstance(answer, EndOfInput | Notice))
            yield answer

    with bar, on_stop(bar.stop):
        yield counted()


@contextmanager
def progress_in_pages(
    answers: Iterator[T], names: Sequence[str], format: str | None, prints_results: bool
) -> Iterator[Iterator[T]]:
    """For long notebooks, unless the results are on the terminal and show it themselves."""
    is_wanted = sys.stderr.isatty() and not (prints_results and sys.stdout.isatty())
    counts = [count_pages(name, format) for name in names] if is_wanted else []
    pages = sum(filter(None, counts))
    if pages < _FEWEST_PAGES:
        yield answers
    else:
        with progress(answers, "pages", None if None in counts else pages) as counted:
            yield counted
