import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hwrec import read_ink
from hwrec.ink.build import ink_from_points, ink_from_strokes
from hwrec.ink.formats import WRITE_FORMATS
from hwrec.ink.sample import Sample
from hwrec.ink.writing import write_samples

numbers = st.integers(-9999, 9999) | st.floats(-1e20, 1e20)
points = st.lists(st.tuples(numbers, numbers), min_size=1, max_size=5)
inks = st.lists(points, max_size=3).map(ink_from_strokes) | points.map(ink_from_points)
texts = st.text("A1 <&\"'=,;#\t\n防", min_size=1, max_size=6) | st.sampled_from(["A<B&C", "=1+1", "x", "1"])
samples = st.builds(Sample, ink=inks, id=texts, label=st.none() | texts, writer=st.none() | texts)


def essence(sample):
    ink = sample.ink
    return sample.id, sample.label, sample.writer, ink.points.tolist(), ink.starts.tolist(), ink.is_cloud


@pytest.fixture(scope="module")
def read_back(tmp_path_factory):
    folder = tmp_path_factory.mktemp("round-trips")

    def write_and_read(written, format):
        text = io.StringIO()
        write_samples(written, format, text)
        path = folder / f"ink.{format}"
        path.write_bytes(text.getvalue().encode())
        return read_ink(path)

    return write_and_read


@pytest.mark.parametrize("format", WRITE_FORMATS)
@given(written=st.lists(samples, min_size=1, max_size=3))
def test_what_is_written_is_read_back_exactly(read_back, format, written):
    assert list(map(essence, read_back(written, format))) == list(map(essence, written))


@pytest.mark.parametrize("format", ["jsonl", "json", "inkml", "svg"])
def test_options_and_empty_strokes_are_kept(read_back, format):
    sample = Sample(ink_from_strokes([[], [[1, 2]]]), "a", options={"expect": "word", "pattern": "<9>"})
    (read,) = read_back([sample], format)
    assert (essence(read), read.options) == (essence(sample), sample.options)


@pytest.mark.parametrize(("name", "content"), [("a.json", '{"table": " AB C "}'), ("a.pbm", "P1 3 2 001 100")])
def test_json_keeps_grids_and_symbols(read_back, saved, name, content):
    (sample,) = read_ink(saved(name, content))
    for read in read_back([sample, sample], "json"):
        assert (essence(read), read.ink.grid, read.ink.symbols) == (
            essence(sample),
            sample.ink.grid,
            sample.ink.symbols,
        )
