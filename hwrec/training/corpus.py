"""Labelled samples: which can be used, which are held out, and which ink belongs to which letter."""

import unicodedata
import zlib
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import regex

from hwrec.arrays import Ints
from hwrec.bindings.layout.records import Search
from hwrec.bindings.row_chart import curve_chart
from hwrec.bindings.spacing import UNKNOWN_GAPS
from hwrec.evaluation.alignment import normalized
from hwrec.grammar.model import Model
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Ink, Sample
from hwrec.language.pattern import automaton_of_words
from hwrec.reading.options import Options
from hwrec.reading.page.pages import lay_rows
from hwrec.reading.row_reader import WIDE_MARGIN, RowReader

_HELD_OUT_ONE_IN = 12
_MANY_WRITERS = 24
_WRITER_GROUPS, CONTEXT_HELD_OUT, SHAPE_HELD_OUT = 25, 1, 2  # and the groups that each shipped term is not fitted on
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
    return unicodedata.normalize("NFC", normalized(sample.label or ""))


def words_in(sample: Sample, names: Container[str] = ()) -> list[list[str]]:
    """The symbols of each word of a label: one of `names`, or each character as a reader sees one."""
    return [[word] if word in names else regex.findall(r"\X", word) for word in label_of(sample).split()]


def symbols_in(sample: Sample, names: Container[str] = ()) -> list[str]:
    return [symbol for word in words_in(sample, names) for symbol in word]


def lines_of(sample: Sample, model: Model) -> list[Sample]:
    """A sample for each row. Unless the label has as many lines, its words are dealt out by the rows' widths."""
    words = label_of(sample).split()
    paths, rows = lay_rows(sample.ink, model, "text", False) if len(words) > 1 else (None, [])
    if paths is None or not 1 < len(rows) <= len(words):
        return [sample]
    row_of_path = np.full(len(paths.starts) - 1, -1)
    for number, row in enumerate(rows):
        row_of_path[row.members] = number
    row_of_point = np.full(len(sample.ink.points), -1)
    row_of_point[paths.source] = np.repeat(row_of_path, np.diff(paths.starts))
    row_of_stroke = [own.max(initial=-1) for own in np.split(row_of_point, sample.ink.starts[1:-1])]
    inks = [
        ink_from_strokes([stroke for stroke, own in zip(sample.ink.strokes, row_of_stroke, strict=True) if own == row])
        for row in range(len(rows))
    ]
    labels = [line for line in (sample.label or "").splitlines() if line.strip()]
    if len(labels) != len(rows):
        widths = np.cumsum([np.ptp(ink.points[:, 0]) if len(ink.points) else 0.0 for ink in inks])
        lengths = np.cumsum([len(word) + 1 for word in words])
        ends = 1 + abs(lengths / lengths[-1] - widths[:, None] / widths[-1]).argmin(axis=1)
        labels = [" ".join(words[start:end]) for start, end in pairwise([0, *ends])]
    lines = [replace(sample, ink=ink, label=label) for ink, label in zip(inks, labels, strict=True)]
    return lines if all(line.label and len(line.ink.points) for line in lines) else [sample]


def split(samples: Sequence[Sample], names: Container[str] = ()) -> tuple[list[Sample], list[Sample]]:
    """Samples to fit on, and samples to hold out: whole writers where there are many, else some of each label."""
    writers = sorted({sample.writer for sample in samples if sample.writer}, key=lambda name: zlib.crc32(name.encode()))
    if len(writers) >= _MANY_WRITERS:
        out = set(writers[::_HELD_OUT_ONE_IN])
        is_held = [sample.writer in out for sample in samples]
    else:
        left = Counter(symbol for sample in samples for symbol in symbols_in(sample, names))
        is_held, due = [False] * len(samples), 0.0
        for k in np.random.default_rng(0).permutation(len(samples)):
            needs, due = Counter(symbols_in(samples[k], names)), due + 0.2
            if due >= 1 and all(left[symbol] > count for symbol, count in needs.items()):
                is_held[k], due = True, due - 1
                left -= needs
    return [s for s, held in zip(samples, is_held, strict=True) if not held], [
        s for s, held in zip(samples, is_held, strict=True) if held
    ]


def is_held_out(sample: Sample, groups: int = CONTEXT_HELD_OUT) -> bool:
    """From a shipped model. It goes by the writer's name alone, so that all the data sets and models agree."""
    return zlib.crc32((sample.writer or "").encode()) % _WRITER_GROUPS < groups


def segment_by_gaps(sample: Sample, symbols: Sequence[str]) -> Segmented | None:
    """Needs no model: a lone letter, or a word with as many clear gaps between its strokes as between its letters."""
    ink, labels = sample.ink, np.array([symbols.index(symbol) for symbol in symbols_in(sample, symbols)])
    if len(labels) == 1:
        return Segmented(ink, np.zeros(len(ink.points), int), labels)
    letter = columns_of(ink)
    return Segmented(ink, letter, labels) if letter.max() + 1 == len(labels) else None


def columns_of(ink: Ink) -> Ints:
    """For each point, the number of clear gaps between strokes to the left of it."""
    sizes = np.diff(ink.starts)
    firsts = ink.starts[:-1][sizes > 0]
    lefts, rights = np.minimum.reduceat(ink.points[:, 0], firsts), np.maximum.reduceat(ink.points[:, 0], firsts)
    order = np.argsort(lefts)
    columns = np.append(0, np.cumsum(lefts[order][1:] > np.maximum.accumulate(rights[order])[:-1]))
    return np.repeat(columns[np.argsort(order)], sizes[sizes > 0])


class Aligner:
    """Finds the best reading of a word or line among those that spell its label."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.reader = RowReader(model, Options(lexicon="none"))
        self.reader.strings.linking.prices["least_gap"] = -1.0

    def align(self, sample: Sample, symbols: Sequence[str]) -> Alignment | None:
        """None if the ink cannot be read so. The labels returned are places in `symbols`."""
        model, words, spelled = self.model, words_in(sample, symbols), symbols_in(sample, symbols)
        if not set(spelled).issubset(model.symbols):
            return None
        paths, rows = lay_rows(sample.ink, model, "text" if len(words) > 1 else "word", sample.ink.is_cloud)
        if len(rows) > 1:
            return None
        chart = curve_chart(sample.ink, paths, rows[0], model, sample.ink.is_cloud)
        chart.survey(model, whole=False)
        search = Search(np.isin(model.symbols, spelled), 2 * WIDE_MARGIN, _ALIGNMENT_FLOOR)
        chart.letters = chart.compose(chart.covers, chart.shapes, model.forms, search).letters
        automaton = automaton_of_words(words, model.symbols)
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
        segmented = Segmented(sample.ink, letter, np.array([symbols.index(symbol) for symbol in spelled]))
        return Alignment(segmented, letters, steps["after_space"][: starts[1]])
