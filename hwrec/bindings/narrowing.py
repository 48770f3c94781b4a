"""Frees what a row's chart holds for readings that have lost: in a dense cloud, a hundred letters for each one read."""

import numpy as np

from hwrec.bindings.row_chart import RowChart, some_covers
from hwrec.bindings.symbols import SymbolTable


def narrow(chart: RowChart, steps: np.ndarray) -> None:
    """Keeps the covers of the letters in some steps, with all the letters on those, and numbers both afresh.

    Only where one table holds the letters, and nothing else points to them or to the covers.
    """
    table = chart.letter_refs(0).table
    if not (isinstance(table, SymbolTable) and table.matches.letters is chart.letters) or chart.joins or chart.accents:
        return
    is_used = np.zeros(len(chart.shapes), bool)
    is_used[chart.letters["cover"][steps["letter"]]] = True
    is_kept = is_used[chart.letters["cover"]]
    chart.covers, chart.shapes = some_covers(chart.covers, is_used), chart.shapes[is_used]
    chart.letters, places = chart.letters[is_kept], is_kept.cumsum() - 1
    chart.letters["cover"] = (is_used.cumsum() - 1)[chart.letters["cover"]]
    table.matches = table.matches._replace(letters=chart.letters, slots=table.matches.slots[is_kept])
    table.covers, steps["letter"], steps["anchor"] = chart.covers, places[steps["letter"]], places[steps["anchor"]]
