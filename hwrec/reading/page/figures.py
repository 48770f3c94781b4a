"""Finds a page's figures. Selection sets them against the words that their ink was read as; then they take in text."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Ints
from hwrec.bindings.figures.board import Shape, members_of, select_apart, union
from hwrec.bindings.figures.page import FigureBoard
from hwrec.bindings.figures.template import as_places, extent
from hwrec.engine.chart import aggregate
from hwrec.engine.objects import Candidate
from hwrec.geometry.page.aside import Aside, add_aside, without_paths
from hwrec.geometry.page.sheet import Sheet
from hwrec.geometry.sketch import USUAL_RANK
from hwrec.reading.page.labels import Writing, paths_under
from hwrec.reading.page.passages import read_passage
from hwrec.reading.page.rivals import ROW_BITS, Passage, ReadRow, SheetReader
from hwrec.reading.row_reader import RowReading

# Letters with so many bits of shape are in no figure, if their word has so many different ones.
_SOUND_SHAPE, _SOUND_LETTERS = 4.0, 3
_TALL = 1.4  # of their word's usual height, from which they are not
_WORD_BITS = 10.0  # that a word of several letters is taken to lose with any of them
_LARGE = 1.8  # of the paths' usual size


class Figures(NamedTuple):
    chosen: list[Candidate]  # covers have a bit for each path
    drawn: Ints  # their paths, but for those of the text that they hold
    rows: list[RowReading]  # each with only those of its choices that are in no figure


class _Word(NamedTuple):
    letters: list[Candidate]
    sound: int  # the cover of those that no figure may take
    bonus: float  # that it loses with any of its letters
    worth: float  # what its letters gain for their ink

    @property
    def cover(self) -> int:
        return union(letter.cover for letter in self.letters)


class Drawing:
    """The figures of a page that hold no text, and in `passage` the rows of the ink that they leave."""

    def __init__(self, source: SheetReader, passage: Passage) -> None:
        self.source, sheet = source, source.sheet
        words = _words(passage)
        free = np.setdiff1d(sheet.members, members_of(union(word.sound for word in words)))
        board = FigureBoard(source.ink, sheet.paths, sheet.sketch, free, source.reader.model, source.is_cloud)
        board.choose = partial(_against_words, source, words=[word for word in words if word.bonus])
        aggregate(source.reader.figure_plan.stages, board)
        self.board = board.narrowed(_against_words(source, board.candidates(), words))
        if (large := _large(sheet, self.board)) not in (0, self.board.cover):
            # They may have hidden the writing, whose round letters would then have had no rivals.
            words = _words(_without(source, passage, large))
            self.board = board.narrowed(_against_words(source, board.candidates(), words))
        self.passage = _without(source, passage, self.board.cover) if self.board.cover else passage

    def with_text(self, rows: Sequence[RowReading]) -> Figures:
        """Composes the figures that may hold text afresh, now that there is some."""
        board, sheet, plan = self.board, self.source.sheet, self.source.reader.figure_plan
        outlines = list(as_places(sheet.sketch.outlines[members_of(board.cover)]))
        writing = Writing(sheet, rows, Shape(outlines) if outlines else None)
        board.made = {label: things for label, things in board.made.items() if label not in plan.holding_text}
        board.free = np.setdiff1d(sheet.members, members_of(writing.cover))
        board.written, board.words = writing.things()
        aggregate(plan.text_stages, board)
        chosen = _select(self.source, board.candidates())
        taken = union(figure.cover for figure in chosen)
        return Figures(chosen, np.array(members_of(taken & ~writing.cover), int), writing.without(taken))


def _large(sheet: Sheet, board: FigureBoard) -> int:
    """The cover of the plain figures on a board that are larger than the ink outside them."""
    rest = np.delete(sheet.sketch.sizes, members_of(board.cover))
    least = _LARGE * np.quantile(rest, USUAL_RANK) if len(rest) else 0.0
    plain = [thing for thing in board.things() if not thing.parts]
    return union(thing.cover for thing in plain if extent(thing.corners) > least)


def _words(passage: Passage) -> list[_Word]:
    return [word for read in passage.rows for word in _row_words(read)]


def _row_words(read: ReadRow) -> list[_Word]:
    chart, steps, words = read.reading.chart, read.reading.steps, []
    links = dict(zip(steps["letter"][1:].tolist(), steps["link"][1:].tolist(), strict=True))
    for word in read.reading.words:
        letters = chart.letters[word]
        offers = [
            Candidate(paths_under(chart, k), saving + links.get(k, 0.0), 1.0, chart.letter_refs(k))
            for k, saving in zip(word, letters["saving"].tolist(), strict=True)
        ]
        heights = letters["y1"] - letters["y0"]
        sound = np.flatnonzero((letters["shape"] > _SOUND_SHAPE) & (heights < _TALL * np.median(heights))).tolist()
        is_plausible = len(set(letters["symbol"])) > 1 and letters["shape"].mean() > _SOUND_SHAPE
        kept = union(offers[k].cover for k in sound) if len(set(letters["symbol"][sound])) >= _SOUND_LETTERS else 0
        words.append(_Word(offers, kept, _WORD_BITS * is_plausible, float(letters["worth"].sum())))
    return words


def _against_words(source: SheetReader, figures: list[Candidate], words: list[_Word]) -> list[Candidate]:
    """The figures that are selected."""
    texts = [letter for word in words for letter in word.letters]
    for word in (word for word in words if len(word.letters) > 1):
        saving = sum(letter.saving for letter in word.letters) + word.bonus
        texts.append(word.letters[0]._replace(cover=word.cover, saving=saving))
    owners = {path: k for k, word in enumerate(words) for path in members_of(word.cover)}
    offers, sound = [], union(word.sound for word in words)
    for figure in (figure for figure in figures if not figure.cover & sound):
        touched = [words[k] for k in {owners[path] for path in members_of(figure.cover) if path in owners}]
        if touched and not union(word.cover for word in touched) & ~figure.cover:
            # It saves their row, and its ink is worth as much as it was at their scale.
            own = figure.ref.table.derivation(figure.ref.row).node.terms.get("ink", np.inf)
            figure = figure._replace(saving=figure.saving + ROW_BITS + max(sum(w.worth for w in touched) - own, 0.0))
        offers.append(figure)
    tables = {figure.ref.table for figure in figures}
    return [one for one in _select(source, offers + texts) if one.ref.table in tables]


def _select(source: SheetReader, candidates: Sequence[Candidate]) -> list[Candidate]:
    return select_apart(candidates, source.reader.options.restarts, source.reader.options.seed)


def _without(source: SheetReader, passage: Passage, cover: int) -> Passage:
    """The rows are read afresh, since figures bend the estimates of rows, in them or beside them."""
    drawn = np.array(members_of(cover))
    rest = np.setdiff1d(source.sheet.members, drawn)
    if not len(rest):
        passage = Passage([source.unread(passage.rows[0].row)], {}, passage.angle)
        drawn = np.setdiff1d(drawn, passage.rows[0].row.members)
    else:
        passage = read_passage(source, rest, passage.angle)
    aside = without_paths(passage.aside, drawn)
    add_aside(aside, Aside.DRAWING, drawn)
    return passage._replace(aside=aside)
