"""Small notebooks and PDFs, made as their programs make them."""

import io
import json
import zipfile

import rmscene
from pypdf import PdfWriter
from pypdf.generic import StreamObject
from rmscene import CrdtId
from rmscene.crdt_sequence import CrdtSequenceItem
from rmscene.scene_items import Group, Line, Pen, PenColor, Point

from hwrec.export.pdf.syntax import as_object

WIDTH, HEIGHT = 400, 600  # of a page, in points
PIXELS = 227 / 72  # of a reMarkable, in a point


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def rm_page(*strokes, typed="", tool=Pen.FINELINER_2, colour=PenColor.BLACK, width=16, **layer):
    node = CrdtId(0, 11)  # the layer of rmscene's own document
    blocks = [*rmscene.simple_text_document(typed), rmscene.TreeNodeBlock(Group(node, **layer))]
    for number, stroke in enumerate(strokes):
        line = Line(colour, tool, [Point(x, y, 0, 0, width, 0) for x, y in stroke], 1.0, 0.0)
        item = CrdtSequenceItem(CrdtId(2, 100 + number), CrdtId(0, 0), CrdtId(0, 0), 0, line)
        blocks.append(rmscene.SceneLineItemBlock(parent_id=node, item=item))
    data = io.BytesIO()
    rmscene.write_blocks(data, blocks)
    return data.getvalue()


def rmdoc(pages, /, pdf=None, **content):
    """`pages` maps ids to their files, or to None where nothing was written."""
    files = {f"/doc/{id}.rm": page for id, page in pages.items() if page} | ({"/doc.pdf": pdf} if pdf else {})
    return zipped(files | {"/doc.content": json.dumps(content or {"pages": list(pages)})})


def xopp(*pages):
    opening = f'<page width="{WIDTH}" height="{HEIGHT}">'
    return f"<xournal>{''.join(f'{opening}{page}</page>' for page in pages)}</xournal>".encode()


def strokes_xml(strokes, attributes='width="1"'):
    return "".join(f"<stroke {attributes}>{' '.join(f'{x} {y}' for x, y in each)}</stroke>" for each in strokes)


def stream(writer, data, **entries):
    made = StreamObject()
    made.set_data(data)
    made.update(as_object({f"/{key}": value for key, value in entries.items()}))
    return writer._add_object(made)


def add_page(writer, text="", run="1 0 0 1", resources=(), **entries):
    """`run` is the matrix of the print."""
    page = writer.add_blank_page(WIDTH, HEIGHT)
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    content = stream(writer, f"q BT /F 10 Tf {run} 200 300 Tm ({text}) Tj ET".encode())  # unbalanced, as many are
    page.update(as_object({"/Contents": content, "/Resources": {"/Font": {"/F": font}, **dict(resources)}}))
    page.update(as_object({f"/{key}": value for key, value in entries.items()}))
    return page


def bytes_of(writer):
    data = io.BytesIO()
    writer.write(data)
    return data.getvalue()


def pdf_of(*pages):
    """Each page is the keywords of `add_page`."""
    writer = PdfWriter()
    for page in pages:
        add_page(writer, **page)
    return bytes_of(writer)


def ink_annotation(*strokes, **entries):
    paths = [[float(number) for point in stroke for number in point] for stroke in strokes]
    common = {"/Subtype": "/Ink", "/Rect": [0, 0, WIDTH, HEIGHT], "/C": [0, 0, 0], "/InkList": paths}
    return common | {f"/{key}": value for key, value in entries.items()}
