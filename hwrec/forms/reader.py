"""Reads the named fields of a page."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from hwrec.arrays import Ints
from hwrec.engine.nodes import Box
from hwrec.errors import GrammarError, OptionError
from hwrec.forms.filled_page import FilledPage
from hwrec.forms.form_file import TICK, Blank, read_form
from hwrec.forms.marks import Marks
from hwrec.forms.patchwork import patched
from hwrec.forms.ticks import tick_value
from hwrec.forms.values import UNSURE, Value, ValueReader
from hwrec.geometry.ink_ranges import box_of, point_ranges
from hwrec.grammar.hints import mistake
from hwrec.ink.sample import Ink
from hwrec.markup import counted, quoted
from hwrec.reading.result import BLANK, Alternative, Field, Outside, PointRange, Result, Verdict

_ALTERNATIVES = 3  # at least, for a field that is not ok
_FEWEST_UNREAD = 3  # fields, that may be a sign of a page which does not fit its form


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
                lacking = f"the grammar lacks the symbols for {blank.wanted}. Choose another --grammar"
                cause = error if blank.is_constrained else lacking
                raise mistake(self.form.path, blank.line, f"in {quoted(blank.name)}, {cause}.") from None
        self.boxes = np.array([*(blank.box for blank in self.form.blanks), *self.form.ignored])

    def read(self, ink: Ink) -> Result:
        blanks, reader = self.form.blanks, self.free.judge.reader
        values = [Value("", BLANK, [], []) for _ in blanks]
        points: list[Ints] = [np.zeros(0, np.int64)] * len(blanks)
        outside: list[Outside] = []
        boxes = self.boxes[: len(blanks)]
        if len(ink.points):
            page = FilledPage(Marks(ink, reader), self.boxes, [blank.type == TICK for blank in blanks])
            values = self._values(page)
            boxes = page.page_boxes[: len(blanks)]
            points = [page.marks.part(page.of(k)).source for k in range(len(blanks))]
            outside = [self._outside(page.marks, row) for row in page.outside]
        fields = {
            blank.name: self._field(blank, value, tuple(box), point_ranges(ink, own))
            for blank, value, box, own in zip(blanks, values, boxes.tolist(), points, strict=True)
        }
        patches = [patch for value in values for patch in value.agreed_patches()]
        text = "\n".join(value.text for value in values if value.text and value.patches)
        result = patched(ink, patches, text, self._verdict(fields, outside), reader, [])
        result.fields, result.outside = fields, outside
        result.left_out = tuple(word for value in values for word in value.left_out)
        return result

    def _values(self, page: FilledPage) -> list[Value]:
        blanks = self.form.blanks
        values = [
            tick_value(page.marks, page.of(k), page.boxes[k]) if blank.type == TICK else self._written(page, k, blank)
            for k, blank in enumerate(blanks)
        ]
        is_misfit = _are_mostly_unread(values) and page.is_cut_by_boxes
        for box, value in enumerate(values):
            if is_misfit:
                value.doubt("the writing does not line up with the boxes: the page may be turned, or in other units")
            elif not page.pose.is_clear:
                value.doubt("the page is shifted against the form, and may fit it in two ways")
            elif box in page.disputes:
                value.doubt(f"its ink runs into that of {quoted(blanks[page.disputes[box]].name)}")
            elif page.has_ink_near(box):
                value.doubt("ink just outside its box was not read")
        for box, spiller in page.spills.items():
            if values[spiller].verdict.reason and not values[box].verdict.reason:
                values[box].doubt(f"ink in its box was read with {quoted(blanks[spiller].name)}")
        return values

    def _written(self, page: FilledPage, box: int, blank: Blank) -> Value:
        members = page.of(box)
        value = self.readers[blank.name].value(page.written, members if page.is_visible(members) else members[:0])
        value.alternatives = [
            Alternative(text, other.extra_bits)
            for other in value.alternatives
            if (text := _accepted(other.text, blank))
        ]
        if value.text and (accepted := _accepted(value.text, blank)):
            value.text = accepted
            value.alternatives = [other for other in value.alternatives if not _is_same(other.text, accepted, blank)]
        elif value.text or (value.verdict.status == "unreadable" and any(blank.options.values())):
            value = self._misfit(value, self.free.value(page.written, members), blank)
        return value

    def _misfit(self, held: Value, free: Value, blank: Blank) -> Value:
        """Says what the ink reads as by itself."""
        text = free.text or held.text
        if not text:
            return free
        if free.text and self.readers[blank.name].fits(text) and (accepted := _accepted(text, blank)):
            free.text = accepted
            free.doubt(f"{quoted(accepted)} is unclear")
            return free
        reason = f"the ink reads {quoted(text)}, which is not {blank.wanted}"
        return Value("", Verdict("unreadable", 0.0, reason), [Alternative(text, 0.0), *free.alternatives], [])

    def _field(self, blank: Blank, value: Value, box: Box, points: list[PointRange]) -> Field:
        if blank.is_required and value.verdict.status == "blank":
            value.doubt("it is required, and empty")
        status, confidence, reason = value.verdict
        others = value.alternatives[: max(self.free.options.top - 1, _ALTERNATIVES * bool(reason))]
        return Field(value.text, confidence, status, reason, others, list(value.left_out), box, points)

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
            confidence, (x, y, _, _) = min(confidence, UNSURE), outside[0].box
            read = f", {quoted(outside[0].text)}," if outside[0].text else ""
            more = f", and in {counted(len(outside) - 1, 'more place')}" if len(outside) > 1 else ""
            reasons.append(f"ink in no field{read} at {x:.6g}, {y:.6g}{more}")
            if not any(field.points for field in fields.values()):
                reasons.append("every box is empty: boxes must be in the ink's own units")
        if reasons:
            return Verdict("doubtful", confidence, "; ".join(reasons))
        return Verdict("ok", confidence) if any(field.text for field in fields.values()) else BLANK


def _are_mostly_unread(values: list[Value]) -> bool:
    are_unread = [bool(value.verdict.reason) for value in values if value.verdict.status != "blank"]
    return sum(are_unread) >= max(len(are_unread) / 2, _FEWEST_UNREAD)


def _is_same(text: str, other: str, blank: Blank) -> bool:
    """A list of values ignores case."""
    return text.casefold() == other.casefold() if blank.choices else text == other


def _accepted(text: str, blank: Blank) -> str | None:
    """What the search could not enforce: a list's whole entries, and a type beside a narrower constraint."""
    spaced = blank.choices.spaced(text) if blank.choices else text
    return spaced if spaced and (not blank.type_regex or re.fullmatch(blank.type_regex, spaced)) else None
