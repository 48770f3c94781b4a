"""Decides which labels are names, and which samples would only mislead training."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats
from hwrec.evaluation.alignment import NOTHING, align, edit_distance, normalized
from hwrec.grammar.layout_checks import is_readable
from hwrec.grammar.schema import MAX_READS
from hwrec.ink.sample import Sample
from hwrec.markup import quoted
from hwrec.ratios.perceptron import ABSENT
from hwrec.ratios.shape import MAPS
from hwrec.reading.recognizer import Recognizer
from hwrec.training.context.adapting import can_spell, surprise
from hwrec.training.corpus import Aligner, columns_of, label_of, lines_of, segment_by_gaps, symbols_in
from hwrec.training.forms import letter_chart_of

_SURE = 0.9  # confidence from which a letter speaks against a label
_FAINT = 0.02  # confidence under which letters are only scraps of some other ink
_FAR_BEHIND = 12.0  # bits by which a lone symbol's label must then lose
_PLAUSIBLE = 3.0  # nats a letter, under which the ink may well say its label, as "loth" may say "10th"
_WORD = 3  # letters, from which a sure reading shows that ink is no single symbol
_NARROW = 0.4  # heights for each letter: narrower ink is no word
_WIDEST_SYMBOL = 6.0  # heights
_FEW = 30  # samples of a symbol. Among more, one slip does no harm
_NEARER_OTHERS = 1.5  # times as near to another symbol's samples as to its own symbol's: a slip
_FAR_FROM_OWN = 2.0  # times as far from its own symbol's samples as those are from each other


class Skipped(NamedTuple):
    sample: Sample
    reason: str

    def __str__(self) -> str:
        sample = self.sample
        place = sample.id if sample.number is None else f"{sample.source}:{sample.number}"
        return f"{place}{'' if place == sample.id else f' ({sample.id})'}: left out, since {self.reason}"


def unmatched(sample: Sample) -> str:
    return f"the ink cannot be matched to {quoted(label_of(sample))}"


def unplaced(symbols: Sequence[str]) -> str:
    return f"training cannot tell which ink is {quoted(''.join(symbols))}. Give each new symbol by itself too"


def flaw_of(sample: Sample) -> str | None:
    """What makes a sample useless under any grammar."""
    ink, label = sample.ink, label_of(sample)
    if not label:
        return "it has no label"
    if ink.is_cloud or not len(ink.points):
        return "it has no strokes"
    if any(map(str.isalnum, label)) and not any(np.ptp(stroke, axis=0).any() for stroke in ink.strokes if len(stroke)):
        return f"the ink is only taps, and cannot be {quoted(label)}"
    if len(label) > 1 and any(unicodedata.combining(word[0]) for word in label.split()):
        return f"{quoted(label)} has an accent with no letter before it"
    symbols = [label] if sample.options.get("expect") == "letter" else symbols_in(sample)
    if wrong := [one for one in symbols if " " in one or not (len(one) == 1 or is_readable(one))]:
        return f"{quoted(wrong[0])} cannot be one symbol, which has up to {MAX_READS} printable characters and no space"
    return None


class _Reading(NamedTuple):
    text: str
    is_sure: bool
    confidence: float


class Sifter:
    """Judges samples that have no flaw, by the base grammar and by each other."""

    def __init__(self, base: Recognizer, samples: Sequence[Sample]) -> None:
        self.base, self.known = base, set(base.symbols)
        self.by_label: dict[str, list[Sample]] = defaultdict(list)
        for sample in samples:
            self.by_label[label_of(sample)].append(sample)
        self._readings: dict[int, _Reading] = {}  # by id; whole results would keep their charts
        self.is_trained = bool(base.model.context or base.model.perceptrons)

    @cached_property
    def names(self) -> set[str]:
        """The labels of several characters that stand for one symbol, the base's included."""
        named = set(filter(self.is_name, self.by_label))
        return named | {symbol for symbol in self.known if len(symbol) > 1}

    def is_name(self, label: str) -> bool:
        own = self.by_label[label][:_FEW]
        if len(symbols_in(own[0])) == 1:
            return False
        stated = {sample.options.get("expect") for sample in own}
        if label in self.known or "letter" in stated:
            return True
        if " " in label or not is_readable(label) or stated & {"word", "text"}:
            return False
        spelled = symbols_in(own[0])
        if 2 * sum(map(self._is_writing, own)) >= len(own):
            return False
        width = np.median([width / (height or 1e-9) for width, height in (np.ptp(s.ink.points, axis=0) for s in own)])
        if self.placeable.isdisjoint(spelled) or (self.known.issuperset(spelled) and len(own) > 1):
            return bool(width < _WIDEST_SYMBOL)
        return bool(width < _NARROW * len(spelled)) and (len(own) > 1 or not self._may_be_slip(own[0]))

    def _may_be_slip(self, sample: Sample) -> bool:
        text, _, confidence = self._reading(sample)
        is_text = bool(text) and confidence > (_FAINT if len(text) > 1 else _SURE)
        return is_text or bool(columns_of(sample.ink).any())

    @cached_property
    def placeable(self) -> set[str]:
        """The symbols that the base knows, or that some sample shows apart from its neighbours."""
        shown = (symbols_in(own[0]) for own in self.by_label.values() if any(map(self._has_gaps, own)))
        return self.known.union(*shown)

    def _has_gaps(self, sample: Sample) -> bool:
        return all(segment_by_gaps(line, symbols_in(line)) for line in lines_of(sample, self.base.model))

    def _is_writing(self, sample: Sample) -> bool:
        text, is_sure, _ = self._reading(sample)
        return (is_sure and len(text) >= _WORD) or self._is_read(sample) or self.is_divisible(sample)

    def is_divisible(self, sample: Sample) -> bool:
        """Whether its letters can be found with nothing but the base."""
        model = self.base.model
        if not self.known.issuperset(symbols_in(sample, self.known)):
            return self._has_gaps(sample)
        if model.context:
            return can_spell(model.context, sample)
        return all(self._has_gaps(line) or self._aligner.align(line, model.symbols) for line in lines_of(sample, model))

    @cached_property
    def _aligner(self) -> Aligner:
        return Aligner(self.base.model)

    def _reading(self, sample: Sample) -> _Reading:
        if not self.is_trained:
            return _Reading("", False, 0.0)
        if id(sample) not in self._readings:
            result = self.base.recognize(sample.ink)
            is_sure = bool(result.text) and result.status == "ok"
            self._readings[id(sample)] = _Reading(normalized(result.text), is_sure, result.confidence)
        return self._readings[id(sample)]

    def _is_read(self, sample: Sample) -> bool:
        text, is_sure, _ = self._reading(sample)
        return is_sure and text.lower() == label_of(sample).lower()

    def contradictions(self) -> Iterator[Skipped]:
        lone = {label: own for label, own in self.by_label.items() if len(symbols_in(own[0], self.names)) == 1}
        for label, own in self.by_label.items():
            for sample in own if label not in lone else ():
                if reason := self.against_words(sample):
                    yield Skipped(sample, reason)
        yield from self._against_symbols({label: own for label, own in lone.items() if len(own) <= _FEW})

    def against_words(self, sample: Sample) -> str | None:
        """Why a label of several symbols cannot be right. A hand that needs teaching gets only some letters wrong."""
        label = label_of(sample).lower()
        if not (self.is_trained and self.known.issuperset(symbols_in(sample, self.known))):
            return None
        enough = max(2, len(label) / 2)
        if edit_distance(label, self._reading(sample).text.lower()) < enough:
            return None
        if (term := self.base.model.context) and surprise(term, sample) < _PLAUSIBLE:
            return None
        letters = self.base.recognize(sample.ink).letters
        sure = "".join(letter.label for letter in letters if letter.confidence > _SURE).lower()
        if sum(read not in (wanted, NOTHING) for wanted, read in align(label.replace(" ", ""), sure)) >= enough:
            return self._reads_otherwise(sample)
        return unmatched(sample) if self.base.model.context and not self.is_divisible(sample) else None

    def _against_symbols(self, lone: dict[str, list[Sample]]) -> Iterator[Skipped]:
        samples = [sample for own in lone.values() for sample in own]
        if not samples:
            return
        labels, shapes = np.array(list(map(label_of, samples))), np.array(list(map(self._shape, samples)))
        sizes = np.vecdot(shapes, shapes)
        for label, own in lone.items():
            is_own = labels == label
            distances = np.sqrt(np.maximum(sizes[is_own, None] + sizes - 2 * shapes[is_own] @ shapes.T, 1e-6))
            distances[np.arange(len(own)), np.flatnonzero(is_own)] = np.inf
            to_own, to_others = distances[:, is_own].min(axis=1), np.where(is_own, np.inf, distances)
            near = np.sort(to_others, axis=1)[:, :2].mean(axis=1)  # the very nearest may be the slip
            for k, sample in enumerate(own):
                if self._is_read(sample):
                    continue
                usual = np.median(np.delete(to_own, k)) if len(own) > 2 else np.inf
                if self._is_another_symbol(sample, own, is_unlike_its_kind=to_own[k] > _FAR_FROM_OWN * usual):
                    yield Skipped(sample, self._reads_otherwise(sample))
                elif len(own) > 1 and to_own[k] > _NEARER_OTHERS * near[k]:
                    other = quoted(labels[to_others[k].argmin()])
                    yield Skipped(sample, f"it is labelled {quoted(label)}, and looks like the samples of {other}")

    def _is_another_symbol(self, sample: Sample, kin: list[Sample], is_unlike_its_kind: bool) -> bool:
        """By the base. What two samples share is a habit of the hand, and a new symbol may well resemble a letter."""
        label, (text, is_sure, _) = label_of(sample), self._reading(sample)
        if not is_sure or sum(self._reading(other).text == text for other in kin) > 1:
            return False
        if label not in self.known:
            return is_unlike_its_kind or (len(set(text)) >= _WORD and len(kin) > 1)  # "111" is only bars
        first, *more = self.base.recognize(sample.ink).letters
        near = [other.text.lower() for other in first.alternatives if other.extra_bits < _FAR_BEHIND]
        return bool(more) or label.lower() not in near

    def _shape(self, sample: Sample) -> Floats:
        chart = letter_chart_of(sample.ink, self.base.model)
        return chart.shape_values(chart.covers, ABSENT)[:, :MAPS].sum(axis=0)

    def _reads_otherwise(self, sample: Sample) -> str:
        return f"it is labelled {quoted(label_of(sample))}, and clearly reads {quoted(self._reading(sample).text)}"
