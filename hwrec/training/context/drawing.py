"""Draws synthetic rows from real lone symbols, and accents on to real letters, as drawn.yaml says."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from hwrec.arrays import Flags
from hwrec.ratios.context import FOREIGN, IN_ACCENT
from hwrec.training.context.written import Example, Written, one_path, together

Hand = Mapping[str, Sequence[Written]]  # samples of each symbol
_TOKEN_PART = re.compile(r"<(.[^>]*)>|.")
_CAPITAL_BAND = 0, 2
_FLATTEST = 1.7  # widths in a height, past which a symbol is sized by its width


def pick(choices: Sequence[Any] | np.ndarray, rng: np.random.Generator) -> Any:
    return choices[int(rng.integers(len(choices)))]


def read_recipes() -> Any:
    return yaml.safe_load(Path(__file__).with_name("drawn.yaml").read_text("utf-8"))


class Drawer:
    def __init__(self, everyone: Hand, words: Sequence[str]) -> None:
        """`everyone` supplies the symbols that a hand lacks."""
        self.recipes = recipes = read_recipes()
        self.bands = {symbol: level["band"] for level in recipes["levels"] for symbol in level["symbols"]}
        self.symbols, self.accents = "".join(sorted(self.bands)), "".join(recipes["accents"])
        self.foreign, self.unseen = "".join(recipes["foreign"]), "".join(recipes["unseen"])
        self.strangers = recipes["foreign"] | recipes["unseen"]
        self.bands |= {symbol: drawn["band"] for symbol, drawn in self.strangers.items()}
        self.everyone = {**everyone, **{name: [_rounded(points)] for name, points in recipes["sketches"].items()}}
        self.words = words
        shares = np.array([token["share"] for token in recipes["tokens"]])
        self.token_shares = shares / shares.sum()

    def token(self, rng: np.random.Generator) -> str:
        """A word, number or code."""

        def filled(part: re.Match[str]) -> str:
            word = pick(self.words, rng)[: rng.integers(3, 9)]
            choices = {"w": [word.lower()], "W": [word.upper()], "T": [word.title()], "9": "0123456789"}
            return pick(part[1] or {**choices, "*": self.symbols}.get(part[0], part[0]), rng)

        forms = self.recipes["tokens"][rng.choice(len(self.token_shares), p=self.token_shares)]["forms"]
        return _TOKEN_PART.sub(filled, pick(forms, rng))

    def symbol(self, symbol: str, hand: Hand, rng: np.random.Generator) -> Written:
        if symbol in self.recipes["composed"]:
            return self._composed(self.recipes["composed"][symbol], hand, rng)
        if symbol in self.strangers:
            return self._composed(self.strangers[symbol]["ways"], hand, rng).as_role(FOREIGN)
        return pick(hand.get(symbol) or self.everyone[symbol], rng)

    def invented(self, hand: Hand, rng: np.random.Generator) -> Written:
        """A character of no script, as high as a capital."""
        strokes = []
        for _ in range(pick((2, 2, 3, 3, 4), rng)):
            stroke = self.symbol(pick(self.recipes["foreign strokes"], rng), hand, rng)
            size = np.ptp(stroke.nodes, axis=0)
            scale = rng.uniform(0.6, 2) / (size.max() + 1e-6)
            corner = rng.uniform(0, 1, 2) * (2 - scale * size) - (0, 1.4)
            strokes.append(stroke.moved(scale, corner - stroke.nodes.min(axis=0) * scale))
        return together(strokes).as_role(FOREIGN)

    def _composed(self, ways: Sequence[Any], hand: Hand, rng: np.random.Generator) -> Written:
        parts = []
        for name, *box in pick(ways, rng):
            part, (low, high) = self.symbol(name, hand, rng), np.reshape(box, (2, 2))
            size = (high - low) * np.exp(rng.normal(0, 0.1, 2))
            scale = size / (np.ptp(part.nodes, axis=0) + 1e-6)
            corner = (low + high - size) / 2 + rng.normal(0, 0.03, 2)
            parts.append(part.moved(scale, corner - part.nodes.min(axis=0) * scale))
        return together(parts)

    def row(
        self, tokens: Sequence[str | Example], hand: Hand, accent_share: float, rng: np.random.Generator
    ) -> Example:
        """Tokens side by side: texts to draw, in which a space is a word gap, and real words."""
        levels = -1, 0, 1, 2, 3
        heights = 0.5 + np.array([rng.uniform(0.5, 1.2), 0, -1, -(tall := rng.uniform(1.45, 2.3)), 1 - 2 * tall])
        # Boxed letters are far apart, and a hurried hand's overlap.
        gap = rng.uniform(*pick([(0.1, 0.5), (0.1, 0.5), (0.0, 0.3), (0.4, 1.3)], rng))
        overlap = rng.uniform(0.1, 0.55) * (rng.random() < 0.1)
        parts, text, right, width = [], "", 0.0, 0.0
        for token in [part for whole in tokens for part in (whole if isinstance(whole, str) else [whole])]:
            if token == " ":
                right, width, text = right + rng.uniform(0.7, 1.6) + gap / 2, 0.0, text + " "
                continue
            if isinstance(token, str):
                bottom, top = np.interp(self.bands.get(token, _CAPITAL_BAND) + rng.normal(0, 0.07, 2), levels, heights)
                part = _set_between(self.symbol(token, hand, rng), top, bottom)
                if rng.random() < accent_share:
                    part, accent = self.accented(part, np.ones(len(part.nodes), bool), token, rng)
                    token += accent
            else:
                part, token = token.rows[0], token.text
            low, high = part.nodes[:, 0].min(), part.nodes[:, 0].max()
            advance = -overlap * min(width, high - low, 1.5) if overlap else gap * rng.uniform(0.6, 1.4)
            parts.append(part.moved(1.0, (right + advance - low, 0.0)))
            right, width, text = right + advance + high - low, high - low, text + token
        return Example([together(parts)], text)

    def accented(self, row: Written, is_letter: Flags, letter: str, rng: np.random.Generator) -> tuple[Written, str]:
        """The row with an accent on the letter at these nodes, and that accent, if the letter can carry one."""
        accents = [accent for accent, drawn in self.recipes["accents"].items() if letter.lower() in drawn["carriers"]]
        if not accents:
            return row, ""
        accent, firsts, path = pick(accents, rng), row.starts[:-1], np.cumsum(row.lifts) - 1
        low, high = np.minimum.reduceat(row.nodes, firsts), np.maximum.reduceat(row.nodes, firsts)
        sizes = (high - low).max(axis=1)
        body = row.nodes[is_letter & (sizes[path] > 0.5 * sizes[path[is_letter]].max(initial=0))]
        if not len(body):
            return row, ""
        is_below = self.recipes["accents"][accent].get("below", False)
        edge, height = body[:, 1].max() if is_below else body[:, 1].min(), np.ptp(body[:, 1])
        x = body[abs(body[:, 1] - edge) <= 0.5 * height, 0].mean()
        if letter in self.recipes["dotted"]:
            is_dot = (high[:, 1] < edge + 0.1) & (sizes < 0.8) & (abs(low[:, 0] - x - 0.2) < 1.1)
            if np.count_nonzero(is_dot) != 1:
                return row, ""
            row = row.keep(~is_dot[path])
        mark = self._composed(self.recipes["accents"][accent]["ways"], {}, rng)
        scale = rng.uniform(0.28, 0.6) * np.clip(height, 0.7, 2) ** 0.6
        low, high = mark.nodes.min(axis=0) * scale, mark.nodes.max(axis=0) * scale
        y = edge - low[1] + rng.normal(0, 0.05) if is_below else edge - high[1] - rng.uniform(0.12, 0.6)
        x += rng.normal(0, 0.1) if is_below else rng.normal(0.08, 0.16)
        mark = mark.moved(scale, (x - (low[0] + high[0]) / 2, y))
        return together([row, mark.as_role(IN_ACCENT)]), accent


def _set_between(symbol: Written, top: float, bottom: float) -> Written:
    low, high = symbol.nodes.min(axis=0), symbol.nodes.max(axis=0)
    scale = max(bottom - top, 0.03) / max(high[1] - low[1], (high[0] - low[0]) / _FLATTEST, 1e-6)
    return symbol.moved(scale, (0.0, (top + bottom - scale * (low[1] + high[1])) / 2))


def _rounded(points: Sequence[Sequence[float]]) -> Written:
    """Chaikin's corner cutting; a point that is given twice stays a corner."""
    nodes = np.array(points, float)
    for _ in range(3):
        cut = np.stack([0.75 * nodes[:-1] + 0.25 * nodes[1:], 0.25 * nodes[:-1] + 0.75 * nodes[1:]], axis=1)
        nodes = np.concatenate([nodes[:1], cut.reshape(-1, 2), nodes[-1:]])
    return one_path(nodes)
