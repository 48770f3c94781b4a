"""Everything that is not a result goes to standard error."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from hwrec.errors import HwrecWarning
from hwrec.markup import terminal_text


def say(message: str) -> None:
    """Prints one line. Messages quote file names and labels, so control characters are shown, not obeyed."""
    print(f"hwrec: {terminal_text(message)}", file=sys.stderr, flush=True)


@contextmanager
def saying_warnings() -> Iterator[None]:
    """Each warning becomes one line, said once."""
    say_once = cache(say)
    with warnings.catch_warnings(action="always", category=HwrecWarning):
        warnings.showwarning = lambda message, *_: say_once(str(message))
        yield
