"""Reads the rows that run in one direction. Where sizes differ widely, rows of the small ink alone are rivals."""

from functools import partial

import numpy as np

from hwrec.arrays import Flags, Ints
from hwrec.geometry.page.aside import Aside, add_aside
from hwrec.geometry.page.layers import (
    DWARFING,
    LARGE,
    are_plain,
    find_giants,
    size_beside_drawing,
    size_of_writing,
    tallest_kin,
)
from hwrec.geometry.page.sheet import propose_letter, propose_rows, without_doodles
from hwrec.geometry.row import Row
from hwrec.reading.page.rivals import Passage, ReadRow, SheetReader

_LAYER_BITS = 6.0  # the price of a row that is found only once the sizes are told apart
_GIANT_BITS = 30.0  # and of a row that holds ink which dwarfs it
_SOUND_SHAPE = 0.0  # bits for each letter
_SOUND_SHARE = 0.7  # of a row's ink, that its letters take
_SMALL = 2.2  # times less than the tallest path: such paths may be writing of another size
_TALLEST_WORD = 4.0  # letter heights
_ASCENT = 2.2  # x-heights, of a tall letter among small ones
_MOST_LAYERS = 3
_DRAWN_LINES = 5
_MOST_PIECES = 4  # for each letter of a row, on average
_PLAIN_WORD = 3  # letters, from which small lines and loops are a word, as 100 is


def read_passage(source: SheetReader, members: Ints, angle: float) -> Passage:
    if source.expect == "letter":
        row, aside = propose_letter(source.sheet)
        return Passage([source.read(row)], aside, angle)
    members, aside = without_doodles(source.sheet, members, angle, partial(source.is_joined_writing, angle))
    layers = _Layers(source, angle)
    rows = layers.read(members, source.expect == "word", _MOST_LAYERS)
    if source.expect == "word" and len(rows) > 1:
        rows = [_best(rows)]
    if sum(len(read.row.members) for read in rows) < len(members):
        rest = np.setdiff1d(members, np.concatenate([read.row.members for read in rows]))
        is_long = source.sheet.sketch.sizes[rest] > DWARFING * _best(rows).row.height
        is_drawn = np.isin(rest, layers.drawn) | (
            is_long & are_plain(source.sheet, rest) & ~np.isin(rest, layers.unread)
        )
        add_aside(aside, Aside.DRAWING, rest[is_drawn])
        add_aside(aside, Aside.UNREAD, rest[~is_drawn])
    return Passage(rows, aside, angle)


def _best(rows: list[ReadRow]) -> ReadRow:
    return max(rows, key=lambda read: read.saving)


class _Layers:
    def __init__(self, source: SheetReader, angle: float) -> None:
        self.source, self.sheet, self.angle = source, source.sheet, angle
        self.known: dict[bytes, ReadRow] = {}  # by their members, so that no row is read twice
        self.drawn: list[int] = []  # paths
        self.unread: list[int] = []

    def read(self, members: Ints, is_one_row: bool, layers: int) -> list[ReadRow]:
        """At least one row, from the top down."""
        return self._layered(propose_rows(self.sheet, members, self.angle, is_one_row), members, is_one_row, layers)

    def _layered(self, proposed: list[Row], members: Ints, is_one_row: bool, layers: int) -> list[ReadRow]:
        first = []
        for row in proposed:
            if (key := row.members.tobytes()) not in self.known:
                self.known[key] = self.source.read(row)
            first.append(self.known[key])
        for size in self._small_sizes(first, members) if len(members) > 1 and layers > 1 else ():
            if rows := self._with_rivals(first, members, size, is_one_row, layers - 1):
                return rows
        return first

    def _small_sizes(self, rows: list[ReadRow], members: Ints) -> list[float]:
        """Letter heights of writing that larger ink may have disturbed: of what is unread, and of what is read."""
        # A run of strands takes in any small ink within its width, so one giant letter may hold a whole word.
        may_hide = self.sheet.has_small_letters and len(rows[0].letters) == 1
        if len(rows) == 1 and not may_hide and _is_even(rows[0], len(members)):
            return []
        extents = self.sheet.extents(members, self.angle)
        heights = sorted((extents["y1"] - extents["y0"]).tolist())
        ascent = _ASCENT if self.sheet.has_small_letters else 1.0
        sizes = [ascent * self._unread_size(rows, members, heights[-1] / _SMALL / ascent)]
        for read in sorted(rows, key=lambda read: -read.saving):
            height = _letter_height(read)
            if self.sheet.has_small_letters and len(read.letters):
                tallest = float((read.letters["y1"] - read.letters["y0"]).max()) * read.row.height
                height = min(max(height, tallest), ascent * height)
            if (heights[-1] > DWARFING * height or heights[-2] > LARGE * height) and self._has_words(read, _PLAIN_WORD):
                sizes.append(height)
                break
        if self.sheet.has_small_letters:
            sizes.append(size_beside_drawing(self.sheet, members, extents["y1"] - extents["y0"]))
        return [size for size in sizes if size]

    def _unread_size(self, rows: list[ReadRow], members: Ints, largest: float) -> float:
        is_unread = self.sheet.sketch.sizes < largest
        for read in rows:
            if np.count_nonzero(is_unread) < 2:
                return 0.0
            if len(read.letters) > 1 and len(read.reading.chart.pieces) <= _MOST_PIECES * len(read.letters):
                is_unread[read.row.members[_members_at_letters(read)]] = False
        return size_of_writing(self.sheet, members[is_unread[members]])

    def _with_rivals(
        self, first: list[ReadRow], members: Ints, size: float, is_word: bool, layers: int
    ) -> list[ReadRow]:
        """Selects among the first rows, rows of the paths that suit a letter height of `size`, and rows of the rest."""
        figures = np.full(len(self.sheet.sketch.sizes), -1)
        figures[members] = find_giants(self.sheet, members, self.angle, size)
        is_giant = figures >= 0
        layer = members[~is_giant[members]]
        if not 0 < len(layer) < len(members):
            return []
        is_one_row = is_word and np.ptp(self.sheet.extents(layer, self.angle)["y0"]) < _TALLEST_WORD * size
        proposed = propose_rows(self.sheet, layer, self.angle, is_one_row)
        giants = members[is_giant[members]]
        # Many lines in one figure are no letter.
        giants = giants[~are_plain(self.sheet, giants) | (np.bincount(figures[giants])[figures[giants]] < _DRAWN_LINES)]
        proposed = [row for row in proposed if len(row.members) > 1 or self._may_be_joined(row)]
        kin = [tallest_kin(self.sheet, row, giants) for row in proposed]
        rows = self._layered([row for row, height in zip(proposed, kin, strict=True) if not height], layer, False, 1)
        # A scrap beside a giant is left to it; other short rows come back with the rest.
        small = [read for read in rows if self._has_words(read, _PLAIN_WORD)]
        if not small:
            larger = max(kin, default=0.0) / LARGE
            return self._with_rivals(first, members, larger, is_word, layers) if larger > size else []
        rest = np.setdiff1d(members, np.concatenate([read.row.members for read in small]))
        rivals, refused = small, set()
        for read in self.read(rest, False, layers):
            if not is_giant[read.row.members].any() or self._is_heading(read, figures):
                rivals.append(read)
                continue
            refused.add(id(read))
            (self.unread if self._could_be_writing(read, is_giant) else self.drawn).extend(read.row.members.tolist())
        is_drawn = np.zeros_like(is_giant)
        is_drawn[self.drawn] = is_giant[self.drawn]
        offers = {id(read): (read, _LAYER_BITS) for read in rivals}
        for read in first:
            if id(read) not in refused and not is_drawn[read.row.members].any():
                offers[id(read)] = read, _GIANT_BITS * (id(read) not in offers and is_giant[read.row.members].any())
        rows = [read for read, _ in offers.values()]
        chosen = self.source.choose([(read.row.members, read.saving - price) for read, price in offers.values()])
        return sorted((rows[number] for number in chosen), key=self._level)

    def _may_be_joined(self, row: Row) -> bool:
        return self.sheet.has_small_letters and not are_plain(self.sheet, row.members).all()

    def _level(self, read: ReadRow) -> float:
        extents = self.sheet.extents(read.row.members, self.angle)
        return float(np.median(extents["y0"] + extents["y1"]))

    def _has_words(self, read: ReadRow, enough: float = np.inf) -> bool:
        """Whether it has several letters which, unless they are `enough`, are not just a line or a loop each."""
        count = len(read.letters)
        if count < 2 or count >= enough:
            return count >= 2
        paths = np.unique(read.paths_of(read.letters))
        return len(paths) > count or not are_plain(self.sheet, paths).all()

    def _is_heading(self, read: ReadRow, figures: Ints) -> bool:
        """Lines and loops that all hang together are a drawing, whatever letters can be seen in it."""
        giants = read.row.members[figures[read.row.members] >= 0]
        is_one_drawing = not np.ptp(figures[giants]) and are_plain(self.sheet, giants).all()
        return _is_sound(read) and self._has_words(read) and not is_one_drawing

    def _could_be_writing(self, read: ReadRow, is_giant: Flags) -> bool:
        giants = read.row.members[is_giant[read.row.members]]
        return not are_plain(self.sheet, giants).all() and (_is_sound(read) or len(read.letters) > 2)


def _is_even(read: ReadRow, members: int) -> bool:
    """Whether it takes all the members, into letters of one size that look like letters."""
    if not read.is_complete or len(read.row.members) < members or read.shape <= _SOUND_SHAPE * len(read.letters):
        return False
    heights = (read.letters["y1"] - read.letters["y0"]).tolist()
    return 2 * len(heights) > sum(map(len, read.reading.words)) and max(heights, default=0) < _SMALL * min(heights)


def _letter_height(read: ReadRow) -> float:
    """Of its median letter, which a few tall strokes in the row do not sway."""
    heights = sorted((read.letters["y1"] - read.letters["y0"]).tolist())
    return read.row.height * (min(heights[len(heights) // 2], 1.0) if heights else 1.0)


def _is_sound(read: ReadRow) -> bool:
    return read.share > _SOUND_SHARE and read.shape > _SOUND_SHAPE * len(read.letters)


def _members_at_letters(read: ReadRow) -> Ints:
    """The places in a row of the paths that lie where its letters stand, whether or not a letter took them."""
    pieces, letters = read.reading.chart.pieces, read.letters
    x, y = (pieces["x0"] + pieces["x1"]) / 2, (pieces["y0"] + pieces["y1"]) / 2
    letter = letters[np.maximum(letters["x0"].searchsorted(x, side="right") - 1, 0)]
    return pieces["member"][(letter["x0"] <= x) & (x <= letter["x1"]) & (letter["y0"] <= y) & (y <= letter["y1"])]
