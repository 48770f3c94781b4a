from threading import Thread

import pytest

from hwrec.batch.engine import Engine
from hwrec.pad.pad import Pad
from hwrec.pad.server import PadServer
from hwrec.reading.options import DEFAULT_GRAMMAR, Options


@pytest.fixture(scope="session")
def pad_engine():
    return Engine(DEFAULT_GRAMMAR, Options(top=4))


@pytest.fixture
def server(pad_engine, tmp_path):
    with PadServer(Pad(pad_engine, tmp_path / "mine.jsonl", "ann"), port=0) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()
