"""The tables that the `layout` kernel reads and fills. A rule, here a form, has a slot for each of its curves."""

from typing import NamedTuple

import numpy as np

from hwrec.arrays import Flags, Floats, Ints
from hwrec.bindings.run import Curves
from hwrec.geometry.trace import Trace

MOST_SLOTS = 8
BAR_WIDTH, BAR_GAP = 0.3, 0.08  # of their height: upright lines are no wider, and apart if a gap is wider
# From a curve's start, middle and end to its middle, the sum of its ends, and their difference, which alone has a way.
FOLD = np.kron([[0, 1, 0], [1, 0, 1], [-1, 0, 1]], np.eye(2))


def _record(**names: str) -> np.dtype:
    return np.dtype([(name, kind) for kind, listed in names.items() for name in listed.split()], align=True)


# `shape` is the form's output of the perceptron, or -1; `given` takes back the junction energy that its layout implies.
# `is_bars` if it is drawn as upright lines that stand apart. A rule that is a step by itself has no slots.
FORM = _record(i8="first_slot slots shape", f8="prior given top bottom", bool="is_mark is_bars")
# The junction rules first_meet:last_meet may join a slot to the next. `peak` is log2 Q/P* at the mean.
SLOT = _record(i8="kind first_meet last_meet", f8="peak", bool="is_optional")
PRICES = _record(f8="missing absorbed label placement ink shape parts")

# The shares of a symbol's energy, as they were weighed: each one's name in a tree, and its field of LETTER.
TERMS = {name: name for name in ("label", "placement", "layout", "shape", "band", "missing", "absorbed")} | {
    "ink": "worth"
}
# A symbol in the chart. `mask` marks its pieces, from `first`. `saving` is against leaving them loose: its TERMS, and
# what its parts save more than the loose pieces would. `x`, `unit` and `slant` are of its frame.
# `space` is the log-odds of a space before it, where the context term gives them.
LETTER = _record(
    i8="cover symbol form first mask",
    f8=" ".join(TERMS.values()) + " saving loose misfit ink x0 y0 x1 y1 left right x unit slant space",
    bool="is_mark",
)


class Forms(NamedTuple):
    """Layout rules, grouped by symbol."""

    form_starts: Ints
    forms: np.ndarray
    slots: np.ndarray
    gaussians: Floats  # (slots, 7, 6): a triangular whitening matrix for values after FOLD, then the whitened mean
    meets: np.ndarray
    prices: np.ndarray  # for strokes, and for clouds

    @property
    def outputs(self) -> Ints:
        """Each symbol's column of the shape ratios, or -1. Its fitted forms come first, and share one."""
        return self.forms["shape"][self.form_starts[:-1]]


class Stock(NamedTuple):
    """What a row's symbols are composed from."""

    trace: Trace
    curves: Curves
    pieces: np.ndarray
    is_cloud: bool


class Search(NamedTuple):
    allowed: Flags  # by symbol
    margin: float  # bits behind the best shape ratio at which a form that the shape term knows is still tried
    floor: float  # the least saving that is kept
    shortfall: float = np.inf  # bits behind the best division of the row, by shape ratios, at which one is still tried
    keeps_values: bool = False  # which only training needs


class Matches(NamedTuple):
    letters: np.ndarray  # LETTER records
    slots: Ints  # (letters, MOST_SLOTS): back-pointers to the curves, or -1
    values: Floats  # (letters, MOST_SLOTS, 6): those curves' binding values, if the search keeps them
