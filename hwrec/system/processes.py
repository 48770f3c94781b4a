"""Worker processes that say nothing at a signal, and never outlive their parent."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from threading import Thread
from typing import Any

import numpy  # noqa: F401  # a worker can limit the threads only of libraries that it has loaded
from threadpoolctl import threadpool_limits

from hwrec.errors import HwrecError
from hwrec.system.stopping import STOP_SIGNALS, on_stop

# After a signal, multiprocessing's tracker frees the locks of spawned workers, and would warn that it had to.
_QUIET_TRACKER = "ignore:::multiprocessing.resource_tracker"


@contextmanager
def worker_pool(count: int, method: str | None = None, prepare: Callable[[], object] = int) -> Iterator[Executor]:
    """`method` is multiprocessing's way to start them. Each calls `prepare` first, and computes on one thread."""
    if _QUIET_TRACKER not in sys.warnoptions:
        sys.warnoptions.append(_QUIET_TRACKER)
    with _signals_held():  # the tracker starts here
        pool = _Pool(count, multiprocessing.get_context(method), _start_worker, (prepare,))
    with on_stop(_kill_workers), pool:
        try:
            yield pool
        except BrokenProcessPool:
            advice = "; try fewer --jobs" if count > 1 else ""
            raise HwrecError(f"a worker process died, perhaps for want of memory{advice}") from None
        except BaseException:
            _kill_workers()
            raise


class _Pool(ProcessPoolExecutor):
    def submit(self, function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Future[Any]:
        with _signals_held():  # workers start here
            return super().submit(function, *arguments, **keywords)


@contextmanager
def _signals_held() -> Iterator[None]:
    """A new process inherits this, and so leaves even a Ctrl-C during its imports to the parent."""
    if sys.platform == "win32":
        yield
        return
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _start_worker(prepare: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # by which a broken pool ends the workers that are left
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    Thread(target=_exit_with_parent, daemon=True).start()
    prepare()
    threadpool_limits(1)


def _exit_with_parent() -> None:
    """A parent that is killed cannot end its workers, and they would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _kill_workers() -> None:
    for worker in multiprocessing.active_children():
        worker.kill()
        worker.join()
