"""The `detail` term: a second estimate of the shape ratio, for the few covers on which the first is in doubt.

It sees finer maps, and the ink around the cover too. Each of its stages is one perceptron, slid over a grid.
"""

import math
from typing import NamedTuple

import numpy as np

from hwrec.arrays import Floats, Ints
from hwrec.geometry.covers import Covers
from hwrec.kernels import IMPOSSIBLE, allocating, as_python, inner, kernel
from hwrec.ratios.perceptron import Perceptron, respond
from hwrec.ratios.setting import PIECES, SETTING, WINDOW
from hwrec.ratios.shape import PLANES, TURNS, View, draw_cover, frame_of, proportions, soften, spot
from hwrec.ratios.sliding import Scratch, places_across, slide

# Fitted models rely on all of these.
GRID, _REACH = 16, 2.2  # cells; and spreads from the centroid to the edge of the grid
_POINTS, _OTHERS = range(PLANES, CHANNELS := PLANES + 2)  # a cloud's points, and the ink of other pieces
MAPS = GRID * GRID * CHANNELS  # cell by cell
FACTS = 3 + SETTING  # the aspect, the size, whether it is a cloud, and the setting
STAGES = ((4, 2), (3, 2), (3, 1))  # each one's window and stride. A window may reach one cell past the grid
LAYER_NAMES = tuple(f"detail-{k}" for k in range(len(STAGES) + 1))  # among a model's perceptrons

_DOUBT = 5.0  # bits: a label that leads the next, and chance, by more is not looked at again
_BEHIND = 4.0  # bits: nor is a cover that is so much worse than the best on each of its pieces
_ROOM = 2 * MAPS  # values, in any layer

RowInk = tuple[Floats, np.ndarray, np.ndarray, Floats]  # samples, cuts, pieces, and the points if it is a cloud


class Detail(NamedTuple):
    layers: tuple[Perceptron, ...]  # one for each of STAGES, and one for their last grid with the FACTS
    share: float  # of a doubtful cover's ratios; 0 if the term is absent


def sizes_agree(layers: list[list[int]], most_outputs: int) -> bool:
    """Whether perceptrons of these sizes follow on from each other, and have room."""
    side, channels = GRID, CHANNELS
    for (window, stride), sizes in zip(STAGES, layers, strict=False):
        if sizes[:-1] != [window * window * channels]:
            return False
        side, channels = as_python(places_across)(side, window, stride), sizes[1]
        if max(*sizes, side * side * channels) > _ROOM:
            return False
    last = layers[-1]
    return last[:1] == [side * side * channels + FACTS] and last[-1] <= most_outputs and max(last) <= _ROOM


@kernel
def look_closer(ink: RowInk, covers: Covers, detail: Detail, outputs: Ints, shapes: Floats) -> None:
    """Moves the shape ratios of doubtful covers towards this term's. `outputs` are those of the allowed symbols."""
    if detail.share:
        sizes = detail.layers[len(STAGES)].sizes
        chosen = _doubtful_covers(covers, shapes, outputs, sizes[len(sizes) - 1] - 1, len(ink[2]))
        if len(chosen):
            _blend(detail, detail_inputs(ink, covers, chosen), chosen, shapes)


@allocating
def _doubtful_covers(covers: Covers, shapes: Floats, outputs: Ints, known: int, pieces: int) -> Ints:
    """Outputs from `known` on were taught later, and where one of those leads, this term has no say."""
    bests, best_at, found = np.empty((len(shapes), 2)), np.empty(pieces), np.empty(len(shapes), np.int64)
    for p in range(pieces):
        best_at[p] = IMPOSSIBLE
    for k in range(len(shapes)):
        best = following = taught = IMPOSSIBLE
        for output in outputs:
            best, following = max(best, shapes[k, output]), max(following, min(best, shapes[k, output]))
            taught = max(taught, shapes[k, output] if output >= known else IMPOSSIBLE)
        bests[k, 0], bests[k, 1] = best, (max(following, 0.0) + _DOUBT if taught < best else IMPOSSIBLE)
        for p in covers.members[covers.starts[k] : covers.starts[k + 1]]:
            best_at[p] = max(best_at[p], best)
    count = 0
    for k in range(len(shapes)):
        worst = np.inf
        for p in covers.members[covers.starts[k] : covers.starts[k + 1]]:
            worst = min(worst, best_at[p])
        found[count] = k
        has_shape = covers.settings[k, PIECES] > 0  # dots count as none
        count += has_shape and max(worst - _BEHIND, -_DOUBT) < bests[k, 0] < bests[k, 1]
    return found[:count]


@kernel
def detail_inputs(ink: RowInk, covers: Covers, chosen: Ints) -> Floats:
    """For each chosen cover, its MAPS and then its FACTS."""
    samples, cuts, pieces, nodes = ink
    inputs, planes = np.empty((len(chosen), MAPS + FACTS), np.float32), np.empty(MAPS, np.float32)
    for k in range(len(chosen)):
        cover, own = covers.members[covers.starts[chosen[k]] : covers.starts[chosen[k] + 1]], inputs[k]
        for i in range(MAPS):
            planes[i] = 0.0
        x, y, unit_x, unit_y, _ = frame_of(samples, cuts, pieces, cover)
        view = x, y, GRID / (2 * _REACH * unit_x), GRID / (2 * _REACH * unit_y)
        draw_cover(samples, cuts, pieces, cover, nodes, view, GRID, planes)
        _draw_others(ink, cover, view, planes)
        soften(planes, MAPS)
        for cell in range(GRID * GRID):
            for plane in range(CHANNELS):
                own[cell * CHANNELS + plane] = planes[plane * GRID * GRID + cell]
            if len(nodes):
                own[cell * CHANNELS + TURNS], own[cell * CHANNELS + _POINTS] = 0.0, own[cell * CHANNELS + TURNS]
        own[MAPS], own[MAPS + 1] = proportions(unit_x, unit_y)
        own[MAPS + 2] = len(nodes) > 0
        for i in range(SETTING):
            own[MAPS + FACTS - SETTING + i] = covers.settings[chosen[k], i]
    return inputs


@inner
def _draw_others(ink: RowInk, cover: Ints, view: View, planes: Floats) -> None:
    (samples, cuts, pieces, _), (centre_x, centre_y, scale_x, scale_y) = ink, view
    for p in range(max(cover[0] - WINDOW, 0), min(cover[0] + 2 * WINDOW, len(pieces))):
        piece = pieces[p]
        is_drawn = not piece.is_rule and max(piece.x0 - centre_x, centre_x - piece.x1) * scale_x < GRID / 2
        for member in cover:
            is_drawn &= member != p
        for s in range(cuts[piece.first].sample, (cuts[piece.last].sample + 1) * is_drawn):
            x, y = (samples[s, 0] - centre_x) * scale_x, (samples[s, 1] - centre_y) * scale_y
            if max(abs(x), abs(y)) < GRID / 2:
                spot(planes, GRID, _OTHERS, x, y, 0.5)


@allocating
def _blend(detail: Detail, inputs: Floats, chosen: Ints, shapes: Floats) -> None:
    grid, following = np.empty(_ROOM, np.float32), np.empty(_ROOM, np.float32)
    places, amounts = np.empty((3, _ROOM + 1), np.int64), np.empty((2, _ROOM + 1), np.float32)
    scratch = active, _, values, _, spare = Scratch(places[0], places[1], amounts[0], places[2], amounts[1])
    for k in range(len(chosen)):
        side, source = GRID, inputs[k]
        for stage in range(len(STAGES)):
            window, stride = STAGES[stage]
            slide(detail.layers[stage], (window, stride), source, side, scratch, following)
            side, source, grid, following = places_across(side, window, stride), following, following, grid
        sizes, weights = detail.layers[len(STAGES)]
        for i in range(sizes[0] - FACTS):
            values[i] = source[i]
        for i in range(FACTS):
            values[sizes[0] - FACTS + i] = inputs[k, MAPS + i]
        respond(sizes, weights, values, spare, active)
        own = shapes[chosen[k]]
        for label in range(sizes[len(sizes) - 1] - 1):
            own[label] += detail.share * ((values[label + 1] - values[0]) / math.log(2) - own[label])
