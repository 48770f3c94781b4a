from pathlib import Path

import numpy  # noqa: F401  # threads can be limited only in libraries that are loaded
import pytest
from hypothesis import settings
from threadpoolctl import threadpool_limits

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session", autouse=True)
def one_thread():
    """As the command's entry and its workers have it. The last digits of a matrix product depend on that."""
    with threadpool_limits(1):
        yield


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("needs real ink and files in ../shared")
    return folder


@pytest.fixture(scope="session")
def examples():
    return ROOT / "data" / "examples"
