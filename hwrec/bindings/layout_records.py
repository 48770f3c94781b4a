"""The records of the `layout` binding. A rule, here a form, has a slot for each of its curves."""

import numpy as np

MOST_SLOTS = 8


def _record(**names: str) -> np.dtype:
    return np.dtype([(name, kind) for kind, listed in names.items() for name in listed.split()], align=True)


# `shape` is the form's output of the perceptron, or -1; `given` takes back the junction energy that its layout implies.
FORM = _record(i8="first_slot slots shape", f8="prior given top bottom", bool="is_mark")
# The junction rules first_meet:last_meet may join a slot to the next. `peak` is log2 Q/P* at the mean.
SLOT = _record(i8="kind first_meet last_meet", f8="peak", bool="is_optional")
PRICES = _record(f8="missing absorbed label placement ink shape parts")
# A symbol in the chart. `mask` marks its pieces, from `first`. From `prior` to `worth` are the shares of its energy,
# of which `curves` and `meets` are its parts' own; `loose` is what its pieces save without it, and `saving` is
# against that. `x`, `unit` and `slant` are of its frame.
LETTER = _record(
    i8="cover symbol form first mask",
    f8="prior layout missing absorbed curves meets shape band worth loose saving misfit "
    "ink x0 y0 x1 y1 left right x unit slant",
    bool="is_mark",
)
