"""Reads a batch of lone letters in one call, since for a letter the calls between the steps cost more than their work.

It runs the kernels of `RowReader.read_letters` in their order, and keeps only readings that are plain and sure. Any
other ink, and any tree, is left to the chart.
"""

from collections.abc import Sequence

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.bindings.layout.compose import compose_symbols
from hwrec.bindings.layout.records import Forms, Search, Stock
from hwrec.bindings.row_chart import FEW_PIECES
from hwrec.bindings.sequence import STEP
from hwrec.geometry.cleaning.clean import survey_ink
from hwrec.geometry.cloud import follow_nearness
from hwrec.geometry.covers import whole_cover
from hwrec.geometry.page.doodles import is_spiral
from hwrec.geometry.page.frames import find_frames
from hwrec.geometry.pieces import curves_and_pieces
from hwrec.geometry.row import measure_extents, whole_guides
from hwrec.geometry.sketch import sketch_paths
from hwrec.geometry.trace import Trace, trace_paths
from hwrec.ink.sample import Ink
from hwrec.kernels import allocating, chaining, inner
from hwrec.ratios.detail import Detail, look_closer
from hwrec.ratios.perceptron import Perceptron
from hwrec.ratios.shape import shape_values
from hwrec.reading.confidence.judge import Judge
from hwrec.reading.confidence.records import DOUBT, WORD
from hwrec.reading.confidence.weighing import Standards, weigh_row

# The curves' kinds; the shape and detail terms and their allowed outputs; and last each symbol's spelling.
Rules = tuple[np.ndarray, Perceptron, Detail, Ints, Forms, Search, Floats]
# Points; each ink's own starts; where those end; and whether these are the paths of clouds.
Batch = tuple[Floats, Ints, Ints, bool]

_NOT_PLAIN = -1  # in place of a symbol


def skim_letters(inks: Sequence[Ink], judge: Judge) -> dict[int, tuple[str, float]]:
    """The text and confidence of some of the inks, by their place. Each has at least one point."""
    reader, model, options, found = judge.reader, judge.model, judge.reader.options, {}
    if not (match := reader.plain_match):
        return {}
    for is_cloud in (False, True):
        places = [k for k, ink in enumerate(inks) if is_cloud == (ink.is_cloud or options.ignore_strokes)]
        if not places:
            continue
        points, starts = zip(*(_paths_of(inks[k], is_cloud, model.reach) for k in places), strict=True)
        batch = np.concatenate(points), np.concatenate(starts), np.cumsum(list(map(len, starts))), is_cloud
        shape, spellings = model.perceptron("shape", is_cloud), np.array(reader.strings.alone)
        rules = model.kinds, shape, model.detail, match.known_outputs, model.forms, match.search, spellings
        read = _skim(batch, rules, judge.standards)
        for k, symbol, confidence in zip(places, *(column.tolist() for column in read), strict=True):
            if symbol != _NOT_PLAIN and confidence >= options.threshold:
                found[k] = model.symbols[symbol], confidence
    return found


def _paths_of(ink: Ink, is_cloud: bool, reach: float) -> tuple[Floats, Ints]:
    if not is_cloud:
        return ink.points, ink.starts
    paths, _ = follow_nearness(ink.points, reach, is_one_letter=True)
    return paths.nodes, paths.starts


@chaining
def _skim(batch: Batch, rules: Rules, standards: Standards) -> tuple[Ints, Floats]:
    points, all_starts, ends, is_cloud = batch
    symbols, confidences, first, point = np.empty(len(ends), np.int64), np.empty(len(ends)), 0, 0
    for k in range(len(ends)):
        starts = all_starts[first : ends[k]]
        nodes, is_plain = points[point : point + starts[-1]], True
        first, point = ends[k], point + starts[-1]
        if is_cloud:
            outlines = sketch_paths(nodes, starts)[0]
        else:
            (nodes, starts, _, _), (outlines, _, _, _), is_plain = survey_ink(nodes, starts)
        symbols[k], confidences[k] = _NOT_PLAIN, 0.0
        if is_plain and len(outlines) <= FEW_PIECES and not (len(outlines) == 1 and is_spiral(outlines[0])):
            symbols[k], confidences[k] = _read(nodes, starts, is_cloud, rules, standards)
    return symbols, confidences


@allocating
def _read(nodes: Floats, starts: Ints, is_cloud: bool, rules: Rules, standards: Standards) -> tuple[int, float]:
    kinds, (sizes, weights), detail, outputs, forms, search, spellings = rules
    members = np.empty(len(starts) - 1, np.int64)
    for path in range(len(members)):
        members[path] = path
    for is_frame in find_frames(nodes, starts, members, measure_extents(nodes, starts, members, 0.0)):
        if is_frame:
            return _NOT_PLAIN, 0.0
    height, guides = whole_guides(nodes, starts, members, 0.0)
    trace = Trace(*trace_paths(nodes, starts, members, (0.0, height), not is_cloud))
    curves, pieces = curves_and_pieces(trace, kinds, guides)
    cover_starts, cover, settings = covers = whole_cover(trace, pieces)
    dots = np.empty((len(nodes) * is_cloud, 2))
    for i in range(len(dots)):
        dots[i, 0], dots[i, 1] = nodes[i, 0] * (1 / height), nodes[i, 1] * (1 / height)
    shapes = shape_values(trace.samples, trace.cuts, pieces, cover_starts, cover, settings, dots, sizes, weights)
    look_closer((trace.samples, trace.cuts, pieces, dots), covers, detail, outputs, shapes)
    letters = compose_symbols(Stock(trace, curves, pieces, is_cloud), covers, shapes, forms, search).letters
    best = _best(letters, spellings)
    # Ink that the shape term takes for no symbol, or does not know, may be a scribble.
    if not len(letters) or letters[best].shape < 0 or forms.forms[letters[best].form].shape < 0:
        return _NOT_PLAIN, 0.0
    listed = np.empty(3, np.int64)
    listed[0], listed[1], listed[2] = 1, 1, best  # one word, of one letter
    ink = trace.samples, trace.cuts, pieces, cover_starts, cover, settings, is_cloud
    read = letters, shapes, np.empty(0, STEP), listed
    confidence, may_omit = weigh_row(ink, read, standards, np.empty(0, DOUBT), np.empty(0, WORD))
    return _NOT_PLAIN if may_omit else letters[best].symbol, confidence


@inner
def _best(letters: np.ndarray, spellings: Floats) -> int:
    best = 0
    for k in range(len(letters)):
        if letters[k].saving + spellings[letters[k].symbol] > letters[best].saving + spellings[letters[best].symbol]:
            best = k
    return best
