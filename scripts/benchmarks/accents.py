"""Names with accents, from real letters and synthetic marks. These are drawn otherwise than in training."""

import unicodedata

import numpy as np

from benchmarks.bench import LETTER_SETS, Bench, Record, Rows, percent
from benchmarks.scenes import LETTER_GAP, by_writer_and_label

NAMES = (
    *("Müller", "Schröder", "Jäger", "José", "René", "García", "Gómez", "Muñoz", "João", "Hélène", "Michèle"),
    *("Côté", "Benoît", "Åberg", "Håkan", "François", "Gonçalves", "Dvořák", "Šimek", "Zoë", "Raúl", "Černý"),
)
NAMES_IN_ALL = 600
X_HEIGHT, TAIL = 0.55, 0.35  # of a capital's height
TALL, TAILED, DOTTED = "bdfhklt", "gjpqy", "ij"
MARK_SIZE, MARK_GAP, UNSTEADY = (0.18, 0.34), (0.08, 0.22), 0.015
_TURN = np.linspace(0, 2 * np.pi, 12)
MARKS = {  # strokes in a box 1 wide, which ends at y = 0
    "\u0301": [[(0.2, 0), (0.8, -0.8)]],
    "\u0300": [[(0.2, -0.8), (0.8, 0)]],
    "\u0302": [[(0, 0), (0.5, -0.6), (1, 0)]],
    "\u030c": [[(0, -0.6), (0.5, 0), (1, -0.6)]],
    "\u0308": [[(0, 0), (0, -0.1)], [(1, 0), (1, -0.1)]],
    "\u0303": [np.stack([_TURN / 4.5 - 0.2, -0.2 - 0.2 * np.sin(_TURN)], axis=1)],
    "\u030a": [np.stack([0.5 + 0.35 * np.sin(_TURN), 0.35 * np.cos(_TURN) - 0.35], axis=1)],
    "\u0327": [[(0.5, 0), (0.45, 0.35), (0.8, 0.6), (0.65, 0.95), (0.2, 1)]],
}


def accented_names(bench: Bench) -> Rows:
    """The share of names that are wrong, ignoring case but not accents, with no options."""
    random = np.random.default_rng(0)
    hands = by_writer_and_label(bench.all_records(*LETTER_SETS, "lower")).values()
    hands = [hand for hand in hands if sum(map(str.isalpha, hand)) == 2 * 26]
    yield "names", "count", "wrong"
    for title, spelled in (("In capitals", str.upper), ("With small letters", str)):
        count = bench.count(NAMES_IN_ALL // 2)
        records = [_written(spelled(NAMES[k % len(NAMES)]), hands[k % len(hands)], random) for k in range(count)]
        yield title, str(count), percent(bench.evaluate(records)["word_error"]["value"])


def _written(name: str, hand: dict[str, list[Record]], random: np.random.Generator) -> Record:
    strokes, left = [], 0.0
    for char in name:
        letter, *accents = unicodedata.normalize("NFD", char)
        own = [np.array(stroke, float) for stroke in random.choice(hand[letter])["strokes"] if stroke]
        if letter in DOTTED and accents:
            own = [max(own, key=lambda stroke: np.ptp(stroke[:, 1]))]
        is_tall = letter.isupper() or letter in TALL or (letter in DOTTED and len(own) > 1)
        top, bottom = 0.0 if is_tall else 1 - X_HEIGHT, 1 + TAIL * (letter in TAILED)
        points = np.concatenate(own)
        scale = (bottom - top) / max(np.ptp(points[:, 1]), 1e-9)
        strokes += [(stroke - points.min(axis=0)) * scale + (left, top) for stroke in own]
        width, size = np.ptp(points[:, 0]) * scale, random.uniform(*MARK_SIZE)
        for stroke in (np.array(stroke) for accent in accents for stroke in MARKS[accent]):
            level = bottom if stroke[:, 1].max() > 0.5 else top - random.uniform(*MARK_GAP)
            corners = stroke * size + (left + (width - size) / 2, level) + random.normal(0, UNSTEADY, stroke.shape)
            strokes.append(np.linspace(corners[:-1], corners[1:], 4, axis=1).reshape(-1, 2))
        left += width + random.uniform(*LETTER_GAP) / 2
    return {"label": name, "strokes": [stroke.round(4).tolist() for stroke in strokes]}
