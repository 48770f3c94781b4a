import gzip
import io
import json
import os
import sys

import pytest

from hwrec import read_ink
from hwrec.errors import InkError, OptionError
from hwrec.ink.reading import Failure, find_inputs, read_source

STROKES = [[[0, 0], [4, 0], [8, 1]], [[4, 0], [4, 9]]]
RECORD = json.dumps({"strokes": STROKES})
OBJECTS = [[{"x": x, "y": y, "pressure": 0} for x, y in stroke] for stroke in STROKES]
COLUMNS = [[[0, 4, 8], [0, 0, 1]], [[4, 4], [0, 9], [0, 1]]]
ITEMS = [{"type": "stroke", "id": "same", "X": xs, "Y": ys} for xs, ys, *_ in COLUMNS]
ERASER = {"compositeOperation": "destination-out", "points": OBJECTS[0]}
FREEDRAW = [
    {"type": "freedraw", "x": 1, "y": 2, "points": [[x - 1, y - 2] for x, y in stroke]} for stroke in STROKES
] + [{"type": "freedraw", "isDeleted": True, "points": [[1, 1]]}, {"type": "line", "points": [[1, 1]]}]

SPELLINGS = {
    "native": {"strokes": STROKES},
    "triples": {"strokes": [[[*point, 0.5] for point in stroke] for stroke in STROKES]},
    "bare": STROKES,
    "objects": OBJECTS,
    "capitals": {"Strokes": [[{"X": x, "Y": y} for x, y in stroke] for stroke in STROKES]},
    "list of one record": [{"strokes": STROKES}],
    "signature_pad": [{"points": OBJECTS[0]}, ERASER, *({"points": stroke} for stroke in OBJECTS)],
    "quickdraw": {"drawing": COLUMNS},
    "google": {"requests": [{"ink": COLUMNS}]},
    "myscript": [{"x": xs, "y": ys} for xs, ys, *_ in COLUMNS],
    "pointers": [{"pointers": stroke} for stroke in OBJECTS],
    "jiix": {"type": "Text", "words": [{"items": ITEMS}], "chars": [{"items": ITEMS[1:]}]},
    "excalidraw": {"type": "excalidraw", "elements": FREEDRAW},
}


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_gives_the_same_strokes(strokes_in, spelling, indent):
    assert strokes_in("a.json", json.dumps(SPELLINGS[spelling], indent=indent)) == STROKES


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", "\ufeff" + RECORD),
        ("a.JSONL.gz", gzip.compress(f"\ufeff{RECORD}\r\n\r\n".encode(), mtime=0)),
        ("no-extension", gzip.compress(RECORD.encode(), mtime=0)),
        ("a.jsonl", json.dumps({"strokes": STROKES}, indent=1)),
        ("a.json", f"[\n{RECORD}\n]"),
    ],
)
def test_containers(strokes_in, name, content):
    assert strokes_in(name, content) == STROKES


def test_points_are_a_cloud_but_a_bare_list_has_order(saved):
    points = [[x, 0] for x in range(20)]
    assert read_ink(saved("a.json", json.dumps({"points": points})))[0].ink.is_cloud
    assert not read_ink(saved("b.json", json.dumps(points)))[0].ink.is_cloud


def test_facts_and_options_are_kept(saved):
    record = {"id": 7, "label": "T", "writer": "w", "options": {"expect": "letter"}, "strokes": STROKES}
    (sample,) = read_ink(saved("a.json", json.dumps(record)))
    assert (sample.id, sample.label, sample.writer, sample.options) == ("7", "T", "w", {"expect": "letter"})
    assert sample.y_is_known


@pytest.mark.parametrize("name", ["a.jsonl", "a.json", "a"])
@pytest.mark.parametrize("bad", ['{"strokes": [[[1, 2],', "oops", '{"strokes": [[[NaN, 1]]]}'])
def test_a_bad_record_stands_in_its_place(saved, name, bad):
    path = saved(name, f"{bad}\n{RECORD}\n\n{bad}\n{RECORD}")
    items = list(read_source(path))
    assert [isinstance(item, Failure) for item in items] == [True, False, True, False]
    assert [item.id for item in items] == [f"{path}:{line}" for line in (1, 2, 4, 5)]
    assert items[2].message.startswith(f"{path}, line 4, ")
    with pytest.raises(InkError, match="line 1"):
        read_ink(path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{\n"strokes": [[[1, 2]],]\n}', "line 2, column"),
        ('{"strokes": [[[1, 2]', "ends too early"),
        ('{"lines": []}', 'expected a list under "strokes" or "points", found "lines"'),
        ('{"strokes": [], "options": {"expect": "poem"}}', "choose from text, word, letter"),
        ('{"strokes": [], "options": {"form": "a"}}', 'no option "form"'),
        ('{"strokes": [], "options": {"alphabet": 3}}', "must be text"),
        ('{"drawing": [[[1, 2], [1]]]}', "stroke 1: 2 values of x but 1 of y"),
        ("[[[1, 2, 3, 4], [1, 2, 3, 4]], [[1, 2], [1, 2]]]", "--from quickdraw"),
        ('{"type": "Text", "words": [{"label": "HI"}]}', "export.jiix.strokes"),
        ('{"points": [[3, 0]], "grid": [3, 3]}', "outside the grid"),
        (RECORD.encode("utf-16"), "UTF-8"),
        (gzip.compress(RECORD.encode(), mtime=0)[:-9], "damaged gzip"),
        ("", "empty"),
    ],
)
def test_refusals_name_the_cause(refusal, content, message):
    assert message in refusal("a.json", content)


def test_from_settles_a_bare_drawing(strokes_in):
    assert strokes_in("a.json", json.dumps(COLUMNS), "quickdraw") == STROKES


def test_excalidraw_turns_points_about_their_centre(strokes_in):
    element = {"type": "freedraw", "x": 10, "y": 0, "angle": 1.5707963267948966, "points": [[0, 0], [4, 0]]}
    ((top, bottom),) = strokes_in("a.excalidraw", json.dumps({"elements": [element]}))
    assert top + bottom == pytest.approx([12, -2, 12, 2])


def test_laplaces_table(saved):
    ink = read_ink(saved("a.json", '{"table": " AB C "}'))[0].ink
    assert (ink.points.tolist(), ink.symbols, ink.grid) == ([[1, 0], [2, 0], [4, 0]], "ABC", (6, 1))


@pytest.mark.parametrize("first", [RECORD, "{broken}"])
def test_standard_input_is_answered_before_its_next_line(monkeypatch, first):
    reading, writing = os.pipe()
    os.set_blocking(reading, False)  # so that reading ahead fails the test and does not hang it
    with open(reading) as stdin, open(writing, "wb", buffering=0) as pipe:
        monkeypatch.setattr(sys, "stdin", stdin)
        items = read_source("-")
        for number, line in enumerate([first, RECORD, RECORD], 1):
            pipe.write(line.encode() + b"\n")
            assert next(items).id == f"<stdin>:{number}"


@pytest.mark.parametrize("text", [json.dumps(STROKES, indent=1), "0 0\n4 0\n8 1\n\n4 0\n4 9\n"])
def test_standard_input_takes_documents_too(monkeypatch, text):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert [stroke.tolist() for stroke in read_ink("-")[0].ink.strokes] == STROKES


def test_a_missing_file_and_an_unknown_format(tmp_path):
    with pytest.raises(InkError, match=r"gone\.json: no such file"):
        read_ink(tmp_path / "gone.json")
    with pytest.raises(OptionError, match="inkml"):
        read_ink(tmp_path / "gone.json", "docx")


def test_folders_are_searched_in_order_and_skips_counted(saved, tmp_path):
    kept = [str(saved(name, "")) for name in ("a.json", "b/c.jsonl.gz", "d.SVG")]
    for name in (".hidden.json", ".git/e.json", "b/notes.txt"):
        saved(name, "")
    assert find_inputs([tmp_path, "-", "gone.json"]) == ([*kept, "-", "gone.json"], 3)
