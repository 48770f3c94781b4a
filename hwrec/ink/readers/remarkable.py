"""One page of a reMarkable notebook, version 6, through rmscene."""

import io
import logging
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from rmscene import SceneLineItemBlock, SceneTree, UnreadableBlock, build_tree, read_blocks
from rmscene.scene_items import GlyphRange, Group, Line, Pen, PenColor

from hwrec.errors import InkError
from hwrec.ink.build import Pair, ink_from_pairs
from hwrec.ink.erasing import Eraser, erased
from hwrec.ink.limits import MAX_POINTS, check_limit, check_nesting
from hwrec.ink.look import Box, Look
from hwrec.ink.paint import BLACK, WHITE, Colour, Paint, Painting, colour_of, visible_ink
from hwrec.ink.readers.remarkable_text import TextLayout
from hwrec.ink.sample import Ink, Sample
from hwrec.ink.source import Source

SCREEN = (1404, 1872)  # in pixels, where the file states no other
POINTS_IN_A_SCREEN_PIXEL = 72 / 227

_HEADER = re.compile(rb"reMarkable \.lines file, version=(\d)")
_HIGHLIGHTERS = {Pen.HIGHLIGHTER_1, Pen.HIGHLIGHTER_2}
_WIDTH_UNITS_IN_A_PIXEL = 4
_BYTES_A_POINT = 14  # in current files; rmscene is too slow to be left to count them
_MARKER_OPACITY, _SHADER_OPACITY = 0.7, 0.25
_PALETTE = {
    "GRAY": "#909090",
    "GRAY_OVERLAP": "#7d7d7d",
    "WHITE": "#ffffff",
    "YELLOW": "#fbf719",
    "YELLOW_2": "#f7e851",
    "HIGHLIGHT": "#fbf719",
    "GREEN": "#00ff00",
    "GREEN_2": "#a1d87d",
    "PINK": "#ffc0cb",
    "BLUE": "#4e69c9",
    "RED": "#b33e39",
    "CYAN": "#8bd0e5",
    "MAGENTA": "#b782cd",
}

# rmscene warns of every field that newer firmware adds.
logging.getLogger("rmscene").addHandler(logging.NullHandler())


class _Stroke(NamedTuple):
    layer: Group
    tool: Pen
    is_white: bool
    colour: Colour
    points: list[Pair]  # on the page
    widths: list[float]


def read(source: Source) -> Iterator[Sample]:
    ink, look = read_page(source.data)
    yield source.sample(ink, look=look)


def read_page(data: bytes, is_landscape: bool = False) -> tuple[Ink, Look]:
    header = _HEADER.match(data)
    if not header:
        raise InkError('expected the header "reMarkable .lines file, version=6"')
    if header[1] != b"6":
        raise InkError(
            f"reMarkable version {header[1].decode()}, and only version 6 is read; "
            "edit the page on a tablet with software 3.0 or later"
        )
    check_limit(len(data), MAX_POINTS * _BYTES_A_POINT, "bytes in a reMarkable page")
    try:
        tree = _tree(data)
        text = TextLayout(tree.root_text)
        strokes = list(_strokes(tree.root, tree.root, text, 0.0, 0.0, 0))
    except InkError:
        raise
    except Exception as error:  # rmscene reports damage with whatever exception comes first
        raise InkError(f"damaged reMarkable page ({str(error)[:80] or 'it ends too early'})") from None
    painting = _painting(strokes)
    box = paper_box((tree.scene_info and tree.scene_info.paper_size) or SCREEN, is_landscape)
    return _ink(strokes, painting), Look(box, POINTS_IN_A_SCREEN_PIXEL, typed=text.lines, painting=painting)


def paper_box(size: tuple[float, float], is_landscape: bool = False) -> Box:
    """x is measured from the middle of the page."""
    width, height = sorted(size, reverse=True) if is_landscape else size
    return -width / 2, 0.0, width / 2, height


def _painting(strokes: list[_Stroke]) -> Painting:
    """The tablet cuts strokes as it erases them, but pages from older software keep the eraser's track instead."""
    ink = ink_from_pairs([stroke.points for stroke in strokes])
    paints, erasers = [], []
    first_of_layer: dict[int, int] = {}
    for number, (stroke, points) in enumerate(zip(strokes, ink.strokes, strict=True)):
        first = first_of_layer.setdefault(id(stroke.layer), number)
        width, is_marker = max(stroke.widths, default=0), stroke.tool in _HIGHLIGHTERS
        opacity = _MARKER_OPACITY if is_marker else {Pen.SHADER: _SHADER_OPACITY, Pen.ERASER: 0.0}.get(stroke.tool, 1.0)
        paints.append(Paint(stroke.colour, opacity, width, is_marker=is_marker, cap="butt" if is_marker else "round"))
        if stroke.tool == Pen.ERASER:
            erasers.append(Eraser(points, width / 2, range(first, number)))
    return Painting(ink, paints, erasers, [np.array(stroke.widths) for stroke in strokes])


def _ink(strokes: list[_Stroke], painting: Painting) -> Ink:
    """The tool tells a pen, so of the colours only white matters."""
    is_pen = np.array([paint.opacity == 1 for paint in painting.paints], dtype=bool)
    if not any(stroke.is_white for stroke in strokes):
        return erased(painting.ink, painting.erasers, is_pen)
    paints = [
        Paint(WHITE if stroke.is_white else BLACK, float(pen), paint.width)
        for stroke, paint, pen in zip(strokes, painting.paints, is_pen, strict=True)
    ]
    return visible_ink(painting.ink, paints, painting.erasers)


def _tree(data: bytes) -> SceneTree:
    blocks = list(read_blocks(io.BytesIO(data)))
    for block in blocks:
        if isinstance(block, UnreadableBlock) and block.info.block_type == SceneLineItemBlock.BLOCK_TYPE:
            raise InkError(f"a stroke at byte {block.info.offset} cannot be read ({block.error[:80]})")
    tree = SceneTree()
    build_tree(tree, blocks)
    return tree


def _strokes(group: Group, layer: Group, text: TextLayout, x: float, y: float, depth: int) -> Iterator[_Stroke]:
    check_nesting(depth)
    if not group.visible.value:
        return
    if group.anchor_id is not None:
        x += group.anchor_origin_x.value if group.anchor_origin_x else 0.0
        y += text.baseline(group.anchor_id.value)
    for child in group.children.values():
        if isinstance(child, Group):
            yield from _strokes(child, layer if depth else child, text, x, y, depth + 1)
        elif isinstance(child, Line) and child.tool != Pen.ERASER_AREA:
            points = [(point.x + x, point.y + y) for point in child.points]
            widths = [point.width / _WIDTH_UNITS_IN_A_PIXEL for point in child.points]
            yield _Stroke(layer, child.tool, child.color == PenColor.WHITE, _colour(child), points, widths)
        elif isinstance(child, GlyphRange):  # a highlight that snapped to print
            for box in child.rectangles:
                points = [(box.x + x + along, box.y + y + box.h / 2) for along in (0, box.w)]
                yield _Stroke(layer, Pen.HIGHLIGHTER_2, False, _colour(child), points, [box.h] * 2)


def _colour(item: Any) -> Colour:
    if item.color_rgba:
        red, green, blue = (channel / 255 for channel in item.color_rgba[:3])
        return red, green, blue
    return colour_of(_PALETTE.get(item.color.name))[0]
