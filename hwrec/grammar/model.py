"""A handwriting grammar and its fitted numbers, ready for the kernels."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from hwrec.arrays import Flags, Floats
from hwrec.bindings.layout.records import Forms
from hwrec.bindings.spacing import BIAS, BULKIER, GAP_VALUES, IN_BOXES, LINK_VALUES, UNUSUAL, WIDER
from hwrec.errors import GrammarError
from hwrec.grammar.added import added_symbols
from hwrec.grammar.fitted import Fitted, rule_key
from hwrec.grammar.grammar import Grammar
from hwrec.grammar.locate import SHIPPED
from hwrec.grammar.plan import Plan, compile_plan
from hwrec.grammar.schema import HANDWRITING_RULES, Case, Layout, Lexicon, Neighbours, Number, Sequence, Sort, Spacing
from hwrec.grammar.tables import form_table, kind_table
from hwrec.language.folding import folded
from hwrec.language.numbers import Numbers, compile_numbers
from hwrec.language.pattern import characters_of
from hwrec.language.spelling import DIGIT, LETTER, MARK, Words, count_trigrams, index_words
from hwrec.language.word_list import read_word_list
from hwrec.ratios.context import Term
from hwrec.ratios.detail import LAYER_NAMES, Detail, sizes_agree
from hwrec.ratios.gate import WIDEST_GATE
from hwrec.ratios.perceptron import ABSENT, Perceptron
from hwrec.ratios.setting import SETTING
from hwrec.ratios.shape import FEATURES

TAUGHT_OUTPUTS = "taught-outputs"  # in `numbers`
_GAP_SHARPNESS = 20.0  # log-odds of a word gap for each letter height, until it is fitted
_GAP_SHARES = {WIDER: 0.6, BULKIER: 0.4, IN_BOXES: 1.0}  # of that, for the gap values that count until then


@dataclass
class Model:
    grammar: Grammar
    numbers: dict[str, list[float]]
    symbols: tuple[str, ...]
    layouts: list[tuple[str, Layout]]  # one for each row of forms.forms
    kinds: np.ndarray
    forms: Forms
    perceptrons: dict[str, Perceptron]
    symbol_table: np.ndarray
    trigrams: Floats
    words: Words
    context: Term | None

    def perceptron(self, role: str, is_cloud: bool) -> Perceptron:
        """`role` is "gate" or "shape". A model that was fitted on strokes alone reads clouds with those."""
        for_strokes = self.perceptrons.get(role, ABSENT) if role == "shape" or not is_cloud else ABSENT
        return self.perceptrons.get(f"cloud-{role}", for_strokes) if is_cloud else for_strokes

    @cached_property
    def detail(self) -> Detail:
        layers = tuple(self.perceptrons.get(name, ABSENT) for name in LAYER_NAMES)
        return Detail(layers, self.grammar.terms.detail if len(layers[0].sizes) else 0.0)

    @cached_property
    def reach(self) -> float:
        """The longest linelet in a cloud, in letter heights."""
        return next((rule.reach for _, rule in self.grammar.rules(Neighbours)), 0.0)

    @property
    def is_lattice(self) -> bool:
        """Whether it is one of the papers' small systems, whose bindings work on a lattice."""
        return not all(isinstance(declared.rule, HANDWRITING_RULES) for declared in self.grammar.declared)

    @cached_property
    def is_added(self) -> Flags:
        """By symbol: whether a row's own covers may miss it."""
        return added_symbols(self.grammar, self.layouts, self.forms) | self.is_taught

    @cached_property
    def is_taught(self) -> Flags:
        """By symbol: whether the learned term has it from only a few samples."""
        return np.isin(self.forms.forms["shape"][self.forms.form_starts[:-1]], self.numbers.get(TAUGHT_OUTPUTS, []))

    @cached_property
    def is_own(self) -> Flags:
        """By symbol: whether it is added, or has a rule that is a step by itself."""
        return self.is_added | (self.forms.forms["slots"][self.forms.form_starts[1:] - 1] == 0)

    @cached_property
    def has_figures(self) -> bool:
        return Sort.FIGURE in self.grammar.sorts.values()

    @cached_property
    def plan(self) -> Plan:
        return compile_plan(self.grammar)

    @cached_property
    def number_shapes(self) -> Numbers:
        return compile_numbers([rule for _, rule in self.grammar.rules(Number)], self.symbols, spelled_as(self.grammar))

    @property
    def link_distribution(self) -> Floats:
        """Mean and spread of each of LINK_VALUES."""
        stated = next((rule.distribution for _, rule in self.grammar.rules(Sequence)), {})
        fitted = np.reshape(self.numbers.get("links", []), (-1, 2))
        rows = np.array([stated.get(name, (0, np.inf)) for name in LINK_VALUES], float)
        return np.where(np.isinf(rows[:, 1:]), rows, fitted) if len(fitted) else rows

    @property
    def gap_weights(self) -> Floats:
        if self.context:
            return np.zeros(0)  # each letter brings the odds of a space before it
        gap = next((rule.gap for _, rule in self.grammar.rules(Spacing)), 0.0)
        shares = _GAP_SHARES | {BIAS: -gap}
        weights = np.array(self.numbers.get("gaps") or [shares.get(k, 0) * _GAP_SHARPNESS for k in range(GAP_VALUES)])
        weights[UNUSUAL] += self.grammar.terms.parting
        return weights


def symbol_groups(grammar: Grammar, fitted: Fitted) -> dict[str, list[tuple[str, Layout]]]:
    """The rules that read as each text. Those that the kernel does not match come last.

    The fitted ones come first, the likeliest first, since an early good match ends others early.
    """
    groups: dict[str, list[tuple[str, Layout]]] = {}
    sorts = grammar.sorts
    for label, rule in grammar.rules(Layout):
        if text := rule.text(label):
            groups.setdefault(text, []).append((label, rule))
    for group in groups.values():
        group.sort(key=lambda declared: not declared[1].fused_as(declared[0], sorts))
        group.sort(key=lambda declared: -getattr(fitted.forms.get(rule_key(*declared)), "share", 0.0))
    return groups


def case_rule(grammar: Grammar) -> Case | None:
    return next((rule.case for _, rule in grammar.rules(Sequence)), None)


def spelled_as(grammar: Grammar) -> Callable[[str], str]:
    """A grammar that settles case spells across case and accents."""
    return folded if case_rule(grammar) else str


def word_list_path(grammar: Grammar) -> Path | None:
    for declared in grammar.declared:
        if isinstance(declared.rule, Lexicon) and declared.rule.words:
            beside, shipped = declared.file.parent / declared.rule.words, SHIPPED / declared.rule.words
            return shipped if shipped.is_file() and not beside.is_file() else beside
    return None


def _has_right_sizes(name: str, fitted: Fitted) -> bool:
    sizes, outputs = fitted.perceptrons[name][0], len(fitted.shape_labels) + 1
    if name in LAYER_NAMES:
        return sizes_agree([fitted.perceptrons.get(layer, ([],))[0] for layer in LAYER_NAMES], outputs)
    if name.endswith("gate"):
        return (sizes[0], sizes[-1]) == (SETTING, 2) and max(sizes) <= WIDEST_GATE
    return (sizes[0], sizes[-1]) == (FEATURES, outputs)


def build_model(grammar: Grammar, fitted: Fitted, words: Words | None = None) -> Model:
    """`words` saves reading the grammar's word list again."""
    groups = symbol_groups(grammar, fitted)
    symbols = tuple(groups)
    if words is None:
        path = word_list_path(grammar)
        # The shipped list, also as `train` copies it, serves grammars that spell only some of it.
        is_shipped = path is not None and (path.parent == SHIPPED or path.name == "words.txt.gz")
        words = index_words(
            read_word_list(path, characters_of(symbols), is_shipped, spelled_as(grammar)) if path else {}
        )
    kinds = [
        MARK if all(rule.band for _, rule in group) else DIGIT if symbol.isdigit() else LETTER
        for symbol, group in groups.items()
    ]
    perceptrons = {}
    for name, (sizes, weights) in fitted.perceptrons.items() if grammar.terms.shape else ():
        if not _has_right_sizes(name, fitted):
            raise GrammarError(f"{grammar.fitted}: its {name} term has the wrong size. Train it again")
        perceptrons[name] = Perceptron(np.array(sizes), weights)
    return Model(
        grammar,
        fitted.numbers,
        symbols,
        [declared for group in groups.values() for declared in group],
        kind_table(grammar),
        form_table(list(groups.values()), grammar, fitted),
        perceptrons,
        *count_trigrams(words, symbols, kinds, spelled_as(grammar)),
        words,
        fitted.context if grammar.terms.context else None,
    )
