"""Rival rows for a grammar's own symbols, whose accents, rings or flat strokes geometry may have put elsewhere."""

from collections.abc import Iterator

import numpy as np

from hwrec.arrays import Flags, Ints
from hwrec.geometry.page.aside import Aside, without_paths
from hwrec.geometry.page.sheet import propose_rows
from hwrec.reading.page.rivals import Passage, ReadRow, SheetReader

_REACH = 0.75  # letter heights from a row's ink to a part of one of its symbols
_LARGEST = 3.5  # letter heights, of such a part
_SMALL, _FEW = 0.7, 4  # a row of parts is this much lower than its letters, or has no more paths
_ONE_SYMBOL = 6  # paths, that may all be in one
_TAKEN = 0.5  # the share of the joined paths that own symbols have to take
_SLACK = 12.0  # bits that a joined row may save less, as when an accent takes a word off the list
_ROUNDS = 2  # for parts both over and under a row


def join_parts(source: SheetReader, passage: Passage) -> Passage:
    for _ in range(_ROUNDS):
        offers = [(read, read.saving) for read in passage.rows]
        for number, host in enumerate(passage.rows):
            offers += [
                offer for parts in _parts(source, passage, number) if (offer := _joined(source, passage, host, *parts))
            ]
        if len(offers) == len(passage.rows):
            break
        chosen = [offers[k][0] for k in source.choose([(read.row.members, saving) for read, saving in offers])]
        taken = np.concatenate([read.row.members for read in chosen])
        places = {path: k for k, read in enumerate(passage.rows) for path in read.row.members.tolist()}
        chosen.sort(key=lambda read: max(places.get(path, 0) for path in read.row.members.tolist()))
        passage = Passage(chosen, without_paths(passage.aside, taken), passage.angle)
    return passage


def _parts(source: SheetReader, passage: Passage, number: int) -> Iterator[tuple[Ints, float]]:
    """Sets of paths that may belong to a row, each with what it saves where it is."""
    host, nothing = passage.rows[number].row, np.zeros(0, np.int64)
    unread = passage.aside.get(Aside.UNREAD, nothing)
    drawn = np.concatenate([passage.aside.get(kind, nothing) for kind in (Aside.FRAME, Aside.DRAWING)])
    if len(source.sheet.members) <= _ONE_SYMBOL and len(aside := np.append(unread, drawn)):
        yield aside, 0.0  # a row of one flat stroke has no height to say what is near
    unread, drawn = (
        paths[_are_near(source, passage.rows[number], paths)] if len(paths) else paths for paths in (unread, drawn)
    )
    yield from ((paths, 0.0) for paths in (unread, drawn) if len(paths))
    for other in passage.rows[max(number - 1, 0) : number] + passage.rows[number + 1 : number + 2]:
        members = other.row.members
        is_lesser = other.row.height < _SMALL * host.height or len(members) <= min(len(host.members), _FEW)
        if (
            is_lesser
            and not source.is_sure(other)
            and _are_near(source, passage.rows[number], members).mean() >= _TAKEN
        ):
            yield np.append(members, unread), other.saving


def _are_near(source: SheetReader, read: ReadRow, paths: Ints) -> Flags:
    row = read.row
    own, others = source.sheet.extents(row.members, row.angle), source.sheet.extents(paths, row.angle)
    reach = _REACH * max(
        row.height, min(np.ptp([own["x0"].min(), own["x1"].max()]) / 2, _LARGEST * row.height) * (len(own) <= _FEW)
    )
    is_near = source.sheet.sketch.sizes[paths] < _LARGEST / _REACH * reach
    for low, high in (("x0", "x1"), ("y0", "y1")):
        is_near &= (others[low] < own[high].max() + reach) & (others[high] > own[low].min() - reach)
    return is_near


def _joined(
    source: SheetReader, passage: Passage, host: ReadRow, paths: Ints, saving: float
) -> tuple[ReadRow, float] | None:
    """The joined row, if own symbols take the paths. It is credited with what those saved at their own scale."""
    (row,) = propose_rows(source.sheet, np.union1d(host.row.members, paths), passage.angle, is_one_row=True)
    read = source.read(row)
    own = read.letters[source.reader.model.is_own[read.letters["symbol"]]]
    if np.isin(paths, read.paths_of(own)).mean() < _TAKEN or read.saving < host.saving - _SLACK:
        return None
    return read, max(read.saving, host.saving + saving) + _SLACK
