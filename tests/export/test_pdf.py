"""Poppler reads and draws what is written here, as a viewer would."""

import base64
import io
import json
import shutil
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from made_notebooks import (
    PIXELS,
    add_page,
    bytes_of,
    ink_annotation,
    pdf_of,
    rm_page,
    rmdoc,
    stream,
    strokes_xml,
    xopp,
    zipped,
)
from made_results import exported, made
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import IndirectObject, TextStringObject
from rmscene.scene_items import Pen, PenColor

from hwrec import read_ink
from hwrec.engine.nodes import box_around
from hwrec.errors import HwrecWarning
from hwrec.export.pdf.syntax import as_object
from hwrec.ink.build import ink_from_points, ink_from_strokes
from hwrec.ink.sample import Sample
from hwrec.reading.result import BLANK, Explanation, Letter, Result, Verdict, Word
from hwrec.reading.typed import add_typed

pytestmark = pytest.mark.skipif(shutil.which("pdftotext") is None, reason="needs Poppler's tools on the PATH")

WHITE, BLACK, RED = (255, 255, 255), (0, 0, 0), (255, 0, 0)
BAR = [[100, 100], [200, 100]]


def poppler(*command, pdf):
    done = subprocess.run(command, input=pdf, capture_output=True, check=True)
    assert not done.stderr.replace(b"no word list\n", b"")  # of a page without text
    return done.stdout


def words_in(pdf, *options):
    words = ElementTree.fromstring(poppler("pdftotext", "-bbox", *options, "-", "-", pdf=pdf)).iterfind(".//{*}word")
    return {word.text: [float(word.get(key)) for key in ("xMin", "yMin", "xMax", "yMax")] for word in words}


def picture_of(pdf):
    """A pixel is a point."""
    return Image.open(io.BytesIO(poppler("pdftoppm", "-r", "72", "-l", "1", "-", pdf=pdf)))


def read_as(sample, *words):
    """A result in which each stroke is a letter."""
    boxes = iter((*stroke.min(axis=0), *stroke.max(axis=0)) for stroke in sample.ink.strokes)
    spelled = [[Letter(label, 1.0, next(boxes), [], []) for label in word] for word in words]
    found = [
        Word(text, 0, box_around([letter.box for letter in letters]), 1.0, False)
        for text, letters in zip(words, spelled, strict=True)
    ]
    explanation = Explanation(found, [letter for letters in spelled for letter in letters], [], [], 0.0)
    return sample, Result(" ".join(words), Verdict("ok", 1.0) if words else BLANK, lambda: explanation, list)


@pytest.fixture
def pdf_from(tmp_path):
    def export(name, content, *words):
        (tmp_path / name).write_bytes(content)
        return exported("pdf", *(read_as(sample, *words) for sample in read_ink(tmp_path / name)))

    return export


def row(count, degrees=0, origin=(200, 150)):
    """Strokes like the letter Z, along a line."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    letter = np.array([[0, 0], [6, 0], [0, 10], [6, 10]])
    return [((letter + np.array([8 * k, 0])) @ [[cos, sin], [-sin, cos]] + origin).tolist() for k in range(count)]


def box_of(strokes):
    return [*np.min(strokes, axis=(0, 1)), *np.max(strokes, axis=(0, 1))]


def red_box(pdf):
    pixels = np.asarray(picture_of(pdf)).astype(int)
    ys, xs = np.nonzero(pixels[..., 0] - pixels[..., 1] > 60)
    return [xs.min(), ys.min(), xs.max() + 1, ys.max() + 1]


@pytest.mark.parametrize("degrees", [0, 4, -20, 44, 60, 90, 180, 200, 270])
def test_each_word_is_found_whole_on_its_ink_at_any_slope(pdf_from, degrees):
    strokes = row(16, degrees)
    found = words_in(pdf_from("a.xopp", xopp(strokes_xml(strokes)), "I", "SEE", "HANDWRITINGS"))
    assert found.keys() == {"I", "SEE", "HANDWRITINGS"}
    assert found["SEE"] == pytest.approx(box_of(strokes[1:4]), abs=0.1)
    left, top, right, bottom = np.subtract(found["HANDWRITINGS"], box_of(strokes[4:]))
    assert min(left, top, -right, -bottom) > -0.1
    assert (left + right, top + bottom) == pytest.approx((0, 0), abs=0.1)


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("name", ["a.xopp", "a.rmdoc", "a.pdf"])
def test_ink_and_words_lie_in_place_over_a_turned_and_cropped_page(pdf_from, tmp_path, name, rotate):
    page, strokes = {"text": "Print", "Rotate": rotate, "CropBox": [20, 30, 380, 560]}, row(5, rotate, (90, 90))
    (tmp_path / "paper.pdf").write_bytes(paper := pdf_of(page))
    if name == "a.xopp":
        background = '<background type="pdf" domain="absolute" filename="paper.pdf" pageno="1"/>'
        content = xopp(background + strokes_xml(strokes, 'color="#ff0000ff" width="1"'))
        content = content.replace(b'width="400" height="600"', b'width="360" height="360"')
    elif name == "a.rmdoc":
        pixels = PIXELS * (np.array(strokes) - [265 if rotate % 180 else 180, 0])
        content = rmdoc({"a": rm_page(*pixels, colour=PenColor.RED)}, paper)
    else:
        content = pdf_of({**page, "Annots": [ink_annotation(*row(5), C=[1, 0, 0])]})
    pdf = pdf_from(name, content, "HELLO")
    found = words_in(pdf)
    assert found["HELLO"] == pytest.approx(red_box(pdf), abs=2)
    assert name == "a.pdf" or found["HELLO"] == pytest.approx(box_of(strokes), abs=0.1)
    assert found["Print"] == pytest.approx(words_in(paper, "-cropbox")["Print"], abs=0.5)


def test_ink_beyond_the_paper_makes_the_page_grow(pdf_from):
    pdf = pdf_from("a.rmdoc", rmdoc({"a": rm_page(*row(5, 0, (-900, 2500)), colour=PenColor.RED)}, pdf_of({})), "HELLO")
    assert words_in(pdf)["HELLO"] == pytest.approx(red_box(pdf), abs=2)


def test_colour_width_and_pressure_are_kept_and_a_highlighter_hides_nothing(pdf_from):
    pen = strokes_xml([[[100, 100], [150, 100], [200, 100]]], 'color="#000000ff" width="2 4 12"')
    marker = strokes_xml([[[120, 50], [120, 150]]], 'tool="highlighter" color="#ffff007f" width="10"')
    picture = picture_of(pdf_from("a.xopp", xopp(pen + marker + strokes_xml([[[9, 9]]], 'color="red" width="8"'))))
    assert [picture.getpixel(at) for at in [(120, 100), (135, 104), (175, 104), (9, 9)]] == [BLACK, WHITE, BLACK, RED]
    assert picture.getpixel((120, 70)) == pytest.approx((255, 255, 128), abs=2)


def test_a_remarkable_highlighter_is_drawn_though_it_is_not_ink(pdf_from):
    page = rm_page([[-100, 315], [100, 315]], tool=Pen.HIGHLIGHTER_2, colour=PenColor.YELLOW, width=120)
    red, green, blue = picture_of(pdf_from("a.rm", page)).getpixel((222, 103))
    assert min(red, green) > 240 and blue < 120


def test_erased_ink_is_not_in_the_file(pdf_from):
    pdf = pdf_from("a.xopp", xopp(strokes_xml([BAR]) + strokes_xml([BAR], 'tool="eraser" width="9"')))
    assert b" l" not in PdfReader(io.BytesIO(pdf)).pages[0].get_contents().get_data()


def test_a_format_without_paper_keeps_its_colour_and_either_direction_of_y(tmp_path):
    strokes = [{"penColor": "red", "points": [{"x": x, "y": y} for x, y in stroke]} for stroke in row(6, 20)]
    (tmp_path / "a.json").write_text(json.dumps(strokes))
    item = read_as(*read_ink(tmp_path / "a.json"), "ABC", "DEF")
    for y_is_up in (False, True):
        found = words_in(pdf := exported("pdf", item, y_is_up=y_is_up))
        assert box_around(list(found.values())) == pytest.approx(red_box(pdf), abs=2)
        assert (found["DEF"][1] < found["ABC"][1]) == y_is_up


def test_any_text_stays_text_and_typed_text_keeps_its_place(pdf_from):
    many = "".join(map(chr, range(0x4E00, 0x4E00 + 130)))
    typed = f'<text x="50" y="300" size="10">a)Tj(b\\ café\nЖди😀</text><text x="9" y="9" size="2">{many}</text>'
    found = words_in(pdf_from("a.xopp", xopp(typed + strokes_xml(row(4))), "(Ω)\\"))
    assert found.keys() == {"a)Tj(b\\", "café", "Жди😀", many, "(Ω)\\"}
    assert found["a)Tj(b\\"][:2] == pytest.approx([50, 302], abs=2)


def test_words_that_the_text_leaves_out_are_not_found():
    assert words_in(exported("pdf", made("NO YES", struck=["NO"], left_out=("NO",)))).keys() == {"YES"}
    assert words_in(exported("pdf", made("NO YES", struck=["NO"]))).keys() == {"NO", "YES"}


@pytest.mark.parametrize("strokes", [[], [[[3, 4]]], [[[3, 4], [3, 4]], []], [[[0, 0], [1e-9, 0]], [[1e30, 1e30]]]])
def test_ink_of_any_extent_makes_a_page(strokes):
    assert words_in(exported("pdf", read_as(Sample(ink_from_strokes(strokes), "")))) == {}


def test_a_cloud_is_drawn_as_dots():
    picture = picture_of(exported("pdf", read_as(Sample(ink_from_points([[0, 0], [1, 0]] * 200), ""))))
    assert picture.getpixel((18, 18)) != WHITE == picture.getpixel((43, 18))


@pytest.mark.parametrize("format", ["PNG", "JPEG", "PDF"])
def test_pictures_keep_their_place_and_their_way_up(pdf_from, format):
    image, data = Image.new("RGB", (64, 64), WHITE), io.BytesIO()
    image.paste(RED, (0, 0, 64, 32))
    image.save(data, format)
    element = f'<image left="10" top="20" right="110" bottom="60">{base64.b64encode(data.getvalue()).decode()}</image>'
    assert red_box(pdf_from("a.xopp", xopp(element))) == pytest.approx([10, 20, 110, 40], abs=2)


def on_pdf(filename, domain="absolute"):
    first = f'<background type="pdf" domain="{domain}" filename="{filename}" pageno="2"/>'
    return xopp(first, '<background type="pdf" pageno="1ll"/>')


def test_a_background_is_taken_from_the_archive_or_from_beside_the_notebook(pdf_from, tmp_path):
    paper = pdf_of({"text": "One"}, {"text": "Two"})
    for name in ("paper.pdf", "a.xopp.bg.pdf"):
        (tmp_path / name).write_bytes(paper)
    packed = zipped({"content.xml": on_pdf("attachments/bg.pdf", "attach"), "attachments/bg.pdf": paper})
    for content in (on_pdf(r"C:\Users\ada\paper.pdf"), on_pdf("bg.pdf", "attach"), packed):
        assert list(words_in(pdf_from("a.xopp", content))) == ["Two", "One"]


@pytest.mark.parametrize("filename", ["../secret.pdf", "{}/secret.pdf", "link.pdf"])
def test_a_background_elsewhere_is_not_opened(pdf_from, tmp_path, filename):
    (tmp_path / "secret.pdf").write_bytes(pdf_of({"text": "Secret"}, {"text": "Secret"}))
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/link.pdf").symlink_to(tmp_path / "secret.pdf")
    with pytest.warns(HwrecWarning, match="blank paper"):
        assert words_in(pdf_from("notes/a.xopp", on_pdf(filename.format(tmp_path)))) == {}


def test_active_content_is_left_behind_and_comments_links_and_bookmarks_are_kept(pdf_from):
    writer = PdfWriter()
    payload, address = TextStringObject("PAYLOAD"), TextStringObject("https://example.org/")
    script = {"/S": "/JavaScript", "/JS": stream(writer, b"PAYLOAD")}
    file = {"/F": payload, "/EF": {"/F": stream(writer, b"PAYLOAD")}}
    form = stream(writer, b"", Subtype="/Form", BBox=[0, 0, 1, 1], AF=[file], Ref={"/F": payload})
    second = add_page(writer, "Two").indirect_reference
    annotations = [
        ink_annotation(BAR, A=script, AA={"/E": script}, Contents=TextStringObject("A comment")),
        {"/Subtype": "/Link", "/A": {"/S": "/URI", "/URI": address, "/Next": script}},
        {"/Subtype": "/Link", "/Dest": [second, "/Fit"]},
        {"/Subtype": "/Link", "/A": {"/S": "/Launch", "/F": payload}},
        {"/Subtype": "/Link", "/A": {"/S": "/URI", "/URI": TextStringObject("javascript:PAYLOAD")}},
        {"/Subtype": "/FileAttachment", "/FS": file},
        {"/Subtype": "/Widget", "/AA": {"/K": script}, "/AP": {"/N": form}},
    ]
    hidden = {"/Properties": {"/Script": script, "/File": file}, "/XObject": {"/Form": form}}
    add_page(writer, "One", resources=hidden, Annots=annotations, AA={"/O": script})
    writer.root_object.update(as_object({"/OpenAction": script}))
    writer.add_outline_item(title="Chapter", page_number=1)
    pdf = pdf_from("a.pdf", bytes_of(writer))
    read = PdfReader(io.BytesIO(pdf))
    assert b"PAYLOAD" not in pdf
    assert not any("PAYLOAD" in str(IndirectObject(n, 0, read).get_object()) for n in range(1, read.trailer["/Size"]))
    ink, web, inner, *others = (each.get_object() for each in read.pages[1]["/Annots"])
    assert (ink["/Contents"], web["/A"]["/URI"]) == ("A comment", address)
    assert inner["/Dest"][0] == read.pages[0].indirect_reference
    assert [(each["/Subtype"], "/A" in each) for each in others] == [("/Link", False)] * 2 + [("/Stamp", False)]
    assert [(mark.title, read.get_destination_page_number(mark)) for mark in read.outline] == [("Chapter", 1)]


def test_a_hidden_layer_stays_hidden(pdf_from):
    writer = PdfWriter()
    layer = writer._add_object(as_object({"/Type": "/OCG", "/Name": TextStringObject("Answers")}))
    add_page(writer, Annots=[ink_annotation(BAR, C=[1, 0, 0]), ink_annotation(*row(1), C=[1, 0, 0], OC=layer)])
    writer.root_object.update(as_object({"/OCProperties": {"/OCGs": [layer], "/D": {"/OFF": [layer]}}}))
    assert red_box(pdf_from("a.pdf", bytes_of(writer))) == pytest.approx([100, 500, 200, 500], abs=2)


def test_typed_lines_stand_among_written_ones(tmp_path):
    typed = '<text x="0" y="100" size="9">last</text><text x="0" y="22" size="9">A, B</text>'
    (tmp_path / "a.xopp").write_bytes(xopp(typed))
    (page,), (sample, result) = read_ink(tmp_path / "a.xopp"), made("HI\nAB", doubtful="B")
    add_typed(result, page.look.typed)
    item = replace(sample, look=page.look), result
    assert exported("text", item, min_confidence=0.5) == "HI\nA, B\nA[B]\nlast\n"
    record = json.loads(exported("json", item))
    assert [(line["text"], line["line"]) for line in record["typed"]] == [("A, B", 1), ("last", 3)]
