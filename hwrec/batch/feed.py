"""Waits for the next item of a live input, but not for ever."""

import os
import sys
from collections.abc import Iterator
from queue import Empty, Queue
from threading import Thread
from typing import Generic, TypeVar

from hwrec.ink.source import STANDARD_INPUT

T = TypeVar("T")


def is_live(name: str) -> bool:
    """Whether an input may arrive bit by bit: standard input, a named pipe or a device."""
    return name == STANDARD_INPUT or (os.path.exists(name) and not os.path.isfile(name))


class Feed(Generic[T]):
    """Runs an iterator in a thread, at most `depth` items ahead."""

    def __init__(self, items: Iterator[T], depth: int) -> None:
        self._queue: Queue[list[T] | BaseException] = Queue(depth)
        self.has_ended = False
        # The thread holds on to standard input: Python aborts if, on exit, it closes a stream that is being read.
        Thread(target=self._fill, args=(items, sys.stdin), daemon=True).start()

    def take(self, seconds: float | None = None) -> list[T]:
        """The next item alone in a list, or an empty list at the end or after `seconds`."""
        if self.has_ended:
            return []
        try:
            taken = self._queue.get(timeout=seconds)
        except Empty:
            return []
        if isinstance(taken, BaseException):
            raise taken
        self.has_ended = not taken
        return taken

    def _fill(self, items: Iterator[T], _stdin: object) -> None:
        try:
            for item in items:
                self._queue.put([item])
            self._queue.put([])
        except BaseException as error:
            self._queue.put(error)
