import sys
from contextlib import ExitStack
from threading import Thread

import pytest

from hwrec.batch.engine import Engine
from hwrec.pad import training
from hwrec.pad.pad import Pad
from hwrec.pad.samples import SampleFile
from hwrec.pad.server import PadServer
from hwrec.reading.options import DEFAULT_GRAMMAR, Options

# Stands in for `hwrec train`, which takes many seconds. It waits for the test to hand it a grammar, or a last word.
TRAINER = """
import os, pathlib, sys, time
*_, output, _, samples = sys.argv
print("hwrec: learning rules", flush=True)
outcome = pathlib.Path(samples).with_name("outcome")
while not outcome.exists():
    time.sleep(0.01)
if outcome.is_file():
    sys.exit(outcome.read_text())
os.rename(outcome, output.removeprefix("--output="))
"""


@pytest.fixture(scope="session")
def pad_engine():
    return Engine(DEFAULT_GRAMMAR, Options(top=4))


@pytest.fixture
def serve(pad_engine, tmp_path):
    """Starts a pad on loopback, until the test ends."""

    def start(port=0, host=None, engine=pad_engine):
        pad = Pad(engine, SampleFile(tmp_path / "mine.jsonl", "ann"))
        server = stack.enter_context(PadServer(pad, port, host))
        Thread(target=server.serve_forever, args=(0.01,)).start()
        stack.callback(server.shutdown)
        return server

    with ExitStack() as stack:
        yield start


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def end_training(monkeypatch, tmp_path):
    """Ends the stand-in's run with a grammar that includes a shipped one, or else with a failure."""
    monkeypatch.setattr(training, "HWREC", [sys.executable, "-c", TRAINER])

    def end(grammar=None, failure=None):
        draft = tmp_path / "draft"
        if grammar:
            draft.mkdir()
            (draft / "grammar.yaml").write_text(f"include: [{grammar}]\n")
        else:
            draft.write_text(f"hwrec: {failure}")
        draft.rename(tmp_path / "outcome")

    return end
