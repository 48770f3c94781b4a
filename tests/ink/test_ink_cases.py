"""The small files that once were misread, and others of their kinds."""

import gzip
import json

import pytest

from hwrec import read_ink
from hwrec.ink.reading import Failure, read_source

HELLOS = """canvas-transform.inkml channel-units.inkml default-brush.inkml slight-transparency.inkml tip-switch.inkml
    descendant-css.svg important-none.svg opacity-important.svg rgb-float.svg symbol-viewbox.svg white-on-dark.svg
    nested-opacity.svg whiteout.xopp rnote-marker.xopp sigpad-erased.json highlight.excalidraw"""


@pytest.mark.parametrize("name", HELLOS.split())
def test_each_case_holds_the_same_word(shared, name):
    (plain,), (sample,) = (read_ink(shared / "cases/readers" / each) for each in ("group-truth.inkml", name))
    assert sample.ink.starts.tolist() == plain.ink.starts.tolist()
    assert sample.ink.points == pytest.approx(plain.ink.points, abs=0.01)


def test_the_parse_that_the_first_release_drew_is_its_ink(shared):
    (sample,) = read_ink(shared / "cases/readers/own-parse.svg")
    assert sample.ink.starts.tolist()[-2:] == [187, 188]


def test_a_notebook_of_outlines_is_refused(shared):
    (failure,) = read_source(shared / "notebooks/outlines.svg")
    assert "filled outlines" in failure.message


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.rnote", b"\0"),
        ("a", "RNOTE-\u03a6\u039b\0"),
        ("a.gz", gzip.compress(b'{"version": "0.11.0", "data": {"engine_snapshot": {}}}', mtime=0)),
    ],
)
def test_rnote_is_refused_with_the_export_that_works(refusal, name, content):
    assert "in Rnote, export the document as Xournal++" in refusal(name, content)


def test_azure_points_are_one_text(strokes_in):
    assert strokes_in("a.json", json.dumps({"strokes": [{"id": 0, "points": "1,2.5,3,4"}]})) == [[[1, 2.5], [3, 4]]]


@pytest.mark.parametrize("name", ["a.jsonl", "a.json"])
def test_records_may_end_in_any_line_break(saved, name):
    lines = "".join(f'{{"points": [[{x}, 0]]}}{end}' for x, end in enumerate(["\r", "\r\r", "\r\n", "\r", ""]))
    samples = read_ink(saved(name, lines))
    assert [(sample.id[-1], sample.ink.points[0, 0]) for sample in samples] == list(zip("12456", range(5), strict=True))


def test_one_document_may_have_carriage_returns(strokes_in):
    assert strokes_in("a.json", '{\r"strokes":\r[\r[\r[1,\r2]]\n]}\r') == [[[1, 2]]]


@pytest.mark.parametrize(
    ("attributes", "label"),
    [
        ('Name="F10"', "F10"),
        ('Name="F1010" Number="10"', "F10"),
        ('Name="v10" Number="10"', "v"),
        ('Name="A4~12"', "A4"),
    ],
)
def test_a_gesture_loses_only_its_repeat_number(saved, attributes, label):
    assert read_ink(saved("a.xml", f'<Gesture {attributes}><Point X="1" Y="2"/></Gesture>'))[0].label == label


def test_unipen_keywords_start_in_column_1(strokes_in, refusal):
    assert strokes_in("a.dat", ".COMMENT we use\n  .PEN_DOWN and\n.PEN_DOWN\n1 2\n") == [[[1, -2]]]
    assert "line 2: .PEN_DOWN is indented" in refusal("a.dat", ".COORD X Y\n  .PEN_DOWN\n1 2\n")


def test_unipen_resolutions_may_differ_in_unit(strokes_in):
    assert strokes_in("a.dat", ".X_POINTS_PER_INCH 254\n.Y_POINTS_PER_MM 100\n.PEN_DOWN\n10 100") == [[[10, -10]]]


@pytest.mark.parametrize("note", ["# note", '#Note,"1, 2', "Made by a tablet", "", "# x, y"])
def test_any_number_of_notes_may_come_before_a_table(strokes_in, note):
    text = f"{note}\n" * 500 + "y;x;stroke\n" + "#Later\n" * 3000 + "1;2;0\n3;4;1\n"
    assert strokes_in("a.csv", text) == [[[2, 1]], [[4, 3]]]


def test_a_label_may_start_as_a_comment_does(saved):
    samples = read_ink(saved("a.csv", "label,x,y\n#42,1,2\n# note\nA,3,4\n"))
    assert [sample.label for sample in samples] == ["#42", "A"]


def test_a_slip_in_a_label_does_not_split_its_sample(saved):
    def table(*labels):
        return saved("a.csv", "sample,label,stroke,x,y\n" + "".join(f"7,{label},0,1,2\n" for label in labels))

    assert [(sample.label, len(sample.ink.points)) for sample in read_ink(table("né", "NE\u0301", "NÉ "))] == [
        ("né", 3)
    ]
    assert read_ink(table("cat", "CAT", "CAT"))[0].label == "CAT"
    with_typo = list(read_source(table("CAT", "CAT", "COT")))
    assert [type(item) for item in with_typo] == [Failure] and "row 4: the label changes" in with_typo[0].message


def test_a_footer_is_no_sample(strokes_in):
    assert strokes_in("a.csv", "sample,stroke,x,y\n0,0,1,2\n0,0,3,4\nEnd of export\n") == [[[1, 2], [3, 4]]]


def test_an_empty_xml_file_is_named_so(refusal):
    assert refusal("a.svg", "\n") == ": the file is empty"
