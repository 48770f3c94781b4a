import json
from contextlib import closing
from http.client import HTTPConnection

import pytest
from click.testing import CliRunner
from writing import write

from hwrec import read_ink
from hwrec.cli.group import main
from hwrec.errors import OptionError
from hwrec.pad.server import one_address

SAMPLE = json.dumps({"strokes": write("CAT"), "label": " CAT "})


def ask(server, path, body=None, **headers):
    headers = {"Origin": server.url.removesuffix(server.root)} | headers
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
    assert not server.pad.samples.path.exists()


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
    assert not server.pad.samples.path.exists()


def test_too_much_ink_is_refused_unread(server):
    assert ask(server, "/recognize", "{}", **{"Content-Length": str(10**9)})[0] == 413


def test_a_sample_is_appended_after_a_last_line_with_no_ending(server):
    server.pad.samples.path.write_text('{"label": "A", "strokes": [[[0, 0]]]}')
    assert ask(server, "/samples", SAMPLE) == (200, {"label": "CAT", "count": 2})
    assert [(sample.label, sample.writer) for sample in read_ink(server.pad.samples.path)] == [
        ("A", None),
        ("CAT", "ann"),
    ]


def test_a_port_in_use_is_one_line(server):
    done = CliRunner().invoke(main, ["pad", "--port", str(server.server_port)])
    assert done.exit_code == 1
    assert done.stderr.startswith(f"hwrec: cannot listen on port {server.server_port}")


def test_samples_are_appended_to_json_lines_only():
    assert CliRunner().invoke(main, ["pad", "--samples", "hello.json"]).exit_code == 2


@pytest.mark.parametrize("name", ["missing/mine.jsonl", "file/mine.jsonl"])
def test_samples_that_cannot_be_written_fail_at_start(server, tmp_path, name):
    (tmp_path / "file").touch()
    # The port is taken, so that a pad which starts all the same does not serve for ever.
    done = CliRunner().invoke(main, ["pad", "--samples", str(tmp_path / name), "--port", str(server.server_port)])
    assert done.exit_code == 1
    assert done.stderr.startswith(f"hwrec: {tmp_path / name}: cannot write there")


def test_a_chosen_host_answers_only_under_its_own_random_token(serve):
    server, other = serve(host="127.0.0.1"), serve(host="127.0.0.1")
    assert len(server.root) > 24
    assert server.url.endswith(server.root)
    for root in ("/", other.root, server.root[:-2] + "/"):
        for path, body in (("", None), ("pad.js", None), ("settings", None), ("samples", SAMPLE)):
            status, answer = ask(server, root + path, body)
            assert (status, server.root.strip("/") in answer["error"]) == (403, False)
    assert ask(server, f"{server.root}samples", SAMPLE, Origin="null")[0] == 403
    assert not server.pad.samples.path.exists()
    assert ask(server, f"{server.root}samples", SAMPLE)[0] == 200


def test_the_address_of_every_network_is_refused(monkeypatch):
    monkeypatch.setattr("socket.getaddrinfo", lambda *_, **__: [(2, 1, 6, "", ("0.0.0.0", 0))])
    with pytest.raises(OptionError, match="every network"):
        one_address("any")
