"""The `shape` binding value: where a cover's ink runs in each direction, and where it ends and turns."""

import math

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.kernels import inner, kernel
from hwrec.ratios.perceptron import respond
from hwrec.ratios.setting import SETTING

GRID = 8
PLANES = 6
_LEVEL, _UPRIGHT, _FALLING, _RISING, _ENDS, TURNS = range(PLANES)
MAPS = PLANES * GRID * GRID
_ASPECT, _SIZE, _FIRST_SETTING = MAPS, MAPS + 1, MAPS + 2  # places of the features after the maps
FEATURES = _FIRST_SETTING + SETTING
_REACH = 2.0  # spreads from the centroid to the edge of the grid
DOT_WEIGHT = 2  # samples

# Fitted models rely on all of these.
_UPRIGHT_PRIOR = 0.01  # squared letter heights of variance, so that flat ink has no slant
_NARROWEST_ONE_IN = 8  # of the mean of the two variances: the least that either counts as
_LEAST_TURN = 0.06  # 1 - cos, some 20 degrees from one step to the next
_POINT_WEIGHT = 0.7  # of a cloud's point, where a right angle weighs about 1
_FAINT = 0.15  # taken off the root of each cell
_LEAST_UNIT, _USUAL_UNIT = 0.03, 0.3  # letter heights
_SHORT_OF_LAST = 1.0001  # cells, so that a place always has a cell beyond

View = tuple[float, float, float, float]  # a map's middle, and its cells for each letter height across and down


@inner
def frame_of(
    samples: Floats, cuts: np.ndarray, pieces: np.ndarray, cover: Ints
) -> tuple[float, float, float, float, float]:
    """A cover's centroid, its units across and down, and its slant."""
    origin_x, origin_y = pieces[cover[0]].x0, pieces[cover[0]].y0
    count = sum_x = sum_y = sum_xx = sum_yy = sum_xy = 0.0
    for p in cover:
        for s in range(cuts[pieces[p].first].sample, cuts[pieces[p].last].sample + 1):
            x, y = samples[s, 0] - origin_x, samples[s, 1] - origin_y
            count, sum_x, sum_y = count + 1, sum_x + x, sum_y + y
            sum_xx, sum_yy, sum_xy = sum_xx + x * x, sum_yy + y * y, sum_xy + x * y
    x, y = sum_x / count, sum_y / count
    across, down = max(sum_xx / count - x * x, 0.0), max(sum_yy / count - y * y, 0.0)
    unit_x, unit_y = (1.0, 1.0) if len(cover) == 1 and pieces[cover[0]].is_dot else frame_units(across, down)
    return origin_x + x, origin_y + y, unit_x, unit_y, -(sum_xy / count - x * y) / (down + _UPRIGHT_PRIOR)


@inner
def frame_units(across: float, down: float) -> tuple[float, float]:
    """Units from the ink's variances. The aspect is only half normalised, so that a narrow letter stays narrow."""
    both = max((across + down) / 2, 1e-6)
    least = both / _NARROWEST_ONE_IN
    return (max(across, least) * both) ** 0.25, (max(down, least) * both) ** 0.25


@kernel
def shape_values(
    samples: Floats,
    cuts: np.ndarray,
    pieces: np.ndarray,
    starts: Ints,
    members: Ints,
    settings: Floats,
    nodes: Floats,
    sizes: Ints,
    weights: Floats,
) -> Floats:
    """For each cover, log2 Q/P* of its shape under each label; or, if the perceptron is absent, the shape itself.

    `nodes` is empty for strokes. For a cloud it holds the points in row coordinates, which stand in for the turns,
    since links between far points are only guesses.
    """
    count = len(starts) - 1
    out = np.empty((count, sizes[len(sizes) - 1] - 1 if len(sizes) else FEATURES), np.float32)
    width = FEATURES
    for size in sizes:
        width = max(width, size)
    values, spare, active = np.empty(width, np.float32), np.empty(width, np.float32), np.empty(width + 1, np.int64)
    for k in range(count):
        _draw(samples, cuts, pieces, members[starts[k] : starts[k + 1]], nodes, values)
        for i in range(SETTING):
            values[_FIRST_SETTING + i] = settings[k, i]
        if len(sizes):
            respond(sizes, weights, values, spare, active)
            for label in range(out.shape[1]):
                out[k, label] = (values[label + 1] - values[0]) / math.log(2)
        else:
            for i in range(FEATURES):
                out[k, i] = values[i]
    return out


@inner
def _draw(samples: Floats, cuts: np.ndarray, pieces: np.ndarray, cover: Ints, nodes: Floats, values: Floats) -> None:
    for i in range(MAPS):
        values[i] = 0.0
    centre_x, centre_y, unit_x, unit_y, _ = frame_of(samples, cuts, pieces, cover)
    view = centre_x, centre_y, GRID / (2 * _REACH * unit_x), GRID / (2 * _REACH * unit_y)
    draw_cover(samples, cuts, pieces, cover, nodes, view, GRID, values)
    soften(values, MAPS)
    values[_ASPECT], values[_SIZE] = proportions(unit_x, unit_y)


@inner
def proportions(unit_x: float, unit_y: float) -> tuple[float, float]:
    """The aspect and the size that a map has lost."""
    return 2 * math.log(unit_x / unit_y), math.log(max(unit_y, _LEAST_UNIT) / _USUAL_UNIT)


@inner
def soften(values: Floats, count: int) -> None:
    """The root evens out retraced ink; dropping faint cells keeps the input sparse, and so quick."""
    for i in range(count):
        values[i] = max(math.sqrt(values[i]) - _FAINT, 0.0)


@inner
def draw_cover(
    samples: Floats,
    cuts: np.ndarray,
    pieces: np.ndarray,
    cover: Ints,
    nodes: Floats,
    view: View,
    grid: int,
    maps: Floats,
) -> None:
    """Adds a cover's ink to PLANES maps that are `grid` cells square."""
    centre_x, centre_y, scale_x, scale_y = view
    for p in cover:
        piece = pieces[p]
        first, last = cuts[piece.first].sample, cuts[piece.last].sample
        opens = closes = True
        if piece.joints:
            for other in cover:
                opens, closes = (
                    opens and pieces[other].last != piece.first,
                    closes and pieces[other].first != piece.last,
                )
        x, y = (samples[first, 0] - centre_x) * scale_x, (samples[first, 1] - centre_y) * scale_y
        if opens:
            spot(maps, grid, _ENDS, x, y, 1.0)
        last_dx = last_dy = last_length = 0.0
        for s in range(first + 1, last + 1):
            dx, dy = (samples[s, 0] - centre_x) * scale_x - x, (samples[s, 1] - centre_y) * scale_y - y
            # A step is the sum of one along an axis and one along a diagonal.
            across, down = abs(dx), abs(dy)
            spot(maps, grid, _LEVEL if across > down else _UPRIGHT, x + dx / 2, y + dy / 2, abs(across - down))
            diagonal = _FALLING if dx * dy > 0 else _RISING
            spot(maps, grid, diagonal, x + dx / 2, y + dy / 2, math.sqrt(2) * min(across, down))
            length = math.sqrt(dx * dx + dy * dy)
            if length * last_length > 0 and not len(nodes):
                turn = 1 - (dx * last_dx + dy * last_dy) / (length * last_length)
                if turn > _LEAST_TURN:
                    spot(maps, grid, TURNS, x, y, turn - _LEAST_TURN)
            x, y, last_dx, last_dy, last_length = x + dx, y + dy, dx, dy, length
        if closes:
            spot(maps, grid, _ENDS, x, y, 1.0)
        if len(nodes):
            for i in range(cuts[piece.first].node, cuts[piece.last].node):
                if i == cuts[piece.first].node or nodes[i, 0] != nodes[i - 1, 0] or nodes[i, 1] != nodes[i - 1, 1]:
                    x, y = (nodes[i, 0] - centre_x) * scale_x, (nodes[i, 1] - centre_y) * scale_y
                    spot(maps, grid, TURNS, x, y, _POINT_WEIGHT)


@inner
def spot(maps: Floats, grid: int, plane: int, x: float, y: float, amount: float) -> None:
    """Shares an amount between the four cells around a place, given in cells from the middle of the grid."""
    middle, edge = (grid - 1) / 2, grid - _SHORT_OF_LAST
    x, y = min(max(x + middle, 0.0), edge), min(max(y + middle, 0.0), edge)
    column, row = int(x), int(y)
    right, lower = x - column, y - row
    cell = (plane * grid + row) * grid + column
    maps[cell] += amount * (1 - right) * (1 - lower)
    maps[cell + 1] += amount * right * (1 - lower)
    maps[cell + grid] += amount * (1 - right) * lower
    maps[cell + grid + 1] += amount * right * lower
