"""The words of someone's labels that a grammar's list lacks: their names, trade and language."""

from collections.abc import Container, Sequence

import regex

from hwrec.grammar.model import Model, spelled_as, word_list_path
from hwrec.ink.sample import Sample
from hwrec.language.pattern import characters_of
from hwrec.language.word_list import read_word_list
from hwrec.training.corpus import label_of

_WORD = regex.compile(r"\b\p{L}{3,}(?:'\p{L}+)?\b")  # shorter ones would be found in any slip of the pen
_SHARE = 3e-4  # of the list's counts for each: as much as a common word has
_MOST_WORDS = 300  # more come from a data set of copied prompts, which are nobody's vocabulary


def unlisted_words(base: Model, samples: Sequence[Sample], names: Container[str]) -> dict[str, float]:
    """Each as the list would spell it, with the count to list it under."""
    words = [word for sample in samples for word in _WORD.findall(label_of(sample)) if word not in names]
    if not (words and (path := word_list_path(base.grammar))):
        return {}
    symbols, spelled = characters_of(base.symbols), spelled_as(base.grammar)
    listed, given = (read_word_list(source, symbols, True, spelled) for source in (path, words))
    # The n-gram is counted from the list, and would take a letter that only these words have for a very rare one.
    letters = set("".join(listed))
    unlisted = [word for word in given if word not in listed and letters.issuperset(word)]
    return dict.fromkeys(unlisted, _SHARE * sum(listed.values())) if len(unlisted) <= _MOST_WORDS else {}
