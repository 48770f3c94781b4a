"""What a path that is in no row was taken for."""

from enum import Enum

import numpy as np

from hwrec.arrays import Flags, Ints


class Aside(Enum):
    FRAME = "a box or a ring around writing"
    COMB = "the teeth or boxes that part the letters of a field"
    DRAWING = "a long line or a drawing"
    SCRATCH = "a scratching-out of a word"
    STRAY = "a stray point"
    UNREAD = "ink that could be writing"


SetAside = dict[Aside, Ints]  # paths, under each kind that has any


def set_aside(aside: SetAside, kind: Aside, members: Ints, is_found: Flags) -> Ints:
    """Adds the members that were found to `aside`, unless they are all, and returns the rest."""
    if not 0 < np.count_nonzero(is_found) < len(members):
        return members
    add_aside(aside, kind, members[is_found])
    return members[~is_found]


def add_aside(aside: SetAside, kind: Aside, paths: Ints) -> None:
    if len(paths):
        aside[kind] = np.union1d(aside.get(kind, paths), paths)


def without_paths(aside: SetAside, paths: Ints) -> SetAside:
    return {kind: left for kind, own in aside.items() if len(left := np.setdiff1d(own, paths))}
