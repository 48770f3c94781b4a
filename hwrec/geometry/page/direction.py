"""Estimates which way the rows of some ink run, without reading it."""

import cmath
import math

import numpy as np

from hwrec.arrays import Floats, Ints, Places
from hwrec.geometry.page.layers import are_straight
from hwrec.geometry.page.sheet import Sheet
from hwrec.geometry.sketch import SEGMENTS

_ANGLES = np.radians(np.arange(-87, 91, 3))
_NORMALS = np.array([-np.sin(_ANGLES), np.cos(_ANGLES)])
_BINS_PER_SIZE, _MOST_BINS = 4, 240
_FINE, _COARSE = 3, 16  # bins: less than a row's height, and more than the distance between two rows
_ALSO_ACROSS = 0.75  # of the best contrast, from which the rows may as well run across the best axis
_DRAWN_OUT = 0.65  # the variance along less that across, over their sum: a little over twice as long as wide
_PATCH = 60  # paths
_LARGEST = 3.0  # usual sizes of a path that tells of the rows

_LEAST_RULING, _FEWEST_RULINGS, _PARALLEL = 2.0, 3, 0.03  # usual sizes; lines; and the spread of their angles

_GENTLE_SLOPES = np.linspace(-0.3, 0.3, 61)  # radians
_LEAST_CLIMB, _STRIP = 0.5, 12.0  # letter heights: of a line across the page; and the width of a few words
_BINS_PER_HEIGHT = 6
_CLEARLY = 1.04  # times the contrast of level bands
_LARGEST_PAGE = 1000.0  # letter heights, which bounds the work


def patch_of(sheet: Sheet, members: Ints) -> Ints:
    """Neighbouring paths, few enough to be read in every direction."""
    if len(members) <= _PATCH:
        return members
    centres = sheet.sketch.outlines[members, SEGMENTS // 2]
    middle = centres[abs(centres - np.median(centres, axis=0)).sum(axis=1).argmin()]
    return members[np.sort(np.argsort(np.hypot(*(centres - middle).T), kind="stable")[:_PATCH])]


def find_axes(sheet: Sheet, members: Ints) -> list[float]:
    """Angles of up to a quarter turn either way, along which the ink lies in bands."""
    sketch, patch = sheet.sketch, patch_of(sheet, members)
    patch = patch[sketch.sizes[patch] <= max(_LARGEST * sheet.usual, sketch.sizes[patch].min())]
    points = sketch.outlines[patch, 4::8]
    weights = np.sqrt(sketch.lengths[patch] + 1e-30).repeat(points.shape[1] * len(_ANGLES))
    levels = (points.reshape(-1, 2) - points.mean(axis=(0, 1))) @ _NORMALS * (_BINS_PER_SIZE / sheet.usual)
    half = int(min(abs(levels).max(), _MOST_BINS / 2)) + _COARSE + 1
    bins = (levels.clip(_COARSE - half, half - _COARSE) + half).astype(int) + 2 * half * np.arange(len(_ANGLES))
    below = np.bincount(bins.ravel(), weights, 2 * half * len(_ANGLES)).reshape(len(_ANGLES), -1).cumsum(axis=1)
    contrast = _lumpiness(below, _FINE) / _lumpiness(below, _COARSE)
    best = int(contrast.argmax())
    across = (best + len(_ANGLES) // 2) % len(_ANGLES)
    axes = _ANGLES[[best, across][: 1 + (contrast[across] > _ALSO_ACROSS * contrast[best])]].tolist()
    return [_along_rulings(sheet, members, axis) for axis in axes]


def _along_rulings(sheet: Sheet, members: Ints, axis: float) -> float:
    """Long parallel lines that run nearly along an axis show it better than a few words do."""
    lines = members[(sheet.sketch.sizes[members] > _LEAST_RULING * sheet.usual) & are_straight(sheet, members)]
    spans = (sheet.sketch.outlines[lines, -1] - sheet.sketch.outlines[lines, 0]) @ (1, 1j)
    turns = np.angle((spans * cmath.rect(1, -axis)) ** 2) / 2
    turns = turns[abs(turns) < _GENTLE_SLOPES[-1]]
    return axis + float(turns.mean()) if len(turns) >= _FEWEST_RULINGS and turns.std() < _PARALLEL else axis


def common_slope(outlines: Places, lengths: Floats, height: float) -> float:
    """The gentle slope of all the lines of a page, or 0.

    It has to show in narrow strips too, since a slope can also be found that joins the lines of two columns.
    """
    if not len(outlines):
        return 0.0
    places = (outlines[:, 2::4] - outlines.mean()) / height
    weights, places = lengths.repeat(places.shape[1]), places.ravel()
    x, y, window = places.real.copy(), places.imag.copy(), np.hanning(_BINS_PER_HEIGHT + 1)

    def contrast(slope: float, strip: float = 0.0) -> float:
        turn = cmath.rect(_BINS_PER_HEIGHT, -slope)
        levels = x * turn.imag + y * turn.real
        bins = (levels - levels.min()).astype(int)
        if strip:
            bins += ((x - x.min()) // strip).astype(int) * (bins.max() + _BINS_PER_HEIGHT)
        smooth = np.convolve(np.bincount(bins, weights), window)
        return float(smooth @ smooth)

    if abs(places).max() > _LARGEST_PAGE:
        return 0.0
    slope = float(max(_GENTLE_SLOPES, key=contrast))
    is_clear = contrast(slope) > _CLEARLY * contrast(0.0) and contrast(slope, _STRIP) > contrast(0.0, _STRIP)
    return slope if is_clear and abs(slope) * np.ptp(places.real) > _LEAST_CLIMB else 0.0


def long_axis(sheet: Sheet, members: Ints) -> float | None:
    """The angle along which the ink is drawn out, if it is. A joined word lies in no bands, but it is long."""
    points = sheet.sketch.outlines[members] @ (1, 1j)
    weights = (sheet.sketch.lengths[members, None] + 1e-30) / points.shape[1]
    points = points - (points * weights).sum() / (weights.sum() * points.shape[1])
    lean, spread = (points**2 * weights).sum(), (abs(points) ** 2 * weights).sum()
    return cmath.phase(lean) / 2 if abs(lean) > _DRAWN_OUT * spread else None


def _lumpiness(below: Floats, width: int) -> Floats:
    """For each angle, the summed squares of the ink's density in bands of some width."""
    return (((below[:, width:] - below[:, :-width]) / width) ** 2).sum(axis=1)


def turn_between(one: float, other: float) -> float:
    return abs(math.remainder(one - other, math.tau))
