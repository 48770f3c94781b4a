"""A page between its first reading and its last: rows are read again as drawings and labels are taken out of them."""

import cmath
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from hwrec.arrays import Ints, Places
from hwrec.bindings.blocks.drawn import DrawnInk, drawn_node
from hwrec.bindings.blocks.lines import letter_height
from hwrec.engine.nodes import Box
from hwrec.geometry.page.aside import Aside, SetAside, add_aside, without_paths
from hwrec.geometry.page.layers import are_plain
from hwrec.geometry.page.wiggles import are_wiggly
from hwrec.grammar.schema import Form
from hwrec.reading.page.passages import read_passage
from hwrec.reading.page.rivals import Passage, ReadRow, SheetReader

NO_PATHS = np.zeros(0, np.int64)
_SOUND_SHAPE = 4.0  # bits for each letter of a word
_PLAIN_WORD = 3  # letters, from which lines and loops are a word
_SPECK = 0.3  # letter heights: a lone row would take in such ink from anywhere on the page
_OWN_SIZE = 2.0  # times the page's letter height, from which a row is taken at its own


class Draft:
    def __init__(self, source: SheetReader, passage: Passage) -> None:
        self.source, self.sheet, self.angle = source, source.sheet, passage.angle
        self.grammar = source.reader.model.grammar
        self.rows, self.aside = list(passage.rows), dict(passage.aside)
        self.turned: list[ReadRow] = []  # rows that run another way than the page
        self.drawings: list[DrawnInk] = []
        self._first_row = passage.rows[0].row
        self.extents = self.sheet.extents(self.sheet.members, self.angle)
        self.outlines: Places = self.sheet.sketch.outlines @ (1, 1j) * cmath.rect(1, -self.angle)
        self.is_wiggly, self.is_plain = are_wiggly(self.outlines), are_plain(self.sheet, self.sheet.members)
        self._middles = self.outlines.mean(axis=1)
        self._sound_shape = _SOUND_SHAPE * self.grammar.terms.learned
        self.is_taken = np.zeros(len(self.extents), bool)  # by a drawing or a turned row
        self.is_taken[self.aside.get(Aside.COMB, NO_PATHS)] = True  # or a letter that touches it would be drawn too
        self._stakes: dict[int, float] = {}
        self._in_words: dict[bytes, Ints] = {}

    @property
    def passage(self) -> Passage:
        """It has a row even if all the ink is drawn."""
        if rows := self.rows + self.turned:
            return Passage(rows, self.aside, self.angle)
        return Passage(
            [self.source.unread(self._first_row)], without_paths(self.aside, self._first_row.members), self.angle
        )

    @cached_property
    def row_of(self) -> Ints:
        """For each path its row, or -1."""
        numbers = np.full(len(self.extents), -1)
        for number, read in enumerate(self.rows):
            numbers[read.row.members] = number
        return numbers

    @cached_property
    def height(self) -> float:
        """Of the tall letters in most of the writing."""
        rows = [read for read in self.rows if len(self.in_words(read))] or [
            one for one in self.rows if len(one.letters)
        ]
        heights = [letter_height(read.letters, read.row) for read in rows]
        return float(np.median(np.repeat(heights, [len(read.letters) for read in rows]))) if rows else self.sheet.usual

    def height_in(self, read: ReadRow) -> float:
        """A word with no tall letter does not show how high they would be."""
        own = letter_height(read.letters, read.row) if len(read.letters) else self.height
        return max(own, self.height) if _OWN_SIZE * own > self.height else own

    def in_words(self, read: ReadRow) -> Ints:
        """The paths of a row's sound words: those of several good letters, which are not just a line or a loop each."""
        if (key := read.row.members.tobytes()) not in self._in_words:
            self._in_words[key] = self._sound_paths(read) if read.saving > self.rival_of(read) else NO_PATHS
        return self._in_words[key]

    def _sound_paths(self, read: ReadRow) -> Ints:
        words = read.reading.words
        word_of = np.arange(len(words)).repeat(list(map(len, words)))[~read.reading.symbols["is_mark"]]
        owners, paths = read.paths_by_letter(read.letters)
        counts, shapes = (np.bincount(word_of, weights, len(words)) for weights in (None, read.letters["shape"]))
        is_curved = np.bincount(word_of[owners], ~self.is_plain[paths], len(words)) > 0
        is_sound = (counts >= np.where(is_curved, 2, _PLAIN_WORD)) & (shapes >= self._sound_shape * counts)
        return paths[is_sound[word_of[owners]]]

    def rival_of(self, read: ReadRow) -> float:
        """What all the ink of a row's letters would save as a drawing."""
        node = drawn_node(self.grammar, "any", 1.0, sum(chosen.ink for chosen in read.reading.chosen), 1)
        return node.energy if node else -np.inf

    def box_of(self, paths: Ints) -> Box:
        own = self.extents[paths]
        return float(own["x0"].min()), float(own["y0"].min()), float(own["x1"].max()), float(own["y1"].max())

    def within(self, paths: Ints) -> Ints:
        """The other paths whose middles lie in the box of some."""
        (x0, y0, x1, y1), x, y = self.box_of(paths), self._middles.real, self._middles.imag
        return np.setdiff1d(np.flatnonzero((x0 < x) & (x < x1) & (y0 < y) & (y < y1)), paths)

    def drawn(self, form: Form, paths: Ints, height: float, strokes: float = 1.0) -> DrawnInk | None:
        """Some paths as a drawing, where a rule has support among letters of that height."""
        box = self.box_of(paths)
        size, ink = max(box[2] - box[0], box[3] - box[1]), float(self.sheet.sketch.lengths[paths].sum())
        node = drawn_node(self.grammar, form, size / height, ink / height, strokes)
        return DrawnInk(node, form, paths, box) if node else None

    def beats_letters(self, drawn: DrawnInk) -> bool:
        return drawn.node.energy > self.stake_in(drawn.paths)

    def stake_in(self, paths: Ints) -> float:
        """What letters save by some paths. A symbol that someone added is never outbid."""
        for number in set(self.row_of[[path for path in paths if path not in self._stakes]].tolist()) - {-1}:
            read = self.rows[number]
            self._stakes |= dict.fromkeys(read.row.members.tolist(), 0.0)
            letters = read.reading.symbols
            savings = np.where(self.source.reader.model.is_added[letters["symbol"]], np.inf, letters["saving"])
            owners, own = read.paths_by_letter(letters)
            for path, share in zip(own.tolist(), (savings / np.bincount(owners))[owners].tolist(), strict=True):
                self._stakes[path] += share
        return sum(self._stakes.get(path, 0.0) for path in paths.tolist())

    def take(self, found: Iterable[tuple[DrawnInk, Aside]]) -> None:
        aside: SetAside = {}
        for drawn, kind in found:
            self.drawings.append(drawn)
            add_aside(aside, kind, drawn.paths)
        self.remove(np.concatenate([NO_PATHS, *aside.values()]))
        for kind, paths in aside.items():
            add_aside(self.aside, kind, paths)

    def remove(self, paths: Ints) -> None:
        """The rows that lose some are found and read afresh, with any writing that they may have hidden."""
        self.is_taken[paths], self.aside = True, without_paths(self.aside, paths)
        losing = set(self.row_of[paths].tolist()) - {-1}
        if losing:
            unread = self.aside.get(Aside.UNREAD, NO_PATHS)
            unread = unread[self.sheet.sketch.sizes[unread] > _SPECK * self.height]
            rest = np.concatenate([unread, *(self.rows[k].row.members for k in losing)])
            rest = np.sort(rest[~self.is_taken[rest]])
            self.replace(losing, [self.read(rest)] if len(rest) else [])

    def read(self, members: Ints) -> Passage:
        return read_passage(self.source, members, self.angle)

    def replace(self, numbers: set[int], passages: list[Passage]) -> None:
        """Puts the rows of some passages in place of others."""
        if not (numbers or passages):
            return
        self.rows = [read for number, read in enumerate(self.rows) if number not in numbers]
        for passage in passages:
            self.rows += passage.rows
            paths = np.concatenate([*passage.aside.values(), *(read.row.members for read in passage.rows)])
            self.aside = without_paths(self.aside, paths)
            for kind, left in passage.aside.items():
                add_aside(self.aside, kind, left)
        self.rows.sort(key=self.level_of)
        self._stakes.clear()
        for stale in ("row_of", "height"):
            self.__dict__.pop(stale, None)

    def level_of(self, read: ReadRow) -> float:
        own = self.extents[read.row.members]
        return float(np.median(own["y0"] + own["y1"])) / 2
