"""One result out of the results for parts of an ink."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats
from hwrec.engine.nodes import Box, Node, PointRange, box_around, walk
from hwrec.forms.marks import Part, part_of
from hwrec.geometry.ink_ranges import box_of, indices_of, point_ranges
from hwrec.ink.sample import Ink
from hwrec.reading.page.pages import read_as_curves
from hwrec.reading.page.trees import page_trees
from hwrec.reading.result import Alternative, Explanation, Letter, Result, Verdict, Word
from hwrec.reading.row_reader import RowReader


class Patch(NamedTuple):
    part: Part
    result: Result
    is_struck: bool = False
    verdict: Verdict | None = None  # of the value that it is, in place of its own


def patched(
    ink: Ink, patches: Sequence[Patch], text: str, verdict: Verdict, reader: RowReader, others: list[Alternative]
) -> Result:
    """Ink that is in no patch is unexplained, and composed only into curves."""
    return Result(text, verdict, partial(_explain, ink, patches, reader, others), partial(_trees, ink, patches, reader))


def _in_whole(ink: Ink, part: Part, ranges: list[PointRange]) -> list[PointRange]:
    return point_ranges(ink, part.source[indices_of(part.ink, ranges)])


def _explain(ink: Ink, patches: Sequence[Patch], reader: RowReader, others: list[Alternative]) -> Explanation:
    words: list[Word] = []
    letters: list[Letter] = []
    for part, result, is_struck, verdict in patches:
        if verdict:
            _hand_down(verdict, result)
        if part.is_moved:
            _move_back(ink, part, result)
        first = words[-1].line + 1 if words else 0
        words += [replace(word, line=first + word.line, struck=word.struck or is_struck) for word in result.words]
        letters += [replace(letter, points=_in_whole(ink, part, letter.points)) for letter in result.letters]
    read = indices_of(ink, [span for letter in letters for span in letter.points])
    unexplained = point_ranges(ink, np.setdiff1d(np.arange(len(ink.points)), read))
    return Explanation(words, letters, unexplained, others, reader.model.grammar.primitive_bits)


def _box_in_whole(ink: Ink, part: Part, ranges: list[PointRange]) -> Box:
    return box_of(ink.points[part.source[indices_of(part.ink, ranges)]])


def _move_back(ink: Ink, part: Part, result: Result) -> None:
    for letter in result.letters:
        letter.box = _box_in_whole(ink, part, letter.points)
    boxes = (letter.box for letter in result.letters for _ in letter.label)
    for word in result.words:
        word.box = box_around(list(islice(boxes, len(word.text))))


def _move_tree_back(ink: Ink, part: Part, node: Node) -> Floats:
    """Returns by how much its first ink moves."""
    if node.points:
        first = indices_of(part.ink, node.points[:1])[0]
        node.box, move = _box_in_whole(ink, part, node.points), ink.points[part.source[first]] - part.ink.points[first]
    else:
        move, *_ = [_move_tree_back(ink, part, child) for child in node.children]
        node.box = box_around([child.box for child in node.children])
    if outline := node.outline:
        node.draw = [(x, y) for x, y in (outline + move).tolist()].copy
    return move


def _hand_down(verdict: Verdict, result: Result) -> None:
    """A text is as sure as its least sure word, and a word as its least sure letter."""
    words = [word for word in result.words if not (word.struck and result.left_out)]
    for word in words:
        word.confidence = max(word.confidence, verdict.confidence)
        if verdict.status == "ok":
            word.status, word.reason = "ok", None
    for letter in result.letters:
        letter.confidence = max(letter.confidence, verdict.confidence)
        letter.doubtful &= verdict.status != "ok"
    if words:
        least = min(words, key=lambda word: word.confidence)
        least.confidence, least.reason = verdict.confidence, verdict.reason
        least.status = "doubtful" if verdict.reason else "ok"


def _trees(ink: Ink, patches: Sequence[Patch], reader: RowReader) -> list[Node]:
    forests = [(part, result.objects) for part, result, *_ in patches]
    rest = np.setdiff1d(np.arange(len(ink.points)), np.concatenate([[], *(part.source for part, _ in forests)]))
    if len(rest):
        part = part_of(ink, rest)
        forests.append((part, page_trees(read_as_curves(part.ink, reader), reader)))
    for part, forest in forests:
        for root in forest if part.is_moved else ():
            _move_tree_back(ink, part, root)
        for node in walk(forest):
            node.points = node.points and _in_whole(ink, part, node.points)
    return [tree for _, forest in forests for tree in forest]
