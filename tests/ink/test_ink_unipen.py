import pytest

from hwrec import read_ink
from hwrec.errors import InkError

NESTED = """.VERSION 1.0
.HIERARCHY WORD CHARACTER
.COORD T Y X
.WRITER_ID ada
.SEGMENT CHARACTER 0:1-0:2 OK "I"
.SEGMENT CHARACTER 0:0,2 ? "\\""
.SEGMENT WORD 0-2 OK "IT"
.PEN_DOWN
0 1 10
0 2 20
0 3 30
.PEN_UP
.PEN_UP
0 9 99
.PEN_DOWN
0 4 40
.START_SET
.WRITER_ID bob
.SEGMENT WORD 0 OK "A"
.PEN_DOWN
0 5 50
"""


def summary(samples):
    return [(each.label, each.writer, [stroke[:, 0].tolist() for stroke in each.ink.strokes]) for each in samples]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_the_outermost_level_is_read_once(saved, newline):
    samples = read_ink(saved("a.dat", NESTED.replace("\n", newline)))
    assert summary(samples) == [("IT", "ada", [[10, 20, 30], [40]]), ("A", "bob", [[50]])]
    assert samples[1].ink.points.tolist() == [[50, -5]] and samples[1].y_is_known


def test_level_picks_parts_of_components(saved):
    path = saved("a.dat", NESTED)
    assert summary(read_ink(path, level="character")) == [("I", "ada", [[20, 30]]), ('"', "ada", [[10], [40]])]
    with pytest.raises(InkError, match="--level can be CHARACTER, WORD"):
        read_ink(path, level="PAGE")


def test_a_segment_without_a_range_runs_to_the_next(saved):
    text = '.SEGMENT WORD ? ? "A"\n.PEN_DOWN\n1 1\n.SEGMENT WORD ? ? "B"\n.PEN_DOWN\n2 2\n.PEN_DOWN\n3 3\n'
    assert summary(read_ink(saved("a.dat", text))) == [("A", None, [[1]]), ("B", None, [[2], [3]])]


def test_includes_nest_under_the_data_sets_include_folder(saved):
    saved("set/include/abc/head.doc", ".COORD Y X\n.INCLUDE abc/data/ink.dat\n")
    saved("set/include/abc/data/ink.dat", ".PEN_DOWN\n1 2\n")
    path = saved("set/data/1a/abc/a.dat", '.INCLUDE abc/head.doc\n.SEGMENT WORD 0 ? "A"\n')
    assert summary(read_ink(path)) == [("A", None, [[2]])]


def test_an_include_stays_inside_its_data_set(saved, refusal, tmp_path):
    outside = saved("outside.dat", ".PEN_DOWN\n1 2\n")
    (tmp_path / "set").mkdir()
    (tmp_path / "set/link.dat").symlink_to(outside)
    for name in ("../outside.dat", outside, "link.dat"):
        assert "leads outside the data set" in refusal("set/a.dat", f".INCLUDE {name}\n")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (".INCLUDE a.dat\n", "includes itself"),
        (".INCLUDE gone.dat\n", 'line 1: .INCLUDE "gone.dat" is neither'),
        ('.PEN_DOWN\n1 2\n.SEGMENT WORD 0-1 ? "A"\n', "line 3: the segment covers 0-1"),
        (".COORD X Y\n.PEN_DOWN\n1 two\n", 'line 2: a coordinate is "two"'),
    ],
)
def test_refusals_name_the_line(refusal, content, message):
    assert message in refusal("a.dat", content)
