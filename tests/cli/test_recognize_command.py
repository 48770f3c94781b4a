import gzip
import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from commands import hwrec, line, saved
from writing import write

from hwrec.batch.job import CHUNK_BYTES


def as_csv(path, text, y_sign=1):
    rows = (f"{number},{x},{y_sign * y}\n" for number, stroke in enumerate(write(text)) for x, y in stroke)
    return saved(path, "stroke,x,y\n", *rows)


def test_reads_a_file_and_standard_input(examples):
    hello = examples / "hello.json"
    for done in (hwrec("recognize", hello), hwrec("recognize", input=hello.read_bytes())):
        assert (done.exit_code, done.stdout, done.stderr) == (0, "HELLO\n", "")


def test_empty_ink_gives_empty_text():
    done = hwrec("recognize", input='{"strokes": []}')
    assert (done.exit_code, done.stdout) == (0, "\n")


def test_a_folder_is_read_in_order_and_says_what_it_skips():
    saved("ink/b/deep.json", line("THE"))
    saved("ink/notes.docx")
    saved("ink/.hidden.json")
    saved("ink/a.jsonl.gz").write_bytes(gzip.compress((line("CAT", id="first") + line("HAT")).encode()))
    done = hwrec("recognize", "ink")
    assert done.stdout == "first\tCAT\nink/a.jsonl.gz:2\tHAT\nink/b/deep.json\tTHE\n"
    assert (done.exit_code, "skipped 2 files" in done.stderr) == (0, True)


def test_bad_records_and_files_are_reported_and_the_rest_is_read():
    saved("batch.jsonl", line("CAT"), "{broken\n", '{"strokes": [[[0, NaN]]]}\n', line("HAT"))
    done = hwrec("recognize", "missing.json", "batch.jsonl", "--format", "jsonl")
    records = [json.loads(text) for text in done.stdout.splitlines()]
    assert [record["text"] or record["status"] for record in records] == ["error", "CAT", "error", "error", "HAT"]
    assert done.stderr.splitlines() == [f"hwrec: {record['error']}" for record in records if "error" in record]
    assert "batch.jsonl, line 2" in done.stderr
    assert done.exit_code == 1


def test_a_record_sets_its_own_options_and_a_bad_one_fails_alone():
    records = [line("O", id=name, options={"alphabet": name}) for name in ("O", "0", "§")]
    done = hwrec("recognize", "--expect", "letter", input="".join(records))
    assert (done.exit_code, done.stdout) == (1, "O\tO\n0\t0\n")
    assert done.stderr.startswith("hwrec: <stdin>, §: ")


def test_json_accounts_for_every_point_and_every_bit(examples):
    record = json.loads(hwrec("recognize", examples / "hello.json", "--format", "json").stdout)
    strokes = json.loads((examples / "hello.json").read_text())["strokes"]
    ranges = [*record["unexplained"], *(run for letter in record["letters"] for run in letter["points"])]
    covered = sorted((stroke, point) for stroke, first, last in ranges for point in range(first, last + 1))
    assert covered == [(number, point) for number, stroke in enumerate(strokes) for point in range(len(stroke))]
    assert record["bits_saved"] == pytest.approx(sum(node["bits_saved"] for node in record["objects"]))


def test_a_lattice_system_with_no_words_exports_its_objects(examples):
    words = "recognize", examples / "loop.pbm", "--grammar", "binary-image"
    labels = hwrec(*words).stdout.split()
    assert hwrec(*words, "--min-confidence", 1).stdout.replace("[", "").replace("]", "").split() == labels
    assert hwrec(*words, "--format", "inkml").stdout.count(">letter<") == len(labels) > 0


def test_top_adds_other_readings(examples):
    best, *others = hwrec("recognize", examples / "hello.json", "--top", 3).stdout.splitlines()
    assert best == "HELLO"
    assert 1 <= len(others) <= 2
    assert all(other.endswith(" bits") for other in others)


def test_a_struck_word_is_left_out_and_that_is_said():
    strokes = write("THE HOT CAT")
    left, right = (np.concatenate(write(text))[:, 0].max() for text in ("THE", "THE HOT"))
    strike = [[x, 42 + x / 100] for x in np.linspace(left + 85, right + 25, 50)]
    done = hwrec("recognize", input=json.dumps({"strokes": [*strokes, strike]}))
    assert done.stdout == "THE CAT\n"
    assert "struck through: HOT" in done.stderr


def test_output_takes_its_format_from_its_extension_or_fills_a_folder():
    inputs = saved("a.json", line("CAT")), saved("b.jsonl", line("THE", id="1"), line("HAT", id="2"))
    assert hwrec("recognize", "a.json", "-o", "a.svg").stdout == ""
    assert ElementTree.parse("a.svg").findtext("{*}title") == "CAT"
    hwrec("recognize", *inputs, "-o", "texts/")
    written = {path.name: path.read_text() for path in Path("texts").iterdir()}
    assert written == {"a.txt": "CAT\n", "b.txt": "1\tTHE\n2\tHAT\n"}


def test_output_spares_inputs_and_earlier_results():
    ink, earlier = saved("a.json", line("CAT")), saved("out.txt", "earlier")
    assert hwrec("recognize", ink, "-o", ink).exit_code == 2
    assert hwrec("recognize", ink, "--lexicon", earlier, "-o", earlier).exit_code == 2
    assert hwrec("recognize", "missing.json", "-o", earlier).exit_code == 1
    assert (ink.read_text(), earlier.read_text()) == (line("CAT"), "earlier")


def test_output_into_a_missing_folder_is_one_line():
    done = hwrec("recognize", saved("a.json", line("CAT")), "-o", "nowhere/out.txt")
    assert (done.exit_code, done.stderr) == (
        1,
        "hwrec: nowhere/out.txt: cannot write there: No such file or directory\n",
    )


def test_upward_csv_is_flipped_with_a_notice_and_keeps_its_own_units():
    done = hwrec("recognize", as_csv("up.csv", "THE CAT", y_sign=-1), "--format", "json")
    record = json.loads(done.stdout)
    assert record["text"] == "THE CAT"
    assert "up.csv: read with y growing upward" in done.stderr
    for box in (record["letters"][0]["box"], record["words"][0]["box"], record["objects"][0]["box"]):
        assert (box[1], box[3]) == pytest.approx((-100, 0), abs=10)


@pytest.mark.parametrize("text", ["M", "W", "MOM", "WOW", "THE CAT"])
def test_downward_csv_is_left_alone(text):
    done = hwrec("recognize", as_csv("down.csv", text))
    assert (done.stdout, done.stderr) == (f"{text}\n", "")


def test_only_an_outright_option_flips_json_or_keeps_csv():
    flipped = json.dumps({"strokes": [[[x, -y] for x, y in stroke] for stroke in write("THE CAT")]})
    assert hwrec("recognize", "--y-axis", "up", input=flipped).stdout == "THE CAT\n"
    assert hwrec("recognize", input=flipped).stdout != "THE CAT\n"
    assert hwrec("recognize", as_csv("up.csv", "THE CAT", y_sign=-1), "--y-axis", "down").stdout != "THE CAT\n"


def test_a_real_tablet_file_reads_with_no_options(shared):
    assert hwrec("recognize", shared / "formats/tablet_csv/the_car_is_red.csv").stdout == "THE CAR IS RED\n"


@pytest.mark.parametrize("format", ["text", "jsonl", "inkml"])
def test_jobs_change_nothing_in_the_output(format):
    words = [line(word, filler="." * (CHUNK_BYTES // 3)) for word in ("AT", "A", "IT", "L")]
    Path("cut.jsonl.gz").write_bytes(gzip.compress("".join(words).encode(), compresslevel=0)[:-100])
    inputs = [
        saved("many.jsonl", *words, "{broken\n", *words),
        "missing.json",
        "cut.jsonl.gz",
        saved("small.json", line("A")),
        as_csv("up.csv", "THE CAT", y_sign=-1),
        saved("list.json", "[", ",".join(words), "]"),
    ]
    alone, shared = (hwrec("recognize", *inputs, "--format", format, "--jobs", jobs) for jobs in (1, 2))
    assert (shared.exit_code, shared.stdout, shared.stderr) == (1, alone.stdout, alone.stderr)


def test_letters_read_together_keep_their_order_and_their_own_options(tmp_path):
    records = [{"id": str(k), "strokes": write(letter, seed=k)} for k, letter in enumerate("ABCDEFGHJKLMN" * 12)]
    records[3] |= {"strokes": write("HI"), "options": {"expect": "word"}}
    records[5] |= {"strokes": []}
    path = tmp_path / "letters.jsonl"
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    texts = ["A", "B", "C", "HI", "E", "", *"GHJKLMN", *"ABCDEFGHJKLMN" * 11]
    assert hwrec("recognize", path, "--expect", "letter").stdout.splitlines() == [
        f"{k}\t{t}" for k, t in enumerate(texts)
    ]
