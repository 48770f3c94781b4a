"""How each format tells of a status."""

import json

import pytest
from commands import hwrec, line
from writing import write

POINT_LEFT_OUT = line("19.99", id="amount", options={"alphabet": "0123456789"})
FIELDS = line("HOUSE", id="name") + POINT_LEFT_OUT + line("HAWK", id="code", options={"pattern": "9999"})


def records(*words, input):
    return [json.loads(row) for row in hwrec("recognize", "--format", "jsonl", *words, input=input).stdout.splitlines()]


@pytest.mark.parametrize("format", ["text", "csv", "inkml"])
def test_a_format_with_no_reason_leaves_it_to_standard_error(format):
    run = hwrec("recognize", "--format", format, input=FIELDS)
    told = [f"hwrec: {one['id']}: {one['status']}: {one['reason']}" for one in records(input=FIELDS)[1:]]
    assert (run.exit_code, run.stderr.splitlines()) == (0, told)
    assert "was not read" not in run.stdout


def test_text_and_csv_keep_their_shape():
    assert hwrec("recognize", input=FIELDS).stdout == "name\tHOUSE\namount\t1999\ncode\t\n"
    rows = [row.split(",") for row in hwrec("recognize", "--format", "csv", input=FIELDS).stdout.splitlines()]
    assert [status for _, _, _, status in rows] == ["status", "ok", "doubtful", "unreadable"]


@pytest.mark.parametrize("format", ["json", "tree"])
def test_a_format_with_the_reason_says_nothing_more(format):
    run = hwrec("recognize", "--format", format, input=FIELDS)
    assert (run.stderr, "was not read" in run.stdout) == ("", True)


def test_every_record_but_ok_and_blank_has_a_reason():
    name, amount, code, blank, broken = records(input=FIELDS + '{"strokes": []}\n{"strokes": 3}\n')
    assert "reason" not in name | blank
    assert [word["status"] for word in name["words"] + amount["words"]] == ["ok", "doubtful"]
    assert '"1999"' in amount["reason"]
    assert code["reason"] == 'the ink does not fit the pattern "9999"'
    assert broken["reason"] == broken["error"]


def test_min_confidence_replaces_the_threshold_and_adds_brackets():
    ink = line("HOUSE")
    [result] = records(input=ink)
    for threshold, status in ((result["confidence"], "ok"), ((1 + result["confidence"]) / 2, "doubtful")):
        assert records("--min-confidence", threshold, input=ink)[0]["status"] == status
    first, second, _ = hwrec("recognize", "--min-confidence", 1, "--top", 3, input=ink).stdout.splitlines()
    assert first == "[H][O][U][S][E]"
    assert "[" not in second


def test_brackets_pass_over_a_struck_word():
    strokes = [*write("CAT HOUSE"), [[-20, 52], [130, 50], [280, 48]]]
    run = hwrec("recognize", "--min-confidence", 1, input=json.dumps({"strokes": strokes}))
    assert run.stdout == "[H][O][U][S][E]\n"
    [remark] = run.stderr.splitlines()
    assert "doubtful: " in remark
    assert "struck through: CAT" in remark


def test_a_mirrored_reading_keeps_its_reason():
    record = json.loads(POINT_LEFT_OUT)
    record["strokes"] = [[[x, -y] for x, y in stroke] for stroke in record["strokes"]]
    assert (
        records("--y-axis", "up", input=json.dumps(record))[0]["reason"] == records(input=POINT_LEFT_OUT)[0]["reason"]
    )


def test_evaluate_says_how_far_ok_can_be_trusted():
    amount = line("19.99", label="19.99", options={"alphabet": "0123456789"})
    labelled = amount + line("HOUSE", label="MOUSE") + line("HOUSE", label="HOUSE") * 3
    [figures] = json.loads(hwrec("evaluate", "-", "--format", "json", input=labelled).stdout)["datasets"]
    assert (figures["not_ok"]["value"], figures["wrong_among_ok"]["value"]) == (1 / 5, 1 / 4)
    assert "wrong among the ok   25.00%" in hwrec("evaluate", "-", input=labelled).stdout
