"""Reads a page in other directions, where its geometry or a poor reading calls for that."""

import math
from functools import partial

import numpy as np

from hwrec.arrays import Ints
from hwrec.geometry.page.direction import find_axes, long_axis, patch_of, turn_between
from hwrec.geometry.page.sheet import Sheet
from hwrec.reading.page.glances import HALF_TURN, MIRROR, promising_flips
from hwrec.reading.page.passages import read_passage
from hwrec.reading.page.rivals import ROW_BITS, Passage, ReadRow, SheetReader

# Prices in bits, for supposing that writing slopes, that it is on its side or upside down, and that y grows upward.
_SLOPE_BITS, _TURN_BITS, _MIRROR_BITS = 6.0, 14.0, 14.0
_UPSIDE_DOWN_BITS = 1.5  # more for each letter: many digits and letters are others upside down

# Bits of shape for each letter.
_POOR_SHAPE, _JUNK_SHAPE = 4.5, -3.0
_CERTAIN_SHAPE, _SPELLING_BITS = 6.6, 1.5  # the most that it can have; and what spelling a listed word may add
_FLIPPED_SHAPE = 1.0  # at least, where nothing but its letters says that a row is upside down or mirrored
_SLOPE_SLACK = 3.0  # that a sloping row may lose against its fragments, which each find their own level

_FEW_LETTERS = 3  # in a row
_FEW_PATHS, _LEAST_WORD = 12, 2.0  # of one joined word; and its ink, in the ink's longer sides
_LEAST_LENGTH = 2.1  # usual sizes: shorter ink is one letter, which is never turned
_TALLEST_ROW = 1.8  # usual sizes
_LEAST_SPAN = 0.4  # of the ink's longer side, from the first letter of a level row to its last
_SAME_WAY, _STEEP, _STEEPEST = 0.1, 0.2, 1.2  # radians
_SURE_SLOPE = 0.3  # radians, up to which a row that is surely writing has levelled itself
_GLANCED_ROWS, _GLANCED_LETTERS = 3, 10


def best_turn(source: SheetReader, upright: Passage, members: Ints) -> tuple[Passage, bool]:
    """The passage of some paths that is selected, and whether the ink's mirror image would have beaten it."""
    sheet, is_sure = source.sheet, all(map(source.is_sure, upright.rows))
    is_long = _LEAST_LENGTH * sheet.usual < 1
    angles, may_be_mirrored = _directions(source, upright, members) if is_long else ([], False)
    if sheet.has_small_letters and len(members) <= _FEW_PATHS:
        more = _along_a_word(sheet, upright, members)
        may_be_mirrored |= math.pi in more
        angles += [angle for angle in more if all(turn_between(angle, other) > _SAME_WAY for other in angles)]
    may_be_mirrored = may_be_mirrored or (sheet.has_small_letters and is_long and _may_pay_for_mirror(source, upright))
    if is_sure:  # only of which way is up: several rows may be the fragments of a sloping one
        least = _SURE_SLOPE if len(upright.rows) == 1 else 0.0
        angles = [angle for angle in angles if least < abs(angle) < _STEEPEST]
    elif sheet.has_small_letters and all(map(_is_one_good_letter, upright.rows)):
        angles = [angle for angle in angles if abs(angle) < _STEEPEST]
    if not angles and not may_be_mirrored:
        return upright, False

    # On a large page a patch is read each way, and the whole only the best way.
    patch, worth = patch_of(sheet, members), partial(_worth, source)
    is_whole = len(patch) == len(members)
    first = upright if is_whole else read_passage(source, patch, 0.0)
    turned = [passage for angle in angles if _is_credible(passage := read_passage(source, patch, angle), first)]
    best = max([first, *turned], key=worth)
    if may_be_mirrored or turn_between(best.angle, math.pi) < _STEEP:
        mirrored = read_passage(source._replace(sheet=sheet.mirrored()), patch, 0.0)
        if _is_credible(mirrored, first) and worth(mirrored) - _MIRROR_BITS > worth(best):
            return upright, True
    if not is_whole:
        turned = [] if best is first else [read_passage(source, members, best.angle)]
    passages, rows_anyway = [upright, *turned], ROW_BITS * len(upright.rows)
    (chosen,) = source.choose([(members, worth(passage) + rows_anyway) for passage in passages])
    return passages[chosen], False


def _directions(source: SheetReader, upright: Passage, members: Ints) -> tuple[list[float], bool]:
    """The angles that are worth reading at, and whether the mirror image is."""
    sheet, letters, rows = source.sheet, upright.letters, sorted(upright.rows, key=lambda read: -len(read.letters))
    way = rows[0].row.angle
    is_poor = upright.shape < _POOR_SHAPE * letters
    is_broken = letters < _FEW_LETTERS * len(rows) or rows[0].row.height > _TALLEST_ROW * sheet.usual
    is_level = not is_broken and abs(way) < _STEEP
    is_one_row = is_level and len(rows[0].row.members) == len(members)
    if is_one_row and is_poor:  # a column, forced into one row, is read as a few letters on top of each other
        is_one_row = np.ptp(rows[0].letters["x"]) * rows[0].row.height > _LEAST_SPAN
    angles, flips = [], []
    for axis in [way] if is_one_row else find_axes(sheet, members):
        if abs(axis) < _SAME_WAY or (is_level and abs(axis - way) < _SAME_WAY):
            if is_poor and source.reader.model.context:
                flips = [HALF_TURN, MIRROR]  # it has no quicker way to judge them than to read
            elif is_poor:
                shape = source.reader.model.perceptron("shape", source.is_cloud)
                glanced = rows[:_GLANCED_ROWS]
                count = sum(min(len(read.letters), _GLANCED_LETTERS) for read in glanced)
                flips = promising_flips([read.reading.chart for read in glanced], shape, count)
            angles += [axis + math.pi] if HALF_TURN in flips else []
        elif is_poor or is_broken:
            angles += [axis, axis + math.pi]
        elif abs(axis) < _STEEPEST:
            angles.append(axis)
    return angles, MIRROR in flips


def _is_one_good_letter(read: ReadRow) -> bool:
    """A lone O is unsure only of its case and kind, so on its side in a word it would always look better."""
    return len(read.letters) == 1 and read.is_complete and read.shape > _POOR_SHAPE


def _may_pay_for_mirror(source: SheetReader, upright: Passage) -> bool:
    """Whether a reading lacks so many bits, in shapes and spelling. Mirrored, many letters are still fair ones."""
    read = max(upright.rows, key=lambda read: len(read.letters))
    price = _MIRROR_BITS - (_CERTAIN_SHAPE * len(read.letters) - read.shape)
    if _SPELLING_BITS * len(read.letters) < price:
        return not len(read.letters)
    words = (read.reading.chart.letters["symbol"][word].tolist() for word in read.reading.words)
    return not any(source.reader.strings.is_listed(word) for word in words if len(word) > _FEW_LETTERS)


def _along_a_word(sheet: Sheet, upright: Passage, members: Ints) -> list[float]:
    """Further angles, for joined writing, whose paths are words rather than letters."""
    axis, angles = long_axis(sheet, members) or 0.0, []
    if _STEEP < abs(axis) < _STEEPEST:
        angles.append(axis)
    if upright.mean_shape < _POOR_SHAPE:
        angles += [math.pi / 2, -math.pi / 2] if not axis or abs(axis) > _STEEP else []
        angles += [math.pi] if abs(axis) < _STEEP else []
    return angles if angles and sheet.sketch.lengths[members].sum() >= _LEAST_WORD * _size_of(sheet, members) else []


def _size_of(sheet: Sheet, members: Ints) -> float:
    return float(np.ptp(sheet.sketch.outlines[members], axis=(0, 1)).max())


def _worth(source: SheetReader, passage: Passage) -> float:
    turn = turn_between(passage.angle, 0.0)
    price = _TURN_BITS if turn > _STEEPEST else _SLOPE_BITS if turn else 0.0
    if turn > math.pi - _STEEP:
        price += _UPSIDE_DOWN_BITS * passage.letters
    return passage.saving + _layout_bits(source, passage) - ROW_BITS * len(passage.rows) - price


def _layout_bits(source: SheetReader, passage: Passage) -> float:
    if len(passage.rows) == 1:
        return 0.0
    from hwrec.reading.page.arranging import arrange  # a lone row has no need of it

    return arrange([read.reading for read in passage.rows], [], passage.angle, source.reader).energy


def _is_credible(passage: Passage, upright: Passage) -> bool:
    """Letters on their side must look better than they did upright: a string alone would make a word of a column."""
    turn = turn_between(passage.angle, 0.0)
    least = _JUNK_SHAPE if _STEEP < turn < math.pi - _STEEP else _FLIPPED_SHAPE
    slack = _SLOPE_SLACK if 0 < turn < _STEEPEST else 0.0
    to_beat = upright.mean_shape - slack
    if upright.letters < passage.letters:  # a few letters that look good on their side say nothing of the rest
        to_beat = min(to_beat, _POOR_SHAPE)
    return passage.letters > 1 and passage.mean_shape > max(least, to_beat)
