"""Layouts of a letter and an accent, under the `context` term, which says of each run what accent it carries."""

import math
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.bindings.context.proposals import UNWANTED
from hwrec.bindings.layout.records import LETTER, Search
from hwrec.bindings.row_chart import RowChart
from hwrec.bindings.row_steps import LETTER_FLOOR
from hwrec.bindings.symbols import SymbolTable, letter_candidates, shown_terms
from hwrec.engine.chart import Binding
from hwrec.engine.nodes import Node
from hwrec.engine.objects import Candidate, Derivation, Objects, Ref
from hwrec.geometry.covers import Covers
from hwrec.grammar.model import Model
from hwrec.grammar.schema import Rule
from hwrec.ratios.setting import SETTING

_LEAST_ODDS = -8.0  # bits, of an accent against none, for it to be matched


class Accented(NamedTuple):
    """One rule."""

    symbol: int
    form: int
    offset: Floats  # of the accent's centre from the letter's, in the letter's heights
    spread: float


def accented_rules(model: Model) -> dict[tuple[int, int], Accented]:
    """By the symbols of their letter and their accent: the layouts of just those two that the term knows."""
    rules, texts = {}, {label: rule.text(label) for label, rule in model.layouts}
    for form, (label, rule) in enumerate(model.layouts):
        if len(spelled := unicodedata.normalize("NFD", rule.text(label))) != 2:
            continue
        parts = {texts.get(part.label, ""): part.at for part in rule.parts.values()}
        is_known = model.context and model.context.knows(spelled) and not rule.turns
        if is_known and parts.keys() == set(spelled) and all(parts.values()):
            letter, accent = (np.array(parts[char]) for char in spelled)
            symbol, spread = model.symbols.index(rule.text(label)), rule.spread or model.grammar.terms.spread
            key = model.symbols.index(spelled[0]), model.symbols.index(spelled[1])
            rules[key] = Accented(symbol, form, _offset(letter, accent), spread)
    return rules


def _offset(letter: Floats, accent: Floats) -> Floats:
    """Each is a box, as its two corners."""
    return (accent.mean(axis=0) - letter.mean(axis=0)) / max(np.ptp(letter, axis=0).max(), 1e-9)


class AccentTable(Objects):
    def __init__(self, model: Model) -> None:
        self.model, self.letters = model, np.zeros(0, LETTER)
        self.made: list[tuple[dict[str, float], list[Ref]]] = []

    def candidates(self) -> Iterator[Candidate]:
        return letter_candidates(self, self.letters)

    def derivation(self, row: int) -> Derivation:
        (label, rule), (terms, parts) = self.model.layouts[self.letters["form"][row]], self.made[row]
        return Derivation(Node(label, f"{label}/{rule.name}", shown_terms(terms), {"parts": list(rule.parts)}), parts)


class AddAccents(Binding[RowChart]):
    def __init__(self, model: Model, allowed: Flags) -> None:
        known = accented_rules(model)
        self.model, self.layouts = model, [model.layouts[rule.form][1] for rule in known.values()]
        self.rules = {key: rule for key, rule in known.items() if allowed[rule.symbol]}
        symbols = np.arange(len(allowed))
        self.is_letter, self.is_accent = (np.isin(symbols, [key[k] for key in self.rules]) for k in range(2))

    def takes(self, rule: Rule) -> bool:
        return any(rule is own for own in self.layouts)

    def propose(self, chart: RowChart) -> AccentTable | None:
        if not (self.rules and (accents := chart.accents) and accents.is_accent.any()):
            return None
        table, made = AccentTable(self.model), list[np.void]()
        for cover in np.flatnonzero(accents.odds.max(axis=1) > _LEAST_ODDS).tolist():
            body = chart.covers.members[chart.covers.starts[cover] : chart.covers.starts[cover + 1]]
            # A piece just outside the run may be a part of its accent, or the accent of the next letter.
            first, end = accents.firsts[cover], accents.ends[cover]
            near = [p for p in range(max(first - 1, 0), min(end + 1, len(chart.pieces))) if accents.is_accent[p]]
            near = [p for p in near if p not in body]
            for pieces in sorted({tuple(near), tuple(p for p in near if first <= p < end)}):
                made += self._on_cover(chart, cover, body, np.array(pieces), table) if pieces else ()
        if not made:
            return None
        table.letters = np.array(made, LETTER)
        chart.add_letters(table, table.letters)
        return table

    def _on_cover(self, chart: RowChart, cover: int, body: Ints, pieces: Ints, table: AccentTable) -> Iterator[np.void]:
        accents, price = self._accents(chart, cover, pieces), self.model.forms.prices[int(chart.is_cloud)]
        whole = np.union1d(body, pieces)
        covers = Covers(np.array([0, len(whole)]), whole, chart.covers.settings[[cover]])
        number = chart.add_covers(covers, chart.shapes[[cover]])
        bodies = chart.symbols.matches.letters
        for base in np.flatnonzero(bodies["cover"] == cover).tolist():
            for mark, accent in enumerate(accents.matches.letters):
                if rule := self.rules.get((bodies["symbol"][base], accent["symbol"])):
                    letter = bodies[base].copy()
                    astray = (_offset(_box(letter), _box(accent)) - rule.offset) / rule.spread
                    terms = {
                        "label": price["parts"] * self.model.forms.forms["prior"][rule.form],
                        "layout": -price["parts"] * float(astray @ astray) / (2 * math.log(2)),
                        "placement": price["placement"],  # the letter places its accent
                    }
                    table.made.append((terms, [Ref(chart.symbols, base), Ref(accents, mark)]))
                    letter["cover"], letter["symbol"], letter["form"] = number, rule.symbol, rule.form
                    letter["first"], letter["mask"] = whole[0], np.sum(1 << np.minimum(whole - whole[0], 62))
                    for field in ("saving", "shape", "ink"):
                        letter[field] += accent[field]
                    letter["saving"] += sum(terms.values())
                    yield letter

    def _accents(self, chart: RowChart, cover: int, pieces: Ints) -> SymbolTable:
        assert chart.accents
        odds, ratios = chart.accents.odds[cover], np.full((1, chart.shapes.shape[1]), UNWANTED, np.float32)
        ratios[0, -len(odds) :] = np.where(odds > max(odds.max(), 0) + _LEAST_ODDS, odds, UNWANTED)
        covers = Covers(np.array([0, len(pieces)]), pieces, np.zeros((1, SETTING), np.float32))
        matches = chart.compose(covers, ratios, self.model.forms, Search(self.is_accent, np.inf, LETTER_FLOOR))
        return SymbolTable(self.model, matches, covers, chart.pieces, chart.curve_table, chart.junctions)


def _box(letter: np.void) -> Floats:
    return np.array([[letter["x0"], letter["y0"]], [letter["x1"], letter["y1"]]])
