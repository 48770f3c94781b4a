"""Holds a whole sample to a text: deals the text out to the rows, and reads again those that say something else."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np
from rapidfuzz.distance import Levenshtein

from hwrec.bindings.row_chart import RowChart
from hwrec.errors import OptionError, check_type
from hwrec.geometry.page.aside import Aside
from hwrec.geometry.row import letter_row, text_row
from hwrec.ink.sample import Ink, Sample
from hwrec.markup import quoted
from hwrec.reading.confidence.judge import Judge
from hwrec.reading.confidence.verdict import verdict_of
from hwrec.reading.held.comparison import Comparison
from hwrec.reading.held.differences import Weighed, differences
from hwrec.reading.held.obstacles import obstacles
from hwrec.reading.held.rows import Words, read_held
from hwrec.reading.page.arranging import arrange
from hwrec.reading.page.pages import PageReading, line_texts, read_page
from hwrec.reading.recognizer import result_of
from hwrec.reading.result import Result
from hwrec.reading.rival_grammar import Judged
from hwrec.reading.row_reader import RowReader, RowReading

MOST_CHARACTERS = 10_000
_FEW_PATHS = 48  # so few may be one row, however the page has divided them
_MOST_PIECES = 62  # of one symbol
_MOST_SYMBOLS_TOLD = 3


def checked_text(text: str) -> str:
    check_type("the text", text, str)
    if not 0 < len(text.strip()) <= MOST_CHARACTERS:
        raise OptionError(f"the text to read the ink as needs 1 to {MOST_CHARACTERS:,} characters")
    lines = unicodedata.normalize("NFC", text.encode(errors="replace").decode()).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def barred(text: str, reader: RowReader) -> str | None:
    """What rules the text out, whatever the ink."""
    symbols, options = reader.model.symbols, reader.options
    words = _words(text, symbols)
    spelled = dict.fromkeys(symbol for word in words for symbol in word)
    if unknown := "".join(symbol for symbol in spelled if symbol not in symbols):
        hint = "; it has the capitals" * set(unknown.upper()).issubset(symbols)
        return f"the grammar has no rule that reads {quoted(unknown)}{hint}"
    if options.expect == "letter" and sum(map(len, words)) > 1:
        return "--expect letter allows only one symbol"
    if options.expect == "word" and len(words) > 1 and not reader.strings.has_pattern:
        return "--expect word allows no space"
    if not reader.strings.fits([list(map(symbols.index, word)) for word in words]):
        if reader.strings.has_pattern:
            return "it does not fit the pattern"
        return "it is not in the strict lexicon" if options.strict_lexicon else "the grammar has no `spacing` rule"
    if outside := "".join(symbol for symbol in spelled if not reader.allowed[symbols.index(symbol)]):
        return f"the alphabet lacks {quoted(outside)}"
    if not reader.strings.is_declared and sum(map(len, words)) > 1:
        return "the grammar has no `sequence` rule to put symbols side by side"
    return None


def read_as(sample: Sample, text: str, judge: Judge, winners: Callable[[list[Ink], Judge], list[Judged]]) -> Comparison:
    """`winners` reads as usual, which may be by the grammar's rival."""
    text = checked_text(text)
    if not len(sample.ink.points):
        return Comparison(text, "", ruled_out=["there is no ink"])
    [winner] = winners([sample.ink], judge)
    if winner.judge is judge or not barred(text, winner.judge.reader):
        return _compare(text, winner.page, winner.judge, sample)
    if cause := barred(text, judge.reader):
        return Comparison(text, "\n".join(winner.lines), ruled_out=[cause])
    comparison = _compare(text, read_page(sample.ink, judge.reader), judge, sample)
    comparison.remark = (
        f"the reading {quoted(' '.join(winner.lines))} is that of the rival grammar, "
        f"{winner.judge.model.grammar.name}, which was surer of it. Its bits are on another scale"
    )
    return comparison


def _compare(text: str, page: PageReading, judge: Judge, sample: Sample) -> Comparison:
    def result_for(page: PageReading) -> Result:
        result = result_of(Judged(page, judge, verdict_of(page, judge)))
        result.sample = sample
        return result

    reader, winner = judge.reader, result_for(page)
    if winner.text.split() == text.split():
        return Comparison(winner.text, winner.text, winner, 0.0)
    if cause := barred(text, reader):
        return Comparison(text, winner.text, ruled_out=[cause])
    lines = line_texts(page, reader.model.symbols)[0]
    holder = _Holder(reader, list(zip(page.rows, lines, _dealt(text, lines), strict=True)))
    pages = [one for one in (holder.row_by_row(page), holder.as_one_row(page, text)) if one]
    causes = list(dict.fromkeys(holder.obstacles(page, text)))
    if not pages:
        causes = causes or ["its symbols cannot all be composed from this ink, one after another"]
        return Comparison(text, winner.text, ruled_out=causes)
    best = max(pages, key=lambda one: _saving(one, reader))
    held = result_for(best)
    ours, theirs = Weighed(winner.objects, _saving(page, reader)), Weighed(held.objects, _saving(best, reader))
    compared = differences(ours, theirs, reader.model)
    return Comparison(text, winner.text, held, ours.saving - theirs.saving, compared, causes)


def _saving(page: PageReading, reader: RowReader) -> float:
    figures, _, rows = page.figures or ([], None, page.rows)
    blocks = arrange(rows, page.drawings, page.angle, reader).energy if len(rows) > 1 or page.drawings else 0.0
    chosen = [*figures, *(one for row in rows for one in row.chosen)]
    return blocks + sum(one.saving for one in chosen) + sum(drawn.node.energy for drawn in page.drawings)


def _words(text: str, symbols: tuple[str, ...]) -> Words:
    longest_first = [*map(re.escape, sorted(symbols, key=len, reverse=True)), "."]
    return [re.findall("|".join(longest_first), word) for word in text.split()]


def _dealt(text: str, lines: list[str]) -> list[str]:
    """A share of the text for each row: its own line, or the words that line up with what the row says."""
    said = [number for number, line in enumerate(lines) if line] or [0]
    shares = text.split("\n")
    if len(shares) != len(said):
        text, read = " ".join(shares), " ".join(lines[number] for number in said)
        places = np.zeros(len(read) + 1, int)
        for run in Levenshtein.opcodes(read, text):
            size = run.src_end - run.src_start
            places[run.src_start : run.src_end] = np.linspace(run.dest_start, run.dest_end, size, endpoint=False)
        spaces = np.array([0, *(found.start() for found in re.finditer(" ", text)), len(text)])
        breaks = np.cumsum([len(lines[number]) + 1 for number in said[:-1]], dtype=int) - 1
        ends = spaces[abs(spaces - places[breaks, None]).argmin(axis=1)]
        shares = [text[start:end].strip() for start, end in pairwise([0, *ends, len(text)])]
    return [dict(zip(said, shares, strict=True)).get(number, "") for number in range(len(lines))]


class _Holder:
    def __init__(self, reader: RowReader, rows: list[tuple[RowReading, str, str]]) -> None:
        """Each row comes with what it says, and with what it should."""
        self.reader, self.rows = reader, rows
        self.charts: dict[int, RowChart] = {}  # that were read again, by row
        # Under the context term, an added symbol is priced against the letters that its ink could be.
        self.rivals, model = np.zeros_like(reader.allowed), reader.model
        for reading, _, _ in rows if model.context and model.is_added.any() else ():
            self.rivals[reading.chart.letters["symbol"]] = True

    def row_by_row(self, page: PageReading) -> PageReading | None:
        rows, struck = list(page.rows), list(page.struck)
        is_whole = True
        for number, (reading, said, wanted) in enumerate(self.rows):
            if said != wanted:
                old = reading.chart
                chart = self.charts[number] = RowChart(page.ink, old.paths, old.row, old.is_cloud)
                chart.usual = reading.usual
                held = self._read(chart, wanted) if wanted else self.reader.read_curves(chart)
                is_whole &= held is not None
                if held:
                    rows[number], struck[number] = held, [False] * len(held.words)
        taken = [path for number in self.charts if rows[number].words for path in rows[number].chart.row.members]
        drawings = [drawn for drawn in page.drawings if not np.isin(drawn.paths, taken).any()]
        return replace(page, rows=rows, struck=struck, figures=None, drawings=drawings) if is_whole else None

    def as_one_row(self, page: PageReading, text: str) -> PageReading | None:
        """A flat or framed symbol may have been taken for several rows, or set aside."""
        members = _drawn_paths(page)
        if "\n" in text or len(members) > _FEW_PATHS or len(members) == len(page.rows[0].chart.row.members):
            return None
        row = (letter_row if self.reader.options.expect == "letter" else text_row)(page.paths, members)
        held = self._read(RowChart(page.ink, page.paths, row, page.rows[0].chart.is_cloud), text)
        if held is None:
            return None
        return PageReading(page.ink, page.paths, [held], [[False] * len(held.words)], drops_struck=False)

    def _read(self, chart: RowChart, text: str) -> RowReading | None:
        return read_held(chart, self.reader, _words(text, self.reader.model.symbols), self.rivals)

    def obstacles(self, page: PageReading, text: str) -> Iterator[str]:
        """Why wanted symbols fail on the ink that they would have to take."""
        model, members = self.reader.model, _drawn_paths(page)
        if text in model.symbols and len(members) <= _FEW_PATHS:
            chart = RowChart(page.ink, page.paths, letter_row(page.paths, members), page.rows[0].chart.is_cloud)
            self._read(chart, text)
            yield from obstacles(text, chart, np.arange(min(len(chart.pieces), _MOST_PIECES)), model)
            return
        places = [(number, *place) for number in self.charts for place in self._replaced(number)]
        for number, symbol, letter in places[:_MOST_SYMBOLS_TOLD]:
            old, chart = self.rows[number][0].chart, self.charts[number]
            spans = old.pieces[old.cover_of(old.letters[letter])]
            own = chart.pieces[:, None]
            is_within = (spans["first"] <= own["first"]) & (own["last"] <= spans["last"])
            if len(pieces := np.flatnonzero(is_within.any(axis=1))):
                yield from obstacles(symbol, chart, pieces, model)

    def _replaced(self, number: int) -> Iterator[tuple[str, int]]:
        """Each wanted symbol that stands in the place of another, with that letter of the chart."""
        (reading, _, wanted), symbols = self.rows[number], self.reader.model.symbols
        letters = [letter for word in reading.words for letter in word]
        spelled = [symbol for word in _words(wanted, symbols) for symbol in word]
        for edit in Levenshtein.editops([symbols[one] for one in reading.chart.letters["symbol"][letters]], spelled):
            if edit.tag == "replace":
                yield spelled[edit.dest_pos], letters[edit.src_pos]


def _drawn_paths(page: PageReading) -> np.ndarray:
    return np.setdiff1d(np.arange(len(page.paths.starts) - 1), page.aside.get(Aside.STRAY, []))
