"""The `paragraph` and `label` bindings: lines one under another, by themselves or at a drawing."""

from collections.abc import Iterator
from statistics import median_low

import numpy as np

from hwrec.bindings.blocks.chart import Block, LinesBinding, PageChart
from hwrec.bindings.blocks.columns import LEAST_LINES
from hwrec.bindings.blocks.drawn import boxes_of
from hwrec.bindings.blocks.lines import Line, chains, links_down
from hwrec.grammar.schema import Label, Paragraph

_BESIDE_ARROW, _AT_UNDERLINE = 1.5, 1.2  # letter heights


class ComposeParagraphs(LinesBinding[Paragraph]):
    def compose(self, chart: PageChart) -> Iterator[Block]:
        links = links_down(chart.lines, self.rule.reach)
        boxes = np.reshape([line.box for line in chart.lines], (-1, 4))
        rulings = boxes_of(chart.drawings, "line")
        for chain in chains(self.free_lines(chart), {line: link.below for line, link in links.items()}):
            usual = median_low([links[line].drop for line in chain[:-1]] or [0.0])
            even = {line: links[line].below for line in chain[:-1] if links[line].drop < self.rule.parting * usual}
            if [_is_underlined(line, rulings) for line in chain[:2]] == [True, False]:  # a heading
                even.pop(chain[0], None)
            for run in chains(chain, even):
                yield from map(self.block_of, _without_banners(run, boxes))


def _is_underlined(line: Line, rulings: np.ndarray) -> bool:
    """From end to end, and no further."""
    left, _, right, bottom = line.box
    return bool((abs(rulings - (left, bottom, right, bottom)).max(axis=1) < _AT_UNDERLINE * line.height).any())


def _without_banners(run: list[Line], boxes: np.ndarray) -> list[list[Line]]:
    """Lines at either end that reach over the next column are no part of this one."""
    if len(run) <= LEAST_LINES:
        return [run]
    own, middles = np.array([line.box for line in run]), (boxes[:, 1] + boxes[:, 3]) / 2
    beside = boxes[(own[0, 3] < middles) & (middles < own[-1, 3]) & (boxes[:, 0] > np.median(own[:, 2]))]
    if not len(beside):
        return [run]
    within = np.flatnonzero(own[:, 2] < beside[:, 0].min())
    return [part for part in (run[: within[0]], run[within[0] : within[-1] + 1], run[within[-1] + 1 :]) if part]


class ComposeLabels(LinesBinding[Label]):
    def compose(self, chart: PageChart) -> Iterator[Block]:
        loops, arrows = boxes_of(chart.drawings, "loop"), boxes_of(chart.drawings, "arrow")
        if not len(loops) + len(arrows):
            return
        lines = self.free_lines(chart)
        holders = {line: _holder(line, loops) for line in lines}
        links = links_down(lines, self.rule.reach)
        following = {line: link.below for line, link in links.items() if holders[line] == holders[link.below]}
        for chain in chains(lines, following):
            is_at_drawing = holders[chain[0]] is not None or any(_is_beside(line, arrows) for line in chain)
            if is_at_drawing and sum(len(line.text.split()) for line in chain) <= self.rule.words:
                yield self.block_of(chain)


def _holder(line: Line, boxes: np.ndarray) -> int | None:
    """The smallest of the boxes that has the middle of a line in it."""
    middle = np.reshape(line.box, (2, 2)).mean(axis=0)
    holding = np.flatnonzero(((boxes[:, :2] < middle) & (middle < boxes[:, 2:])).all(axis=1)).tolist()
    return min(holding, key=lambda k: np.prod(boxes[k, 2:] - boxes[k, :2]), default=None)


def _is_beside(line: Line, boxes: np.ndarray) -> bool:
    gaps = np.maximum(boxes[:, :2] - line.box[2:], line.box[:2] - boxes[:, 2:]).max(axis=1)
    return bool((gaps < _BESIDE_ARROW * line.height).any())
