"""How often writing in another script is passed as Latin text. The ink is synthetic: Hershey's fonts, shaken."""

import json
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from benchmarks.bench import CAPITALS, Bench, Record, Rows, hwrec, percent
from hwrec.arrays import Floats
from hwrec.geometry.paths import distances_along
from hwrec.ink.build import ink_from_strokes
from hwrec.training.distortion import vary_letters
from hwrec.training.scenes import collect

FONTS = Path("/usr/share/hershey-fonts")  # Debian's hershey-fonts-data
HEIGHT, STEP, BESIDE = 21.0, 0.7, 1.7  # in a font's units
GAPS, SHAKING = (0.14, 0.33), 0.7
ROWS = 130
GREEK = "αβχδεφγηι κλμνοπθρστυ ωξψζ"
FIRST_GREEK_CAPITAL, FIRST_GREEK_SMALL = 33, 65
UNLIKE_LATIN = "δφλμπθξψζΔΦΓΠΘΣΩΞΨ"
WORDS = (
    "καλημερα γεια φιλοσ θαλασσα αγαπη ψωμι σπιτι δρομοσ βιβλιο ηλιοσ φωσ ζωη ξυλο μηλο παιδι σχολειο λογοσ χρονοσ "
    "ελλαδα αθηνα γαλα δεντρο πορτα κοσμοσ ψυχη θεοσ"
)
# Places in the Japanese font. Those that are just a bar, a cross, a box or one Latin letter's stroke are left out.
LIKE_LATIN = {17, 18, 19, 40, 42, 44, 47, 50, 61, 77, 116, 134, 137, 140, 141, 146, 151, 154, 156, 157}
KANJI, KANA = range(3, 27), [*range(33, 84), *range(88, 164), *range(168, 193)]

Glyph = list[Floats]


def foreign(bench: Bench) -> Rows:
    """The share of samples in other scripts that are given a text and passed as `ok`."""
    random, greek, japanese = np.random.default_rng(0), _font("greek"), _font("japanese")
    letters = {char: greek[place] for place, char in enumerate(GREEK, FIRST_GREEK_SMALL)}
    letters |= {char: greek[place] for place, char in enumerate(GREEK.upper(), FIRST_GREEK_CAPITAL)}
    kanji, kana = ([japanese[place] for place in own if place not in LIKE_LATIN] for own in (KANJI, KANA))
    kinds: dict[str, list[list[Glyph]]] = {
        "one kana": [[glyph] for glyph in kana],
        "one kanji": [[glyph] for glyph in kanji],
        "kana words": [[kana[k] for k in random.integers(len(kana), size=2 + row % 4)] for row in range(ROWS)],
        "one Greek letter": [[letters[char]] for char in UNLIKE_LATIN],
        "Greek words": [[letters[char] for char in word] for word in WORDS.split()],
        "Greek words in capitals": [[letters[char] for char in word] for word in WORDS.upper().split()],
    }
    yield "ink", "samples", "`ok`, by default", f"`ok`, with `{' '.join(CAPITALS)}`"
    for name, rows in kinds.items():
        path = bench.file(_written(rows[k % len(rows)], random) for k in range(bench.count(ROWS)))
        shares = (_share_ok(hwrec("recognize", path, "--format", "jsonl", *options)) for options in ((), CAPITALS))
        yield name, f"{bench.count(ROWS):,}", *map(percent, shares)


def _share_ok(lines: str) -> float:
    return float(np.mean([one["status"] == "ok" and bool(one["text"]) for one in map(json.loads, lines.splitlines())]))


def _font(name: str) -> list[Glyph]:
    """A glyph is a number, a count and that many pairs of characters: its bearings, and then points or pen lifts."""
    text, glyphs = (FONTS / f"{name}.jhf").read_text().replace("\n", ""), []
    while text:
        end = 8 + 2 * int(text[5:8])
        strokes = (np.frombuffer(part.encode(), np.uint8).reshape(-1, 2) for part in text[10:end].split(" R") if part)
        glyphs.append(_single(_rounded(stroke.astype(float) - ord("R")) for stroke in strokes))
        text = text[end:]
    return glyphs


def _rounded(corners: Floats) -> Floats:
    along = distances_along(corners)
    places = np.linspace(0, along[-1], int(along[-1] / STEP) + 2)
    points = np.stack([np.interp(places, along, axis) for axis in corners.T], axis=1)
    for _ in range(3):
        points[1:-1] = (points[:-2] + 2 * points[1:-1] + points[2:]) / 4
    return points


def _single(strokes: Iterable[Floats]) -> Glyph:
    """Without the strokes that only thicken others."""
    kept: Glyph = []
    for stroke in sorted(strokes, key=len, reverse=True):
        if not kept or np.mean(np.linalg.norm(stroke[:, None] - np.vstack(kept), axis=2).min(axis=1) > BESIDE) > 0.25:
            kept.append(stroke)
    return kept


def _written(glyphs: list[Glyph], random: np.random.Generator) -> Record:
    inks = [ink_from_strokes([stroke / HEIGHT for stroke in glyph]) for glyph in glyphs]
    scenes = collect([(ink, np.zeros(len(ink.points), int), np.zeros(1, int)) for ink in inks], rescales=False)
    strokes, left = [], 0.0
    for ink, _, _ in vary_letters(scenes, SHAKING, random):
        shift = np.array([left - ink.points[:, 0].min(), 0])
        strokes += [(stroke + shift).round(4).tolist() for stroke in ink.strokes]
        left += np.ptp(ink.points[:, 0]) + random.uniform(*GAPS)
    return {"strokes": strokes}
