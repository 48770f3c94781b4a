"""Builds the nodes of strings, words and lines of text from the steps of the beam."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from hwrec.bindings.spacing import LINK_VALUES, Usual, link_values
from hwrec.bindings.strings import Strings
from hwrec.grammar.grammar import Grammar
from hwrec.grammar.schema import Lexicon, Rule, Sequence, Spacing
from hwrec.kernels import as_objects, as_python
from hwrec.language.spelling import string_bits
from hwrec.reading.ink_ranges import box_around
from hwrec.reading.result import Node


def composed(grammar: Grammar, kind: type[Rule], terms: dict[str, float], children: list[Node]) -> Node:
    label, rule = grammar.rules(kind)[0]
    return Node(label, f"{label}/{rule.name}", terms, {}, box_around([child.box for child in children]), children)


class StringTrees:
    def __init__(self, strings: Strings, letters: np.ndarray, usual: Usual, letter: Callable[[int], Node]) -> None:
        """`letter` builds the node of one of `letters`, by its number."""
        self.strings, self.grammar = strings, strings.model.grammar
        self.letters, self.usual, self.letter = letters, usual, letter

    def line(self, steps: np.ndarray) -> Node:
        firsts = [0, *(np.flatnonzero(steps["after_space"][1:]) + 1).tolist()]
        words = [self._word(steps[first:last]) for first, last in pairwise([*firsts, len(steps)])]
        placed = {"placement": float(steps["link"][firsts].sum()), "gaps": float(steps["gap"][firsts].sum())}
        if len(words) > 1 and self.grammar.rules(Spacing):
            return composed(self.grammar, Spacing, placed, words)
        top = words[0] if len(words) == 1 else composed(self.grammar, Sequence, {}, words)
        top.terms["placement"] = sum(placed.values())
        return top

    def _word(self, steps: np.ndarray) -> Node:
        letters = self.letters[steps["letter"]]
        both, unlisted = string_bits(self.strings.language, letters["symbol"].copy())
        terms = {
            "neighbours": float(steps["link"][1:].sum()),
            "gaps": float(steps["gap"][1:].sum()),
            "spelling": unlisted,
        }
        string = composed(self.grammar, Sequence, terms, [self.letter(k) for k in steps["letter"].tolist()])
        before, anchors = (as_objects(self.letters[steps[role]]) for role in ("letter", "anchor"))
        links = [as_python(link_values)(*three, self.usual) for three in zip(before, anchors, before[1:], strict=False)]
        text = "".join(child.label for child in string.children)
        string.binding = {"text": text} | {
            name: [round(float(link[k]), 2) for link in links] for k, name in enumerate(LINK_VALUES) if links
        }
        if both == unlisted:
            return string
        word = composed(self.grammar, Lexicon, {"lexicon": both - unlisted}, [string])
        word.binding = {"text": text}
        return word
