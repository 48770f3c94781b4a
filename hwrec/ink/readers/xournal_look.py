"""What a Xournal page shows besides its strokes: paper, ruling, a PDF or picture beneath, pictures and typed text."""

import binascii
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PureWindowsPath
from urllib.parse import unquote
from xml.etree.ElementTree import Element

import numpy as np

from hwrec.errors import InkError
from hwrec.ink.archive import Archive
from hwrec.ink.build import coordinate, ink_from_strokes
from hwrec.ink.look import Backdrop, Box, Look, Picture, Stored, Typed
from hwrec.ink.paint import Colour, Paint, Painting, colour_of
from hwrec.ink.source import Source

_A4 = (595.276, 841.89)
_PENS = {
    "blue": "#3333cc",
    "red": "#ff0000",
    "green": "#008000",
    "gray": "#808080",
    "lightblue": "#00c0ff",
    "lightgreen": "#00ff00",
    "magenta": "#ff00ff",
    "orange": "#ff8000",
    "yellow": "#ffff00",
    "white": "#ffffff",
}
_PAPERS = {"blue": "#a0e8ff", "pink": "#ffc0d4", "green": "#80ffc0", "orange": "#ffc080", "yellow": "#ffff80"}
_ASCENT, _LEADING = 0.93, 1.17  # of typed text, in font sizes
# In points.
_TYPE_SIZE = 12.0
_HEAD, _FOOT, _LINE, _MARGIN, _SQUARE = 80.0, 60.0, 24.0, 72.0, 14.17
_LARGEST_RULED = 5_000
_RULE = Paint((0.25, 0.63, 1.0), width=0.5)
_MARGIN_RULE = Paint((1.0, 0.0, 0.5), width=0.5)
_GRID = Paint((0.74, 0.74, 0.74), width=0.5)
_DOTS = _GRID._replace(width=1.5, dashes=(0.0, _SQUARE))


def colour_named(text: str) -> tuple[Colour, float]:
    return colour_of(text if text.startswith("#") else _PENS.get(text))


def paper_of(page: Element) -> Colour | None:
    background = page.find("background[@type='solid']")
    name = "" if background is None else background.get("color", "white")
    return colour_named(_PAPERS.get(name, name))[0] if name in (*_PAPERS, "white") or name.startswith("#") else None


class Backgrounds:
    """Only the first page that uses a file names it."""

    def __init__(self, source: Source, archive: Archive | None) -> None:
        self._source, self._archive = source, archive
        self._pdf = Stored(f"{source.name}, its PDF", None)
        self._pictures: dict[str, Stored] = {}
        self._pages = 0
        self.paths: set[str] = set()  # of those that lie beside the notebook

    def look(self, page: Element) -> Look:
        width, height = _number(page, "width", _A4[0]), _number(page, "height", _A4[1])
        look = Look((0.0, 0.0, width, height), paper=paper_of(page))
        background = next(page.iter("background"), Element("background"))
        name, beneath = background.get("filename", ""), []
        match background.get("type"):
            case "pdf":
                self._pdf = self._file(name, background.get("domain")) if name else self._pdf
                look.backdrop = Backdrop(self._pdf, int(_number(background, "pageno", 1)) - 1)
            case "pixmap":
                clone = self._pictures.get(name) if background.get("domain") == "clone" else None
                self._pictures[str(self._pages)] = file = clone or self._file(name, background.get("domain"))
                beneath.append(Picture(file, look.box))
            case _ if max(width, height) <= _LARGEST_RULED:
                look.ruling = _ruling(background.get("style", ""), max(width, 0), max(height, 0))
        self._pages += 1
        look.pictures = beneath + [self._picture(each) for each in page.iter() if each.tag in ("image", "teximage")]
        texts = [each for each in page.iter() if each.tag in ("text", "link")]
        texts.sort(key=lambda text: (_number(text, "y", 0.0), _number(text, "x", 0.0)))
        look.typed = [line for text in texts for line in _lines(text)]
        return look

    def _file(self, name: str, domain: str | None) -> Stored:
        """Whatever folder the notebook names, only its own is searched: it may be a stranger's."""
        if self._archive and domain == "attach":
            return self._archive.stored(name)
        path, name = self._source.path, PureWindowsPath(name).name
        if path is None:
            return Stored(name, None)
        beside = path.parent / (f"{path.name}.{name}" if domain == "attach" else name)
        shown = f"{self._source.name}, {beside.name}"
        if not os.path.isfile(beside) or beside.resolve().parent != path.parent.resolve():
            return Stored(shown, None)
        self.paths.add(where := str(beside.resolve()))
        return Stored(shown, where)

    def _picture(self, element: Element) -> Picture:
        left, top, right, bottom = (_number(element, side, 0.0) for side in ("left", "top", "right", "bottom"))
        box: Box = left, top, right, bottom
        if self._archive and (attachment := element.find("attachment")) is not None:
            return Picture(self._archive.stored(attachment.get("path", "")), box)
        kind, content = "a formula" if element.tag == "teximage" else "a picture", b""
        with suppress(ValueError):
            content = binascii.a2b_base64(element.text or "")
        return Picture(Stored(f"{self._source.name}, {kind} on page {self._pages}", content), box)


def _number(element: Element, key: str, default: float) -> float:
    """A flaw in the look does not cost the ink. Old versions wrote decimal commas, and `ll` after page numbers."""
    with suppress(InkError):
        return coordinate(element.get(key, "").replace(",", ".").removesuffix("ll"), key)
    return default


def _lines(element: Element) -> Iterator[Typed]:
    x, top, size = _number(element, "x", 0.0), _number(element, "y", 0.0), abs(_number(element, "size", _TYPE_SIZE))
    colour, font = colour_named(element.get("color", ""))[0], element.get("font", "")
    for row, line in enumerate((element.text or unquote(element.get("text", ""))).splitlines()):
        if line.strip():
            yield Typed(line.rstrip().expandtabs(), x, top + size * (_ASCENT + row * _LEADING), size, colour, font)


def _ruling(style: str, width: float, height: float) -> Painting | None:
    if style in ("lined", "ruled"):
        rules = [([(0.0, y), (width, y)], _RULE) for y in np.arange(_HEAD, height - _FOOT, _LINE).tolist()]
        rules += [([(_MARGIN, 0.0), (_MARGIN, height)], _MARGIN_RULE)] * (style == "lined")
    elif style == "graph":
        rules = [([(0.0, y), (width, y)], _GRID) for y in np.arange(_SQUARE, height, _SQUARE).tolist()]
        rules += [([(x, 0.0), (x, height)], _GRID) for x in np.arange(_SQUARE, width, _SQUARE).tolist()]
    elif style == "dotted":
        rules = [([(_SQUARE, y), (width, y)], _DOTS) for y in np.arange(_SQUARE, height, _SQUARE).tolist()]
    else:
        return None
    return Painting(ink_from_strokes([points for points, _ in rules]), [paint for _, paint in rules])
