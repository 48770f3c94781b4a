"""One page of a reMarkable notebook, version 6, through rmscene."""

import io
import logging
import re
from collections.abc import Iterator
from typing import Any

from rmscene import SceneLineItemBlock, SceneTree, UnreadableBlock, build_tree, read_blocks
from rmscene.scene_items import Group, Line, Pen, PenColor
from rmscene.text import TextDocument

from hwrec.errors import InkError
from hwrec.ink.build import Pair, ink_from_pairs
from hwrec.ink.erasing import Eraser
from hwrec.ink.limits import MAX_POINTS, check_limit, check_nesting
from hwrec.ink.paint import BLACK, WHITE, Paint, visible_ink
from hwrec.ink.sample import Ink, Sample
from hwrec.ink.source import Source

_Stroke = tuple[Group, Line, list[Pair]]  # its layer, its tool and colour, and its points on the page

_HEADER = re.compile(rb"reMarkable \.lines file, version=(\d)")
_NOT_INK = {Pen.ERASER_AREA, Pen.HIGHLIGHTER_1, Pen.HIGHLIGHTER_2, Pen.SHADER}
_WIDTH_UNITS_IN_A_PIXEL = 4
_BYTES_A_POINT = 14  # in current files; rmscene is too slow to be left to count them

# The file does not store where typed lines fall. These are estimates, in screen pixels.
_FIRST_LINE_OFFSET = -88
_LINE_HEIGHT = 70
_OTHER_LINE_HEIGHTS = {"HEADING": 150, "BULLET": 35, "BULLET2": 35, "CHECKBOX": 35, "CHECKBOX_CHECKED": 35}
_END_OF_TEXT = 0xFFFFFFFFFFFF

# rmscene warns of every field that newer firmware adds.
logging.getLogger("rmscene").addHandler(logging.NullHandler())


def read(source: Source) -> Iterator[Sample]:
    header = _HEADER.match(source.data)
    if not header:
        raise InkError('expected the header "reMarkable .lines file, version=6"')
    if header[1] != b"6":
        raise InkError(
            f"reMarkable version {header[1].decode()}, and only version 6 is read; "
            "edit the page on a tablet with software 3.0 or later"
        )
    check_limit(len(source.data), MAX_POINTS * _BYTES_A_POINT, "bytes in a reMarkable page")
    try:
        tree = _tree(source.data)
        strokes = list(_strokes(tree.root, tree.root, _Anchors(tree.root_text), 0.0, 0.0, 0))
    except InkError:
        raise
    except Exception as error:  # rmscene reports damage with whatever exception comes first
        raise InkError(f"damaged reMarkable page ({str(error)[:80] or 'it ends too early'})") from None
    yield source.sample(_ink(strokes))


def _ink(strokes: list[_Stroke]) -> Ink:
    """The tablet cuts strokes as it erases them, but pages from older software keep the eraser's track instead."""
    ink = ink_from_pairs([points for _, _, points in strokes])
    paints, erasers = [], []
    first_of_layer: dict[int, int] = {}
    for number, ((layer, line, _), points) in enumerate(zip(strokes, ink.strokes, strict=True)):
        first = first_of_layer.setdefault(id(layer), number)
        width = max((point.width for point in line.points), default=0) / _WIDTH_UNITS_IN_A_PIXEL
        paints.append(Paint(WHITE if line.color == PenColor.WHITE else BLACK, float(line.tool != Pen.ERASER), width))
        if line.tool == Pen.ERASER:
            erasers.append(Eraser(points, width / 2, range(first, number)))
    return visible_ink(ink, paints, erasers)


def _tree(data: bytes) -> SceneTree:
    blocks = list(read_blocks(io.BytesIO(data)))
    for block in blocks:
        if isinstance(block, UnreadableBlock) and block.info.block_type == SceneLineItemBlock.BLOCK_TYPE:
            raise InkError(f"a stroke at byte {block.info.offset} cannot be read ({block.error[:80]})")
    tree = SceneTree()
    build_tree(tree, blocks)
    return tree


class _Anchors:
    """The height of each typed character, which a group of strokes may be tied to."""

    def __init__(self, text: Any) -> None:
        self._heights = {}
        self._top = self._bottom = text.pos_y + _FIRST_LINE_OFFSET if text else 0.0
        if text:
            check_limit(sum(item.deleted_length for item in text.items.sequence_items()), MAX_POINTS, "characters")
        for paragraph in TextDocument.from_scene_item(text).contents if text else ():
            for character in (paragraph.start_id, *(each for span in paragraph.contents for each in span.i)):
                self._heights[character] = self._bottom
            self._bottom += _OTHER_LINE_HEIGHTS.get(paragraph.style.value.name, _LINE_HEIGHT)

    def height(self, character: Any) -> float:
        return self._heights.get(character, self._bottom if character.part2 == _END_OF_TEXT else self._top)


def _strokes(group: Group, layer: Group, anchors: _Anchors, x: float, y: float, depth: int) -> Iterator[_Stroke]:
    check_nesting(depth)
    if not group.visible.value:
        return
    if group.anchor_id is not None:
        x += group.anchor_origin_x.value if group.anchor_origin_x else 0.0
        y += anchors.height(group.anchor_id.value)
    for child in group.children.values():
        if isinstance(child, Group):
            yield from _strokes(child, layer if depth else child, anchors, x, y, depth + 1)
        elif isinstance(child, Line) and child.tool not in _NOT_INK:
            yield layer, child, [(point.x + x, point.y + y) for point in child.points]
