"""Ends the process at a signal, leaving nothing behind.

The handler cleans up and exits by itself. An exception such as KeyboardInterrupt would not do: Numba, imports and
finalizers turn it into other errors, or print it and carry on.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

STOP_SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_SIGNALLED = 128  # a shell reports this plus the signal's number

_cleanups: list[Callable[[], None]] = []


def stop_at_signals() -> None:
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, _stop)


@contextmanager
def on_stop(cleanup: Callable[[], None]) -> Iterator[None]:
    """Runs `cleanup` if a signal ends the process inside the block."""
    _cleanups.append(cleanup)
    try:
        yield
    finally:
        _cleanups.remove(cleanup)


def _stop(number: int, _frame: object) -> None:
    try:
        for cleanup in reversed(_cleanups):
            cleanup()
        with suppress(OSError, RuntimeError):  # the latter if the signal came inside a write
            if sys.stdout.seekable():  # a full pipe would hold up the exit
                sys.stdout.flush()
        if number != signal.SIGINT:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)
    finally:
        os._exit(_SIGNALLED + number)
