"""The SVG that hwrec writes: `convert`'s ink, and `recognize`'s picture of a parse."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from hwrec.ink.build import ink_from_strokes, split_words, table_from_words
from hwrec.ink.limits import check_point_count
from hwrec.ink.places import within
from hwrec.ink.readers.own_notes import noted_sample
from hwrec.ink.readers.svg_frames import UNKNOWN_SIZE
from hwrec.ink.readers.svg_shapes import MALFORMED, centre, malformed, subpaths
from hwrec.ink.sample import Sample
from hwrec.ink.source import Source

_DOT = "h0.01"  # how a parse draws a lone point


def own_samples(source: Source, root: Element) -> Iterator[Sample]:
    for number, group in enumerate(root.findall("g[@class='hwrec-sample']"), 1):
        with within(f"sample {number}"):
            sample = _converted(source, group, number)
        yield sample
    if (path := _parsed_ink(root)) is not None:
        yield _parse(source, path, None, None)
    caption, number = None, 0
    for element in root:  # several parses stand one under another, each below its id
        if element.tag == "svg" and (path := _parsed_ink(element)) is not None:
            with within(f"sample {(number := number + 1)}"):
                sample = _parse(source, path, number, caption)
            yield sample
        caption = element.text if element.tag == "text" else None


def _converted(source: Source, group: Element, number: int) -> Sample:
    notes = {name.removeprefix("data-"): text for name, text in group.items() if name.startswith("data-")}
    try:
        strokes = [
            centre(shape, UNKNOWN_SIZE) if shape.tag == "circle" else subpaths(shape, UNKNOWN_SIZE)[0]
            for shape in group
        ]
    except MALFORMED:
        raise malformed(group) from None
    return noted_sample(source, ink_from_strokes(strokes), number, notes)


def _parsed_ink(picture: Element) -> Element | None:
    """A parse draws all the ink as one path, and over it each letter and the fitted curves."""
    for group in picture.findall("g"):
        if group.find("g[@class='unexplained']") is not None and group.find("g[@class='fitted']") is not None:
            return group.find("path")
    return None


def _parse(source: Source, path: Element, number: int | None, id: str | None) -> Sample:
    text = path.get("d", "")
    check_point_count(text.count("M") + text.count("L"))
    strokes = [table_from_words(split_words(part.replace(_DOT, "").replace("L", " "))) for part in text.split("M")[1:]]
    is_cloud = len(strokes) > 1 and "L" not in text
    notes = ({"id": id} if id else {}) | ({"order": "none"} if is_cloud else {})
    return noted_sample(source, ink_from_strokes(strokes), number, notes)
