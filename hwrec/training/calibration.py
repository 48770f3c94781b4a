"""Calibrates confidence, on writers that nothing else was fitted on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats
from hwrec.evaluation.alignment import NOTHING, align, without_spaces
from hwrec.grammar.model import Model, case_rule
from hwrec.ink.sample import Sample
from hwrec.reading.confidence.judge import FOREIGN_OUTPUTS, Judge, RowDoubts, unread_outputs
from hwrec.reading.confidence.records import WORD_EVIDENCE
from hwrec.reading.options import Options
from hwrec.reading.page.pages import read_page
from hwrec.reading.row_reader import RowReader, word_texts
from hwrec.training.corpus import label_of
from hwrec.training.strings import logistic_weights
from hwrec.training.trials import Trial, Trials

_LEAST_ERRORS = 30  # with fewer, the weights stay as they were
_AS_CLOUDS = {"letter": 1, "string": 3}  # one case in so many is read again without its strokes
_OF_SCRIPT = ("constant", "most foreign", "is cloud")
_WORDS_WORTH = 3000  # the words that a fit counts as, against its ridge


class _Words(NamedTuple):
    evidence: Floats
    is_right: Floats
    is_foreign: Floats
    shares: Floats


def calibrate(
    model: Model, held: Sequence[Sample], rng: np.random.Generator, fitted_on: Sequence[Sample] = ()
) -> dict[str, list[float]]:
    """Weights for the judge's LOGISTICS. Held samples that the grammar cannot spell teach it what is not familiar."""
    return calibrate_on(model, Trials(model, held, fitted_on, rng))


def calibrate_on(model: Model, trials: Trials) -> dict[str, list[float]]:
    numbers = _fit_letters(model, "letter", trials.lone) | _fit_letters(model, "string", trials.letter_strings())
    if trials.has_foreign:
        numbers[FOREIGN_OUTPUTS] = unread_outputs(model)
    model = replace(model, numbers=model.numbers | numbers)  # a word's evidence holds its letters' confidences
    for scope, cases in (("letter", trials.for_lone_letters()), ("string", trials.for_words())):
        words = _read_words(model, cases)
        is_native = words.is_foreign == 0
        if trials.has_foreign:
            numbers |= _fitted(f"{scope}-familiar", words, is_native, ~is_native | (words.is_right > 0))
        if model.context:
            numbers |= _fitted(f"{scope}-latin", _by_script_alone(words), is_native, ~is_native | (words.is_right > 0))
        if scope == "string":
            numbers |= _fitted(f"{scope}-right", words, words.is_right > 0, is_native)
    return numbers


def _by_script_alone(words: _Words) -> _Words:
    """Foreign ink mostly spells nothing, so a fit on all the evidence would pass any that spells a word."""
    return words._replace(evidence=words.evidence * np.isin(WORD_EVIDENCE, _OF_SCRIPT))


def _judge(model: Model, options: Options) -> Judge:
    return Judge(RowReader(model, options))


def _rows(sample: Sample, judge: Judge) -> Iterator[tuple[list[str], RowDoubts]]:
    for row in read_page(sample.ink, judge.reader).rows:
        if row.words:
            yield word_texts(row, judge.model.symbols), judge.weigh(row)


def _is_moot(read: str, wanted: list[str]) -> bool:
    """Whether only its marks are wrong. A label is often the prompt, whose marks the writer changed or left out."""
    bare = ["".join(filter(str.isalnum, word)) for word in (read, *wanted)]
    return read not in wanted and any(map(str.isdigit, read)) and bare[0] in bare[1:]


def _fit_letters(model: Model, scope: str, samples: list[Sample]) -> dict[str, list[float]]:
    judges, evidence, is_right = cache(partial(_judge, model)), [], []
    twins = str.maketrans(case.alike.lower(), case.alike) if (case := case_rule(model.grammar)) else {}
    for k, sample in enumerate(samples + samples[:: _AS_CLOUDS[scope]]):
        # A letter alone is no less right for looking like a digit, so each is read among its own kind.
        label = without_spaces(label_of(sample))
        kinds = {char.isdigit() for char in label}
        alphabet = "".join(symbol for symbol in model.symbols if symbol.isdigit() in kinds)
        options = Options("letter" if scope == "letter" else "text", alphabet, ignore_strokes=k >= len(samples))
        rows = list(_rows(sample, judges(options)))
        text = "".join(word for words, _ in rows for word in words)
        if _is_moot(text, [label]):
            continue
        pairs = align(label.translate(twins), text.translate(twins))
        is_right += [wanted == read for wanted, read in pairs if read != NOTHING]
        evidence += [doubts.letters["evidence"] for _, doubts in rows]
    if min(sum(is_right), len(is_right) - sum(is_right)) < _LEAST_ERRORS:
        return {}
    return {f"{scope}-confidence": logistic_weights(np.concatenate(evidence), np.array(is_right, float))}


def _read_words(model: Model, trials: Iterable[Trial]) -> _Words:
    judges, found = cache(partial(_judge, model)), []
    for samples, options, share, is_foreign in trials:
        read = []
        for sample in samples:
            # Many small letters are shaped like their capitals, and some writers use no others.
            wanted = label_of(sample).upper().split() if is_foreign or model.context else label_of(sample).split()
            for words, doubts in _rows(sample, judges(options)):
                words = [word.upper() for word in words] if model.context else words  # a label's case is unreliable
                for word, evidence, omission in zip(
                    words, doubts.words["evidence"], doubts.words["omission"], strict=True
                ):
                    if not (omission or (word in wanted if is_foreign else _is_moot(word, wanted))):
                        read.append((evidence, word in wanted, is_foreign))
        found += [(*word, share * _WORDS_WORTH / len(read)) for word in read]
    return _Words(*(np.array([word[k] for word in found], float) for k in range(len(_Words._fields))))


def _fitted(name: str, words: _Words, outcomes: np.ndarray, among: np.ndarray) -> dict[str, list[float]]:
    if min(np.count_nonzero(outcomes & among), np.count_nonzero(~outcomes & among)) < _LEAST_ERRORS:
        return {}
    return {name: logistic_weights(words.evidence[among], outcomes[among].astype(float), words.shares[among])}
