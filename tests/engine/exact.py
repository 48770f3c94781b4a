"""The exact optimum of a chart, to measure what greedy selection loses."""

import numpy as np
from scipy.optimize import LinearConstraint, milp

from hwrec.reading.page.pages import read_page
from hwrec.reading.row_reader import RowReader


def best_saving(candidates):
    if not candidates:
        return 0.0
    pieces = max(candidate.cover for candidate in candidates).bit_length()
    covers = [[candidate.cover >> piece & 1 for candidate in candidates] for piece in range(pieces)]
    savings = np.array([candidate.saving for candidate in candidates])
    solution = milp(-savings, constraints=LinearConstraint(covers, ub=1), integrality=1, bounds=(0, 1))
    return -solution.fun


def greedy_gaps(recognizer, samples):
    """Bits by which selection falls short of the optimum, for samples of one word."""
    reader = RowReader(recognizer.model, recognizer.options)
    rows = [read_page(sample.ink, reader).rows[0] for sample in samples]
    return np.array([best_saving(row.chart.candidates()) - sum(one.saving for one in row.chosen) for row in rows])
