"""Reads the named fields of a page."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.errors import GrammarError, OptionError
from hwrec.forms import ticks
from hwrec.forms.form_file import TICK, Blank, read_form
from hwrec.forms.marks import Marks, gaps_between
from hwrec.forms.patchwork import patched
from hwrec.forms.ruling import find_ruling
from hwrec.forms.sharing import NOBODY, Shares
from hwrec.forms.values import Value, ValueReader
from hwrec.geometry.ink_ranges import box_of, point_ranges
from hwrec.grammar.hints import mistake
from hwrec.ink.sample import Ink
from hwrec.markup import counted, quoted
from hwrec.reading.result import BLANK, Alternative, Field, Outside, Result, Verdict

_ALTERNATIVES = 3  # at least, for a field that is not ok
_UNSURE = 0.5  # the most confidence that is left to a field whose ink is in doubt
_SPECK, _NEAR = 0.3, 0.7  # letter heights: ink outside that is no writing; and from a box to ink that may be its own
_MOST_OUTSIDE = 20  # rows that are told apart


class FormReader:
    def __init__(self, path: str, value_reader: Callable[[dict[str, Any]], ValueReader]) -> None:
        """`value_reader` is given a field's own options."""
        self.form = read_form(Path(path))
        self.free = value_reader({})
        self.readers: dict[str, ValueReader] = {}
        for blank in self.form.blanks:
            try:
                self.readers[blank.name] = value_reader(blank.options)
            except (GrammarError, OptionError) as error:
                raise mistake(self.form.path, blank.line, f"in {quoted(blank.name)}, {error}.") from None
        self.boxes = np.array([*(blank.box for blank in self.form.blanks), *self.form.ignored])

    def read(self, ink: Ink) -> Result:
        blanks, reader = self.form.blanks, self.free.judge.reader
        values = [Value("", BLANK, [], []) for _ in blanks]
        points: list[Ints] = [np.zeros(0, np.int64)] * len(blanks)
        outside: list[Outside] = []
        if len(ink.points):
            page = _Page(Marks(ink, reader), self.boxes, [blank.type == TICK for blank in blanks])
            values = [self._value(page, k, blank) for k, blank in enumerate(blanks)]
            points = [page.marks.part(page.of(k)).source for k in range(len(blanks))]
            outside = [self._outside(page.marks, row) for row in page.outside]
        fields = {}
        for blank, value, own in zip(blanks, values, points, strict=True):
            if blank.is_required and value.verdict.status == "blank":
                value.doubt("it is required, and empty", _UNSURE)
            most = max(reader.options.top - 1, _ALTERNATIVES * bool(value.verdict.reason))
            fields[blank.name] = Field(
                value.text, value.verdict.confidence, value.verdict.status, value.verdict.reason,
                value.alternatives[:most], list(value.left_out), blank.box, point_ranges(ink, own),
            )  # fmt: skip
        patches = [patch for value in values for patch in value.agreed_patches()]
        text = "\n".join(value.text for value in values if value.text and value.patches)
        result = patched(ink, patches, text, self._verdict(fields, outside), reader, [])
        result.fields, result.outside = fields, outside
        result.left_out = tuple(word for value in values for word in value.left_out)
        return result

    def _value(self, page: "_Page", number: int, blank: Blank) -> Value:
        members = page.of(number)
        if blank.type == TICK:
            return ticks.tick_value(page.marks, members, page.boxes[number], page.writing)
        value = self.readers[blank.name].value(page.marks, members)
        value.alternatives = [
            Alternative(text, other.extra_bits)
            for other in value.alternatives
            if (text := _accepted(other.text, blank))
        ]
        if value.text and (accepted := _accepted(value.text, blank)):
            value.text = accepted
            value.alternatives = [other for other in value.alternatives if other.text != accepted]
        elif value.text or (value.verdict.status == "unreadable" and blank.options != {"regex": None}):
            value = self._misfit(value, self.free.value(page.marks, members), blank)
        if (other := page.disputes.get(number, len(self.readers))) < len(self.readers):
            value.doubt(f"its writing runs into that of {quoted(self.form.blanks[other].name)}", _UNSURE)
        elif page.has_ink_near(number):
            value.doubt("ink just outside its box was not read", _UNSURE)
        return value

    def _misfit(self, held: Value, free: Value, blank: Blank) -> Value:
        """Says what the ink reads as by itself."""
        text = free.text or held.text
        if not text:
            return free if free.verdict.status == "unreadable" else held
        if free.text and self.readers[blank.name].fits(text) and (accepted := _accepted(text, blank)):
            free.text = accepted
            free.doubt(f"{quoted(accepted)} is unclear", _UNSURE)
            return free
        reason = f"the ink reads {quoted(text)}, which is not {blank.wanted}"
        return Value("", Verdict("unreadable", 0.0, reason), [Alternative(text, 0.0), *free.alternatives], [])

    def _outside(self, marks: Marks, row: Ints) -> Outside:
        part = marks.part(row)
        box = box_of(part.ink.points * ((1, -1) if marks.ink.is_mirrored else 1))
        return Outside(self.free.read_freely(part.ink).text, box, point_ranges(marks.ink, part.source))

    def _verdict(self, fields: dict[str, Field], outside: list[Outside]) -> Verdict:
        confidence = min(field.confidence for field in fields.values())
        unsure = [(name, field) for name, field in fields.items() if field.reason]
        reasons = [f"{name}: {field.reason}" for name, field in unsure[:1]]
        if len(unsure) > 1:
            reasons.append(f"{counted(len(unsure) - 1, 'more field')} to review")
        if outside:
            confidence, (x, y, _, _) = min(confidence, _UNSURE), outside[0].box
            read = f", {quoted(outside[0].text)}," if outside[0].text else ""
            more = f", and in {counted(len(outside) - 1, 'more place')}" if len(outside) > 1 else ""
            reasons.append(f"ink in no field{read} at {x:.6g}, {y:.6g}{more}")
            if not any(field.points for field in fields.values()):
                reasons.append("every box is empty: boxes must be in the ink's own units")
        if reasons:
            return Verdict("doubtful", confidence, "; ".join(reasons))
        return Verdict("ok", confidence) if any(field.text for field in fields.values()) else BLANK


def _accepted(text: str, blank: Blank) -> str | None:
    """What the search could not enforce: a list's whole entries, and a type beside a narrower constraint."""
    spaced = blank.choices.spaced(text) if blank.choices else text
    return spaced if spaced and (not blank.type_regex or re.fullmatch(blank.type_regex, spaced)) else None


class _Page:
    """Whose each mark is. The boxes are those of the fields, and then those that are ignored."""

    def __init__(self, marks: Marks, boxes: Floats, are_ticks: list[bool]) -> None:
        self.marks, self.boxes = marks, boxes[:, [0, 3, 2, 1]] * (1, -1, 1, -1) if marks.ink.is_mirrored else boxes
        members = np.flatnonzero(~find_ruling(marks, self.boxes[: len(are_ticks)]))
        self.owners, strongest = np.full(len(marks.boxes), NOBODY), np.zeros(len(members))
        for number in [*np.flatnonzero(are_ticks), *range(len(are_ticks), len(boxes))]:
            box = self.boxes[number]
            claim = ticks.claims if number < len(are_ticks) else _ignoring
            is_stronger = (claims := claim(marks, members, box)) > strongest
            self.owners[members[is_stronger]], strongest = number, np.maximum(claims, strongest)
        numbers = np.flatnonzero(np.logical_not(are_ticks))
        shares = Shares(marks, members[strongest == 0], self.boxes[numbers])
        self.writing = np.flatnonzero(shares.owners != NOBODY)
        self.owners[self.writing] = numbers[shares.owners[self.writing]]
        self.disputes = {int(numbers[one]): int(numbers[other]) for one, other in shares.disputes.items()}
        self.height = shares.height
        rows = [row for row in shares.rows if self.owners[row[0]] == NOBODY and self._is_visible(row)]
        rows.sort(key=lambda row: marks.box_around(row)[1])
        self.outside = (
            rows
            if len(rows) <= _MOST_OUTSIDE
            else [*rows[: _MOST_OUTSIDE - 1], np.concatenate(rows[_MOST_OUTSIDE - 1 :])]
        )
        self._loose = marks.boxes[np.concatenate([members[:0], *rows])]

    def of(self, number: int) -> Ints:
        return np.flatnonzero(self.owners == number)

    def has_ink_near(self, number: int) -> bool:
        return bool((np.maximum(*gaps_between(self._loose, self.boxes[number])) < _NEAR * self.height).any())

    def _is_visible(self, row: Ints) -> bool:
        box = self.marks.box_around(row)
        return bool((box[2:] - box[:2]).max() > _SPECK * self.height)


def _ignoring(marks: Marks, members: Ints, box: Floats) -> Floats:
    """A mark whose centre is in the box is wholly its own."""
    return ticks.share_inside(marks.centres[members, None], box)
