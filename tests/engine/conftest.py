import pytest

from hwrec import Recognizer, read_ink


@pytest.fixture(scope="session")
def capitals():
    return Recognizer("capitals")


@pytest.fixture(scope="session")
def alphanumeric():
    return Recognizer("alphanumeric")


@pytest.fixture(scope="session")
def default():
    return Recognizer()


@pytest.fixture
def built_on(tmp_path):
    """A recognizer for the text of a grammar file."""

    def build(text, **options):
        path = tmp_path / "mine.yaml"
        path.write_text(text, "utf-8")
        return Recognizer(path, **options)

    return build


@pytest.fixture(scope="session")
def dev(shared):
    return lambda name: read_ink(shared / "ink" / "dev" / f"{name}.jsonl.gz")
