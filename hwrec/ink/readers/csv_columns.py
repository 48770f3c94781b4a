"""Finds what each column of a table of points holds: from its header, or else from its values."""

import re
from collections.abc import Sequence

import numpy as np

from hwrec.arrays import Floats
from hwrec.errors import InkError

Roles = dict[str, int]  # the column of x, y, stroke, down, lift, pen, pressure, sample, id, label and writer

# For tables with no header, by `--from` name.
STATED_ROLES = {
    "xy": {"x": 0, "y": 1},
    "xy-stroke": {"x": 0, "y": 1, "stroke": 2},
    "stroke-xy": {"stroke": 0, "x": 1, "y": 2},
    "xy-pen": {"x": 0, "y": 1, "down": 2},
    "xy-lift": {"x": 0, "y": 1, "lift": 2},
}

_NUMBERED = "(id|idx|index|n|nr|no|num|number)?"
_PLACED = "(pos|position|coord|coordinate|point|pen|spline|client|page|offset|screen|raw|px|mm|cm|value)?"
# Matched against a name in lower case without units or punctuation. Earlier entries win.
_NAMES = [
    ("x", "x"),
    ("y", "y"),
    ("x", f"{_PLACED}x{_PLACED}"),
    ("y", f"{_PLACED}y{_PLACED}"),
    ("stroke", f"(stroke|trace|path|segment|strich)s?{_NUMBERED}"),
    ("down", "(is)?(pen|mouse)?(down|contact|touch|touching|pressed|drawing)|onsurface|button(status|state)?|tip"),
    ("lift", "(is)?(pen)?(up|lift|lifted|hover|hovering|inair)|eos|end(of)?stroke|stroke(end|start)|newstroke"),
    ("pen", "pen|(pen)?(state|status|event|action|phase)|(event)?type"),
    ("pressure", "(pen|sensor)?(pressure|force)|p"),
    ("sample", f"(sample|drawing|page|trial|record){_NUMBERED}"),
    ("id", "id|idx"),
    ("label", "label|truth|text|word|letter|char|character|transcription"),
    ("writer", f"(writer|subject|user|participant){_NUMBERED}"),
]
_UNITS = re.compile(r"[(\[][^(\[]*[)\]]|[\W_]")
_LONGEST_NAME = 100


def named_roles(cells: Sequence[str]) -> Roles | None:
    """None unless the row is a header, which names at least x and y."""
    names = [_UNITS.sub("", cell[:_LONGEST_NAME].lower()) for cell in cells]
    roles: Roles = {}
    for role, pattern in _NAMES:
        for index, name in enumerate(names):
            if re.fullmatch(pattern, name):
                roles.setdefault(role, index)
    for axis in "xy":  # else the first name with x as a word of its own
        for index, cell in enumerate(cells):
            if axis in re.split(r"[\W_]+", cell[:_LONGEST_NAME].lower()):
                roles.setdefault(axis, index)
    return roles if "x" in roles and "y" in roles and roles["x"] != roles["y"] else None


def inferred_roles(columns: Sequence[Floats]) -> Roles:
    """x and y are the first two columns that move as a pen does; others may number strokes or tell the pen's state."""
    first = 0
    while first + 2 < len(columns) and not _wanders(columns[first]) and any(map(_wanders, columns[first + 2 :])):
        first += 1
    if first and not (_wanders(columns[first]) and _wanders(columns[first + 1])):
        ways = ", ".join(STATED_ROLES)
        raise InkError(f"no header says which columns are x and y; add one such as x,y,stroke, or use --from {ways}")
    roles = {"x": first, "y": first + 1}
    for index, column in enumerate(columns):
        if index in (first, first + 1) or (column == column[0]).all():
            continue
        if _numbers_strokes(column):
            roles.setdefault("stroke", index)
        elif np.isin(column, (0, 1)).all() or np.isnan(column).all():
            roles.setdefault("pen", index)
        elif index > first and _wanders(column) and np.mean(column == 0) > 0.02 and column.min() == 0:
            roles.setdefault("pressure", index)
    return roles


def _wanders(column: Floats) -> bool:
    """Unlike a clock, a row number, a stroke number or a flag."""
    return bool((np.diff(column) < 0).any()) and not np.isin(column, (0, 1)).all()


def _numbers_strokes(column: Floats) -> bool:
    steps = np.diff(column)
    return bool(np.isin(steps, (0, 1)).all() and np.mean(steps) < 2 / 3 and column[0] in (0, 1))
