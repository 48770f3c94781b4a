import gzip
import json
import time

import pytest
from writing import FONT, LEADING, write

from hwrec import HwrecError, read_ink
from hwrec.batch.engine import Engine
from hwrec.pad.pad import Pad
from hwrec.pad.samples import SampleFile

SHAPES = {**FONT, "△": [[(0, 1), (0.5, 0), (1, 1), (0, 1)]]}


@pytest.fixture
def pad(pad_engine, tmp_path):
    pad = Pad(pad_engine, SampleFile(tmp_path / "mine.jsonl"))
    yield pad
    pad.stop_training()


def outcome_of(pad):
    while (training := pad.settings()["training"])["state"] == "running":
        time.sleep(0.01)
    return training


@pytest.mark.parametrize(
    ("strokes", "label", "reason"),
    [
        (write("CAT"), "ELEPHANT", 'cannot be matched to "ELEPHANT"|clearly reads "CAT"'),
        (write("WORLD"), "HELLO", 'clearly reads "WORLD"'),
        ([[[5, 5]]], "A", "only taps"),
        ([], "A", "needs both"),
    ],
)
def test_a_sample_that_training_could_not_use_is_refused(pad, strokes, label, reason):
    with pytest.raises(HwrecError, match=reason):
        pad.keep(strokes, label)
    assert not pad.samples.path.exists()


def test_letters_that_overlap_are_kept_if_training_can_divide_them(pad):
    assert "note" not in pad.keep(write("HAT", gap=-0.05), "HAT")
    word = write("H△T", gap=-0.05, font=SHAPES)
    with pytest.raises(HwrecError, match="by itself too"):
        pad.keep(word, "H△T")
    assert 'teaches "△"' in pad.keep(write("△", font=SHAPES), "△")["note"]
    assert pad.keep(word, "H△T") == {"label": "H△T", "count": 3}


def test_a_label_that_may_be_a_slip_is_pointed_out(pad):
    assert 'read as "HELLO"' in pad.keep(write("HELLO"), "HALLO")["note"]


def test_several_lines_and_names_are_kept(pad):
    assert "note" not in pad.keep(write("CAT\nDOG"), "CAT DOG")
    assert '"triangle" as one symbol' in pad.keep(write("△", font=SHAPES), "triangle")["note"]
    assert '"hi" as one symbol' in pad.keep(write("HI"), "hi", is_one_symbol=True)["note"]
    assert [sample.options for sample in read_ink(pad.samples.path)] == [{}, {}, {"expect": "letter"}]


def test_removing_a_sample_sets_it_aside_and_touches_no_other_line(pad):
    path, own = pad.samples.path, b'{"label":"A", "strokes":[[[0,0],[1,1]]], "mine": 1}\r\n\n{broken\n'
    path.write_bytes(own)
    path.chmod(0o600)
    pad.keep(write("CAT"), "CAT")
    newest = pad.list_samples(5)["newest"]
    assert [sample["label"] for sample in newest] == ["CAT", None, "A"]
    path.write_bytes(b"\n" + path.read_bytes())  # edited meanwhile

    moved_to = pad.remove_sample(newest[0]["key"])["moved_to"]
    with pytest.raises(HwrecError, match="no longer"):
        pad.remove_sample(newest[0]["key"])
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"\n" + own, 0o600)
    assert [sample.label for sample in read_ink(moved_to)] == ["CAT"]


def test_each_training_makes_a_new_folder(pad, end_training, tmp_path):
    (tmp_path / "mine-grammar-1").mkdir()
    pad.keep(write("CAT"), "CAT")
    for number, grammar in ((2, "digits"), (3, "capitals")):
        pad.train()
        with pytest.raises(HwrecError, match="under way"):
            pad.train()
        end_training(grammar)
        assert outcome_of(pad)["state"] == "done"
        assert pad.settings()["grammar"] == str(tmp_path / f"mine-grammar-{number}")
        assert ("7" in pad.engine.recognizer.symbols) == (grammar == "digits")
    assert len(pad.settings()["grammars"]) == 3
    with pytest.raises(HwrecError, match="neither"):
        pad.use_grammar("digits")


def test_training_that_fails_or_is_stopped_changes_nothing(pad, pad_engine, end_training):
    pad.keep(write("CAT"), "CAT")
    pad.train()
    assert pad.stop_training()["training"]["state"] == "stopped"
    pad.train()
    end_training(failure="no room")
    training = outcome_of(pad)
    assert (training["state"], training["lines"]) == ("failed", ["learning rules", "no room"])
    assert (pad.engine, len(pad.samples)) == (pad_engine, 1)


def test_the_real_command_gets_the_samples(pad):
    pad.samples.path.write_text('{"strokes": [[[0, 0], [1, 1]]]}\n')
    pad.train()
    assert "no labelled strokes" in outcome_of(pad)["lines"][-1]


def test_an_alternative_has_a_tree_only_if_that_spells_it(pad):
    strokes = write("A90")
    held = pad.recognize_as(strokes, "A9O")
    assert ([letter["label"] for letter in held["letters"]], '"A9O"' in held["comparison"]) == (list("A9O"), True)
    with pytest.raises(HwrecError, match="is ruled out"):
        pad.recognize_as(strokes, "W" * 30)


def test_opens_any_sample_of_a_file_upright(pad):
    records = gzip.compress(f"{{broken\n{json.dumps({'strokes': write('CAT'), 'label': 'CAT'})}\n".encode())
    assert pad.open_file("two.jsonl.gz", records, 1)["fault"].startswith("two.jsonl.gz")
    assert pad.open_file("two.jsonl.gz", records, 2)["label"] == "CAT"
    rows = [f"{number},{x},{-y}" for number, stroke in enumerate(write("TABLE")) for x, y in stroke]
    opened = pad.open_file("up.csv", "\n".join(["stroke,x,y", *rows]).encode(), 1)
    assert pad.recognize(opened["strokes"])["text"] == "TABLE"


def test_an_upload_reads_nothing_from_the_disk(pad, examples):
    with pytest.raises(HwrecError, match="holds no ink"):
        pad.open_file(str(examples / "hello.json"), b"", 1)


def test_a_glance_gives_the_text_that_is_then_explained(pad):
    for text in ("CAT", "DOG"):
        assert pad.glance(write(text))["text"] == pad.recognize(write(text))["text"] == text


@pytest.mark.parametrize(
    ("more", "origin", "text"),
    [("DOG", (700, 0), "THE CAT DOG\nSAT ON"), ("IT", (0, 200 * LEADING), "THE CAT\nSAT ON\nIT")],
)
def test_a_glance_reads_only_the_line_that_has_grown(pad, monkeypatch, more, origin, text):
    page = write("THE CAT\nSAT ON")
    pad.recognize(page)
    with monkeypatch.context() as patch:
        patch.delattr(Engine, "read")  # which reads the whole page
        assert pad.glance(page + write(more, origin=origin))["text"] == text
    assert pad.glance(write("HAT"))["text"] == "HAT"
