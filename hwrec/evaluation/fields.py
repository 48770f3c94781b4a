"""Scores forms field by field. These types are also the JSON of `hwrec evaluate --form`."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from hwrec.batch.engine import Engine
from hwrec.errors import InkError
from hwrec.evaluation.alignment import edit_distance, normalized
from hwrec.evaluation.scoring import Skip
from hwrec.evaluation.statistics import Rate, groups_of, rate, share
from hwrec.export.review_items import field_item, item_html
from hwrec.grammar.hints import did_you_mean
from hwrec.ink.sample import Sample
from hwrec.markup import quoted


@dataclass(frozen=True, slots=True)
class FieldScore:
    id: str
    field: str
    label: str
    text: str
    status: str

    @property
    def is_wrong(self) -> bool:
        return self.text != self.label

    @property
    def is_reviewed(self) -> bool:
        return self.status not in ("ok", "blank")


@dataclass(slots=True)
class FormScore:
    writer: str | None
    fields: list[FieldScore]
    drawing: str | None  # its wrong fields, as HTML


@dataclass(frozen=True, slots=True)
class FieldTally:
    name: str
    fields: int
    wrong: float
    ok_but_wrong: float
    to_review: float


@dataclass(frozen=True, slots=True)
class FormFigures:
    name: str
    samples: int
    skipped: dict[str, int]
    resampled_by: str
    fields: int
    wrong: Rate  # these three are shares of all the fields
    ok_but_wrong: Rate
    to_review: Rate
    character_error: Rate
    exact: Rate  # forms with no field wrong
    by_field: list[FieldTally]
    mistakes: list[FieldScore]


@dataclass(frozen=True, slots=True)
class FormScoring:
    engine: Engine
    draws_errors: bool = False

    def __call__(self, sample: Sample, y_is_up: bool) -> FormScore | Skip:
        """A field that the sample does not label is not scored."""
        if not sample.fields:
            return Skip.NO_LABEL
        fields = self.engine.read(sample, y_is_up).fields or {}
        if unknown := [name for name in sample.fields if name not in fields]:
            raise InkError(f"the form has no field {quoted(unknown[0])}.{did_you_mean(unknown[0], fields)}")
        scores = [
            FieldScore(sample.id, name, normalized(sample.fields[name]), normalized(field.text), field.status)
            for name, field in fields.items()
            if name in sample.fields
        ]
        items = [
            field_item(f"{sample.id}, {one.field}", fields[one.field])._replace(reason=f'the label is "{one.label}"')
            for one in scores
            if one.is_wrong and self.draws_errors
        ]
        return FormScore(sample.writer, scores, "".join(item_html(item, sample.ink, y_is_up) for item in items) or None)


def sum_up_forms(name: str, scores: list[FormScore], skipped: dict[str, int]) -> FormFigures:
    resampled_by, groups = groups_of([score.writer for score in scores])
    fields = [field for score in scores for field in score.fields]
    of_field, ones = np.repeat(groups, [len(score.fields) for score in scores]), [1] * len(fields)
    by_name = defaultdict(list)
    for field in fields:
        by_name[field.field].append(field)
    wrong, ok_but_wrong, to_review = (rate(flags, ones, of_field) for flags in _flags(fields))
    return FormFigures(
        name=name,
        samples=len(scores),
        skipped=skipped,
        resampled_by=resampled_by,
        fields=len(fields),
        wrong=wrong,
        ok_but_wrong=ok_but_wrong,
        to_review=to_review,
        character_error=rate(
            [edit_distance(f.label, f.text) for f in fields], [len(f.label) for f in fields], of_field
        ),
        exact=rate([not any(field.is_wrong for field in score.fields) for score in scores], [1] * len(scores), groups),
        by_field=[
            FieldTally(key, len(own), *(share(sum(flags), len(own)) for flags in _flags(own)))
            for key, own in by_name.items()
        ],
        mistakes=[field for field in fields if field.is_wrong],
    )


def _flags(fields: list[FieldScore]) -> tuple[list[bool], ...]:
    """Which are wrong, passed but wrong, and sent to review."""
    return (
        [field.is_wrong for field in fields],
        [field.is_wrong and not field.is_reviewed for field in fields],
        [field.is_reviewed for field in fields],
    )
