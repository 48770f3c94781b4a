"""What a person should look at in one result: each item with its ink, reading, reason and alternatives, as HTML."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hwrec.export.drawing import dots, polyline
from hwrec.export.spelling import spelled_words
from hwrec.geometry.ink_ranges import indices_of
from hwrec.ink.sample import Ink
from hwrec.markup import xml_text
from hwrec.reading.result import Box, Field, Letter, PointRange, Result

_MOST_ALTERNATIVES = 3
_MOST_BEHIND = 12.0  # bits, for a word's alternative
_HEIGHT, _WIDTH = 96, 620  # pixels, of the ink in question at most
_TALLEST_PAGE = 480
_AROUND = (60, 16)  # pixels of its surroundings, across and down


class Item(NamedTuple):
    place: str
    status: str
    text: str
    reason: str
    alternatives: Sequence[str] = ()
    points: Sequence[PointRange] = ()
    box: Box | None = None  # a field's


def field_item(name: str, field: Field) -> Item:
    others = [other.text for other in field.alternatives]
    return Item(name, field.status, field.text, field.reason or "", others, field.points, field.box)


def items_of(result: Result) -> Iterator[Item]:
    if result.fields is not None:
        yield from (field_item(name, field) for name, field in result.fields.items() if field.reason)
        for ink in result.outside or ():
            yield Item("in no field", "doubtful", ink.text, "this ink is outside every box", (), ink.points)
    elif result.reason:
        words = [(word, letters) for word, letters in spelled_words(result) if not (word.struck and result.left_out)]
        words = [(word, letters) for word, letters in words if word.reason]
        if not any(str(word.reason) in result.reason for word, _ in words):
            yield Item("whole page", result.status, "", result.reason, (), result.unexplained)
        for word, letters in words:
            points = [span for letter in letters for span in letter.points]
            yield Item(f"line {word.line + 1}", word.status, word.text, str(word.reason), _respellings(letters), points)


def _respellings(letters: list[Letter]) -> list[str]:
    """The likeliest with one letter changed."""
    labels = [letter.label for letter in letters]
    others = sorted(
        (other.extra_bits, "".join([*labels[:place], other.text, *labels[place + 1 :]]))
        for place, letter in enumerate(letters)
        for other in letter.alternatives
    )
    return [text for bits, text in others[:_MOST_ALTERNATIVES] if bits < _MOST_BEHIND]


def item_html(item: Item, ink: Ink | None = None, y_is_up: bool = False) -> str:
    reading = f'<p class="reading">{xml_text(item.text)}</p>' if item.text else ""
    others = "".join(f"<li>{xml_text(text)}</li>" for text in item.alternatives)
    return (
        f'<article class="{item.status}"><div class="ink">{_picture(item, ink, y_is_up) if ink else ""}</div><div>'
        f"<h3>{xml_text(item.place)} <span>{item.status}</span></h3>{reading}<p>{xml_text(item.reason)}</p>"
        + (f'<ul aria-label="Alternatives">{others}</ul>' if others else "")
        + "</div></article>\n"
    )


def _picture(item: Item, ink: Ink, y_is_up: bool) -> str:
    """The item's ink in black, and what is around it in grey."""
    signs, own = np.array([1, -1 if y_is_up else 1]), indices_of(ink, item.points)
    points, corners = ink.points * signs, np.reshape(item.box or (), (-1, 2)) * signs
    is_page = not item.text and not item.box
    shown = np.concatenate([points if is_page else points[own], corners])
    if not len(shown):
        return ""
    extent = np.ptp(shown, axis=0)
    pixel = (
        max(extent[0] / _WIDTH, extent[1] / (_TALLEST_PAGE if is_page and extent[1] > extent[0] / 2 else _HEIGHT))
        or 1.0
    )
    points, corners = ((some - shown.min(axis=0)) / pixel + _AROUND for some in (points, corners))
    size = extent / pixel + np.multiply(_AROUND, 2)
    is_around = ((points > 0) & (points < size)).all(axis=1)
    is_around[own] = False

    def path(indices: np.ndarray, kind: str) -> str:
        breaks = np.flatnonzero((np.diff(indices) != 1) | np.isin(indices[1:], ink.starts)) + 1
        runs = np.split(points[indices], breaks) if len(indices) else []
        return f'<path class="{kind}" d="{"".join(map(dots if ink.is_cloud else polyline, runs))}"/>'

    frame = polyline(corners[[[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]], [0, 1]]) if item.box else ""
    return (
        f'<svg role="img" aria-label="The ink" width="{size[0]:.0f}" viewBox="0 0 {size[0]:.0f} {size[1]:.0f}">'
        f'<path class="box" d="{frame}"/>{path(np.flatnonzero(is_around), "around")}{path(np.sort(own), "own")}</svg>'
    )
