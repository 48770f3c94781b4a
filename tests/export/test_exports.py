import csv
import io
import json
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from made_results import TEXT_FORMATS, exported, made

from hwrec import read_ink
from hwrec.ink.build import ink_from_points, ink_from_strokes
from hwrec.ink.sample import Failure, Sample
from hwrec.reading.result import BLANK, Explanation, Result, Verdict

FAILURE = Failure("bad.jsonl:2", "bad.jsonl", "bad.jsonl, line 2: broken JSON")
INKML = {"": "http://www.w3.org/2003/InkML"}
SVG = {"": "http://www.w3.org/2000/svg"}


def unread(ink):
    points = [(0, 0, len(ink.points) - 1)] if len(ink.points) else []
    return Sample(ink, "unread"), Result("", BLANK, lambda: Explanation([], [], points, [], 0.0), list)


def note(group, name):
    return group.findtext(f"annotation[@type='{name}']", namespaces=INKML)


def test_text_of_one_sample_is_bare():
    assert exported("text", made("HI\nTHERE")) == "HI\nTHERE\n"


def test_text_of_several_names_the_sample_on_every_line():
    items = made("HI\nYOU", "a"), FAILURE, unread(ink_from_strokes([]))
    assert exported("text", *items) == "a\tHI\na\tYOU\nunread\t\n"


def test_plain_text_builds_no_explanation_and_no_trees():
    sample, _ = made("HI")
    assert exported("text", (sample, Result("HI", Verdict("ok", 1.0), pytest.fail, pytest.fail))) == "HI\n"


def test_text_brackets_doubtful_letters_after_a_word_that_is_left_out():
    item = made("THE OLD CAT", doubtful="AL", struck=["OLD"], left_out=("OLD",))
    assert exported("text", item, min_confidence=0.95) == "THE C[A]T\n"


def test_text_lists_other_readings_when_asked():
    assert exported("text", made("HI"), top=2) == "HI\nOTHER\t+3.2 bits\n"


def test_json_bits_add_up():
    record = json.loads(exported("json", made("HI")))
    letter = record["objects"][0]
    assert (letter["energy"], letter["bits_saved"], record["bits_saved"], record["bits"]) == (3.5, 20.5, 41, 459)


def test_json_lists_points_only_where_the_tree_stops_and_no_outlines():
    [corner] = json.loads(exported("json", made("H")))["objects"][0]["children"]
    assert corner["binding"] == {"angle": 90, "at": [1, 2]}
    assert not {"points", "outline"} & corner.keys()
    assert [line["points"] for line in corner["children"]] == [[[0, 0, 1]], [[0, 2, 3]]]


def test_json_and_json_lines_hold_an_error_record_in_its_place():
    items = made("A"), FAILURE, made("B")
    records = [json.loads(line) for line in exported("jsonl", *items).splitlines()]
    assert records == json.loads(exported("json", *items))
    assert [record["status"] for record in records] == ["ok", "error", "ok"]
    assert records[1]["error"] == FAILURE.message


def test_csv_has_a_row_for_each_sample_and_no_formula():
    rows = list(csv.reader(io.StringIO(exported("csv", made("=1+1", "@id"), made("A,\nB"), FAILURE))))
    assert rows == [
        ["id", "text", "confidence", "status"],
        ["'@id", "'=1+1", "0.7500", "ok"],
        ["sample", "A,\nB", "0.7500", "ok"],
        ["bad.jsonl:2", "", "0.0000", "error"],
    ]


def test_tree_shows_rules_and_bits_and_obeys_no_markup():
    lines = exported("tree", made("H", id="[bold]\x1b[2J")).splitlines()
    assert lines[0].startswith(r"[bold]\x1b[2J  H  ok")
    assert lines[1] == "├── H  H/corner  +3.5 bits  (label -4.0, layout +7.5)  saves 20.5"
    assert lines[3].endswith("line  line/run  +10.0 bits  0:0-1")
    assert "unexplained  1:0" in lines[5]


def test_svg_colours_neighbours_apart_and_draws_curves_and_junctions():
    root = ElementTree.fromstring(exported("svg", made("A<B&C")))
    letters = root.findall(".//g[@class='letter']", SVG)
    assert [letter.findtext("text", namespaces=SVG) for letter in letters] == list("A<B&C")
    assert len({letter.find("path[@stroke]", SVG).get("stroke") for letter in letters}) == 5
    fitted = root.find(".//g[@class='fitted']", SVG)
    assert (len(fitted.findall("path", SVG)), len(fitted.findall("circle", SVG))) == (10, 5)


def test_svg_draws_ink_whose_y_grows_upward_upright():
    def height_of_corner(y_is_up):
        return float(
            ElementTree.fromstring(exported("svg", made("L"), y_is_up=y_is_up)).find(".//circle", SVG).get("cy")
        )

    assert height_of_corner(y_is_up=True) < height_of_corner(y_is_up=False)


def test_svg_stacks_several_samples_without_overlap():
    root = ElementTree.fromstring(exported("svg", made("A"), FAILURE, made("B")))
    first, second = ({name: int(svg.get(name)) for name in ("y", "height")} for svg in root.findall("svg", SVG))
    assert first["y"] + first["height"] <= second["y"] == int(root.get("height")) - second["height"]


def test_inkml_nests_lines_words_and_letters_over_the_traces():
    root = ElementTree.fromstring(exported("inkml", made("X"), made("A< &B\nC", struck=["C"])))
    sample = root.findall("traceGroup", INKML)[1]
    first, second, unexplained = sample.findall("traceGroup", INKML)
    assert [note(word, "text") for word in first.findall("traceGroup", INKML)] == ["A<", "&B"]
    assert note(second.find("traceGroup", INKML), "struck") == "true"
    assert note(unexplained, "kind") == "unexplained"
    view = second.find("traceGroup/traceGroup/traceView", INKML)
    assert view.attrib == {"traceDataRef": "#s1t4", "from": "1", "to": "4"}
    ids = [f"#{id}" for trace in root.iterfind(".//trace", INKML) for id in trace.attrib.values()]
    assert sorted(ids) == sorted(view.get("traceDataRef") for view in root.iterfind(".//traceView", INKML))


def test_inkml_reads_back_as_the_same_ink_with_no_label(tmp_path):
    items = made("HI"), unread(ink_from_points([[0.5, 1], [2, 3]]))
    (tmp_path / "out.inkml").write_text(exported("inkml", *items))
    for (sample, _), again in zip(items, read_ink(tmp_path / "out.inkml"), strict=True):
        assert (again.id, again.label, again.ink.is_cloud) == (sample.id, None, sample.ink.is_cloud)
        assert np.array_equal(again.ink.points, sample.ink.points)


@pytest.mark.parametrize("format", TEXT_FORMATS)
@pytest.mark.parametrize("strokes", [[], [[[3, 4]]], [[[3, 4], [3, 4]], []]])
def test_every_format_takes_ink_with_no_extent(format, strokes):
    document = exported(format, unread(ink_from_strokes(strokes)))
    assert document.endswith("\n")
    assert "nan" not in document


@given(st.text(min_size=1, max_size=12))
def test_any_id_and_label_stay_text(anything):
    items = [made("".join(anything.split()) or "A", id=anything)] * 2
    assert len(ElementTree.fromstring(exported("svg", *items)).findall("svg", SVG)) == 2
    assert len(ElementTree.fromstring(exported("inkml", *items)).findall("traceGroup", INKML)) == 2
    assert json.loads(exported("json", *items))[1]["id"] == anything
    assert [line.count("\t") for line in exported("text", *items).splitlines()] == [1, 1]
    assert "\x1b" not in exported("tree", *items)
