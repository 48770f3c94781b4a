import json
import os
import pty
import subprocess
from html.parser import HTMLParser
from pathlib import Path

import pytest
from commands import COMMAND, hwrec, line, saved

HOSTILE = "<script>alert(1)</script>[bold]"


@pytest.fixture
def labelled():
    """Nine characters to read, one of them labelled wrongly, and two samples to skip."""
    return saved(
        "labelled.jsonl",
        line("THE", label="THE", writer="ann"),
        line("CAT", label="CAT", writer="ann"),
        line("HAT", label="MAT", writer=HOSTILE, id=HOSTILE),
        line("CAT"),
        line("CAT", label="γάτα"),
    )


def evaluated(*words):
    return json.loads(hwrec("evaluate", *words, "--format", "json").stdout)


def test_json_gives_figures_for_each_data_set_with_the_model_and_options(labelled):
    saved("folder/a.json", line("THE", label="THE"))
    saved("folder/b.json", line("CAT", label="CAT"))
    report = evaluated(labelled, "folder", "--expect", "word")
    first, second = report["datasets"]
    assert report["model_hash"]
    assert report["options"]["expect"] == "word"
    assert first["character_error"]["value"] == pytest.approx(1 / 9)
    assert first["skipped"] == {"no_label": 1, "outside_grammar": 1, "failed": 0}
    assert first["confusions"] == [{"label": "M", "read": "H", "count": 1}]
    assert (second["name"], second["samples"], second["errors"]) == ("folder", 2, 0)


def test_jobs_change_only_the_time(labelled):
    alone, shared = (evaluated(labelled, "--jobs", jobs)["datasets"][0] | {"ms_per_letter": 0} for jobs in (1, 2))
    assert alone == shared


def test_text_has_no_colour_or_progress_off_a_terminal(labelled):
    done = hwrec("evaluate", labelled, env={"FORCE_COLOR": "1"})
    assert "11.11%" in done.stdout
    assert "1 with no label, 1 outside the grammar" in done.stdout
    assert ("\x1b" in done.stdout, done.stderr) == (False, "")


def test_a_terminal_shows_progress(labelled):
    screen, terminal = pty.openpty()
    environment = os.environ | {"TERM": "xterm"}
    subprocess.run(
        [*COMMAND, "evaluate", labelled], stdout=subprocess.DEVNULL, stderr=terminal, env=environment, check=True
    )
    os.close(terminal)
    with open(screen, "rb", buffering=0) as shown:
        assert b"5/5" in shown.read(4096)


@pytest.mark.parametrize(("limit", "status"), [("0.1", 1), ("10%", 1), ("0.12", 0), ("12%", 0)])
def test_max_error_sets_the_exit_status(labelled, limit, status):
    assert hwrec("evaluate", labelled, "--max-error", limit).exit_code == status


def test_nothing_to_measure_is_a_failure_even_within_max_error():
    done = hwrec("evaluate", saved("bare.json", line("CAT")), "--max-error", 1)
    assert (done.exit_code, done.stdout) == (1, "")
    assert "bare.json: no labelled samples" in done.stderr


def test_a_bad_record_is_counted_and_the_rest_is_measured():
    done = hwrec("evaluate", saved("set.jsonl", line("CAT", label="CAT"), "{broken\n"), "--format", "json")
    [figures] = json.loads(done.stdout)["datasets"]
    assert (done.exit_code, figures["samples"], figures["skipped"]["failed"]) == (1, 1, 1)


def test_against_compares_two_grammars(labelled):
    report = evaluated(labelled, "--grammar", "capitals", "--against", "digits")
    against = report["datasets"][0]["against"]
    assert report["against"]["model_hash"] != report["model_hash"]
    assert (against["better"], against["worse"]) == (3, 0)
    assert against["difference"]["high"] < 0


def test_the_report_is_one_page_that_draws_the_errors_and_runs_nothing(labelled):
    hwrec("evaluate", labelled, "--report", "report.html")
    tags, texts = [], []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.handle_data = texts.append
    parser.feed(Path("report.html").read_text())
    assert [tag for tag, _ in tags if tag in ("svg", "script", "link", "img")] == ["svg"]
    assert any(attributes.get("title") == "M read as H" for _, attributes in tags)
    assert HOSTILE in texts


def test_the_report_never_replaces_a_data_set(labelled):
    assert hwrec("evaluate", labelled, "--report", labelled).exit_code == 2
