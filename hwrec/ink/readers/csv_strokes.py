"""Divides the rows of one sample into strokes, by whatever its columns say of the pen."""

from collections.abc import Mapping, Sequence

import numpy as np

from hwrec.arrays import Flags, Floats
from hwrec.ink.build import ink_from_points, ink_from_strokes
from hwrec.ink.formats import CSV_CLOUD
from hwrec.ink.linking import ink_from_run
from hwrec.ink.places import placed
from hwrec.ink.readers.csv_rows import is_number, numbers_or_nan
from hwrec.ink.sample import Ink
from hwrec.markup import quoted

_ON = {"true", "yes", "t", "y", "down", "d", "start", "begin", "began", "press", "contact", "touch", "draw", "on"}
_OFF = {"false", "no", "f", "n", "up", "u", "end", "ended", "release", "hover", "air", "inair", "lift", "off", ""}
_MOVES = {"move", "moved", "drag", "m"}
_DEVICES = ("pen", "pointer", "mouse", "touch", "action")

Division = tuple[Flags, Flags]  # for each row: whether it is ink, and whether a stroke starts there


def divided(points: Floats, cells: Mapping[str, Sequence[str]], lines: Sequence[int], after_blank: Flags) -> Ink:
    """`cells` holds each role's column; `after_blank` marks the rows that follow a blank one."""
    divisions = []
    if any(cells.get("stroke", ())):
        if set(cells["stroke"]) == {CSV_CLOUD}:
            return ink_from_points(points)
        divisions.append(_by_number(cells["stroke"]))
    role = next((role for role in ("down", "lift", "pen") if role in cells), None)
    if role:
        divisions.append(_by_state(role, cells[role], points, lines))
    elif "pressure" in cells and (division := _by_pressure(numbers_or_nan(cells["pressure"]), bool(divisions))):
        divisions.append(division)
    if not divisions and after_blank[1:].any():
        divisions.append((np.ones(len(points), dtype=bool), after_blank))
    if not divisions:
        return ink_from_run(points)
    is_ink = np.all([ink for ink, _ in divisions], axis=0)
    starts = np.any([starts for _, starts in divisions], axis=0) | _shifted(~is_ink)
    if (
        not any(cells.get("stroke", ())) and is_ink.all() and not starts[1:].any()
    ):  # the column never changes, so says nothing
        return divided(points, {}, lines, after_blank)
    cuts = np.flatnonzero(starts[is_ink])
    return ink_from_strokes([stroke for stroke in np.split(points[is_ink], cuts) if len(stroke)])


def _shifted(flags: Flags) -> Flags:
    """Each row gets the flag of the row before."""
    return np.concatenate([[False], flags[:-1]])


def _by_number(cells: Sequence[str]) -> Division:
    numbers = numbers_or_nan(cells)
    names = np.unique(cells, return_inverse=True)[1] if np.isnan(numbers).any() else numbers
    is_blank = np.array([cell.strip().lower() in ("", "nan") for cell in cells])
    starts = np.concatenate([[True], names[1:] != names[:-1]])
    if starts[~is_blank].all():  # a number on the first row of each stroke only
        return ~(numbers < 0), ~is_blank
    return ~is_blank & ~(numbers < 0), starts


def _by_pressure(pressures: Floats, has_numbers: bool) -> Division | None:
    is_zero = pressures == 0
    if is_zero.all() or not is_zero.any():  # a mouse has no pressure
        return None
    if has_numbers:  # a numbered stroke may begin or end at no pressure
        is_zero &= _shifted(is_zero) | _shifted(is_zero[::-1])[::-1]
    return ~is_zero, np.zeros_like(is_zero)


def _by_state(role: str, cells: Sequence[str], points: Floats, lines: Sequence[int]) -> Division:
    words = {cell: _word(cell) for cell in set(cells)}
    for index, cell in enumerate(cells):
        if words[cell] not in ("on", "off", "move"):
            raise placed(f"row {lines[index]}", f"the pen's state is {quoted(cell)}; expected down or up, 1 or 0")
    is_on = np.array([words[cell] == "on" for cell in cells])
    is_move = np.array([words[cell] == "move" for cell in cells])
    if is_move.any():
        return _by_events(is_on, is_move)
    # Runs of ones in a column named only "pen" are ink; lone ones mark where strokes end or start.
    is_lone = is_on.any() and (is_on & _shifted(is_on)).sum() < is_on.sum() / 2 and is_on.mean() <= 0.5
    if role == "down" or (role == "pen" and not is_lone and is_on.any()):
        return is_on, np.zeros_like(is_on)
    return _by_marks(is_on, points) if is_lone else (~is_on, np.zeros_like(is_on))


def _word(cell: str) -> str:
    if is_number(cell):
        return "on" if numbers_or_nan([cell])[0] > 0 else "off"
    word = "".join(filter(str.isalpha, cell.lower()))
    for device in _DEVICES:
        word = word.removeprefix(device) or word
    return "on" if word in _ON else "off" if word in _OFF else "move" if word in _MOVES else word


def _by_events(is_down: Flags, is_move: Flags) -> Division:
    """A move is ink between a down and the next up, which is the stroke's last point."""
    latest_event = np.maximum.accumulate(np.where(is_move, 0, np.arange(len(is_move))))
    is_held = is_down[latest_event]
    return is_held | _shifted(is_held), is_down


def _by_marks(is_marked: Flags, points: Floats) -> Division:
    """The side on which the pen jumps tells whether a mark is on a stroke's last point, its first, or in the air."""
    steps = np.hypot(*np.diff(points, axis=0).T)
    inner = np.flatnonzero(is_marked[1:-1]) + 1
    before, after = steps[inner - 1].sum(), steps[inner].sum()
    everything = np.ones_like(is_marked)
    if after >= 2 * before or (is_marked[-1] and not is_marked[0] and after > 1.2 * before):
        return everything, _shifted(is_marked)
    if before >= 2 * after or is_marked[0]:
        return everything, is_marked
    return ~is_marked, is_marked
