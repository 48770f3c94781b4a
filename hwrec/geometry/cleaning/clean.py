"""Turns strokes into paths, and mends the faults of real pens. Sound ink is left as it is."""

from typing import Any, NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.cleaning.noise import measure_noise, without_noise
from hwrec.geometry.cleaning.retraces import count_passes, find_twins, without_return_passes, without_second_strokes
from hwrec.geometry.cleaning.skips import (
    Skips,
    find_skips,
    further_skips,
    possible_links,
    suggests_skips,
    without_skips,
)
from hwrec.geometry.cleaning.strays import find_strays, may_have_strays
from hwrec.geometry.paths import Paths, canonical_paths, follow_pen
from hwrec.geometry.sketch import Sketch, sketch_of, sketch_paths
from hwrec.kernels import kernel

_FARTHEST = 1e6  # sides of the unit square: a stray's node is kept this near, so that sums over nodes stay finite


class Cleaned(NamedTuple):
    paths: Paths  # those that the pen drew, and then each stray point as a path of its own
    sketch: Sketch  # of the drawn ones
    skips: Skips | None = None  # too doubtful to be joined unless that reads better


def clean_paths(points: Floats, starts: Ints) -> Cleaned:
    fields, sketch, is_sound = survey_ink(points, starts)
    if is_sound:
        return Cleaned(Paths(*fields), Sketch(*sketch))
    strays = find_strays(points, starts)
    if not len(strays):
        return _mended(Paths(*fields), Sketch(*sketch))
    kept = np.delete(np.arange(len(points)), strays)
    drawn = follow_pen(points[kept], np.searchsorted(kept, starts))
    cleaned = _mended(drawn, sketch_of(drawn))
    paths, strays = cleaned.paths, strays[np.lexsort(points[strays].T)]
    with np.errstate(over="ignore"):
        places = np.clip((points[strays] - paths.frame[:2]) / paths.frame[2], -_FARTHEST, _FARTHEST)
    return cleaned._replace(paths=_with_strays(paths._replace(source=kept[paths.source]), places, strays))


@kernel
def survey_ink(points: Floats, starts: Ints) -> tuple[Any, Any, bool]:
    """The fields of Paths and of Sketch, and whether no fault shows. One call, since most ink needs no more."""
    paths = canonical_paths(points, starts)
    nodes, path_starts, _, _ = paths
    outlines, lengths, sizes, usual = sketch = sketch_paths(nodes, path_starts)
    is_sound = not (
        may_have_strays(points, starts)
        or measure_noise(nodes, path_starts, usual) > 0
        or len(count_passes(outlines, lengths, sizes, usual)) > 0
    )
    if is_sound and len(sizes) > 1:
        links, _, likely = possible_links(nodes, path_starts, sizes, usual)
        twins = find_twins(outlines, lengths, sizes, usual)[0]
        is_sound = not (len(twins) > 0 or suggests_skips(len(sizes), len(links), likely))
    return paths, sketch, is_sound


def joined(cleaned: Cleaned) -> Cleaned:
    """With its skips joined."""
    paths, sketch, skips = cleaned
    if skips is None:
        return cleaned
    starts = paths.starts[: len(sketch.sizes) + 1]
    drawn = without_skips(paths._replace(starts=starts), sketch, skips)
    sketch, strays = sketch_of(drawn), slice(starts[-1], None)
    return Cleaned(
        _with_strays(drawn, paths.nodes[strays], paths.source[strays]), sketch, further_skips(drawn, sketch, skips)
    )


def _mended(paths: Paths, sketch: Sketch) -> Cleaned:
    for mend in (without_noise, without_second_strokes, without_return_passes):
        if (mended := mend(paths, sketch)) is not paths:
            paths, sketch = mended, sketch_of(mended)
    cleaned = Cleaned(paths, sketch, find_skips(paths, sketch))
    return joined(cleaned) if cleaned.skips and cleaned.skips.is_habit else cleaned


def _with_strays(paths: Paths, places: Floats, source: Ints) -> Paths:
    starts = np.append(paths.starts, len(paths.nodes) + 1 + np.arange(len(source)))
    return Paths(np.vstack([paths.nodes, places]), starts, np.append(paths.source, source), paths.frame)
