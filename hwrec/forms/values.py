"""Reads one value: a field of a form, or a sample under a pattern."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import repeat

import numpy as np

from hwrec.arrays import Ints
from hwrec.forms.ballot import hold_ballot
from hwrec.forms.corrections import find_struck
from hwrec.forms.lining import LETTER_GAP, WORD_GAP, closed_up, end_to_end, lines_of
from hwrec.forms.marks import Marks, Part
from hwrec.forms.patchwork import Patch, patched
from hwrec.forms.struck_signs import find_struck_signs
from hwrec.geometry.ink_ranges import indices_of
from hwrec.geometry.page.combs import find_combs
from hwrec.ink.sample import Ink
from hwrec.markup import quoted
from hwrec.reading.confidence.judge import Judge
from hwrec.reading.options import VALUE_CONFIDENCE
from hwrec.reading.result import BLANK, Alternative, Result, Verdict
from hwrec.reading.rival_grammar import Judged, RivalGrammar

_SOUND, _LEFT_OUT = 0.3, 0.5  # the confidence of a reading, and the share of a strike that it leaves out
_ONE_SIGN = 1.3  # letter heights across
UNSURE = 0.5  # the most confidence that is left to a value whose ink is in doubt
_IF_STRUCK = 0.25  # and to one that is, or may be, cancelled


@dataclass(slots=True)
class Value:
    text: str
    verdict: Verdict
    alternatives: list[Alternative]
    patches: list[Patch]
    left_out: tuple[str, ...] = ()

    def doubt(self, reason: str, confidence: float = UNSURE) -> None:
        if self.verdict.status != "unreadable":
            self.verdict = Verdict("doubtful", min(self.verdict.confidence, confidence), reason)

    def agreed_patches(self) -> list[Patch]:
        """With the value's verdict handed down to its words."""
        return [patch if patch.is_struck else patch._replace(verdict=self.verdict) for patch in self.patches]


class ValueReader:
    def __init__(
        self,
        judge: Judge,
        rival: RivalGrammar | None,
        result_of: Callable[[Judged], Result],
        read_freely: Callable[[Ink], Result],
    ) -> None:
        self.judge, self.rival, self.result_of, self.read_freely = judge, rival, result_of, read_freely
        self.options = judge.reader.options

    def read(self, ink: Ink) -> Result:
        marks = Marks(ink, self.judge.reader)
        value = self.value(marks, np.setdiff1d(marks.sheet.members, combs_of(marks)))
        others = value.alternatives[: self.options.top - 1]
        result = patched(ink, value.agreed_patches(), value.text, value.verdict, self.judge.reader, others)
        result.left_out = value.left_out
        return result

    def value(self, marks: Marks, members: Ints) -> Value:
        struck, whole = find_struck(marks, members), self._lined(marks, members)
        if not len(struck.writing) or _spells_with(whole, marks.part(struck.strikes)):
            return whole if self.options.struck == "keep" else self._without_struck_signs(marks, members, whole)
        kept = np.setdiff1d(members, np.append(struck.strikes, struck.writing))
        old, correction = marks.part(struck.writing), self._correction(marks, kept, struck.writing)
        is_corrected = correction.verdict.status != "blank"
        if not is_corrected and self.options.struck != "drop":
            return self._cancelled(old)
        if self.options.struck == "keep":
            return whole
        dropped = self._drop(correction, old)
        if not is_corrected:
            correction.doubt("all the writing is struck through", _IF_STRUCK)
        elif not struck.is_plain:
            correction.doubt(f"{quoted(dropped)} is taken to be struck through, and may not be", _IF_STRUCK)
        return correction

    def fits(self, text: str) -> bool:
        """Whether a text has the pattern, and keeps to the alphabet."""
        strings, words = self.judge.reader.strings, self._spelled(text)
        return words is not None and (not strings.has_pattern or strings.fits(words))

    def _spelled(self, text: str) -> list[list[int]] | None:
        """The symbols of each word, if all are allowed."""
        reader = self.judge.reader
        places = {symbol: k for k, symbol in enumerate(reader.model.symbols) if reader.allowed[k]}
        is_allowed = places.keys() >= set("".join(text.split()))
        return [[places[symbol] for symbol in word] for word in text.split()] if is_allowed else None

    def _without_struck_signs(self, marks: Marks, members: Ints, whole: Value) -> Value:
        """A sound word speaks for a letter's own bar, as a number cannot."""
        strikes, writing = find_struck_signs(
            marks, members, lambda mark: self._is_listed(whole) or _may_be_cross(whole, marks.part([mark]))
        )
        if not len(writing):
            return whole
        correction = self._correction(marks, np.setdiff1d(members, np.append(strikes, writing)), writing)
        is_word = whole.verdict.status == "ok" and "".join(whole.text.split()).isalpha()
        if correction.text and (not is_word or (self._is_listed(correction) and not self._is_listed(whole))):
            chosen, other = correction, whole
            dropped = self._drop(correction, marks.part(writing))
            correction.doubt(f"{quoted(dropped)} is taken to be struck through, and may not be", _IF_STRUCK)
        else:
            chosen, other = whole, correction
            whole.doubt(f"a sign of {quoted(whole.text)} may be struck through")
        if other.text and other.text != chosen.text:
            others = [one for one in chosen.alternatives if one.text != other.text]
            chosen.alternatives = [Alternative(other.text, 0.0), *others]
        return chosen

    def _is_listed(self, value: Value) -> bool:
        """Whether it is sound, and all its words are in the word list."""
        words = self._spelled(value.text) if value.verdict.status == "ok" else None
        return words is not None and all(len(word) > 1 and self.judge.reader.strings.is_listed(word) for word in words)

    def _drop(self, correction: Value, old: Part) -> str:
        """Notes what a correction replaces, and returns that."""
        dropped = self.read_freely(old.ink)
        correction.patches.append(Patch(old, dropped, is_struck=True))
        correction.left_out += tuple(dropped.text.split())
        return dropped.text

    def _correction(self, marks: Marks, kept: Ints, struck: Ints) -> Value:
        closed = closed_up(marks, kept, marks.box_around(struck)) if len(kept) else None
        return self._voted(closed) if closed else self._lined(marks, kept)

    def _lined(self, marks: Marks, members: Ints) -> Value:
        """A pattern holds of all the lines together. The end of one is a space, unless the value has no room for it."""
        lines = lines_of(marks, members) if self.options.shape is not None else [members]
        if len(lines) == 1:
            return self._voted(marks.part(members))
        value = self._voted(end_to_end(marks, lines, repeat(WORD_GAP)))
        if value.verdict.status != "ok":
            closed = self._voted(end_to_end(marks, lines, repeat(LETTER_GAP)))
            value = max(value, closed, key=lambda one: one.verdict.confidence)
        if np.ptp(marks.boxes[lines[0]][:, ::2]) < _ONE_SIGN * marks.letter_height(members):
            value.doubt("a sign stands over the line, and may be a correction")
        return value

    def _cancelled(self, writing: Part) -> Value:
        value = self._voted(writing)
        value.patches = [patch._replace(is_struck=True) for patch in value.patches]
        if self.options.struck != "keep":
            value.doubt(f"{quoted(value.text)} is struck through", _IF_STRUCK)
        return value

    def _voted(self, part: Part) -> Value:
        if not len(part.source):
            return Value("", BLANK, [], [])
        threshold = VALUE_CONFIDENCE if self.options.min_confidence is None else self.options.min_confidence
        winner, verdict, others = hold_ballot(part.ink, self.judge, self.rival, threshold)
        if verdict.status == "unreadable":
            reason = verdict.reason or f"the ink does not fit the pattern {quoted(self.options.shape or '')}"
            return Value("", verdict._replace(reason=reason), [], [])
        result = self.result_of(winner)
        return Value(result.text, verdict, others, [Patch(part, result)], result.left_out)


def _spells_with(value: Value, strikes: Part) -> bool:
    """Whether what looks like a strike is rather a part of sound letters, as a long bar or a joined word is."""
    if value.verdict.confidence < _SOUND or not value.patches:
        return False
    part, result, *_ = value.patches[0]
    return bool(np.isin(strikes.source, part.source[indices_of(part.ink, result.unexplained)]).mean() < _LEFT_OUT)


def _may_be_cross(value: Value, mark: Part) -> bool:
    """Whether a mark was read as a part of a small letter or of a sign other than a capital or a digit."""
    return any(
        np.isin(part.source[indices_of(part.ink, letter.points)], mark.source).any()
        for part, result, *_ in value.patches
        for letter in result.letters
        if not (letter.label.isupper() or letter.label.isdigit())
    )


def combs_of(marks: Marks) -> list[int]:
    sheet = marks.sheet
    return find_combs(sheet.paths, sheet.members, sheet.extents(sheet.members, 0.0), sheet.usual)
