"""The status of a sample and of each of its words, and the reason for it."""

from typing import NamedTuple

import numpy as np

from hwrec.geometry.page.aside import Aside
from hwrec.geometry.page.direction import turn_between
from hwrec.markup import quoted
from hwrec.reading.confidence.judge import Judge, RowDoubts
from hwrec.reading.confidence.omissions import LETTER_SIZED
from hwrec.reading.confidence.reasons import word_reason
from hwrec.reading.options import Options
from hwrec.reading.page.pages import PageReading
from hwrec.reading.result import BLANK, READS_BETTER_MIRRORED, Verdict
from hwrec.reading.row_reader import RowReading

_DESPITE_FAULT = 0.25  # the share of its confidence that a reading keeps if it leaves out ink, or may be cancelled
_ON_ITS_SIDE, _TELLS_WAY_UP = 1.2, 4  # radians; symbols. Turned, any three bars are 111


class JudgedWord(NamedTuple):
    confidence: float
    row: int
    place: int
    is_doubtful: bool


class Judgement(NamedTuple):
    verdict: Verdict
    rows: dict[int, RowDoubts]  # of those that have words
    words: list[JudgedWord]  # in reading order, struck ones included
    has_fault: bool  # some doubt is not about which letters they are


def verdict_of(page: PageReading, judge: Judge) -> Verdict:
    """That of `judge_page`, but quicker for the usual sample: one plain row."""
    if len(page.rows) == 1 and not (page.aside or page.is_y_up or page.angle or any(page.struck[0])):
        [reading] = page.rows
        if reading.words and not reading.is_refused:
            confidence, may_omit = judge.glance(reading)
            if confidence >= judge.reader.options.threshold and not may_omit:
                return Verdict("ok", confidence)
    return judge_page(page, judge).verdict


def judge_page(page: PageReading, judge: Judge) -> Judgement:
    """A text is as sure as its least sure word."""
    options = judge.reader.options
    threshold, rows, words, kept = options.threshold, {}, [], []
    any_fault = page.is_y_up
    for number, reading in enumerate(page.rows):
        if reading.words:
            rows[number] = doubts = judge.weigh(reading)
            confidences, omissions = doubts.words["confidence"].tolist(), doubts.words["omission"].tolist()
            for place, is_struck in enumerate(page.struck[number]):
                # The ink that strikes a word is no omission. Whoever asks for struck words is not told of it.
                has_fault = options.struck != "keep" if is_struck else omissions[place] > 0
                confidence = confidences[place] * (_DESPITE_FAULT if has_fault else 1.0)
                words.append(JudgedWord(confidence, number, place, has_fault or confidence < threshold))
                if not (is_struck and page.drops_struck):
                    kept.append(words[-1])
                    any_fault |= has_fault
    any_fault |= bool(_page_fault(page, len(rows), bool(kept)))
    return Judgement(_verdict(page, judge, rows, kept), rows, words, any_fault)


def _verdict(page: PageReading, judge: Judge, rows: dict[int, RowDoubts], kept: list[JudgedWord]) -> Verdict:
    if refusal := _refusal(page, judge.reader.options, bool(rows)):
        return Verdict("unreadable", 0.0, READS_BETTER_MIRRORED if page.is_y_up else refusal)
    if not rows:
        return Verdict("ok", 1.0) if _is_all_drawn(page) else BLANK
    confidence = min(kept).confidence if kept else 1.0
    doubtful = [word for word in kept if word.is_doubtful]
    if page.is_y_up:
        return Verdict("doubtful", confidence * _DESPITE_FAULT, READS_BETTER_MIRRORED)
    if fault := _page_fault(page, len(rows), bool(kept)):
        return Verdict("doubtful", confidence * _DESPITE_FAULT, fault + _and_doubtful(len(doubtful), "word"))
    if not doubtful:
        return Verdict("ok", confidence)
    _, row, place, _ = min(doubtful)
    is_cancelled = page.struck[row][place] and judge.reader.options.struck != "keep"
    reason = word_reason(page.rows[row], rows[row], place, judge.model.symbols, is_cancelled)
    if any((lines := page.line_numbers(word.row for word in kept)).values()):
        reason = f"in line {lines[row] + 1}, {reason}"
    return Verdict("doubtful", confidence, reason + _and_doubtful(len(doubtful) - 1, "more word"))


def _and_doubtful(count: int, noun: str) -> str:
    return f", and {count:,} {noun}{' is' if count == 1 else 's are'} doubtful" if count else ""


def _refusal(page: PageReading, options: Options, has_words: bool) -> str | None:
    for reading in page.rows:
        if reading.is_refused:
            if options.shape is not None:
                return f"the ink does not fit the pattern {quoted(options.shape)}"
            return "some of the ink is no word of the lexicon"
    if has_words or _is_all_drawn(page):
        return None
    only_taps = all(reading.chart.pieces["is_dot"].all() for reading in page.rows)
    is_blank = only_taps and page.aside.keys() <= {Aside.FRAME, Aside.COMB, Aside.STRAY}
    return None if is_blank else "the ink holds no symbol that the grammar reads"


def _is_all_drawn(page: PageReading) -> bool:
    """Whether the ink is figures, and nothing that could be writing."""
    if not (page.figures and page.figures.chosen):
        return False
    return Aside.UNREAD not in page.aside and not any(_is_unread(reading, page) for reading in page.rows)


def _page_fault(page: PageReading, rows_read: int, has_text: bool) -> str | None:
    if not has_text:
        return "all the writing is struck through"
    if turn_between(page.angle, 0.0) > _ON_ITS_SIDE and sum(len(row.symbols) for row in page.rows) < _TELLS_WAY_UP:
        return "it was read on its side or upside down, and is too short to be sure of that"
    if rows_read < len(page.rows) and any(_is_unread(reading, page) for reading in page.rows):
        return "a row of ink that could be writing was not read"
    return "ink outside the lines, which could be writing, was not read" if Aside.UNREAD in page.aside else None


def _is_unread(reading: RowReading, page: PageReading) -> bool:
    pieces = reading.chart.pieces
    if page.figures:
        pieces = pieces[~np.isin(reading.chart.row.members[pieces["member"]], page.figures.drawn)]
    return not reading.words and bool(np.any((pieces["ink"] > LETTER_SIZED) & ~pieces["is_rule"]))
