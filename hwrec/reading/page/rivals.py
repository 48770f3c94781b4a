"""Rows that were read, as candidates for selection on a page."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Ints
from hwrec.bindings.context.proposals import strangeness
from hwrec.bindings.row_chart import RowChart
from hwrec.engine.selection import select
from hwrec.geometry.page.aside import Aside, SetAside
from hwrec.geometry.page.layers import are_straight
from hwrec.geometry.page.sheet import Sheet
from hwrec.geometry.row import Row
from hwrec.geometry.strands import cut_strands
from hwrec.ink.sample import Ink
from hwrec.ratios.context import weigh_runs
from hwrec.ratios.setting import JOINTS
from hwrec.reading.row_reader import RowReader, RowReading

_SCRAP_SHARE = 0.6
_FAMILIAR = 1.0  # bits of strangeness for each strand
_SURE_LETTERS, _SURE_SHAPE = 3, 6.0  # and bits for each, of the 6.6 that certainty gives
ROW_BITS = 12.0  # the price of beginning a row, whose first letter its own string places for nothing
_LEAST_SAVING = 1e-6  # bits for a row that has no letters: it keeps its paths unless a rival wants them


class ReadRow(NamedTuple):
    reading: RowReading
    letters: np.ndarray  # LETTER records of its words, without the marks
    saving: float
    shape: float  # bits of their shape ratios, together
    is_complete: bool = False  # every piece is in a letter or a mark

    @property
    def row(self) -> Row:
        return self.reading.chart.row

    @property
    def share(self) -> float:
        """Of its ink, rules apart, that is in its letters and marks."""
        pieces = self.reading.chart.pieces
        return sum(chosen.ink for chosen in self.reading.chosen) / (pieces["ink"][~pieces["is_rule"]].sum() + 1e-9)

    def paths_of(self, letters: np.ndarray) -> Ints:
        """With a repeat for each further piece of a path."""
        return self.paths_by_letter(letters)[1]

    def paths_by_letter(self, letters: np.ndarray) -> tuple[Ints, Ints]:
        """For each piece of some letters: which of them it is in, and its path."""
        if not len(letters):
            return self.row.members[:0], self.row.members[:0]
        chart = self.reading.chart
        firsts, ends = chart.covers.starts[letters["cover"]], chart.covers.starts[letters["cover"] + 1]
        owners = np.arange(len(letters)).repeat(ends - firsts)
        places = np.arange(len(owners)) + (ends - (ends - firsts).cumsum())[owners]
        return owners, self.row.members[chart.pieces["member"][chart.covers.members[places]]]


class Passage(NamedTuple):
    """Rows that run one way, in reading order, and the paths that they leave."""

    rows: list[ReadRow]
    aside: SetAside
    angle: float

    @property
    def letters(self) -> int:
        return sum(len(read.letters) for read in self.rows)

    @property
    def saving(self) -> float:
        return sum(read.saving for read in self.rows)

    @property
    def mean_shape(self) -> float:
        return self.shape / max(self.letters, 1)

    @property
    def shape(self) -> float:
        return sum(read.shape for read in self.rows)


class Rival(NamedTuple):
    """A candidate for selection. Its cover has a bit for each path."""

    cover: int
    saving: float
    ink: float
    number: int


class SheetReader(NamedTuple):
    ink: Ink
    sheet: Sheet
    reader: RowReader
    is_cloud: bool
    expect: str

    def read(self, row: Row) -> ReadRow:
        read_chart = self.reader.read_letter if self.expect == "letter" else self.reader.read_strings
        reading = read_chart(RowChart(self.ink, self.sheet.paths, row, self.is_cloud))
        letters = reading.symbols
        is_complete = sum(map(int.bit_count, letters["mask"].tolist())) == len(reading.chart.pieces)
        if any(letters["is_mark"].tolist()):
            letters = letters.compress(~letters["is_mark"])
        weight = self.reader.model.grammar.terms.learned
        # Without a shape term nothing speaks against a letter.
        shape = sum(letters["shape"].tolist()) / weight if weight else np.inf
        read = ReadRow(reading, letters, sum(chosen.saving for chosen in reading.chosen), shape, is_complete)
        return (
            read if is_complete or not _is_scribble(read) else ReadRow(RowReading(reading.chart), letters[:0], 0.0, 0.0)
        )

    def unread(self, row: Row) -> ReadRow:
        """Ink that is known to be no writing."""
        chart = RowChart(self.ink, self.sheet.paths, row, self.is_cloud)
        return ReadRow(self.reader.read_curves(chart), chart.letters, 0.0, 0.0)

    def is_sure(self, read: ReadRow) -> bool:
        """Whether the context term, which knows turned and foreign ink, takes a row for plain writing."""
        count = len(read.letters)
        return bool(self.reader.model.context) and count >= _SURE_LETTERS and read.shape > _SURE_SHAPE * count

    def is_joined_writing(self, angle: float, path: int, looks: Aside) -> bool:
        """Whether the context term, if there is one, takes a path by itself for letters."""
        if not (term := self.reader.model.context):
            return False
        if looks is Aside.SCRATCH:  # a zigzag may pass for letters, but a word has only its bars and dots upon it
            outlines = self.sheet.sketch.outlines
            centres, low, high = outlines.mean(axis=1), outlines[path].min(axis=0), outlines[path].max(axis=0)
            under = np.flatnonzero(((low < centres) & (centres < high)).all(axis=1))
            sizes = self.sheet.sketch.sizes
            if not are_straight(self.sheet, under[sizes[under] < sizes[path]]).all():
                return False
        strands = cut_strands(self.sheet.paths.nodes, self.sheet.paths.starts, np.array([path]), angle)
        return bool(strangeness(weigh_runs(term.weights, strands)).mean() < _FAMILIAR)

    def choose(self, offers: Sequence[tuple[Ints, float]]) -> list[int]:
        """Which to take of some offers, each of paths and of the bits that its reading of them saves."""
        rivals = []
        for number, (members, saving) in enumerate(offers):
            low = int(members.min())
            cover = (
                int.from_bytes(np.packbits(np.bincount(members - low), bitorder="little").tobytes(), "little") << low
            )
            ink = float(self.sheet.sketch.lengths[members].sum()) + 1e-30
            rivals.append(Rival(cover, max(saving, _LEAST_SAVING), ink, number))
        options = self.reader.options
        return sorted(rival.number for rival in select(rivals, options.restarts, options.seed))


def _is_scribble(read: ReadRow) -> bool:
    """Whether its letters are only scraps of long strokes. Any tangle has a stretch that looks like I or C."""
    chart = read.reading.chart
    if len(chart.pieces) == len(read.row.members) or not len(read.letters) or chart.is_cloud:
        return False
    return bool(chart.covers.settings[read.letters["cover"], JOINTS].all() and read.share < _SCRAP_SHARE)
