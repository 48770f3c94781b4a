"""Calibrates confidence, on samples that nothing else was fitted on."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from hwrec.evaluation.alignment import NOTHING, align, without_spaces
from hwrec.grammar.model import Model
from hwrec.ink.sample import Ink, Sample
from hwrec.reading.confidence import calibration_name, doubts, rival_letters
from hwrec.reading.options import Options
from hwrec.reading.page import read_page, word_texts
from hwrec.reading.row_reader import RowReader
from hwrec.training.corpus import label_of, segment_by_gaps
from hwrec.training.scenes import collect, lay_out
from hwrec.training.strings import logistic_weights

_LEAST_ERRORS = 30  # with fewer, the weights stay as they were
_AS_CLOUDS = 4  # one case in so many is read again without its strokes
_ROW_LENGTH = 5


def calibrate(model: Model, held: Sequence[Sample], rng: np.random.Generator) -> dict[str, list[float]]:
    """Weights for Doubt.evidence, for lone letters and for strings."""
    held = [sample for sample in held if set(without_spaces(label_of(sample))) <= set(model.symbols)]
    alone = [sample for sample in held if len(label_of(sample)) == 1]
    strings = [(sample.ink, label_of(sample)) for sample in held if len(label_of(sample)) > 1]
    readers = cache(lambda options: RowReader(model, options))
    weights = {}
    for options, cases in (
        ({"expect": "letter"}, [(sample.ink, label_of(sample)) for sample in alone]),
        ({}, [*strings, *_rows(model, alone, rng)]),
    ):
        evidence, is_right = [], []
        for k, (ink, label) in enumerate(cases + cases[::_AS_CLOUDS]):
            # A letter alone is no less right for looking like a digit, so each is read among its own kind.
            kinds = {char.isdigit() for char in label}
            alphabet = "".join(symbol for symbol in model.symbols if symbol.isdigit() in kinds)
            reader = readers(Options(**options, alphabet=alphabet, ignore_strokes=k >= len(cases)))  # type: ignore[arg-type]
            rows = [row for row in read_page(ink, reader).rows if row.words]
            text = "".join(word for row in rows for word in word_texts(row, model.symbols))
            is_right += [wanted == read for wanted, read in align(without_spaces(label), text) if read != NOTHING]
            evidence += [doubt.evidence for row in rows for doubt in doubts(row, reader, rival_letters(row, reader))]
        if min(sum(is_right), len(is_right) - sum(is_right)) >= _LEAST_ERRORS:
            weights[calibration_name(reader)] = logistic_weights(np.array(evidence), np.array(is_right, float))
    return weights


def _rows(model: Model, alone: Sequence[Sample], rng: np.random.Generator) -> Iterator[tuple[Ink, str]]:
    """Synthetic words and codes, each in one writer's letters, since real words give too few errors to fit on."""
    segmented = [one for sample in alone if (one := segment_by_gaps(sample, model.symbols))]
    hands: dict[str | None, dict[str, list[int]]] = {}
    for k, sample in enumerate(alone):
        if label_of(sample).isalpha():
            hands.setdefault(sample.writer, {}).setdefault(label_of(sample), []).append(k)
    words = model.words.text.tobytes().decode("utf-32-le").split("\0")
    chosen = []
    for hand in hands.values():
        spellable = [word for word in words if 2 < len(word) <= _ROW_LENGTH + 2 and hand.keys() >= set(word)]
        for k in range(sum(map(len, hand.values())) // 2):
            text = (
                spellable[rng.integers(len(spellable))] if spellable and k % 3 else rng.choice(list(hand), _ROW_LENGTH)
            )
            chosen.append([rng.choice(hand[char]) for char in text])
    if chosen:
        letters, lengths = collect(segmented).letters().take(np.concatenate(chosen)), np.array(list(map(len, chosen)))
        for ink, _, labels in lay_out(letters, lengths, np.zeros(len(model.symbols), bool), 0.3, rng):
            yield ink, "".join(model.symbols[label] for label in labels)
