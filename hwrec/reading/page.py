"""Reads a whole sample: finds its rows, reads each, and decides which words are corrections."""

from dataclasses import dataclass, field

import numpy as np

from hwrec.arrays import Flags, Ints
from hwrec.bindings.row_chart import RowChart
from hwrec.geometry.aside import Aside, SetAside
from hwrec.geometry.cloud import follow_nearness
from hwrec.geometry.frames import find_frames
from hwrec.geometry.paths import Paths, follow_pen
from hwrec.geometry.pieces import PIECE
from hwrec.geometry.regions import find_rows
from hwrec.geometry.row import Row, letter_row, measure_extents, text_row
from hwrec.grammar.model import Model
from hwrec.ink.sample import Ink
from hwrec.reading.row_reader import RowReader, RowReading

_CLOUD_HEIGHT_TRUST = 0.75  # of the height that a cloud's blobs suggest
_STRIKE_BINS, _STRIKE_SHARE = 10, 0.8  # a word is struck if loose ink crosses this share of its width
_STRIKE_BAND = 0.12  # of its height, at the top and at the bottom, where a line is a bar or an underline


@dataclass(slots=True)
class PageReading:
    ink: Ink
    paths: Paths
    rows: list[RowReading]
    struck: list[list[bool]]  # for each word of each row
    drops_struck: bool
    aside: SetAside = field(default_factory=dict)  # every path that is in no row
    is_y_up: bool = False  # its mirror image reads clearly better


def lay_rows(ink: Ink, model: Model, expect: str, is_cloud: bool) -> tuple[Paths, list[Row]]:
    return _lay(ink, model, expect, is_cloud)[:2]


def _lay(ink: Ink, model: Model, expect: str, is_cloud: bool) -> tuple[Paths, list[Row], SetAside]:
    least_height = 0.0
    aside: SetAside = {}
    if is_cloud:
        paths, height = follow_nearness(ink.points, model.reach, expect == "letter")
        least_height = _CLOUD_HEIGHT_TRUST * height
    else:
        paths = follow_pen(ink.points, ink.starts)
    members = np.arange(len(paths.starts) - 1)
    if len(members) > 1 or expect == "text":
        extents = measure_extents(paths.nodes, paths.starts, members, 0.0)
        is_frame = find_frames(paths.nodes, paths.starts, extents)
        if 0 < np.count_nonzero(is_frame) < len(members):
            aside[Aside.FRAME] = members[is_frame]
            members, extents = members[~is_frame], extents[~is_frame]
    if expect == "letter":
        return paths, [letter_row(paths, members)], aside
    groups = find_rows(paths, members, extents, least_height) if expect == "text" else [members]
    if sum(map(len, groups)) < len(members):
        aside[Aside.UNREAD] = np.setdiff1d(members, np.concatenate(groups))
    return paths, [text_row(paths, group, least_height) for group in groups], aside


def read_page(ink: Ink, reader: RowReader) -> PageReading:
    """`ink` has at least one point."""
    options, is_cloud = reader.options, ink.is_cloud or reader.options.ignore_strokes
    # A pattern describes one field, whatever its letters' levels.
    expect = "word" if options.pattern is not None and options.expect == "text" else options.expect
    paths, rows, aside = _lay(ink, reader.model, expect, is_cloud)
    read = reader.read_letter if expect == "letter" else reader.read_strings
    readings = [read(RowChart(ink, paths, row, is_cloud)) for row in rows]
    if expect == "letter":
        return PageReading(ink, paths, readings, [[False] * len(readings[0].words)], False, aside)
    struck = [_struck_words(reading) for reading in readings]
    is_correction = options.struck == "auto" and not all(flag for flags in struck for flag in flags)
    return PageReading(ink, paths, readings, struck, options.struck == "drop" or is_correction, aside)


def loose_pieces(reading: RowReading) -> Flags:
    chart = reading.chart
    is_loose = np.ones(len(chart.pieces), bool)
    if reading.words:
        is_taken = np.zeros(len(chart.covers.settings), bool)
        is_taken[chart.letters["cover"][[letter for word in reading.words for letter in word]]] = True
        is_loose[chart.covers.members[is_taken.repeat(np.diff(chart.covers.starts))]] = False
    return is_loose


def _struck_words(reading: RowReading) -> list[bool]:
    chart = reading.chart
    loose = chart.pieces[loose_pieces(reading) & (chart.pieces["ink"] > 0.6)] if reading.words else np.zeros(0, PIECE)
    if not len(loose):
        return [False] * len(reading.words)
    ends: Ints = chart.trace.cuts["sample"][np.stack([loose["first"], loose["last"]], axis=1)]
    x, y = np.concatenate([chart.trace.samples[first : last + 1] for first, last in ends.tolist()]).T
    flags = []
    for word in reading.words:
        letters = chart.letters[word]
        top, bottom, left, right = letters["y0"].mean(), letters["y1"].mean(), letters["x0"].min(), letters["x1"].max()
        # A short word is struck by a line at least as long as it is high, not by a stray bar of its own.
        pad = max(0.9 - (right - left), 0) / 2
        bins = (x - left + pad) / (right - left + 2 * pad) * _STRIKE_BINS
        crosses = (
            (abs(y - (top + bottom) / 2) < (0.5 - _STRIKE_BAND) * (bottom - top)) & (bins >= 0) & (bins < _STRIKE_BINS)
        )
        flags.append(len(set(bins[crosses].astype(int).tolist())) >= _STRIKE_SHARE * _STRIKE_BINS)
    return flags


def word_texts(reading: RowReading, symbols: tuple[str, ...]) -> list[str]:
    spelled = reading.chart.letters["symbol"].tolist() if reading.words else []
    return ["".join([symbols[spelled[letter]] for letter in word]) for word in reading.words]


def line_texts(page: PageReading, symbols: tuple[str, ...]) -> tuple[list[str], tuple[str, ...]]:
    """The text of each row, and the struck words that it leaves out."""
    lines, left_out = [], []
    for reading, flags in zip(page.rows, page.struck, strict=True):
        words = word_texts(reading, symbols)
        if page.drops_struck:
            left_out += [word for word, flag in zip(words, flags, strict=True) if flag]
            words = [word for word, flag in zip(words, flags, strict=True) if not flag]
        lines.append(" ".join(words))
    return lines, tuple(left_out)
