"""A picture of the parse. Several samples stand one under another, each below its id."""

from collections.abc import Iterable, Iterator

from hwrec.export.drawing import Drawing, draw
from hwrec.export.exporter import Exporter
from hwrec.ink.sample import Failure, Sample
from hwrec.markup import xml_text
from hwrec.reading.result import Result

CAPTION_HEIGHT = 24  # pixels
CHARACTER_WIDTH = 8  # pixels, in a caption

Picture = tuple[str, Drawing]  # an id and its drawing


class Svg(Exporter[Picture]):
    def render(self, sample: Sample, result: Result, y_is_up: bool) -> Picture:
        drawing = draw(sample.ink, result, y_is_up)
        title = f"<title>{xml_text(result.text)}</title>\n"
        return sample.id, Drawing(drawing.width, drawing.height, title + drawing.elements)

    def assemble(self, parts: Iterable[Picture | Failure], several: bool) -> Iterator[str]:
        pictures = [part for part in parts if not isinstance(part, Failure)]
        drawing = pictures[0][1] if pictures and not several else _stacked(pictures)
        yield drawing.svg('xmlns="http://www.w3.org/2000/svg"')


def _stacked(pictures: list[Picture]) -> Drawing:
    elements = ['<rect width="100%" height="100%" fill="white"/>\n']
    width = height = 0
    for id, drawing in pictures:
        height += CAPTION_HEIGHT
        elements.append(f'<text x="8" y="{height - 6}" font-family="monospace" font-size="13">{xml_text(id)}</text>\n')
        elements.append(drawing.svg(f'y="{height}"'))
        width = max(width, drawing.width, CHARACTER_WIDTH * (len(id) + 2))
        height += drawing.height
    return Drawing(width, height, "".join(elements))
