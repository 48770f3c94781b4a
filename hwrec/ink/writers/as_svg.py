"""SVG, with one sample in each row. A transform places the sample, so its points keep their own units."""

from collections.abc import Iterable, Iterator

import numpy as np

from hwrec.ink.sample import Ink, Sample
from hwrec.ink.writers.spelling import exact_pairs, facts, noted_options
from hwrec.markup import xml_text

# In pixels.
_ROW_HEIGHT = 200
_ROW_WIDTH = 1200
_MARGIN = 10
_PEN_WIDTH = 2
_SMALLEST_EXTENT = 1e-30


def pieces(samples: Iterable[Sample]) -> Iterator[str]:
    rows = []
    right, top = 0.0, float(_MARGIN)
    for sample in samples:
        row, width, height = _row(sample, top)
        rows.append(row)
        right, top = max(right, width), top + height + _MARGIN
    right += 2 * _MARGIN
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{right:.0f}" height="{top:.0f}" '
        f'viewBox="0 0 {right:.0f} {top:.0f}" stroke-linecap="round" stroke-linejoin="round">\n'
        f'<rect width="100%" height="100%" fill="white"/>\n{"".join(rows)}</svg>\n'
    )


def _row(sample: Sample, top: float) -> tuple[str, float, float]:
    """The sample's group, and its width and height in pixels."""
    points = sample.ink.points if len(sample.ink.points) else np.zeros((1, 2))
    x, y = points.min(axis=0).tolist()
    width, height = np.ptp(points, axis=0).tolist()
    # A page of many strokes needs more room than a letter.
    room = _ROW_HEIGHT * max(1.0, len(sample.ink.starts) ** 0.5 / 5)
    scale = 1 / max(width / _ROW_WIDTH, height / room) if max(width, height) > _SMALLEST_EXTENT else 1.0
    notes = {**facts(sample), **noted_options(sample)} | ({"order": "none"} if sample.ink.is_cloud else {})
    attributes = "".join(f' data-{name}="{xml_text(value)}"' for name, value in notes.items())
    opening = (
        f'<g class="hwrec-sample"{attributes} fill="none" stroke="black" stroke-width="{_PEN_WIDTH / scale:.3g}" '
        f'transform="translate({_MARGIN} {top:.1f}) scale({scale:.6g}) translate({-x} {-y})">\n'
    )
    return opening + "".join(_shapes(sample.ink, _PEN_WIDTH / scale)) + "</g>\n", width * scale, height * scale


def _shapes(ink: Ink, pen_width: float) -> Iterator[str]:
    for stroke in ink.points[:, None] if ink.is_cloud else ink.strokes:
        pairs = exact_pairs(stroke)
        if len(pairs) == 1:
            yield f'<circle cx="{pairs[0][0]}" cy="{pairs[0][1]}" r="{pen_width / 2:.3g}" fill="black"/>\n'
        else:
            yield '<polyline points="' + " ".join(f"{x},{y}" for x, y in pairs) + '"/>\n'
