import io
import json
import os
import pty
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from commands import COMMAND, hwrec
from made_notebooks import pdf_of, rm_page, rmdoc, strokes_xml, xopp
from pypdf import PdfReader
from writing import write


def texts_of(pdf):
    return [page.extract_text().split() for page in PdfReader(io.BytesIO(pdf)).pages]


def on_terminal(stream, *words):
    """The exit status, and what a terminal that is this one stream shows."""
    screen, terminal = pty.openpty()
    streams = {"stdout": subprocess.DEVNULL, stream: terminal}
    with subprocess.Popen([*COMMAND, *words], **streams, env=os.environ | {"TERM": "xterm"}) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # at its end
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    return process.returncode, shown


def test_a_notebook_becomes_a_searchable_pdf_from_a_file_or_a_pipe():
    pages = {"a": rm_page(*write("HELLO", origin=(-300, 200))), "b": None}
    Path("a.rmdoc").write_bytes(notebook := rmdoc(pages, pdf_of({"text": "One"}, {"text": "Two"})))
    assert hwrec("recognize", "a.rmdoc", "-o", "a.pdf").exit_code == 0
    assert texts_of(Path("a.pdf").read_bytes()) == [["One", "HELLO"], ["Two"]]
    assert hwrec("recognize", "--format", "pdf", input=notebook).stdout_bytes == Path("a.pdf").read_bytes()


def test_typed_text_is_printed_in_its_place_and_unbroken():
    paragraph = " ".join(["A paragraph that is too long for one line."] * 3)
    pages = {"a": rm_page(*write("HELLO", origin=(0, 900)), typed=paragraph), "b": rm_page(typed="Alone")}
    Path("a.rmdoc").write_bytes(rmdoc(pages))
    done = hwrec("recognize", "a.rmdoc")
    assert (done.stdout, done.stderr) == (f"a.rmdoc:1\t{paragraph}\na.rmdoc:1\tHELLO\na.rmdoc:2\tAlone\n", "")


@pytest.mark.parametrize(
    ("strokes", "written"),
    [
        ([[(0, 330), (1, 331)]], ""),
        ([[(-400, 280), (-150, 285), (100, 283)]], ""),
        ([[(-400, y), (-200, y + 2), (0, y)] for y in (350, 380)], ""),
        ([[(-265, 274)], [(-354, 278), (-350, 286), (-345, 291)]], ""),
        (write("A", origin=(0, 600)), "\nA"),
        (write("GOOD", origin=(0, 600), size=14), "\nGOOD"),
    ],
)
def test_dots_and_underlines_add_no_text_to_a_typed_page(strokes, written):
    Path("a.rmdoc").write_bytes(rmdoc({"a": rm_page(*strokes, typed="Typed words")}))
    result = json.loads(hwrec("recognize", "a.rmdoc", "--format", "json").stdout)
    assert (result["text"], result["status"]) == (f"Typed words{written}", "ok")
    assert len(result["unexplained"]) == (0 if written else len(strokes))


@pytest.mark.parametrize("output", [["-o", "a.pdf"], ["-o", "./", "--format", "pdf"]])
def test_the_pdf_beneath_a_notebook_is_never_overwritten(output):
    Path("a.pdf").write_bytes(paper := pdf_of({}))
    Path("a.xopp").write_bytes(xopp('<background type="pdf" domain="absolute" filename="a.pdf" pageno="1"/>'))
    assert (hwrec("recognize", "a.xopp", *output).exit_code, Path("a.pdf").read_bytes()) == (2, paper)


@pytest.mark.parametrize("output", [[], ["-o", "/dev/stdout"]])
def test_a_pdf_is_refused_on_a_terminal(output):
    Path("a.xopp").write_bytes(xopp(""))
    assert on_terminal("stdout", "recognize", "a.xopp", "--format", "pdf", *output) == (2, b"")


def test_a_long_notebook_shows_progress_on_a_terminal():
    Path("a.xopp").write_bytes(xopp(*[strokes_xml(write("HI"))] * 4))
    status, shown = on_terminal("stderr", "recognize", "a.xopp", "-o", "a.pdf", "--jobs", "2")
    assert (status, b"4/4" in shown) == (0, True)
    assert texts_of(Path("a.pdf").read_bytes()) == [["HI"]] * 4
