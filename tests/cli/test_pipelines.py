import os
import signal
from itertools import count

import pytest
from commands import line, saved, started

from hwrec.batch.engine import Engine
from hwrec.batch.job import Job
from hwrec.batch.runner import running
from hwrec.errors import HwrecError
from hwrec.ink.source import Source
from hwrec.reading.options import Options

with_and_without_workers = pytest.mark.parametrize("jobs", [1, 2])


@with_and_without_workers
def test_a_stream_is_answered_as_it_arrives_and_ctrl_c_ends_it_quietly(jobs):
    with started("recognize", "--jobs", jobs) as process:
        for number, word in enumerate(["THE", "CAT", "HAT"], 1):
            print(line(word), end="", file=process.stdin, flush=True)
            assert process.stdout.readline() == f"<stdin>:{number}\t{word}\n"
        os.killpg(process.pid, signal.SIGINT)
        assert (process.wait(timeout=30), process.stderr.read()) == (130, "")


@with_and_without_workers
def test_a_closed_pipe_ends_it_quietly_while_its_input_is_still_open(jobs):
    with started("recognize", "--jobs", jobs) as process:
        process.stdout.close()
        print(line("CAT"), end="", file=process.stdin, flush=True)
        assert (process.wait(timeout=60), process.stderr.read()) == (141, "")


@with_and_without_workers
def test_a_long_file_is_read_only_a_little_ahead_of_the_answers(jobs, monkeypatch):
    lines_read = count()
    next_line = Source._next_line
    monkeypatch.setattr(Source, "_next_line", lambda source: (next(lines_read), next_line(source))[1])
    with running(Job(id_of, Engine("capitals", Options())), jobs) as run:
        assert next(run([str(saved("long.jsonl", line("CAT") * 2000))])) == "long.jsonl:1"
    assert next(lines_read) < 500


def test_a_worker_that_dies_is_an_error_not_a_hang():
    job = Job(die, Engine("capitals", Options()))
    with pytest.raises(HwrecError, match="worker process died"), running(job, 2) as run:
        list(run([str(saved("one.json", line("A")))]))


def id_of(sample, y_is_up):
    return sample.id


def die(sample, y_is_up):
    os._exit(1)
