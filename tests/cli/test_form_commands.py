"""`--form` and `--review`, on the example that ships."""

import csv
import io
import json
import re

import pytest
from commands import hwrec, line, saved
from writing import write


@pytest.fixture(scope="module")
def example(examples):
    return "--form", examples / "form.yaml", examples / "forms.jsonl"


@pytest.fixture(scope="module")
def records(example):
    return [json.loads(text) for text in example[-1].read_text().splitlines()]


def test_a_stack_of_forms_becomes_a_table_and_a_review(example, records, tmp_path):
    broken = saved(tmp_path / "broken.json", "{")
    run = hwrec("recognize", *example, broken, "--format", "csv", "--review", tmp_path / "review.html")
    *rows, failure = csv.DictReader(io.StringIO(run.stdout))
    wanted = [record["fields"] for record in records]
    assert [{name: row[name] for name in wanted[0]} for row in rows] == [*wanted[:2], wanted[2] | {"born": ""}]
    assert (rows[2]["born_status"], rows[2]["status"], failure["status"]) == ("unreadable", "doubtful", "error")
    page = (tmp_path / "review.html").read_text()
    assert page.count("<article") == 1 + sum(
        value == "doubtful" or value == "unreadable"
        for row in rows
        for name, value in row.items()
        if name.endswith("_status")
    )
    assert re.search(
        r'synthetic-3</h2>.*<path class="own" d="M.*<h3>born .*not a valid date.*<li>31/04/1990', page, re.S
    )


def test_workers_give_the_same_table_and_review(example, tmp_path):
    options = ("recognize", *example, example[-1], "--format", "csv", "--review")
    alone, shared = (hwrec(*options, tmp_path / f"{jobs}.html", "--jobs", jobs) for jobs in (1, 2))
    assert alone.stdout.count("synthetic-") == 6
    assert (shared.stdout, (tmp_path / "2.html").read_text()) == (alone.stdout, (tmp_path / "1.html").read_text())


def test_text_and_json_name_the_fields_whichever_way_y_grows(example, records):
    assert hwrec("recognize", *example[:2], input=json.dumps(records[0])).stdout.startswith(
        "surname\tMURPHY\nborn\t12/"
    )
    upward = {"strokes": [[[x, 390 - y] for x, y in stroke] for stroke in records[0]["strokes"]]}
    run = hwrec("recognize", *example[:2], "--y-axis", "up", "--format", "json", input=json.dumps(upward))
    assert json.loads(run.stdout)["fields"]["amount"]["box"] == [40, 240, 420, 290]
    assert json.loads(run.stdout)["fields"]["amount"]["alternatives"][0]["text"] == "MURPHY"


def test_users_text_stays_text(tmp_path):
    form = saved(tmp_path / "form.yaml", "fields: {'=<b>': {box: [0, 0, 600, 120]}, id: {box: [0, 200, 600, 320]}}")
    strokes = write("-A4", origin=(9, 9)) + write("-48", origin=(9, 209)) + write("HA", origin=(9, 900))
    ink = json.dumps({"id": "@<script>", "strokes": strokes})
    run = hwrec("recognize", "--form", form, "--format", "csv", "--review", tmp_path / "r.html", input=ink)
    head, row = csv.reader(io.StringIO(run.stdout))
    assert (head[:3], row[:3]) == (["form_id", "'=<b>", "id"], ["'@<script>", "'-A4", "-48"])
    assert "@&lt;script&gt;" in (tmp_path / "r.html").read_text()


def test_review_lists_only_the_doubtful_words_of_a_page(tmp_path):
    strokes = write("BUY MILK")
    ink = json.dumps({"strokes": strokes}) + "\n" + line("HELLO")
    words = [
        w
        for text in hwrec("recognize", "--format", "jsonl", input=ink).stdout.splitlines()
        for w in json.loads(text)["words"]
    ]
    threshold = sorted(word["confidence"] for word in words)[1]
    hwrec("recognize", "--min-confidence", threshold, "--review", tmp_path / "r.html", input=ink)
    listed = re.findall('class="reading">(.*?)<', (tmp_path / "r.html").read_text())
    assert listed == [min(words, key=lambda word: word["confidence"])["text"]]


def test_an_input_is_never_overwritten(example, tmp_path):
    form = saved(tmp_path / "form", "fields: {a: {box: [0, 0, 9, 9], lexicon: towns.csv}}")
    towns = saved(tmp_path / "towns.csv", "Bath")
    for option, path in (("-o", towns), ("--review", form)):
        assert "would be overwritten" in hwrec("recognize", "--form", form, example[-1], option, path).stderr


def test_evaluate_scores_field_by_field(example, records, tmp_path):
    labelled = [records[0] | {"fields": {"surname": "MURRAY", "agreed": True}}, records[2], {"strokes": []}]
    path = saved(tmp_path / "forms.jsonl", *(json.dumps(record) + "\n" for record in labelled))
    run = hwrec("evaluate", *example[:2], path, "--format", "json", "--report", tmp_path / "report.html")
    [figures] = json.loads(run.stdout)["datasets"]
    assert (figures["fields"], figures["skipped"]["no_label"]) == (8, 1)
    assert [figures[name]["value"] for name in ("wrong", "ok_but_wrong", "to_review")] == [2 / 8, 1 / 8, 1 / 8]
    assert [(one["field"], one["text"]) for one in figures["mistakes"]] == [("surname", "MURPHY"), ("born", "")]
    assert "the label is &quot;MURRAY&quot;" in (tmp_path / "report.html").read_text()
