"""XML of Stroke and Point elements, in either letter case: Tegaki, IAM-OnDB and the $-family's logs."""

import re
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from hwrec.errors import InkError
from hwrec.ink.build import ink_from_strokes
from hwrec.ink.sample import Failure, Ink, Sample
from hwrec.ink.source import Source

# The $-family numbers the repeats of a gesture: "H~01", "v01". "F10" is a name, unless its Number is 10.
_REPEAT_NUMBER = re.compile(r"~\d+$|(?<=[a-z])0\d$")


def read(source: Source) -> Iterator[Sample | Failure]:
    root = source.xml
    for element in root.iter():
        element.tag = element.tag.lower()
        element.attrib = {name.lower(): value for name, value in element.attrib.items()}
    drawings = [element for element in root.iter() if element.tag in ("character", "gesture")]
    if not any(drawing.find(".//point") is not None for drawing in drawings):
        if not drawings and root.find(".//point") is None and root.find(".//strokeset") is None:
            raise InkError(f"XML of <{root.tag}> with no ink in it; expected InkML, SVG, Xournal or Stroke and Point")
        drawings = [root]
    if len(drawings) == 1:
        yield source.sample(_ink(drawings[0]), label=_label(drawings[0]), writer=_writer(drawings[0]))
        return
    for number, drawing in enumerate(drawings, 1):
        place = f"{drawing.tag} {number}"
        yield source.attempt(place, partial(_ink, drawing), number, label=_label(drawing), writer=_writer(drawing))


def _ink(drawing: Element) -> Ink:
    strokes = [element for element in drawing.iter() if element.tag == "stroke" or element.find("point") is not None]
    return ink_from_strokes([[point.attrib for point in stroke.findall("point")] for stroke in strokes])


def _label(drawing: Element) -> str | None:
    if drawing.tag == "gesture" and "name" in drawing.attrib:
        name, repeat = drawing.attrib["name"], drawing.get("number", "")
        if repeat.isdigit() and name[1:].endswith(repeat.zfill(2)):
            return name.removesuffix(repeat.zfill(2)).removesuffix("~")
        return _REPEAT_NUMBER.sub("", name)
    lines = [line.get("text", "") for line in drawing.iter("textline")]  # IAM-OnDB
    return (drawing.findtext("utf8") or "\n".join(lines)).strip() or None


def _writer(drawing: Element) -> str | None:
    form = drawing.find(".//form")  # IAM-OnDB
    return drawing.get("subject") if form is None else form.get("writerid")
