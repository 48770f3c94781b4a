"""Which of a grammar's symbols the geometry of a row does not foresee."""

import numpy as np

from hwrec.arrays import Flags
from hwrec.bindings.layout.records import Forms
from hwrec.grammar.constituents import makers
from hwrec.grammar.grammar import Grammar
from hwrec.grammar.locate import SHIPPED
from hwrec.grammar.schema import Layout
from hwrec.grammar.tables import rule_curves

_WIDEST, _LEAST_UPRIGHT = 1.3, 0.4  # of a usual symbol's height: its width, and the height of its tallest curve
_MOST_CURVES = 5


def added_symbols(grammar: Grammar, layouts: list[tuple[str, Layout]], forms: Forms) -> Flags:
    """Those with a rule of the user's that is not fitted, or whose usual form is wide, flat or of many curves."""
    own = {id(d.rule) for d in grammar.declared if SHIPPED not in d.file.parents}
    is_added, kinds = np.zeros(len(forms.form_starts) - 1, bool), makers(grammar.declared)
    for symbol in range(len(is_added) if own else 0):
        first, end = forms.form_starts[symbol : symbol + 2].tolist()
        for row, form in enumerate(forms.forms[first:end], first):
            rule = layouts[row][1]
            if id(rule) in own and form["slots"] and not form["is_mark"]:
                may_be_missed = row == first and not grammar.terms.context and _is_unusual(rule_curves(rule, kinds))
                is_added[symbol] |= form["shape"] < 0 or may_be_missed
    return is_added


def _is_unusual(curves: np.ndarray) -> bool:
    width, height = np.ptp(curves, axis=(0, 1))
    is_flat = np.ptp(curves[..., 1], axis=1).max() < _LEAST_UPRIGHT * height
    return bool(width > _WIDEST * height or is_flat or len(curves) > _MOST_CURVES)
