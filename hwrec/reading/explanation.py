"""The letters and words of a page, with their places in the ink and their alternatives."""

from itertools import islice

import numpy as np

from hwrec.engine.nodes import box_around
from hwrec.geometry.ink_ranges import locate, point_ranges
from hwrec.reading.alternatives import other_letters, other_readings, rival_letters
from hwrec.reading.confidence.judge import Judge
from hwrec.reading.confidence.reasons import word_reason
from hwrec.reading.confidence.verdict import judge_page
from hwrec.reading.page.pages import PageReading, line_texts
from hwrec.reading.result import Alternative, Explanation, Letter, Word

_LEAST_RIVALS = 3


def explain(page: PageReading, judge: Judge) -> Explanation:
    reader, judgement = judge.reader, judge_page(page, judge)
    options, symbols, ink = reader.options, reader.model.symbols, page.ink
    letters: list[Letter] = []
    words: list[Word] = []
    others: list[tuple[float, int, str]] = []  # extra bits, a row, and another text for it
    lines = line_texts(page, symbols)[0]
    is_explained, judged = np.zeros(len(ink.points), bool), iter(judgement.words)
    numbers = page.line_numbers(judgement.rows)
    for number, doubts in judgement.rows.items():
        reading, line = page.rows[number], numbers[number]
        chart, rivals = reading.chart, rival_letters(reading, reader)
        is_explained[chart.points_in(np.array(reading.joined_pieces, int))] = True
        weighed = zip(doubts.letters["confidence"].tolist(), other_letters(reading, reader, rivals), strict=True)
        for word, is_struck in zip(reading.words, page.struck[number], strict=True):
            for letter, (sureness, alternatives) in zip(chart.letters[word], islice(weighed, len(word)), strict=True):
                points = chart.points_in(chart.cover_of(letter))
                is_explained[points] = True
                where = locate(ink, points)
                listed = alternatives[: max(_LEAST_RIVALS, options.top - 1)]
                letters.append(
                    Letter(symbols[letter["symbol"]], sureness, *where, listed, sureness < options.threshold)
                )
            own, (sureness, _, place, is_doubtful) = letters[-len(word) :], next(judged)
            text, box = "".join(letter.label for letter in own), box_around([letter.box for letter in own])
            words.append(Word(text, line, box, sureness, is_struck, "doubtful" if is_doubtful else "ok"))
            if is_doubtful:
                words[-1].reason = word_reason(reading, doubts, place, symbols, is_struck and options.struck != "keep")
        if options.top > 1:
            is_lone = options.expect == "letter"
            found = letters[-1].alternatives if is_lone else other_readings(page, number, reader, rivals)
            others += [(other.extra_bits, number, other.text) for other in found if other.text != lines[number]]
    texts = [
        Alternative(page.lines_of([*lines[:number], text, *lines[number + 1 :]]), bits)
        for bits, number, text in sorted(others, key=lambda other: other[0])[: options.top - 1]
    ]
    unexplained = point_ranges(ink, np.flatnonzero(~is_explained))
    blocks = []
    if len(page.rows) > 1 or page.drawings or len(words) > 1:
        from hwrec.reading.blocks import page_blocks  # a lone word needs none of it

        blocks = page_blocks(page, reader, lines, words)
    return Explanation(words, letters, unexplained, texts, reader.model.grammar.primitive_bits, blocks)
