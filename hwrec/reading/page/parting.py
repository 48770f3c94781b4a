"""Parts the ink of a page into drawings, markers, labels and cells, after a first reading has shown its writing."""

import cmath

import numpy as np

from hwrec.bindings.blocks.drawn import DrawnInk
from hwrec.geometry.page.aside import Aside
from hwrec.geometry.page.direction import common_slope
from hwrec.grammar.schema import Spacing
from hwrec.reading.page.cells import cut_rows, mend_rows
from hwrec.reading.page.draft import NO_PATHS, Draft
from hwrec.reading.page.drawings import LARGE, take_lines_and_frames
from hwrec.reading.page.fragments import gathered
from hwrec.reading.page.hatching import take_hatching
from hwrec.reading.page.islands import take_turned_labels
from hwrec.reading.page.markers import take_markers
from hwrec.reading.page.numerals import read_among_numbers, read_leaders
from hwrec.reading.page.passages import read_passage
from hwrec.reading.page.rivals import Passage, SheetReader
from hwrec.reading.page.scraps import take_scraps
from hwrec.reading.page.turns import best_turn

_ROUNDS = 2  # since the writing shows its size only once the largest drawings are gone
_SAME_WAY, _GENTLE = 0.015, 0.25  # radians
_LEAST_LETTERS = 4  # of a row that is taken back from the drawings
_AS_GOOD = 0.95  # of what the first reading saves


def part_page(source: SheetReader, passage: Passage) -> tuple[Passage, list[DrawnInk]]:
    draft = Draft(source, passage)
    if not source.is_cloud:  # whose paths are only fragments
        draft = _levelled(_without_hatching(draft))
        take_turned_labels(draft)
        for _ in range(_ROUNDS):
            height = draft.height
            take_lines_and_frames(draft)
            if draft.height >= height:
                break
        _recover_words(draft)
        take_markers(draft)
        _gather_rows(draft)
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


def _levelled(draft: Draft) -> Draft:
    """Each row follows a gentle slope by itself, but cells and columns line up only on a level page."""
    if len(draft.rows) < 2:
        return draft
    sketch, members = draft.sheet.sketch, np.concatenate([read.row.members for read in draft.rows])
    members = members[draft.is_wiggly[members] | (sketch.sizes[members] < LARGE * draft.height)]
    angle = 0.0 if abs(draft.angle) < _GENTLE else draft.angle
    outlines = draft.outlines[members] * cmath.rect(1, draft.angle - angle)
    angle += common_slope(outlines, sketch.lengths[members], draft.height)
    if abs(angle - draft.angle) < _SAME_WAY:
        return draft
    rest = np.setdiff1d(draft.sheet.members, [path for drawn in draft.drawings for path in drawn.paths])
    passage = read_passage(draft.source, rest, angle)
    if passage.saving < _AS_GOOD * draft.passage.saving or len(passage.rows) > len(draft.rows):
        return draft
    take_hatching(draft := Draft(draft.source, passage))
    return draft


def _recover_words(draft: Draft) -> None:
    """Writing that shared its first row with a drawing was set aside with it."""
    paths = np.concatenate([draft.aside.get(kind, NO_PATHS) for kind in (Aside.DRAWING, Aside.UNREAD)])
    paths = np.sort(paths[~draft.is_taken[paths]])
    if draft.drawings and not draft.is_plain[paths].all():
        rows = [read for read in draft.read(paths).rows if len(read.letters) >= _LEAST_LETTERS]
        draft.replace(set(), [Passage([read], {}, draft.angle) for read in rows if len(draft.in_words(read))])


def _gather_rows(draft: Draft) -> None:
    passage = gathered(draft, Passage(draft.rows, {}, draft.angle))
    if len(passage.rows) < len(draft.rows):
        draft.replace(set(range(len(draft.rows))), [passage])
