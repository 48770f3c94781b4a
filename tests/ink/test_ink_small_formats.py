"""reMarkable, Zinnia and PBM."""

import io

import pytest
import rmscene
from rmscene import CrdtId, LwwValue
from rmscene.crdt_sequence import CrdtSequenceItem
from rmscene.scene_items import Group, Line, Pen, PenColor, Point

from hwrec import read_ink
from hwrec.ink.reading import read_source


def remarkable_page(tools, **layer):
    """Two typed lines, and a layer with a stroke by each tool; None is a deleted stroke."""
    node, start = CrdtId(0, 11), CrdtId(0, 0)
    blocks = [*rmscene.simple_text_document("a\nb"), rmscene.TreeNodeBlock(Group(node, **layer))]
    for number, tool in enumerate(tools):
        line = tool and Line(PenColor.BLACK, tool, [Point(number, y, 0, 0, 1, 1) for y in (0, 5)], 1.0, 0.0)
        item = CrdtSequenceItem(CrdtId(1, 100 + number), start, start, int(line is None), line)
        blocks.append(rmscene.SceneLineItemBlock(parent_id=node, item=item))
    data = io.BytesIO()
    rmscene.write_blocks(data, blocks)
    return data.getvalue()


def test_remarkable_keeps_only_visible_pens(strokes_in):
    tools = [Pen.HIGHLIGHTER_2, Pen.BALLPOINT_2, Pen.ERASER, None]
    assert strokes_in("a.rm", remarkable_page(tools)) == [[[1, 0], [1, 5]]]
    assert strokes_in("a.rm", remarkable_page(tools, visible=LwwValue(CrdtId(1, 1), False))) == []


def test_remarkable_ink_moves_with_the_typed_line_it_is_tied_to(strokes_in):
    def first_point(character):
        anchor = {"id": CrdtId(1, character), "type": 2, "threshold": 1.0, "origin_x": 30.0}
        layer = {f"anchor_{name}": LwwValue(CrdtId(1, 1), value) for name, value in anchor.items()}
        return strokes_in("a.rm", remarkable_page([Pen.BALLPOINT_2], **layer))[0][0]

    (x, upper), (_, lower) = first_point(16), first_point(18)
    assert x == 30 and lower > upper


def test_zinnia_characters_fail_one_by_one(saved):
    text = "(character (value A)(strokes ((1 2)(3 4))((5 6))))\n(character (strokes ((1))))\n(character (strokes))"
    first, second, third = read_source(saved("a.s", text))
    assert (first.label, first.ink.starts.tolist(), third.label) == ("A", [0, 2, 3], None)
    assert "line 2: expected stroke 1" in second.message


def test_pbm_pixels_are_a_cloud_on_a_grid(saved):
    ink = read_ink(saved("a.pbm", "P1\n# made by hand\n3 2\n001\n1 0 0\n"))[0].ink
    assert (ink.points.tolist(), ink.grid, ink.is_cloud) == ([[2, 0], [0, 1]], (3, 2), True)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.rm", "reMarkable .lines file, version=5          ", "reMarkable version 5"),
        ("a.rm", remarkable_page([Pen.BALLPOINT_2])[:-9], "damaged reMarkable page"),
        ("a.pbm", "P1 2 2 101", "expected 2 by 2 pixels, found 3"),
        ("a.pbm", b"P4 8 1 \x00", "only plain PBM"),
        ("a.png", b"\x89PNG\r\n", "not scans"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(refusal, name, content, message):
    assert message in refusal(name, content)
