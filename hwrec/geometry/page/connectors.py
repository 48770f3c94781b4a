"""Finds the lines and arrows that lead from one frame to another."""

import numpy as np

from hwrec.arrays import Flags, Ints
from hwrec.geometry.page.wiggles import are_wiggly
from hwrec.geometry.sketch import USUAL_RANK, Sketch

# In usual sizes of the writing.
_SHORTEST, _TO_FRAME, _TO_HEAD = 1.35, 0.9, 0.3
_WINDING = 2.2  # length over size, of an elbow or an arrow's head at most


def find_connectors(sketch: Sketch, members: Ints, frames: Ints) -> Flags:
    """Members that end at two different frames, and the heads on those ends."""
    sizes, outlines = sketch.sizes[members], sketch.outlines[members]
    usual = float(np.quantile(sizes, USUAL_RANK, method="lower"))
    is_simple = sketch.lengths[members] < _WINDING * sizes
    is_simple &= ~are_wiggly(outlines @ (1, 1j))
    is_found = is_simple & (sizes > _SHORTEST * usual)
    if len(frames) < 2 or not is_found.any():
        return np.zeros(len(members), bool)
    import shapely  # slow to import, and a word does not need it

    # The tips are the places farthest apart, since a head may be drawn in the same stroke.
    shafts, each = outlines[is_found], np.arange(np.count_nonzero(is_found))
    one = shafts[each, abs(shafts - shafts[:, :1]).sum(axis=2).argmax(axis=1)]
    other = shafts[each, abs(shafts - one[:, None]).sum(axis=2).argmax(axis=1)]
    tips = np.asarray(shapely.points(np.stack([one, other], axis=1)))
    tree, reached = shapely.STRtree(np.asarray(shapely.linestrings(sketch.outlines[frames]))), np.full(tips.shape, -1)
    tip, frame = tree.query_nearest(tips.ravel(), max_distance=_TO_FRAME * usual + 1e-30, all_matches=False)
    reached.flat[tip] = frame
    connects = (reached >= 0).all(axis=1) & (reached[:, 0] != reached[:, 1])
    is_found[is_found] = connects
    strokes = shapely.STRtree(np.asarray(shapely.linestrings(outlines)))
    heads = strokes.query(tips[connects].ravel(), "dwithin", _TO_HEAD * usual)[1]
    is_found[heads] |= is_simple[heads]
    return is_found
