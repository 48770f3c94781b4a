import pytest

from hwrec import read_ink
from hwrec.ink.reading import Failure, read_source


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def strokes_in(saved):
    """The strokes, as lists, of the only sample in a file."""

    def read(name, content, format=None):
        (sample,) = read_ink(saved(name, content), format)
        return [stroke.tolist() for stroke in sample.ink.strokes]

    return read


@pytest.fixture
def refusal(saved):
    """The message for a file that cannot be read, after the file's name."""

    def read(name, content, format=None):
        path = saved(name, content)
        (failure,) = read_source(path, format)
        assert isinstance(failure, Failure)
        assert failure.message.startswith(str(path)) and "\n" not in failure.message
        return failure.message.removeprefix(str(path))

    return read
