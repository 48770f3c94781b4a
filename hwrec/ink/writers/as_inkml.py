"""InkML, with a trace group for each sample."""

from collections.abc import Iterable, Iterator

from hwrec.ink.sample import Sample
from hwrec.ink.writers.spelling import exact_pairs, facts, noted_options
from hwrec.markup import xml_text

_OPENING = """<?xml version="1.0" encoding="UTF-8"?>
<ink xmlns="http://www.w3.org/2003/InkML">
  <traceFormat>
    <channel name="X" type="double"/>
    <channel name="Y" type="double"/>
  </traceFormat>
"""


def pieces(samples: Iterable[Sample]) -> Iterator[str]:
    yield _OPENING
    for sample in samples:
        yield "  <traceGroup>\n" + "".join(f"    {line}\n" for line in _elements(sample)) + "  </traceGroup>\n"
    yield "</ink>\n"


def _elements(sample: Sample) -> Iterator[str]:
    notes = {"truth" if name == "label" else name: value for name, value in facts(sample).items()}
    notes |= noted_options(sample)
    if sample.ink.is_cloud:
        notes["order"] = "none"
    for name, value in notes.items():
        yield f'<annotation type="{name}">{xml_text(value)}</annotation>'
    # Each point of a cloud is a trace, so that other programs draw no lines between them.
    for trace in sample.ink.points[:, None] if sample.ink.is_cloud else sample.ink.strokes:
        yield "<trace>" + ", ".join(f"{x} {y}" for x, y in exact_pairs(trace)) + "</trace>"
