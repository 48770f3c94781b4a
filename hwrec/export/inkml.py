"""InkML: a trace group for each sample, holding its ink and then groups for its lines, words and letters."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from hwrec.export.exporter import Exporter
from hwrec.export.spelling import spelled_words
from hwrec.ink.sample import Failure, Ink, Sample
from hwrec.ink.writers import as_inkml
from hwrec.ink.writers.spelling import exact_pairs
from hwrec.markup import xml_text
from hwrec.reading.result import Letter, PointRange, Result, Word

# Trace ids must be unique in the document, so they hold the sample's number, which only `assemble` knows.
# Escaped text never has this character.
_NUMBER = "\0"


class InkMl(Exporter[str]):
    def render(self, sample: Sample, result: Result, y_is_up: bool) -> str:
        ink = sample.ink
        # Not "truth", which `evaluate` and `train` would take for a label.
        notes = {"id": sample.id, "text": result.text, "confidence": result.confidence, "status": result.status}
        contents = list(_traces(ink, y_is_up))
        spelled = spelled_words(result)
        for _, words in groupby(spelled, key=lambda pair: pair[0].line):
            contents += _group({"kind": "line"}, (line for word in words for line in _word(*word, ink)))
        if not spelled:
            contents += _letters(result.letters, ink)
        if result.unexplained:
            contents += _group({"kind": "unexplained"}, _views(result.unexplained, ink))
        order = {"order": "none"} if ink.is_cloud else {}
        return "".join(f"  {line}\n" for line in _group({**notes, **order}, contents))

    def assemble(self, parts: Iterable[str | Failure], several: bool) -> Iterator[str]:
        opening, closing = as_inkml.pieces([])
        yield opening
        for number, part in enumerate(parts):
            if not isinstance(part, Failure):
                yield part.replace(_NUMBER, str(number))
        yield closing


def _traces(ink: Ink, y_is_up: bool) -> Iterator[str]:
    """As `convert` writes them: each point of a cloud is a trace. InkML's y grows downward."""
    for number, trace in enumerate(ink.points[:, None] if ink.is_cloud else ink.strokes):
        pairs = exact_pairs(trace * (1, -1) if y_is_up else trace)
        yield f'<trace xml:id="s{_NUMBER}t{number}">{", ".join(f"{x} {y}" for x, y in pairs)}</trace>'


def _word(word: Word, letters: list[Letter], ink: Ink) -> Iterator[str]:
    struck = {"struck": "true"} if word.struck else {}
    return _group({"kind": "word", "text": word.text, "confidence": word.confidence, **struck}, _letters(letters, ink))


def _letters(letters: list[Letter], ink: Ink) -> Iterator[str]:
    for letter in letters:
        notes = {"kind": "letter", "text": letter.label, "confidence": letter.confidence}
        yield from _group(notes, _views(letter.points, ink))


def _views(ranges: list[PointRange], ink: Ink) -> Iterator[str]:
    for stroke, first, last in ranges:
        if ink.is_cloud:
            yield from (f'<traceView traceDataRef="#s{_NUMBER}t{point}"/>' for point in range(first, last + 1))
        else:  # InkML counts points from 1
            yield f'<traceView traceDataRef="#s{_NUMBER}t{stroke}" from="{first + 1}" to="{last + 1}"/>'


def _group(notes: dict[str, object], contents: Iterable[str]) -> Iterator[str]:
    yield "<traceGroup>"
    for name, value in notes.items():
        text = f"{value:.4f}" if isinstance(value, float) else xml_text(str(value))
        yield f'  <annotation type="{name}">{text}</annotation>'
    yield from (f"  {line}" for line in contents)
    yield "</traceGroup>"
