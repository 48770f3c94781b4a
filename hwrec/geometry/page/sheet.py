"""A sample's ink, made ready to be laid out in rows, and the rows that it proposes in a given direction."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.cleaning.clean import Cleaned, clean_paths, joined
from hwrec.geometry.cleaning.skips import Skips
from hwrec.geometry.cloud import follow_nearness
from hwrec.geometry.page.aside import Aside, SetAside, add_aside, set_aside
from hwrec.geometry.page.combs import find_combs
from hwrec.geometry.page.connectors import find_connectors
from hwrec.geometry.page.doodles import find_doodles, is_spiral
from hwrec.geometry.page.frames import find_frames
from hwrec.geometry.page.regions import find_rows
from hwrec.geometry.paths import Paths
from hwrec.geometry.row import Row, letter_row, measure_extents, text_row
from hwrec.geometry.sketch import Sketch, sketch_of

_CLOUD_HEIGHT_TRUST = 0.75  # of the height that a cloud's blobs suggest


class Sheet(NamedTuple):
    paths: Paths
    sketch: Sketch  # of the first paths; the rest are strays
    skips: Skips | None  # as in Cleaned
    least_height: float  # that a letter is known to reach, where paths are only fragments of letters
    has_small_letters: bool = False  # it may, under this grammar

    @property
    def members(self) -> Ints:
        return np.arange(len(self.sketch.sizes))

    @property
    def strays(self) -> SetAside:
        drawn, count = len(self.sketch.sizes), len(self.paths.starts) - 1
        return {Aside.STRAY: np.arange(drawn, count)} if drawn < count else {}

    @property
    def usual(self) -> float:
        return max(self.sketch.usual, self.least_height)

    @property
    def is_spiral(self) -> bool:
        """Whether that is all there is."""
        return len(self.sketch.sizes) == 1 and is_spiral(self.sketch.outlines[0])

    def extents(self, members: Ints, angle: float) -> np.ndarray:
        return measure_extents(self.paths.nodes, self.paths.starts, members, angle)

    def joined(self) -> "Sheet":
        return Sheet(*joined(Cleaned(self.paths, self.sketch, self.skips)), self.least_height, self.has_small_letters)

    def mirrored(self) -> "Sheet":
        """With y negated."""
        paths, sketch = self.paths, self.sketch
        return self._replace(
            paths=paths._replace(nodes=paths.nodes * (1, -1)),
            sketch=sketch._replace(outlines=sketch.outlines * (1, -1)),
        )


def sheet_of_strokes(points: Floats, starts: Ints) -> Sheet:
    return Sheet(*clean_paths(points, starts), 0.0)


def sheet_of_cloud(points: Floats, reach: float, is_one_letter: bool) -> Sheet:
    paths, height = follow_nearness(points, reach, is_one_letter)
    return Sheet(paths, sketch_of(paths), None, _CLOUD_HEIGHT_TRUST * height)


def propose_letter(sheet: Sheet) -> tuple[Row, SetAside]:
    members = sheet.members
    aside: SetAside = {}
    if len(members) > 1:
        is_frame = find_frames(sheet.paths.nodes, sheet.paths.starts, members, sheet.extents(members, 0.0))
        members = set_aside(aside, Aside.FRAME, members, is_frame)
    return letter_row(sheet.paths, members), aside


def without_doodles(
    sheet: Sheet, members: Ints, angle: float, is_writing: Callable[[int, Aside], bool] | None = None
) -> tuple[Ints, SetAside]:
    """The paths that may be writing which runs at `angle`, and the others. At least one path is left.

    `is_writing` has the last word on a path that looks like a wave, a spiral or a scratch.
    """
    aside: SetAside = {}
    if len(members) == 1:
        return members, aside
    paths, extents = _turned_back(sheet.paths, angle), sheet.extents(members, angle)
    is_frame = find_frames(paths.nodes, paths.starts, members, extents)
    kinds = find_doodles(paths, sheet.sketch.outlines, members, extents)
    if is_writing and kinds:
        kinds = {k: kind for k, kind in kinds.items() if kind is Aside.FRAME or not is_writing(members[k], kind)}
    if np.count_nonzero(is_frame):
        kinds |= dict.fromkeys(np.flatnonzero(is_frame).tolist(), Aside.FRAME)
    kinds |= dict.fromkeys(find_combs(paths, members, extents, sheet.usual), Aside.COMB)
    if not 0 < len(kinds) < len(members):
        return members, aside
    for kind in set(kinds.values()):
        add_aside(aside, kind, members[[member for member in kinds if kinds[member] is kind]])
    members = np.delete(members, list(kinds))
    if Aside.FRAME in aside:
        members = set_aside(aside, Aside.DRAWING, members, find_connectors(sheet.sketch, members, aside[Aside.FRAME]))
    return members, aside


def propose_rows(sheet: Sheet, members: Ints, angle: float, is_one_row: bool) -> list[Row]:
    """Rows that run at about `angle`, from the top down. Paths that are near no row are left out."""
    paths, groups = _turned_back(sheet.paths, angle), [members]
    if len(members) > 1 and not is_one_row:
        by_cores = sheet.has_small_letters and not sheet.least_height
        groups = find_rows(paths, members, sheet.extents(members, angle), sheet.least_height, by_cores)
    rows = [text_row(paths, group, sheet.least_height) for group in groups]
    return [row._replace(angle=row.angle + angle) for row in rows] if angle else rows


def _turned_back(paths: Paths, angle: float) -> Paths:
    cos, sin = math.cos(angle), math.sin(angle)
    return paths._replace(nodes=paths.nodes @ np.array([[cos, -sin], [sin, cos]])) if angle else paths
