"""Asks the shape term whether a letter is better off without some of its ink, which is then no part of it."""

import numpy as np

from hwrec.arrays import Floats
from hwrec.bindings.row_chart import RowChart
from hwrec.geometry.covers import Covers
from hwrec.grammar.model import Model
from hwrec.kernels import as_objects, as_python
from hwrec.reading.confidence.nearness import lies_flat
from hwrec.reading.confidence.omissions import LETTER_SIZED

# Bits of shape ratio that the rest of a letter gains: as the same symbol, or as any.
_STILL_ITSELF, _CLOUD_STILL_ITSELF, _PLAINLY_ANOTHER = -2.5, -1.0, 3.0
_PLAINLY_ITSELF = 3.0


def has_surplus(chart: RowChart, letter: np.record, body: int, model: Model) -> bool:
    """With a `body`, whether that is a whole symbol, which tells an accent from a bar that floats over its stem.

    With none, whether any one stroke spoils the letter, as that of $ spoils an S.
    """
    output, pieces = model.forms.forms["shape"][letter["form"]], chart.cover_of(letter).tolist()
    if output < 0:
        return False
    if body:
        rest = [piece for k, piece in enumerate(pieces) if body >> k & 1]
        gains, marks = _gains(chart, letter, [rest], model)[0], chart.pieces[list({*pieces} - {*rest})]
        if gains[output] > (_CLOUD_STILL_ITSELF if chart.is_cloud else _STILL_ITSELF):
            return True
        # An accent may have turned one symbol into another. Without its bar, though, any T is a plain I.
        return bool(gains.max() > _PLAINLY_ANOTHER) and not any(map(as_python(lies_flat), as_objects(marks)))
    inks, joints = chart.pieces["ink"], chart.pieces["joints"]
    strokes = [piece for piece in pieces if inks[piece] > LETTER_SIZED and not joints[piece]]
    rests = [[piece for piece in pieces if piece != stroke] for stroke in strokes]
    return bool(rests) and bool(_gains(chart, letter, rests, model)[:, output].max() > _PLAINLY_ITSELF)


def _gains(chart: RowChart, letter: np.record, rests: list[list[int]], model: Model) -> Floats:
    """For each of some equally long lists of its pieces, the shape ratios over the letter's own."""
    members, cover = np.array(rests), letter["cover"]
    covers = Covers(
        np.arange(len(rests) + 1) * members.shape[1],
        members.ravel(),
        chart.covers.settings[cover : cover + 1].repeat(len(rests), 0),
    )
    own = chart.shapes[cover, model.forms.forms["shape"][letter["form"]]]
    return chart.shape_values(covers, model.perceptron("shape", chart.is_cloud)) - own
