"""Where the shape ratios call for cutting paths, and which of them still hold afterwards."""

import numpy as np

from hwrec.arrays import Flags, Floats
from hwrec.geometry.covers import Covers
from hwrec.kernels import ascending, inner, kernel

_SURE_SHAPE = 2.0  # bits: a path that is in no cover this like a letter may hold two letters


@kernel
def suspect_pieces(covers: Covers, shapes: Floats, pieces: int) -> Flags:
    is_suspect = np.empty(pieces, np.bool_)
    for p in range(pieces):
        is_suspect[p] = True
    for k in range(len(shapes)):
        for output in range(shapes.shape[1]):
            if shapes[k, output] > _SURE_SHAPE:
                for m in range(covers.starts[k], covers.starts[k + 1]):
                    is_suspect[covers.members[m]] = False
                break
    return is_suspect


@kernel
def carried_over(
    before: tuple[Covers, np.ndarray], shapes: Floats, after: tuple[Covers, np.ndarray]
) -> tuple[Floats, Flags]:
    """Shape ratios for the covers after cutting, and which of those are new, and still lack theirs.

    `before` and `after` are covers with their pieces.
    """
    keys, count = np.empty(len(shapes)), len(after[0].settings)
    for k in range(len(shapes)):
        keys[k] = _key(before[0], before[1], k)
    order = ascending(keys, len(keys))
    carried, is_new = np.empty((count, shapes.shape[1]), np.float32), np.empty(count, np.bool_)
    for k in range(count):
        key, low, high = _key(after[0], after[1], k), 0, len(keys)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if keys[order[middle]] <= key else (low, middle)
        is_new[k] = keys[order[low]] != key
        for output in range(shapes.shape[1]):
            carried[k, output] = shapes[order[low], output]
    return carried, is_new


@inner
def _key(covers: Covers, pieces: np.ndarray, k: int) -> float:
    """Equal for covers of the same ink, however it is cut: the sum of a hash over the pieces telescopes."""
    total = np.uint64(0)
    for p in covers.members[covers.starts[k] : covers.starts[k + 1]]:
        total += _scrambled(pieces[p].last) - _scrambled(pieces[p].first)
    return float(total)


@inner
def _scrambled(number: int) -> np.uint64:
    mixed = np.uint64(number + 1) * np.uint64(0x9E3779B97F4A7C15)
    return (mixed ^ mixed >> np.uint64(29)) * np.uint64(0xBF58476D1CE4E5B9)
