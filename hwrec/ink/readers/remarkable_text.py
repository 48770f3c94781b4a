"""Lays out the typed text of a reMarkable page. The file does not store where lines fall, so these are estimates."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from rmscene.text import TextDocument

from hwrec.ink.limits import MAX_POINTS, check_limit
from hwrec.ink.look import Typed, characters_in
from hwrec.ink.paint import BLACK


class _Style(NamedTuple):
    """In screen pixels."""

    size: float = 32
    drop: float = 70  # from the last baseline of the paragraph before
    font: str = "Sans"
    indent: float = 0
    sign: str = ""


_STYLES = {
    "HEADING": _Style(64, 150, "Serif"),
    "BOLD": _Style(font="Sans Bold"),
    "BULLET": _Style(drop=35, sign="• "),
    "BULLET2": _Style(drop=35, indent=48, sign="• "),
    "CHECKBOX": _Style(drop=35, sign="[ ] "),
    "CHECKBOX_CHECKED": _Style(drop=35, sign="[x] "),
}
_LEADING = 1.1  # within a paragraph, in font sizes
_LINE_SEPARATOR = "\u2028"
_END_OF_TEXT = 0xFFFFFFFFFFFF


class TextLayout:
    def __init__(self, text: Any) -> None:
        self.lines: list[Typed] = []
        self._baselines: dict[Any, float] = {}
        self._first = self._last = text.pos_y + _Style().size if text else 0.0
        if not text:
            return
        items = text.items.sequence_items()
        check_limit(sum(item.deleted_length + len(str(item.value)) for item in items), MAX_POINTS, "characters")
        for number, paragraph in enumerate(TextDocument.from_scene_item(text).contents):
            style = _STYLES.get(paragraph.style.value.name, _Style())
            if number:
                self._last += style.drop
            else:
                self._first = self._last = text.pos_y + style.size
            self._add(paragraph, style, text.pos_x + style.indent, text.width - style.indent)

    def baseline(self, character: Any) -> float:
        """Of a character that a group of strokes is tied to."""
        return self._baselines.get(character, self._last if character.part2 == _END_OF_TEXT else self._first)

    def _add(self, paragraph: Any, style: _Style, x: float, width: float) -> None:
        self._baselines[paragraph.start_id] = self._last
        text = style.sign + str(paragraph)
        characters = [None] * len(style.sign) + [each for span in paragraph.contents for each in span.i]
        for number, line in enumerate(_wrapped(text, characters_in(width, style.size))):
            self._last += _LEADING * style.size * bool(number)
            self._baselines.update(dict.fromkeys(characters[line], self._last))
            if text[line].strip():
                is_wrapped = bool(number) and text[line.start - 1] != _LINE_SEPARATOR
                self.lines.append(Typed(text[line].rstrip(), x, self._last, style.size, BLACK, style.font, is_wrapped))


def _wrapped(text: str, length: int) -> Iterator[slice]:
    """Breaks at spaces and line separators. A word that is too long stays whole."""
    for line in re.finditer(rf"[^{_LINE_SEPARATOR}]{{1,{min(length, len(text) + 1)}}}(?:\s|$)|\S+\s?", text):
        yield slice(*line.span())
