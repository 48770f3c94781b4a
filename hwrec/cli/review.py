"""`recognize --review`"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hwrec.cli.documents import Rendered
from hwrec.cli.output import open_output
from hwrec.ink.sample import Failure


@contextmanager
def reviewed(path: Path | None) -> Iterator[Callable[[Iterator[Any]], Iterator[Any]]]:
    """Gives a filter that the answers pass through, and at the end writes what they have to review."""
    if path is None:
        yield iter
        return
    from tempfile import TemporaryFile  # most runs need neither

    from hwrec.export.review_page import ReviewPage

    def noting(answers: Iterator[Any]) -> Iterator[Any]:
        for answer in answers:
            if isinstance(answer, Failure):
                page.add(answer)
            elif isinstance(answer, Rendered) and answer.to_review:
                page.add(answer.to_review)
            yield answer

    with TemporaryFile("w+", encoding="utf-8") as spool:
        page = ReviewPage(spool)
        yield noting
        with open_output(path) as stream:
            page.write(stream)
