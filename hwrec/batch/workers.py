"""Shares the pieces of a job among worker processes."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from threading import Thread
from typing import Any

from threadpoolctl import threadpool_limits

from hwrec.batch.feed import Feed, is_live
from hwrec.batch.job import CHUNK_BYTES, Job, Piece, weight
from hwrec.errors import HwrecError

CHUNKS_AHEAD = 4  # for each worker, so that none waits while a slow chunk holds up the output
PIECES_AHEAD = 64  # of a live input
PAUSE_SECONDS = 0.002  # after which a live input is answered as far as it has come

_job: Job[Any]  # in a worker


@contextmanager
def workers(job: Job[Any], processes: int) -> Iterator[ProcessPoolExecutor]:
    pool = ProcessPoolExecutor(processes, initializer=_start_worker, initargs=(job,))
    try:
        pool.submit(int)  # forks now, while this is the only thread
        yield pool
    except BrokenProcessPool:
        raise HwrecError("a worker process died, perhaps for want of memory; try fewer --jobs") from None
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.terminate()
        raise
    finally:
        pool.shutdown()


def answer_in_workers(job: Job[Any], pool: ProcessPoolExecutor, processes: int, names: Sequence[str]) -> Iterator[Any]:
    pieces = job.pieces(names)
    pending: deque[Future[list[Any]]] = deque()
    for chunk, is_pause in _chunks(_with_pauses(pieces) if any(map(is_live, names)) else pieces):
        if chunk:
            pending.append(pool.submit(_answer_chunk, chunk))
        while len(pending) > (0 if is_pause else CHUNKS_AHEAD * processes):
            yield from pending.popleft().result()


def _with_pauses(pieces: Iterator[Piece]) -> Iterator[Piece | None]:
    """The pieces, and None before each wait for more."""
    feed = Feed(pieces, PIECES_AHEAD)
    while not feed.has_ended:
        taken = feed.take(PAUSE_SECONDS)
        if not taken:
            yield None
            taken = feed.take()
        yield from taken


def _chunks(pieces: Iterator[Piece | None]) -> Iterator[tuple[list[Piece], bool]]:
    """Runs of pieces, and whether the input pauses or ends after each."""
    chunk: list[Piece] = []
    size = 0
    for piece in pieces:
        if piece is not None:
            chunk.append(piece)
            size += weight(piece)
        if piece is None or size >= CHUNK_BYTES:
            yield chunk, piece is None
            chunk, size = [], 0
    yield chunk, True


def _start_worker(job: Job[Any]) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process; the parent ends the others
    threadpool_limits(1)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A parent that is killed cannot end its workers, and they would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _answer_chunk(chunk: list[Piece]) -> list[Any]:
    return list(_job.answer_pieces(chunk))
