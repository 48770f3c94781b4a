"""Lays a row's strands on the cuts of its trace, so that a run of strands is a cover of pieces."""

import numpy as np

from hwrec.arrays import Flags, Ints
from hwrec.bindings.run import Curves
from hwrec.geometry.pieces import cut_pieces
from hwrec.geometry.row import Row
from hwrec.geometry.trace import Trace
from hwrec.kernels import ascending, kernel


def pieces_of(strands: np.ndarray, trace: Trace, curves: Curves, row: Row) -> np.ndarray:
    """A PIECE for each strand, in their order. That of a strand which lies between two cuts is empty."""
    spans, is_joint = _spans(strands, trace.cuts, trace.path_cuts)
    return _arranged(cut_pieces(trace, curves, row.guides, is_joint), spans, len(trace.cuts))


@kernel
def _spans(strands: np.ndarray, cuts: np.ndarray, path_cuts: Ints) -> tuple[Ints, Flags]:
    """The first and last cut of each strand, and the cuts at which two strands meet."""
    spans, is_joint = np.empty((len(strands), 2), np.int64), np.zeros(len(cuts), np.bool_)
    places = np.empty(len(strands))
    for k in range(len(strands)):
        places[k] = strands[k].first_node + strands[k].last_node
    order, first = ascending(places, len(strands)), -1
    for rank in range(len(strands)):
        strand = strands[order[rank]]
        start, end = path_cuts[strand.member], path_cuts[strand.member + 1] - 1
        first = first if rank and strands[order[rank - 1]].member == strand.member else start
        last = end
        if rank + 1 < len(strands) and strands[order[rank + 1]].member == strand.member:
            last = min(first + (strand.last_node > strand.first_node), end)
            while last < end and cuts[last].node + cuts[last + 1].node < 2 * strand.last_node:
                last += 1
        spans[order[rank], 0], spans[order[rank], 1], is_joint[last], first = first, last, start < last < end, last
    return spans, is_joint


@kernel
def _arranged(found: np.ndarray, spans: Ints, cuts: int) -> np.ndarray:
    pieces, piece_at = np.empty(len(spans), found.dtype), np.empty(cuts, np.int64)
    for p in range(len(found)):
        piece_at[found[p].last] = p
    for p in range(len(found)):
        piece_at[found[p].first] = p
    for k in range(len(spans)):
        pieces[k] = found[piece_at[spans[k, 0]]]
        if spans[k, 0] == spans[k, 1]:
            piece = pieces[k]
            piece.first = piece.last = spans[k, 0]
            piece.ink, piece.loose, piece.joints, piece.is_dot, piece.is_rule = 0.0, 0.0, 0, False, False
    return pieces
