"""Lines of writing as blocks see them, and how they lie to each other. Places are on the page as it is read."""

import cmath
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hwrec.engine.nodes import Box, box_around
from hwrec.engine.objects import Candidate
from hwrec.geometry.page.regions import neighbours
from hwrec.geometry.row import EXTENT, Row

_TALL_RANK = 0.85  # the quantile of a row's letters that is as tall as a capital
_SAME_WAY = 0.6  # radians
_LEAST_LEADING, _OVERHANG = 0.5, 0.5  # letter heights: under a line, and past its end
_UNLIKE = 2.3  # times the height of another line: a word with no tall letter is only half as high
_AS_NEAR = 1.4  # times the leading of the nearest line
_SHORT = 8.0  # letter heights
_WORD_GAP, _LONG_WORD = 0.3, 8  # of a line's tallest letter, more than its letter gaps; and letters
_SAME_LEVEL = 0.75  # letter heights between two baselines


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    rows: tuple[int, ...]  # of the page, from left to right
    start: complex  # of its baseline
    end: complex
    height: float  # of its tall letters
    box: Box
    text: str
    labels: frozenset[str]  # of the strings that it is made of
    parts: Sequence[Candidate]
    letters: np.ndarray  # LETTER records of its text, or of its last row

    @property
    def lines(self) -> "list[list[Line]]":
        return [[self]]

    def level_by(self, end: complex) -> float:
        """Of its baseline, a little within one end, since the slope of a short line is mostly chance."""
        middle = (self.start + self.end) / 2
        return (middle + (end - middle) * max(1 - _SHORT * self.height / (self.length + 1e-30), 0.0)).imag

    @property
    def words(self) -> float:
        """Those that were read with no space between them still count, by a wide gap or by their length."""
        gaps = self.letters["x0"][1:] - self.letters["x1"][:-1]
        tallest = (self.letters["y1"] - self.letters["y0"]).max()
        wide = np.count_nonzero(gaps > max(np.median(gaps), 0.0) + _WORD_GAP * tallest) if len(gaps) else 0
        return max(len(self.text.split()), 1 + int(wide), len(self.text) / _LONG_WORD)

    @property
    def middle(self) -> float:
        """The level half way up its tall letters."""
        return self.level_by(self.start) - self.height / 2

    @property
    def length(self) -> float:
        return abs(self.end - self.start)

    @property
    def way(self) -> complex:
        return (self.end - self.start) / self.length if self.length else 1


class Link(NamedTuple):
    """From a line to one under it."""

    below: Line
    leading: float  # in letter heights
    indent: float
    drop: float  # the leading, in the page's units


def letter_height(letters: np.ndarray, row: Row) -> float:
    """Of the tall ones among some letters of a row, in the paths' units."""
    heights = sorted((letters["y1"] - letters["y0"])[~letters["is_mark"]].tolist())
    return row.height * (max(heights[int(_TALL_RANK * len(heights))], 1e-9) if heights else 1.0)


def placed(letters: np.ndarray, row: Row, angle: float) -> tuple[complex, complex, float, Box]:
    """The ends of the baseline of a row's letters, their height and their box, on a page that is read at `angle`."""
    bottoms, to_page = sorted(letters["y1"].tolist()), cmath.rect(row.height, row.angle - angle)
    left, right, base = float(letters["x0"].min()), float(letters["x1"].max()), bottoms[(len(bottoms) - 1) // 2]
    start, end, height = complex(left, base) * to_page, complex(right, base) * to_page, letter_height(letters, row)
    up = cmath.rect(height, row.angle - angle - math.pi / 2)
    corners = start, end, start + up, end + up
    return start, end, height, box_around([(place.real, place.imag) * 2 for place in corners])


def link_between(above: Line, below: Line) -> Link:
    """The leading is taken where the two overlap, or come nearest, since each has a slope of its own."""
    way, height = max(above, below, key=lambda line: line.length).way, max(above.height, below.height)
    (left, right), (own_left, own_right) = ((line.start / way, line.end / way) for line in (above, below))
    between = (max(left.real, own_left.real) + min(right.real, own_right.real)) / 2
    drop = _level_at(own_left, own_right, between) - _level_at(left, right, between)
    return Link(below, drop / height, (own_left - left).real / height, drop)


def _level_at(start: complex, end: complex, x: float) -> float:
    share = (x - start.real) / (end.real - start.real) if end.real > start.real else 0.0
    return start.imag + min(max(share, 0.0), 1.0) * (end - start).imag


def near_lines(lines: Sequence[Line], across: float, down: float) -> list[tuple[Line, Line]]:
    """Each line with at least those that lie within so many of its letter heights, and that run its way."""
    heights = np.array([line.height for line in lines])
    pairs = neighbours(np.array([(*line.box, False) for line in lines], EXTENT), across * heights, down * heights)
    found = [] if pairs is None else [(lines[one], lines[other]) for one, other in pairs.T.tolist() if one != other]
    return [(one, other) for one, other in found if abs(cmath.phase(one.way / other.way)) < _SAME_WAY]


def links_down(lines: Sequence[Line], reach: float, is_any_size: bool = False) -> dict[Line, Link]:
    """From each line to the next one under it, unless either has two such neighbours, as over columns."""
    downward: dict[Line, list[tuple[float, Line]]] = defaultdict(list)
    upward: dict[Line, list[tuple[float, Line]]] = defaultdict(list)
    links = {}
    for above, below in near_lines(lines, reach, reach * _UNLIKE):
        link, height = link_between(above, below), max(above.height, below.height)
        overlaps = -below.length / height - _OVERHANG < link.indent < above.length / height + _OVERHANG
        if overlaps and _LEAST_LEADING < link.leading < reach:
            downward[above].append((link.drop, below))
            upward[below].append((link.drop, above))
            links[above, below] = link
    return {
        above: link
        for (above, below), link in links.items()
        if _nearest(downward[above]) is below
        and _nearest(upward[below]) is above
        and (is_any_size or max(above.height, below.height) < _UNLIKE * min(above.height, below.height))
    }


def _nearest(found: list[tuple[float, Line]]) -> Line | None:
    least = min(drop for drop, _ in found)
    near = [line for drop, line in found if drop < _AS_NEAR * least]
    return near[0] if len(near) == 1 else None


def chains(lines: Sequence[Line], following: dict[Line, Line]) -> list[list[Line]]:
    """Each of the lines is in one chain, which goes on for as long as the next is among them."""
    among = set(lines)
    following = {line: after for line, after in following.items() if line in among and after in among}
    led = set(following.values())
    found = [[line] for line in lines if line not in led]
    for chain in found:
        while chain[-1] in following:
            chain.append(following[chain[-1]])
    return found


def baseline_of(level: Sequence[Line]) -> float:
    return sum(line.level_by(line.start) for line in level) / len(level)


def levels(lines: Sequence[Line]) -> list[list[Line]]:
    """Lines that stand side by side on one baseline, from left to right; and those from the top down."""
    level = [line for line in lines if abs(cmath.phase(line.way)) < _SAME_WAY]
    width = max((line.box[2] for line in level), default=0.0) - min((line.box[0] for line in level), default=0.0)
    beside = [
        (other.start.real - one.end.real, one, other)
        for one, other in near_lines(level, width / min((line.height for line in level), default=1.0), 0.5)
        if other.start.real > one.end.real
        and abs(other.level_by(other.start) - one.level_by(one.end)) < _SAME_LEVEL * max(one.height, other.height)
    ]
    following: dict[Line, Line] = {}
    led = set()
    for _, one, other in sorted(beside, key=lambda found: found[0]):
        if one not in following and other not in led:
            following[one] = other
            led.add(other)
    return sorted(chains(lines, following), key=baseline_of)
