"""Puts a page's typed lines among its written ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import merge
from itertools import groupby, pairwise
from operator import itemgetter

import numpy as np

from hwrec.engine.nodes import box_around
from hwrec.ink.look import Typed
from hwrec.ink.sample import Ink
from hwrec.reading.result import Block, Result, TypedLine

_DOT, _MOST_DOTS = 0.5, 20  # its size, in that of the type
_LEVEL = 0.12  # the height of a line, in its own length
_STRAIGHT = 1.3  # of its width, that the pen travels in a line: in a low joined word it goes much further


def only_marks_typed(ink: Ink, typed: Sequence[Typed]) -> bool:
    """Whether some ink is just dots and level lines, which by the size of the type are no writing."""
    if not (typed and len(ink.points)) or ink.is_cloud:
        return False
    size = min(line.size for line in typed)
    lows, highs = (edge.reduceat(ink.points, ink.starts[:-1]) for edge in (np.minimum, np.maximum))
    widths, heights = (highs - lows).T
    is_dot, is_low = np.maximum(widths, heights) < _DOT * size, heights < _LEVEL * widths
    if not (is_dot | is_low).all() or np.count_nonzero(is_dot) > _MOST_DOTS:
        return False
    travels = [abs(np.diff(stroke, axis=0)).sum() for stroke in np.split(ink.points, ink.starts[1:-1])]
    is_near = abs(lows[is_dot] - lows[is_dot, None]).max(axis=2) < size  # as the letters of small writing are
    return bool((is_near.sum(axis=1) == 1).all() and (is_dot | (travels < _STRAIGHT * widths)).all())


def add_typed(result: Result, typed: Sequence[Typed]) -> None:
    """Written lines keep their order, and a typed line goes before the first that lies lower."""
    lines = (((line.box[1] + line.box[3]) / 2, line) for line in _unwrapped(typed))
    merged = merge(lines, ((height, None) for height in _heights(result)), key=itemgetter(0))
    result.typed = [replace(line, line=number) for number, (_, line) in enumerate(merged) if line]
    result.text = result.among_typed(result.written)
    result.status = "ok" if result.status in ("ok", "blank") else "doubtful"


def typed_among(blocks: Sequence[Block], typed: Sequence[TypedLine]) -> list[Block]:
    """Typed lines go before the first block whose middle lies lower, and those that follow each other are one block."""
    found: list[Block] = []
    merged: Iterator[Block | TypedLine] = merge(typed, blocks, key=lambda one: one.box[1] + one.box[3])
    for _, group in groupby(merged, type):
        run = list(group)
        found += [one for one in run if isinstance(one, Block)] or [
            Block("typed", "\n".join(line.text for line in run), box_around([line.box for line in run]))
        ]
    return found


def _heights(result: Result) -> list[float]:
    middles = defaultdict(list)
    for word in result.words if result.written else ():
        if not (word.struck and result.left_out):
            middles[word.line].append((word.box[1] + word.box[3]) / 2)
    return [sum(line) / len(line) for line in middles.values()]


def _unwrapped(typed: Sequence[Typed]) -> Iterator[TypedLine]:
    """Where lines wrap is an estimate, which should not part a phrase."""
    starts = [number for number, line in enumerate(typed) if not (number and line.is_wrapped)]
    for start, end in pairwise([*starts, len(typed)]):
        lines = typed[start:end]
        yield TypedLine(" ".join(line.text for line in lines), 0, box_around([line.box for line in lines]))
