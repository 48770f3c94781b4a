"""Everything that is not a result goes to standard error."""

import sys

from hwrec.markup import terminal_text


def say(message: str) -> None:
    """Prints one line. Messages quote file names and labels, so control characters are shown, not obeyed."""
    print(f"hwrec: {terminal_text(message)}", file=sys.stderr, flush=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
