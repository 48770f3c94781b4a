"""What the commands `train`, `evaluate` and `sample` do, for Python callers."""

import os
import warnings
from collections.abc import Callable, Iterator
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hwrec.errors import HwrecWarning, InkError, OptionError, TrainingError, check_path, check_type
from hwrec.ink.given import given_samples
from hwrec.ink.sample import Failure, Sample
from hwrec.reading.options import DEFAULT_GRAMMAR, Options

if TYPE_CHECKING:
    from hwrec.evaluation.summary import AnyFigures
    from hwrec.training.teaching import Training


def train(
    samples: Any,
    output: str | os.PathLike[str],
    grammar: str | Path | None = None,
    seed: int = 0,
    report: Callable[[str], None] | None = None,
) -> "Training":
    """Fits a grammar to labelled ink, and writes it to the new folder `output`.

    `samples` is a path, or any number of paths, samples, (label, strokes) pairs or JSON records. `grammar` is the
    base to adapt or extend; with none, the result knows only the samples' symbols. `report` is told of each step.
    """
    from hwrec.training.teaching import teach

    check_path("output", output)
    check_type("report", report, Callable | None)
    _check_seed(seed)
    try:
        training = teach(_readable(samples), Path(output), grammar, seed, report or (lambda _: None))
    except OSError as error:
        raise TrainingError(f"{error.filename or output}: {error.strerror}") from None
    for skipped in training.skipped:
        warnings.warn(str(skipped), HwrecWarning, stacklevel=2)
    return training


def evaluate(samples: Any, grammar: str | Path = DEFAULT_GRAMMAR, **options: Any) -> "AnyFigures":
    """Measures the error on labelled ink, given as for `train`. The keywords are those of `Recognizer`."""
    from hwrec.batch.engine import Engine
    from hwrec.evaluation.scoring import Skip
    from hwrec.evaluation.summary import figures_of, scoring_for
    from hwrec.evaluation.tables import SKIP_REASONS, skips

    scoring = scoring_for(Engine(grammar, Options().overridden(options)))
    scores, skipped = [], dict.fromkeys(SKIP_REASONS, 0)
    for item in given_samples(samples):
        if isinstance(item, Failure):
            warnings.warn(item.message, HwrecWarning, stacklevel=2)
            skipped["failed"] += 1
        elif not isinstance(score := scoring(item, False), Skip):
            scores.append(score)
        else:
            skipped[score.value] += 1
    if not scores:
        raise InkError(f"no labelled samples to measure (skipped: {skips(skipped) or 'none'})")
    return figures_of(os.fspath(samples) if isinstance(samples, str | os.PathLike) else "samples", scores, skipped)


def sample(text: str, grammar: str | Path = DEFAULT_GRAMMAR, seed: int = 0) -> Sample:
    """Synthetic ink for `text`, from the grammar's own distribution, labelled with what was drawn."""
    from hwrec.grammar.model_cache import load_model
    from hwrec.training.synthesis import drawn_samples

    check_type("text", text, str)
    _check_seed(seed)
    return next(drawn_samples(load_model(grammar), text, seed))[0]


def _check_seed(seed: int) -> None:
    check_type("seed", seed, Integral)
    if seed < 0:
        raise OptionError("seed must be at least 0")


def _readable(samples: Any) -> Iterator[Sample]:
    for item in given_samples(samples):
        if isinstance(item, Failure):
            warnings.warn(item.message, HwrecWarning, stacklevel=4)
        else:
            yield item
