import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from commands import line, started

STATUS = {signal.SIGINT: 130, signal.SIGTERM: -signal.SIGTERM, signal.SIGHUP: -signal.SIGHUP}
PRELUDE = "import os, signal, sys\nfrom hwrec.system.stopping import stop_at_signals\n"


def python(program):
    """Returns once every process that shares its output has ended, workers too."""
    Path("program.py").write_text(PRELUDE + program)
    done = subprocess.run(
        [sys.executable, "program.py"], capture_output=True, text=True, start_new_session=True, timeout=60
    )
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(("number", "jobs"), [(signal.SIGINT, 1), (signal.SIGTERM, 2), (signal.SIGHUP, 1)])
def test_a_stopped_batch_leaves_the_old_file_and_no_worker(number, jobs):
    Path("out.csv").write_text("old")
    with started("recognize", "--jobs", jobs, "-o", "out.csv") as process:
        print(line("CAT") * 2 + "bad\n", end="", file=process.stdin, flush=True)
        assert any("line 3" in message for message in process.stderr)
        assert len(os.listdir()) == 2
        process.send_signal(number)
        assert (process.wait(timeout=30), process.stderr.read()) == (STATUS[number], "")
    assert (os.listdir(), Path("out.csv").read_text()) == (["out.csv"], "old")


def test_ctrl_c_is_handled_before_the_first_slow_import():
    program = """
sys.addaudithook(lambda event, details: event == "import" and details[0] == "click" and signal.raise_signal(2))
from hwrec.cli.main import run
run()
"""
    assert python(program) == (130, "", "")


def test_ctrl_c_ends_it_even_where_exceptions_are_swallowed():
    program = """
import ctypes
stop_at_signals()
ctypes.CFUNCTYPE(None)(lambda: signal.raise_signal(signal.SIGINT))()  # as when LLVM calls back into Numba
print("carried on")
"""
    assert python(program) == (130, "", "")


def test_a_signal_that_was_ignored_stays_so():
    program = "signal.signal(signal.SIGHUP, signal.SIG_IGN)\nstop_at_signals()\nsignal.raise_signal(signal.SIGHUP)"
    assert python(program) == (0, "", "")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_folder_and_a_worker_that_is_still_starting_go_quietly(number):
    program = f"""
from pathlib import Path
from hwrec.system.drafts import drafting
from hwrec.system.processes import worker_pool
if __name__ == "__main__":
    stop_at_signals()
    with drafting(Path("model")) as draft, worker_pool(1, "spawn") as pool:
        (draft / "part").mkdir(parents=True)
        pool.submit(signal.pause).result()
else:
    signal.raise_signal(signal.SIGINT)  # the worker's share of a Ctrl-C
    os.kill(os.getppid(), {number:d})
"""
    assert python(program) == (STATUS[number], "", "")
    assert os.listdir() == ["program.py"]
