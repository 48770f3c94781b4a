"""Parts the ink of a page into drawings, markers, labels and cells, after a first reading has shown its writing."""

import numpy as np

from hwrec.bindings.blocks.drawn import DrawnInk
from hwrec.grammar.schema import Spacing
from hwrec.reading.page.cells import cut_rows, mend_rows
from hwrec.reading.page.draft import Draft
from hwrec.reading.page.drawings import take_hatching, take_lines_and_frames, take_scraps
from hwrec.reading.page.islands import take_turned_labels
from hwrec.reading.page.markers import take_markers
from hwrec.reading.page.numerals import read_among_numbers, read_leaders
from hwrec.reading.page.passages import read_passage
from hwrec.reading.page.rivals import Passage, SheetReader
from hwrec.reading.page.turns import best_turn

_ROUNDS = 2  # since the writing shows its size only once the largest drawings are gone


def part_page(source: SheetReader, passage: Passage) -> tuple[Passage, list[DrawnInk]]:
    draft = Draft(source, passage)
    if not source.is_cloud:  # whose paths are only fragments
        draft = _without_hatching(draft)
        take_turned_labels(draft)
        for _ in range(_ROUNDS):
            height = draft.height
            take_lines_and_frames(draft)
            if draft.height >= height:
                break
        take_markers(draft)
    gutter = next((rule.gutter for _, rule in draft.grammar.rules(Spacing)), None)
    wholes = cut_rows(draft, gutter) if gutter else []
    if len(draft.rows) > 1:
        read_leaders(draft)
        read_among_numbers(draft)
    if len(draft.rows) > 1 or draft.drawings:
        take_scraps(draft)
    if wholes:
        mend_rows(draft, wholes)
    return draft.passage, draft.drawings


def _without_hatching(draft: Draft) -> Draft:
    """Its bands may have turned the page, whose direction is then sought afresh."""
    take_hatching(draft)
    rest, source = np.flatnonzero(~draft.is_taken), draft.source
    if draft.angle and draft.drawings and len(rest):
        draft = Draft(source, best_turn(source, read_passage(source, rest, 0.0), rest)[0])
        take_hatching(draft)
    return draft
