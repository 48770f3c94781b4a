"""Fits when a grammar's rival is asked, and when its reading stands."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from rapidfuzz.distance import Levenshtein

from hwrec.grammar.model import Model
from hwrec.reading.confidence.judge import Judge
from hwrec.reading.rival_grammar import Judged, RivalGrammar, read_and_judge, scope_of
from hwrec.reading.row_reader import RowReader
from hwrec.training.corpus import label_of
from hwrec.training.strings import logistic_weights
from hwrec.training.trials import Trial

# In wrong characters.
_FALSE_OK, _NEEDLESS_DOUBT, _MISCALIBRATION, _MOST_GAIN = 1.0, 0.3, 0.5, 3.0
_SAMPLES_WORTH = 10_000  # the samples that a fit counts as, against its ridge


def fit_rivalry(model: Model, rival_model: Model, trials: Iterable[Trial]) -> dict[str, list[float]]:
    """Weights for the LOGISTICS of a rival grammar. `model` has its confidence calibrated."""
    cases: dict[str, list[tuple[list[float], bool, float]]] = defaultdict(list)  # evidence, outcome and weight
    for samples, options, share, is_foreign in trials:
        reader, inks = RowReader(model, options), [sample.ink for sample in samples]
        rival, worth = RivalGrammar(reader, lambda: rival_model), share * _SAMPLES_WORTH / len(samples)
        assert rival.judge
        readings = zip(samples, read_and_judge(inks, Judge(reader)), read_and_judge(inks, rival.judge), strict=True)
        for sample, own, other in readings:
            if evidence := rival.own_evidence(own):
                label = None if is_foreign else label_of(sample)
                contest = rival.contest(own, evidence, other)
                gain = _harm(own, label) - _harm(other, label) if contest else 0.0
                cases[f"{scope_of(own)}-rival-may-win"].append((evidence, gain > _NEEDLESS_DOUBT, worth))
                # Letters that both have wrong say nothing of their case.
                is_moot = label and " ".join(own.words).upper() == " ".join(other.words).upper() != label.upper()
                if contest and gain and not is_moot:
                    (name, both), weight = contest, worth * min(abs(gain), _MOST_GAIN)
                    cases[f"{scope_of(own)}-{name}"].append((both, gain > 0, weight))
    return {
        name: logistic_weights(*(np.array(column, float) for column in zip(*found, strict=True)))
        for name, found in cases.items()
    }


def _harm(reading: Judged, label: str | None) -> float:
    """The wrong case counts as half an error. Foreign ink has no label, and harms only if it is `ok`."""
    text, is_ok = " ".join(reading.lines), reading.verdict.status == "ok"
    if label is None:
        return _FALSE_OK * is_ok
    errors = Levenshtein.distance(text.upper(), label.upper())
    misjudged = _FALSE_OK * is_ok if errors else _NEEDLESS_DOUBT * (not is_ok)
    misjudged += _MISCALIBRATION * (reading.verdict.confidence - (not errors)) ** 2
    return (errors + Levenshtein.distance(text, label)) / 2 + misjudged
