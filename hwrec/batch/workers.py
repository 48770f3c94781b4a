"""Shares the pieces of a job among worker processes."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from functools import partial
from typing import Any

from hwrec.batch.feed import Feed, is_live
from hwrec.batch.job import CHUNK_BYTES, Job, Piece, weight
from hwrec.system.processes import worker_pool

CHUNKS_AHEAD = 4  # for each worker, so that none waits while a slow chunk holds up the output
PIECES_AHEAD = 64  # of a live input
PAUSE_SECONDS = 0.002  # after which a live input is answered as far as it has come

_job: Job[Any]  # in a worker


@contextmanager
def workers(job: Job[Any], processes: int) -> Iterator[Executor]:
    with worker_pool(processes, prepare=partial(_take_job, job)) as pool:
        pool.submit(int)  # forks now, while this is the only thread
        yield pool


def answer_in_workers(job: Job[Any], pool: Executor, processes: int, names: Sequence[str]) -> Iterator[Any]:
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


def _take_job(job: Job[Any]) -> None:
    global _job
    _job = job


def _answer_chunk(chunk: list[Piece]) -> list[Any]:
    return list(_job.answer_pieces(chunk))
