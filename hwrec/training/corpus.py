"""Labelled samples: which can be used, which are held out, and which ink belongs to which letter."""

import zlib
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Ints
from hwrec.bindings.layout.records import Search
from hwrec.bindings.row_chart import curve_chart
from hwrec.bindings.spacing import UNKNOWN_GAPS
from hwrec.evaluation.alignment import normalized, without_spaces
from hwrec.grammar.model import Model
from hwrec.ink.sample import Ink, Sample
from hwrec.language.pattern import automaton_of
from hwrec.reading.options import Options
from hwrec.reading.page.pages import lay_rows
from hwrec.reading.row_reader import WIDE_MARGIN, RowReader

_HELD_OUT_ONE_IN = 12
_MANY_WRITERS = 24
_ALIGNMENT_FLOOR = -36.0  # bits: low, so that forms which the model does not know yet are still placed
_ALIGNMENT_BEAM = 32
_MOST_LOOSE = 0.6  # letter heights of ink that an alignment may leave over


class Segmented(NamedTuple):
    ink: Ink
    letter: Ints  # for each point, its place in `labels`, or -1
    labels: Ints  # symbols


class Alignment(NamedTuple):
    segmented: Segmented
    letters: np.ndarray  # the LETTER record of each symbol
    after_space: Ints


def label_of(sample: Sample) -> str:
    return normalized(sample.label or "")


def split(samples: Sequence[Sample]) -> tuple[list[Sample], list[Sample]]:
    """Samples to fit on, and samples to hold out: whole writers where there are many, else some of each label."""
    writers = sorted({sample.writer for sample in samples if sample.writer}, key=lambda name: zlib.crc32(name.encode()))
    if len(writers) >= _MANY_WRITERS:
        out = set(writers[::_HELD_OUT_ONE_IN])
        is_held = [sample.writer in out for sample in samples]
    else:
        left = Counter(char for sample in samples for char in label_of(sample))
        is_held, due = [False] * len(samples), 0.0
        for k in np.random.default_rng(0).permutation(len(samples)):
            needs, due = Counter(label_of(samples[k])), due + 0.2
            if due >= 1 and all(left[char] > count for char, count in needs.items()):
                is_held[k], due = True, due - 1
                left -= needs
    return [s for s, held in zip(samples, is_held, strict=True) if not held], [
        s for s, held in zip(samples, is_held, strict=True) if held
    ]


def segment_by_gaps(sample: Sample, symbols: Sequence[str]) -> Segmented | None:
    """Needs no model: a lone letter, or a word with as many clear gaps between its strokes as between its letters."""
    ink, labels = sample.ink, np.array([symbols.index(char) for char in without_spaces(label_of(sample))])
    if len(labels) == 1:
        return Segmented(ink, np.zeros(len(ink.points), int), labels)
    sizes = np.diff(ink.starts)
    firsts = ink.starts[:-1][sizes > 0]
    lefts, rights = np.minimum.reduceat(ink.points[:, 0], firsts), np.maximum.reduceat(ink.points[:, 0], firsts)
    order = np.argsort(lefts)
    letter = np.append(0, np.cumsum(lefts[order][1:] > np.maximum.accumulate(rights[order])[:-1]))
    if letter[-1] + 1 != len(labels):
        return None
    return Segmented(ink, np.repeat(letter[np.argsort(order)], sizes[sizes > 0]), labels)


class Aligner:
    """Finds the best reading of a word or line among those that spell its label."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.reader = RowReader(model, Options(lexicon="none"))
        self.reader.strings.linking.prices["least_gap"] = -1.0

    def align(self, sample: Sample, symbols: Sequence[str]) -> Alignment | None:
        """None if the ink cannot be read so. The labels returned are places in `symbols`."""
        model, label = self.model, label_of(sample)
        if not set(without_spaces(label)).issubset(model.symbols):
            return None
        paths, rows = lay_rows(sample.ink, model, "text" if " " in label else "word", sample.ink.is_cloud)
        if len(rows) > 1:
            return None
        chart = curve_chart(sample.ink, paths, rows[0], model, sample.ink.is_cloud)
        chart.survey(model, whole=False)
        search = Search(np.isin(model.symbols, list(label)), 2 * WIDE_MARGIN, _ALIGNMENT_FLOOR)
        chart.letters = chart.compose(chart.covers, chart.shapes, model.forms, search).letters
        places = [frozenset([model.symbols.index(char) if char != " " else len(model.symbols)]) for char in label]
        automaton = automaton_of([places], len(model.symbols))
        _, starts, steps = self.reader.strings.compose(
            chart.letters, chart.pieces, automaton, UNKNOWN_GAPS, _ALIGNMENT_BEAM
        )
        if len(starts) == 1:
            return None
        chain = steps["letter"][: starts[1]].copy()
        letters = chart.letters[chain]
        if chart.pieces["ink"].sum() - letters["ink"].sum() > _MOST_LOOSE:
            return None
        letter = np.full(len(sample.ink.points), -1)
        for place, record in enumerate(letters):
            letter[chart.points_in(chart.cover_of(record))] = place
        segmented = Segmented(sample.ink, letter, np.array([symbols.index(char) for char in without_spaces(label)]))
        return Alignment(segmented, letters, steps["after_space"][: starts[1]])
