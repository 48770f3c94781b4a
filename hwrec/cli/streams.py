"""Standard streams that are closed or full."""

import io
import os
import sys
from contextlib import suppress
from typing import Literal, TextIO


def secure_standard_streams() -> None:
    """Using a closed input or output then fails as any bad file does, and a message that cannot be shown is dropped.

    Each stand-in takes the lowest free descriptor, which is that of its stream, so that no other file is given it.
    """
    sys.stdin = sys.stdin or _stand_in(os.O_WRONLY, "r")
    sys.stdout = sys.stdout or _stand_in(os.O_RDONLY, "w")
    if sys.stderr:
        sys.stderr = _Messages(sys.stderr.buffer, sys.stderr.encoding, sys.stderr.errors, line_buffering=True)
    else:
        sys.stderr = _stand_in(os.O_WRONLY, "w")


def discard_standard_output() -> None:
    """After a failed write. Python flushes once more as it exits, and would complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _stand_in(access: int, mode: Literal["r", "w"]) -> TextIO:
    descriptor = os.open(os.devnull, access)
    os.set_inheritable(descriptor, True)
    return open(descriptor, mode, encoding="utf-8", errors="backslashreplace")


class _Messages(io.TextIOWrapper):
    def write(self, text: str) -> int:
        with suppress(OSError):
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with suppress(OSError):
            super().flush()
