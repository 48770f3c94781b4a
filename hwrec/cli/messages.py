"""Everything that is not a result goes to standard error."""

import sys


def say(message: str) -> None:
    """Prints one line. Messages quote file names and labels, so control characters are shown, not obeyed."""
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in message)
    print(f"hwrec: {shown}", file=sys.stderr, flush=True)
