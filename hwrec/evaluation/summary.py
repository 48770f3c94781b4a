"""A whole evaluation, of texts or of forms."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from hwrec.batch.engine import Engine
from hwrec.evaluation.fields import FormFigures, FormScore, FormScoring, sum_up_forms
from hwrec.evaluation.figures import Figures, sum_up
from hwrec.evaluation.scoring import Score, Scoring, Skip
from hwrec.ink.sample import Sample
from hwrec.reading.options import Options

AnyScore = Score | FormScore
AnyFigures = Figures | FormFigures


@dataclass(frozen=True, slots=True)
class Model:
    grammar: str
    model_hash: str


@dataclass(frozen=True, slots=True)
class Evaluation:
    version: str
    grammar: str
    model_hash: str
    options: Options
    y_axis: str
    against: Model | None
    datasets: list[AnyFigures]


def scoring_for(
    engine: Engine, rival: Engine | None = None, draws_errors: bool = False
) -> Callable[[Sample, bool], AnyScore | Skip]:
    return FormScoring(engine, draws_errors) if engine.options.form else Scoring(engine, rival, draws_errors)


def figures_of(name: str, scores: list[Any], skipped: dict[str, int]) -> AnyFigures:
    """There is at least one score, and all are of one kind."""
    return sum_up_forms(name, scores, skipped) if isinstance(scores[0], FormScore) else sum_up(name, scores, skipped)
