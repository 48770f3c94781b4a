"""Reads a page in other directions, where its geometry or a poor reading calls for that."""

import math
from copy import copy
from functools import partial

import numpy as np

from hwrec.bindings.row_chart import some_covers
from hwrec.geometry.direction import find_axes, patch_of, turn_between
from hwrec.reading.blocks import read_block
from hwrec.reading.rivals import Block, SheetReader

# Prices in bits, for supposing that writing slopes, that it is on its side or upside down, and that y grows upward.
_SLOPE_BITS, _TURN_BITS, _MIRROR_BITS = 6.0, 14.0, 14.0
_UPSIDE_DOWN_BITS = 2.5  # more for each letter: many digits and letters are others upside down
ROW_BITS = 12.0  # and for beginning a row, whose first letter its own string places for nothing
_POOR_SHAPE, _JUNK_SHAPE = 5.0, 1.0  # bits for each letter
_SLOPE_SLACK = 3.0  # that a sloping row may lose against its fragments, which each find their own level
_FEW_LETTERS = 3  # in a row
_LEAST_LENGTH = 2.1  # usual sizes: shorter ink is one letter, which is never turned
_SAME_WAY, _STEEP, _STEEPEST = 0.1, 0.2, 1.2  # radians
_GLANCED_ROWS = 3


def best_turn(source: SheetReader, upright: Block) -> tuple[Block, bool]:
    """The block that is selected, and whether the ink's mirror image would have beaten it."""
    sheet, letters, rows = source.sheet, upright.letters, upright.rows
    if _LEAST_LENGTH * sheet.usual > 1:
        return upright, False
    way = max(rows, key=lambda read: len(read.letters)).row.angle
    is_poor = upright.shape < _POOR_SHAPE * letters
    is_broken = letters < _FEW_LETTERS * len(rows)
    if not (is_poor or is_broken or len(rows) > 1 or upright.aside or abs(way) > _STEEP):
        return upright, False

    members = sheet.members
    patch = patch_of(sheet, members)
    angles, may_be_mirrored = [], False
    for axis in find_axes(sheet, patch):
        if (turn_between(axis, way) < _SAME_WAY and not is_broken and abs(way) < _STEEP) or abs(axis) < _SAME_WAY:
            if is_poor:
                own = _glance(source, upright, (1, 1))
                angles += [axis + math.pi] * (_glance(source, upright, (-1, -1)) > own)
                may_be_mirrored = _glance(source, upright, (1, -1)) > own
        elif is_poor or is_broken:
            angles += [axis, axis + math.pi]
        elif abs(axis) < _STEEPEST:
            angles.append(axis)
    if not angles and not may_be_mirrored:
        return upright, False

    is_whole, worth = len(patch) == len(members), partial(_worth, source)
    first = upright if is_whole else read_block(source, patch, 0.0)
    turned = [block for angle in angles if _is_credible(block := read_block(source, patch, angle), first)]
    best = max(turned, key=worth, default=first)
    if may_be_mirrored:
        mirrored = read_block(source._replace(sheet=sheet.mirrored()), patch, 0.0)
        if _is_credible(mirrored, first) and worth(mirrored) - _MIRROR_BITS > max(worth(best), worth(first)):
            return upright, True
    if not is_whole:
        turned = [read_block(source, members, best.angle)] if worth(best) > worth(first) else []
    blocks = [upright, *turned]
    return blocks[source.choose([(members, worth(block) + ROW_BITS * len(upright.rows)) for block in blocks])[0]], False


def _worth(source: SheetReader, block: Block) -> float:
    turn = turn_between(block.angle, 0.0)
    price = _TURN_BITS if turn > _STEEPEST else _SLOPE_BITS if turn else 0.0
    return (
        sum(chosen.saving for chosen in source.reader.read_lines([read.reading for read in block.rows]))
        - ROW_BITS * len(block.rows)
        - price
        - _UPSIDE_DOWN_BITS * block.letters * (turn > math.pi - _STEEP)
    )


def _is_credible(block: Block, upright: Block) -> bool:
    """Letters on their side must look better than they did upright: a string alone would make a word of a column."""
    is_slope = 0 < abs(block.angle) < _STEEPEST
    least = _JUNK_SHAPE * block.letters
    return block.letters > 1 and block.shape > max(least, upright.shape - _SLOPE_SLACK * block.letters * is_slope)


def _glance(source: SheetReader, block: Block, flip: tuple[int, int]) -> float:
    """The best shape ratios of some of a block's letters, each flipped where it stands. Far cheaper than reading."""
    total, shape = 0.0, source.reader.model.perceptron("shape", source.is_cloud)
    for read in sorted(block.rows, key=lambda read: -len(read.letters))[:_GLANCED_ROWS]:
        chart = copy(read.reading.chart)
        is_letter = np.zeros(len(chart.shapes), bool)
        is_letter[read.letters["cover"]] = True
        shapes = chart.shapes[is_letter]
        if flip != (1, 1) and shapes.size:
            chart.trace = chart.trace._replace(samples=chart.trace.samples * flip)
            if source.is_cloud:
                chart.paths = chart.paths._replace(nodes=chart.paths.nodes * flip)
                chart.row = chart.row._replace(angle=chart.row.angle * flip[0] * flip[1])
            shapes = chart.shape_values(some_covers(chart.covers, is_letter), shape)
        total += float(shapes.max(axis=1).sum()) if shapes.size else 0.0
    return total
