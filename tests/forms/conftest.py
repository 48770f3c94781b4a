import pytest

from hwrec import Recognizer


@pytest.fixture(scope="session")
def recognizer():
    return Recognizer()


@pytest.fixture
def form(tmp_path):
    """Saves a form whose fields are these lines."""

    def save(*lines):
        path = tmp_path / "form.yaml"
        path.write_text("fields:\n" + "".join(f"  {line}\n" for line in lines), "utf-8")
        return path

    return save
