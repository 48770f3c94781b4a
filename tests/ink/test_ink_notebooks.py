import gzip
import io
import zipfile

import numpy as np
import pytest
from made_notebooks import PIXELS, bytes_of, ink_annotation, pdf_of, rm_page, rmdoc, strokes_xml, xopp, zipped
from pypdf import PdfWriter
from rmscene import CrdtId, LwwValue

from hwrec import read_ink
from hwrec.ink import limits
from hwrec.ink.reading import Failure, count_pages, find_inputs, read_source

A, B, C = [[0, 10], [5, 20]], [[1, 10], [6, 20]], [[2, 10], [7, 20]]
INKED = pdf_of({"Annots": [ink_annotation([[10, 590], [30, 560]])]})


def pages_in(path):
    return [(sample.page, [stroke.tolist() for stroke in sample.ink.strokes]) for sample in read_ink(path)]


def listed(id, idx, **more):
    return {"id": id, **{key: {"value": value} for key, value in {"idx": idx, **more}.items()}}


@pytest.mark.parametrize("name", ["a.rmdoc", "a.rmn", "a.zip", "a.rmdoc.gz"])
def test_pages_come_in_the_notebooks_order_without_deleted_ones(saved, name):
    order = [listed("a", "bc"), listed("b", "ba"), listed("c", "bb", deleted=1), listed("empty", "bba", deleted=0)]
    content = rmdoc({"a": rm_page(A), "b": rm_page(B), "c": rm_page(C)}, cPages={"pages": order})
    path = saved(name, gzip.compress(content) if name.endswith(".gz") else content)
    assert pages_in(path) == [(1, [B]), (2, []), (3, [A])]
    assert count_pages(str(path)) == 3


@pytest.mark.parametrize(
    "content",
    [
        {"pages": ["a", "b"], "redirectionPageMap": [-1, 1]},
        {"cPages": {"pages": [listed("a", "ba"), listed("b", "bb", redir=1)]}},
    ],
)
def test_an_added_page_has_no_pdf_beneath(saved, content):
    added, over = read_ink(saved("a.rmdoc", rmdoc({"a": rm_page(A)}, pdf_of({}, {}), **content)))
    assert (added.look.backdrop, over.look.backdrop.page) == (None, 1)


def test_the_list_of_pages_may_begin_with_a_byte_order_mark(saved):
    content = zipped({"/doc/a.rm": rm_page(A), "/doc.content": '\ufeff{"pages": ["a"]}'})
    assert pages_in(saved("a.rmdoc", content)) == [(1, [A])]


def test_a_bad_page_or_pdf_costs_no_other_ink(saved):
    pages = {"a": rm_page(A)[:-9], "b": rm_page(B)}
    failure, sample = read_source(saved("a.rmdoc", rmdoc(pages, b"%PDF-1.4 and no more")))
    assert "page 1" in failure.message
    assert (sample.page, sample.ink.points.tolist()) == (2, B)


@pytest.mark.parametrize(
    ("rotate", "run", "shown_step"),
    [
        (0, "1 0 0 1", (9, 0)),
        (90, "1 0 0 1", (0, 9)),
        (180, "1 0 0 1", (-9, 0)),
        (-90, "1 0 0 1", (0, -9)),
        (90, "0 1 -1 0", (9, 0)),
    ],
)
def test_ink_that_runs_with_the_print_is_set_upright(saved, rotate, run, shown_step):
    pdf = pdf_of({"text": "Print", "run": run, "Rotate": rotate})
    (sample,) = read_ink(saved("a.rmdoc", rmdoc({"a": rm_page([(50, 50), np.add(50, shown_step)])}, pdf)))
    assert np.diff(sample.ink.points, axis=0)[0] == pytest.approx([9, 0])
    assert sample.look.box[3] == pytest.approx(PIXELS * (400 if rotate % 180 else 600))


def test_ink_tied_to_typed_text_lies_at_its_line(saved):
    end = LwwValue(CrdtId(1, 1), CrdtId(0, 0xFFFFFFFFFFFF))
    anchor = {"anchor_type": LwwValue(end.timestamp, 1), "anchor_threshold": LwwValue(end.timestamp, 0.0)}
    page = rm_page(A, typed="one\ntwo", anchor_id=end, anchor_origin_x=LwwValue(end.timestamp, 0.0), **anchor)
    (sample,) = read_ink(saved("a.rm", page))
    assert [line.text for line in sample.look.typed] == ["one", "two"]
    assert sample.ink.points[0, 1] == sample.look.typed[1].baseline + 10


def test_the_size_limit_holds_for_all_of_an_archive(refusal, monkeypatch):
    page = rm_page([[0, 0]] * 300)
    monkeypatch.setattr(limits, "MAX_BYTES", 2 * len(page))
    monkeypatch.setattr(limits, "MAX_UNPACKING", 2)
    assert "larger than the limit" in refusal("a.rmdoc", rmdoc(dict.fromkeys("abc", page)))
    assert "larger than the limit" in refusal("a.xopp", zipped({"content.xml": xopp(" " * 3 * len(page))}))
    assert "larger than the limit" in refusal("b.xopp", gzip.compress(xopp(" " * 3 * len(page))))


def test_a_long_notebook_may_pass_the_limit_that_each_page_keeps(saved, refusal, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 100_000)
    page = strokes_xml(np.random.default_rng(0).random((1, 800, 2)))
    assert len(read_ink(saved("a.xopp", gzip.compress(xopp(*[page] * 8))))) == 8
    assert "larger than the limit" in refusal("b.xopp", gzip.compress(xopp(page * 8)))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.rmdoc", rmdoc({"a": rm_page(A)})[:-30], "damaged zip"),
        ("a.rmdoc", zipped({"a.content": "{}"}, zipfile.ZIP_BZIP2), "zip it again"),
        ("a.rmdoc", zipped({"a.content": '{"pages": 3}'}), "damaged list of pages"),
        ("a.rmdoc", zipped({"a.content": "{}"}), "lists no pages"),
        ("a.rmdoc", zipped({"a.content": "{}", "b.content": "{}"}), "found 2"),
        ("a.pdf", pdf_of({"text": "Print"}), "without ink annotations"),
        ("a.pdf", b"%PDF-1.7\n", "damaged PDF"),
        ("a.pdf", pdf_of({"Annots": [ink_annotation([[1, 2], [3]])]}), "page 1, annotation 1: 3 numbers"),
        ("a.rnote", b"", "Xournal++"),
        ("a.one", b"x", "OneNote"),
        ("section", bytes.fromhex("e4525c7b8cd8a74daeb15378d02996d3"), "InkML"),
        ("a.goodnotes", zipped({}), "editable PDF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(refusal, name, content, cause):
    assert cause in refusal(name, content)


def test_a_pdf_with_a_password_is_refused(refusal):
    writer = PdfWriter(clone_from=io.BytesIO(INKED))
    writer.encrypt(user_password="secret", algorithm="RC4-128")
    assert "encrypted" in refusal("a.pdf", bytes_of(writer))


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ({}, [[10, 10], [30, 40]]),
        ({"CropBox": [5, 0, 400, 595], "UserUnit": 2}, [[10, 10], [50, 70]]),
        ({"Rotate": 90}, [[590, 10], [560, 30]]),
        ({"Rotate": 90, "text": "Print"}, [[10, 10], [30, 40]]),
    ],
)
def test_pdf_ink_is_in_points_from_the_top_left(saved, page, expected):
    content = pdf_of({}, {"Annots": [ink_annotation([[10, 590], [30, 560]])], **page})
    assert pages_in(saved("unnamed", content)) == [(1, []), (2, [expected])]


@pytest.mark.parametrize("entries", [{"F": 2}, {"IT": "/InkHighlight"}, {"C": [1, 1, 0], "CA": 0.4, "BS": {"/W": 12}}])
def test_hidden_annotations_and_markers_are_not_ink(saved, entries):
    content = pdf_of({"Annots": [ink_annotation(A, **entries), ink_annotation(B)]})
    assert pages_in(saved("a.pdf", content)) == [(1, [[[1, 590], [6, 580]]])]


def test_a_folder_gives_only_the_pdfs_that_hold_ink(saved, tmp_path):
    saved("paper.pdf", pdf_of({}))
    assert find_inputs([saved("notes.pdf", INKED).parent]) == ([str(tmp_path / "notes.pdf")], 1)


def test_a_highlighter_does_not_shift_what_an_eraser_hides(saved):
    marker, eraser = strokes_xml([C], 'tool="highlighter" width="9"'), strokes_xml([A], 'tool="eraser" width="30"')
    assert pages_in(saved("a.xopp", xopp(marker + strokes_xml([A]) + eraser + strokes_xml([B])))) == [(1, [B])]


def test_the_pages_before_damage_to_a_xournal_file_are_read(saved):
    sample, failure = read_source(saved("a.xopp", xopp(strokes_xml([A]), "<broken")))
    assert sample.ink.points.tolist() == A
    assert isinstance(failure, Failure)


def test_real_notebooks(shared):
    (upright,), (turned,) = (read_ink(shared / f"notebooks/{name}.rmn") for name in ("upright", "turned"))
    assert all(np.ptp(hello.ink.points, axis=0).argmax() == 0 for hello in (upright, turned))
    headings = [page.look.typed[0].text for page in read_ink(shared / "notebooks/typed.rmn")]
    assert headings[:3] == ["Hello! Heading", "Text with corner dots", "Text with drawn underlining"]
    corners = read_ink(shared / "notebooks/typed.rmn")[1].ink.points
    assert [*corners.min(axis=0), *corners.max(axis=0)] == pytest.approx([-702, 0, 702, 1872], abs=3)
