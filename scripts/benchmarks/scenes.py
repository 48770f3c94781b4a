"""Makes new samples out of real ones."""

from collections import defaultdict

import numpy as np

from benchmarks.bench import Record

LETTER_GAP = (0.15, 0.35)  # in letter heights
WORD_GAP = 0.7
BASELINE_SPREAD = 0.04


def by_writer_and_label(records: list[Record]) -> dict[str, dict[str, list[Record]]]:
    hands: dict[str, dict[str, list[Record]]] = defaultdict(dict)
    for record in records:
        hands[record["writer"]].setdefault(record["label"], []).append(record)
    return hands


def laid_out(text: str, hand: dict[str, list[Record]], random: np.random.Generator) -> Record:
    """One line of a writer's isolated symbols, brought to about one height."""
    strokes, left = [], 0.0
    for symbol in text:
        if symbol == " ":
            left += WORD_GAP
            continue
        record = hand[symbol][random.integers(len(hand[symbol]))]
        points = np.concatenate(record["strokes"])
        scale = random.uniform(0.92, 1.08) / max(np.ptp(points[:, 1]), 1)
        corner = np.array([left, random.normal(0, BASELINE_SPREAD)])
        strokes += [((stroke - points.min(axis=0)) * scale + corner).round(4).tolist() for stroke in record["strokes"]]
        left += np.ptp(points[:, 0]) * scale + random.uniform(*LETTER_GAP)
    return {"label": text, "writer": record["writer"], "strokes": strokes}


def stacked(page: Record, copies: int) -> Record:
    """One page that holds several copies of another, one under the next."""
    lines = page["label"].count("\n") + 1
    step = np.ptp(np.concatenate(page["strokes"])[:, 1]) * (1 + 1 / max(lines, 10))
    strokes = [
        np.add(stroke, (0, copy * step)).round(2).tolist() for copy in range(copies) for stroke in page["strokes"]
    ]
    return {"label": "\n".join([page["label"]] * copies), "strokes": strokes}
