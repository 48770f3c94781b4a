import json
from contextlib import closing
from http.client import HTTPConnection

import pytest
from click.testing import CliRunner
from writing import write

from hwrec import read_ink
from hwrec.cli.group import main

SAMPLE = json.dumps({"strokes": write("CAT"), "label": " CAT "})


def ask(server, path, body=None, **headers):
    headers = {"Origin": server.url.removesuffix("/")} | headers
    with closing(HTTPConnection(*server.server_address, timeout=30)) as connection:
        connection.request("POST" if body else "GET", path, body, {k: v for k, v in headers.items() if v})
        response = connection.getresponse()
        return response.status, json.load(response)


def test_listens_on_loopback_only(server):
    assert server.server_address[0] == "127.0.0.1"


def test_reads_ink(server):
    status, result = ask(server, "/recognize", SAMPLE)
    assert (status, result["text"]) == (200, "CAT")


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.invalid"},
        {"Origin": "null"},
        {"Origin": None},
        {"Host": "other.invalid", "Origin": "http://other.invalid"},
    ],
)
def test_another_page_cannot_post(server, headers):
    assert ask(server, "/samples", SAMPLE, **headers)[0] == 403
    assert not server.pad.samples.exists()


def test_another_host_name_cannot_get(server):
    assert ask(server, "/settings", Host="other.invalid", Origin=None)[0] == 403


def test_serves_only_its_own_files(server):
    assert ask(server, "/../server.py")[0] == 404


@pytest.mark.parametrize(
    "body", ["{broken", "[]", '{"strokes": [[["a", 1]]], "label": "A"}', '{"strokes": [[[1, 1]]], "label": " "}']
)
def test_a_bad_sample_is_refused_with_a_cause(server, body):
    status, answer = ask(server, "/samples", body)
    assert (status, list(answer)) == (400, ["error"])
    assert not server.pad.samples.exists()


def test_too_much_ink_is_refused_unread(server):
    assert ask(server, "/recognize", "{}", **{"Content-Length": str(10**9)})[0] == 413


def test_a_sample_is_appended_after_a_last_line_with_no_ending(server):
    server.pad.samples.write_text('{"label": "A", "strokes": [[[0, 0]]]}')
    assert ask(server, "/samples", SAMPLE) == (200, {"label": "CAT", "count": 2})
    assert [(sample.label, sample.writer) for sample in read_ink(server.pad.samples)] == [("A", None), ("CAT", "ann")]


def test_a_port_in_use_is_one_line(server):
    done = CliRunner().invoke(main, ["pad", "--port", str(server.server_port)])
    assert done.exit_code == 1
    assert done.stderr.startswith(f"hwrec: cannot listen on port {server.server_port}")


def test_samples_are_appended_to_json_lines_only():
    assert CliRunner().invoke(main, ["pad", "--samples", "hello.json"]).exit_code == 2
