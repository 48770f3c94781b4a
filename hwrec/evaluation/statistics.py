"""Rates with intervals, and how well confidences foretell errors."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hwrec.arrays import Flags, Floats, Ints

RESAMPLES = 2000
TAIL = 0.025  # on each side of a 95% interval
CONFIDENCE_BINS = 10
DOUBTED_SHARE = 0.1


@dataclass(frozen=True, slots=True)
class Rate:
    """A share and its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Calibration:
    expected_error: float  # the gap between confidence and accuracy, averaged over equal-width bins of confidence
    errors_in_least_confident_tenth: float | None  # None without errors


def share(count: float, total: float) -> float:
    return count / max(total, 1)


def groups_of(writers: Sequence[str | None]) -> tuple[str, Ints]:
    """What to resample, and a group number for each sample. One with no writer is its own group."""
    if len(set(writers)) < 2:
        return "sample", np.arange(len(writers))
    numbers: dict[str | int, int] = {}
    keys = (place if writer is None else writer for place, writer in enumerate(writers))
    return "writer", np.array([numbers.setdefault(key, len(numbers)) for key in keys])


def resampled(counts: Sequence[int], totals: Sequence[int], groups: Ints) -> Rate:
    """sum(counts) / sum(totals), with a percentile bootstrap over groups, as one writer's errors go together."""
    count, total = np.bincount(groups, counts), np.bincount(groups, totals)
    random = np.random.default_rng(0)
    drawn = (random.integers(len(count), size=len(count)) for _ in range(RESAMPLES))
    low, high = np.quantile([share(count[picks].sum(), total[picks].sum()) for picks in drawn], [TAIL, 1 - TAIL])
    return Rate(share(sum(counts), sum(totals)), float(low), float(high))


def rate(counts: Sequence[int], totals: Sequence[int], groups: Ints) -> Rate:
    """Resampling cannot widen a share of none or of all, so those get the exact binomial bound."""
    found = resampled(counts, totals, groups)
    bound = TAIL ** (1 / max(sum(totals), 1))
    if found.high == 0:
        return Rate(0.0, 0.0, 1 - bound)
    return Rate(1.0, bound, 1.0) if found.low == found.high == 1 else found


def calibration(confidences: Floats, is_right: Flags) -> Calibration:
    bins = np.minimum(confidences * CONFIDENCE_BINS, CONFIDENCE_BINS - 1).astype(np.int64)
    gaps = np.bincount(bins, confidences - is_right)
    is_wrong = ~is_right[np.argsort(confidences, kind="stable")]
    doubted = is_wrong[: round(DOUBTED_SHARE * len(is_wrong))]
    caught = float(doubted.sum() / is_wrong.sum()) if is_wrong.any() else None
    return Calibration(share(float(np.abs(gaps).sum()), len(confidences)), caught)
