"""What a path that is in no row was taken for."""

from enum import Enum

from hwrec.arrays import Ints


class Aside(Enum):
    FRAME = "a box, a comb or a ring around writing"
    DRAWING = "a long line or a drawing"
    SCRATCH = "a scratching-out of a word"
    STRAY = "a stray point"
    UNREAD = "ink that could be writing"


SetAside = dict[Aside, Ints]  # paths, under each kind that has any
