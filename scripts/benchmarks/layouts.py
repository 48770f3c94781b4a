"""Lays real words out in blocks, and makes drawings. Lengths are in heights of a capital."""

from collections.abc import Callable, Iterator
from itertools import cycle, pairwise

import numpy as np

from benchmarks.bench import Record
from hwrec.arrays import Floats

Random = np.random.Generator
Strokes = list[Floats]

_CORE_RANKS, _CORE_HEIGHT = (15, 85), 0.5  # percentiles of y, and their spread in a word of small letters
_BASELINE_SPREAD, _WOBBLE, _STEP = 0.05, 0.015, 0.08


class Layout:
    """A page that is written in the order in which it is to be read."""

    def __init__(self, hand: list[Record], random: Random) -> None:
        self.random, self._hand = random, cycle(random.permutation(np.array(hand)).tolist())
        self.leading, self.word_gap = random.uniform(1.8, 2.6), random.uniform(0.6, 1.0)
        self.strokes: Strokes = []
        self.words: list[tuple[str, Floats]] = []  # each with its middle

    def line(self, count: int, x: float, y: float, turn: float = 0.0, size: float = 1.0) -> float:
        """So many words, from a place at their middle height. Returns where they end."""
        left, matrix = 0.0, size * _turning(turn)
        for record in (next(self._hand) for _ in range(count)):
            step = np.ptp(np.concatenate(record["strokes"])[:, 1]) / 20
            points = np.concatenate([pen(np.array(stroke), step) for stroke in record["strokes"]])
            low, high = np.percentile(points[:, 1], _CORE_RANKS)
            scale = 1 / np.ptp(points[:, 1]) if record["label"].isupper() else _CORE_HEIGHT / (high - low)
            origin, shift = (points[:, 0].min(), (low + high) / 2), (left, self.random.normal(0, _BASELINE_SPREAD))
            own = [(np.subtract(stroke, origin) * scale + shift) @ matrix + (x, y) for stroke in record["strokes"]]
            self.strokes += own
            self.words.append((record["label"], np.concatenate(own).mean(axis=0)))
            left += np.ptp(points[:, 0]) * scale + self.word_gap
        return x + size * (left - self.word_gap)

    def draw(self, *strokes: Floats | list[tuple[float, float]]) -> None:
        self.strokes += [shaken(stroke, self.random) for stroke in strokes]


def pen(corners: Floats, step: float = _STEP) -> Floats:
    along = np.append(0, np.hypot(*np.diff(corners, axis=0).T).cumsum())
    steps = np.linspace(0, along[-1], int(along[-1] / step) + 2)
    return np.column_stack([np.interp(steps, along, axis) for axis in corners.T])


def shaken(corners: Floats | list[tuple[float, float]], random: Random) -> Floats:
    points = pen(np.array(corners, float))
    drift = random.normal(0, _WOBBLE / 3, points.shape).cumsum(axis=0)
    return points + drift - np.linspace(drift[0], drift[-1], len(points)) + random.normal(0, _WOBBLE, 2)


def _turning(angle: float) -> Floats:
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def box(x: float, y: float, width: float, height: float) -> Floats:
    return np.array([(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)])


def oval(x: float, y: float, half_width: float, half_height: float, turns: float = 1.02) -> Floats:
    angles = np.linspace(0, turns * 2 * np.pi, 40)
    return np.column_stack([x + half_width * np.cos(angles), y + half_height * np.sin(angles)])


def arrow(tail: tuple[float, float], tip: tuple[float, float]) -> Strokes:
    back = np.subtract(tail, tip) * 0.55 / np.hypot(*np.subtract(tail, tip))
    return [np.array([tail, tip]), np.array([back @ _turning(0.55), (0, 0), back @ _turning(-0.55)]) + tip]


def paragraph(page: Layout, top: float) -> float:
    """Each of these writes under `top`, and returns its own bottom."""
    for row in range(4):
        page.line(int(page.random.integers(4, 8)), 0, top + row * page.leading)
    return top + 3 * page.leading


def columns(page: Layout, top: float) -> float:
    """The lines of the second may be level with those of the first, or not."""
    random, left, bottom = page.random, 0.0, top
    for drop, leading in [
        (0, page.leading),
        (0, page.leading) if random.random() < 0.6 else random.uniform((0, 1.8), 2.6),
    ]:
        levels, words = top + drop + leading * np.arange(random.integers(4, 8)), random.integers(2, 5)
        left = max(page.line(words + random.integers(2), left, y) for y in levels) + random.uniform(1.5, 5)
        bottom = max(bottom, levels[-1])
    return bottom


def table(page: Layout, top: float) -> float:
    """Half of them are ruled."""
    random, first, edges = page.random, len(page.words), [0.0]
    levels, is_ruled = top + (page.leading + 0.5) * np.arange(random.integers(3, 6)), random.random() < 0.5
    for _ in range(random.integers(2, 5)):
        gap = random.uniform(1.2, 3) if is_ruled else random.uniform(1.8, 4)
        edges.append(max(page.line(1 + (random.random() < 0.15), edges[-1], y) for y in levels) + gap)
    page.words[first:] = sorted(page.words[first:], key=lambda word: (abs(levels - word[1][1]).argmin(), word[1][0]))
    xs, ys = np.subtract(edges, 0.6), np.append(levels, 2 * levels[-1] - levels[-2]) - (levels[1] - levels[0]) / 2
    if is_ruled:
        page.draw(*([(x, ys[0]), (x, ys[-1])] for x in xs), *([(xs[0], y), (xs[-1], y)] for y in ys))
    return ys[-1]


def aligned_table(page: Layout, top: float) -> float:
    """Its cells are centred or flush right. Half have a ruling under the head."""
    random, first, right = page.random, len(page.words), 0.0
    levels, share = top + (page.leading + 0.5) * np.arange(random.integers(3, 6)), random.choice([0.5, 1.0])
    for _ in range(random.integers(2, 5)):
        cells = [(len(page.strokes), page.line(1, right, y), len(page.strokes)) for y in levels]
        right = max(end for _, end, _ in cells)
        for word, (start, end, stop) in enumerate(cells, -len(cells)):
            move, (label, middle) = np.array([share * (right - end), 0]), page.words[word]
            page.strokes[start:stop] = [stroke + move for stroke in page.strokes[start:stop]]
            page.words[word] = label, middle + move
        right += random.uniform(1.8, 4)
    page.words[first:] = [word for row in range(len(levels)) for word in page.words[first + row :: len(levels)]]
    if random.random() < 0.5:
        page.draw([(-0.6, levels[:2].mean()), (right, levels[:2].mean())])
    return levels[-1]


def item_list(page: Layout, top: float) -> float:
    random, y = page.random, top
    style, indent = random.integers(4), random.uniform(1.4, 2.2)
    for _ in range(random.integers(3, 7)):
        tick = [np.array([(0.15, y - 0.05), (0.35, y + 0.25), (0.95, y - 0.7)])] * (random.random() < 0.5)
        dot, ring, dash = oval(0.3, y, 0.05, 0.05), oval(0.3, y, 0.18, 0.18), np.array([(0.1, y), (0.7, y)])
        page.draw(*[[dot], [ring], [dash], [box(0, y - 0.45, 0.8, 0.8), *tick]][style])
        for _ in range(1 + (random.random() < 0.2)):
            page.line(int(random.integers(1, 4)), indent, y)
            y += page.leading
    return y - page.leading


def flow_chart(page: Layout, top: float) -> float:
    left, right = 0.0, None
    for _ in range(3):
        end = page.line(1, left + 1.2, top + 1.5) + 1.2
        is_box = page.random.random() < 0.6
        page.draw(box(left, top, end - left, 3) if is_box else oval((left + end) / 2, top + 1.5, (end - left) / 2, 1.8))
        page.draw(*(arrow((right + 0.2, top + 1.5), (left - 0.2, top + 1.5)) if right else []))
        right, left = end, end + page.random.uniform(2, 5)
    return top + 3


def sloping_label(page: Layout, top: float) -> float:
    """A paragraph, and under it a few words of another size that run another way."""
    bottom, size = paragraph(page, top), page.random.uniform(0.6, 2)
    page.line(2, 5, bottom + 4 + 14 * size, page.random.choice([-1.57, -0.8, 0.8, 1.57]), size)
    return bottom + 4 + 28 * size


def all_three(page: Layout, top: float) -> float:
    for block in (columns, table, item_list):
        top = block(page, top) + 2.2 * page.leading
    return top


BLOCKS: dict[str, tuple[Callable[[Layout, float], float], list[str]]] = {
    "a paragraph": (paragraph, ["paragraph"]),
    "two columns": (columns, ["paragraph", "paragraph"]),
    "a table": (table, ["table"]),
    "an aligned table": (aligned_table, ["table"]),
    "a list": (item_list, ["list"]),
    "all three": (all_three, ["paragraph", "paragraph", "table", "list"]),
    "a flow chart": (flow_chart, ["label"] * 3),
    "a sloping label": (sloping_label, ["paragraph", "paragraph"]),
}


def drawings(random: Random) -> Iterator[tuple[str, Strokes]]:
    """One of each kind, about ten units wide."""
    along, turn = np.linspace(0, 1, 300), _turning(random.uniform(0, np.pi))
    spikes = np.arange(11) * 0.8 * np.pi
    rays = [np.array([(2.5, 0), (4, 0)]) @ _turning(angle) for angle in np.arange(10) * np.pi / 5]
    nodes = random.uniform(0, 2, (4, 2)) + np.array([(0, 0), (8, 0), (8, 7), (0, 7)])
    made: dict[str, list[Floats] | list[list[tuple[float, float]]]] = {
        "hatching": [np.array([(x, 0), (x, random.uniform(4, 5))]) @ turn for x in np.arange(0, 8, 0.45)],
        "cross-hatching": [
            np.array([(x, 0), (x, 6)])[:, ::way] @ turn for x in np.arange(0, 6, 0.6) for way in (1, -1)
        ],
        "shading": [np.array([(k / 4, k % 2 * random.uniform(3, 4)) for k in range(30)]) @ turn],
        "a grid": [np.array([(x, 0), (x, 9)])[:, ::way] for x in range(0, 10, 3) for way in (1, -1)],
        "boxes and arrows": [
            box(0, 0, 4, 2),
            box(8, 0, 4, 2),
            box(8, 6, 4, 2),
            *arrow((4, 1), (8, 1)),
            *arrow((10, 2), (10, 6)),
        ],
        "a graph": [
            *(oval(*node, 0.8, 0.8) for node in nodes),
            *(np.array([a + (b - a) / 8, b + (a - b) / 8]) for a, b in pairwise(nodes)),
        ],
        "a house": [
            box(0, 4, 8, 6),
            np.array([(0, 4), (4, 0), (8, 4)]),
            box(1, 5, 2, 2),
            box(5, 6, 2, 4),
            box(6, 0.5, 1, 1.5),
        ],
        "a face": [
            oval(0, 0, 5, 5),
            oval(-2, -2, 0.6, 0.6),
            oval(2, -2, 0.6, 0.6),
            oval(0, 1, 3, 2, 0.5),
            np.array([(0, -1), (-0.5, 0.8), (0.3, 0.8)]),
        ],
        "a sun": [oval(0, 0, 2, 2), *rays],
        "stars": [
            np.column_stack([np.cos(spikes), np.sin(spikes)])[:6] * random.uniform(1, 2) + node for node in nodes
        ],
        "a plot": [
            *arrow((0, 8), (0, 0)),
            *arrow((0, 8), (12, 8)),
            np.column_stack([11 * along, 4 + 2 * np.sin(random.uniform(5, 14) * along)]),
            *(np.array([(x, 7.8), (x, 8.2)]) for x in range(2, 11, 2)),
        ],
        "bars": [
            np.array([(0, 0), (0, 8), (12, 8)]),
            *(box(x, 8, 1.5, -random.uniform(2, 7))[1:] for x in (1, 4, 7, 10)),
        ],
        "scribbles": [
            np.column_stack(
                [sum(random.normal() * np.sin(f * along + random.uniform(0, 6)) for f in (9, 17, 26)) for _ in "xy"]
            )
            + node
            for node in nodes
        ],
    }
    for name, strokes in made.items():
        yield name, [shaken(stroke, random) for stroke in strokes]
