"""The letters, words and lines that rows were read as, offered as parts of figures. Their text stays in their rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
import shapely

from hwrec.bindings.figures.board import Shape, Thing, cover_of, members_of, union
from hwrec.bindings.figures.template import as_places, corners_of
from hwrec.bindings.row_chart import RowChart
from hwrec.bindings.string_table import Span
from hwrec.engine.objects import Ref
from hwrec.geometry.page.sheet import Sheet
from hwrec.reading.row_reader import RowReading

_LINE_GAP = 3.0  # letter heights between words that are no longer one label

Things = dict[str, list[Thing]]  # by label


def paths_under(chart: RowChart, letter: int) -> int:
    """A letter's cover on the page."""
    return cover_of(chart.row.members[chart.pieces["member"][chart.cover_of(chart.letters[letter])]])


class Writing:
    def __init__(self, sheet: Sheet, rows: Sequence[RowReading], figures: Shape | None) -> None:
        self.sheet, self.rows, self.figures = sheet, rows, figures
        self.covers = [{k: paths_under(reading.chart, k) for word in reading.words for k in word} for reading in rows]
        self.cover = union(cover for row in self.covers for cover in row.values())
        self.users = Counter(path for row in self.covers for cover in row.values() for path in members_of(cover))

    def things(self) -> tuple[Things, Things]:
        """Letters and whole labels; and the words of those labels that have several."""
        written: Things = {}
        words: Things = {}
        for reading, covers in zip(self.rows, self.covers, strict=True):
            chart = reading.chart
            for letter, cover in covers.items():
                self._add(written, chart.letter_refs(letter), [cover], has_paid=True)
            for line in self._lines(reading, covers):
                for steps in [np.concatenate(line), *(line if len(line) > 1 else ())]:
                    assert chart.strings is not None
                    into = written if len(steps) == sum(map(len, line)) else words
                    own = [covers[letter] for letter in steps["letter"].tolist()]
                    self._add(into, Ref(chart.strings, Span(steps, "row")), own, has_paid=False)
        return written, words

    def _add(self, things: Things, ref: Ref, covers: list[int], has_paid: bool) -> None:
        """What it saves is its row's, with or without a figure. One that shares a path with other text is left out."""
        paths = Counter(path for cover in covers for path in members_of(cover))
        if all(self.users[path] == count for path, count in paths.items()):
            shape, label = self._shape(union(covers)), ref.table.derivation(ref.row).node.label
            thing = Thing(union(covers), 0.0, corners_of(shape.points), shape, ref, has_paid=has_paid)
            things.setdefault(label, []).append(thing)

    def _shape(self, cover: int) -> Shape:
        return Shape(list(as_places(self.sheet.sketch.outlines[members_of(cover)])))

    def _lines(self, reading: RowReading, covers: dict[int, int]) -> Iterator[list[np.ndarray]]:
        """The steps of each word of a row, in runs that no figure and no wide gap parts."""
        steps = reading.steps
        if not len(steps):
            return
        words = np.split(steps, np.flatnonzero(steps["after_space"][1:]) + 1)
        line = words[:1]
        for before, word in pairwise(words):
            one, other = (self._shape(covers[letter]).hull for letter in (before["letter"][-1], word["letter"][0]))
            between = shapely.LineString([one.centroid, other.centroid])
            if one.distance(other) > _LINE_GAP * reading.chart.row.height or (
                self.figures and self.figures.lines.intersects(between)
            ):
                yield line
                line = []
            line.append(word)
        yield line

    def without(self, taken: int) -> list[RowReading]:
        """What each row selected, less the letters within a cover."""
        left = []
        for reading, covers in zip(self.rows, self.covers, strict=True):
            chart, held = reading.chart, {letter for letter, cover in covers.items() if cover & taken}
            kept = []
            for chosen in reading.chosen:
                if not held:
                    kept.append(chosen)
                elif chart.strings is not None and chosen.ref.table is chart.strings:
                    steps = chosen.ref.row.steps
                    runs = np.split(steps, np.flatnonzero(np.diff(np.isin(steps["letter"], list(held)))) + 1)
                    kept += [chart.strings.stretch(run) for run in runs if run["letter"][0] not in held]
                elif chart.letter_refs.number(chosen.ref) not in held:
                    kept.append(chosen)
            left.append(replace(reading, chosen=kept))
        return left
